package org.luckbench.mechanic;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.luckbench.probability.Operator;
import org.luckbench.probability.Transform;
import org.luckbench.probability.Value;
import org.luckbench.source.Mistake;
import org.luckbench.source.Span;

/** Joins plays into larger ones, staying with plain longs and doubles wherever that changes no result. */
final class Plays {
    /** A roll that is made once and then read any number of times. */
    record Held(Runnable roll, Play read) {}

    private static final double LARGEST_ROUNDED = 1e14;

    private Plays() {}

    static Held hold(Play play) {
        return switch (play) {
            case Play.Wholes(LongSupplier next, double size) -> {
                long[] held = new long[1];
                yield new Held(() -> held[0] = next.getAsLong(), new Play.Wholes(() -> held[0], size));
            }
            case Play.Reals(DoubleSupplier next) -> {
                double[] held = new double[1];
                yield new Held(() -> held[0] = next.getAsDouble(), new Play.Reals(() -> held[0]));
            }
            case Play.Values(Supplier<Value> next) -> {
                Value[] held = {Value.zero()};
                yield new Held(() -> held[0] = next.get(), new Play.Values(() -> held[0]));
            }
        };
    }

    static Play after(Runnable first, Play then) {
        return switch (then) {
            case Play.Wholes(LongSupplier next, double size) ->
                new Play.Wholes(
                        () -> {
                            first.run();
                            return next.getAsLong();
                        },
                        size);
            case Play.Reals(DoubleSupplier next) ->
                new Play.Reals(() -> {
                    first.run();
                    return next.getAsDouble();
                });
            case Play.Values(Supplier<Value> next) ->
                new Play.Values(() -> {
                    first.run();
                    return next.get();
                });
        };
    }

    /** Tells the watcher each result, or NaN for one that is no number. */
    static Play watched(Play play, DoubleConsumer watcher) {
        return switch (play) {
            case Play.Wholes(LongSupplier next, double size) ->
                new Play.Wholes(
                        () -> {
                            long result = next.getAsLong();
                            watcher.accept((double) result);
                            return result;
                        },
                        size);
            case Play.Reals(DoubleSupplier next) ->
                new Play.Reals(() -> {
                    double result = next.getAsDouble();
                    watcher.accept(result);
                    return result;
                });
            case Play.Values(Supplier<Value> next) ->
                new Play.Values(() -> {
                    Value result = next.get();
                    watcher.accept(result.isNumber() ? result.toDouble() : Double.NaN);
                    return result;
                });
        };
    }

    static BooleanSupplier truth(Play test, Span span) {
        if (test instanceof Play.Wholes(LongSupplier next, double _)) {
            return () -> next.getAsLong() != 0;
        }
        if (test instanceof Play.Values(Supplier<Value> next)) {
            return () -> {
                Value value = next.get();
                try {
                    return value instanceof Value.Whole(long number)
                            ? number != 0
                            : !Transform.NOT.apply(value).isTrue();
                } catch (Mistake mistake) {
                    throw mistake.at(span);
                }
            };
        }
        DoubleSupplier fails = unary(Transform.NOT, test, span).asReals();
        return () -> fails.getAsDouble() == 0;
    }

    /** Rolls a test, then only the side that it chooses. */
    static Play branching(BooleanSupplier test, Play yes, Play no) {
        if (yes instanceof Play.Values || no instanceof Play.Values) {
            Supplier<Value> ifYes = yes.asValues();
            Supplier<Value> ifNo = no.asValues();
            return new Play.Values(() -> test.getAsBoolean() ? ifYes.get() : ifNo.get());
        }
        return choosing(new Play.Wholes(() -> test.getAsBoolean() ? 0 : 1, 1), List.of(yes, no));
    }

    /** Rolls an index, then only the option at it. */
    static Play choosing(Play index, List<Play> options) {
        DoubleSupplier chosen = index.asReals();
        if (options.stream().allMatch(Play.Wholes.class::isInstance)) {
            List<Play.Wholes> wholes =
                    options.stream().map(Play.Wholes.class::cast).toList();
            LongSupplier[] nexts = wholes.stream().map(Play.Wholes::next).toArray(LongSupplier[]::new);
            return new Play.Wholes(
                    () -> nexts[(int) chosen.getAsDouble()].getAsLong(),
                    wholes.stream().mapToDouble(Play.Wholes::size).max().orElse(0));
        }
        if (options.stream().allMatch(Play.Reals.class::isInstance)) {
            DoubleSupplier[] nexts = options.stream().map(Play::asReals).toArray(DoubleSupplier[]::new);
            return new Play.Reals(() -> nexts[(int) chosen.getAsDouble()].getAsDouble());
        }
        List<Supplier<Value>> nexts = options.stream().map(Play::asValues).toList();
        return new Play.Values(() -> nexts.get((int) chosen.getAsDouble()).get());
    }

    static Play unary(Transform transform, Play operand, Span span) {
        if (operand instanceof Play.Wholes(LongSupplier next, double size) && transform.isExact()) {
            return new Play.Wholes(() -> transform.applyToWhole(next.getAsLong()), Math.max(1, size));
        }
        if (operand instanceof Play.Reals(DoubleSupplier next)) {
            DoubleSupplier result = located(() -> transform.applyToReal(next.getAsDouble()), span);
            boolean whole = transform.rounds() || transform == Transform.SIGN || transform == Transform.NOT;
            return whole
                    ? new Play.Wholes(() -> toWhole(result.getAsDouble(), span), LARGEST_ROUNDED)
                    : new Play.Reals(result);
        }
        Supplier<Value> next = operand.asValues();
        return values(() -> transform.apply(next.get()), span);
    }

    static Play binary(Operator operator, Play left, Play right, Span span) {
        if (left instanceof Play.Wholes a && right instanceof Play.Wholes b) {
            double size = wholeSize(operator, a.size(), b.size());
            if (size < Play.Wholes.LARGEST) {
                return new Play.Wholes(
                        () -> {
                            try {
                                return operator.applyToWholes(
                                        a.next().getAsLong(), b.next().getAsLong());
                            } catch (Mistake mistake) {
                                throw mistake.at(span);
                            }
                        },
                        size);
            }
        }
        // The smaller of a curve and a number is often that very number, which must stay exact.
        // Likewise what a curve is tested for equality with may be text.
        boolean keepsExact = (operator == Operator.MIN
                        || operator == Operator.MAX
                        || ((operator == Operator.EQUAL || operator == Operator.NOT_EQUAL)
                                && (left instanceof Play.Values || right instanceof Play.Values)))
                && !(left instanceof Play.Reals && right instanceof Play.Reals);
        if ((left instanceof Play.Reals || right instanceof Play.Reals) && !keepsExact) {
            DoubleSupplier a = left.asReals();
            DoubleSupplier b = right.asReals();
            DoubleSupplier result = located(() -> operator.applyToReals(a.getAsDouble(), b.getAsDouble()), span);
            return operator.compares() ? new Play.Wholes(() -> (long) result.getAsDouble(), 1) : new Play.Reals(result);
        }
        return ofValues(operator, left.asValues(), right.asValues(), span);
    }

    /** States are values of any kind, but nearly always small whole numbers. */
    private static Play ofValues(Operator operator, Supplier<Value> left, Supplier<Value> right, Span span) {
        boolean staysWhole = operator != Operator.DIVIDE && operator != Operator.POWER;
        return new Play.Values(() -> {
            try {
                Value a = left.get();
                Value b = right.get();
                return staysWhole
                                && a instanceof Value.Whole(long x)
                                && b instanceof Value.Whole(long y)
                                && x == (int) x
                                && y == (int) y
                        ? Value.of(operator.applyToWholes(x, y))
                        : operator.apply(a, b);
            } catch (Mistake mistake) {
                throw mistake.at(span);
            }
        });
    }

    private static double wholeSize(Operator operator, double a, double b) {
        return switch (operator) {
            case ADD, SUBTRACT -> a + b;
            case MULTIPLY -> a * b;
            case MOD, MIN, MAX -> Math.max(a, b);
            case DIVIDE, POWER -> Double.POSITIVE_INFINITY;
            default -> 1;
        };
    }

    private static long toWhole(double rounded, Span span) {
        if (Math.abs(rounded) > LARGEST_ROUNDED) {
            throw new Mistake("This curve's values are too large to round.", span);
        }
        return (long) rounded;
    }

    private static DoubleSupplier located(DoubleSupplier next, Span span) {
        return () -> {
            try {
                return next.getAsDouble();
            } catch (Mistake mistake) {
                throw mistake.at(span);
            }
        };
    }

    static Play values(Supplier<Value> next, Span span) {
        return new Play.Values(() -> {
            try {
                return next.get();
            } catch (Mistake mistake) {
                throw mistake.at(span);
            }
        });
    }
}
