package org.luckbench.analysis;

import java.util.Optional;
import org.luckbench.mechanic.Rule;
import org.luckbench.probability.Heap;
import org.luckbench.probability.Operator;
import org.luckbench.probability.Value;
import org.luckbench.source.Mistake;

/** A {@link Hit} as it applies to one rule. */
public record Condition(Operator comparison, Value target) {
    /** A pool hits if one of its items does, and for {@code !=} if the target is missing. Texts rank in written order. */
    public boolean isMetBy(Value outcome) {
        if (outcome instanceof Heap pool) {
            return comparison == Operator.NOT_EQUAL
                    ? pool.count(target) == 0
                    : pool.piles().stream().anyMatch(pile -> isMetBy(pile.item()));
        }
        boolean ranks = comparison != Operator.EQUAL && comparison != Operator.NOT_EQUAL;
        // The roll strip asks this of any outcome; a hit that cannot be told is refused when it is computed.
        if (outcome instanceof Value.Items || (ranks && target.isNumber() && !outcome.isNumber())) {
            return false;
        }
        return (ranks && !target.isNumber())
                ? comparison.holds(outcome.compareTo(target))
                : comparison.apply(outcome, target).isTrue();
    }

    /** A mistake about a text that has no place in the formula comes of ranking that text against this number. */
    Optional<Mistake> blamedFor(Mistake mistake, Rule rule) {
        return rule.texts().stream()
                .filter(text -> target.isNumber()
                        && !mistake.span().isSomewhere()
                        && mistake.getMessage().startsWith("\"" + text + "\" is text"))
                .findFirst()
                .map(text -> new Mistake("A hit is " + inWords()
                        + ", but this gives texts. Choose another hit, such as ==\"" + text + "\"."));
    }

    /** As a hit condition is typed: {@code >=18} or {@code =="epic"}. */
    public String written() {
        return Hit.signOf(comparison) + (target instanceof Value.Text ? "\"" + target + "\"" : target.toString());
    }

    public String inWords() {
        return switch (comparison) {
            case AT_LEAST -> target + (target.isNumber() ? " or more" : " or better");
            case AT_MOST -> target + (target.isNumber() ? " or less" : " or worse");
            case MORE -> (target.isNumber() ? "over " : "better than ") + target;
            case LESS -> (target.isNumber() ? "under " : "worse than ") + target;
            case NOT_EQUAL -> "not " + target;
            default -> target.toString();
        };
    }
}
