package org.luckbench.ui.controls;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.geometry.Pos;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.HBox;
import org.luckbench.analysis.Measure;
import org.luckbench.chart.Figure;
import org.luckbench.formula.Formula;
import org.luckbench.probability.Numerals;
import org.luckbench.source.Mistake;
import org.luckbench.ui.model.LiveModel;
import org.luckbench.ui.model.StudyModel;

/** Chooses a figure, and the number or text outcome that some figures need. */
public final class MeasurePicker extends HBox {
    private final EntryField at;

    /** A chance starts out at the {@code figure}'s threshold, or at its last text if it has only texts. */
    public MeasurePicker(
            String id, ObservableValue<Measure> current, Supplier<Figure> figure, Consumer<Measure> chosen) {

        ComboBox<Measure.Kind> kind = Controls.described(
                new ComboBox<>(FXCollections.observableArrayList(Measure.Kind.values())), id + "-figure", "The figure");
        at = new EntryField(id + "-at", "Its percentile, value or text outcome", 56, typed -> {
            Measure.Kind now = current.getValue().kind();
            chosen.accept(now == Measure.Kind.PERCENTILE ? new Measure(now, share(typed)) : Measure.at(now, typed));
        });
        current.subscribe(measure -> {
            kind.setValue(measure.kind());
            at.display(
                    measure.kind() == Measure.Kind.PERCENTILE
                            ? Numerals.percent(measure.at())
                            : measure.text().orElse(Numerals.plain(measure.at())));
            Controls.show(at, measure.kind().takesANumber());
        });
        kind.valueProperty().addListener((_, _, picked) -> {
            Measure was = current.getValue();
            if (picked != was.kind()) {
                chosen.accept(
                        picked == Measure.Kind.PERCENTILE
                                ? new Measure(picked, 0.99)
                                : !picked.takesANumber()
                                        ? new Measure(picked, 0)
                                        : was.text().isPresent()
                                                ? new Measure(picked, 0, was.text())
                                                : startOf(picked, figure.get()));
            }
        });
        getChildren().addAll(kind, at);
        setSpacing(6);
        setAlignment(Pos.CENTER_LEFT);
    }

    private static Measure startOf(Measure.Kind kind, Figure figure) {
        Optional<String> text = figure.axes()
                .labels()
                .filter(rows -> figure.isAllText() && !rows.texts().isEmpty())
                .map(rows -> rows.texts().getLast());
        return new Measure(kind, text.isPresent() ? 0 : figure.thresholds().getFirst(), text);
    }

    /** Where a chance is wanted, 33 means 33%. */
    public static double share(String typed) {
        BigDecimal number = Formula.numberOrFraction(typed);
        return (typed.contains("%") || typed.contains("/") ? number : number.movePointLeft(2)).doubleValue();
    }

    /** Throws a {@link Mistake} if what is typed is no good. */
    public void commit() {
        at.commit();
        if (!at.problemProperty().get().isEmpty()) {
            throw new Mistake(at.problemProperty().get());
        }
    }

    /** Chooses the open board's own measure. */
    public static MeasurePicker ofTheBoard(String id, StudyModel studies, LiveModel live) {
        return new MeasurePicker(
                id,
                studies.studyProperty().map(study -> study.view().measure()),
                live::figure,
                measure -> studies.editView(now -> now.withMeasure(measure)));
    }
}
