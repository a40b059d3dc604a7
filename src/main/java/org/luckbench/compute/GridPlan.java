package org.luckbench.compute;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.luckbench.analysis.Measure;
import org.luckbench.analysis.Query;
import org.luckbench.document.GridChoice;
import org.luckbench.document.RowTable;
import org.luckbench.document.Series;
import org.luckbench.document.Setting;
import org.luckbench.document.Slider;
import org.luckbench.document.Study;
import org.luckbench.document.View;
import org.luckbench.formula.Notation;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;

/**
 * All that a grid depends on. Its two sliders' own values are left out, so going to a cell asks for no new one. The window and
 * the command line both make their grids here.
 *
 * @param series one for each row if those are series, and otherwise the one that is measured
 */
public record GridPlan(
        List<Series> series, Notation notation, GridSide across, GridSide down, Measure measure, Query query) {
    private static final int USUAL_COLUMNS = 13;
    private static final int USUAL_ROWS = 9;

    public GridPlan {
        Limit.GRID.check((double) across.size() * down.size());
    }

    /** Throws a {@link Mistake} that says what the board lacks. */
    public static GridPlan of(Results results) {
        return of(results.study(), Sweep.movable(results));
    }

    /** {@code all} are the board's series with their sliders, and with rows and outputs apart. */
    public static GridPlan of(Study board, List<Series> all) {
        View view = board.view();
        obstacle(view, all).ifPresent(why -> {
            throw new Mistake(why);
        });
        GridChoice choice = settled(view.get(Setting.GRID), all);
        List<Series> able = candidates(choice, all);
        boolean ofRows = choice.down().equals(GridChoice.ROWS);
        Series lead = able.stream()
                .filter(one -> one.slider(choice.across()).isPresent())
                .min(Comparator.comparing(one -> ofRows || !nameOf(one).equals(choice.series())))
                .orElseThrow();
        List<Series> still = stilled(stilled(ofRows ? able : List.of(lead), choice.across()), choice.down());
        return new GridPlan(
                still,
                board.notation(),
                GridSide.of(lead.slider(choice.across()).orElseThrow(), choice.acrossValues(), USUAL_COLUMNS),
                lead.slider(choice.down())
                        .map(slider -> GridSide.of(slider, choice.downValues(), USUAL_ROWS))
                        .orElseGet(() -> GridSide.ofRows(subjectOf(board), still)),
                view.measure(),
                view.query());
    }

    /** What these series lack for a grid, if anything. It is quick. */
    public static Optional<String> obstacle(View view, List<Series> all) {
        GridChoice wanted = view.get(Setting.GRID);
        String across = across(wanted, all);
        return !downs(across, all).isEmpty()
                        || (!across.isEmpty() && wanted.down().equals(GridChoice.ROWS))
                ? Optional.empty()
                : Optional.of("A grid needs a series with two sliders, or a slider and the rows of a table.");
    }

    /** Empty if there is no slider. */
    private static String across(GridChoice wanted, List<Series> all) {
        return all.stream()
                .flatMap(one -> one.sliders().stream())
                .map(Slider::name)
                .distinct()
                .min(Comparator.comparing((String name) -> !name.equals(wanted.across()))
                        .thenComparing(name -> name.equals(wanted.down()))
                        .thenComparing(name -> downs(name, all).isEmpty()))
                .orElse("");
    }

    /** With sliders that these series have. Values that were typed for another slider are dropped. */
    public static GridChoice settled(GridChoice wanted, List<Series> all) {
        String across = across(wanted, all);
        List<String> downs = downs(across, all);
        String down = downs.contains(wanted.down())
                ? wanted.down()
                : downs.isEmpty() || wanted.down().equals(GridChoice.ROWS) ? GridChoice.ROWS : downs.getFirst();
        return new GridChoice(
                across,
                across.equals(wanted.across()) ? wanted.acrossValues() : "",
                down,
                down.equals(wanted.down()) ? wanted.downValues() : "",
                wanted.series(),
                wanted.band());
    }

    /** What can run down the side, the likeliest first: a table's rows, then sliders, then the board's series. */
    public static List<String> downs(String across, List<Series> all) {
        List<Series> having =
                all.stream().filter(one -> one.slider(across).isPresent()).toList();
        List<String> downs = new ArrayList<>(having.stream()
                .flatMap(one -> one.sliders().stream())
                .map(Slider::name)
                .filter(name -> !name.equals(across))
                .distinct()
                .toList());
        if (having.size() > 1 || having.stream().anyMatch(Series::isRow)) {
            downs.add(having.stream().anyMatch(Series::isRow) ? 0 : downs.size(), GridChoice.ROWS);
        }
        return downs;
    }

    /** The series that have both sliders. A table keeps even the rows that do not use the one. */
    public static List<Series> candidates(GridChoice settled, List<Series> all) {
        List<Series> having = all.stream()
                .filter(one -> one.slider(settled.across()).isPresent())
                .toList();
        Set<String> texts = having.stream().map(Series::formula).collect(Collectors.toSet());
        return settled.down().equals(GridChoice.ROWS)
                ? all.stream()
                        .filter(one -> texts.contains(one.formula())
                                && (one.isRow() || one.slider(settled.across()).isPresent()))
                        .toList()
                : having.stream()
                        .filter(one -> one.slider(settled.down()).isPresent())
                        .toList();
    }

    /** What {@link GridChoice#series} calls it, which no slider changes. */
    public static String nameOf(Series series) {
        return series.withSliders(List.of()).label();
    }

    private static List<Series> stilled(List<Series> all, String slider) {
        Map<String, String> lowered = new HashMap<>();
        return all.stream()
                .map(series -> series.slider(slider)
                        .map(one -> one.withRange(BigDecimal.ZERO, BigDecimal.ZERO, BigDecimal.ONE, false))
                        .map(one -> Sweep.Plan.atLowest(series, one, lowered))
                        .orElse(series))
                .toList();
    }

    private static String subjectOf(Study board) {
        List<Series> cards =
                board.series().stream().filter(Series::wantsAnAnswer).toList();
        return cards.size() == 1 && cards.getFirst().hasRows()
                ? cards.getFirst().tables().stream().map(RowTable::subject).collect(Collectors.joining(" × "))
                : "Series";
    }

    public Series seriesOf(int row) {
        return series.get(down.isOfRows() ? row : 0);
    }

    /** On all cores but one. While it takes long, {@code sofar} is told what there is, now and again and from any thread. */
    public FigureGrid run(Consumer<FigureGrid> sofar) {
        return new GridWork(this, sofar).run();
    }
}
