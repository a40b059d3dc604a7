package org.luckbench.code;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.luckbench.document.Slider;
import org.luckbench.probability.Value;

/** A slider is a field that starts at a constant, and a method that lets the game set it. */
final class SliderCode {
    private final Script script;
    private final Maths maths;
    private final Map<String, Expr> fields = new LinkedHashMap<>();
    private final Set<String> baked = new HashSet<>();

    SliderCode(Script script) {
        this.script = script;
        maths = new Maths(script);
    }

    /** A slider that moves in whole steps is a whole number. */
    Expr fieldOf(Slider slider) {
        return fields.computeIfAbsent(slider.name(), name -> {
            boolean whole = slider.value().scale() <= 0 && slider.step().scale() <= 0;
            Expr first = script.constant(
                    name,
                    whole
                            ? maths.literal(Value.of(slider.value()))
                            : maths.decimal(slider.value().doubleValue()),
                    slider.percent() ? slider.show(slider.value()) : "");
            return script.field(name, first, Script.Role.WORKING).name();
        });
    }

    /** The code holds something that was worked out at this slider's present value, so the game must not set it. */
    void bake(String slider) {
        baked.add(slider);
    }

    boolean areReadBy(Expr value) {
        return fields.values().stream()
                .anyMatch(field -> Pattern.compile("\\b" + Pattern.quote(field.code()) + "\\b")
                        .matcher(value.code())
                        .find());
    }

    void writeSetters() {
        List<Script.Field> tables = script.fields(Script.Role.TABLE).stream()
                .filter(table -> areReadBy(table.first()))
                .toList();
        fields.forEach((slider, field) -> {
            if (!baked.contains(slider)) {
                script.offering(() -> writeSetter(slider, field, tables));
            }
        });
    }

    private void writeSetter(String slider, Expr field, List<Script.Field> tables) {
        Expr value = script.variable("value", field.type());
        String remark = field.type() == Kind.WHOLE
                ? "Whole numbers only. For fractions, give the slider a finer step and export again."
                : "";
        script.offer(script.setterName(slider), remark, List.of(value), Optional.empty(), () -> {
            script.assign(field, value);
            if (!tables.isEmpty()) {
                script.perform(script.callOf(rebuilding(tables), Kind.TRUTH, List.of()));
            }
        });
    }

    private String rebuilding(List<Script.Field> tables) {
        return script.procedure(
                "rebuildTables", () -> tables.forEach(table -> script.assign(table.name(), table.first())));
    }
}
