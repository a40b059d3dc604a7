package org.luckbench.chart;

import java.awt.Color;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jfree.chart.LegendItem;
import org.luckbench.probability.Numerals;

/**
 * The colours of a heat map. Chances are shaded by their square root, so that flat series show beside peaked ones.
 *
 * @param least the foot of a log scale; 0 for any other
 */
record Shades(Theme theme, double least, double top, boolean rooted) {
    private static final List<Color> LIGHT = Stream.of(0xf1f6fa, 0xa9dcd3, 0x41b0c4, 0x2262aa, 0x0b1d58)
            .map(Color::new)
            .toList();
    private static final List<Color> DARK = Stream.of(0x151d2b, 0x27508a, 0x2596a0, 0x6fcf7c, 0xfbf08a)
            .map(Color::new)
            .toList();

    /** The deepest shade is set by most series' peaks, not by a few constants. */
    static Shades ofChances(Figure figure) {
        if (figure.view().logScale()) {
            return new Shades(
                    figure.theme(),
                    figure.axes().least(),
                    Math.min(1, figure.axes().top()),
                    false);
        }

        double[] peaks = figure.rows().stream()
                .mapToDouble(trace ->
                        Arrays.stream(figure.chances(trace.computed())).max().orElse(0))
                .sorted()
                .toArray();
        BigDecimal top = new BigDecimal(1.2 * peaks[peaks.length * 3 / 4]).round(new MathContext(1, RoundingMode.UP));
        return new Shades(figure.theme(), 0, Math.clamp(top.doubleValue(), 1e-9, 1), true);
    }

    static Shades even(Theme theme) {
        return new Shades(theme, 0, 1, false);
    }
    /** What cannot happen is left blank. */
    Color of(double chance) {
        return chance > 0 ? at(depth(chance)) : theme.background();
    }

    /** 0 at the foot of the scale and 1 at its top. */
    double depth(double chance) {
        return least > 0
                ? Math.log(chance / least) / Math.log(top / least)
                : rooted ? Math.sqrt(chance / top) : chance / top;
    }

    Color at(double depth) {
        List<Color> ramp = theme == Theme.DARK ? DARK : LIGHT;
        double place = Math.clamp(depth, 0, 1) * (ramp.size() - 1);
        int step = Math.min(ramp.size() - 2, (int) place);
        return Theme.blend(ramp.get(step), ramp.get(step + 1), place - step);
    }

    private double chanceAt(double depth) {
        return least > 0 ? least * Math.pow(top / least, depth) : top * (rooted ? depth * depth : depth);
    }
    /** Swatches from pale to deep, each with the chance that it stands for. */
    List<LegendItem> keys() {
        return DoubleStream.of(0.1, 0.25, 0.5, 0.75, 1)
                .map(this::chanceAt)
                .map(chance -> new BigDecimal(chance).round(new MathContext(2)).doubleValue())
                .mapToObj(chance -> Legend.box(
                        (chance < 1e-5
                                        ? String.format(Locale.ROOT, "%.1e", 100 * chance)
                                        : Numerals.significant(100 * chance, 2))
                                + (rooted && top < 1 && chance >= top ? "% or more" : "%"),
                        of(chance)))
                .toList();
    }
}
