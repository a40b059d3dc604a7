package org.luckbench.ui.fit;

import atlantafx.base.theme.Styles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;
import org.luckbench.code.GameCode;
import org.luckbench.document.Curve;
import org.luckbench.document.FitData;
import org.luckbench.document.Fitting;
import org.luckbench.document.Slider;
import org.luckbench.fit.Expression;
import org.luckbench.fit.GroupLaws;
import org.luckbench.fit.Groups;
import org.luckbench.fit.Law;
import org.luckbench.fit.Rounding;
import org.luckbench.formula.Formula;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Numerals;
import org.luckbench.table.Tables;
import org.luckbench.ui.controls.Controls;
import org.luckbench.ui.controls.EntryField;
import org.luckbench.ui.controls.Notices;
import org.luckbench.ui.model.FitModel;
import org.luckbench.ui.model.Search;
import org.luckbench.ui.sheets.CodeWanted;

/** One curve: its formula, a slider for each coefficient, its rounding, and ways to take it elsewhere. */
final class CurveCard extends VBox {
    private static final Map<Rounding, String> ROUNDINGS = Map.of(
            Rounding.NONE,
            "Not rounded",
            Rounding.FLOOR,
            "Round down to",
            Rounding.ROUND,
            "Round to",
            Rounding.CEIL,
            "Round up to");

    /** Every name gets the room of the longest, so that the tracks are in line. */
    private static final double LETTER_WIDTH = 8;

    private final String key;
    private final FitModel model;
    private final BiFunction<Fitting, Curve, Fitting> putting;
    private final EntryField name;
    private final EntryField formula;
    private final Label filledIn = Controls.paragraph("", "code");
    private final Search fillingIn = new Search();
    private final VBox sliders = new VBox(2);
    private final Map<String, Coefficient> rows = new HashMap<>();
    private final ComboBox<Rounding> rounding;
    private final EntryField step;
    private Curve curve;
    private boolean showing;

    /** Those that the curve tells apart by z. */
    private Optional<Groups> groups = Optional.empty();

    /** {@code putting} says where a changed curve goes. */
    CurveCard(
            String key,
            Curve first,
            FitModel model,
            Notices notices,
            BiFunction<Fitting, Curve, Fitting> putting,
            Node... tools) {
        this.key = key;
        this.model = model;
        this.putting = putting;
        curve = first;
        getStyleClass().add("series-card");
        name = Controls.styled(
                new EntryField(
                        "curve-name-" + key, "Name", 60, typed -> change(curve.named(typed.strip(), curve.colour()))),
                "series-name",
                "wordy");
        formula = formulaField("curve-formula-" + key, "A formula in x. Other names become sliders.", this::retype);
        filledIn.setId("curve-law-" + key);
        step = new EntryField(
                "curve-step-" + key,
                "What is rounded to",
                54,
                typed -> change(curve.rounded(curve.rounding(), Formula.number(Tables.cell(typed)))));
        rounding = Controls.described(new ComboBox<>(), "curve-rounding-" + key, "The rounding rule");
        rounding.getItems().setAll(Rounding.values());
        rounding.setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable Rounding how) {
                return how == null ? "" : ROUNDINGS.getOrDefault(how, "");
            }

            @Override
            public Rounding fromString(String words) {
                return curve.rounding();
            }
        });
        rounding.valueProperty().addListener((_, _, how) -> {
            if (!showing) {
                change(curve.rounded(how, curve.step()));
            }
        });
        Label problem = Controls.paragraph("", "problem");
        Bindings.concat(formula.problemProperty(), step.problemProperty())
                .subscribe(text -> Controls.say(problem, text));
        HBox header =
                Controls.styled(Controls.row(Controls.styled(new Region(), "dot"), Controls.growing(name)), "tight");
        header.getChildren().addAll(tools);
        getChildren()
                .addAll(
                        header,
                        formula,
                        problem,
                        filledIn,
                        sliders,
                        Controls.styled(Controls.row(rounding, step, Controls.spacer(), takeAway(notices)), "snug"));
        show(first);
    }

    static EntryField formulaField(String id, String description, Consumer<String> accept) {
        return Controls.styled(new EntryField(id, description, 60, accept), "formula", "wordy");
    }

    private void change(Curve changed) {
        model.edit(now -> putting.apply(now, changed));
    }

    private void retype(String typed) {
        FitData data = model.fitting().data();
        Curve before = curve;
        model.put(
                () -> before.withExpression(
                        data.table().rows().isEmpty()
                                ? Expression.read(typed)
                                : data.columnNames().read(typed)),
                putting,
                mistake -> formula.refuse(typed, mistake));
    }

    private MenuButton takeAway(Notices notices) {
        MenuButton menu = Controls.styled(
                Controls.described(
                        new MenuButton("Use"),
                        "curve-use-" + key,
                        "Copy this curve, roll it, or make it a function or game code"),
                Styles.SMALL);
        menu.setMinWidth(USE_PREF_SIZE);
        BiConsumer<String, Runnable> item = (text, action) -> {
            MenuItem added = new MenuItem(text);
            added.setId("curve-use-" + key + "-" + (menu.getItems().size() + 1));
            added.setOnAction(_ -> notices.guard(action));
            menu.getItems().add(added);
        };
        item.accept(
                "Copy for a spreadsheet",
                () -> model.write(
                        curve,
                        law -> groups.map(some -> GroupLaws.forSpreadsheet(law, some))
                                .orElseGet(() -> law.forSpreadsheet("A2")),
                        text -> notices.copy(
                                text,
                                "Copied. It reads " + model.fitting().data().xName() + " from cell A2"
                                        + groups.map(some -> ", and " + some.heading() + " from B2.")
                                                .orElse("."))));
        item.accept(
                "Copy the formula",
                () -> model.write(
                        curve,
                        groups.isPresent() ? GroupLaws::formula : Law::formula,
                        text -> notices.copy(
                                text,
                                groups.map(some -> "Copied. In it, " + some.zInWords() + ".")
                                        .orElse("Copied."))));
        item.accept("Roll it, as a curve on a new board", () -> model.roll(curve));
        item.accept(
                "Share it as a function",
                () -> model.share(
                        titled(),
                        function -> notices.tell("Every series can now use " + function
                                + (groups.isPresent() ? "(x, z)" : "(x)") + ", where x is "
                                + model.fitting().data().xName()
                                + groups.map(some -> " and " + some.zInWords()).orElse("")
                                + ". It is in the shared definitions.")));
        item.accept("Game code…", () -> {
            Curve now = titled();
            boolean hasZ = groups.isPresent();
            fireEvent(new CodeWanted(
                    now.name(),
                    language -> hasZ
                            ? GameCode.ofLaw(now.name(), GroupLaws.INPUTS, GroupLaws.formula(now.law()), language)
                            : GameCode.of(now, language)));
        });
        return menu;
    }

    /** Away from its chart, a fit that has no name of its own goes by what it gives. */
    private Curve titled() {
        return curve.name().isBlank() || curve.name().equals("Fit")
                ? curve.named(model.fitting().data().yName(), curve.colour())
                : curve;
    }

    void show(Curve now) {
        curve = now;
        showing = true;
        setStyle(Controls.seriesColour(now.colour()));
        name.display(now.name());
        formula.display(now.formula());
        rounding.setValue(now.rounding());
        step.displayNumber(now.step().toPlainString());
        Controls.show(step, now.rounding() != Rounding.NONE);
        Optional<Groups> apart = model.groupsOf(now);
        groups = apart;
        Bounds reach = model.results().reach();
        fillingIn.start(
                () -> apart.map(some -> GroupLaws.inWords(now.law(), some, reach))
                        .orElseGet(() -> "= " + now.law().toReadOver(reach)),
                filledIn::setText,
                mistake -> filledIn.setText(mistake.getMessage()));
        rows.keySet().retainAll(now.sliders().stream().map(Slider::name).toList());
        List<Coefficient> wanted = now.sliders().stream()
                .filter(slider -> apart.isEmpty() || !slider.name().equals(Groups.Z))
                .map(slider -> rows.computeIfAbsent(slider.name(), _ -> new Coefficient(slider))
                        .showing(slider))
                .toList();
        if (!wanted.equals(sliders.getChildren())) {
            sliders.getChildren().setAll(wanted);
            int letters = rows.keySet().stream().mapToInt(String::length).max().orElse(0);
            wanted.forEach(row -> row.label.setPrefWidth(LETTER_WIDTH * letters));
        }
        showing = false;
    }

    private final class Coefficient extends HBox {
        private final javafx.scene.control.Slider track =
                Controls.styled(new javafx.scene.control.Slider(), Styles.SMALL);
        private final Label label;
        private final EntryField value;
        private Slider slider;

        Coefficient(Slider first) {
            slider = first;
            label = Controls.styled(new Label(first.name()), "coefficient-name");
            String id = key + "-" + first.name();
            value = new EntryField(
                    "coefficient-" + id,
                    "Value of " + first.name(),
                    84,
                    typed -> change(model.moving(curve, slider, Formula.number(Tables.cell(typed)))));
            Controls.described(track, "slider-" + id, first.name());
            track.setPrefWidth(40);
            track.addEventFilter(MouseEvent.MOUSE_PRESSED, _ -> model.endStep());
            track.valueProperty().addListener((_, _, position) -> {
                if (!showing) {
                    Curve dragged = model.moving(
                            curve,
                            slider,
                            slider.draggedTo(position.doubleValue()).value());
                    model.edit("coefficient " + id, now -> putting.apply(now, dragged));
                }
            });
            getChildren().addAll(label, Controls.growing(track), value);
            setAlignment(Pos.CENTER_LEFT);
        }

        Coefficient showing(Slider now) {
            slider = now;
            Controls.place(track, now);
            value.displayNumber(Numerals.significant(now.value().doubleValue(), 5));
            return this;
        }
    }
}
