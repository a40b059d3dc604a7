package org.luckbench.ui.odds;

import atlantafx.base.theme.Styles;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.geometry.Pos;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import org.luckbench.analysis.Answer;
import org.luckbench.analysis.Condition;
import org.luckbench.analysis.Hit;
import org.luckbench.analysis.Question;
import org.luckbench.document.Setting;
import org.luckbench.document.Study;
import org.luckbench.document.View;
import org.luckbench.export.OddsViews;
import org.luckbench.formula.Formula;
import org.luckbench.probability.Operator;
import org.luckbench.probability.Value;
import org.luckbench.source.Mistake;
import org.luckbench.ui.controls.Controls;
import org.luckbench.ui.controls.EntryField;
import org.luckbench.ui.model.LiveModel;
import org.luckbench.ui.model.StudyModel;

/** What counts as a hit, and how long a session is. It shows only while those matter. */
final class HitRow extends HBox {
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

    private static final int LONG_SESSION = 200;
    private static final double MANY_SESSIONS = 0.25;

    private final StudyModel studies;
    private final LiveModel live;

    HitRow(StudyModel studies, LiveModel live) {
        this.studies = studies;
        this.live = live;
        ObservableValue<View> view = studies.studyProperty().map(Study::view);

        Runnable offer = () -> {
            View now = view.getValue();
            Controls.show(
                    this,
                    now.query().countsHits()
                            || live.figure().ranksTexts()
                            || (now.get(Setting.DRAWER_OPEN)
                                    && OddsViews.openIn(now).countsHits(now)));
        };
        view.subscribe(_ -> offer.run());
        live.figureProperty().subscribe(offer);
        getChildren().addAll(hitCondition(view), session(view), tooShort());
        getStyleClass().addAll("row", "hit-row");
        setAlignment(Pos.CENTER_LEFT);
    }

    private HBox session(ObservableValue<View> view) {
        javafx.scene.control.Slider length = Controls.styled(
                Controls.described(
                        new javafx.scene.control.Slider(1, LONG_SESSION, 1), "session", "Rolls in a session"),
                Styles.SMALL);
        length.setBlockIncrement(1);
        length.addEventFilter(MouseEvent.MOUSE_PRESSED, _ -> {
            studies.beginDrag(false);
            Controls.onRelease(length, studies::endDrag);
        });
        EntryField typed = new EntryField("session-rolls", "Rolls in a session", 54, text -> {
            double rolls = Formula.number(text).doubleValue();
            if (rolls != Math.rint(rolls)) {
                throw new Mistake("A session is a whole number of rolls.");
            }
            studies.editView(now -> now.withRolls((int) rolls));
        });

        HBox row = Controls.row(
                Controls.label("Session", "muted"), length, typed, Controls.label("rolls", "muted"), problemOf(typed));
        view.subscribe(now -> {
            length.setMax(Math.max(length.getMax(), now.rolls()));
            length.setValue(now.rolls());
            typed.display(Integer.toString(now.rolls()));
            Controls.show(row, now.question().isAboutASession());
        });
        length.valueProperty()
                .addListener((_, _, rolls) -> studies.edit(
                        "session", study -> study.withView(study.view().withRolls(Math.round(rolls.floatValue())))));
        return row;
    }

    /** A session that ends before a pity or a bag comes round shows nothing of what they do. */
    private Label tooShort() {
        Label hint = Controls.styled(new Label(), "warning-note");
        hint.setId("short-session");
        live.resultsProperty()
                .subscribe(results -> Controls.say(
                        hint,
                        results.current().stream()
                                        .flatMap(result -> result.solved().stream())
                                        .anyMatch(solved -> chanceOfNoHit(solved.answer()) > MANY_SESSIONS)
                                ? "Many sessions have no hit. Try a longer one."
                                : ""));
        return hint;
    }

    private static double chanceOfNoHit(Answer answer) {
        return switch (answer.question()) {
            case DROUGHT -> answer.distribution().exactly(answer.query().rolls());
            case HITS, STREAK -> answer.distribution().exactly(0);
            case OUTCOMES, GAP, FIRST, GOAL -> 0;
        };
    }

    private HBox hitCondition(ObservableValue<View> view) {
        ComboBox<Kind> kind = Controls.described(
                new ComboBox<>(FXCollections.observableArrayList(KINDS)), "hit-kind", "What counts as a hit");
        EntryField target = new EntryField(
                "hit-target",
                "The number or text that a roll is compared with",
                64,
                typed -> studies.editView(now -> now.withHit(hitOn(now.hit().comparison(), typed))));

        HBox row = Controls.row(Controls.label("A hit is", "muted"), kind, target, defaultHits(), problemOf(target));
        // Where every series is a plain yes or no, there is nothing to choose.
        live.resultsProperty()
                .subscribe(results -> Controls.show(
                        row,
                        !results.study().view().hit().equals(Hit.HIGHEST)
                                || results.series().stream()
                                        .flatMap(result -> result.mistake().stream())
                                        .anyMatch(HitRow::speaksOfHits)
                                || !results.series().stream()
                                        .flatMap(result -> result.solved().stream())
                                        .allMatch(solved -> solved.answer()
                                                        .rule()
                                                        .isYesOrNo()
                                                || (solved.answer().question() == Question.GOAL
                                                        && solved.answer().hit().isEmpty()))));
        view.subscribe(now -> {
            kind.setValue(kindOf(now.hit()));
            target.display(now.hit()
                    .text()
                    .map(HitRow::typedFor)
                    .or(() -> now.hit().target().map(BigDecimal::toPlainString))
                    .orElse(""));
            target.setMinWidth(Math.clamp(16 + 7 * target.getText().length(), 64, 160));
            Controls.show(target, !now.hit().equals(Hit.HIGHEST));
        });
        kind.valueProperty()
                .addListener((_, _, chosen) -> studies.editView(now -> chosen.equals(kindOf(now.hit()))
                        ? now
                        : now.withHit(chosen.comparison()
                                .map(comparison -> switchedTo(comparison, now.hit()))
                                .orElse(Hit.HIGHEST))));
        return row;
    }

    /** A slip of the keys must not make the row come and go. */
    private static boolean speaksOfHits(Mistake mistake) {
        return mistake.getMessage().matches("(?is).*\\bhits?\\b.*");
    }

    static Label problemOf(EntryField field) {
        Label problem = Controls.styled(new Label(), "problem");
        problem.textProperty().bind(field.problemProperty());
        return problem;
    }

    /** What "the highest outcome" comes to. */
    private Label defaultHits() {
        Label label = Controls.styled(new Label(), "muted");
        label.setId("default-hits");
        live.resultsProperty().subscribe(results -> {
            List<String> hits = results.series().stream()
                    .filter(result ->
                            result.isCurrent() && results.study().view().hit().equals(Hit.HIGHEST))
                    .flatMap(result -> result.solved().orElseThrow().answer().hit().stream())
                    .map(Condition::inWords)
                    .distinct()
                    .toList();
            Controls.say(label, hits.isEmpty() ? "" : "(" + String.join(", ", hits) + ")");
        });
        label.setMaxWidth(200);
        return label;
    }

    private static Kind kindOf(Hit hit) {
        return KINDS.stream()
                .filter(kind -> kind.comparison()
                        .equals(Optional.of(hit.comparison())
                                .filter(_ ->
                                        hit.target().isPresent() || hit.text().isPresent())))
                .findFirst()
                .orElseThrow();
    }

    /** Whatever is no number is a text, with or without its quotes. Only where a formula has texts can they rank. */
    private Hit hitOn(Operator comparison, String typed) {
        boolean texts = live.resultsProperty().get().series().stream()
                .anyMatch(result -> result.series().formula().matches("(?s).*[\"“'].*"));
        try {
            return new Hit(comparison, Optional.of(Formula.number(typed)));
        } catch (Mistake notANumber) {
            if (typed.isBlank() || !(texts || comparison == Operator.EQUAL || comparison == Operator.NOT_EQUAL)) {
                throw notANumber;
            }
            return new Hit(
                    comparison, Optional.empty(), Optional.of(typed.strip().replaceFirst("^\"(.*)\"$", "$1")));
        }
    }

    /** In quotes if it could be taken for a number. */
    private static String typedFor(String text) {
        return text.matches("[-+\\d.%\\s]*") ? '"' + text + '"' : text;
    }

    /** Keeps what has been the hit so far, if the new comparison can take it. */
    private Hit switchedTo(Operator comparison, Hit before) {
        if (before.target().isPresent() || before.text().isPresent()) {
            return new Hit(comparison, before.target(), before.text());
        }
        return live.resultsProperty().get().series().stream()
                .flatMap(result ->
                        result.solved().flatMap(solved -> solved.answer().hit()).stream())
                .map(Condition::target)
                .findFirst()
                .map(target -> hitOn(
                        comparison, target instanceof Value.Text text ? typedFor(text.text()) : target.toString()))
                .orElse(new Hit(comparison, Optional.of(BigDecimal.ONE)));
    }
}
