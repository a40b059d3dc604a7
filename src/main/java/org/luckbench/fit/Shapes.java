package org.luckbench.fit;

import static org.luckbench.fit.BuiltInShape.ofParts;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.hipparchus.analysis.polynomials.PolynomialsUtils;
import org.hipparchus.util.FastMath;

/** The built-in shapes, scaled to one table's range of x. */
final class Shapes {
    private static final int HIGHEST_DEGREE = 6;
    private static final Expression CONSTANT = Expression.read("b");
    private static final Expression LINEAR = Expression.read("k*x + b");
    private static final Expression POWER = Expression.read("k*x^a + b");
    private static final Expression EXPONENTIAL = Expression.read("k*a^x + b");
    private static final Expression LOGARITHMIC = Expression.read("k*ln(x) + b");
    private static final Expression FROM_ZERO = Expression.read("k*ln(x + 1) + b");
    private static final Expression SHIFTED = Expression.read("k*ln(x + s) + b");
    private static final Expression SINUSOID = Expression.read("k*sin(2*pi*x/period + phase) + b");

    private static final Expression DIMINISHING = Expression.read("k*x/(x + half) + b");

    private final Sample sample;
    private final double low;
    private final double high;
    private final double width;

    Shapes(Sample sample) {
        this.sample = sample;
        low = sample.low();
        high = sample.high();
        width = high - low;
    }

    List<Shape> of(Family family) {

        return switch (family) {
            case CONSTANT -> List.of(ofParts(family, 1, List.of(_ -> 1), c -> new Draft(CONSTANT, c)));
            case LINEAR ->
                List.of(ofParts(
                        family, 2, List.of(x -> x - low, _ -> 1), c -> new Draft(LINEAR, c[0], c[1] - c[0] * low)));
            case POWER -> List.of(power(false), power(true));
            case POLYNOMIAL ->
                IntStream.rangeClosed(2, HIGHEST_DEGREE)
                        .mapToObj(this::polynomial)
                        .toList();
            case EXPONENTIAL -> List.of(exponential(false), exponential(true));
            case LOGARITHMIC -> logarithms();
            case SINUSOID -> List.of(sinusoid());
            case DIMINISHING -> low < 0 ? List.of() : List.of(diminishing(false), diminishing(true));
            case LOGISTIC -> List.of(new SCurve(false), new SCurve(true));
            case STRETCHES -> StretchSearch.shapes(sample);
            case STEPS -> Steps.shapes(sample);
            case TOTAL ->
                Stream.concat(Stream.of(total(false), total(true)), SummedSteps.shapes(sample).stream())
                        .toList();
            case CUSTOM -> List.of();
        };
    }

    Shape power(boolean offset) {
        double scale = Math.max(-low, high);
        boolean hasZero = DoubleStream.of(sample.x).anyMatch(x -> x == 0);
        // Only whole powers of a negative x are real. Elsewhere sinh tries the everyday exponents most closely.
        Bend bend = low < 0
                ? new Bend(
                        IntStream.rangeClosed(hasZero ? 1 : -4, 8)
                                .filter(a -> a != 0)
                                .mapToObj(a -> (double) a)
                                .toList(),
                        0)
                : Bend.between(hasZero ? 0.01 : -2.6, 3.1, 0.25);
        DoubleUnaryOperator exponent = low < 0 ? t -> t : Math::sinh;
        return new BuiltInShape(
                Family.POWER,
                offset ? 3 : 2,
                offset ? 3 : 2.5,
                bend,
                t -> {
                    double a = exponent.applyAsDouble(t);
                    return withOffset(x -> Math.pow(x / scale, a), offset);
                },
                (t, c) -> {
                    double a = exponent.applyAsDouble(t);
                    return new Draft(POWER, c[0] / Math.pow(scale, a), a, offset ? c[1] : 0);
                });
    }

    Shape exponential(boolean offset) {
        double origin = origin();
        Expression expression = origin == 0 ? EXPONENTIAL : Expression.read("k*a^" + from(origin) + " + b");
        return new BuiltInShape(
                Family.EXPONENTIAL,
                offset ? 3 : 2,
                offset ? 3.05 : 2.55,
                growths(),
                t -> {
                    double rate = Math.sinh(t) / width;
                    return withOffset(x -> Math.exp(rate * (x - low)), offset);
                },
                (t, c) -> {
                    double rate = Math.sinh(t) / width;
                    return new Draft(
                            expression, c[0] * Math.exp(rate * (origin - low)), Math.exp(rate), offset ? c[1] : 0);
                });
    }

    private Bend growths() {
        // Steeper than 150-fold a row is only a way to hit the last row alone, unless every row is that steep.
        double gentlest = IntStream.range(1, sample.size())
                .mapToDouble(i -> Math.abs(Math.log(sample.y[i] / sample.y[i - 1])))
                .min()
                .orElse(0);
        double perRow = Double.isFinite(gentlest) ? Math.max(5, 1.2 * gentlest) : 5;
        double steepest = FastMath.asinh(Math.min(300, perRow * (sample.differentXs() - 1)));
        return Bend.between(-steepest, steepest + 0.01, 0.5);
    }

    private Shape diminishing(boolean base) {
        return new BuiltInShape(
                Family.DIMINISHING,
                base ? 3 : 2,
                base ? 3.4 : 2.85,
                Bend.between(-7, 4, 1),
                t -> {
                    double half = high * Math.exp(t);
                    return withOffset(x -> x / (x + half), base);
                },
                (t, c) -> new Draft(DIMINISHING, c[0], high * Math.exp(t), base ? c[1] : 0));
    }

    /** The sum of steps of k*a^x + m, or of k*a^x + q*x + m. */
    private Shape total(boolean sloped) {
        double origin = origin();
        String n = from(origin);
        Expression expression = Expression.read("k*(a^" + n + " - 1)/(a - 1)"
                + (sloped ? " + q*" + n + "*(" + n + " - 1)/2" : "") + " + m*" + n + " + b");
        return new BuiltInShape(
                Family.TOTAL,
                sloped ? 5 : 4,
                sloped ? 5.4 : 4.4,
                growths(),
                t -> {
                    double rate = Math.sinh(t) / width;
                    List<DoubleUnaryOperator> parts =
                            new ArrayList<>(List.of(x -> Math.exp(rate * (x - low)), x -> x - origin, _ -> 1));
                    if (sloped) {
                        parts.add(x -> (x - origin) * (x - origin - 1) / 2);
                    }
                    return parts;
                },
                (t, c) -> {
                    double rate = Math.sinh(t) / width;
                    double size = c[0] * Math.exp(rate * (origin - low));
                    double k = size * Math.expm1(rate);
                    return sloped
                            ? new Draft(expression, k, Math.exp(rate), c[3], c[1], c[2] + size)
                            : new Draft(expression, k, Math.exp(rate), c[1], c[2] + size);
                });
    }

    static List<DoubleUnaryOperator> withOffset(DoubleUnaryOperator part, boolean offset) {
        return offset ? List.of(part, _ -> 1) : List.of(part);
    }

    Shape polynomial(int degree) {
        double origin = origin();
        double middle = low + width / 2;
        Expression expression = Expression.read(IntStream.iterate(degree, power -> power >= 0, power -> power - 1)
                .mapToObj(power -> "c" + power + (power > 0 ? "*" + from(origin) : "") + (power > 1 ? "^" + power : ""))
                .collect(Collectors.joining(" + ")));
        List<DoubleUnaryOperator> parts = IntStream.rangeClosed(0, degree)
                .<DoubleUnaryOperator>mapToObj(power -> x -> FastMath.pow((x - middle) / width, power))
                .toList();
        return ofParts(Family.POLYNOMIAL, degree + 1.1, parts, c -> {
            double[] unscaled = new double[c.length];
            Arrays.setAll(unscaled, power -> c[power] / Math.pow(width, power));
            double[] coefficients = PolynomialsUtils.shift(unscaled, origin - middle);
            ArrayUtils.reverse(coefficients);
            return new Draft(expression, coefficients);
        });
    }

    /** Where x is far from 0, as years are, powers of x itself would lose every digit. */
    private double origin() {
        return low > 10 * width || high < -10 * width ? Math.floor(low) : 0;
    }

    private static String from(double origin) {
        return origin == 0
                ? "x"
                : "(x " + (origin > 0 ? "- " : "+ ")
                        + BigDecimal.valueOf(Math.abs(origin)).toBigInteger() + ")";
    }

    private List<Shape> logarithms() {
        List<Shape> shapes = new ArrayList<>();
        if (low > 0) {
            shapes.add(ofParts(Family.LOGARITHMIC, 2.2, List.of(Math::log, _ -> 1), c -> new Draft(LOGARITHMIC, c)));
        }
        if (low > -1) {
            shapes.add(ofParts(
                    Family.LOGARITHMIC,
                    low > 0 ? 2.8 : 2.2,
                    List.of(Math::log1p, _ -> 1),
                    c -> new Draft(FROM_ZERO, c)));
        }
        shapes.add(new BuiltInShape(
                Family.LOGARITHMIC,
                3,
                3.3,
                Bend.between(-12, 4, 1),
                t -> {
                    double lead = width * Math.exp(t);
                    return List.of(x -> Math.log(x - low + lead), _ -> 1);
                },
                (t, c) -> new Draft(SHIFTED, c[0], width * Math.exp(t) - low, c[1])));
        return shapes;
    }

    private Shape sinusoid() {
        return new BuiltInShape(
                Family.SINUSOID,
                4,
                4.3,
                CycleSearch.cyclesWorthTrying(sample),
                cycles -> {
                    double speed = 2 * Math.PI * cycles / width;
                    return List.of(_ -> 1, x -> Math.sin(speed * (x - low)), x -> Math.cos(speed * (x - low)));
                },
                (cycles, c) -> {
                    double phase = Math.atan2(c[2], c[1]) - 2 * Math.PI * cycles * low / width;
                    return new Draft(
                            SINUSOID,
                            Math.hypot(c[1], c[2]),
                            width / cycles,
                            Math.IEEEremainder(phase, 2 * Math.PI),
                            c[0]);
                });
    }
}
