package org.luckbench.ui.editor;

import atlantafx.base.theme.Styles;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.WindowEvent;
import org.controlsfx.control.PopOver;
import org.kordamp.ikonli.feather.Feather;
import org.luckbench.document.Slider;
import org.luckbench.document.Slider.Wording;
import org.luckbench.ui.controls.Controls;
import org.luckbench.ui.controls.EntryField;
import org.luckbench.ui.model.StudyModel;

/** All that is rarely changed about a slider: its wording, range, step and link; and the way to Tune. */
final class SliderSettings extends PopOver {
    private static final double NUMBER = 62;
    private static final double TEXT = 250;

    private final StudyModel studies;
    private final int id;
    private final String key;
    private final EntryField label;
    private final EntryField unit;
    private final EntryField help;
    private final EntryField min;
    private final EntryField max;
    private final EntryField step;
    private final List<EntryField> fields;
    private final CheckBox percent = new CheckBox("Percent");
    private final CheckBox linked = new CheckBox("Link");
    private Slider slider;

    SliderSettings(StudyModel studies, int id, Slider first, Consumer<Slider> solve) {
        this.studies = studies;
        this.id = id;
        slider = first;
        key = id + "-" + first.name();
        label = words("label", "What the slider is called", (old, text) -> new Wording(text, old.unit(), old.help()));
        unit = words("unit", "What follows its value", (old, text) -> new Wording(old.label(), text, old.help()));
        help = words("help", "What it does, in a line", (old, text) -> new Wording(old.label(), old.unit(), text));
        label.setPromptText(first.name());
        unit.setPromptText("such as rolls, or + for a bonus");
        min = number("min", "Lowest value", low -> setRange(low, slider.max(), slider.step()));
        max = number("max", "Highest value", high -> setRange(slider.min(), high, slider.step()));
        step = number("step", "Step", stride -> setRange(slider.min(), slider.max(), stride));
        fields = List.of(label, unit, help, min, max, step);
        setContentNode(Controls.styled(new VBox(form(), problems(), switches(solve)), "slider-settings"));
        // Its own sheet is white in both themes.
        getRoot().getStylesheets().clear();
        setDetachable(false);
        setAnimated(false);
        setArrowLocation(ArrowLocation.LEFT_CENTER);
        addEventHandler(WindowEvent.WINDOW_HIDING, _ -> {
            fields.forEach(EntryField::commit);
            fields.forEach(EntryField::revert);
        });
    }

    private EntryField words(String name, String description, BiFunction<Wording, String, Wording> change) {
        return Controls.styled(
                new EntryField(
                        name + "-" + key,
                        description,
                        TEXT,
                        typed -> studies.move(id, slider.withWording(change.apply(slider.wording(), typed.strip())))),
                "words");
    }

    private EntryField number(String name, String description, Consumer<BigDecimal> set) {
        return new EntryField(name + "-" + key, description, NUMBER, typed -> set.accept(slider.read(typed)));
    }

    private void setRange(BigDecimal low, BigDecimal high, BigDecimal stride) {
        studies.move(id, slider.withRange(low, high, stride, percent.isSelected()));
    }

    private GridPane form() {
        GridPane form = new GridPane(10, 6);
        form.addRow(0, Controls.label("Label", "muted"), label);
        form.addRow(1, Controls.label("Unit", "muted"), unit);
        form.addRow(2, Controls.label("Help", "muted"), help);
        form.addRow(
                3,
                Controls.label("From", "muted"),
                Controls.row(min, Controls.label("to", "muted"), max, Controls.label("by", "muted"), step));
        return form;
    }

    private Label problems() {
        Label problems = Controls.paragraph("", "problem");
        problems.setId("settings-problem-" + key);
        problems.setMaxWidth(TEXT + 40);
        EntryField.reportIn(problems, fields);
        return problems;
    }

    private HBox switches(Consumer<Slider> solve) {
        Controls.described(percent, "percent-" + key, "Show this slider in percent");
        Controls.described(
                linked, "link-" + key, "Move together with the sliders called " + slider.name() + " in other series");
        percent.setOnAction(_ -> setRange(slider.min(), slider.max(), slider.step()));
        linked.setOnAction(_ -> studies.link(id, slider, linked.isSelected()));
        Button solving = Controls.button("solve-" + key, "Tune…", Feather.CROSSHAIR, () -> {
            hide();
            solve.accept(slider);
        });
        Controls.describe(solving, "Find the value that meets a design goal");
        return Controls.row(percent, linked, Controls.spacer(), Controls.styled(solving, Styles.SMALL));
    }

    void display(Slider now) {
        boolean changed = !now.equals(slider);
        slider = now;
        label.display(now.wording().label());
        unit.display(now.wording().unit());
        help.display(now.wording().help());
        min.display(now.show(now.min()));
        max.display(now.show(now.max()));
        step.display(now.show(now.step()));
        percent.setSelected(now.percent());
        linked.setSelected(now.linked());
        Controls.show(linked, !now.shared());
        linked.setDisable(!now.linked() && !studies.canLink(id, now.name()));
        // A lowest value that was refused for lying above the highest is right once that has been raised.
        if (changed) {
            Platform.runLater(() -> fields.stream()
                    .filter(field -> !field.problemProperty().get().isEmpty())
                    .forEach(EntryField::commit));
        }
    }
}
