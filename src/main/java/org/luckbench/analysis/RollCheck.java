package org.luckbench.analysis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.luckbench.analysis.OddnessRank.Check;
import org.luckbench.mechanic.Player;
import org.luckbench.mechanic.Rule;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Method;
import org.luckbench.probability.Numerals;
import org.luckbench.probability.Statistics;
import org.luckbench.probability.Value;
import org.luckbench.random.Luck;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;

/** Judges counts or a log: first whether the rule can give them at all, then how odd they are. */
final class RollCheck {
    private record Finding(double chance, Method method, String oddest, String basis) {}

    private static final int MOST_PLAYERS = 1_999;
    private static final int FEWEST_PLAYERS = 199;
    private static final long ROLLS_TO_SPEND = 20_000_000;
    private static final long MANY_COUNTED = 20_000;

    /** So long a playtest is first held to a few players, which is enough to see that it is plainly ordinary. */
    private static final long LONG = 50_000;

    private static final int FIRST_PLAYERS = 39;
    private static final double PLAINLY_ORDINARY = 0.15;

    private static final String TOO_EVEN = "The counts are more even than luck makes them, as if drawn from a bag.";
    private final Playtest.Seen seen;
    private final Expectation expected;
    private final Rule rule;
    private final long rolls;
    private final double step;
    private final PlaytestBins bins;
    private final PossibilityCheck possibility;
    private final PlaytestScoring scoring;
    private final PlaytestFigures real;
    private final List<PlaytestFigures> fair = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private @Nullable Player player;

    RollCheck(Playtest.Seen seen, Expectation expected) {
        this.seen = seen;
        this.expected = expected;
        rule = expected.rule();
        rolls = seen.rolls();
        step = expected.outcomes().hasCurve() ? seen.step() : 0;
        bins = new PlaytestBins(expected.outcomes(), step);
        possibility = new PossibilityCheck(seen, expected, step, notes);
        scoring = new PlaytestScoring(bins, expected.hit(), step);
        real = scoring.of(seen);
    }

    Verdict verdict() {
        if (rolls == 0) {
            throw new Mistake("These counts add up to no rolls.");
        }
        if (seen.inOrder() || rule.remembers()) {
            Limit.PLAYTEST.check((double) rolls);
        }

        if (rule.remembers()) {
            notes.add("This rule has memory, so the rolls are taken as one player's, from a fresh start, with none"
                    + " missing.");
            play(firstPlayers());
        }
        Optional<String> impossible =
                possibility.reasonAgainst(() -> bins.get(oddestBin(usual())).only());
        if (impossible.isPresent()) {
            return verdict(Verdict.Kind.IMPOSSIBLE, impossible.get(), 0, Method.EXACT);
        }
        Finding found = finding();
        if (step >= 1e-6) {
            notes.add("The rolls are taken as rounded to the nearest " + Numerals.plain(step) + ".");
        }
        if (found.chance() <= Verdict.LEVEL) {
            notes.add("Fair playtests are called suspicious at most 1 time in 100. One picked out for being odd proves"
                    + " less.");
            return verdict(
                    Verdict.Kind.SUSPICIOUS, found.oddest() + " " + found.basis(), found.chance(), found.method());
        }
        double likeliest =
                bins.places().mapToDouble(i -> bins.get(i).chance()).max().orElse(1);
        if (likeliest < 1 && (rolls < 20 || (double) rolls * (1 - likeliest) < 5 - 1e-9)) {
            notes.addFirst("So few rolls would hide all but a glaring bug. Collect at least "
                    + Numerals.grouped(Math.max(100, Math.round(20 / (1 - likeliest)))) + ".");
            return verdict(Verdict.Kind.TOO_FEW, found.basis(), found.chance(), found.method());
        }
        if (!rule.remembers() && likeliest < 1) {
            double share = Math.min(likeliest, 1 - likeliest);
            notes.addFirst("That does not rule out a small bug: at this size a chance of " + Verdict.percent(share)
                    + " could really be about "
                    + Verdict.percent(Math.min(1, share + 3 * Math.sqrt(share * (1 - share) / (double) rolls)))
                    + " and not show.");
        }
        return verdict(Verdict.Kind.LUCK, found.basis(), found.chance(), found.method());
    }

    private Finding finding() {
        boolean computed = !seen.inOrder() && expected.outcomes().method() != Method.SIMULATED;
        boolean twoOutcomes = computed && bins.count() == 3 && real.counts[2] == 0;
        Optional<Value> second = twoOutcomes ? bins.get(1).only() : Optional.empty();
        return second.flatMap(this::ofOneCount)
                .orElseGet(() -> computed && !rule.remembers() && rolls > MANY_COUNTED ? ofManyCounts() : simulated());
    }

    /** Of two outcomes, the count of the second says it all. Empty if its chances cannot be computed. */
    private Optional<Finding> ofOneCount(Value second) {
        long count = real.counts[1];
        double chance = bins.get(1).chance();
        if (!rule.remembers()) {
            return Optional.of(ofOneCount(
                    CountChances.atLeast(count, rolls, chance),
                    CountChances.atLeast(rolls - count, rolls, 1 - chance),
                    chance * (double) rolls));
        }
        return possibility
                .countsOf(second)
                .map(counts -> ofOneCount(
                        counts.atLeast((double) count), counts.atMost((double) count), Statistics.mean(counts)));
    }

    private Finding ofOneCount(double orMore, double orFewer, double usual) {
        double side = Math.min(orMore, orFewer);
        Method method = expected.outcomes().method();
        String basis = counted(1, usual) + " That many or " + (orMore <= orFewer ? "more" : "fewer")
                + " happens to " + (side < 1e-200 ? "next to none" : Verdict.percent(side)) + " of players ("
                + method.label() + "); 0.5% or less is suspicious.";
        return new Finding(Math.min(1, 2 * side), method, "", basis);
    }

    /** Half of the level goes to the single counts, and a quarter to each side of chi-square. */
    private Finding ofManyCounts() {
        double blur = expected.outcomes().method() == Method.EXACT
                ? expected.outcomes().cut()
                : 1e-5;
        IntToDoubleFunction tail = i -> CountChances.oneSide(
                real.counts[i],
                rolls,
                Math.clamp(
                        (double) real.counts[i] / (double) rolls,
                        bins.get(i).chance() - blur,
                        bins.get(i).chance() + blur));
        int worst = bins.places()
                .boxed()
                .min(Comparator.comparingDouble(tail::applyAsDouble))
                .orElseThrow();
        double single = 4 * bins.count() * tail.applyAsDouble(worst);
        double even = blur * blur * (double) rolls > 1e-4 ? 0.5 : CountChances.asEven(real.counts, rolls, bins);
        double chance = Math.min(1, Math.min(single, 4 * Math.min(even, 1 - even)));
        return new Finding(
                chance,
                Method.NUMERIC,
                even < 0.5 && single > 4 * even
                        ? TOO_EVEN
                        : counted(worst, bins.get(worst).chance() * (double) rolls),
                chance > 0.5
                        ? "Counts like these are ordinary for this rule."
                        : "Fair playtests look this odd "
                                + (chance < 1e-6
                                        ? "less than once in a million"
                                        : "at most about " + Verdict.percent(chance) + " of the time")
                                + " (approximate).");
    }

    /** Stopping early only ever acquits, so no more fair playtests are called suspicious. */
    private Finding simulated() {
        Limit.PLAYTEST.check((double) rolls);
        play(firstPlayers());
        List<String> before = List.copyOf(notes);
        Finding first = ranked();
        if (first.chance() >= PLAINLY_ORDINARY || fair.size() == allPlayers()) {
            return first;
        }
        notes.retainAll(before);
        play(allPlayers());
        return ranked();
    }

    private int firstPlayers() {
        return rolls >= LONG ? FIRST_PLAYERS : allPlayers();
    }

    private int allPlayers() {
        return Math.clamp(ROLLS_TO_SPEND / rolls / 100 * 100 - 1, FEWEST_PLAYERS, MOST_PLAYERS);
    }

    private Finding ranked() {
        double[] usual = usual();
        int worst = oddestBin(usual);
        String oddCount = counted(worst, typical(one -> (double) one.counts[worst]));
        List<Check> checks = new ArrayList<>();
        checks.add(new Check(one -> one.surprises(usual).max().orElse(0), oddCount, ""));
        checks.add(
                new Check(one -> one.surprises(usual).sum(), "The counts do not fit the curve. " + oddCount, TOO_EVEN));
        if (bins.count() > 3 && !expected.outcomes().hasText()) {
            checks.add(new Check(one -> one.moment(1), "The rolls run too high.", "The rolls run too low."));
            checks.add(new Check(
                    one -> one.moment(2), "The rolls are too spread out.", "The rolls keep too close to the middle."));
            checks.add(new Check(
                    one -> one.highest, "The highest roll, " + Numerals.plain(real.highest) + ", is too high.", ""));
            checks.add(new Check(
                    one -> -one.lowest, "The lowest roll, " + Numerals.plain(real.lowest) + ", is too low.", ""));
        }
        if (bins.count() > 3 && expected.hit().isPresent()) {
            checks.add(compared("The number of hits is ", one -> (double) one.hits));
        }
        if (seen.inOrder()) {
            if (expected.hit().isPresent()) {
                checks.add(compared("The longest drought is ", one -> one.drought));
                checks.add(compared("The longest streak is ", one -> one.streak));
            }
            checks.add(compared("The number of rolls that repeat the one before is ", one -> one.repeats));
            checks.add(new Check(
                    one -> one.echo,
                    "Each roll tends to resemble the one before.",
                    "The rolls swing between high and low too regularly."));
            checks.add(new Check(
                    one -> one.spacing,
                    "Outcomes come round too regularly, as if from a bag or a pity timer.",
                    "Outcomes come in clumps."));
            if (expected.hit().isPresent()
                    && real.drought > 1
                    && (bins.count() == 3 || real.drought > typical(one -> one.drought))) {
                long asLong =
                        fair.stream().filter(one -> one.drought >= real.drought).count();
                notes.addFirst(("The longest drought is " + Numerals.grouped(real.drought) + " misses; "
                                + (asLong == 0
                                        ? "none"
                                        : Numerals.significant(100.0 * (double) asLong / fair.size(), 2) + "%")
                                + " of the simulated logs of " + Numerals.grouped(rolls) + " rolls have one as long. "
                                + expected.hitInWords())
                        .strip());
            }
        }
        OddnessRank rank =
                OddnessRank.of(Stream.concat(Stream.of(real), fair.stream()).toList(), checks);
        long asOdd = Math.round(rank.chance() * (fair.size() + 1)) - 1;
        return new Finding(
                rank.chance(),
                Method.SIMULATED,
                rank.oddest(),
                "Of " + Numerals.grouped(fair.size()) + " simulated fair playtests of this length, "
                        + (asOdd == 0 ? "none" : Numerals.grouped(asOdd)) + " looked at least as odd.");
    }

    private Check compared(String lead, ToDoubleFunction<PlaytestFigures> figure) {
        String words = lead + Numerals.grouped(Math.round(figure.applyAsDouble(real))) + ", where about "
                + Numerals.significant(typical(figure), 2) + " is usual.";
        return new Check(figure, words, words);
    }

    private double typical(ToDoubleFunction<PlaytestFigures> figure) {
        return fair.stream().mapToDouble(figure).average().orElse(0);
    }

    private String counted(int bin, double usual) {
        return "There are " + Numerals.grouped(real.counts[bin]) + " of "
                + bins.get(bin)
                        .only()
                        .map(possibility::outcomeInWords)
                        .orElse("the outcomes " + bins.get(bin).label())
                + " in " + Numerals.grouped(rolls)
                + " rolls, where about "
                + (usual >= 1000 ? Numerals.grouped(Math.round(usual)) : Numerals.significant(usual, 3)) + " is usual.";
    }

    /** The real playtest is in the average too, so that it is treated exactly as the others are. */
    private double[] usual() {
        return bins.places()
                .mapToDouble(i -> (double) (real.counts[i]
                                + fair.stream().mapToLong(one -> one.counts[i]).sum())
                        / (fair.size() + 1))
                .toArray();
    }

    private int oddestBin(double[] usual) {
        return bins.places()
                .boxed()
                .max(Comparator.comparingDouble(i -> real.surprise(i, usual)))
                .orElseThrow();
    }

    /** Seeded by the playtest: the same one always gets the same verdict, yet no one simulation's luck tilts them all. */
    private void play(int players) {
        if (player == null) {
            player = rule.player(new Luck(Arrays.hashCode(real.counts), Double.doubleToLongBits(real.spacing)));
        }
        while (fair.size() < players) {
            player.startAfresh();
            fair.add(scoring.of(player.play(), rolls));
        }
    }

    private Verdict verdict(Verdict.Kind kind, String reason, double chance, Method method) {
        List<Verdict.Bar> bars = bins.places()
                .filter(i -> i < bins.count() - 1 || real.counts[i] > 0)
                .mapToObj(i -> new Verdict.Bar(
                        bins.get(i)
                                .only()
                                .map(value -> seen.hitsOnly() ? (value.isTrue() ? "hit" : "miss") : value.toString())
                                .orElse(bins.get(i).label()),
                        real.counts[i],
                        bins.get(i).chance(),
                        band(i)))
                .toList();
        return new Verdict(
                kind,
                Stream.concat(Stream.of(reason.strip()), notes.stream()).toList(),
                chance,
                method,
                rolls,
                bars,
                expected.outcomes().method());
    }

    /** Memory makes counts steadier or wilder than the binomial says. */
    private Bounds band(int bin) {
        if (!rule.remembers()) {
            return FairBand.around(bins.get(bin).chance(), rolls);
        }
        double[] shares = fair.stream()
                .mapToDouble(one -> (double) one.counts[bin] / (double) rolls)
                .sorted()
                .toArray();
        return new Bounds(shares[shares.length / 40], shares[shares.length - 1 - shares.length / 40]);
    }
}
