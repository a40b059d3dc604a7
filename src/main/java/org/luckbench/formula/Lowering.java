package org.luckbench.formula;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.luckbench.mechanic.Afresh;
import org.luckbench.mechanic.Given;
import org.luckbench.mechanic.Loop;
import org.luckbench.mechanic.Mechanic;
import org.luckbench.mechanic.Pick;
import org.luckbench.mechanic.Pooled;
import org.luckbench.mechanic.Range;
import org.luckbench.mechanic.Rule;
import org.luckbench.mechanic.Texts;
import org.luckbench.probability.Operator;
import org.luckbench.probability.Value;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;
import org.luckbench.source.Span;

/**
 * Gives a syntax tree its meaning, at one setting of the sliders: resolves names and calls, and builds mechanics. It goes
 * in written order, which numbers the slots of names, the cells of memory and the texts. A call of the user's own function
 * is written out as its body, with the arguments as named rolls.
 */
final class Lowering {
    static final Mechanic ONE = constant(Span.NOWHERE, 1);
    private static final Mechanic ZERO = constant(Span.NOWHERE, 0);

    /** Each name makes every part below it a little larger. */
    private static final int PARTS_IN_A_NAME = 10;

    private final Syntax tree;
    private final Notation notation;
    private final RowValues cells;
    private final Function<Syntax.Name, Value> sliders;
    private final PoolNames pools;
    private final boolean givesItems;
    private final Names names = new Names();
    private final Meanings meanings = new Meanings();
    private final Map<String, Value> texts = new HashMap<>();
    private final Set<String> warnings = new LinkedHashSet<>();
    private final List<Names.Defined> calling = new ArrayList<>();
    private final Set<RowValues.Cell> reading = new HashSet<>();
    private Mechanic root = ZERO;
    private boolean onTrial;
    private boolean hasCondition;
    private int depth;
    private int writtenOut;

    private Lowering(
            Syntax tree,
            Notation notation,
            RowValues cells,
            Function<Syntax.Name, Value> sliders,
            PoolNames pools,
            boolean givesItems) {
        this.tree = tree;
        this.notation = notation;
        this.cells = cells;
        this.sliders = sliders;
        this.pools = pools;
        this.givesItems = givesItems;
    }

    /** With every slider at 1. */
    static Lowering of(Syntax tree, Notation notation, RowValues cells) {
        Lowering plain = new Lowering(tree, notation, cells, _ -> Value.one(), new PoolNames(), false).settled();
        if (plain.texts.isEmpty()) {
            return plain;
        }
        Lowering pooled = new Lowering(tree, notation, cells, _ -> Value.one(), plain.pools.copy(), true).settled();
        return Texts.areItemsOf(pooled.root) ? pooled : plain;
    }

    /** The same tree at other settings. */
    Lowering at(Function<Syntax.Name, Value> settings) {
        return new Lowering(tree, notation, cells, settings, pools.copy(), givesItems).settled();
    }

    private Lowering settled() {
        Lowering pass = this;
        for (int known = pools.learnt(); ; known = pools.learnt()) {
            Mechanic lowered = pass.lower(tree, givesItems);
            if (!pass.texts.isEmpty()) {
                pools.askUnread(pass.names.slots());
            }
            if (pools.learnt() == known) {
                pass.root = pass.hasCondition ? Given.around(lowered) : lowered;
                return pass;
            }
            pass = new Lowering(tree, notation, cells, sliders, pools, givesItems);
        }
    }

    static Mechanic constant(Span span, long number) {
        return new Mechanic.Constant(span, Value.of(number));
    }

    Mechanic root() {
        return root;
    }

    Meanings meanings() {
        return meanings;
    }

    Names names() {
        return names;
    }

    List<String> warnings() {
        return List.copyOf(warnings);
    }

    /** For a place that needs one value. */
    Mechanic lower(Syntax node) {
        return lower(node, false);
    }

    Mechanic lower(Syntax node, boolean asPool) {
        Limit.CHAIN.check(++depth);
        if (!calling.isEmpty() || !reading.isEmpty()) {
            Limit.WRITTEN_OUT.check(++writtenOut + (double) PARTS_IN_A_NAME * names.slots());
        }
        Span span = node.span();
        Mechanic meaning = switch (node) {
            case Syntax.Numeral number -> new Mechanic.Constant(span, number.value());
            case Syntax.Text(Span _, String text) ->
                new Mechanic.Constant(span, texts.computeIfAbsent(text, _ -> new Value.Text(text, texts.size())));
            case Syntax.Name name -> valueUnless(asPool, resolve(name, asPool));
            case Syntax.Unary unary -> new Mechanic.Unary(span, unary.transform(), lower(unary.operand()));
            case Syntax.Arithmetic sum -> arithmetic(sum);
            case Syntax.Comparison test -> comparison(test);
            case Syntax.And and -> new Mechanic.Branch(span, lower(and.left()), truth(and.right()), ZERO);
            case Syntax.Or or -> new Mechanic.Branch(span, lower(or.left()), ONE, truth(or.right()));
            case Syntax.Call call -> valueUnless(asPool, call(call, asPool));
            case Syntax.Dice dice -> diceLowering().dice(dice, asPool);
            case Syntax.Group group -> diceLowering().group(group, asPool);
            case Syntax.FateFaces _ -> new Range(span, constant(span, -1), constant(span, 1), constant(span, 1));
            case Syntax.Faces(Span _, List<Syntax> faces) ->
                new Pick(
                        span,
                        faces.stream().map(this::lower).toList(),
                        faces.stream().map(_ -> constant(Span.NOWHERE, 1)).toList());
            case Syntax.Block block -> names.inBlock(() -> block(block, asPool));
            case Syntax.Test _, Syntax.Lambda _ ->
                throw new Mistake(
                        "A test like this is made with each item of a pool, as in count(5d6, >= 5). Here a value is"
                                + " needed.",
                        span);
            case Syntax.Unreadable unreadable -> {
                unreadable.before().stream()
                        .filter(part -> !(part instanceof Syntax.Test || part instanceof Syntax.Lambda))
                        .forEach(this::lower);
                throw unreadable.mistake();
            }
        };
        depth--;
        meanings.note(node, meaning);
        return meaning;
    }

    /** Lowers a node in which {@code name} is bound, and returns that name's slot. */
    int lowerWith(String name, Syntax node, boolean asPool) {
        int slot = names.newSlot();
        names.inBlock(() -> {
            names.bind(name, slot, Optional.empty(), Optional.empty());
            return lower(node, asPool);
        });
        return slot;
    }

    /** What a {@code given} does where its condition fails. */
    Mechanic retry(Span span) {
        hasCondition |= !onTrial;
        return new Given.Retry(span);
    }

    private static Mechanic valueUnless(boolean asPool, Mechanic node) {
        return !asPool && Pooled.isPool(node) ? new Pooled.Pure(node.span(), Pooled.Op.VALUE, List.of(node)) : node;
    }

    private Mechanic resolve(Syntax.Name name, boolean asPool) {
        Names.Bound bound = names.bound(name.name()).orElse(null);
        if (bound != null) {
            Mechanic use = new Mechanic.Name(name.span(), bound.slot(), bound.fixed());
            meanings.noteUse(name, bound.slot());
            if (!onTrial) {
                pools.read(bound.slot());
            }
            if (asPool) {
                pools.ask(bound.slot());
            }
            return pools.holdsAPool(bound.slot()) ? new Pooled.Pure(name.span(), Pooled.Op.NAMED, List.of(use)) : use;
        }
        if (names.isOfARound(name.name())) {
            throw new Mistake(
                    "\"%1$s\" belongs to one round, so it has no value here. Keep what you need of it in a state above while."
                            .formatted(name.name()),
                    name.span());
        }
        RowValues.Cell cell = cells.of(name.name()).orElse(null);
        if (cell != null) {
            return cell(name, cell, asPool);
        }
        if (name.name().equalsIgnoreCase("pi")) {
            return new Mechanic.Constant(name.span(), Value.real(Math.PI));
        }
        names.function(name.name())
                .filter(function -> function.name().equals(name.name()) && !isCalling(function))
                .ifPresent(function -> {
                    throw new Mistake(
                                    name.name() + " is a function, so it needs its brackets: " + function.usage() + ".",
                                    name.span())
                            .suggesting(function.usage());
                });
        return new Mechanic.Setting(name.span(), name.name(), onTrial ? Value.one() : sliders.apply(name));
    }

    private Mechanic cell(Syntax.Name heading, RowValues.Cell cell, boolean asPool) {
        Syntax written = cells.read(cell, notation, names);
        if (!reading.add(cell)) {
            throw new Mistake("This cell stands for itself, by way of " + heading.name() + ".", written.span());
        }
        meanings.noteCell(heading, written);
        Mechanic meaning = lower(written, asPool);
        reading.remove(cell);
        return meaning;
    }

    private Mechanic comparison(Syntax.Comparison test) {
        Mechanic left = lower(test.left());
        if (test.afterDice()) {
            Dialect.of(notation).warningAbout(test.operator()).ifPresent(warnings::add);
        }
        new OperandSlips(meanings).in(test).ifPresent(warnings::add);
        return new Mechanic.Binary(test.span(), test.operator(), left, lower(test.right()));
    }

    private Mechanic arithmetic(Syntax.Arithmetic sum) {
        Mechanic meaning = new Mechanic.Binary(sum.span(), sum.operator(), lower(sum.left()), lower(sum.right()));
        new OperandSlips(meanings).in(sum).ifPresent(warnings::add);
        return meaning;
    }

    private Mechanic truth(Syntax node) {
        return node instanceof Syntax.Comparison
                ? lower(node)
                : new Mechanic.Binary(node.span(), Operator.NOT_EQUAL, lower(node), ZERO);
    }

    private Mechanic call(Syntax.Call written, boolean asPool) {
        Names.Defined function = names.function(written.function().name()).orElse(null);
        if (function == null) {
            Call call = new Call(written, this, asPool);
            meanings.note(written, call);
            Mechanic meaning = call.lower();
            new CallSlips(call, meanings).warning().ifPresent(warnings::add);
            return meaning;
        }
        if (isCalling(function)) {
            throw new Mistake(
                    "A function cannot call itself. To repeat until something happens, write a journey with while.",
                    written.span());
        }
        List<Syntax.Name> parameters = Arguments.parametersOf(written, function);
        List<NamedRoll> arguments = new ArrayList<>();
        for (int i = 0; i < parameters.size(); i++) {
            arguments.add(
                    named(parameters.get(i).name(), written.arguments().get(i).value(), parameters.get(i)));
        }
        Mechanic result = body(function, arguments, asPool);
        for (NamedRoll argument : arguments.reversed()) {
            result = argument.around(written.span(), result);
        }
        meanings.note(written, new Meanings.OwnCall(function.line(), parameters), result);
        return result;
    }

    private boolean isCalling(Names.Defined function) {
        return calling.stream()
                .anyMatch(caller -> caller.line().name().equals(function.line().name()));
    }

    private Mechanic body(Names.Defined function, List<NamedRoll> arguments, boolean asPool) {
        calling.add(function);
        Mechanic body = names.inBodyOf(function, () -> {
            arguments.forEach(this::bind);
            return lower(function.line().value(), asPool);
        });
        calling.removeLast();
        return body;
    }

    /** Finds the mistakes of a function where it is written, and whether or not it is called. */
    private void tryOut(Names.Defined function) {
        Set<String> seen = new HashSet<>();
        List<NamedRoll> arguments = new ArrayList<>();
        for (Syntax.Name parameter : function.line().parameters()) {
            if (!seen.add(parameter.name())) {
                throw new Mistake("Two parameters are called \"" + parameter.name() + "\".", parameter.span());
            }
            arguments.add(new NamedRoll(parameter.name(), names.newSlot(), ONE));
        }
        boolean before = onTrial;
        onTrial = true;
        names.afresh(() -> body(function, arguments, false));
        onTrial = before;
    }

    private DiceLowering diceLowering() {
        return new DiceLowering(this, notation, warnings::add);
    }

    private Mechanic block(Syntax.Block block, boolean asPool) {
        List<Syntax.Line> lines = block.lines();
        int loop = (int) lines.stream()
                .takeWhile(line -> line.kind() != Syntax.Line.Kind.WHILE)
                .count();
        if (loop == lines.size()) {
            return lines(block, lines, () -> lower(block.result(), asPool));
        }
        List<Syntax.Line> above = lines.subList(0, loop);
        above.stream()
                .filter(line -> line.kind() == Syntax.Line.Kind.NEXT)
                .findFirst()
                .ifPresent(line -> {
                    throw new Mistake(
                            "What stands above while is rolled once. Move this next below it.",
                            line.name().span());
                });
        return Afresh.of(block.span(), names.afresh(() -> lines(block, above, () -> loop(block, loop, asPool))));
    }

    private Mechanic loop(Syntax.Block block, int place, boolean asPool) {
        List<Loop.Kept> states = block.lines().subList(0, place).stream()
                .filter(line -> line.kind() == Syntax.Line.Kind.STATE)
                .map(line -> names.state(line.name()))
                .distinct()
                .map(state ->
                        new Loop.Kept(state.name(), state.slot(), state.cell().orElseThrow()))
                .toList();
        List<Syntax.Line> round = block.lines().subList(place + 1, block.lines().size());
        List<Syntax.Line> rolls = round.stream()
                .filter(line -> line.kind() == Syntax.Line.Kind.BINDING || line.kind() == Syntax.Line.Kind.STATE)
                .toList();
        Slips.setWithoutNext(block.lines().subList(0, place), round).ifPresent(warnings::add);
        Syntax.Line condition = block.lines().get(place);
        return new Loop(
                block.span().from(condition.start()),
                states,
                hiding(rolls, condition.value(), false),
                names.inBlock(() -> lines(block, round, () -> ZERO)),
                hiding(rolls, block.result(), asPool));
    }

    private Mechanic hiding(List<Syntax.Line> rolls, Syntax node, boolean asPool) {
        return names.inBlock(() -> {
            rolls.forEach(line -> names.hide(line.name().name()));
            return lower(node, asPool);
        });
    }

    private Mechanic lines(Syntax.Block block, List<Syntax.Line> written, Supplier<Mechanic> rest) {
        Set<Integer> cellsSet = new HashSet<>();
        List<UnaryOperator<Mechanic>> lines = new ArrayList<>();
        for (Syntax.Line line : written) {
            lines.add(line(line, block.span().from(line.start()), cellsSet));
        }
        Mechanic result = rest.get();
        for (UnaryOperator<Mechanic> line : lines.reversed()) {
            result = line.apply(result);
        }
        return result;
    }

    /** Returns what wraps the rest of the block in this line. */
    private UnaryOperator<Mechanic> line(Syntax.Line line, Span span, Set<Integer> cellsSet) {
        String name = line.name().name();
        return switch (line.kind()) {
            case BINDING -> {
                NamedRoll roll = named(name, line.value(), line.value());
                bind(roll);
                yield body -> roll.around(span, body);
            }
            case WHILE ->
                throw new Mistake(
                        "A journey has one while. Put another journey in parentheses, or in a function.",
                        line.name().span());
            case FUNCTION -> {
                tryOut(names.define(line));
                yield body -> body;
            }
            case STATE -> {
                int slot = names.newSlot();
                Mechanic first = valueFor(slot, line.value());
                int cell = names.cellOf(line);
                names.bind(name, slot, Optional.empty(), Optional.of(cell));
                yield body -> new Mechanic.State(span, name, slot, cell, first, body);
            }
            case NEXT -> {
                Names.Bound state = names.state(line.name());
                Mechanic value = valueFor(state.slot(), line.value());
                if (!cellsSet.add(state.cell().orElseThrow())) {
                    throw new Mistake(
                            "\"" + name + "\" already has a next value.",
                            line.name().span());
                }
                yield body -> new Mechanic.Next(span, state.cell().orElseThrow(), value, body);
            }
        };
    }

    private record NamedRoll(String name, int slot, Mechanic value) {
        Mechanic around(Span span, Mechanic body) {
            return new Mechanic.Binding(span, name, slot, value, body);
        }
    }

    /** Its uses will lead to {@code standsFor}. */
    private NamedRoll named(String name, Syntax value, Syntax standsFor) {
        int slot = names.newSlot();
        Mechanic roll = valueFor(slot, value);
        meanings.noteSlot(slot, standsFor, roll);
        return new NamedRoll(name, slot, roll);
    }

    private Mechanic valueFor(int slot, Syntax value) {
        Mechanic roll = lower(value, pools.isAsked(slot));
        pools.takes(slot, roll);
        return roll;
    }

    private void bind(NamedRoll roll) {
        names.bind(roll.name(), roll.slot(), Rule.fixedValue(roll.value()), Optional.empty());
    }
}
