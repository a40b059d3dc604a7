package org.luckbench.compute;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.luckbench.analysis.Hit;
import org.luckbench.analysis.Verdict;
import org.luckbench.formula.Formula;
import org.luckbench.formula.Notation;
import org.luckbench.source.Mistake;

/** In the tables below a slash ends a line, and an arrow is a tab. */
class PlaytestReaderTest {
    private static final String LOOT = "pick(\"common\": 3, \"very rare\": 1)";

    private static PlaytestReply reply(String formula, String text, PlaytestChoice choice) {
        return PlaytestReader.judge(
                PlaytestSource.ofText(text.replace('/', '\n').replace('→', '\t')),
                choice,
                Formula.read(formula.equals("loot") ? LOOT : formula, Notation.PLAIN)
                        .compile(Map.of()),
                Hit.HIGHEST);
    }

    private static PlaytestReply reply(String formula, String text) {
        return reply(formula, text, PlaytestChoice.of(Checkup.Form.AUTO));
    }

    private static Verdict verdict(PlaytestReply reply) {
        assertThat(reply).isInstanceOf(PlaytestReply.Judged.class);
        return ((PlaytestReply.Judged) reply).checkup().verdict();
    }

    private static String counts(PlaytestReply reply) {
        return verdict(reply).bars().stream().map(bar -> "" + bar.count()).collect(Collectors.joining(" "));
    }

    private static String rows(int count, IntFunction<String> row) {
        return IntStream.rangeClosed(1, count).mapToObj(row).collect(Collectors.joining("/"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '`', textBlock = """
        d4   ¦ Roll,Result/1,2/2,2/3,4/4,1                                  ¦ 1 2 0 1
        d4   ¦ Result;Roll;/2;1;/2;2;/4;3;/1;4;                             ¦ 1 2 0 1
        d4   ¦ Playtest 3/Seed,42//"Roll","Result"/"1","2"/"2","2"/"3","4"  ¦ 0 2 0 1
        d4   ¦ No,Result/int,int/1,2/2,/3,4/4,4/Average,3.33                ¦ 0 1 0 2
        d4   ¦ Roll→Value→Player/1→2→1/2→2→2/3→4→1                          ¦ 0 2 0 1
        d4   ¦ Time,Roll,Modifier/10:00:01,3,1/10:00:07,3,2/10:01:00,1,1    ¦ 1 0 2 0
        d4   ¦ Roll,Result,,Roll,Result/1,2,,4,1/2,2,,5,1/3,4,,,            ¦ 2 2 0 1
        d4   ¦ Pull,Result/1,2/2,2/Pull,Result/1,4/2,1/3,1                  ¦ 2 2 0 1
        d4   ¦ |Roll|Result|/|-|-|/|1|3|/|2|3|                              ¦ 0 0 2 0
        d4   ¦ 1,2/2,2/3,4/4,1/5,1/6,1                                      ¦ 3 2 0 1
        d4   ¦ 2,1/2,2/4,3/1,4/1,5/1,6                                      ¦ 3 2 0 1
        d4   ¦ Roll 1: 2/Roll 2: 2/Roll 3: 4                                ¦ 0 2 0 1
        d4   ¦ Session 1: 2 2 4/Session 2: 1 3                              ¦ 1 2 1 1
        d4   ¦ Ann,2/Bo,2/Ann,4                                             ¦ 0 2 0 1
        d4   ¦ Result/"2"/"2"/"4"                                           ¦ 0 2 0 1
        d4   ¦ 2,/2,/4,                                                     ¦ 0 2 0 1
        d4   ¦ 2 2 4/1 3 3/2                                                ¦ 1 3 2 1
        d4   ¦ 2,2/4,1/2,3                                                  ¦ 1 3 1 1
        d4   ¦ [2, 2, 4]                                                    ¦ 0 2 0 1
        d4   ¦ Face,Count/1,2/2,2/3,4/4,1                                   ¦ 2 2 4 1
        d4   ¦ Count,Face/2,1/2,2/4,3/1,4                                   ¦ 2 2 4 1
        d4   ¦ Roll,Times,Expected,Share/1,2,2,25%/2,1,2,12%/3,5,2,63%      ¦ 2 1 5 0
        d4   ¦ Face,1,2,3,4/Count,2,2,4,1                                   ¦ 2 2 4 1
        d4   ¦ 1→2→3→4/30→28→33→25                                          ¦ 30 28 33 25
        d4   ¦ 30,1/28,2/33,3/25,4                                          ¦ 30 28 33 25
        d4   ¦ 1 30/2 28/3 33/4 25                                          ¦ 30 28 33 25
        d4   ¦ 1: 30, 2: 28, 3: 33                                          ¦ 30 28 33 0
        d6   ¦ Outcome,Number/1,12/2,9/3,14/4,8/5,11/6,10                   ¦ 12 9 14 8 11 10
        d2   ¦ 1,30,/2,28,                                                  ¦ 30 28
        d2   ¦ Face,Count/1,"1,210"/2,"1,185"/Total,"2,395"                 ¦ 1210 1185
        d2   ¦ Augen;Anzahl/1;1.210/2;1 185/;2.395                          ¦ 1210 1185
        d2   ¦ 1: 1,210/2: 1,185                                            ¦ 1210 1185
        d2   ¦ Face,Count/1.0,30.0/2.0,28.0                                 ¦ 30 28
        d2   ¦ Session,Face,Count/1,1,5/1,2,6/2,1,7/2,2,8                   ¦ 12 14
        d2   ¦ Roll,Hit/1,TRUE/2,FALSE/3,FALSE                              ¦ 2 1
        d2   ¦ Attack,Crit/1,TRUE/2,FALSE/3,FALSE                           ¦ 2 1
        d2   ¦ Hit/TRUE/FALSE/FALSE                                         ¦ 2 1
        d2   ¦ 1→30→52%/2→28→48%                                            ¦ 30 28
        d2   ¦ Hits,Misses/12,188                                           ¦ 188 12
        d2   ¦ "12 hits, 188 misses",,                                      ¦ 188 12
        loot ¦ Rarity,Pull/common,1/common,2/very rare,3                    ¦ 2 1
        loot ¦ common,1/common,2/very rare,3                                ¦ 2 1
        loot ¦ Item,Rarity,Gold/Axe,common,5/Bow,Very Rare,7/Axe,common.,5  ¦ 2 1
        loot ¦ common very rare common common                               ¦ 3 1
        loot ¦ common very rare common/very rare common common              ¦ 4 2
        d4   ¦ Result/1/2/3/4/4/2/1/3/3/3//26/2.6/10                        ¦ 2 2 4 2
        d2   ¦ 300 hits in 1.000                                            ¦ 700 300
        d2   ¦ 300 hits in 1 000 rolls                                      ¦ 700 300
        d2   ¦ 300 hits in 1.5k                                             ¦ 1200 300
        loot ¦ common x68/very rare x32                                     ¦ 68 32
        loot ¦ 68 common/32 very rare                                       ¦ 68 32
        loot ¦ 1. common/2. common/3. very rare                             ¦ 2 1
        loot ¦ Drop/common/very rare/common//Logged by the server           ¦ 2 1
        loot ¦ common, very rare/common, common                             ¦ 3 1
        """)
    void findsTheRolls(String formula, String text, String expected) {
        assertThat(counts(reply(formula, text))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', textBlock = """
        d4   ¦ 1,2/2,2/3,4/4,1                   ¦ 1 2 0 1 or 2 2 4 1
        d4   ¦ 1,1/2,1/3,1/4,1                   ¦ 4 0 0 0 or 1 1 1 1
        d4   ¦ Roll,Ann,Bo/1,2,3/2,2,3/3,4,3/4,1,3/5,1,3/6,1,3 ¦ 3 2 0 1 or 0 0 6 0 or 3 2 6 1
        d2   ¦ Face,Old count,New count/1,5,7/2,6,8 ¦ 5 6 or 7 8
        d4   ¦ 1,3/1,4/1,3/2,1/2,3               ¦ 3 2 0 0 or 1 0 3 1 or 4 2 3 1
        pity(10%, 3) ¦ Player,Result/Ann,miss/Bo,miss/Ann,miss/Bo,hit ¦ 2 0 or 1 1 or 3 1
        pity(10%, 4) ¦ Ann,miss/Ann,miss/Ann,hit/Bo,miss/Bo,miss/Bo,miss ¦ 2 1 or 3 0 or 5 1
        d4   ¦ Roll,Total/2,3/2,3/3,4            ¦ 0 2 1 0 or 0 0 2 1 or 0 2 3 1
        loot ¦ common,1/very rare,2              ¦ 1 1 or 1 2
        d3   ¦ Face,1,2,3,Total/Ann,10,9,12,31/Bo,3,2,26,31 ¦ 10 9 12 or 3 2 26
        chance(10%) ¦ Attack,Crit?,Damage/1,FALSE,1/2,TRUE,1/3,FALSE,1/4,FALSE,1/5,FALSE,1 ¦ 4 1 or 0 5
        """)
    void asksWhereTwoReadingsFitAndTakesEachAnswer(String formula, String text, String expected) {
        assertThat(reply(formula, text))
                .isInstanceOfSatisfying(
                        PlaytestReply.Question.class,
                        question -> assertThat(question.options())
                                .map(option -> counts(reply(formula, text, option.choice())))
                                .containsExactly(expected.split(" or ")));
    }

    @Test
    void aColumnIsChosenByHeadingNumberOrLetter() {
        for (String name : List.of("stars", "3", "C")) {
            PlaytestChoice choice = PlaytestChoice.of(Checkup.Form.AUTO).reading(Checkup.Form.AUTO, Optional.of(name));
            assertThat(counts(reply("d4", "Name,Level,Stars/Axe,1,3/Bow,1,3/Axe,2,4", choice)))
                    .isEqualTo("0 0 2 1");
        }
    }

    @Test
    void aBugIsNotExplainedAwayByAnotherReading() {
        assertThat(verdict(reply("d6", "Roll,Result/1,3/2,7/3,1/4,2/5,6/6,4")).kind())
                .isEqualTo(Verdict.Kind.IMPOSSIBLE);
        assertThat(verdict(reply("d20", "Roll,Result/" + rows(20, i -> i + ",20")))
                        .kind())
                .isEqualTo(Verdict.Kind.SUSPICIOUS);
        assertThat(reply("d6", "Result,Level/13,1/17,1/13,2")).isInstanceOf(PlaytestReply.Question.class);
    }

    @Test
    void anOddLogIsJudgedOnlyOnceItIsConfirmed() {
        confirmed("d4", "19 26 21 15", Verdict.Kind.IMPOSSIBLE);
        confirmed("pity(2%, 50)", "Pulls to hit/12/50/33", Verdict.Kind.IMPOSSIBLE);
        confirmed("d4", rows(40, i -> "" + (i + 9) / 10), Verdict.Kind.SUSPICIOUS);
        confirmed("loot", rows(40, i -> i > 30 ? "very rare" : "common"), Verdict.Kind.SUSPICIOUS);
    }

    private static void confirmed(String formula, String text, Verdict.Kind kind) {
        assertThat(reply(formula, text))
                .isInstanceOfSatisfying(
                        PlaytestReply.Question.class,
                        question -> assertThat(verdict(reply(
                                                formula,
                                                text,
                                                question.options().getFirst().choice()))
                                        .kind())
                                .isEqualTo(kind));
    }

    @Test
    void aProgramsRoundingErrorIsNoOtherOutcome() {
        String faces = "663133346324462131634154345141625212435325614526135246152634";
        String log = rows(faces.length(), i -> "" + (faces.charAt(i - 1) - '0') * 1.1);
        assertThat(log).contains("6.6000000000000005");
        assertThat(verdict(reply("d6 * 1.1", log)).kind()).isEqualTo(Verdict.Kind.LUCK);
    }

    @Test
    void rollsGoInTheOrderOfTheirNumbers() {
        // In order 1 2 3, 3 1 2: two whole bags. As sorted, the first bag would repeat.
        String sorted = "Pull,Result/1,1/5,1/2,2/6,2/3,3/4,3";
        assertThat(verdict(reply("bag(d3)", sorted)).kind()).isEqualTo(Verdict.Kind.TOO_FEW);
    }

    @Test
    void readsEitherDecimalMark() {
        String rule = "d4 / 2";
        assertThat(counts(reply(rule, "Roll;Result/1;0,5/2;1,5/3;1,5/4;2"))).isEqualTo("1 0 2 1");
        assertThat(counts(reply(rule, "Result/0,5/1,5/1,5/2"))).isEqualTo("1 0 2 1");
        assertThat(reply(rule, "0,5/1,5/1,5")).isInstanceOf(PlaytestReply.Question.class);
        assertThat(reply("normal(1000, 400)", "Roll;Result/1;1,234/2;980")).isInstanceOf(PlaytestReply.Question.class);
        assertThat(counts(reply("pick(900: 1, 1500: 1)", "Gold/1,500/900/1,500")))
                .isEqualTo("1 2");
    }

    @Test
    void givesNoVerdictOnWhatItCannotKnow() {
        assertThatThrownBy(() -> reply("d2", "Face,Count/1,1,210/2,985")).hasMessageContaining("1,210 is one number");
        assertThatThrownBy(() -> reply("d2", "Face,Count/1,30/2,28.5")).hasMessageContaining("whole number");
        assertThatThrownBy(() -> reply("d2", "1,,/2,28,")).hasMessageContaining("0 for none");
        assertThat(reply("d20", "Roll,Result/" + rows(20, i -> i + ","))).isInstanceOf(PlaytestReply.Question.class);
        assertThat(reply("chance(30%)", "Hits,Gold/30,100")).isInstanceOf(PlaytestReply.Question.class);
        assertThat(reply("d2", "Roll,Value/1,30/2,28")).isInstanceOf(PlaytestReply.Question.class);
        assertThat(reply("d2", "1,45%/2,55%")).isInstanceOf(PlaytestReply.Question.class);
        assertThatThrownBy(() -> reply("loot", "Kill,Drop/1,/2,common/3,/4,/5,common"))
                .hasMessageContaining("3 rows have no outcome in column \"Drop\"");
        assertThatThrownBy(() -> reply("bag(d3)", "Roll,Result/1,1/2,/3,3/4,1"))
                .hasMessageContaining("Line 3 has no roll");
    }

    @Test
    void aLogMayBeLongerAndWiderThanATable() {
        assertThat(PlaytestSource.ofText("1\n2\n".repeat(50_100)).rows()).hasSize(100_200);
        assertThat(counts(reply("d2", "1, 2, 2, ".repeat(100)))).isEqualTo("100 200");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', textBlock = """
        chance(10%)  ¦ Result,Count/Hits,20/Attempts,200      ¦ Line 3 has more rolls than the 20
        chance(10%)  ¦ Result,Count/Hits,20/Total,200         ¦ Line 3 has more rolls than the 20
        d6           ¦ Roll,Count/1,10/2,11/3,9/4,12/5+,60    ¦ Line 6 has rolls of "5+"
        d6           ¦ Roll,Result/1,2/2,5+/3,1               ¦ Line 3 has rolls of "5+"
        loot         ¦ Rarity,Drop %/common,50/very rare,50   ¦ how many rolls
        loot         ¦ Rarity,Share (%)/common,80/very rare,20 ¦ how many rolls
        d6           ¦ Total;1;5+;1                           ¦ No rolls could be read
        loot         ¦ common: 80%/very rare: 20%             ¦ how many rolls
        d6           ¦ Roll,Ann/1,2/2,5/Roll,Bo/1,3/2,3       ¦ headings change on line 4
        d4  ¦ Roll,Result/1,2,3/2,4,1/3,1,1 ¦ one heading fewer
        d20 ¦ Die,Result/d20,17/d6,2/d20,5 ¦ several kinds of dice
        bag(d3)      ¦ Time,Result/10:01,1/10:04,1/10:02,2/10:03,3 ¦ not in the order
        """)
    void refusesWhereAVerdictWouldRestOnAGuess(String formula, String text, String cause) {
        assertThatThrownBy(() -> reply(formula, text)).hasMessageContaining(cause);
    }

    @Test
    void aLogThatIsNewestFirstIsTurnedRound() {
        // Oldest first it is 1 2 3, 3: a whole bag and one more.
        String log = "Time,Result/2026-03-01 10:04,3/2026-03-01 10:03,3/2026-03-01 10:02,2/2026-03-01 9:59,1";
        assertThat(verdict(reply("bag(d3)", log)).kind()).isEqualTo(Verdict.Kind.TOO_FEW);
    }

    @Test
    void percentileDiceShowAHundredAsTwoZeros() {
        assertThat(verdict(reply("d100", "07/00/55/31"))).isEqualTo(verdict(reply("d100", "7/100/55/31")));
        assertThat(verdict(reply("d100 - 1", "07/00/55/31"))).isEqualTo(verdict(reply("d100 - 1", "7/0/55/31")));
        assertThat(verdict(reply("d10", "7/0/5/3")).toString()).contains("If 0 stands for 10,");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "roll/1 2/2 2/3 4/4 1/5 1/6 1",
                "result hp/1 2 3/2 2 3/3 4 2/4 1 2/5 1 2/6 1 2",
                "roll→hp/1→2→3/2→2→3/3→4→2/4→1→2/5→1→2/6→1→2",
                "hp,result/1,3,2/2,3,2/3,2,4/5,2,1/8,2,1/9,2,1",
                "pull result/1 1 2/2 2 2/3 3 4/4 4 1/5 5 1/6 6 1",
                "result who/1 2 Ann/2 2 Bo/3 4 Ann/4 1 Bo/5 1 Ann/6 1 Bo",
                "face count/1 1 3/2 2 2/3 3 0/4 4 1",
                "Roll,Result/1,2,ok/2,2,ok/3,4,ok/4,1,ok/5,1,ok/6,1,ok",
                "\"roll\"/\"1\" 2/\"2\" 2/\"3\" 4/\"4\" 1/\"5\" 1/\"6\" 1",
                "\"result\"→\"hp\"/\"1\"→2→3/\"2\"→2→3/\"3\"→4→2/\"4\"→1→2/\"5\"→1→2/\"6\"→1→2"
            })
    void rowNamesWithNoHeadingAreNoRolls(String log) {
        assertThat(counts(reply("d4", log))).isEqualTo("3 2 0 1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"2/nat 4/2/Natural 1", "2/4!/2/1 (fumble)", "Result/'2/'4/2/1", " [1] 2 4/ [3] 2 1"})
    void whatStandsAroundARollIsNeitherARollNorAReasonToDropIt(String log) {
        assertThat(counts(reply("d4", log))).isEqualTo("1 2 0 1");
    }

    @Test
    void aRunOfDigitsGetsNoVerdict() {
        assertThat(reply("chance(30%)", "0010010001")).isInstanceOf(PlaytestReply.Question.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"g + d6", "min(g + d6, 20)"})
    void whatOnlyANewPlayerSeesIsAnOutcomeToo(String next) {
        assertThat(verdict(reply("state g = 0; next g = " + next + "; g >= 20", "0 0 0 0 0 1 0 0"))
                        .kind())
                .isEqualTo(Verdict.Kind.IMPOSSIBLE);
    }

    @ParameterizedTest
    @EnumSource
    void aLogOfOnlyADashIsRefusedHoweverItIsRead(Checkup.Form form) {
        assertThatThrownBy(() -> reply("d6", "-", PlaytestChoice.of(form))).isInstanceOf(Mistake.class);
    }
}
