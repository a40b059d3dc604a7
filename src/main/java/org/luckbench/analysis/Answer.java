package org.luckbench.analysis;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.luckbench.mechanic.Chain;
import org.luckbench.mechanic.Goals;
import org.luckbench.mechanic.Rule;
import org.luckbench.probability.Digits;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Method;
import org.luckbench.probability.Numerals;
import org.luckbench.probability.Value;
import org.luckbench.source.Mistake;

/**
 * The answer to a question about a rule: computed, or where its memory is too large for that, simulated.
 *
 * @param rate the long-run share of hits; only gaps come with it
 * @param independent whether each counted result is unaffected by those before it
 * @param manyPlayers whether early luck decides the long run, so that a simulation must play many fresh players
 * @param listing how the outcomes are labelled, if they are lists
 * @param margin for a simulated answer, how far its cumulative chances may be off, 19 times in 20; else 0
 * @param warnings about figures that cannot be vouched for
 */
public record Answer(
        Rule rule,
        Query query,
        Distribution distribution,
        Optional<Condition> hit,
        OptionalDouble rate,
        boolean independent,
        boolean manyPlayers,
        Optional<Listing> listing,
        double margin,
        List<String> warnings) {
    /** How many rolls ahead the first hit is looked for at first. A state that spreads makes far looks costly. */
    private static final int NEAR_HORIZON = 64;

    private static final int FAR_HORIZON = 2048;

    /** With the warnings that its distribution calls for. */
    public Answer(
            Rule rule,
            Query query,
            Distribution distribution,
            Optional<Condition> hit,
            OptionalDouble rate,
            boolean independent,
            boolean manyPlayers,
            Optional<Listing> listing,
            double margin) {
        this(
                rule,
                query,
                distribution,
                hit,
                rate,
                independent,
                manyPlayers,
                listing,
                margin,
                AnswerWarnings.about(distribution));
    }

    Answer warning(List<String> more) {
        List<String> all = Stream.concat(warnings.stream(), more.stream()).toList();
        return new Answer(rule, query, distribution, hit, rate, independent, manyPlayers, listing, margin, all);
    }

    public static Answer to(Query query, Rule rule) {
        return new Drafts(query, rule, true).next();
    }

    static Answer found(Query query, Rule rule, Drafts drafts) {
        if (!query.counted().isEmpty()) {
            return found(Query.OUTCOMES, rule.counting(new Value.Text(query.counted(), 0)), drafts);
        }
        if (query.question() == Question.OUTCOMES) {
            return drafts.of(() -> outcomes(rule, query), rule, query, Optional.empty());
        }
        if (query.question() == Question.GOAL) {
            return untilTheGoal(query, rule, drafts);
        }
        Condition hit = drafts.hit();
        return drafts.of(
                () -> query.question() == Question.GAP ? gaps(rule, query, hit) : fromAFreshStart(rule, query, hit),
                rule,
                query,
                Optional.of(hit));
    }

    private static Answer untilTheGoal(Query query, Rule rule, Drafts drafts) {
        Optional<Condition> hit =
                query.countsHits() && !Goals.hasItsOwn(rule) ? Optional.of(drafts.hit()) : Optional.empty();
        Answer tries;
        try {
            tries = found(Query.OUTCOMES, query.goal().journeyOf(rule, hit), drafts);
        } catch (Mistake mistake) {
            // A goal is most often out of reach because nobody chose the hit.
            throw (mistake.isPastLimit() || !mistake.span().isSomewhere()) && hit.isPresent() && !rule.isYesOrNo()
                    ? mistake.followedBy("A hit is " + hit.get().inWords() + ".")
                    : mistake;
        }
        return new Answer(
                        rule,
                        query,
                        tries.distribution,
                        hit,
                        OptionalDouble.empty(),
                        tries.independent,
                        tries.manyPlayers,
                        Optional.empty(),
                        tries.margin,
                        tries.warnings)
                .warning(query.goal().warningsAbout(rule));
    }

    /** The rule whose rolls are played for it: for a goal, one whose every roll is a whole player's way there. */
    public Rule played() {
        return question() == Question.GOAL ? query.goal().journeyOf(rule, hit) : rule;
    }

    /** The long-run share of hits, which is quicker to find than the gaps, and may be 0. */
    static Measure.Reading rate(Rule rule, Query query) {
        Condition hit = condition(rule, query);
        try {
            Digits digits = new Digits();
            Chain chain = digits.during(() -> rule.forHits(hit.comparison(), hit.target()));
            HitChain moves = new HitChain(chain);
            return new Measure.Reading(
                    new Gaps(moves).rate(),
                    moves.method(),
                    Stream.of(
                                    AnswerWarnings.about(chain, rule),
                                    AnswerWarnings.about(digits),
                                    AnswerWarnings.aboutTheLongRunOf(rule))
                            .flatMap(List::stream)
                            .toList());
        } catch (Mistake mistake) {
            if (!mistake.isPastLimit()) {
                throw mistake;
            }
            Answer gaps = to(query.about(Question.GAP), rule);
            return new Measure.Reading(gaps.rate().orElseThrow(), Method.SIMULATED, gaps.warnings());
        }
    }

    public Question question() {
        return query.question();
    }

    /** If the formula's result is a {@code given}, the chance that its condition holds. It is worked out when it is asked for. */
    public OptionalDouble given() {
        return rule.condition().stream()
                .mapToDouble(condition ->
                        to(Query.OUTCOMES, condition).distribution().atLeast(1))
                .findFirst();
    }

    /** "exact", or "simulated ±0.2%". */
    public String methodInWords() {
        return distribution.method().label()
                + (distribution.method() == Method.SIMULATED ? " ±" + Numerals.significant(100 * margin, 2) + "%" : "");
    }

    static Condition condition(Rule rule, Query query) {
        return query.hit()
                .conditionFor(rule, () -> to(Query.OUTCOMES, rule).distribution())
                .orElseThrow(Hit::lackOfHighest);
    }

    private static Answer outcomes(Rule rule, Query query) {
        if (rule.givesItems()) {
            Listing.Chances items = Listing.ofDrops(rule.drops());
            return new Answer(
                    rule,
                    query,
                    items.distribution(),
                    query.hit().markedIn(rule, items::distribution),
                    OptionalDouble.empty(),
                    !rule.remembers(),
                    rule.hasOwnState(),
                    Optional.of(items.listing()),
                    0);
        }
        CutTails found = CutTails.of(rule);
        Optional<Listing.Chances> listed =
                Listing.isNeededFor(found.outcomes()) ? Optional.of(listed(rule)) : Optional.empty();
        return new Answer(
                        rule,
                        query,
                        listed.map(Listing.Chances::distribution).orElse(found.outcomes()),
                        listed.isPresent() ? Optional.empty() : query.hit().markedIn(rule, found::outcomes),
                        OptionalDouble.empty(),
                        !rule.remembers(),
                        found.chain().earlyLuckDecides(),
                        listed.map(Listing.Chances::listing),
                        0)
                .warning(found.warnings())
                .warning(AnswerWarnings.about(found.chain(), rule))
                .warning(AnswerWarnings.aboutTheLongRunOf(rule));
    }

    /** An estimate would count whole lists and not their items, so a list that is too large is simply refused. */
    private static Listing.Chances listed(Rule rule) {
        try {
            return Listing.of(rule);
        } catch (Mistake mistake) {
            throw new Mistake(mistake.getMessage(), mistake.span());
        }
    }

    private static Answer gaps(Rule rule, Query query, Condition hit) {
        Chain chain = rule.forHits(hit.comparison(), hit.target());
        Gaps gaps = new Gaps(new HitChain(chain));
        if (!gaps.everHits()) {
            throw new Mistake(
                    "In the long run this never gives a hit (" + hit.inWords() + "), so there are no gaps to show.");
        }
        Distribution waits = FarEnds.checked(
                rule,
                gaps.distribution(),
                () -> new Gaps(new HitChain(rule.forHits(hit.comparison(), hit.target()))).distribution());
        return new Answer(
                        rule,
                        query,
                        waits,
                        Optional.of(hit),
                        OptionalDouble.of(gaps.rate()),
                        gaps.areIndependent(),
                        chain.earlyLuckDecides(),
                        Optional.empty(),
                        0)
                .warning(AnswerWarnings.aboutTheEndOf(waits, rule, hit))
                .warning(AnswerWarnings.about(chain, rule))
                .warning(AnswerWarnings.aboutTheLongRunOf(rule));
    }

    private static Answer fromAFreshStart(Rule rule, Query query, Condition hit) {
        Distribution distribution = query.question() == Question.FIRST
                ? FarEnds.checked(rule, firstHit(rule, hit), () -> firstHit(rule, hit))
                : Session.of(movesUpTo(query.rolls(), rule, hit), query);
        return new Answer(
                        rule,
                        query,
                        distribution,
                        Optional.of(hit),
                        OptionalDouble.empty(),
                        true,
                        false,
                        Optional.empty(),
                        0)
                .warning(
                        query.question() == Question.FIRST
                                ? AnswerWarnings.aboutTheEndOf(distribution, rule, hit)
                                : List.of());
    }

    /** Computed, or else refused. */
    static Distribution firstHit(Rule rule, Condition hit) {
        try {
            return NextHit.first(
                    rolls -> movesUpTo(rolls, rule, hit),
                    rule.hasOwnState() ? NEAR_HORIZON : FAR_HORIZON,
                    rule.hasOwnState(),
                    hit);
        } catch (Mistake mistake) {
            if (mistake.isPastLimit()) {
                throw mistake;
            }
            return stoppingAtTheHit(rule, hit).orElseThrow(() -> mistake);
        }
    }

    /** Slower than listing every roll, but blind to mistakes in states that lie past the first hit. */
    private static Optional<Distribution> stoppingAtTheHit(Rule rule, Condition hit) {
        try {
            return Optional.of(Goals.hits(rule, hit.comparison(), hit.target(), Value.one())
                    .forShares()
                    .outcomes());
        } catch (Mistake again) {
            return Optional.empty();
        }
    }

    private static HitChain movesUpTo(int rolls, Rule rule, Condition hit) {
        return new HitChain(rule.forHits(hit.comparison(), hit.target(), rolls));
    }
}
