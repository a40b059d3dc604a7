package org.luckbench.formula;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.luckbench.mechanic.Mechanic;
import org.luckbench.probability.Value;
import org.luckbench.source.Mistake;
import org.luckbench.source.Span;

/** Reads a function's arguments, and matches them to its parameters by place or by name. */
final class Call {
    private final Parser parser;
    private final Cursor cursor;
    private final Names names;
    private final Span nameSpan;
    private final Builtin builtin;
    private final List<Mechanic> listed = new ArrayList<>();
    private final List<Mechanic> weights = new ArrayList<>();
    private final Map<String, Mechanic> byName = new HashMap<>();
    private int slotOfX = -1;

    Call(Parser parser, Cursor cursor, Names names, Span nameSpan) {
        this.parser = parser;
        this.cursor = cursor;
        this.names = names;
        this.nameSpan = nameSpan;
        String name = cursor.text(nameSpan);
        builtin = Builtins.named(name)
                .orElseThrow(() -> Slips.unknown(
                        "There is no function called \"" + name + "\".", name, Builtins.names(), nameSpan));
    }

    Mechanic read() {
        cursor.take("(");
        while (!cursor.sees(")")) {
            if (builtin.takesList() && (!builtin.counts() || byName.containsKey(Builtin.COUNT))) {
                readItem();
            } else {
                readArgument();
            }
            if (!cursor.take(",")) {
                break;
            }
        }
        parser.close(")");
        if (builtin.takesList() && listed.size() < builtin.required()) {
            throw new Mistake(
                    builtin.name() + " needs at least " + (builtin.required() == 1 ? "one item" : "two values") + ": "
                            + builtin.usage() + ".",
                    span());
        }
        for (String parameter :
                builtin.takesList() ? List.<String>of() : builtin.parameters().subList(0, builtin.required())) {
            if (!byName.containsKey(parameter)) {
                throw new Mistake(
                        builtin.name() + " is missing its " + parameter + ": " + builtin.usage() + ".", span());
            }
        }
        return builtin.build().apply(this);
    }

    private void readItem() {
        if (parser.atLabel()) {
            throw new Mistake(builtin.name() + " takes no named arguments: " + builtin.usage() + ".", cursor.here());
        }
        listed.add(parser.expression());
        weights.add(
                builtin.weighs() && cursor.take(":")
                        ? parser.expression()
                        : new Mechanic.Constant(Span.NOWHERE, Value.one()));
    }

    private void readArgument() {
        Span place = cursor.here();
        String parameter;
        if (parser.atLabel()) {
            parameter = parser.takeLabel().toLowerCase(Locale.ROOT);
            if (!builtin.parameters().contains(parameter)) {
                throw Slips.unknown(
                        builtin.name() + " has no argument called \"" + cursor.text(place) + "\": " + builtin.usage()
                                + ".",
                        parameter,
                        builtin.parameters(),
                        place);
            }
            if (byName.containsKey(parameter)) {
                throw new Mistake("The " + parameter + " is given twice.", place);
            }
        } else if (cursor.atEnd()) {
            throw Slips.missingValue(cursor);
        } else {
            parameter = builtin.parameters().stream()
                    .filter(name -> !byName.containsKey(name))
                    .findFirst()
                    .orElseThrow(() -> new Mistake("This is one value too many for " + builtin.usage() + ".", place));
        }
        int outer = names.mark();
        if (parameter.equals(Builtins.HEIGHT)) {
            slotOfX = names.bind("x", Optional.empty());
        }
        byName.put(parameter, parser.expression());
        names.release(outer);
    }

    Span span() {
        return cursor.since(nameSpan.start());
    }

    boolean has(String parameter) {
        return byName.containsKey(parameter);
    }

    Mechanic get(String parameter) {
        return Objects.requireNonNull(byName.get(parameter));
    }

    Mechanic get(String parameter, long otherwise) {
        return byName.getOrDefault(parameter, new Mechanic.Constant(Span.NOWHERE, Value.of(otherwise)));
    }

    List<Mechanic> items() {
        return List.copyOf(listed);
    }

    List<Mechanic> weights() {
        return List.copyOf(weights);
    }

    int slotOfX() {
        return slotOfX;
    }

    int newCell() {
        return names.newCell();
    }
}
