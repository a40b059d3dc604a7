package org.luckbench.anydice;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Operator;
import org.luckbench.probability.Value;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;
import org.luckbench.source.Span;
import org.luckbench.source.Work;

/** One run of a program. */
final class Interpreter {
    private static final Pattern IN_LABEL = Pattern.compile("\\[([A-Z_]+)]");

    private final Parser.Parsed program;
    private final Variables variables;
    private final Functions functions;
    private final List<Optional<Library.Entry>> library;
    private final List<Output> outputs = new ArrayList<>();
    private final Map<Integer, Integer> statements = new HashMap<>();
    private final List<Value> loops = new ArrayList<>();
    private final List<String> tooDeep = new ArrayList<>();

    /** Braces that hold only numbers, and dice of them, are built once. */
    private final IdentityHashMap<Term, Optional<Datum>> constants = new IdentityHashMap<>();

    private Settings settings = Settings.USUAL;
    private boolean wentTooDeep;
    private long numbersKept;

    Interpreter(Parser.Parsed program) {
        this.program = program;
        variables = new Variables(program.variables().names().size());
        functions = new Functions(program.signatures().names().size());
        library = program.signatures().names().stream().map(Library::named).toList();
    }

    Outputs run(List<Statement> statements) {
        execute(statements);
        return new Outputs(List.copyOf(outputs), List.copyOf(tooDeep));
    }

    /** Returns the result, if the block came to one. */
    private @Nullable Datum execute(List<Statement> block) {
        for (Statement statement : block) {
            Datum result = null;
            switch (statement) {
                case Statement.Assign assign -> variables.set(assign.slot(), evaluate(assign.value()));
                case Statement.If branch -> result = execute(holds(branch.test()) ? branch.yes() : branch.no());
                case Statement.Loop loop -> result = loop(loop);
                case Statement.Result end -> result = evaluate(end.value());
                case Statement.Show show -> show(show);
                case Statement.Define definition -> functions.define(definition);
                case Statement.Configure set -> configure(set);
            }
            if (result != null) {
                return result;
            }
        }
        return null;
    }

    private boolean holds(Term test) {
        Datum value = evaluate(test);
        if (value instanceof Datum.Sequence) {
            throw new Mistake(
                    "A condition must be a number, and this is a sequence. Compare it with something.", test.span());
        }
        return number(value, "A condition", test).isTrue();
    }

    private Value number(String what, Term term) {
        return number(evaluate(term), what, term);
    }

    private static Value number(Datum value, String what, Term term) {
        try {
            return value.number(what);
        } catch (Mistake mistake) {
            throw mistake.at(term.span());
        }
    }

    private @Nullable Datum loop(Statement.Loop loop) {
        if (!(evaluate(loop.over()) instanceof Datum.Sequence(List<Value> values))) {
            throw new Mistake(
                    "A loop runs over a sequence, as in loop N over {1..6}.",
                    loop.over().span());
        }
        for (Value value : values) {
            Work.stopIfCancelled();
            variables.set(loop.slot(), new Datum.Whole(value));
            loops.add(value);
            Datum result = execute(loop.body());
            loops.removeLast();
            if (result != null) {
                return result;
            }
        }
        return null;
    }

    private void configure(Statement.Configure set) {
        try {
            settings = settings.with(
                    set.setting().textIn(program.text()),
                    set.value().map(this::evaluate),
                    set.word().textIn(program.text()));
        } catch (Mistake mistake) {
            throw mistake.at(set.setting());
        }
        functions.forget();
    }

    /** Statements are told apart by counting words, since their places move with the digits of a slider. */
    private Output.Source sourceOf(Statement.Show show) {
        int statement = statements.computeIfAbsent(
                show.value().span().start(),
                start -> program.text().substring(0, start).split("output", -1).length);
        return new Output.Source(statement, List.copyOf(loops));
    }

    private void show(Statement.Show show) {
        try {
            Distribution distribution = evaluate(show.value()).shown();
            Limit.OUTPUTS.check(outputs.size() + 1);
            keep(distribution.size());
            outputs.add(new Output(
                    show.label().map(this::filledIn).orElse("output " + (outputs.size() + 1)),
                    distribution,
                    sourceOf(show)));
        } catch (Mistake mistake) {
            throw mistake.at(show.value().span());
        }
    }

    private void keep(int numbers) {
        numbersKept += numbers;
        Limit.HELD.check((double) numbersKept);
    }

    private String filledIn(Span label) {
        return IN_LABEL.matcher(label.textIn(program.text())).replaceAll(found -> {
            Datum value = program.variables()
                    .find(found.group(1))
                    .map(variables::get)
                    .orElseThrow(() -> UnknownNames.noVariable(
                            program.text(), new Span(label.start() + found.start(1), label.start() + found.end(1))));
            return value.label();
        });
    }

    private Datum evaluate(Term term) {
        try {
            return switch (term) {
                case Term.Literal literal -> literal.value();
                case Term.Variable variable -> {
                    Datum value = variables.get(variable.slot());
                    if (value == null) {
                        throw UnknownNames.noVariable(program.text(), variable.span());
                    }
                    yield value;
                }
                case Term.Infix infix ->
                    Operations.infix(
                            infix.sign(), evaluate(infix.left()), evaluate(infix.right()), settings.lowestFirst());
                case Term.Call call -> call(call);
                case Term.Prefix(Span _, char sign, Term.Braces faces)
                when sign == 'd' && constant(faces).isPresent() ->
                    constants
                            .computeIfAbsent(
                                    term,
                                    _ -> Optional.of(Operations.prefix(
                                            'd', constant(faces).orElseThrow())))
                            .orElseThrow();
                case Term.Prefix prefix -> Operations.prefix(prefix.sign(), evaluate(prefix.operand()));
                case Term.Braces braces -> constant(braces).orElseGet(() -> sequence(braces));
            };
        } catch (Mistake mistake) {
            throw mistake.at(term.span());
        }
    }

    private Optional<Datum> constant(Term.Braces braces) {
        Optional<Datum> known = constants.get(braces);
        if (known == null) {
            known = braces.terms().stream().allMatch(Term.Literal.class::isInstance)
                    ? Optional.of(sequence(braces)).filter(sequence -> sequence.weight() < 1000)
                    : Optional.empty();
            constants.put(braces, known);
        }
        return known;
    }

    private Datum sequence(Term.Braces braces) {
        List<Value> values = new ArrayList<>();
        for (Term.Part part : braces.parts()) {
            Datum first = evaluate(part.first());
            List<Value> block = part.last().isEmpty()
                    ? Operations.values(first)
                    : range(
                            number(first, "The start of a range", part.first()),
                            number("The end of a range", part.last().get()));
            double times = part.times().isEmpty()
                    ? 1
                    : number("The number of repeats", part.times().get()).toDouble();
            Limit.OUTCOMES.check(values.size() + times * block.size());
            for (int i = 0; i < times && !block.isEmpty(); i++) {
                values.addAll(block);
            }
        }
        return new Datum.Sequence(values);
    }

    private static List<Value> range(Value from, Value to) {
        double count = Operator.SUBTRACT.apply(to, from).toDouble() + 1;
        Limit.OUTCOMES.check(count);
        Value[] values = new Value[(int) Math.max(0, count)];
        Arrays.setAll(values, i -> Operator.ADD.apply(from, Value.of(i)));
        return Arrays.asList(values);
    }

    private Datum call(Term.Call call) {
        Work.stopIfCancelled();
        Functions.Defined own = functions.find(call.signature());
        Optional<Library.Entry> builtIn = library.get(call.signature());
        if (own == null && builtIn.isEmpty()) {
            throw UnknownNames.noFunction(program, call);
        }
        Datum[] arguments = new Datum[call.arguments().size()];
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = evaluate(call.arguments().get(i));
        }
        if (variables.depth() >= settings.functionDepth()) {
            warnOfDepth(call);
            return Datum.Dice.EMPTY;
        }
        if (own == null) {
            Library.Entry entry = builtIn.orElseThrow();
            return Expansion.call(
                    arguments,
                    entry.types(),
                    settings.lowestFirst(),
                    given -> entry.body().apply(given, settings));
        }

        Supplier<Datum> running = () -> variables.inCall(() ->
                Expansion.call(arguments, own.types(), settings.lowestFirst(), given -> body(own.definition(), given)));
        return own.calls() || Expansion.isNeeded(arguments, own.types())
                ? functions.remembering(own, arguments, variables, running)
                : running.get();
    }

    private Datum body(Statement.Define function, Datum[] arguments) {
        // Backwards, so that of two parameters with one name the first wins.
        for (int i = arguments.length - 1; i >= 0; i--) {
            variables.set(function.parameters().get(i).slot(), arguments[i]);
        }
        return Objects.requireNonNullElse(execute(function.body()), Datum.Dice.EMPTY);
    }

    private void warnOfDepth(Term.Call call) {
        if (!wentTooDeep) {
            wentTooDeep = true;
            tooDeep.add("Line " + call.span().lineIn(program.text()) + " reached the maximum function depth of "
                    + settings.functionDepth()
                    + ", so deeper calls were cut off. To go deeper: set \"maximum function depth\" to "
                    + 2L * settings.functionDepth());
        }
    }
}
