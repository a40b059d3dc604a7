package org.luckbench.chart;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.luckbench.analysis.Answer;
import org.luckbench.analysis.Categories;
import org.luckbench.analysis.Hit;
import org.luckbench.analysis.Loot;
import org.luckbench.analysis.Numbers;
import org.luckbench.analysis.Question;
import org.luckbench.analysis.Ranking;
import org.luckbench.document.Setting;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Numerals;
import org.luckbench.probability.Statistics;

/** What the charts say, in a sentence. */
public final class Headline {
    /** Of more series than this, only the two ends are named. */
    private static final int MOST_NAMED = 3;

    private static final String OF_THE_TIME = " of the time";

    record Share(Trace trace, double chance, boolean exact) {
        String inWords() {
            String percent = Lettering.percent(chance);
            return (exact
                            ? percent
                            : "about " + percent.replace("<0.000001", "0").replace(">99.99", "100"))
                    .replace("<", "under ")
                    .replace(">", "over ");
        }
    }

    /** The figure that it tells of, as read from any answer. */
    record Subject(String words, boolean isAChance, ToDoubleFunction<Answer> figure) {}

    private Optional<Subject> subject = Optional.empty();
    private final Figure figure;
    private final Words words;
    private final Question question;

    private Headline(Figure figure) {
        this.figure = figure;
        words = new Words(figure);
        question = figure.query().question();
    }

    /** The designer's own if there is one. Empty while nothing is charted. */
    public static String of(Figure figure) {
        String own = figure.view().get(Setting.HEADLINE).strip();
        return own.isEmpty() ? workedOut(figure) : own;
    }

    /** What stands there while the designer has written none. */
    public static String workedOut(Figure figure) {
        return new Headline(figure).sentence();
    }

    /** What the worked-out headline is about; none for the order of a shuffle. */
    static Optional<Subject> subjectOf(Figure figure) {
        Headline headline = new Headline(figure);
        return headline.sentence().isEmpty() ? Optional.empty() : headline.subject;
    }

    private String sentence() {
        List<Trace> numeric = figure.live(trace -> Numbers.anyIn(trace.computed()));
        if (!numeric.isEmpty()) {
            return ofNumbers(numeric);
        }
        return figure.axes()
                .labels()
                .filter(rows -> rows.count() > 0 && !figure.live().isEmpty())
                .map(this::ofTexts)
                .orElse("");
    }

    private void isAbout(String what, ToDoubleFunction<Answer> chance) {
        subject = Optional.of(new Subject("the chance of " + what, true, chance));
    }

    private void isAbout(Categories rows, int row) {
        if (figure.axes().places() == 0) {
            isAbout(quoted(rows, row), answer -> rows.chances(answer.distribution())[row]);
        }
    }

    /** For a goal, what share of players the threshold is enough for; otherwise empty. */
    public static String budget(Figure figure) {
        return GoalWords.suit(figure) && figure.view().get(Setting.SHOW_THRESHOLD)
                ? new GoalWords(figure).budget()
                : "";
    }

    /** The line beneath it: how the marks were come by. */
    public static String key(Figure figure) {
        return new Key(figure).inWords();
    }

    private String ofNumbers(List<Trace> traces) {
        if (GoalWords.suit(figure)) {
            // Its percentiles move in whole steps, which would hide most of what a slider does.
            subject = Optional.of(new Subject(
                    "the average way to the goal", false, answer -> Statistics.mean(answer.distribution())));
            return new GoalWords(figure).headline();
        }
        Bounds span = Readout.between(figure);
        Optional<Ceiling> ceiling = Ceiling.among(traces)
                .filter(one ->
                        figure.view().thresholds().isEmpty() || one.beyond().equals(span));
        Bounds asked = ceiling.map(Ceiling::beyond).orElse(span);
        isAbout(
                question == Question.OUTCOMES && isAHit(traces, asked)
                        ? words.aHit().toLowerCase(Locale.ROOT)
                        : (question == Question.OUTCOMES ? "" : "a " + question.noun() + " of ")
                                + Words.span(asked, ""),
                answer -> Numbers.between(answer.distribution(), asked.low(), asked.high()));
        if (ceiling.isPresent()) {
            return ofCeiling(ceiling.get());
        }
        List<Share> shares = traces.stream().map(trace -> share(trace, span)).toList();
        String count = Words.span(span, "");
        if (!figure.query().counted().isEmpty()) {
            return told(
                    "You get " + count + " " + Words.quoted(figure.query().counted()) + " in",
                    " of " + words.tries(),
                    shares);
        }
        String session = Words.rolls(figure.query().rolls());
        return switch (question) {
            case OUTCOMES, GOAL ->
                told((isAHit(traces, span) ? words.aHit() : count) + " comes up", OF_THE_TIME, shares);
            case GAP -> told("A wait of " + Words.span(span, "roll") + " comes up", OF_THE_TIME, shares);
            case FIRST -> told("The first " + words.hit() + " takes " + Words.span(span, "roll"), OF_THE_TIME, shares);
            case HITS -> told("You get " + Words.span(span, words.hit()) + " in " + session, OF_THE_TIME, shares);
            case DROUGHT -> told("The longest dry run in " + session + " is " + count + " in", " of sessions", shares);
            case STREAK ->
                told(
                        "The longest run of " + words.hits() + " in " + session + " is " + count + " in",
                        " of sessions",
                        shares);
        };
    }

    static Share share(Trace trace, Bounds span) {
        return new Share(trace, trace.chanceIn(span), trace.isExactIn(span));
    }

    /** Whether every series gives just 0 or 1, and the 1 is what is asked about. */
    private boolean isAHit(List<Trace> traces, Bounds span) {
        return figure.query().hit().equals(Hit.HIGHEST)
                && span.low() == 1
                && traces.stream()
                        .map(Trace::computed)
                        .allMatch(one -> one.size() == 2 && one.bounds().equals(new Bounds(0, 1)) && !one.hasCurve());
    }

    private String ofCeiling(Ceiling ceiling) {
        boolean session = question.isAboutASession();
        String never = session
                ? " never has a dry run past " + Words.rolls(ceiling.most()) + " in a session of "
                        + Numerals.grouped(figure.query().rolls())
                : " never makes you wait past " + Words.rolls(ceiling.most())
                        + (question == Question.FIRST ? " for the first " + words.hit() : "");
        return ceiling.keeper().spoken()
                + never
                + ceiling.breaker()
                        .map(other -> "; " + other.spoken() + " does " + (session ? "in " : "")
                                + share(other, ceiling.beyond()).inWords()
                                + (session ? " of sessions" : OF_THE_TIME))
                        .orElse("");
    }

    private String ofTexts(Categories rows) {
        List<Trace> traces = figure.live();
        if (figure.ranksTexts()) {
            return ofRanks(rows, traces);
        }
        if (figure.isLoot() && traces.size() == 1) {
            return ofLoot(rows, traces.getFirst());
        }
        boolean shuffled = figure.axes().places() > 0;
        boolean listed = traces.stream()
                .allMatch(trace -> trace.solved().answer().listing().isPresent()
                        && trace.shuffle().isEmpty());
        String verb = shuffled ? " comes first" : listed && !figure.isLoot() ? " is in the list" : " comes up";
        List<double[]> chances = traces.stream()
                .map(trace -> shuffled ? firstPlaces(trace, rows) : rows.chances(trace.computed()))
                .toList();
        if (traces.size() == 1) {
            return ofOneTable(traces.getFirst(), rows, chances.getFirst(), verb);
        }
        int row = rowOfMost(IntStream.range(0, rows.count())
                .mapToDouble(
                        i -> spread(chances.stream().mapToDouble(one -> one[i]).summaryStatistics()))
                .toArray());
        isAbout(rows, row);
        return told(
                quoted(rows, row) + verb,
                OF_THE_TIME,
                IntStream.range(0, traces.size())
                        .mapToObj(i -> new Share(
                                traces.get(i),
                                chances.get(i)[row],
                                traces.get(i).isExact()))
                        .toList());
    }

    /** About the hit if that ranks texts; else where the series differ most, or for one, the nearest to even odds. */
    private String ofRanks(Categories rows, List<Trace> traces) {
        Hit hit = figure.query().hit();
        RankedTexts ranked = new RankedTexts(figure);
        List<double[]> chances = traces.stream()
                .map(trace -> ranked.chances(trace, trace.computed()))
                .toList();
        int row = hit.text()
                .map(rows.texts()::indexOf)
                .filter(place -> place >= 0)
                .orElseGet(() -> rowOfMost(IntStream.range(0, rows.count())
                        .mapToObj(i -> chances.stream()
                                .mapToDouble(one -> one[i])
                                .filter(Double::isFinite)
                                .summaryStatistics())
                        .mapToDouble(
                                all -> all.getCount() == 0 ? -1 : spread(all) - Math.abs(all.getAverage() - 0.5) / 1000)
                        .toArray()));
        isAbout(
                quoted(rows, row) + ranked.orBeyond(),
                answer -> Ranking.of(answer.rule())
                        .chance(
                                answer.distribution(),
                                rows.texts().get(row),
                                figure.view().atLeast()));
        List<Share> shares = IntStream.range(0, traces.size())
                .filter(i -> !Double.isNaN(chances.get(i)[row]))
                .mapToObj(i -> new Share(
                        traces.get(i), chances.get(i)[row], traces.get(i).isExact()))
                .toList();
        return shares.isEmpty() ? "" : told(quoted(rows, row) + ranked.orBeyond() + " comes up", OF_THE_TIME, shares);
    }

    /** About the item that is the hit, or else the rarest, which is the one that players wait for. */
    private String ofLoot(Categories rows, Trace trace) {
        Loot loot = trace.loot().orElseThrow();
        int row = figure.query()
                .hit()
                .text()
                .map(rows.texts()::indexOf)
                .filter(place -> place >= 0 && loot.drops().containsKey(rows.label(place)))
                .orElseGet(() -> rowOfMost(Arrays.stream(rows.chances(trace.computed()))
                        .map(chance -> chance == 0 ? -2 : -chance)
                        .toArray()));
        isAbout(rows, row);
        Loot.Drop drop = loot.drop(rows.label(row));
        if (loot.drops().isEmpty() && trace.isExact()) {
            return "Nothing comes up at these settings";
        }
        // With the digits of the figure beside its bar.
        String chance = trace.isExact()
                ? LabelledBars.percent(drop.chance())
                : new Share(trace, drop.chance(), false).inWords();
        String often = quoted(rows, row) + " comes up "
                + (words.tries().equals("rolls") ? chance + OF_THE_TIME : "in " + chance + " of " + words.tries());
        if (drop.waits().isEmpty() || drop.waits().getFirst() == 1) {
            return often;
        }
        return often + ": half of players have it by " + words.oneTry() + " " + drop.waitInWords(0) + ", 99% by "
                + drop.waitInWords(drop.waits().size() - 1);
    }

    private static double spread(DoubleSummaryStatistics chances) {
        return chances.getMax() - chances.getMin();
    }

    private static double[] firstPlaces(Trace trace, Categories rows) {
        Distribution places = trace.computed();
        return rows.texts().stream()
                .mapToDouble(item -> trace.shuffle()
                        .map(listing -> PlacesMap.chances(listing, places, item)[0])
                        .orElse(0.0))
                .toArray();
    }

    private String ofOneTable(Trace trace, Categories rows, double[] chances, String verb) {
        int most = rowOfMost(chances);
        int least = rowOfMost(Arrays.stream(chances).map(chance -> -chance).toArray());
        isAbout(rows, most);
        Share top = new Share(trace, chances[most], trace.isExact());
        Share bottom = new Share(trace, chances[least], trace.isExact());
        if (most == least) {
            String each = rows.count() == 1 ? quoted(rows, most) : "Each of the " + Numerals.grouped(rows.count());
            return told(each + verb, OF_THE_TIME, List.of(top));
        }
        return told(quoted(rows, most) + verb, OF_THE_TIME, List.of(top)) + ", and " + quoted(rows, least)
                + (chances[least] < chances[most] / 2 ? " only " : " ") + bottom.inWords();
    }

    /** The first of those that differ only by rounding. */
    private static int rowOfMost(double[] figures) {
        double most = Arrays.stream(figures).max().orElseThrow();
        return IntStream.range(0, figures.length)
                .filter(row -> figures[row] >= most - 1e-9 * Math.abs(most))
                .findFirst()
                .orElseThrow();
    }

    private static String quoted(Categories rows, int row) {
        return Words.quoted(rows.label(row));
    }

    private String told(String event, String ofWhat, List<Share> shares) {
        String on = question == Question.OUTCOMES ? " on " : " with ";
        Share first = shares.getFirst();
        String opening = event + " " + first.inWords() + ofWhat;
        if (shares.size() == 1) {
            return opening + (figure.rows().size() == 1 && first.trace().isNameless() ? "" : whose(on, first));
        }
        if (shares.stream().map(Share::inWords).distinct().count() == 1) {
            return opening
                    + (shares.size() == 2
                            ? on + "both " + first.trace().spoken() + whose(" and ", shares.getLast())
                            : on + "all " + Numerals.grouped(shares.size()) + " series");
        }
        if (shares.size() > MOST_NAMED) {
            Share most = Collections.max(shares, Comparator.comparingDouble(Share::chance));
            Share least = Collections.min(shares, Comparator.comparingDouble(Share::chance));
            return event + " " + most.inWords() + ofWhat + whose(on, most) + ", down to " + least.inWords()
                    + whose(on, least);
        }
        StringBuilder sentence = new StringBuilder(opening + whose(on, first));
        for (int i = 1; i < shares.size(); i++) {
            sentence.append(i == shares.size() - 1 ? ", and " : ", ")
                    .append(shares.get(i).inWords())
                    .append(whose(on, shares.get(i)));
        }
        return sentence.toString();
    }

    private static String whose(String on, Share share) {
        return on + share.trace().spoken();
    }
}
