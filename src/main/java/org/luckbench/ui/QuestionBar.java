package org.luckbench.ui;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.geometry.Pos;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.luckbench.analysis.Hit;
import org.luckbench.analysis.Question;
import org.luckbench.document.Study;
import org.luckbench.document.View;
import org.luckbench.formula.Formula;
import org.luckbench.probability.Operator;

/** Chooses what the charts show: the question, the hit condition and the layout. */
final class QuestionBar extends HBox {
    private record Kind(String words, Optional<Operator> comparison) {
        @Override
        public String toString() {
            return words;
        }
    }

    private static final List<Kind> KINDS = List.of(
            new Kind("the highest outcome", Optional.empty()),
            new Kind("at least", Optional.of(Operator.AT_LEAST)),
            new Kind("at most", Optional.of(Operator.AT_MOST)),
            new Kind("exactly", Optional.of(Operator.EQUAL)),
            new Kind("more than", Optional.of(Operator.MORE)),
            new Kind("less than", Optional.of(Operator.LESS)),
            new Kind("anything but", Optional.of(Operator.NOT_EQUAL)));

    private final StudyModel studies;
    private final LiveModel live;

    QuestionBar(StudyModel studies, LiveModel live) {
        this.studies = studies;
        this.live = live;
        ObservableValue<View> view = studies.studyProperty().map(Study::view);
        Choice<Question> question = new Choice<Question>(chosen -> studies.editView(now -> now.question() == chosen
                        ? now
                        : now.withQuestion(chosen).withThresholds(List.of())))
                .or(Question.OUTCOMES, "Outcomes", "How often each result comes up")
                .or(Question.GAP, "Gap", "How many rolls it takes from one hit to the next")
                .showing(view.map(View::question));
        Choice<Boolean> layout = new Choice<Boolean>(apart -> studies.editView(now -> now.withSideBySide(apart)))
                .or(false, "Overlaid", "All series in one chart")
                .or(true, "Side by side", "A chart for each series, on shared axes")
                .showing(view.map(View::sideBySide));
        getChildren().addAll(question.node(), hitCondition(view), Controls.spacer(), layout.node());
        getStyleClass().addAll("row", "question-bar");
        setAlignment(Pos.CENTER_LEFT);
    }

    private HBox hitCondition(ObservableValue<View> view) {
        ComboBox<Kind> kind = Controls.described(
                new ComboBox<>(FXCollections.observableArrayList(KINDS)), "hit-kind", "What counts as a hit");
        EntryField target = new EntryField(
                "hit-target",
                "The number that a roll is compared with",
                64,
                typed -> studies.editView(
                        now -> now.withHit(new Hit(now.hit().comparison(), Optional.of(Formula.number(typed))))));
        Label problem = Controls.styled(new Label(), "problem");
        problem.textProperty().bind(target.problemProperty());
        HBox row = Controls.row(Controls.label("  A hit is", "muted"), kind, target, problem);
        view.subscribe(now -> {
            kind.setValue(kindOf(now.hit()));
            target.display(now.hit().target().map(BigDecimal::toPlainString).orElse(""));
            Controls.show(target, now.hit().target().isPresent());
            Controls.show(row, now.question() == Question.GAP || now.panel() == View.Panel.ROLLS);
        });
        kind.valueProperty()
                .addListener((_, _, chosen) -> studies.editView(now -> chosen.equals(kindOf(now.hit()))
                        ? now
                        : now.withHit(chosen.comparison()
                                .map(comparison ->
                                        new Hit(comparison, now.hit().target().or(() -> Optional.of(firstTarget()))))
                                .orElse(Hit.HIGHEST))));
        return row;
    }

    private static Kind kindOf(Hit hit) {
        return KINDS.stream()
                .filter(kind -> kind.comparison().equals(hit.target().map(_ -> hit.comparison())))
                .findFirst()
                .orElseThrow();
    }

    /** The number that has been the hit so far. */
    private BigDecimal firstTarget() {
        return live.resultsProperty().get().series().stream()
                .flatMap(result ->
                        result.solved().flatMap(solved -> solved.answer().hit()).stream())
                .findFirst()
                .map(hit -> Formula.number(hit.target().toString()))
                .orElse(BigDecimal.ONE);
    }
}
