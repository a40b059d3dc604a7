package org.luckbench.ui.sheets;

import atlantafx.base.theme.Styles;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.luckbench.analysis.Measure;
import org.luckbench.analysis.Question;
import org.luckbench.chart.Figure;
import org.luckbench.document.BoardAim;
import org.luckbench.document.Series;
import org.luckbench.document.Setting;
import org.luckbench.document.View;
import org.luckbench.export.OddsView;
import org.luckbench.export.OddsViews;
import org.luckbench.formula.Formula;
import org.luckbench.probability.Operator;
import org.luckbench.source.Mistake;
import org.luckbench.tuning.Aim;
import org.luckbench.ui.controls.Controls;
import org.luckbench.ui.controls.MeasurePicker;
import org.luckbench.ui.model.StudyModel;

/** Puts a new goal together: a series, a figure, a comparison and a target. */
final class AimForm extends VBox {
    private record Subject(String label, int series, String row, int output) {
        @Override
        public String toString() {
            return label;
        }
    }

    private record Comparison(Operator operator) {
        @Override
        public String toString() {
            return Aim.wordFor(operator);
        }
    }

    private final StudyModel studies;
    private final Consumer<String> refuse;
    private final ObjectProperty<Measure> measure;
    private final MeasurePicker picker;
    private final ComboBox<Subject> subject =
            Controls.described(new ComboBox<>(), "aim-subject", "What the goal is about");
    private final ComboBox<Comparison> comparison =
            Controls.described(new ComboBox<>(), "aim-comparison", "How the figure should compare");
    private final TextField target = Controls.described(new TextField(), "aim-target", "The number that you want");

    /** {@code among} are the series to choose from. */
    AimForm(StudyModel studies, Figure figure, List<Series> among, Consumer<String> refuse) {
        super(6);
        this.refuse = refuse;
        this.studies = studies;
        measure = new SimpleObjectProperty<>(likeliestMeasure(figure));
        picker = new MeasurePicker("aim", measure, () -> figure, measure::set);
        measure.subscribe(now -> target.setPromptText(now.isAChance() ? "percent" : "number"));
        subject.getItems().setAll(among.stream().flatMap(this::subjectsOf).toList());
        subject.getSelectionModel().selectFirst();
        subject.setMaxWidth(240);
        Controls.show(subject, subject.getItems().size() > 1);
        Stream.of(Operator.EQUAL, Operator.AT_MOST, Operator.AT_LEAST)
                .map(Comparison::new)
                .forEach(comparison.getItems()::add);
        comparison.getSelectionModel().selectFirst();
        target.setPrefWidth(84);
        target.setOnAction(_ -> commit());
        HBox starts = Controls.row(
                Controls.label("Such as", "muted"),
                start("average", "On average about…", new Measure(Measure.Kind.MEAN, 0), Operator.EQUAL),
                start("never", "Never above…", new Measure(Measure.Kind.HIGHEST, 0), Operator.AT_MOST),
                start("most", "Nine in ten at most…", new Measure(Measure.Kind.PERCENTILE, 0.9), Operator.AT_MOST));
        Controls.show(starts, !figure.isAllText());
        getChildren()
                .addAll(
                        Controls.row(
                                Controls.label("New goal", Styles.TEXT_BOLD),
                                subject,
                                Controls.label("in “" + figure.view().question().inWords() + "”", "muted")),
                        Controls.row(picker, comparison, target, Controls.button("aim-add", "Add", this::commit)),
                        starts);
    }

    /** It starts on what the board shows: the figure being swept, or else the chance in the headline, or the average wait. */
    private static Measure likeliestMeasure(Figure figure) {
        View view = figure.view();
        if (view.get(Setting.DRAWER_OPEN)
                && OddsViews.openIn(view).needs(OddsView.Need.SWEEP)
                && view.measure().kind() != Measure.Kind.MEAN) {
            return view.measure();
        }
        if (figure.isAllText() || view.question() == Question.GAP) {
            return Measure.RATE;
        }
        return view.question() == Question.OUTCOMES
                ? new Measure(
                        view.atLeast() ? Measure.Kind.AT_LEAST : Measure.Kind.AT_MOST,
                        figure.thresholds().getFirst())
                : new Measure(Measure.Kind.MEAN, 0);
    }

    private Stream<Subject> subjectsOf(Series series) {
        List<Series> parts = studies.outputsOf(series);
        List<Series> rows = series.hasRows() && !parts.isEmpty() ? series.eachRow(false) : List.of();
        return series.isProgram()
                ? parts.stream()
                        .map(part -> new Subject(
                                part.label(),
                                series.id(),
                                BoardAim.nameOf(part, series),
                                part.output().orElseThrow()))
                : series.hasRows()
                        ? rows.stream().map(row -> new Subject(row.label(), series.id(), row.name(), 0))
                        : Stream.of(new Subject(series.label(), series.id(), "", 0));
    }

    private Hyperlink start(String id, String words, Measure figure, Operator operator) {
        Hyperlink link = new Hyperlink(words);
        link.setId("aim-" + id);
        link.setOnAction(_ -> {
            link.setVisited(false);
            measure.set(figure);
            comparison.setValue(new Comparison(operator));
            target.requestFocus();
        });
        return link;
    }

    TextField field() {
        return target;
    }

    /** Where a chance is wanted, 33 means 33%. */
    static BigDecimal target(Measure figure, String typed) {
        if (typed.isBlank()) {
            throw new Mistake("Type the number that you want.");
        }
        return figure.isAChance() ? BigDecimal.valueOf(MeasurePicker.share(typed)) : Formula.number(typed);
    }

    /** Whether the goal was good, and is now on the board. */
    boolean commit() {
        try {
            add();
            return true;
        } catch (Mistake mistake) {
            refuse.accept(mistake.getMessage());
            return false;
        }
    }

    /** In place of a goal that differs only in its target. */
    private void add() {
        picker.commit();
        Subject about = Optional.ofNullable(subject.getValue())
                .orElseThrow(() -> new Mistake("No series on this board can have this goal."));
        BoardAim goal = new BoardAim(
                about.series(),
                about.row(),
                about.output(),
                studies.study().view().query(),
                new Aim(measure.get(), comparison.getValue().operator(), target(measure.get(), target.getText())));
        studies.edit(board -> board.withAims(Stream.concat(
                        board.aims().stream()
                                .filter(old ->
                                        !old.withTarget(goal.aim().target()).equals(goal)),
                        Stream.of(goal))
                .toList()));
        target.clear();
    }
}
