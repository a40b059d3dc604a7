package org.luckbench.compute;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.luckbench.chart.Figure;
import org.luckbench.chart.Theme;
import org.luckbench.document.Series;
import org.luckbench.document.Study;
import org.luckbench.document.StudyFile;
import org.luckbench.formula.Notation;
import org.luckbench.probability.Statistics;

class PrintoutTest {
    private static final String CHECK =
            "DC: 15\noutput d{} named \"none\"\noutput d20 >= DC named \"plain\"\noutput d20 + 2 >= DC named \"aided\"";

    private static Study with(String program) {
        return Study.EMPTY
                .adding(Series.of("", program).asProgram(true).resolved(Notation.PLAIN))
                .adding(Series.of("", "2d6"));
    }

    private static double chanceOfOne(Result result) {
        return result.solved().orElseThrow().answer().distribution().exactly(1);
    }

    @Test
    void outputsStandBesideFormulasAndFollowTheirSliderAndGhost() {
        Study before = with(CHECK);
        Series program = before.series().getFirst();
        Study after = before.haunting(List.of(program))
                .setting(1, program.sliders().getFirst().withValue(BigDecimal.valueOf(11)));
        assertThat(after.series().getFirst().formula()).isEqualTo(CHECK.replace("15", "11"));
        Results results = new Solver().solve(after);
        List<Series> series = results.series().stream().map(Result::series).toList();
        assertThat(series).extracting(Series::label).containsExactly("plain", "aided", "2d6");
        assertThat(series).extracting(Series::id).doesNotHaveDuplicates();
        assertThat(series).extracting(Series::colour).doesNotHaveDuplicates();
        assertThat(results.program(1).orElseThrow().warnings())
                .singleElement()
                .asString()
                .contains("none");
        assertThat(chanceOfOne(results.series().get(1))).isCloseTo(0.6, within(1e-12));
        assertThat(chanceOfOne(results.ghosts().get(1))).isCloseTo(0.4, within(1e-12));
        assertThat(results.ghosts().get(1).series().id())
                .isEqualTo(series.get(1).id());
        assertThat(after.series().getFirst().retyped(CHECK.replace("15", "7")).values())
                .containsEntry("DC", BigDecimal.valueOf(7));
    }

    @Test
    void eachOutputIsSwept() {
        Sweep sweep =
                Sweep.Plan.of(new Solver().solve(with(CHECK))).orElseThrow().run();
        assertThat(sweep.lines()).hasSize(2);
        for (int i = 0; i < sweep.values().size(); i++) {
            assertThat(sweep.lines().get(1).readings().get(i).orElseThrow().value())
                    .isCloseTo(Math.clamp((23 - sweep.values().get(i).doubleValue()) / 20, 0, 1), within(1e-12));
        }
    }

    @Test
    void fiftyOutputsHaveFiftyColoursAndStayDimmedBesideAMistake() {
        Solver solver = new Solver();
        Study study = with("loop N over {1..50} { output d6 + N }");
        assertThat(solver.solve(study).series())
                .extracting(result -> result.series().colour())
                .hasSize(51)
                .doesNotHaveDuplicates();
        Results broken =
                solver.solve(study.changing(1, series -> series.retyped("loop N over {1..50} { output d6 + }")));
        assertThat(broken.series()).hasSize(51).filteredOn(Result::isCurrent).hasSize(1);
    }

    @Test
    void aProgramIsSavedAsOne(@TempDir Path folder) {
        Path file = folder.resolve("check.luck");
        StudyFile.save(with(CHECK), file);
        assertThat(StudyFile.open(file).study()).isEqualTo(with(CHECK));
    }

    @Test
    void ghostsAndSweepsAreNotNamedAfterAnotherValue() {
        Study before = with("""
            DC: 15
            output d20 >= DC named "d20 vs [DC]"
            X: DC + 1
            output d20 >= X named "vs [X]"
            output d6 named "d6"
            """);
        Series program = before.series().getFirst();
        Results results = new Solver()
                .solve(before.haunting(List.of(program))
                        .setting(1, program.sliders().getFirst().withValue(BigDecimal.valueOf(11))));
        assertThat(Figure.of(Frame.after(0, results), Theme.LIGHT).shown())
                .extracting(Figure.Shown::name)
                .containsExactly(
                        "d20 vs 11",
                        "vs 12",
                        "d6",
                        "2d6",
                        "d20 vs 15 before, at DC 15",
                        "vs 16 before, at DC 15",
                        "d6 before, at DC 15");
        assertThat(Sweep.Plan.of(results).orElseThrow().run().headings())
                .containsExactly("DC", "d20 vs [DC]", "vs … (output 2)", "d6");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        X: 1 if X > 1 { output d100 } output d20 named "base"                             | 10.5
        X: 1 loop N over {1..X} { output Nd6 } loop N over {1..X} { output Nd10 }         | 5.5
        X: 1 loop N over {X..3} { output Nd6 }                                            | 10.5
        X: 1 if X > 1 { output d100 output d8 named "hit" } else { output d4 named "hit" } | 4.5
        X: 1 loop N over {X..X + 1} { output Nd6 }                                        | 10.5
        """)
    void theLastOutputIsFollowedWhenASliderMovesIt(String program, double meanAtTwo) {
        Results results =
                new Solver().solve(Study.EMPTY.adding(Series.of("", program).asProgram(true)));
        assertThat(Statistics.mean(
                        Nudge.allOf(results).getLast().higher().orElseThrow().distribution()))
                .isCloseTo(meanAtTwo, within(1e-9));
    }

    @Test
    void aFormulaFromBeforeAProgramDoesNotStandInForALaterMistake() {
        Solver solver = new Solver();
        Series program = Series.of("", "output d8").asProgram(true);
        solver.solve(Study.EMPTY.adding(Series.of("", "d6")));
        solver.solve(Study.EMPTY.adding(program));
        assertThat(solver.solve(Study.EMPTY.adding(program.asProgram(false)))
                        .series()
                        .getFirst()
                        .solved())
                .isEmpty();
    }
}
