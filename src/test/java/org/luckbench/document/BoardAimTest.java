package org.luckbench.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.luckbench.analysis.Hit;
import org.luckbench.analysis.Query;
import org.luckbench.analysis.Question;
import org.luckbench.tuning.Aim;

class BoardAimTest {
    private static final Query SESSION = new Query(Question.DROUGHT, Hit.read(">=5"), 50);

    private static Binder withAGoalOnItsSecondSeries() {
        return Binder.of(Study.EMPTY
                .adding(Series.of("a", "d4"))
                .adding(Series.of("b", "d6 + x"))
                .withAims(List.of(new BoardAim(2, "", 0, SESSION, Aim.read("p90<=8"))))
                .withLocks(List.of(new BoardAim.Lock(2, "x"))));
    }

    @Test
    void goalsAndLocksAreSaved() {
        Binder binder = withAGoalOnItsSecondSeries();
        assertThat(StudyJson.read(StudyJson.write(binder))).isEqualTo(binder);
    }

    @Test
    void theyGoWhereTheirSeriesGoes() {
        Binder moved = withAGoalOnItsSecondSeries().moving(2, 1);
        assertThat(moved.boards().getFirst().aims()).isEmpty();
        assertThat(moved.boards().getFirst().locks()).isEmpty();
        assertThat(moved.board().aims()).containsExactly(new BoardAim(1, "", 0, SESSION, Aim.read("p90<=8")));
        assertThat(moved.board().locks()).containsExactly(new BoardAim.Lock(1, "x"));
        assertThat(withAGoalOnItsSecondSeries().copying(1, 1).board().aims()).isEmpty();
    }

    @Test
    void aGoalKeepsTheItemThatItCounts() {
        Query arrows = new Query(Question.OUTCOMES, Hit.HIGHEST, 20, Query.OUTCOMES.goal(), "arrow");
        BoardAim goal = new BoardAim(1, "", 0, arrows, Aim.read("mean=2"));
        Binder binder = Binder.of(
                Study.EMPTY.adding(Series.of("", "pool(\"arrow\": d4)")).withAims(List.of(goal)));
        assertThat(StudyJson.read(StudyJson.write(binder))).isEqualTo(binder);
        assertThat(goal.asks(arrows)).isTrue();
        assertThat(goal.withQuery(Query.OUTCOMES).asks(arrows)).isFalse();
    }

    @Test
    void definitionsThatOnlyEndAlikeAreBothKept() {
        assertThat(Definitions.of("base_hp = 10;")
                        .joining(Definitions.of("hp = 10;"), List.of(), List.of())
                        .text())
                .hasLineCount(2);
        assertThat(Definitions.of("a = 1;\nhp = 10;")
                        .joining(Definitions.of("hp = 10;"), List.of(), List.of())
                        .text())
                .isEqualTo("a = 1;\nhp = 10;");
    }

    @Test
    void aGoalFollowsANamedOutputToItsNewPlace() {
        BoardAim goal = new BoardAim(1, "sword", 0, Query.OUTCOMES, Aim.read("mean=10"));
        Function<String, Study> board =
                text -> Study.EMPTY.adding(Series.of("", text).asProgram(true));
        assertThat(goal.subjectIn(board.apply("output d100 named \"axe\" output d20 named \"sword\""))
                        .output())
                .hasValue(1);
        assertThatThrownBy(() -> goal.subjectIn(board.apply("output d100 named \"axe\"")))
                .hasMessageContaining("no output called sword");
    }
}
