package org.luckbench.chart;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jfree.chart.axis.AxisState;
import org.jfree.chart.axis.LogAxis;
import org.jfree.chart.axis.NumberTick;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.TextAnchor;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Numerals;

/** An axis for a designer's own numbers, which may be of any size: 0.002, 350, 1.5M. */
record Ruler(double low, double high, boolean log) {
    private static final double LETTER = 7;

    /** JFreeChart's own marks only powers of ten, and so has no label at all from 20 to 90. */
    private static final class Logarithmic extends LogAxis {
        private final transient List<Double> marks;

        Logarithmic(List<Double> marks) {
            this.marks = marks;
        }

        @Override
        public List<NumberTick> refreshTicks(Graphics2D g, AxisState state, Rectangle2D area, RectangleEdge edge) {
            TextAnchor anchor = RectangleEdge.isTopOrBottom(edge) ? TextAnchor.TOP_CENTER : TextAnchor.CENTER_RIGHT;
            return marks.stream()
                    .map(mark -> new NumberTick(mark, label(mark, mark), anchor, TextAnchor.CENTER, 0))
                    .toList();
        }
    }

    /** Holds the values, with this share of their spread to spare at each end. */
    static Ruler around(Bounds values, boolean log, double spare) {
        if (values.isEmpty()) {
            return new Ruler(log ? 1 : 0, log ? 10 : 1, log);
        }
        double low = Math.clamp(values.low(), log ? 1e-99 : -1e300, 1e300);
        double high = Math.clamp(values.high(), low, 1e300);
        double size = Math.max(Math.abs(low), Math.abs(high));
        boolean flat = high - low <= 1e-9 * size + 1e-290;
        if (log) {
            double factor = flat ? 2 : Math.exp(spare * (Math.log(high) - Math.log(low)));
            return new Ruler(low / factor, Math.min(1e305, high * factor), true);
        }
        double margin = flat ? (size < 1e-280 ? 1 : size / 2) : (high - low) * spare;
        return new Ruler(low - margin, high + margin, false);
    }

    boolean holds(double value) {
        return value >= low && value <= high;
    }

    /** From 0 at the low end to 1 at the high. */
    double shareOf(double value) {
        return log
                ? (Math.log(value) - Math.log(low)) / (Math.log(high) - Math.log(low))
                : (value - low) / (high - low);
    }

    double valueAt(double share) {
        return log ? Math.exp(Math.log(low) + share * (Math.log(high) - Math.log(low))) : low + share * (high - low);
    }

    ValueAxis across(double pixels) {
        return axis(Math.clamp(pixels / (labelWidth() + 22), 2.5, 12));
    }

    ValueAxis up(double pixels) {
        return axis(Math.clamp(pixels / 24, 3.5, 9));
    }

    /** Room for the longest label that it can have at any size. */
    double labelWidth() {
        Stream<String> labels = log
                ? logMarks(12).stream().map(mark -> label(mark, mark))
                : evenMarks(12).stream().map(mark -> label(mark, size()));
        return LETTER * labels.mapToInt(String::length).max().orElse(1);
    }

    private double size() {
        return Math.max(Math.abs(low), Math.abs(high));
    }

    private ValueAxis axis(double most) {
        if (!log) {
            return Scales.linear(low, high, step(most), value -> label(value, size()));
        }
        LogAxis axis = new Logarithmic(logMarks(most));
        axis.setRange(low, high);
        return axis;
    }

    /** One label alone gives no scale, so a step that leaves only one is made finer. */
    private double step(double most) {
        double step = Numerals.tidyStep((high - low) / most);
        return Math.floor(high / step) - Math.ceil(low / step) >= 1 ? step : Numerals.tidyStep(step / 2.6);
    }

    private List<Double> evenMarks(double most) {
        double step = step(most);
        return LongStream.rangeClosed((long) Math.ceil(low / step), (long) Math.floor(high / step))
                .mapToObj(i -> i * step)
                .toList();
    }

    private List<Double> logMarks(double most) {
        double decades = Math.log10(high) - Math.log10(low);
        if (decades < 0.8) {
            return evenMarks(most * 0.7);
        }
        List<Integer> digits = 3 * decades <= Math.max(most, 4)
                ? List.of(1, 2, 5)
                : 2 * decades <= Math.max(most, 4) ? List.of(1, 3) : List.of(1);
        int every = (int) Math.ceil(decades / most);
        return IntStream.rangeClosed((int) Math.floor(Math.log10(low)), (int) Math.ceil(Math.log10(high)))
                .filter(power -> power % every == 0)
                .boxed()
                .flatMap(power -> digits.stream().map(digit -> digit * Math.pow(10, power)))
                .filter(this::holds)
                .toList();
    }

    /** In the unit that suits an axis of this size. */
    static String label(double value, double size) {
        if (value == 0) {
            return "0";
        }
        if (size >= 1e15 || size < 1e-3) {
            BigDecimal digits =
                    BigDecimal.valueOf(value).round(new MathContext(11)).stripTrailingZeros();
            int power = digits.precision() - digits.scale() - 1;
            return digits.scaleByPowerOfTen(-power).toPlainString() + "e" + power;
        }
        int thousands = size < 1e4 ? 0 : (int) (Math.log10(size) / 3);
        return Numerals.significant(value / Math.pow(1000, thousands), 11)
                + List.of("", "k", "M", "B", "T", "P").get(thousands);
    }
}
