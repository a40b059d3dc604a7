package org.luckbench.code;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.luckbench.probability.Operator;
import org.luckbench.probability.Transform;
import org.luckbench.probability.Value;

/**
 * Writes the methods that save memory as text and restore it. The text names the fields, then has a value on each line. A
 * list or pool starts with its length.
 */
record SavingCode(Script script, Maths maths, List<Script.Field> memory) {
    static void write(Script script) {
        SavingCode saving = new SavingCode(script, new Maths(script), script.fields(Script.Role.MEMORY));
        if (!saving.memory.isEmpty()) {
            script.offering(saving::writeSave);
            script.offering(saving::writeRestore);
        }
    }

    private Expr heading() {
        return text(memory.stream()
                .map(field -> field.wanted() + " (" + field.name().type().key() + ")")
                .collect(Collectors.joining(", ")));
    }

    private Expr text(String words) {
        return maths.literal(new Value.Text(words, 0));
    }

    private void writeSave() {
        Expr lines = script.local("lines", Kind.TEXTS);
        script.offer(
                "save",
                "The memory as text, to keep with the player's game.",
                List.of(),
                Optional.of(Kind.TEXT),
                () -> {
                    script.define(lines, script.list(Kind.TEXTS, List.of(heading())));
                    memory.forEach(field -> save(lines, field.name()));
                    script.add(lines, text("end"));
                    script.giveBack(script.call("joinLines", Kind.TEXT, lines));
                });
    }

    private void save(Expr lines, Expr value) {
        Kind type = value.type();
        if (type.isSingle()) {
            script.add(
                    lines,
                    type == Kind.TEXT
                            ? value
                            : script.call(type == Kind.MIXED ? "mixedAsLine" : "asLine", Kind.TEXT, maths.item(value)));
            return;
        }
        Expr items = type.isPool()
                ? script.declare("items", script.call("itemsOf", Maths.listOf(type.item()), value))
                : value;
        save(lines, maths.size(items));
        script.each(items, item -> {
            save(lines, item);
            if (type.isPool()) {
                save(lines, script.call("countOf", Kind.WHOLE, value, item));
            }
        });
    }

    private void writeRestore() {
        Expr saved = script.variable("saved", Kind.TEXT);
        String remark =
                "Takes back what was saved. Text that is cut short, or is of other memory, gives false and changes"
                        + " nothing.";
        script.offer("restore", remark, List.of(saved), Optional.of(Kind.TRUTH), () -> {
            Expr lines = script.declare("lines", script.call("linesLastFirst", Kind.TEXTS, saved));
            Expr cutShort = maths.binary(
                    Operator.EQUAL, script.call("position", Kind.WHOLE, lines, text("end")), Expr.whole(0));
            Expr ours = maths.binary(Operator.EQUAL, next(lines, Kind.TEXT), heading());
            script.when(
                    maths.either(cutShort, maths.unary(Transform.NOT, ours)),
                    () -> script.giveBack(maths.nothing(Kind.TRUTH)));
            memory.forEach(field -> restore(lines, field.name()));
            script.giveBack(Expr.named("true", Kind.TRUTH));
        });
    }

    private void restore(Expr lines, Expr field) {
        Kind type = field.type();
        if (type.isSingle()) {
            script.assign(field, next(lines, type));
            return;
        }
        script.assign(field, maths.nothing(type));
        script.repeat(script.declare("count", next(lines, Kind.WHOLE)), _ -> {
            Expr item = next(lines, Maths.listOf(type.item()).item());
            if (type.isPool()) {
                script.perform("put", field, script.declare("item", item), next(lines, Kind.WHOLE));
            } else {
                script.add(field, item);
            }
        });
    }

    private Expr next(Expr lines, Kind type) {
        return type.isNumeric()
                ? maths.as(type, script.call("nextNumber", Kind.REAL, lines))
                : script.call(type == Kind.TEXT ? "nextText" : "nextMixed", type, lines);
    }
}
