package org.luckbench.ui.odds;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import org.luckbench.compute.GridPlan;
import org.luckbench.compute.Results;
import org.luckbench.compute.Sweep;
import org.luckbench.document.GridChoice;
import org.luckbench.document.Series;
import org.luckbench.document.Setting;
import org.luckbench.document.Slider;
import org.luckbench.ui.controls.Controls;
import org.luckbench.ui.controls.EntryField;
import org.luckbench.ui.controls.MeasurePicker;
import org.luckbench.ui.model.LiveModel;
import org.luckbench.ui.model.StudyModel;

/** A grid's figure, what runs across and down it, and the band that is wanted. */
final class GridChoices extends GridPane {
    private static final double FIELD = 84;

    private final StudyModel studies;
    private final LiveModel live;
    private final NamePicker across =
            new NamePicker("grid-across", "The slider across the top", name -> edit(now -> crossing(now, name)));
    private final NamePicker down =
            new NamePicker("grid-down", "What runs down the side", name -> edit(now -> now.withDown(name, "")));
    private final NamePicker series =
            new NamePicker("grid-series", "The series that is measured", name -> edit(now -> now.withSeries(name)));
    private final EntryField acrossValues = values(
            "grid-across-values", typed -> edit(now -> now.withAcross(now.across(), meant(typed, now.across()))));
    private final EntryField downValues =
            values("grid-down-values", typed -> edit(now -> now.withDown(now.down(), meant(typed, now.down()))));
    private final EntryField band = new EntryField(
            "grid-band",
            "Mark the cells from one figure to another, as in 40..60",
            FIELD,
            typed -> edit(now -> now.withBand(typed.strip())));
    private final Label ofSeries = Controls.label("Of", "muted");

    GridChoices(StudyModel studies, LiveModel live) {
        super(6, 4);
        this.studies = studies;
        this.live = live;
        add(MeasurePicker.ofTheBoard("grid", studies, live), 0, 0, 3, 1);
        addRow(1, Controls.label("Across", "muted"), across, acrossValues);
        addRow(2, Controls.label("Down", "muted"), down, downValues);
        addRow(3, Controls.label("Wanted", "muted"), band);
        addRow(4, ofSeries, series);
        setColumnSpan(series, 2);
        List.of(across, down, series).forEach(picker -> picker.setPrefWidth(122));
        series.setMaxWidth(Double.MAX_VALUE);
        band.setPromptText("low..high");
        Label problem = Controls.paragraph("", "problem");
        problem.setId("grid-choice-problem");
        problem.setPrefWidth(250);
        add(problem, 0, 5, 3, 1);
        EntryField.reportIn(problem, List.of(acrossValues, downValues, band));
        getStyleClass().add("sweep-controls");
        live.resultsProperty().subscribe(this::refill);
    }

    private static EntryField values(String id, Consumer<String> typed) {
        EntryField field =
                new EntryField(id, "Its values: 1..6, or 5..20:5 for steps of 5, or a list with commas", FIELD, typed);
        field.setPromptText("Whole range");
        return field;
    }

    /** Choosing the slider that runs down turns the grid on its side. */
    private static GridChoice crossing(GridChoice now, String name) {
        return name.equals(now.down())
                ? now.withAcross(name, "")
                        .withDown(now.across(), now.acrossValues())
                        .withAcross(name, now.downValues())
                : now.withAcross(name, "");
    }

    /** On a slider that shows percents, 33 means 33%. */
    private String meant(String typed, String slider) {
        return NamePicker.slider(slider, live.resultsProperty().get())
                        .filter(Slider::percent)
                        .isPresent()
                ? typed.strip().replaceAll("(\\d)(?!\\d|\\s*%|\\.\\d)", "$1%")
                : typed.strip();
    }

    private void edit(UnaryOperator<GridChoice> change) {
        List<Series> all = Sweep.movable(live.resultsProperty().get());
        studies.editView(now -> now.with(Setting.GRID, change.apply(GridPlan.settled(now.get(Setting.GRID), all))));
    }

    private void refill(Results results) {
        List<Series> all = Sweep.movable(results);
        GridChoice now = GridPlan.settled(results.study().view().get(Setting.GRID), all);
        boolean ofRows = now.down().equals(GridChoice.ROWS);
        String rows = results.study().series().stream().anyMatch(Series::hasRows) ? "Each row" : "Each series";
        across.offer(Sweep.sliderNames(results), name -> NamePicker.labelOf(name, results), now.across());
        down.offer(
                GridPlan.downs(now.across(), all),
                name -> name.equals(GridChoice.ROWS) ? rows : NamePicker.labelOf(name, results),
                now.down());
        List<String> names = GridPlan.candidates(now, all).stream()
                .map(GridPlan::nameOf)
                .distinct()
                .toList();
        series.offer(names, name -> name, now.series());
        List.of(ofSeries, series).forEach(node -> Controls.show(node, !ofRows && names.size() > 1));
        acrossValues.display(now.acrossValues());
        downValues.display(now.downValues());
        downValues.setVisible(!ofRows);
        band.display(now.band());
    }
}
