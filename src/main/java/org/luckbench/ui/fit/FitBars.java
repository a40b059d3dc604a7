package org.luckbench.ui.fit;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.luckbench.compute.CurveResults;
import org.luckbench.document.FitData;
import org.luckbench.document.FitView;
import org.luckbench.document.Fitting;
import org.luckbench.formula.Formula;
import org.luckbench.probability.Numerals;
import org.luckbench.source.Mistake;
import org.luckbench.table.DataTable;
import org.luckbench.table.Tables;
import org.luckbench.ui.controls.Choice;
import org.luckbench.ui.controls.Controls;
import org.luckbench.ui.controls.EntryField;
import org.luckbench.ui.controls.Notices;
import org.luckbench.ui.model.FitModel;

/** The rows of controls above and below the Curve fit charts. */
final class FitBars {
    private final FitModel model;
    private final Notices notices;
    private final ObservableValue<FitView> look;

    FitBars(FitModel model, Notices notices) {
        this.notices = notices;
        this.model = model;
        look = model.fittingProperty().map(Fitting::look);
    }

    VBox above() {
        Choice<FitView.Panel> panel = new Choice<FitView.Panel>(chosen -> model.editLook(now -> now.withPanel(chosen)))
                .or(FitView.Panel.FIT, "Fit", "The data, the curves and what is left over")
                .or(FitView.Panel.GROWTH, "Growth", "How much each step adds")
                .or(FitView.Panel.TABLE, "Values", "The curves as a table, with running totals")
                .or(FitView.Panel.COLUMNS, "Columns", "Which column depends on which")
                .showing(look.map(FitView::panel));
        HBox logs = Controls.row(
                Controls.check(
                        "log-x",
                        "Log x",
                        "A logarithmic axis across",
                        look.map(FitView::logX),
                        on -> model.editLook(now -> now.withLogs(on, now.logY()))),
                Controls.check(
                        "log-y",
                        "Log y",
                        "A logarithmic axis upward",
                        look.map(FitView::logY),
                        on -> model.editLook(now -> now.withLogs(now.logX(), on))));
        HBox step = Controls.row(
                Controls.label("by", "muted"), number(FitView.Entry.STEP, "The table's step", _ -> "auto"));
        look.subscribe(now -> {
            Controls.show(logs, now.panel() == FitView.Panel.FIT);
            Controls.show(step, now.panel() == FitView.Panel.TABLE);
        });
        HBox range = Controls.row(
                column(
                        "fit-y",
                        "The column to explain",
                        FitData::y,
                        (data, y) -> data.about(y == data.x() ? data.y() : data.x(), y)),
                Controls.label("by", "muted"),
                column(
                        "fit-x",
                        "The column that explains it",
                        FitData::x,
                        (data, x) -> data.about(x, x == data.y() ? data.x() : data.y())),
                new GroupChoice(model, notices),
                Controls.label("from", "muted"),
                number(
                        FitView.Entry.FROM,
                        "Where the chart and the table start",
                        results -> Numerals.plain(results.shown().low())),
                Controls.label("to", "muted"),
                number(
                        FitView.Entry.TO,
                        "How far the curve is extended",
                        results -> Numerals.plain(results.shown().high())),
                step);
        return Controls.styled(new VBox(4, Controls.row(panel.node(), Controls.spacer(), logs), range), "fit-bar");
    }

    VBox below() {
        Label cautions = Controls.paragraph("", "caution");
        cautions.setId("cautions");
        Label xName = Controls.styled(new Label(), "muted");
        Label yName = Controls.styled(new Label(), "muted");
        Label value = Controls.paragraph("", "readout");
        Label place = Controls.paragraph("", "readout");
        value.setId("looked-up");
        place.setId("looked-for");
        model.resultsProperty().subscribe(results -> {
            Controls.say(cautions, String.join("\n", results.cautions()));
            xName.setText("At " + results.fitting().data().xName());
            yName.setText("Reaches " + results.fitting().data().yName());
            value.setText(results.lookedUp());
            place.setText(results.lookedFor());
        });
        GridPane grid = new GridPane(8, 4);
        grid.addRow(0, xName, number(FitView.Entry.AT, "Look the curve up at this x", _ -> ""), value);
        grid.addRow(1, yName, number(FitView.Entry.REACHES, "Find where the curve has this value", _ -> ""), place);
        Stream.of(xName, yName).forEach(label -> {
            label.setMinWidth(Region.USE_PREF_SIZE);
            label.setMaxWidth(170);
        });
        return Controls.styled(new VBox(4, cautions, grid), "lookups");
    }

    private ComboBox<String> column(
            String id,
            String description,
            ToIntFunction<FitData> current,
            BiFunction<FitData, Integer, FitData> choosing) {
        ComboBox<String> box = Controls.described(new ComboBox<>(), id, description);
        box.setMaxWidth(150);
        boolean[] showing = {false};
        model.fittingProperty().map(Fitting::data).subscribe(data -> {
            showing[0] = true;
            if (!box.getItems().equals(data.table().headings())) {
                box.getItems().setAll(data.table().headings());
            }
            box.setValue(data.table().headings().get(current.applyAsInt(data)));
            showing[0] = false;
        });
        box.valueProperty().addListener((_, _, heading) -> {
            if (!showing[0] && heading != null) {
                model.editData(
                        data -> choosing.apply(data, data.table().headings().indexOf(heading)));
            }
        });
        return box;
    }

    /** A blank field follows the data, and shows what it makes of it. */
    private EntryField number(FitView.Entry entry, String description, Function<CurveResults, String> otherwise) {
        EntryField field = new EntryField(
                "fit-" + entry.name().toLowerCase(Locale.ROOT),
                description,
                entry.compareTo(FitView.Entry.AT) < 0 ? 62 : 90,
                typed -> enter(entry, typed));
        look.subscribe(now -> field.displayNumber(
                now.number(entry).map(BigDecimal::toPlainString).orElse("")));
        model.resultsProperty().subscribe(results -> field.setPromptText(Numerals.grouped(otherwise.apply(results))));
        return field;
    }

    /** Under "Crit (%)" the table may have 50% as 50 or as 0.5. */
    private void refuseADoubtfulPercentage(FitView.Entry entry, String typed) {
        FitData data = model.results().fitting().data();
        int column = entry == FitView.Entry.REACHES ? data.y() : data.x();
        if (typed.contains("%") && DataTable.isInPercent(data.table().headings().get(column))) {
            data.table().rows().stream()
                    .map(row -> row.get(column))
                    .filter(cell -> DataTable.isNumber(cell) && Math.abs(Double.parseDouble(cell)) > 1)
                    .findFirst()
                    .ifPresent(cell -> {
                        throw new Mistake("Leave out the % sign, and write it as the table has " + cell + ".");
                    });
        }
    }

    private void enter(FitView.Entry entry, String typed) {
        refuseADoubtfulPercentage(entry, typed);
        Optional<BigDecimal> number =
                typed.isBlank() ? Optional.empty() : Optional.of(Formula.number(Tables.cell(typed)));
        if (entry == FitView.Entry.STEP
                && number.filter(step -> step.signum() <= 0).isPresent()) {
            throw new Mistake("The step must be above zero.");
        }
        double start = model.results().shown().low();
        if (entry == FitView.Entry.TO
                && number.filter(to -> to.doubleValue() <= start).isPresent()) {
            throw new Mistake("The end must lie above the start.");
        }
        model.editLook(now -> now.with(entry, number));
    }
}
