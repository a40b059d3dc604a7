package org.luckbench.analysis;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.luckbench.formula.Formula;
import org.luckbench.mechanic.Rule;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Operator;
import org.luckbench.probability.Value;
import org.luckbench.source.Mistake;

/** Which outcomes count as a hit: those that pass a comparison with a target or a text, or with neither, the highest. */
public record Hit(Operator comparison, Optional<BigDecimal> target, Optional<String> text) {
    public Hit(Operator comparison, Optional<BigDecimal> target) {
        this(comparison, target, Optional.empty());
    }

    public static final Hit HIGHEST = new Hit(Operator.EQUAL, Optional.empty());

    private static final List<Map.Entry<String, Operator>> SIGNS = List.of(
            Map.entry(">=", Operator.AT_LEAST),
            Map.entry("<=", Operator.AT_MOST),
            Map.entry("==", Operator.EQUAL),
            Map.entry("!=", Operator.NOT_EQUAL),
            Map.entry(">", Operator.MORE),
            Map.entry("<", Operator.LESS),
            Map.entry("≥", Operator.AT_LEAST),
            Map.entry("≤", Operator.AT_MOST),
            Map.entry("≠", Operator.NOT_EQUAL),
            Map.entry("=", Operator.EQUAL),
            Map.entry("", Operator.EQUAL));

    /** Reads {@code >=18}, a bare number, {@code =="epic"}, {@code >="rare"} for that text or one written after it, or {@code highest}. */
    public static Hit read(String text) {
        String typed = text.strip();
        if (typed.equalsIgnoreCase("highest")) {
            return HIGHEST;
        }
        Map.Entry<String, Operator> sign = signAt(typed);
        String rest = typed.substring(sign.getKey().length()).strip();
        if (rest.matches("(?s)[\"“].+[\"”]")) {
            return new Hit(sign.getValue(), Optional.empty(), Optional.of(rest.substring(1, rest.length() - 1)));
        }
        try {
            return new Hit(sign.getValue(), Optional.of(Formula.number(rest)));
        } catch (Mistake notANumber) {
            throw new Mistake("\"" + typed + "\" is not a hit condition. Write it like >=18, <5, ==20 or ==\"epic\".");
        }
    }

    /** The same for a value as a log has it, where a text needs no quotation marks. */
    public static Hit readLogged(String text) {
        String typed = text.strip();
        Map.Entry<String, Operator> sign = signAt(typed);
        String rest = typed.substring(sign.getKey().length()).strip();
        if (rest.isEmpty()) {
            throw new Mistake("Write the logged hit as a value or a comparison, like 5, >=4 or Legendary.");
        }
        return read(rest.matches("(?s)[\"“].+[\"”]|-?\\d*\\.?\\d+%?") ? typed : sign.getKey() + '"' + rest + '"');
    }

    private static Map.Entry<String, Operator> signAt(String typed) {
        return SIGNS.stream()
                .filter(entry -> typed.startsWith(entry.getKey()))
                .findFirst()
                .orElseThrow();
    }

    /** As {@link #read} takes it. */
    public String written() {
        String sign = signOf(comparison);
        return target.map(number -> sign + number.toPlainString())
                .or(() -> text.map(label -> sign + '"' + label + '"'))
                .orElse("highest");
    }

    static String signOf(Operator comparison) {
        return SIGNS.stream()
                .filter(entry -> entry.getValue() == comparison)
                .findFirst()
                .orElseThrow()
                .getKey();
    }

    /** Names the text that stands in for the highest, and one that is asked for and may be misspelt. */
    public Optional<String> warningAbout(Condition condition, Rule rule) {
        if (text.isPresent() && !rule.mentions(condition.target())) {
            return Optional.of("The hit names \"" + text.get() + "\", which is nowhere in this formula.");
        }
        return equals(HIGHEST) && condition.target() instanceof Value.Text last
                ? Optional.of("No hit was chosen, so the last text written, \"" + last + "\", counts as the hit.")
                : rule.unrolledShare();
    }

    static Mistake lackOfHighest() {
        return new Mistake("This has no highest outcome to count as a hit. Set a hit condition, such as >=18.");
    }

    /** Empty if the highest outcome is meant and there is none. */
    public Optional<Condition> conditionFor(Rule rule) {
        return conditionFor(rule, () -> Answer.to(Query.OUTCOMES, rule).distribution());
    }

    /** Whether it takes in the texts that are written after or before its own. */
    public boolean ranksTexts() {
        return text.isPresent() && comparison != Operator.EQUAL && comparison != Operator.NOT_EQUAL;
    }

    /** Among plain outcomes a hit is only marked, so one that does not suit the rule is no mistake there. */
    Optional<Condition> markedIn(Rule rule, Supplier<Distribution> outcomes) {
        return ranksTexts() && rule.written(text.orElseThrow()).isEmpty()
                ? Optional.empty()
                : conditionFor(rule, outcomes);
    }

    Optional<Condition> conditionFor(Rule rule, Supplier<Distribution> outcomes) {
        if (text.isPresent()) {
            Value.Text named = new Value.Text(text.get(), 0);
            Optional<Value> written = rule.written(text.get());
            if (written.isEmpty() && ranksTexts()) {
                throw new Mistake("This never gives \"" + named + "\", so nothing ranks above or below it.");
            }
            return Optional.of(new Condition(comparison, written.orElse(named)));
        }
        if (target.isPresent()) {
            return Optional.of(new Condition(comparison, Value.of(target.get())));
        }
        if (rule.isYesOrNo()) {
            // Otherwise a check that can never succeed would hit with its 0 on every roll.
            return Optional.of(new Condition(comparison, Value.one()));
        }
        Distribution all = outcomes.get();
        double high = all.bounds().high();
        if (all.size() > 0 && all.value(all.size() - 1).toDouble() == high) {
            // Where a slider puts the prize out of reach, the miss must not take its place.
            Value top = all.value(all.size() - 1);
            Value prize = rule.highestWritten()
                    .filter(written -> written.compareTo(top) > 0)
                    .orElse(top);
            return Optional.of(
                    new Condition(all.size() == 1 && prize.equals(Value.zero()) ? Operator.MORE : comparison, prize));
        }
        return all.hasCurve() || Double.isInfinite(high)
                ? Optional.empty()
                : Optional.of(new Condition(comparison, Value.real(high)));
    }
}
