package org.luckbench.code;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luckbench.formula.WrittenOut;
import org.luckbench.mechanic.Afresh;
import org.luckbench.mechanic.Bag;
import org.luckbench.mechanic.Chance;
import org.luckbench.mechanic.Curve;
import org.luckbench.mechanic.Dice;
import org.luckbench.mechanic.Draw;
import org.luckbench.mechanic.Given;
import org.luckbench.mechanic.Lineup;
import org.luckbench.mechanic.Loop;
import org.luckbench.mechanic.Mechanic;
import org.luckbench.mechanic.NoRepeat;
import org.luckbench.mechanic.Normal;
import org.luckbench.mechanic.Parabola;
import org.luckbench.mechanic.Pick;
import org.luckbench.mechanic.Points;
import org.luckbench.mechanic.Pooled;
import org.luckbench.mechanic.Position;
import org.luckbench.mechanic.Ramp;
import org.luckbench.mechanic.Range;
import org.luckbench.mechanic.Rule;
import org.luckbench.mechanic.Tabulated;
import org.luckbench.mechanic.Textbook;
import org.luckbench.mechanic.Texts;
import org.luckbench.mechanic.Triangular;
import org.luckbench.mechanic.Uniform;
import org.luckbench.mechanic.Wait;
import org.luckbench.probability.Operator;
import org.luckbench.probability.Value;
import org.luckbench.random.Luck;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;

/** Writes a formula's tree as statements and expressions, node by node. */
final class Translation {
    private final Script script;
    private final Maths maths;
    private final Function<String, Expr> settings;
    private final WrittenOut tree;
    private final Map<Integer, Mechanic> bound = new HashMap<>();
    private final MemoryCode memory;
    private final JourneyCode journeys;
    private final PoolCode pools;
    private final MethodCode methods;
    private boolean inConstructor;
    private boolean readsAVariable;

    Translation(Script script, WrittenOut tree, Function<String, Expr> settings, LearntKinds learnt) {
        this.script = script;
        this.tree = tree;
        this.settings = settings;
        maths = new Maths(script);
        memory = new MemoryCode(this, script, maths, learnt);
        journeys = new JourneyCode(this, script, maths, memory);
        pools = new PoolCode(this, script, maths);
        methods = new MethodCode(this, script, maths, learnt);
    }

    /** Writes the whole formula, down to its return. */
    Kind giveBack() {
        if (tree.root() instanceof Given given) {
            Script.Block attempt = script.aside(() -> giveBack(given.body()));
            script.loop(Expr.named("true", Kind.TRUTH), () -> script.place(attempt));
            return attempt.value().type();
        }
        return giveBack(tree.root()).type();
    }

    /** Where the condition of a given fails, nothing is returned, and the loop around this goes on. */
    private Expr giveBack(Mechanic node) {
        if (node instanceof Mechanic.Branch branch && branch.no() instanceof Given.Retry) {
            Expr holds = truth(branch.test());
            Script.Block rest = script.aside(() -> giveBack(branch.yes()));
            script.when(holds, () -> script.place(rest));
            return rest.value();
        }
        if (Given.endsInACondition(node)) {
            return node instanceof Afresh afresh
                    ? script.place(memory.afresh(() -> giveBack(afresh.body())))
                    : giveBack(opened(node));
        }
        Expr result = of(node);
        if (Pooled.isPool(node)) {
            result = maths.pool(result);
            // The game may change what it is given, and a state may hold this very pool.
            result = new Rule(node).hasOwnState() ? script.call("copyOf", result.type(), result) : result;
        }
        script.giveBack(result);
        return result;
    }

    /** Writes a line, or a journey's rounds, and gives what follows. */
    private Mechanic opened(Mechanic node) {
        if (node instanceof Mechanic.Line line) {
            switch (line) {
                case Mechanic.Binding binding -> name(binding);
                case Mechanic.State state -> journeys.state(state);
                case Mechanic.Next next -> memory.next(next);
            }
        } else {
            journeys.rounds((Loop) node);
        }
        return node.parts().getLast();
    }

    Expr of(Mechanic node) {
        return of(node, isCall(node) ? tree.callsAt(node) : List.of());
    }

    /** {@code calls} are those at this node that are not yet being written as methods. */
    Expr of(Mechanic node, List<WrittenOut.Site> calls) {
        try {
            return calls.isEmpty() ? write(node) : methods.call(node, calls);
        } catch (Mistake mistake) {
            throw mistake.at(node.span());
        }
    }

    /** In the constructor calls are written out, since Lua has no methods yet. */
    boolean isCall(Mechanic node) {
        return !inConstructor && !tree.callsAt(node).isEmpty();
    }

    List<Value> textsOf(Mechanic node) {
        return Texts.givenBy(node, tree.root());
    }

    Expr truth(Mechanic node) {
        return maths.as(Kind.TRUTH, of(node));
    }

    Expr number(Mechanic node) {
        return maths.number(of(node));
    }

    Expr whole(Mechanic node) {
        return maths.as(Kind.WHOLE, of(node));
    }

    void bind(int slot, Expr variable) {
        bound.remove(slot);
        methods.bind(slot, variable);
    }

    void name(Mechanic.Binding line) {
        if (!inConstructor) {
            Mechanic value = line.value();
            bind(
                    line.slot(),
                    PoolCode.isPoured(value) && !isCall(value)
                            ? pools.poured(line.name(), value)
                            : script.declare(line.name(), of(value)));
        }
        bound.put(line.slot(), line.value());
    }

    private Expr read(Mechanic.Name name) {
        if (!inConstructor) {
            return methods.read(name.slot());
        }
        Mechanic value = bound.get(name.slot());
        readsAVariable |= value == null;
        return value == null ? methods.declared(name.slot()) : of(value);
    }

    /** The code is about to hold something that is worked out from this node, at the sliders' present values. */
    void bake(Mechanic node) {
        bake(node, new HashSet<>());
    }

    private void bake(Mechanic node, Set<Integer> followed) {
        if (node instanceof Mechanic.Setting setting) {
            script.sliders().bake(setting.name());
        } else if (node instanceof Curve curve) {
            bake(curve.height(), followed);
        } else if (node instanceof Mechanic.Name name && followed.add(name.slot())) {
            valuesIn(tree.root(), name.slot()).forEach(value -> bake(value, followed));
        }
        node.parts().forEach(part -> bake(part, followed));
    }

    private static Stream<Mechanic> valuesIn(Mechanic node, int slot) {
        return Stream.concat(
                node instanceof Mechanic.Binding line && line.slot() == slot ? Stream.of(line.value()) : Stream.empty(),
                node.parts().stream().flatMap(part -> valuesIn(part, slot)));
    }

    /** As one expression of the sliders alone, if no roll and no parameter goes into it. */
    Optional<Expr> fixed(Mechanic node) {
        if (Rule.fixedValue(node).isEmpty()) {
            return Optional.empty();
        }
        inConstructor = true;
        readsAVariable = false;
        Script.Block block = script.inMethod(() -> script.aside(() -> of(node)));
        inConstructor = false;
        return block.lines().isEmpty() && !readsAVariable ? Optional.of(block.value()) : Optional.empty();
    }

    private Expr write(Mechanic node) {
        return switch (node) {
            case Mechanic.Constant constant -> maths.literal(constant.value());
            case Mechanic.Setting setting -> settings.apply(setting.name());
            case Mechanic.Name name -> read(name);
            case Mechanic.Line _, Loop _ -> of(opened(node));
            case Mechanic.Unary unary -> maths.unary(unary.transform(), of(unary.operand()));
            case Mechanic.Binary binary ->
                binary.operator() == Operator.NOT_EQUAL && isUntyped(binary.right(), false)
                        ? truth(binary.left())
                        : maths.binary(binary.operator(), of(binary.left()), of(binary.right()));
            case Mechanic.Branch branch -> PoolCode.isPoured(branch) ? pools.poured("pool", branch) : branch(branch);
            case Mechanic.Clamp clamp ->
                maths.binary(
                        Operator.MIN, maths.binary(Operator.MAX, of(clamp.roll()), of(clamp.low())), of(clamp.high()));
            case Dice dice -> new DiceCode(this, script, maths, dice).write();
            case Pick pick -> PoolCode.isPoured(pick) ? pools.poured("pool", pick) : pick(pick);
            case Lineup lineup -> lineup(lineup);
            case Position position -> position(position);
            case Pooled pooled -> pools.of(pooled);
            case Given _, Given.Retry _ -> throw new Mistake("given can only be the formula's result.");
            case Afresh afresh -> script.place(memory.afresh(() -> of(afresh.body())));

            case Draw draw -> draw(draw);
            case Bag bag -> memory.bag(bag);
            case Ramp ramp -> memory.ramp(ramp);
            case NoRepeat rerolled -> memory.noRepeat(rerolled);
            case Wait wait -> memory.waiting(wait);
        };
    }

    private Expr position(Position position) {
        Expr list = of(position.list());
        Expr item = of(position.item());
        if (list.type().isSingle()) {
            return maths.binary(Operator.EQUAL, list, item);
        }
        if (list.type() != Kind.MIXED_LIST) {
            list.type().requireRoomFor(item.type());
        }
        Expr place = list.type().isPool()
                ? pools.countOf(list, item)
                : script.call(
                        "position", Kind.WHOLE, list, maths.item(list.type().item(), item));
        return position.onlyWhether() ? maths.binary(Operator.MORE, place, Expr.whole(0)) : place;
    }

    private Expr branch(Mechanic.Branch branch) {
        Expr test = truth(branch.test());
        Script.Block yes = script.aside(() -> of(branch.yes()));
        Script.Block no = script.aside(() -> of(branch.no()));
        if (!yes.lines().isEmpty()
                || !no.lines().isEmpty()
                || no.value().level() == Expr.Level.CHOICE
                || yes.value().level() == Expr.Level.CHOICE) {
            return oneOf(List.of(test), List.of(yes, no));
        }
        // "and" and "or" are branches with one side that was never typed.
        return isUntyped(branch.no(), false) && yes.value().type() == Kind.TRUTH
                ? maths.both(test, yes.value())
                : isUntyped(branch.yes(), true) && no.value().type() == Kind.TRUTH
                        ? maths.either(test, no.value())
                        : maths.choice(test, yes.value(), no.value());
    }

    private static boolean isUntyped(Mechanic node, boolean truth) {
        return node instanceof Mechanic.Constant constant
                && !constant.span().isSomewhere()
                && constant.value().equals(Value.of(truth));
    }

    private Expr oneOf(List<Expr> tests, List<Script.Block> options) {
        Kind type = options.stream()
                .map(option -> option.value().type())
                .reduce(Kind::with)
                .orElseThrow();
        Expr result = script.declare("result", maths.nothing(type));
        script.choose(
                tests,
                options.stream()
                        .<Runnable>map(option -> () -> script.assign(result, maths.as(type, script.place(option))))
                        .toList());
        return result;
    }

    private Expr pick(Pick pick) {
        if (pick.items().size() == 1) {
            return of(pick.items().getFirst());
        }
        if (pick.items().stream().allMatch(item -> Rule.fixedValue(item).isPresent())) {
            Expr weights = table("weights", pick, pick.weights()).value();
            Table items = table("items", pick, pick.items());
            return maths.taken(items.item(), "pick", items.value(), weights);
        }
        return oneOf(
                choices(pick).subList(0, pick.items().size() - 1),
                pick.items().stream().map(item -> script.aside(() -> of(item))).toList());
    }

    /** Chooses an item, and gives a test for each. */
    List<Expr> choices(Pick pick) {
        Expr chosen = script.declare(
                "chosen",
                script.call(
                        "choose",
                        Kind.WHOLE,
                        table("weights", pick, pick.weights()).value()));
        return IntStream.rangeClosed(1, pick.items().size())
                .mapToObj(place -> maths.binary(Operator.EQUAL, chosen, Expr.whole(place)))
                .toList();
    }

    private Expr lineup(Lineup lineup) {
        Expr count =
                lineup.count().map(this::whole).orElse(Expr.whole(lineup.items().size()));
        Expr weights = table("weights", lineup, lineup.weights()).value();
        Expr items = table("items", lineup, lineup.items()).value();
        return script.call("draw", items.type(), count, items, weights);
    }

    private record Table(Expr value, Kind item) {}

    /** A list that no roll goes into is built once, as a field. */
    private Table table(String name, Mechanic owner, List<Mechanic> nodes) {
        Limit.CODED.check(nodes.size());
        List<Expr> fixed = nodes.stream().flatMap(node -> fixed(node).stream()).toList();
        boolean once = fixed.size() == nodes.size();
        List<Expr> items = once ? fixed : nodes.stream().map(this::of).toList();
        Kind item = items.stream().map(Expr::type).reduce(Kind::with).orElseThrow();
        Expr list = script.list(
                Maths.listOf(item),
                items.stream().map(one -> maths.item(item, one)).toList());
        return new Table(once ? script.table(name, owner.span(), list) : list, item);
    }

    private Expr draw(Draw draw) {
        return switch (draw) {
            case Chance chance -> hit(of(chance.chance()));
            case Range range -> range(range);
            case Uniform _ -> helper("uniform", Kind.REAL, draw);
            case Normal _ -> helper("normal", Kind.REAL, draw);
            case Triangular _ -> helper("triangular", Kind.REAL, draw);
            case Parabola _ -> helper("parabola", Kind.REAL, draw);
            case Textbook shape ->
                helper(
                        shape.family().name().toLowerCase(Locale.ROOT),
                        switch (shape.family()) {
                            case BINOMIAL, POISSON, GEOMETRIC -> Kind.WHOLE;
                            case EXPONENTIAL, LOGNORMAL, BETA -> Kind.REAL;
                        },
                        draw);
            case Curve curve -> curve(curve);
            case Points curve ->
                script.call(
                        "sketched",
                        Kind.REAL,
                        table("xs", curve, curve.xs()).value(),
                        table("heights", curve, curve.heights()).value(),
                        truth(curve.smooth()));
            case Tabulated _ -> throw new Mistake("An AnyDice program cannot be exported as code.");
        };
    }

    /** Calls the phrasebook's function of this name with the draw's arguments. */
    private Expr helper(String name, Kind type, Draw draw) {
        return script.call(name, type, draw.parts().stream().map(this::number).toArray(Expr[]::new));
    }

    Expr hit(Expr chance) {
        return maths.under(script.call("unit", Kind.REAL), chance);
    }

    private Expr range(Range range) {
        Expr low = number(range.low());
        Expr high = number(range.high());
        Expr step = number(range.step());
        Kind type = low.type().with(step.type());
        return type.with(high.type()) == Kind.WHOLE && step.code().equals("1")
                ? script.call("between", type, low, high)
                : maths.as(type, script.call("steps", Kind.REAL, low, high, step));
    }

    /** Darts are thrown until one lands beneath the curve. */
    private Expr curve(Curve curve) {
        if (!curve.parts().stream().allMatch(part -> Rule.fixedValue(part).isPresent())) {
            throw new Mistake("A curve whose shape depends on a roll cannot be exported as code.");
        }
        bake(curve);
        double top =
                new Rule(curve).player(new Luck(0, 0)).darts().orElseThrow().ceiling();
        Expr x = script.declare("x", maths.decimal(0));
        Expr ceiling = script.constant(
                "top of " + x.code(),
                maths.decimal(top),
                "The curve's greatest height. Raise it if you make the curve taller.");
        bind(curve.slot(), x);
        script.loop(Expr.named("true", Kind.TRUTH), () -> {
            script.assign(x, script.call("uniform", Kind.REAL, number(curve.low()), number(curve.high())));
            script.stopIf(maths.under(
                    maths.binary(Operator.MULTIPLY, ceiling, script.call("unit", Kind.REAL)), of(curve.height())));
        });
        return x;
    }
}
