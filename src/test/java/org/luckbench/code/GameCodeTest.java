package org.luckbench.code;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.luckbench.Formulas;
import org.luckbench.analysis.Answer;
import org.luckbench.analysis.Condition;
import org.luckbench.analysis.Hit;
import org.luckbench.analysis.Query;
import org.luckbench.analysis.Question;
import org.luckbench.compute.CurveResults;
import org.luckbench.compute.Fitted;
import org.luckbench.document.Curve;
import org.luckbench.document.Gallery;
import org.luckbench.document.ReadSeries;
import org.luckbench.document.Series;
import org.luckbench.fit.Expression;
import org.luckbench.fit.Fit;
import org.luckbench.fit.Law;
import org.luckbench.fit.Rounding;
import org.luckbench.formula.Formula;
import org.luckbench.formula.Notation;
import org.luckbench.mechanic.Rule;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Method;
import org.luckbench.probability.Mixture;
import org.luckbench.probability.Statistics;
import org.luckbench.probability.Value;
import org.luckbench.source.Mistake;

/** Runs the generated code of every gallery entry and every mechanic, and holds its rolls to the computed answers. */
class GameCodeTest {
    private static final int ROLLS = 8000;
    private static final int PLAYERS = 400;
    private static final int SESSION = 20;
    private static final int CURVE_POINTS = 60;

    private static final List<String> AWKWARD = List.of(
            "floor(100 * 1.15) + ceil(100 * 0.14) + round(-2.5) + round(1.005 * 100) + (0.1 + 0.2 == 0.3) +"
                    + " floor(1000^(1/3)) + d2",
            "mod(d20 - 10, -3) + mod(5.5, 2) + d7 / 2 + sign(d3 - 2) + cbrt(-27) + floor(log10(1000)) - -2^2",
            "state s = 0; next s = if(s >= 0.3, 0, s + 0.1); floor(10 * s)",
            "state side = d6; next side = side; state last = \"none\"; next last = pick(\"a\", \"b\"); last == \"a\""
                    + " and not d2 == 1",
            "class = d4; end = d4; é = 2; max(class, end) * é + abs(class - end) / 4",
            "pick(\"Épée \\\"x\\\" \\\\u000a\": 2, \"剣 $1\") # \\u000a --]] */",
            "if(chance(50%), d2 == 1, d3 == 1) or (r = d4; r == 1)",
            "bag(2d3) + bag(pick(1: 2, 5: 1), copies=2, refill=1)",
            "2d(bag(d4))ro1",
            "if(d2 == 1, \"miss\", pick(\"miss\", -d3, 0.5))",
            "state last = \"none\"; c = norepeat(pick(\"a\", 1, 0.1 + 0.2)); next last = c; (last == 0.3) + (c !="
                    + " \"a\" and c < 1) + has(draw(1, \"a\", 2), 2)",
            "collect(pick(\"a\": 3, \"b\")) + until(prd(30%), 2)",
            "rubberband(d2 / 10, d3 / 10, drop=30%)",
            "norepeat(pick(\"a\", \"b\", \"c\"), 2, 3)",
            "position(draw(d3, 1: 3, 2, 3: 0, 4), 2) + range(0.5, 2, step=0.5) + 3d{0.5, 1}!kh2 + rank(2d4, 3)");

    private static final List<String> FUNCTIONS_AND_POOLS = List.of(
            "rare() = pick(\"ring\": 3, pool(\"coins\": range(2000, 2003)): 2, pool(): 4); pool(rare(): d2, \"coins\":"
                    + " 5000, \"skull\": chance(25%), if(d3 == 1, pool(\"a\", \"b\"), pool()))",
            "state hand = pool(); top = highest(hand) == \"b\"; next hand = if(count(hand) >= 2, pool(), pool(hand,"
                    + " pick(\"b\", \"a\"))); top",
            "state pack = pool(\"a\": 2, \"b\"); next pack = if(d2 == 1, pack, deal(2, pool(pack, \"c\"))); pack",
            "state kept = 0; next kept = if(d3 == 1, 0, highest(pool(kept, d4), 2)); if(d4 == 1, count(kept), 0) +"
                    + " has(d3, 2) + has(\"a\", 1)",
            "pull(p) = prd(p); band(start) = rubberband(start, 20%, 10%); if(d2 == 1, pull(20%) + band(0), pull(60%) +"
                    + " band(1))",
            "n = d3; cost = 0.5; f(x) = x * n + cost; g(k) = pick(0: k, f(d2): 2); h() = g(1); h() + g(2.5) +"
                    + " f(chance(50%))",
            "turn() = (state t = 0; next t = mod(t + 1, 3); t); turn() + 3 * turn() + until(turn(), 2)",
            "count(unique(pool(0.1 + 0.2, 0.3, d3 / 10, draw(2, 0.1, 0.2, 0.4)))) + versus(2d{0.1, 0.3}, 0.1) +"
                    + " count(3d6!!kh2, > 5)",
            "n = d3; w = d2; total(deal(2, pool(faces(d(n)), faces(pick(7: w, 9)), faces(2d2)))) + count(pool(1: 2,"
                    + " 3), x -> d4 <= x)",
            "count(each(pool(\"z\", \"a\"), x -> if(bag(d2, copies=2) == 1, x, \"no\")), \"z\") + matches(3d{\"a\","
                    + " \"b\"})",
            "rank(pool(\"c\", deal(2, pool(\"b\": 2, \"a\": 2))), 2) == lowest(3d{\"a\", \"b\"})",
            "try(n) = (r = (n)d6; given(has(r, 6), given(count(r, 1) == 0, pool(\"six\": count(r, 6), \"any\"))));"
                    + " try(3)",
            "bag(pick(\"hit\": 3, \"miss\"), reshuffle=\"miss\")",
            "hill(k) = curve(k * x^k, 0, 1); round(10 * hill(1)) + round(10 * hill(3))",
            moreNamesThanLuaHasLocals());

    private static String moreNamesThanLuaHasLocals() {
        return IntStream.range(0, 110)
                        .mapToObj(i -> "t" + i + "() = pick(0: " + i + ", d2); ")
                        .collect(Collectors.joining())
                + IntStream.range(0, 220)
                        .mapToObj(i -> "t" + i / 2 + "(): d2")
                        .collect(Collectors.joining(", ", "if(d100 == 1, pool(", "), 0)"));
    }

    private static final List<String> JOURNEYS = List.of(
            "state a = 0; state b = 1; while a < 4; next a = b; next b = a + d2; a + b / 2",
            "state a = 0; step() = (next a = a + d3; a); early = step(); state n = 0; while (r = d4; a < r + 3); next"
                    + " n = n + step(); n + early",
            "fight(hp) = (state left = hp; state n = 0; while left > 0; next left = left - d4 - 2 * prd(30%); next n ="
                    + " n + 1; n); fight(4) - fight(d6)",
            "state got = pool(); state n = 0; while n < 3; next got = pool(got, bag(pick(\"a\": 2, \"b\", \"c\")));"
                    + " next n = n + 1; got",
            "state hp = 6; state n = 0; while hp > 0; next hp = hp - d4; next n = n + 1; given(hp == 0, n)",
            "state n = 0; while n < 5; state lucky = 0; next lucky = 1 - lucky; next n = n + lucky + (state k = 0;"
                    + " while k < 2; next k = k + d2; k - 1); n",
            "pull() = pity(20%, 4, since=d3); pull() + 2 * fresh(pull() + pull()) + 8 * prd(25%, since=3)");
    private static final Pattern NUMBER = Pattern.compile("-?\\d[-+.\\deE]*");
    private static final Map<String, Value> VALUES = new HashMap<>();

    /** Worked out once for all the languages. */
    private static final Map<List<Object>, Optional<Answer>> ANSWERS = new HashMap<>();

    private static List<Series> everySeries() throws IOException {
        Stream<Series> gallery = Stream.concat(
                Gallery.entries().stream()
                        .flatMap(entry -> entry.binder().boards().stream())
                        .flatMap(board -> board.series().stream())
                        .map(series -> series.eachRow(false).getFirst())
                        .distinct(),
                Gallery.starters().stream().map(series -> series.eachRow(false).getFirst()));
        Stream<String> formulas = Stream.concat(
                Formulas.rows(GameCodeTest.class, "/org/luckbench/mechanic/contract.txt")
                        .map(List::getFirst),
                Stream.of(AWKWARD, FUNCTIONS_AND_POOLS, JOURNEYS).flatMap(List::stream));
        List<Series> all = Stream.concat(gallery, formulas.map(text -> Series.of("", text)))
                .filter(series -> !series.isProgram() && !series.formula().isBlank())
                .toList();
        return IntStream.range(0, all.size())
                .mapToObj(i -> all.get(i).withName("Series " + i))
                .toList();
    }

    private static List<Curve> everyCurve() {
        List<Curve> all = new ArrayList<>();
        Gallery.entries().stream().map(entry -> entry.study().fitting()).forEach(fitting -> {
            CurveResults results =
                    CurveResults.of(fitting, Fitted.Task.of(fitting).run(_ -> {}));
            results.lines().forEach(line -> all.add(line.curve()));
            results.fit().flatMap(Fit::tidy).ifPresent(tidy -> all.add(Curve.of("", tidy.law())));
        });
        all.add(Curve.of("", new Law(Expression.read("k * x"), Map.of("k", 1.15), Rounding.FLOOR, 0.05)));
        return IntStream.range(0, all.size())
                .mapToObj(i -> all.get(i).named("Law " + i, "#000000"))
                .toList();
    }

    @ParameterizedTest
    @EnumSource
    void generatedCodeRollsAsComputed(Toolchain tools, @TempDir Path folder) throws IOException, InterruptedException {
        tools.assumeInstalled();
        Language language = tools.language;
        List<Series> series = everySeries();
        List<Curve> curves = everyCurve();
        List<Job> jobs = new ArrayList<>();
        for (Series one : series) {
            GameCode code = GameCode.of(one, Notation.PLAIN, language);
            jobs.add(new Job(code, 1, ROLLS, 0));
            if (rule(one).remembers()) {
                jobs.add(new Job(code, PLAYERS, SESSION, 0));
            }
        }
        curves.forEach(curve -> jobs.add(new Job(GameCode.of(curve, language), 1, CURVE_POINTS, 1)));
        List<String> printed = tools.run(jobs, folder);
        assertThat(printed.size())
                .isEqualTo(jobs.stream()
                        .mapToInt(job -> job.players() * job.rolls())
                        .sum());
        int at = 0;
        int gapsChecked = 0;
        for (Series one : series) {
            Rule rule = rule(one);
            List<String> rolls = printed.subList(at, at + ROLLS);
            at += ROLLS;
            answer(rule, Question.OUTCOMES).ifPresent(answer -> assertOutcomes(one, answer, rolls));
            Optional<Answer> gaps =
                    answer(rule, Question.GAP).filter(answer -> answer.rate().orElseThrow() > 0.005);
            gaps.ifPresent(answer -> assertFollows(one, answer, gaps(hits(answer, rolls))));
            gapsChecked += gaps.isPresent() ? 1 : 0;
            if (rule.remembers()) {
                Answer sessions = answer(rule, Question.HITS).orElseThrow();
                BitSet hits = hits(sessions, printed.subList(at, at + PLAYERS * SESSION));
                assertFollows(
                        one,
                        sessions,
                        IntStream.range(0, PLAYERS)
                                .mapToObj(player -> Value.of(hits.get(player * SESSION, (player + 1) * SESSION)
                                        .cardinality()))
                                .toList());
                at += PLAYERS * SESSION;
            }
        }
        assertThat(gapsChecked).isGreaterThan(series.size() / 2);
        for (Curve curve : curves) {
            for (int x = 1; x <= CURVE_POINTS; x++) {
                double wanted = curve.law().at(x);
                assertThat(Double.parseDouble(printed.get(at++)))
                        .as("%s at %d", curve.law().formula(), x)
                        .isCloseTo(wanted, within(1e-9 * (1 + Math.abs(wanted))));
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void codeForAnotherTablesDiceRollsAsComputed(Toolchain tools, @TempDir Path folder)
            throws IOException, InterruptedException {
        tools.assumeInstalled();
        Language language = tools.language;
        List<List<String>> rows = Formulas.rows(GameCodeTest.class, "/org/luckbench/mechanic/dialects.txt")
                .toList();
        List<Job> jobs = new ArrayList<>();
        for (List<String> row : rows) {
            Series series = Series.of("Dice " + jobs.size(), row.get(1));
            jobs.add(new Job(GameCode.of(series, Notation.valueOf(row.get(0)), language), 1, ROLLS, 0));
        }
        List<String> printed = tools.run(jobs, folder);
        for (int i = 0; i < rows.size(); i++) {
            String formula = rows.get(i).get(1);
            Rule rule =
                    Formula.read(formula, Notation.valueOf(rows.get(i).get(0))).compile(Map.of());
            assertOutcomes(
                    Series.of("", formula),
                    Answer.to(Query.OUTCOMES, rule),
                    printed.subList(i * ROLLS, (i + 1) * ROLLS));
        }
    }

    private static Rule rule(Series series) {
        return ReadSeries.of(series, Notation.PLAIN).compile().ruleOf(series);
    }

    /** Absent where the rule has no such answer, as one with no long run has no gaps. */
    private static Optional<Answer> answer(Rule rule, Question question) {
        return ANSWERS.computeIfAbsent(List.of(rule.root(), question), _ -> {
            try {
                return Optional.of(Answer.to(new Query(question, Hit.HIGHEST, SESSION), rule));
            } catch (Mistake none) {
                return Optional.empty();
            }
        });
    }

    /** Decimals are printed with their dust, so each is taken for the computed outcome beside it, if there is one. */
    private static Value nearest(Value printed, Distribution computed) {
        int index = computed.countBelow(printed.toDouble() - 1e-9);
        return index < computed.size() && computed.value(index).toDouble() < printed.toDouble() + 1e-9
                ? computed.value(index)
                : printed;
    }

    private static Value value(String printed) {
        return VALUES.computeIfAbsent(printed, GameCodeTest::parsed);
    }

    private static Value parsed(String printed) {
        if (printed.equals("true") || printed.equals("false")) {
            return Value.of(printed.equals("true"));
        }
        return NUMBER.matcher(printed).matches()
                ? Value.of(new BigDecimal(printed).setScale(10, RoundingMode.HALF_UP))
                : new Value.Text(printed, 0);
    }

    private static BitSet hits(Answer answer, List<String> rolls) {
        Condition hit = answer.hit().orElseThrow();
        BitSet hits = new BitSet();
        IntStream.range(0, rolls.size())
                .filter(i -> answer.rule().givesItems()
                        ? piles(rolls.get(i)).containsKey(hit.target().toString())
                        : hit.comparison()
                                .apply(
                                        hit.target().isNumber()
                                                ? nearest(value(rolls.get(i)), Distribution.of(hit.target()))
                                                : value(rolls.get(i)),
                                        hit.target())
                                .isTrue())
                .forEach(hits::set);
        return hits;
    }

    private static List<Value> gaps(BitSet hits) {
        int[] places = hits.stream().toArray();
        return IntStream.range(1, places.length)
                .mapToObj(i -> Value.of(places[i] - places[i - 1]))
                .toList();
    }

    private static Map<String, Long> piles(String printed) {
        return Stream.of(printed.split("\\|", -1))
                .filter(pile -> !pile.isEmpty())
                .collect(Collectors.toMap(
                        pile -> pile.substring(0, pile.lastIndexOf('*')),
                        pile -> Long.parseLong(pile.substring(pile.lastIndexOf('*') + 1))));
    }

    /** Holds the count of each item to its own distribution. */
    private static void assertItems(Series series, Answer answer, List<String> rolls) {
        List<Map<String, Long>> pools = rolls.stream().map(GameCodeTest::piles).toList();
        Set<Value> items = answer.rule().drops().keySet();
        assertThat(pools.stream().flatMap(pool -> pool.keySet().stream()).distinct())
                .isSubsetOf(items.stream().map(Value::toString).toList());
        items.forEach(item -> assertThat(Statistics.distance(
                        shares(pools.stream()
                                .map(pool -> Value.of(pool.getOrDefault(item.toString(), 0L)))
                                .toList()),
                        answer.rule().counting(item).forShares().outcomes()))
                .as("%s: %s", series.formula(), item)
                .isLessThan(bound(ROLLS)));
    }

    private static Distribution shares(List<Value> results) {
        Mixture seen = new Mixture();
        results.forEach(result -> seen.add(result, 1.0 / results.size()));
        return seen.build();
    }

    private static void assertOutcomes(Series series, Answer answer, List<String> rolls) {
        if (answer.rule().givesItems()) {
            assertItems(series, answer, rolls);
            return;
        }
        Distribution computed = answer.distribution();
        if (!computed.hasText()) {
            assertFollows(
                    series,
                    answer,
                    rolls.stream().map(roll -> nearest(value(roll), computed)).toList());
            return;
        }
        Map<String, Long> counts = rolls.stream()
                .flatMap(roll -> answer.listing()
                        .map(listing -> {
                            List<Value> drawn = Stream.of(roll.split("\\|", -1))
                                    .map(GameCodeTest::value)
                                    .toList();
                            return drawn.stream()
                                    .map(item -> listing.outcome(
                                                    listing.items().indexOf(item),
                                                    listing.places() == 0 ? 0 : drawn.indexOf(item) + 1)
                                            .toString());
                        })
                        .orElse(Stream.of(value(roll).toString())))
                .collect(Collectors.groupingBy(label -> label, Collectors.counting()));
        for (int i = 0; i < computed.size(); i++) {
            assertThat(counts.getOrDefault(computed.value(i).toString(), 0L) / (double) ROLLS)
                    .as("%s: %s", series.formula(), computed.value(i))
                    .isCloseTo(computed.chance(i), within(bound(ROLLS)));
        }
    }

    private static void assertFollows(Series series, Answer answer, List<Value> results) {
        Distribution sample = shares(results);
        String what = series.formula() + ", " + answer.question().key();
        assertThat(results.size()).as(what).isGreaterThan(20);
        assertThat(Statistics.distance(sample, answer.distribution()))
                .as(what)
                .isLessThan(bound(results.size()) + answer.margin());
        if (answer.distribution().method() == Method.EXACT
                && !answer.distribution().hasCurve()
                && answer.question() != Question.GAP) {
            IntStream.range(0, sample.size())
                    .forEach(i -> assertThat(answer.distribution()
                                    .indexOf(sample.value(i).toDouble()))
                            .as("%s gave %s", what, sample.value(i))
                            .isNotNegative());
        }
    }

    /** By the Dvoretzky-Kiefer-Wolfowitz bound, a fair sample is further off than this once in a million. */
    private static double bound(int count) {
        return Math.sqrt(Math.log(2e6) / (2 * count));
    }

    @Test
    void slidersStartAtNamedConstantsAndMemoryIsAField() {
        Series band = Gallery.entries().stream()
                .flatMap(entry -> entry.study().series().stream())
                .filter(series -> series.name().equals("Rubber band"))
                .findFirst()
                .orElseThrow();
        GameCode code = GameCode.of(band, Notation.PLAIN, Language.CSHARP);
        assertThat(code.fileName()).isEqualTo("RubberBandRoll.cs");
        assertThat(code.text())
                .contains(
                        "const double STEP = 0.19; // 19%",
                        "private double _chance;", "_chance = hit ? _reset : _chance + _step;");
    }

    @ParameterizedTest
    @EnumSource(Language.class)
    void aTableThatIsCalledFromTenPlacesIsWrittenOnce(Language language) {
        String rows = IntStream.rangeClosed(1, 100)
                .mapToObj(row -> "pool(\"item " + row + "\": " + row + " * size): 1")
                .collect(Collectors.joining(", "));
        String calls = IntStream.rangeClosed(1, 10)
                .mapToObj(size -> "rare(" + size + "): chance(10%)")
                .collect(Collectors.joining(", "));
        String code = GameCode.of(
                        Series.of("", "rare(size) = pick(" + rows + ");\npool(" + calls + ")"),
                        Notation.PLAIN,
                        language)
                .text();
        assertThat(code).containsOnlyOnce("\"item 77\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        r = d3; curve(x^r, 0, 1) | depends on a roll
        1 / (d6 - 1) | divide by zero
        d1! | never end
        count(pool("gold", d6)) | either text or a number
        n = d3; highest(faces(2d(n))) | depend on a named roll
        """)
    void whatCannotBeExportedSaysSo(String formula, String cause) {
        assertThatThrownBy(() -> GameCode.of(Series.of("", formula), Notation.PLAIN, Language.LUA))
                .isInstanceOf(Mistake.class)
                .hasMessageContaining(cause);
    }
}
