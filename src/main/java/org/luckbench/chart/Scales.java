package org.luckbench.chart;

import java.text.FieldPosition;
import java.text.NumberFormat;
import java.text.ParsePosition;
import java.util.function.DoubleFunction;
import java.util.function.IntFunction;
import org.jfree.chart.axis.LogAxis;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTickUnit;
import org.luckbench.analysis.Bins;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Numerals;

/** Axes with tidy ticks and labels that read the same in every locale. */
final class Scales {
    /** JFreeChart wants its labels from a NumberFormat. */
    private static final class Labels extends NumberFormat {
        private final transient DoubleFunction<String> label;

        Labels(DoubleFunction<String> label) {
            this.label = label;
        }

        @Override
        public StringBuffer format(double number, StringBuffer text, FieldPosition position) {
            return text.append(label.apply(number));
        }

        @Override
        public StringBuffer format(long number, StringBuffer text, FieldPosition position) {
            return format((double) number, text, position);
        }

        @Override
        public Number parse(String text, ParsePosition position) {
            throw new UnsupportedOperationException("Axis labels are only written");
        }
    }

    private Scales() {}

    /** Ticks fall on outcomes where those are a step apart. */
    static NumberAxis outcomes(Bins bins, double pixels) {
        double margin = Math.max(0, 5 - bins.count()) * bins.width() / 4;
        double span = bins.end() - bins.start() + 2 * margin;
        int digits = Math.max(
                Lettering.number(bins.snap(bins.start())).length(),
                Lettering.number(bins.snap(bins.end())).length());
        double step = Numerals.tidyStep(span
                * (24 + 7 * Math.min(digits + (bins.grain() < 1 && digits < 4 ? 2 : 0), 10))
                / Math.max(60, pixels - 60));
        NumberAxis axis = linear(bins.start() - margin, bins.end() + margin, step, Lettering::number);
        if (bins.grain() > step || (bins.grain() == 1 && step < 1)) {
            double first = bins.snap(bins.start());
            boolean ticksMeetOutcomes = Math.abs(Math.IEEEremainder(first, bins.grain())) < 1e-9 * bins.grain();
            DoubleFunction<String> label = x -> x < bins.start() || x > bins.end() ? "" : Lettering.number(x);
            axis.setTickUnit(new NumberTickUnit(ticksMeetOutcomes ? bins.grain() : step, new Labels(label)));
        }
        return axis;
    }

    static NumberAxis percents(double top, double pixels) {
        return linear(
                0,
                top,
                top > 0.9 && pixels < 340 ? (pixels < 230 ? 0.5 : 0.25) : stepFor(top, pixels),
                Scales::percent);
    }

    /** For an axis that runs across, where each label needs more room. */
    static NumberAxis percentsAlong(double top, double pixels) {
        return linear(0, top, Numerals.tidyStep(top / Math.clamp(pixels / 48, 1.5, 10)), Scales::percent);
    }

    static NumberAxis values(double low, double high, double pixels) {
        return linear(low, high, stepFor(high - low, pixels), Numerals::readable);
    }

    static NumberAxis values(Bounds range, double pixels) {
        return values(range.low(), range.high(), pixels);
    }

    /** A histogram's chances, with ticks at least {@code apart} pixels from each other. */
    static LogAxis logChances(Axes axes, double pixels, double apart) {
        return log(
                axes.least(),
                axes.logTop(),
                Math.ceil(Math.log10(axes.logTop() / axes.least()) * apart / Math.max(40, pixels)),
                chance -> chance < 0.9e-5 ? "1e" + Math.round(Math.log10(100 * chance)) + "%" : percent(chance));
    }

    /** Whole numbers from {@code first} to {@code last}, of which every {@code step}th is named. */
    static NumberAxis named(int first, int last, double step, IntFunction<String> name) {
        NumberAxis axis = linear(
                first - 0.5, last + 0.5, step, x -> x < first || x > last ? "" : name.apply((int) Math.round(x)));
        axis.setTickMarksVisible(false);
        return axis;
    }

    static LogAxis logPercents(double least, double pixels) {
        return log(least, 1, Math.ceil(-Math.log10(least) * 16 / Math.max(40, pixels - 30)), Scales::percent);
    }

    private static double stepFor(double span, double pixels) {
        return Numerals.tidyStep(span / Math.clamp((pixels - 30) / 44, 3.6, 7));
    }

    private static String percent(double chance) {
        return chance > 1.001 ? "" : Numerals.significant(100 * chance, 4) + "%";
    }

    static NumberAxis linear(double low, double high, double step, DoubleFunction<String> label) {
        NumberAxis axis = new NumberAxis();
        axis.setRange(low, Math.max(high, Math.nextUp(low)));
        axis.setTickUnit(new NumberTickUnit(step, new Labels(x -> label.apply(Math.abs(x) < step * 1e-9 ? 0 : x))));
        return axis;
    }

    private static LogAxis log(double low, double high, double decades, DoubleFunction<String> label) {
        LogAxis axis = new LogAxis();
        axis.setRange(low, high);
        axis.setTickUnit(new NumberTickUnit(decades));
        axis.setNumberFormatOverride(new Labels(label));
        return axis;
    }

    static void inPercent(NumberAxis axis) {
        axis.setTickUnit(new NumberTickUnit(
                axis.getTickUnit().getSize(), new Labels(x -> Numerals.significant(100 * x, 4) + "%")));
    }

    /** Keeps its ticks, for an axis whose places are named. */
    static NumberAxis narrow(NumberAxis axis, Stretch stretch) {
        Bounds sight = stretch.of(axis.getLowerBound(), axis.getUpperBound());
        axis.setRange(sight.low(), sight.high());
        return axis;
    }

    static void inYesOrNo(NumberAxis axis) {
        axis.setTickUnit(new NumberTickUnit(1, new Labels(x -> x == 0 ? "No" : x == 1 ? "Yes" : "")));
    }

    static void inWholes(NumberAxis axis) {
        axis.setTickUnit(new NumberTickUnit(1, new Labels(x -> Numerals.plain(x + 0.0))));
    }
}
