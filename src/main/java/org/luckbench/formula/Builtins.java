package org.luckbench.formula;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.luckbench.mechanic.Bag;
import org.luckbench.mechanic.Chance;
import org.luckbench.mechanic.Curve;
import org.luckbench.mechanic.Dice;
import org.luckbench.mechanic.Lineup;
import org.luckbench.mechanic.Mechanic;
import org.luckbench.mechanic.Modifier;
import org.luckbench.mechanic.NoRepeat;
import org.luckbench.mechanic.Normal;
import org.luckbench.mechanic.Parabola;
import org.luckbench.mechanic.Pick;
import org.luckbench.mechanic.Pity;
import org.luckbench.mechanic.Position;
import org.luckbench.mechanic.Prd;
import org.luckbench.mechanic.Range;
import org.luckbench.mechanic.RubberBand;
import org.luckbench.mechanic.Textbook;
import org.luckbench.mechanic.Triangular;
import org.luckbench.mechanic.Uniform;
import org.luckbench.mechanic.Wait;
import org.luckbench.probability.Operator;
import org.luckbench.probability.Transform;
import org.luckbench.source.Mistake;

/** Every function of the language. A new one is a line here and a mechanic. */
final class Builtins {
    /** The parameter inside which {@code x} is the place along a curve. */
    static final String HEIGHT = "height";

    private static final List<Builtin> ALL = Stream.concat(
                    Stream.of(
                            Builtin.of(
                                    "if(test, yes, no)",
                                    call -> new Mechanic.Branch(
                                            call.span(), call.get("test"), call.get("yes"), call.get("no"))),
                            Builtin.of("min(a, b, ...)", call -> folded(call, Operator.MIN)),
                            Builtin.of("max(a, b, ...)", call -> folded(call, Operator.MAX)),
                            Builtin.of(
                                    "clamp(x, low, high)",
                                    call -> new Mechanic.Clamp(
                                            call.span(), call.get("x"), call.get("low"), call.get("high"))),
                            Builtin.of(
                                    "mod(x, divisor)",
                                    call -> new Mechanic.Binary(
                                            call.span(), Operator.MOD, call.get("x"), call.get("divisor"))),
                            Builtin.of("chance(p)", call -> new Chance(call.span(), call.get("p"))),
                            Builtin.of(
                                    "range(low, high, step=1)",
                                    call -> new Range(
                                            call.span(), call.get("low"), call.get("high"), call.get("step", 1))),
                            Builtin.of(
                                    "pick(item: weight, ...)",
                                    call -> new Pick(call.span(), call.items(), call.weights())),
                            Builtin.of(
                                    "uniform(low, high)",
                                    call -> new Uniform(call.span(), call.get("low"), call.get("high"))),
                            Builtin.of(
                                    "normal(mean, sd)",
                                    call -> new Normal(call.span(), call.get("mean"), call.get("sd"))),
                            Builtin.of(
                                    "triangular(low, peak, high, edge=0)",
                                    call -> new Triangular(
                                            call.span(),
                                            call.get("low"),
                                            call.get("peak"),
                                            call.get("high"),
                                            call.get("edge", 0))),
                            Builtin.of("parabola(a)", call -> new Parabola(call.span(), call.get("a"))),
                            Builtin.of(
                                    "curve(height, low, high)",
                                    call -> Curve.of(
                                            call.span(),
                                            call.slotOfX(),
                                            call.get(HEIGHT),
                                            call.get("low"),
                                            call.get("high"))),
                            Builtin.of(
                                    "bag(roll, copies=1, refill=0)",
                                    call -> Bag.of(
                                            call.span(),
                                            call.newCell(),
                                            call.get("roll"),
                                            call.get("copies", 1),
                                            call.get("refill", 0))),
                            Builtin.of("rubberband(start, step, reset=..., drop=...)", Builtins::rubberBand),
                            Builtin.of("prd(rate)", call -> new Prd(call.span(), call.newCell(), call.get("rate"))),
                            Builtin.of(
                                    "pity(base, hard, soft=1, step=0)",
                                    call -> new Pity(
                                            call.span(),
                                            call.newCell(),
                                            call.get("base"),
                                            call.get("hard"),
                                            call.get("soft", 1),
                                            call.get("step", 0))),
                            Builtin.of(
                                    "norepeat(roll, history=1, tries=2)",
                                    call -> NoRepeat.of(
                                            call.span(),
                                            call.newCell(),
                                            call.get("roll"),
                                            call.get("history", 1),
                                            call.get("tries", 2))),
                            Builtin.of(
                                    "sum(n, roll)",
                                    call -> new Dice(
                                            call.span(),
                                            call.get("n"),
                                            call.get("roll"),
                                            true,
                                            List.of(),
                                            Dice.Reading.TOTAL)),
                            Builtin.of(
                                    "rank(pool, place)",
                                    call -> pool(call)
                                            .read(
                                                    call.span(),
                                                    List.of(Modifier.keeping(Modifier.Kind.PLACE, call.get("place"))),
                                                    Dice.Reading.TOTAL)),
                            Builtin.of(
                                    "matches(pool)",
                                    call -> pool(call).read(call.span(), List.of(), Dice.Reading.MATCHES)),
                            Builtin.of(
                                    "straight(pool)",
                                    call -> pool(call).read(call.span(), List.of(), Dice.Reading.STRAIGHT)),
                            Builtin.of(
                                    "draw(count, item: weight, ...)",
                                    call -> new Lineup(
                                            call.span(),
                                            Optional.of(call.get(Builtin.COUNT)),
                                            call.items(),
                                            call.weights())),
                            Builtin.of(
                                    "shuffle(item: weight, ...)",
                                    call -> new Lineup(call.span(), Optional.empty(), call.items(), call.weights())),
                            Builtin.of(
                                    "has(list, item)",
                                    call -> new Position(call.span(), call.get("list"), call.get("item"), true)),
                            Builtin.of(
                                    "position(list, item)",
                                    call -> new Position(call.span(), call.get("list"), call.get("item"), false)),
                            textbook(Textbook.Family.EXPONENTIAL, "mean"),
                            textbook(Textbook.Family.LOGNORMAL, "mu", "sigma"),
                            textbook(Textbook.Family.BETA, "a", "b"),
                            textbook(Textbook.Family.BINOMIAL, "n", "p"),
                            textbook(Textbook.Family.POISSON, "mean"),
                            textbook(Textbook.Family.GEOMETRIC, "p"),
                            Builtin.of(
                                    "until(roll, total)",
                                    call -> Wait.of(call.span(), call.get("roll"), Optional.of(call.get("total")))),
                            Builtin.of(
                                    "collect(roll)", call -> Wait.of(call.span(), call.get("roll"), Optional.empty()))),
                    Arrays.stream(Transform.values())
                            .filter(transform -> transform != Transform.NEGATE && transform != Transform.NOT)
                            .map(transform -> Builtin.of(
                                    transform.name().toLowerCase(Locale.ROOT) + "(x)",
                                    call -> new Mechanic.Unary(call.span(), transform, call.get("x")))))
            .toList();

    private Builtins() {}

    static Optional<Builtin> named(String name) {
        return ALL.stream()
                .filter(builtin -> builtin.name().equalsIgnoreCase(name))
                .findFirst();
    }

    static List<String> names() {
        return ALL.stream().map(Builtin::name).toList();
    }

    private static Builtin textbook(Textbook.Family family, String... parameters) {
        return Builtin.of(
                family.name().toLowerCase(Locale.ROOT) + "(" + String.join(", ", parameters) + ")",
                call -> new Textbook(
                        call.span(),
                        family,
                        Stream.of(parameters).map(call::get).toList()));
    }

    private static Dice pool(Call call) {
        if (call.get("pool") instanceof Dice dice && dice.reading() == Dice.Reading.TOTAL) {
            return dice;
        }
        throw new Mistake(
                "This needs the dice themselves, as in 5d6 or 6d(4d6kh3). A sum or a named roll is only a total.",
                call.get("pool").span());
    }

    private static Mechanic folded(Call call, Operator operator) {
        return call.items().stream()
                .reduce((left, right) -> new Mechanic.Binary(call.span(), operator, left, right))
                .orElseThrow();
    }

    private static Mechanic rubberBand(Call call) {
        if (call.has("reset") == call.has("drop")) {
            throw new Mistake(
                    "A rubber band needs either a reset (its chance after a hit) or a drop (what a hit takes off).",
                    call.span());
        }
        return new RubberBand(
                call.span(),
                call.newCell(),
                call.get("start"),
                call.get("step"),
                call.get(call.has("drop") ? "drop" : "reset"),
                call.has("drop"));
    }
}
