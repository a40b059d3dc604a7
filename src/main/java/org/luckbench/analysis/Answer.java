package org.luckbench.analysis;

import java.util.Optional;
import java.util.OptionalDouble;
import org.luckbench.mechanic.Chain;
import org.luckbench.mechanic.Rule;
import org.luckbench.probability.Distribution;
import org.luckbench.source.Mistake;

/**
 * The computed answer to a question about a rule.
 *
 * @param rate the long-run share of hits, for questions about hits
 * @param independent whether each counted roll or gap is unaffected by those before it
 * @param manyPlayers whether early luck decides the long run, so that a simulation must play many fresh players
 */
public record Answer(
        Rule rule,
        Question question,
        Distribution distribution,
        Optional<Condition> hit,
        OptionalDouble rate,
        boolean independent,
        boolean manyPlayers) {
    public static Answer to(Question question, Rule rule, Hit hit) {
        return switch (question) {
            case OUTCOMES -> outcomes(rule, hit);
            case GAP -> gaps(rule, hit);
        };
    }

    private static Answer outcomes(Rule rule, Hit hit) {
        Chain chain = rule.forShares();
        Distribution outcomes = chain.outcomes();
        return new Answer(
                rule,
                Question.OUTCOMES,
                outcomes,
                hit.conditionFor(rule, () -> outcomes),
                OptionalDouble.empty(),
                !rule.remembers(),
                chain.earlyLuckDecides());
    }

    private static Answer gaps(Rule rule, Hit hit) {
        Condition condition = hit.conditionFor(rule, () -> rule.forShares().outcomes())
                .orElseThrow(() -> new Mistake(
                        "This has no highest outcome to count as a hit. Set a hit condition, such as >=18."));
        Chain chain = rule.forHits(condition.comparison(), condition.target());
        Gaps gaps = new Gaps(chain);
        if (!gaps.everHits()) {
            throw new Mistake("In the long run this never gives a hit (" + condition.inWords()
                    + "), so there are no gaps to show.");
        }
        return new Answer(
                rule,
                Question.GAP,
                gaps.distribution(),
                Optional.of(condition),
                OptionalDouble.of(gaps.rate()),
                gaps.areIndependent(),
                chain.earlyLuckDecides());
    }
}
