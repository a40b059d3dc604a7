package org.luckbench.analysis;

import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleBiFunction;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Method;
import org.luckbench.probability.Numerals;

/** What must be added to one roll for it to reach a target as often as another does. */
public record FlatBonus(FlatBonus.Kind kind, double amount) {
    public enum Kind {
        JUST,
        /** The other is sure to succeed, and so is any larger bonus. */
        OR_MORE,
        /** The other is sure to fail, and so is any smaller bonus. */
        OR_LESS,
        /** No bonus gives that chance, as when a roll with no highest outcome would have to be sure to fail. */
        NONE,
        /** The chance is finer than a cut tail or an inexact method can tell. */
        TOO_RARE
    }

    private static final double ROUNDING = 1e-11;
    private static final double FINEST_INEXACT = 1e-4;
    private static final double CLEAR_OF_CUT = 1e4;

    /** Works out bonuses to one roll. */
    public static final class Base {
        private final Distribution base;
        private final Distribution numbers;
        private final boolean whole;

        /** It can give a number. */
        public Base(Distribution base) {
            this.base = base;
            numbers = Numbers.given(base).orElseThrow();
            whole = !numbers.hasCurve() && numbers.listsOnlyWholes();
        }

        /** The bonus nearest to zero. For a roll of whole numbers it lies on the straight line between two whole bonuses; for any other it is the least shift that gets there. */
        public FlatBonus toMatch(Distribution other, double target) {
            if (!other.hasText() && other.bounds().low() >= target) {
                double needed = target - numbers.bounds().low();
                return base.hasText() || Double.isInfinite(needed)
                        ? without(Kind.NONE)
                        : needed <= 0
                                ? new FlatBonus(Kind.JUST, 0)
                                : new FlatBonus(Kind.OR_MORE, whole ? Math.ceil(needed) : needed);
            }
            if (cannotReach(other, target)) {
                double spare = numbers.bounds().high() - target;
                return Double.isInfinite(spare)
                        ? without(Kind.NONE)
                        : cannotReach(base, target)
                                ? new FlatBonus(Kind.JUST, 0)
                                : new FlatBonus(Kind.OR_LESS, whole ? -Math.floor(spare) - 1 : -spare);
            }
            // The smaller of the two chances is the one that keeps its digits.
            boolean byMisses = Numbers.atLeast(other, target) > 0.5;
            ToDoubleBiFunction<Distribution, Double> score =
                    (roll, needed) -> byMisses ? -Numbers.shortOf(roll, needed) : Numbers.atLeast(roll, needed);
            double wanted = score.applyAsDouble(other, target);
            double finest = base.method().and(other.method()) == Method.EXACT
                    ? Math.max(Double.MIN_NORMAL, CLEAR_OF_CUT * (base.cut() + other.cut()))
                    : FINEST_INEXACT;
            return Math.abs(wanted) < finest
                    ? without(Kind.TOO_RARE)
                    : search(bonus -> score.applyAsDouble(base, target - bonus), wanted, target);
        }

        private FlatBonus search(DoubleUnaryOperator scoreWith, double wanted, double target) {
            double slack = ROUNDING * Math.abs(wanted);
            double lead = wanted - scoreWith.applyAsDouble(0);
            if (Math.abs(lead) <= slack) {
                return new FlatBonus(Kind.JUST, 0);
            }
            double sign = Math.signum(lead);
            DoubleUnaryOperator lacking = size -> sign * (wanted - scoreWith.applyAsDouble(sign * size));
            double tooSmall = 0;
            double enough = Math.ceil(Math.abs(target
                            - (sign > 0
                                    ? numbers.reach().low()
                                    : numbers.reach().high())))
                    + 1;
            if (lacking.applyAsDouble(enough) > slack) {
                return without(base.hasText() ? Kind.NONE : Kind.TOO_RARE);
            }
            for (int i = 0; i < 100 && enough - tooSmall > (whole ? 1 : 1e-9 * enough); i++) {
                double middle = whole ? Math.floor((tooSmall + enough) / 2) : (tooSmall + enough) / 2;
                if (lacking.applyAsDouble(middle) > slack) {
                    tooSmall = middle;
                } else {
                    enough = middle;
                }
            }
            double before = lacking.applyAsDouble(tooSmall);
            double size = whole ? tooSmall + Math.min(1, before / (before - lacking.applyAsDouble(enough))) : enough;
            return new FlatBonus(Kind.JUST, size < 1e-12 ? 0 : sign * size);
        }

        private static boolean cannotReach(Distribution roll, double target) {
            if (roll.hasText()) {
                return Double.isFinite(roll.bounds().high()) && Numbers.atLeast(roll, target) == 0;
            }
            return roll.bounds().high() < target || (roll.bounds().high() == target && roll.indexOf(target) < 0);
        }

        private static FlatBonus without(Kind kind) {
            return new FlatBonus(kind, Double.NaN);
        }
    }

    /** "+4.55", "+3 or more", "none exists". */
    public String inWords() {
        String number = (amount > 0 ? "+" : "") + Numerals.significant(amount + 0.0, 4);
        return switch (kind) {
            case JUST -> number;
            case OR_MORE -> number + " or more";
            case OR_LESS -> number + " or less";
            case NONE -> "none exists";
            case TOO_RARE -> "too rare to tell";
        };
    }
}
