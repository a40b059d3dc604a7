package org.luckbench.compute;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.luckbench.Formulas;
import org.luckbench.analysis.Contest;
import org.luckbench.analysis.FlatBonus;
import org.luckbench.export.TableText;
import org.luckbench.probability.Method;

class ComparisonsTest {
    private static List<OddsTable.Column> columns(String... formulas) {
        return Stream.of(formulas)
                .map(formula -> new OddsTable.Column(
                        formula,
                        Formulas.outcomes(formula),
                        Formulas.answer(formula).methodInWords()))
                .toList();
    }

    /** Of the last formula. */
    private static TargetTable.Cell needing(double needed, String... formulas) {
        return TargetTable.of(columns(formulas)).rows().stream()
                .filter(row -> row.needed() == needed)
                .findFirst()
                .orElseThrow()
                .cells()
                .getLast();
    }

    @Test
    void advantageIsWorthMostInTheMiddle() {
        TargetTable.Cell eight = needing(8, "d20", "2d20kh1");
        assertThat(eight.atLeast()).isCloseTo(0.8775, within(1e-12));
        assertThat(eight.exactly()).isCloseTo(15 / 400.0, within(1e-12));
        assertThat(eight.lead()).isCloseTo(0.2275, within(1e-12));
        assertThat(eight.bonus().inWords()).isEqualTo("+4.55");
        assertThat(needing(17, "d20", "2d20kh1").atLeast()).isCloseTo(0.36, within(1e-12));
        for (int needed = 1; needed <= 20; needed++) {
            // Each step of a d20 is 5%, and a second try adds p(1 - p).
            double worth = (21 - needed) * (needed - 1) / 20.0;
            assertThat(needing(needed, "d20", "2d20kh1").bonus().amount()).isCloseTo(worth, within(1e-9));
            assertThat(needing(needed, "d20", "2d20kl1").bonus().amount()).isCloseTo(-worth, within(1e-9));
        }
    }

    @Test
    void plusOneOnThreeDice() {
        assertThat(needing(11, "3d6").atLeast()).isCloseTo(0.5, within(1e-12));
        assertThat(needing(11, "3d6").plusOne()).isCloseTo(0.125, within(1e-12));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        3d6 | 3d6 + 2 | 12 | +2
        100d6 | 100d6 - 3 | 110 | -3
        100d6 | 100d6 + 3 | 598 | +3
        d20 | d20 + 5 | 4 | +3 or more
        d20 | d20 + 5 | 25 | +5
        d20 | 3d6 | 19 | -2 or less
        d6! | d4 | 5 | none exists
        d6! | d6! + 2 | 9 | +2
        geometric(1%) | geometric(50%) | 100 | too rare to tell
        normal(10, 3) | d20 | 1 | none exists
        normal(10, 3) | normal(11.25, 3) | 12 | +1.25
        uniform(0, 1) | uniform(0, 2) | 0.5 | +0.25
        pick("miss": 1, d6: 1) | d6 | 2 | none exists
        pick("miss": 1, d6: 1) | d6 | 5 | +2
        """)
    void theFlatBonusOrWhyThereIsNone(String first, String second, double needed, String words) {
        assertThat(new FlatBonus.Base(Formulas.outcomes(first))
                        .toMatch(Formulas.outcomes(second), needed)
                        .inWords())
                .isEqualTo(words);
    }

    @Test
    void textReachesNoTargetAndACutTailIsNotCalledImpossible() {
        TargetTable table = TargetTable.of(columns("pick(\"a\", \"b\")", "pick(\"miss\": 1, d6: 3)"));
        assertThat(table.rows()).extracting(TargetTable.Row::needed).containsExactly(1.0, 2.0, 3.0, 4.0, 5.0, 6.0);
        assertThat(table.rows().getFirst().cells().getFirst().atLeast()).isCloseTo(0.75, within(1e-12));
        assertThat(table.notes()).contains("Text counts as a failure", "Left out");
        assertThat(TableText.of(TargetTable.of(columns("d200", "geometric(50%)")), List.of(199)))
                .endsWith("200\t0.5%\t0.5%\t0.5%\t≈0%\t≈0%\t≈0%\t-0.5%\ttoo rare to tell\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        d10 | d8 | 0.55 | 0.1 | 0.35 | EXACT
        d6 / 10 | d6 * 0.1 | 0.416666667 | 0.166666667 | 0.416666667 | EXACT
        d2 | uniform(0, 4) | 0.375 | 0 | 0.625 | EXACT
        geometric(50%) | geometric(50%) | 0.333333333 | 0.333333333 | 0.333333333 | EXACT
        uniform(0, 2) | uniform(0, 1) | 0.75 | 0 | 0.25 | NUMERIC
        normal(5, 3) | normal(0, 4) | 0.841344746 | 0 | 0.158655254 | NUMERIC
        max(0, normal(0, 1)) | max(0, uniform(-1, 1)) * 0 | 0.5 | 0.5 | 0 | EXACT
        max(0, normal(0, 1)) | max(0, normal(0, 1)) | 0.375 | 0.25 | 0.375 | NUMERIC
        """)
    void winTieAndLose(String ours, String theirs, double win, double tie, double lose, Method method) {
        HeadToHead versus = HeadToHead.of(columns(ours, theirs));
        Contest contest = versus.contest(0, 1);
        assertThat(new double[] {
                    contest.win(),
                    contest.tie(),
                    contest.lose(),
                    versus.contest(1, 0).win()
                })
                .containsExactly(new double[] {win, tie, lose, lose}, within(1e-7));
        assertThat(contest.method()).isEqualTo(method);
    }

    @Test
    void contestsCopyAsTextAndLeaveTextOut() {
        HeadToHead versus = HeadToHead.of(columns("d10", "pick(\"a\", \"b\")", "d8"));
        assertThat(TableText.of(versus).lines()).hasSize(5).contains("d10\td8\t55%\t10%\t35%\texact");
        assertThat(versus.notes()).contains("leaves out pick(");
    }

    @Test
    void theTableMatchesTextsByTheirWordsAndKeepsThemText() {
        OddsTable table = new OddsTable(columns("pick(\"=a\": 3, \"1/2\": 1)", "pick(\"1/2\": 2, \"=a\": 1, 7: 1)"));
        assertThat(TableText.of(table, "Outcome", List.of(0, 1, 2))
                        .lines()
                        .skip(1)
                        .map(line -> line.split("\t", -1))
                        .map(cells -> String.join(" ", cells[0], cells[1], cells[7], cells[8])))
                .containsExactly("7 0% 25% 25%", "'=a 75% 25% ", "'1/2 25% 50% ");
    }
}
