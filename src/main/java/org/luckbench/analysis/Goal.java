package org.luckbench.analysis;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.luckbench.mechanic.Goals;
import org.luckbench.mechanic.HeadStart;
import org.luckbench.mechanic.Rule;
import org.luckbench.probability.Value;
import org.luckbench.source.Mistake;

/**
 * What a player is after, and where that player starts.
 *
 * @param amount of hits, or the total; a set has none
 * @param owned the pieces of a set that need not come up
 */
public record Goal(Goal.Kind kind, BigDecimal amount, HeadStart start, List<String> owned) {
    public enum Kind {
        HITS,
        TOTAL,
        SET
    }

    public static final Goal USUAL = new Goal(Kind.HITS, BigDecimal.valueOf(3), HeadStart.NONE, List.of());

    public Goal {
        amount = new BigDecimal(
                Value.of(amount).isTrue() ? amount.stripTrailingZeros().toPlainString() : "0");
        if (amount.signum() <= 0 || (kind == Kind.HITS && amount.scale() > 0)) {
            throw new Mistake(
                    kind == Kind.HITS ? "A goal is a whole number of hits, 1 or more." : "A goal is above 0.");
        }
        owned = owned.stream()
                .map(String::strip)
                .filter(piece -> !piece.isEmpty())
                .distinct()
                .toList();
    }

    public Goal withKind(Kind changed) {
        return new Goal(
                changed, changed == Kind.HITS ? amount.setScale(0, RoundingMode.CEILING) : amount, start, owned);
    }

    public Goal withAmount(BigDecimal changed) {
        return new Goal(kind, changed, start, owned);
    }

    public Goal withStart(HeadStart changed) {
        return new Goal(kind, amount, changed, owned);
    }

    public Goal withOwned(List<String> changed) {
        return new Goal(kind, amount, start, changed);
    }

    /** "3 hits, from 31 pity" */
    public String inWords() {
        return switch (kind) {
                    case HITS -> amount + (amount.compareTo(BigDecimal.ONE) == 0 ? " hit" : " hits");
                    case TOTAL -> "a total of " + amount;
                    case SET -> "the whole set";
                }
                + start.misses().stream()
                        .mapToObj(misses -> ", from " + misses + " pity")
                        .findFirst()
                        .orElse("");
    }

    /** The rule whose outcome is the tries that this takes. A goal of hits needs its {@code hit}. */
    Rule journeyOf(Rule rule, Optional<Condition> hit) {
        if (Goals.hasItsOwn(rule)) {
            return rule;
        }
        Rule started = start.appliedTo(rule);
        return switch (kind) {
            case HITS ->
                Goals.hits(
                        started,
                        hit.orElseThrow().comparison(),
                        hit.orElseThrow().target(),
                        Value.of(amount));
            case TOTAL -> Goals.total(started, Value.of(amount));
            case SET -> Goals.set(started, owned);
        };
    }

    List<String> warningsAbout(Rule rule) {
        boolean unmoved = start.misses().orElse(0) > 0
                && (Goals.hasItsOwn(rule) || (rule.involvesTime() && !HeadStart.hasPity(rule)));
        List<String> own = HeadStart.statesOf(rule);
        Stream<String> ofPity = unmoved
                ? Stream.of("The board's current pity does not apply to this series, which starts as its formula says.")
                : Stream.of("The board's current pity takes the place of since in this formula.")
                        .filter(_ -> !Goals.hasItsOwn(rule) && start.overridesSince(rule));
        return Stream.concat(
                        ofPity,
                        start.states().keySet().stream()
                                .filter(name -> !own.contains(name) && rule.involvesTime())
                                .map(name -> "The board's start for \"" + name + "\" does not apply to this series."))
                .toList();
    }
}
