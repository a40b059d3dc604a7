package org.luckbench.chart;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.luckbench.compute.CurveResults;
import org.luckbench.compute.Fitted;
import org.luckbench.compute.Frame;
import org.luckbench.compute.Results;
import org.luckbench.compute.Solver;
import org.luckbench.document.Binder;
import org.luckbench.document.Setting;
import org.luckbench.document.Study;
import org.luckbench.source.Mistake;
import org.luckbench.table.DataTable;

/** A board of either kind, worked out: what a thumbnail, a tile, a slide or a report says of it. Not for the FX thread. */
public sealed interface BoardFigure {
    /** Enough rolls for the bars to stand near their lines. */
    long USUAL_ROLLS = 10_000;

    /** With no rolls. It may take long, and is cancelled by interruption. */
    static BoardFigure of(Study board, Theme theme) {
        return of(board, theme, Long.MAX_VALUE);
    }

    /** One of so many in a window's overview, which leaves half the memory to the open board. */
    static BoardFigure ofTile(Study board, int boards) {
        return of(board.haunting(List.of()), Theme.LIGHT, Runtime.getRuntime().maxMemory() / 2 / boards);
    }

    private static BoardFigure of(Study board, Theme theme, long bytes) {
        if (board.isFit()) {
            return Curves.of(board, theme);
        }
        return new Odds(Figure.of(new Frame(new Solver(_ -> false, bytes).solve(board), 0, Map.of()), theme));
    }

    Study board();

    Theme theme();

    BoardFigure in(Theme other);

    /** How many rolls it is shown with once it has settled; 0 if it has nothing to play. */
    long usualRolls();

    /** After this many rolls of each series. */
    BoardFigure after(long rolls);

    /** With only the ghosts that are pinned. */
    BoardFigure withoutPassingGhosts();

    String headline();

    /** The sliders' values, or the curves' formulas. */
    String settings();

    /** What the marks stand for. */
    String key();

    /** What a hit is, where that does not go without saying. */
    default String hits() {
        return "";
    }

    /** Mistakes first. */
    List<String> warnings();

    /** The histogram or the fit. */
    Drawing chart();

    /** The shape of the chart alone, for a width of about 150. */
    default Drawing thumbnail() {
        return new Magnified(new Cropped(chart()), 0.62);
    }

    /** The chart under its headline and sliders' values. */
    default Drawing tile() {
        return new Tile(this, false);
    }

    record Odds(Figure figure) implements BoardFigure {
        private Results results() {
            return figure.frame().results();
        }

        @Override
        public Study board() {
            return results().study();
        }

        @Override
        public Theme theme() {
            return figure.theme();
        }

        @Override
        public Odds in(Theme other) {
            return new Odds(figure.in(other));
        }

        @Override
        public long usualRolls() {
            return results().current().isEmpty() ? 0 : Frame.affordable(USUAL_ROLLS, results());
        }

        @Override
        public Odds after(long rolls) {
            return new Odds(new Figure(Frame.after(rolls, results()), figure.view(), figure.axes(), theme()));
        }

        @Override
        public Odds withoutPassingGhosts() {
            Frame frame = figure.frame();
            return new Odds(new Figure(
                    new Frame(results().withoutPassingGhosts(), frame.rolls(), frame.runs()),
                    figure.view(),
                    figure.axes(),
                    theme()));
        }

        @Override
        public String headline() {
            String headline = Headline.of(figure);
            return headline.isEmpty() ? Binder.nameOf(board()) : headline;
        }

        @Override
        public String settings() {
            return new Captions(figure).sliders();
        }

        @Override
        public String key() {
            return new Captions(figure).key();
        }

        @Override
        public String hits() {
            return new Captions(figure).hits();
        }

        @Override
        public List<String> warnings() {
            return new Captions(figure).warnings();
        }

        @Override
        public Drawing chart() {
            // A tile has no room for more panels than this.
            boolean apart = figure.view().sideBySide() && figure.rows().size() <= 4;
            return new Histogram(
                    new Figure(figure.frame(), figure.view().withSideBySide(apart), figure.axes(), figure.theme()),
                    true,
                    OptionalInt.empty());
        }
    }

    record Curves(Study board, CurveResults results, Theme theme) implements BoardFigure {
        public static Curves of(Study board, Theme theme) {
            Fitted fitted = Fitted.Task.of(board.fitting()).run(_ -> {});
            return new Curves(board, CurveResults.of(board.fitting(), fitted), theme);
        }

        @Override
        public Curves in(Theme other) {
            return new Curves(board, results, other);
        }

        @Override
        public long usualRolls() {
            return 0;
        }

        @Override
        public Curves after(long rolls) {
            return this;
        }

        @Override
        public Curves withoutPassingGhosts() {
            return this;
        }

        @Override
        public String headline() {
            String own = board.view().get(Setting.HEADLINE);
            String headline = own.isBlank() ? FitHeadline.of(results) : own;
            return headline.isEmpty() ? Binder.nameOf(board) : headline;
        }

        @Override
        public String settings() {
            return results.lines().stream()
                    .map(line -> line.curve().name() + ": " + line.law().formula())
                    .collect(Collectors.joining(Captions.APART));
        }

        @Override
        public String key() {
            String xName = figure().xName();
            return results.lines().isEmpty() || xName.equals("x") ? "" : "x is " + xName + ".";
        }

        @Override
        public List<String> warnings() {
            Stream<Mistake> mistakes = Stream.of(
                            results.fitted().problem(), results.fitted().modelProblem())
                    .flatMap(Optional::stream);
            List<DataTable.Skipped> skipped = results.fitted().pairs().skipped();
            Stream<String> unused = skipped.stream()
                    .limit(1)
                    .map(row -> (skipped.size() == 1 ? "Line " : skipped.size() + " rows are skipped, from line ")
                            + row.line() + (skipped.size() == 1 ? " is skipped: " : ": ") + row.reason() + ".");
            return Stream.of(mistakes.map(Mistake::getMessage), results.cautions().stream(), unused)
                    .flatMap(some -> some)
                    .toList();
        }

        @Override
        public Drawing chart() {
            return new FitChart(figure());
        }

        CurveFigure figure() {
            return CurveFigure.of(results, theme);
        }
    }
}
