package org.luckbench.analysis;

import java.util.List;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Numerals;
import org.luckbench.probability.Statistics;

/**
 * The bars of a histogram, shared by all that it shows.
 *
 * @param grain the step between neighbouring outcomes, or 0 where they follow no step
 */
public record Bins(double start, double width, int count, double grain) {
    /** Tails rarer than this are left off a chart that is too wide to show them bar by bar. */
    private static final double TAIL = 2e-4;

    private static final int FEW_OUTCOMES = 60;
    private static final int CURVE_BINS = 50;

    /** At most {@code most} bins; one for each outcome where that is enough. */
    public static Bins fitting(List<Distribution> distributions, int most) {
        Bounds range = distributions.stream()
                .map(one -> one.hasCurve() && !showsACurve(one)
                        ? new Bounds(
                                one.value(0).toDouble(),
                                one.value(one.size() - 1).toDouble())
                        : worthShowing(one))
                .reduce(Bounds.NONE, Bounds::with);
        if (range.isEmpty()) {
            return new Bins(-0.5, 1, 1, 1);
        }
        List<Distribution> stepped = distributions.stream()
                .filter(distribution -> !showsACurve(distribution))
                .toList();
        double grain = stepped.isEmpty() ? 0 : grain(stepped, range);
        boolean anyCurve = stepped.size() < distributions.size();
        if (anyCurve && grain > range.width() / 8) {
            grain = 0;
        }
        if (grain == 0) {
            double width = Numerals.tidyStep(range.width() / Math.min(most, CURVE_BINS));
            double start = Math.floor(range.low() / width + 1e-9) * width;
            boolean pointAtTop =
                    distributions.stream().anyMatch(distribution -> distribution.indexOf(range.high()) >= 0);
            double bins = (range.high() - start) / width;
            return new Bins(start, width, (int) (pointAtTop ? Math.floor(bins + 1e-9) + 1 : Math.ceil(bins - 1e-9)), 0);
        }
        double outcomes = range.width() / grain + 1;
        double width = outcomes < most + 0.5 ? grain : grain * Math.max(2, Numerals.tidyStep(outcomes / most));
        double anchor = stepped.getFirst().value(0).toDouble();
        double start = anchor + (Math.floor((range.low() - anchor) / grain + 0.5) - 0.5) * grain;
        return new Bins(start, width, (int) Math.floor((range.high() - start) / width) + 1, grain);
    }

    /** All of a short range, and all but the far tails of a long or endless one. */
    static Bounds worthShowing(Distribution distribution) {
        Bounds all = distribution.reach();
        if (all.isEmpty()) {
            return all;
        }
        Bounds bounds = distribution.bounds();
        double low = Statistics.percentile(distribution, TAIL);
        double high = Statistics.percentile(distribution, 1 - TAIL);
        if (!distribution.hasCurve() && distribution.size() <= FEW_OUTCOMES && Double.isFinite(bounds.width())) {
            return all;
        }
        if (Double.isInfinite(bounds.width())) {
            double first = Statistics.percentile(distribution, 0.01);
            double last = Statistics.percentile(distribution, 0.99);
            double margin =
                    (last - first) * (Double.isInfinite(bounds.low()) && Double.isInfinite(bounds.high()) ? 0.3 : 0.1);
            low = Math.max(low, first - margin);
            high = Math.min(high, last + margin);
        }
        double near = (high - low) / 4;
        Bounds shown = new Bounds(
                low - bounds.low() <= near ? all.low() : low, bounds.high() - high <= near ? all.high() : high);
        return distribution.hasCurve() ? wideEnoughToDivide(shown.width() > 0 ? shown : all) : shown;
    }

    /** Next to nothing is left of a curve under a floor that stands far above it. */
    public static boolean showsACurve(Distribution distribution) {
        return distribution.hasCurve() && (distribution.size() == 0 || distribution.curveChance() > 1e-12);
    }

    /** A floor far above a curve leaves it no width, and a huge number added to it leaves no digits for its width. */
    private static Bounds wideEnoughToDivide(Bounds range) {
        double least = 1e4 * Math.ulp(Math.max(Math.abs(range.low()), Math.abs(range.high())));
        double margin = range.width() > least ? 0 : Math.max(0.5, least);
        return new Bounds(range.low() - margin, range.high() + margin);
    }

    /** The greatest step that leads from one outcome to all others; 1 where that does as well and keeps bars slim. */
    private static double grain(List<Distribution> distributions, Bounds range) {
        double anchor = distributions.getFirst().value(0).toDouble();
        double smallest = Math.max(range.width() * 1e-7, Math.abs(anchor) * 1e-12);
        double grain = 0;
        for (Distribution distribution : distributions) {
            for (int i = 0; i < distribution.size(); i++) {
                double rest = Math.abs(distribution.value(i).toDouble() - anchor);
                while (rest > smallest) {
                    double next = Math.abs(Math.IEEEremainder(grain, rest));
                    grain = rest;
                    rest = next;
                }
            }
        }
        boolean whole = anchor == Math.rint(anchor) && grain == Math.rint(grain);
        if (range.width() == 0 || (whole && range.width() <= 30)) {
            return Math.max(1, smallest * 1e3);
        }
        return grain > 4 * smallest ? grain : 0;
    }

    /** Whether each bin holds just one outcome. */
    public boolean areSingle() {
        return width == grain;
    }

    public double edge(int bin) {
        return tidy(start + bin * width);
    }

    public double centre(int bin) {
        return tidy(start + (bin + 0.5) * width);
    }

    public double end() {
        return edge(count);
    }

    /** May lie outside the bins. */
    public int indexOf(double x) {
        return (int) Math.floor((x - start) / width);
    }

    public double chance(Distribution distribution, int bin) {
        return distribution.inBin(edge(bin), edge(bin + 1));
    }

    public double chanceOutside(Distribution distribution) {
        return distribution.inBin(Double.NEGATIVE_INFINITY, edge(0)) + distribution.atLeast(end());
    }

    /** The step by which a threshold moves. */
    public double step() {
        return grain > 0 ? grain : Numerals.tidyStep(width / 5);
    }

    /** A threshold of 15 has none among millions, where it would stand for 0. */
    public boolean hasAPlaceFor(double x) {
        return x >= start && x <= end() && (grain > 0 || x == start || x - start >= step() / 2);
    }

    /** The nearest place within the bins where a threshold can stand. */
    public double snap(double x) {
        double first = start + grain / 2;
        double steps = Math.floor((count * width - grain) / step() + 1e-9);
        return tidy(first + Math.clamp(Math.rint((x - first) / step()), 0, Math.max(0, steps)) * step());
    }

    /** "7", "10 to 14", or "0.2 to 0.3". */
    public String label(int bin) {
        return areSingle()
                ? written(centre(bin))
                : written(tidy(edge(bin) + grain / 2)) + " to " + written(tidy(edge(bin + 1) - grain / 2));
    }

    /** With more digits than usual where it takes them to tell one edge from the next. */
    public String written(double x) {
        return Numerals.significant(x, Math.clamp((long) Math.ceil(Math.log10(Math.abs(x) / step() + 1)) + 1, 10, 16));
    }

    /** Takes the rounding error off a sum of steps, so that 0.1 * 3 finds the outcome 0.3. */
    private double tidy(double x) {
        double scale = Math.pow(10, Math.ceil(-Math.log10(step())) + 3);
        double rounded = scale >= 1 ? Math.rint(x * scale) / scale : Math.rint(x);
        return (Math.abs(rounded - x) < 1e-7 * step() ? rounded : x) + 0.0;
    }
}
