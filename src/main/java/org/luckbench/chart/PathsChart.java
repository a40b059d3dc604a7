package org.luckbench.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Stroke;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jfree.chart.axis.NumberAxis;
import org.luckbench.analysis.Paths;
import org.luckbench.document.Series;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Method;

/** For each series, a few players' paths over the spread of where all players stand. */
public record PathsChart(Figure figure, List<PathsChart.Lane> lanes, String note) implements Drawing.Zoomable {
    public record Lane(Series series, Paths paths) {}

    private static final double LOWEST_TITLED = 140;
    private static final double OUTER = 0.14;
    private static final double INNER = 0.3;
    private static final Stroke PATH = new BasicStroke(1.2f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND);

    @Override
    public List<Panel> draw(Graphics2D g, Rectangle2D area) {
        Theme theme = figure.theme();
        Page page = new Page(g, area, theme);
        Color key = lanes.size() == 1 ? theme.series(lanes.getFirst().series().colour()) : theme.muted();
        String methods = lanes.stream()
                .map(lane -> lane.paths().method())
                .distinct()
                .sorted()
                .map(Method::label)
                .collect(Collectors.joining(" or "));
        page.heading(
                "Round by round: " + lanes.getFirst().paths().label() + " (" + methods + ")",
                List.of(
                        Legend.box("8 in 10", shade(key, OUTER)),
                        Legend.box("middle half", shade(key, INNER)),
                        Legend.line("median", key, Plot.LINE),
                        Legend.line("a simulated player", ink(), PATH),
                        Legend.dot("finished", ink(), 6)));
        page.footnote(note);
        Bounds range =
                lanes.stream().flatMap(lane -> positions(lane.paths())).reduce(Bounds.NONE, Bounds::with, Bounds::with);
        int last =
                lanes.stream().mapToInt(lane -> lane.paths().lastRound()).max().orElseThrow();
        return page.charts(
                lanes.size(),
                (i, width, height) -> plot(lanes.get(i), last, range, width, height)
                        .chart(
                                lanes.size() == 1
                                        ? ""
                                        : Trace.shortened(lanes.get(i).series().label())));
    }

    private Color shade(Color colour, double share) {
        return Theme.blend(figure.theme().background(), colour, share);
    }

    private Color ink() {
        return Theme.faded(figure.theme().text(), 0.6);
    }

    private static Stream<Double> positions(Paths paths) {
        return Stream.concat(
                paths.spread().stream().flatMap(one -> one.percentiles().stream()),
                paths.players().stream().flatMap(one -> one.positions().stream()));
    }

    private Plot plot(Lane lane, int last, Bounds range, double width, double height) {
        Paths paths = lane.paths();
        double margin = range.width() > 0 ? range.width() / 25 : 1;
        NumberAxis across = Scales.values(figure.stretch().of(0, last * 1.01), width / 2);
        NumberAxis up = Scales.values(range.low() - margin, range.high() + margin, height);
        if (across.getTickUnit().getSize() < 1) {
            Scales.inWholes(across);
        }
        if (up.getTickUnit().getSize() < 1 && positions(paths).allMatch(position -> position % 1 == 0)) {
            Scales.inWholes(up);
        }
        Plot plot = new Plot(across, up, figure.theme());
        if (height > LOWEST_TITLED) {
            plot.across("Rounds played");
        }
        Color colour = figure.theme().series(lane.series().colour());
        double[] xs = IntStream.range(0, paths.spread().size())
                .mapToDouble(i -> (double) i * paths.stride())
                .toArray();
        plot.band("8 in 10", xs, 0, between(paths, 10, 90), shade(colour, OUTER));
        plot.band("middle half", xs, 0, between(paths, 25, 75), shade(colour, INNER));

        for (int i = paths.players().size() - 1; i >= 0; i--) {
            Paths.Path path = paths.players().get(i);
            plot.line(
                    "player",
                    path.rounds().stream().mapToDouble(Integer::doubleValue).toArray(),
                    path.positions().stream().mapToDouble(Double::doubleValue).toArray(),
                    // One stands out, so that the eye can follow it through the tangle.
                    Theme.faded(figure.theme().text(), i == 0 ? 0.85 : 0.35),
                    PATH);
            if (path.finished()) {
                plot.dots(
                        "finished",
                        new double[] {path.rounds().getLast()},
                        new double[] {path.positions().getLast()},
                        ink(),
                        6,
                        false);
            }
        }
        plot.line(
                "median",
                xs,
                paths.spread().stream().mapToDouble(one -> one.at(50)).toArray(),
                colour,
                Plot.LINE);
        return plot;
    }

    private static List<Bounds> between(Paths paths, int low, int high) {
        return paths.spread().stream()
                .map(one -> new Bounds(one.at(low), one.at(high)))
                .toList();
    }
}
