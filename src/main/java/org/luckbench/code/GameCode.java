package org.luckbench.code;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.luckbench.analysis.Drafts;
import org.luckbench.analysis.Query;
import org.luckbench.document.Compiled;
import org.luckbench.document.Curve;
import org.luckbench.document.ReadSeries;
import org.luckbench.document.Series;
import org.luckbench.fit.Law;
import org.luckbench.fit.Rounding;
import org.luckbench.formula.Formula;
import org.luckbench.formula.Guess;
import org.luckbench.formula.Notation;
import org.luckbench.formula.WrittenOut;
import org.luckbench.mechanic.Rule;
import org.luckbench.probability.Operator;
import org.luckbench.probability.Transform;
import org.luckbench.probability.Value;
import org.luckbench.source.Mistake;

/** A file of game code, with the name that it should be saved under. */
public record GameCode(String fileName, String text) {
    /** Throws a {@link Mistake} if the formula has one, or if some part of it cannot be exported. */
    public static GameCode of(Series series, Notation notation, Language language) {
        if (series.isProgram()) {
            throw new Mistake(
                    "An AnyDice program cannot be exported as code: it is computed, not played. Write it as a formula"
                            + " first.");
        }
        ReadSeries read = ReadSeries.of(series, notation);
        Series set = read.series();
        WrittenOut tree = ((Compiled.OfFormula) read.compile()).formula().writtenOut(set.values());
        refuseMistakes(new Rule(tree.root()));
        String name =
                Identifiers.type(set.name().isBlank() || set.name().equals(set.formula()) ? "" : set.name(), "Roll");
        return write(
                name,
                set.formula() + (set.context().isEmpty() ? "" : "\nwith\n" + set.context()),
                language,
                "file",
                (script, learnt) -> {
                    Function<String, Expr> sliders = slider ->
                            script.sliders().fieldOf(set.slider(slider).orElseThrow());
                    Kind result = new Translation(script, tree, sliders, learnt).giveBack();
                    script.sliders().writeSetters();
                    SavingCode.write(script);
                    return result;
                });
    }

    public static GameCode of(Curve curve, Language language) {
        Law law = curve.law();
        Formula formula = Formula.read(curve.formula());
        return write(
                Identifiers.type(curve.name(), "Curve"), law.formula(), language, "curve-file", (script, learnt) -> {
                    Expr result = rounded(
                            valueOf(formula, List.of("x"), law.coefficients(), script, learnt),
                            curve,
                            new Maths(script));
                    script.giveBack(result);
                    return result.type();
                });
    }

    /** A law of any number of inputs. The formula's only free names are the {@code arguments}. */
    public static GameCode ofLaw(String name, List<String> arguments, String formula, Language language) {
        Formula read = Formula.read(formula);
        return write(Identifiers.type(name, "Curve"), formula, language, "curve-file", (script, learnt) -> {
            Expr result = valueOf(read, arguments, Map.of(), script, learnt);
            script.giveBack(result);
            return result.type();
        });
    }

    private static Expr valueOf(
            Formula formula,
            List<String> arguments,
            Map<String, Double> coefficients,
            Script script,
            LearntKinds learnt) {
        Maths maths = new Maths(script);
        WrittenOut tree = formula.writtenOut(
                formula.sliders().stream().collect(Collectors.toMap(Guess::name, _ -> BigDecimal.ONE)));
        Map<String, Expr> inputs = arguments.stream().collect(Collectors.toMap(name -> name, script::input));
        Function<String, Expr> named = name -> Optional.ofNullable(inputs.get(name))
                .or(() -> Optional.ofNullable(coefficients.get(name))
                        .map(value -> script.constant(name, maths.decimal(value), "")))
                .orElseThrow(() -> new Mistake("The law has no number for \"" + name + "\"."));
        return maths.number(new Translation(script, tree, named, learnt).of(tree.root()));
    }

    private static Expr rounded(Expr smooth, Curve curve, Maths maths) {
        Law law = curve.law();
        if (law.rounding() == Rounding.NONE) {
            return smooth;
        }
        Transform rounding = Transform.valueOf(law.rounding().name());
        Expr step = maths.literal(Value.of(curve.step()));
        return law.step() == 1
                ? maths.unary(rounding, smooth)
                : maths.binary(
                        Operator.MULTIPLY, step, maths.unary(rounding, maths.binary(Operator.DIVIDE, smooth, step)));
    }

    /** Code for a roll that divides by zero, or never ends, would do so in the game. */
    private static void refuseMistakes(Rule rule) {
        try {
            new Drafts(Query.OUTCOMES, rule).next();
        } catch (Mistake mistake) {
            // A mistake with no place is about charting the long run, which a game does not need.
            if (!mistake.isPastLimit() && mistake.span().isSomewhere()) {
                throw mistake;
            }
        }
    }

    private static GameCode write(
            String name,
            String formula,
            Language language,
            String form,
            BiFunction<Script, LearntKinds, Kind> writing) {
        List<String> lines = formula.strip()
                .lines()
                .map(line -> "  " + (line.length() > 116 ? line.substring(0, 116) + "…" : line))
                .toList();
        List<String> heading = Stream.of(
                        Stream.of("Made by Luckbench from:"),
                        lines.stream().limit(12),
                        Stream.of("  …").filter(_ -> lines.size() > 12),
                        Stream.of(language.testing()).filter(_ -> language == Language.GDSCRIPT))
                .flatMap(part -> part)
                .toList();
        LearntKinds learnt = new LearntKinds();
        while (true) {
            Script script = new Script(language);
            Kind result = writing.apply(script, learnt);
            if (learnt.settle()) {
                return new GameCode(name + "." + language.ending(), script.finish(form, name, heading, result));
            }
        }
    }
}
