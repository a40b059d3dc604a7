package org.luckbench.document;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.luckbench.formula.Notation;

/** One board of a {@link Binder}: series that are compared, and how; or a table and the curves fitted to it. */
public record Study(
        String title,
        String notes,
        List<Series> series,
        List<Ghost> ghosts,
        View view,
        long seed,
        Notation notation,
        Fitting fitting) {
    public static final Study EMPTY =
            new Study("", "", List.of(), List.of(), View.USUAL, 1, Notation.PLAIN, Fitting.EMPTY);

    public Study {
        series = List.copyOf(series);
        ghosts = List.copyOf(ghosts);
    }

    public boolean isFit() {
        return fitting.look().open();
    }

    public Optional<Series> find(int id) {
        return series.stream().filter(one -> one.id() == id).findFirst();
    }

    public Study changing(int id, UnaryOperator<Series> change) {
        return withSeries(series.stream()
                .map(one -> one.id() == id ? change.apply(one) : one)
                .toList());
    }

    /** Adds a series with a stream, a colour, a name and sliders of its own. */
    public Study adding(Series newcomer) {
        int id = 1 + series.stream().mapToInt(Series::id).max().orElse(0);
        String colour = leastUsedColour(Set.of()).orElseThrow();
        List<Slider> own = newcomer.sliders().stream()
                .map(slider -> slider.withLinked(false))
                .toList();
        Series added = newcomer.withId(id)
                .withName(freeName(newcomer.name()))
                .withColour(colour)
                .withVisible(true)
                .withSliders(own);
        return withSeries(Stream.concat(series.stream(), Stream.of(added)).toList());
    }

    /** Of the palette, unless all of it is {@code barred}. */
    public Optional<String> leastUsedColour(Set<String> barred) {
        return Series.leastUsed(
                Series.PALETTE.stream().filter(choice -> !barred.contains(choice)),
                series.stream().map(Series::colour).toList());
    }

    private String freeName(String wanted) {
        Set<String> taken = series.stream().map(Series::name).collect(Collectors.toSet());
        String name = wanted;
        for (int number = 2; !name.isBlank() && taken.contains(name); number++) {
            name = wanted.replaceFirst(" \\(\\d+\\)$", "") + " (" + number + ")";
        }
        return name;
    }

    /** Adds another study's series, except those that are here already, and turns to the question that it is about. */
    public Study joining(Study other) {
        Study joined = (notation == Notation.PLAIN ? withNotation(other.notation) : this)
                .withFitting(
                        other.fitting.look().open() ? other.fitting.withKept(fitting.kept()) : fitting.opened(false));
        for (Series newcomer : other.series) {
            if (series.stream()
                    .noneMatch(one -> one.formula().equals(newcomer.formula())
                            && one.tables().equals(newcomer.tables())
                            && (one.isProgram() || one.values().equals(newcomer.values())))) {
                joined = joined.adding(newcomer).inheriting(other, newcomer.id());
            }
        }
        return other.view.question() == view.question()
                ? joined
                : joined.withView(other.view.withSideBySide(view.sideBySide()))
                        .withAims(joined.aims())
                        .withLocks(joined.locks());
    }

    public Study changingTables(UnaryOperator<RowTable> change) {
        return withSeries(series.stream()
                .map(one -> one.withTables(one.tables().stream().map(change).toList()))
                .toList());
    }

    public Study removing(int id) {
        return withSeries(series.stream().filter(one -> one.id() != id).toList())
                .withGhosts(
                        ghosts.stream().filter(ghost -> ghost.was().id() != id).toList())
                .withAims(aims().stream().filter(aim -> aim.series() != id).toList())
                .withLocks(locks().stream().filter(lock -> lock.series() != id).toList());
    }

    public List<BoardAim> aims() {
        return view.get(Setting.AIMS);
    }

    public Study withAims(List<BoardAim> changed) {
        return withView(view.with(Setting.AIMS, List.copyOf(changed)));
    }

    public List<BoardAim.Lock> locks() {
        return view.get(Setting.LOCKS);
    }

    public Study withLocks(List<BoardAim.Lock> changed) {
        return withView(view.with(Setting.LOCKS, List.copyOf(changed)));
    }

    /** Gives its last series the goals and locks that series {@code id} has on another board. */
    Study inheriting(Study from, int id) {
        int heir = series.getLast().id();
        return withAims(Stream.concat(
                                aims().stream(),
                                from.aims().stream()
                                        .filter(aim -> aim.series() == id)
                                        .map(aim -> aim.forSeries(heir)))
                        .toList())
                .withLocks(Stream.concat(
                                locks().stream(),
                                from.locks().stream()
                                        .filter(lock -> lock.series() == id)
                                        .map(lock -> new BoardAim.Lock(heir, lock.slider())))
                        .toList());
    }

    /** Sets a series' slider, and every slider that is linked with it. */
    public Study setting(int id, Slider slider) {
        return withSeries(series.stream()
                .map(one -> follows(one, id, slider) ? one.withSlider(slider) : one)
                .toList());
    }

    /** Whether {@code one} changes when this slider of series {@code id} does. */
    public static boolean follows(Series one, int id, Slider slider) {
        return one.id() == id
                || (slider.shared() && one.accepts(slider))
                || (slider.linked()
                        && one.accepts(slider)
                        && one.slider(slider.name()).filter(Slider::linked).isPresent());
    }

    /** Leaves ghosts of these series in place of the unpinned ones. */
    public Study haunting(List<Series> before) {
        return withGhosts(Stream.concat(
                        ghosts.stream().filter(Ghost::pinned),
                        before.stream()
                                .map(one -> new Ghost(
                                        one.withShared(
                                                Definitions.of(one.shared().text())),
                                        false)))
                .toList());
    }

    /** Whether rows need their series' name before their own, because several series have some. */
    public boolean hasRowsTwice() {
        return series.stream().filter(Series::hasRows).count() > 1;
    }

    public Study withNotes(String changed) {
        return new Study(title, changed, series, ghosts, view, seed, notation, fitting);
    }

    public Study withSeries(List<Series> changed) {
        return new Study(title, notes, changed, ghosts, view, seed, notation, fitting);
    }

    public Study withGhosts(List<Ghost> changed) {
        return new Study(title, notes, series, changed, view, seed, notation, fitting);
    }

    /** With no unit and price if the other's unit differs: gold must not be called pulls, nor priced in gems. */
    public Study readyForSeriesOf(Study other) {
        String own = view.get(Setting.PRICE).unit();
        String theirs = other.view.get(Setting.PRICE).unit();
        return own.isEmpty() || theirs.isEmpty() || own.equals(theirs)
                ? this
                : withView(view.with(Setting.PRICE, Price.NONE));
    }

    public Study withView(View changed) {
        return new Study(title, notes, series, ghosts, changed, seed, notation, fitting);
    }

    public Study withSeed(long changed) {
        return new Study(title, notes, series, ghosts, view, changed, notation, fitting);
    }

    public Study withTitle(String changed) {
        return new Study(changed, notes, series, ghosts, view, seed, notation, fitting);
    }

    public Study withNotation(Notation changed) {
        return new Study(title, notes, series, ghosts, view, seed, changed, fitting);
    }

    public Study withFitting(Fitting changed) {
        return new Study(title, notes, series, ghosts, view, seed, notation, changed);
    }
}
