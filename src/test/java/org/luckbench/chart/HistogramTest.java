package org.luckbench.chart;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.Font;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jfree.chart.annotations.XYTextAnnotation;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.XYPlot;
import org.jfree.data.xy.XYDataset;
import org.junit.jupiter.api.Test;
import org.luckbench.analysis.Bins;
import org.luckbench.analysis.Question;
import org.luckbench.document.Setting;
import org.luckbench.document.View;
import org.luckbench.probability.Bounds;

class HistogramTest {
    private static XYPlot plotOf(Figure figure) {
        return Figures.paint(new Histogram(figure, true, OptionalInt.empty()))
                .getFirst()
                .chart()
                .getXYPlot();
    }

    private static XYDataset layer(XYPlot plot, String name) {
        return plot.getDatasets().values().stream()
                .filter(data -> data != null && data.getSeriesKey(0).equals(name))
                .findFirst()
                .orElseThrow();
    }

    private static List<Double> outcomesOnTheLine(String formula) {
        XYDataset line = layer(plotOf(Figures.of(formula, "d12")), formula + " computed");
        return IntStream.range(0, line.getItemCount(0))
                .filter(i -> !Double.isNaN(line.getYValue(0, i)))
                .mapToObj(i -> line.getXValue(0, i))
                .toList();
    }

    @Test
    void theLineJoinsSteadyStridesAndBreaksAtGaps() {
        assertThat(outcomesOnTheLine("2 * d3")).containsExactly(2.0, 4.0, 6.0);
        assertThat(outcomesOnTheLine("pick(1: 1, 8 + d2: 1)")).containsExactly(1.0, 9.0, 10.0);
    }

    @Test
    void namesStandAboveTheirOwnLines() {
        List<XYTextAnnotation> names = plotOf(Figures.of("d20", "3d6")).getAnnotations().stream()
                .map(XYTextAnnotation.class::cast)
                .toList();
        assertThat(names).extracting(XYTextAnnotation::getText).containsExactly("d20", "3d6");
        assertThat(names.getFirst().getY()).isBetween(0.05, 0.07);
        assertThat(names.getLast().getX()).isBetween(7.0, 14.0);
        assertThat(names.getLast().getY()).isGreaterThan(0.09);
    }

    @Test
    void twelveSeriesHaveTwelveLooks() {
        Figure figure = Figures.of(IntStream.rangeClosed(2, 13).mapToObj(n -> "d" + n), view -> view);
        assertThat(figure.isCrowded()).isFalse();
        assertThat(figure.traces()).extracting(Trace::look).doesNotHaveDuplicates();
        assertThat(figure.traces()).extracting(trace -> trace.series().colour()).doesNotHaveDuplicates();
    }

    @Test
    void theAxisIsTitledInTheDesignersWords() {
        View named = View.USUAL.with(Setting.RESULT_NAME, "Damage (HP)").with(Setting.HIT_NAME, "epic");
        assertThat(plotOf(Figures.of(named, "d6")).getDomainAxis().getLabel()).isEqualTo("Damage (HP)");
        assertThat(plotOf(Figures.of(named.withQuestion(Question.DROUGHT).withRolls(9), "d6"))
                        .getDomainAxis()
                        .getLabel())
                .isEqualTo("Longest run without an epic in 9 rolls");
        assertThat(List.of(-13_034_431.0, 1234.56789, 0.00012345, 999.0))
                .map(Lettering::number)
                .containsExactly("-13,034,431", "1,234.56789", "0.00012345", "999");
    }

    @Test
    void zoomingInReachesSingleOutcomesAndLeavesTheThreshold() {
        Figure whole = Figures.of("d1000", "2d500");
        Axes axes = whole.axes().zoomedTo(new Bounds(100.5, 120.5));
        Figure zoomed = new Figure(whole.frame(), whole.view(), axes, whole.theme());
        assertThat(whole.axes().bins().areSingle()).isFalse();
        assertThat(axes.bins()).isEqualTo(new Bins(100.5, 1, 20, 1));
        XYPlot plot = plotOf(zoomed);
        // The line comes in from 100, which 99 of the 250,000 pairs make.
        assertThat(layer(plot, "2d500 computed").getYValue(0, 0)).isCloseTo(99 / 250_000.0, within(1e-15));
        assertThat(plot.getRangeAxis().getUpperBound()).isBetween(0.001, 0.0015);
        assertThat(Headline.of(zoomed)).isEqualTo(Headline.of(whole));
        assertThat(whole.axes().zoomedTo(new Bounds(-50, -30)).bins().start()).isEqualTo(0.5);
    }

    @Test
    void lettersThatInterLacksComeFromTheSystem() {
        Font system = new Font(Font.DIALOG, Font.PLAIN, 11);
        for (Font font : List.of(Typeface.SMALL, Typeface.HEADING, Typeface.TEXT.deriveFont(Font.BOLD))) {
            assertThat(font.getFamily()).isEqualTo("Inter");
            assertThat(font.canDisplay('ق')).isEqualTo(system.canDisplay('ق'));
        }
    }

    @Test
    void twoTextsFillTheHeight() {
        assertThat(Figures.paint(new Histogram(Figures.of("pick(\"win\": 1, \"lose\": 2)"), true, OptionalInt.empty()))
                        .getFirst()
                        .area()
                        .getHeight())
                .isGreaterThan(180);
    }

    @Test
    void theUprightAxisSaysHowWideABarIs() {
        assertThat(new Words(Figures.of("d20")).up()).isEqualTo("Chance of exactly");
        assertThat(new Words(Figures.of("d1000")).up()).isEqualTo("Chance in each range of 10");
    }

    @Test
    void yesAndNoAreNamedAndNotJoined() {
        XYPlot plot = plotOf(Figures.of("d20 >= 6"));
        assertThat(plot.getDatasets().values())
                .noneMatch(data -> data.getSeriesKey(0).equals("d20 >= 6 computed"));
        assertThat(layer(plot, "d20 >= 6 stems").getItemCount(0)).isEqualTo(6);
        assertThat(((NumberAxis) plot.getDomainAxis()).getTickUnit().valueToString(1))
                .isEqualTo("Yes");
    }

    @Test
    void eachChartOfADrawerShowsOnlyItsStretch() {
        Figure whole = Figures.of("10 * parabola(-2)", "d6", "d8", "d10");
        Figure half = whole.over(Stretch.WHOLE.zoomed(2, 0));
        for (Function<Figure, Drawing> chart : List.<Function<Figure, Drawing>>of(
                DartsChart::new, PairsChart::new, SpreadChart::new, Convergence::new)) {
            Drawing.Panel before = Figures.paint(chart.apply(whole)).getFirst();
            Drawing.Panel after = Figures.paint(chart.apply(half)).getFirst();
            assertThat(after.valueAt(after.area().getMaxX()))
                    .isCloseTo(before.valueAt(before.area().getCenterX()), within(1e-6));
        }
    }
}
