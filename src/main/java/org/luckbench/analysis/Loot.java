package org.luckbench.analysis;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import org.luckbench.mechanic.Rule;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Method;
import org.luckbench.probability.Numerals;
import org.luckbench.probability.Operator;
import org.luckbench.probability.Statistics;
import org.luckbench.probability.Value;
import org.luckbench.source.Mistake;

/**
 * What a pool gives, item by item, and how long players wait for each.
 *
 * @param drops by the item's words, in the listing's order; an item that never comes has none
 */
public record Loot(SequencedMap<String, Loot.Drop> drops, boolean remembers) {
    /** The shares of players whose waits are told. */
    public static final List<Double> SHARES = List.of(0.5, 0.9, 0.99);

    /** Memory makes each item's wait a chain of its own, and a drag must not wait for thousands. */
    private static final int MOST_FOLLOWED = 300;

    /**
     * One item of the pool.
     *
     * @param chance of at least one in a roll, in the long run
     * @param waits for each of {@link #SHARES}, the rolls by which so many new players have had one; none where that
     *     cannot be worked out
     * @param waitMethod how the waits were come by
     */
    public record Drop(double chance, double amount, List<Double> waits, Method waitMethod) {
        private static final Drop NEVER = new Drop(0, 0, List.of(), Method.EXACT);

        public String waitInWords(int share) {
            return waits.isEmpty()
                    ? "–"
                    : (waitMethod == Method.EXACT ? "" : "≈") + Numerals.grouped(Numerals.plain(waits.get(share)));
        }

        public String amountInWords() {
            return Numerals.grouped(Numerals.significant(amount, 3));
        }
    }

    /** Empty unless the answer is the items of a pool. It may take long. */
    public static Optional<Loot> of(Answer answer) {
        return answer.listing()
                .filter(Listing::hasAmounts)
                .map(listing -> of(answer, listing.items(), i -> listing.outcome(i, 0), listing.amounts()::get));
    }

    /** Empty unless each roll gives one text, which is then a drop of one item. It may take long. */
    public static Optional<Loot> ofTexts(Answer answer) {
        Distribution all = answer.distribution();
        if (!all.hasText() || answer.listing().isPresent() || Numbers.anyIn(all)) {
            return Optional.empty();
        }
        List<Value> texts = all.values().toList();
        return Optional.of(
                of(answer, texts, texts::get, i -> all.exactly(texts.get(i).toDouble())));
    }

    private static Loot of(Answer answer, List<Value> items, IntFunction<Value> outcome, IntToDoubleFunction amount) {
        Method method = answer.distribution().method();
        Function<Value, Rule> about = answer.rule().remembers() && answer.rule().givesItems()
                ? answer.rule().aboutEachItem()
                : _ -> answer.rule();
        int toFollow = method == Method.SIMULATED ? 0 : MOST_FOLLOWED;
        SequencedMap<String, Drop> drops = new LinkedHashMap<>();
        for (int i = 0; i < items.size(); i++) {
            Value item = items.get(i);
            double chance =
                    Math.min(1, answer.distribution().exactly(outcome.apply(i).toDouble()));
            if (chance == 0) {
                continue;
            }
            List<Double> waits = List.of();
            Method waitMethod = method;
            Rule rule = about.apply(item);
            if (!rule.remembers() || toFollow-- > 0) {
                try {
                    Optional<Distribution> first = firstIfSteered(rule, item);
                    waits = SHARES.stream()
                            .map(share -> first.map(wait -> Statistics.percentile(wait, share))
                                    .orElseGet(() -> plainWait(chance, share)))
                            .toList();
                    waitMethod = first.map(Distribution::method).orElse(method);
                } catch (Mistake noEndOrTooLarge) {
                    toFollow = noEndOrTooLarge.isPastLimit() ? 0 : toFollow;
                }
            }
            drops.put(item.toString(), new Drop(chance, amount.applyAsDouble(i), waits, waitMethod));
        }
        return new Loot(drops, answer.rule().remembers());
    }

    /** The wait from a fresh start; empty where memory has no say in the item. */
    private static Optional<Distribution> firstIfSteered(Rule rule, Value item) {
        return rule.remembers() && !new HitChain(rule.forHits(Operator.EQUAL, item)).isSteady()
                ? Optional.of(Answer.firstHit(rule, new Condition(Operator.EQUAL, item)))
                : Optional.empty();
    }

    /** A wait that just reaches the share, as two rolls at 90% reach 99%, is not put off by rounding. */
    private static double plainWait(double chance, double share) {
        return Math.max(1, Math.ceil(Math.log1p(-share) / Math.log1p(-chance) * (1 - 1e-12)));
    }

    public Drop drop(String item) {
        return drops.getOrDefault(item, Drop.NEVER);
    }

    public double itemsARoll() {
        return drops.values().stream().mapToDouble(Drop::amount).sum();
    }

    /** What a reader must know about these waits; nothing unless some have memory. */
    public static String notes(List<Loot> loot) {
        boolean remembers = loot.stream().anyMatch(Loot::remembers);
        boolean lacking = loot.stream()
                .flatMap(one -> one.drops.values().stream())
                .anyMatch(drop -> drop.waits().isEmpty());
        return !remembers
                ? ""
                : "Chances and averages are those of the long run; the waits are a new player's."
                        + (lacking
                                ? " A wait is left out where some players never get the item, or the table is too"
                                        + " large."
                                : "");
    }
}
