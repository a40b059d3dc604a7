package org.luckbench.document;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luckbench.source.Mistake;

/**
 * All that one file holds: a row of boards, each of them a {@link Study} whose title is the name on its tab.
 *
 * @param open the board that is being worked on, from 0
 * @param overview whether all the boards are shown instead
 * @param shared every formula is handed these. A shared slider that was set on a series is taken from it, and kept here.
 */
public record Binder(String title, List<Study> boards, int open, boolean overview, Definitions shared) {
    public static final Binder EMPTY = new Binder("", List.of(Study.EMPTY), 0, false);

    private static final int LONGEST_NAME = 28;

    /** No series has it, so it stands for the shared definitions. */
    public static final int NO_ID = 0;

    public Binder {
        boards = boards.isEmpty() ? List.of(Study.EMPTY) : List.copyOf(boards);
        open = Math.clamp(open, 0, boards.size() - 1);
        shared = everySeries(boards)
                .flatMap(series -> series.sliders().stream())
                .filter(Slider::shared)
                .reduce(shared, Definitions::withSlider, (_, last) -> last);
        boards = handing(shared, boards);
    }

    /** The shared definitions are those that its series have. */
    public Binder(String title, List<Study> boards, int open, boolean overview) {
        this(
                title,
                boards,
                open,
                overview,
                everySeries(boards)
                        .map(Series::shared)
                        .filter(one -> !one.equals(Definitions.NONE))
                        .findFirst()
                        .orElse(Definitions.NONE));
    }

    private static Stream<Series> everySeries(List<Study> boards) {
        return boards.stream().flatMap(board -> board.series().stream());
    }

    private static List<Study> handing(Definitions shared, List<Study> boards) {
        UnaryOperator<Series> handed = series -> series.withShared(series.isProgram() ? Definitions.NONE : shared)
                .withSliders(series.sliders().stream()
                        .filter(slider -> !slider.shared())
                        .toList());
        return boards.stream()
                .map(board -> {
                    List<Series> all = board.series().stream().map(handed).toList();
                    return all.equals(board.series()) ? board : board.withSeries(all);
                })
                .toList();
    }

    public Binder withShared(Definitions changed) {
        return new Binder(title, boards, open, overview, changed);
    }

    /** The files that rows are linked to. */
    public List<RowTable.Link> links() {
        return everySeries(boards)
                .flatMap(series -> series.tables().stream())
                .flatMap(table -> table.link().stream())
                .distinct()
                .toList();
    }

    public Binder changingTables(UnaryOperator<RowTable> change) {
        return changingAll(board -> board.changingTables(change));
    }

    /** One board, or two if it has both series and a curve fit. */
    public static Binder of(Study whole) {
        Study untitled = whole.withTitle("");
        if (whole.fitting().equals(Fitting.EMPTY)
                || (whole.isFit() && whole.series().isEmpty())) {
            return new Binder(whole.title(), List.of(untitled), 0, false);
        }
        Study fit = Study.EMPTY.withFitting(whole.fitting().opened(true));
        return new Binder(
                whole.title(), List.of(untitled.withFitting(Fitting.EMPTY), fit), whole.isFit() ? 1 : 0, false);
    }

    /** The first board of series together with the first curve fit, which undoes {@link #of}. */
    public Study asOneStudy() {
        Study first =
                boards.stream().filter(board -> !board.isFit()).findFirst().orElse(boards.getFirst());
        Optional<Fitting> fit = boards.stream().filter(Study::isFit).findFirst().map(Study::fitting);
        return first.withTitle(title)
                .withFitting(fit.map(one -> one.opened(board().isFit())).orElse(Fitting.EMPTY));
    }

    public Study board() {
        return boards.get(open);
    }

    /** What its tab says: its title, or else what is on it. */
    public static String nameOf(Study board) {
        if (!board.title().isBlank()) {
            return board.title();
        }
        String names = board.series().stream()
                .map(Series::label)
                .filter(label -> !label.isEmpty())
                .collect(Collectors.joining(" or "));
        String name = board.isFit() ? "Curve fit" : names.isEmpty() ? "New board" : names;
        return name.length() > LONGEST_NAME
                ? name.substring(0, LONGEST_NAME - 1).strip() + "…"
                : name;
    }

    /** By its name, or else its number from 1. */
    public Study named(String wanted) {
        return boards.stream()
                .filter(board -> nameOf(board).equalsIgnoreCase(wanted.strip()))
                .findFirst()
                .or(() -> IntStream.range(0, boards.size())
                        .filter(i -> wanted.strip().equals(Integer.toString(i + 1)))
                        .mapToObj(boards::get)
                        .findFirst())
                .orElseThrow(() -> new Mistake("There is no board \"" + wanted + "\". The boards are: "
                        + boards.stream().map(Binder::nameOf).collect(Collectors.joining(", ")) + "."));
    }

    public Binder changing(int index, UnaryOperator<Study> change) {
        List<Study> changed = new ArrayList<>(boards);
        changed.set(index, change.apply(boards.get(index)));
        return withBoards(changed);
    }

    public Binder changingAll(UnaryOperator<Study> change) {
        return withBoards(boards.stream().map(change).toList());
    }

    /** Sets a slider on the open board, and those that are linked with it on every board. */
    public Binder setting(int id, Slider slider) {
        return slider.shared()
                ? withShared(shared.withSlider(slider))
                : changingAll(board -> board.setting(NO_ID, slider)).changing(open, board -> board.setting(id, slider));
    }

    /** Puts a board at the end, and turns to it. */
    public Binder adding(Study board) {
        List<Study> more = new ArrayList<>(boards);
        more.add(board);
        return withBoards(more).turnedTo(boards.size());
    }

    /**
     * Puts another's boards at the end, and turns to the first. Their sliders are not linked with any that are here. Throws a
     * {@link Mistake} if a shared name of one has another meaning in the other.
     */
    public Binder joining(Binder other) {
        Definitions both = shared.joining(
                other.shared,
                everySeries(boards).toList(),
                everySeries(other.boards).toList());
        Set<String> taken = everySeries(boards)
                .flatMap(series -> series.sliders().stream())
                .filter(Slider::linked)
                .map(Slider::name)
                .collect(Collectors.toSet());
        UnaryOperator<Series> apart = series -> series.withSliders(series.sliders().stream()
                .map(slider -> taken.contains(slider.name()) ? slider.withLinked(false) : slider)
                .toList());
        List<Study> more = new ArrayList<>(boards);
        other.boards.forEach(board ->
                more.add(board.withSeries(board.series().stream().map(apart).toList())));
        return withBoards(more).withShared(both).turnedTo(boards.size());
    }

    public Binder removing(int index) {
        List<Study> fewer = new ArrayList<>(boards);
        fewer.remove(index);
        return new Binder(title, fewer, index < open ? open - 1 : open, overview, shared);
    }

    /** Moves a board along the row, and turns to it. */
    public Binder reordering(int from, int to) {
        List<Study> moved = new ArrayList<>(boards);
        int place = Math.clamp(to, 0, boards.size() - 1);
        moved.add(place, moved.remove(from));
        return withBoards(moved).turnedTo(place);
    }

    /** Copies a series of the open board, links and all, to another board or to a new one after the last; and turns there. */
    public Binder copying(int id, int to) {
        Study from = board();
        Series series = from.find(id).orElseThrow();
        Binder ready = to < boards.size()
                ? turnedTo(to)
                : adding(Study.EMPTY
                        .withView(from.view().withThresholds(List.of()))
                        .withAims(List.of())
                        .withLocks(List.of())
                        .withNotation(from.notation()));
        return ready.changing(ready.open, board -> {
            Study larger = board.readyForSeriesOf(from).adding(series).inheriting(from, id);
            return larger.changing(larger.series().getLast().id(), copy -> copy.withSliders(series.sliders()));
        });
    }

    /** Whether a series of the open board may go there: in another notation, the same dice would mean something else. */
    public boolean canSendTo(int to) {
        return to >= boards.size() || (!boards.get(to).isFit() && boards.get(to).notation() == board().notation());
    }

    public Binder moving(int id, int to) {
        return to == open ? this : copying(id, to).changing(open, board -> board.removing(id));
    }

    public Binder turnedTo(int index) {
        return new Binder(title, boards, index, false, shared);
    }

    public Binder withOverview(boolean shown) {
        return new Binder(title, boards, open, shown, shared);
    }

    public Binder withBoards(List<Study> changed) {
        return new Binder(title, changed, open, overview, shared);
    }

    public Binder withTitle(String changed) {
        return new Binder(changed, boards, open, overview, shared);
    }
}
