package org.luckbench.chart;

import static org.junit.jupiter.api.Assertions.*;

import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.luckbench.fit.Dependence;
import org.luckbench.fit.Expression;
import org.luckbench.fit.Law;
import org.luckbench.fit.Points;
import org.luckbench.fit.Rounding;
import org.luckbench.probability.Bounds;

class CurveChartsTest {
    private static CurveFigure.Plotted curve(String text) {
        return new CurveFigure.Plotted("law", "#0072b2", new Law(Expression.read(text), Map.of(), Rounding.NONE, 1));
    }

    /** The squares of 0 to 10, with 7's tuned up by 20. */
    private static CurveFigure squares(String law, boolean log) {
        List<Double> xs = IntStream.rangeClosed(0, 10).mapToObj(x -> (double) x).toList();
        return new CurveFigure(
                new Points(xs, xs.stream().map(x -> x * x + (x == 7 ? 20 : 0)).toList()),
                Set.of(7),
                List.of(curve(law)),
                "level",
                "xp",
                new Bounds(0, 15),
                log,
                log,
                Theme.LIGHT);
    }

    private static List<Drawing.Panel> paint(Drawing drawing, int height) {
        return drawing.paint(new BufferedImage(620, height, BufferedImage.TYPE_INT_RGB), 1, Theme.LIGHT);
    }

    @Test
    void aPointCanBePickedInBothChartsWhichAreInLine() {
        for (boolean log : List.of(false, true)) {
            FitChart fit = new FitChart(squares("x^2", log));
            ResidualChart residuals = new ResidualChart(fit.figure());
            Drawing.Panel above = paint(fit, 300).getFirst();
            Drawing.Panel below = paint(residuals, 90).getFirst();
            assertEquals(above.placeOf(7), below.placeOf(7), 0.5);
            assertEquals(OptionalInt.of(7), fit.pointAt(above, above.placeOf(7) + 2, above.levelOf(69)));
            assertEquals(OptionalInt.empty(), fit.pointAt(above, above.placeOf(7), above.levelOf(5)));
            assertEquals(OptionalInt.of(3), residuals.pointAt(below, below.placeOf(3), below.levelOf(0)));
            assertEquals(
                    OptionalInt.of(7),
                    residuals.pointAt(below, below.placeOf(7), below.area().getY() + 3));
        }
    }

    @Test
    void theReadoutSnapsToWholeLevels() {
        FitChart fit = new FitChart(squares("x^2", false));
        assertEquals("level 7\nlaw: 49\nTable: 69 (left out)", fit.readout(7.3));
        assertEquals("level 12 (beyond the data)\nlaw: 144", fit.readout(11.8));
        assertEquals("level 0\nlaw: no value\nTable: 0", new FitChart(squares("1/x", false)).readout(0.1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "7", "1/(x - 5)", "ln(x)", "sqrt(-1 - x)", "exp(x^3)", "-x", "10^(-20*x)"})
    void awkwardLawsAreDrawn(String law) {
        for (boolean log : List.of(false, true)) {
            CurveFigure figure = squares(law, log);
            assertEquals(2, paint(new CurvePoster(figure, "Title"), 400).size());
            assertEquals(2, paint(new GrowthChart(figure), 150).size());
        }
    }

    @Test
    void largeNumbersHaveShortLabels() {
        assertEquals(
                List.of("2500", "50k", "0.5M", "1.25B", "2e18"),
                List.of(
                        Ruler.label(2500, 5000),
                        Ruler.label(5e4, 9e4),
                        Ruler.label(5e5, 3e6),
                        Ruler.label(1.25e9, 2e9),
                        Ruler.label(2e18, 3e18)));
    }

    @Test
    void everyPairGetsAPanelInReadingOrder() {
        List<Dependence.Pair> pairs = IntStream.range(0, 7)
                .mapToObj(i -> new Dependence.Pair(
                        new Dependence.Candidate(
                                0, 1, new Points(List.of(100.0 * i, 100.0 * i + 10), List.of(1.0, 2.0))),
                        Optional.empty(),
                        0,
                        true))
                .toList();
        int height = (int) ColumnPairsChart.heightFor(7, 620);
        List<Drawing.Panel> panels = paint(new ColumnPairsChart(pairs, List.of("a", "b"), Theme.LIGHT), height);
        assertEquals(7, panels.size());
        for (int i = 0; i < 7; i++) {
            assertEquals(100 * i + 5, panels.get(i).valueAt(panels.get(i).area().getCenterX()), 0.1);
        }
        assertTrue(panels.getLast().area().getMaxY() < height);
    }
}
