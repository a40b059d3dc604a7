package org.luckbench.analysis;

import java.util.List;
import org.luckbench.mechanic.Rule;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Method;
import org.luckbench.probability.Mixture;
import org.luckbench.probability.Value;
import org.luckbench.source.Mistake;

/** What a rule would be without its memory: every roll has the chances that the rule has in the long run. */
public final class PlainRoll {
    private static final String ESTIMATED = "The plain roll takes its chances from a simulation of this series.";

    private PlainRoll() {}

    public static Rule of(Rule remembering) {
        return answer(Query.OUTCOMES, remembering).rule();
    }

    /** Its only warning is that the long run had to be simulated; any other would repeat one about the rule itself. */
    public static Answer answer(Query query, Rule remembering) {
        if (remembering.givesItems()) {
            if (query.question() == Question.OUTCOMES) {
                throw new Mistake(
                        "Its items would have these same chances. Ask about the wait for one to see the difference.");
            }
            if (!query.countsHits()) {
                throw new Mistake("A plain roll can match the rate of one item, but not of a whole set.");
            }
            return atItsRate(query, remembering);
        }
        Distribution shares;
        try {
            shares = CutTails.of(remembering).outcomes();
        } catch (Mistake mistake) {
            if (!mistake.isPastLimit()) {
                throw mistake;
            }
            return query.countsHits() ? atItsRate(query, remembering) : fromAnEstimate(query, remembering);
        }
        return drawing(shares, query, 0);
    }

    private static Answer fromAnEstimate(Query query, Rule remembering) {
        Answer estimate = Answer.to(query.about(Question.OUTCOMES), remembering);
        return drawing(estimate.distribution(), query, estimate.margin());
    }

    /** Hits alone can often be computed where all the outcomes cannot. */
    private static Answer atItsRate(Query query, Rule remembering) {
        Answer gaps = Answer.to(query.about(Question.GAP), remembering);
        double rate = gaps.rate().orElseThrow();
        Mixture chance =
                new Mixture().add(Value.one(), rate).by(gaps.distribution().method());
        if (rate < 1) {
            chance.add(Value.zero(), 1 - rate);
        }
        return drawing(chance.build(), query.withHit(Hit.HIGHEST).counting(""), gaps.margin());
    }

    private static Answer drawing(Distribution shares, Query query, double margin) {
        if (Listing.isNeededFor(shares)) {
            throw new Mistake("A list has no single rate. Ask about one item with has or position.");
        }
        Answer plain = Answer.to(query, Rule.plain(shares));
        return new Answer(
                plain.rule(),
                query,
                plain.distribution(),
                plain.hit(),
                plain.rate(),
                true,
                false,
                plain.listing(),
                margin,
                shares.method() == Method.SIMULATED ? List.of(ESTIMATED) : List.of());
    }
}
