package org.luckbench.ui.odds;

import atlantafx.base.theme.Styles;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.VBox;
import org.luckbench.analysis.Measure;
import org.luckbench.compute.Sweep;
import org.luckbench.compute.Tiers;
import org.luckbench.document.Series;
import org.luckbench.document.Slider;
import org.luckbench.document.View;
import org.luckbench.ui.controls.Choice;
import org.luckbench.ui.controls.Controls;
import org.luckbench.ui.controls.MeasurePicker;
import org.luckbench.ui.controls.Sheets;
import org.luckbench.ui.model.LiveModel;
import org.luckbench.ui.model.StudyModel;
import org.luckbench.ui.sheets.AimsSheet;

/** The figure and the slider of a sweep, and the way from there to the value that meets a target. */
final class SweepChoices extends VBox {

    private final StudyModel studies;
    private final LiveModel live;
    private final Sheets sheets;
    private final NamePicker slider;
    private final MenuButton solve = Controls.described(
            new MenuButton("Tune to a goal"), "sweep-solve", "Find the value of this slider that gives a figure");

    SweepChoices(StudyModel studies, LiveModel live, Sheets sheets) {
        super(5);
        this.studies = studies;
        this.live = live;
        this.sheets = sheets;
        slider = new NamePicker(
                "sweep-slider", "The slider to sweep", name -> studies.editView(now -> now.withSwept(name)));
        slider.setMaxWidth(160);
        live.resultsProperty()
                .subscribe(results -> slider.offer(
                        Sweep.sliderNames(results),
                        name -> NamePicker.labelOf(name, results),
                        results.study().view().swept()));
        solve.disableProperty().bind(slider.valueProperty().isNull());
        solve.setOnShowing(_ -> listSeries());
        MeasurePicker figure = MeasurePicker.ofTheBoard("sweep", studies, live);
        ObservableValue<Boolean> texts = live.resultsProperty()
                .map(results -> Sweep.Plan.of(results)
                        .filter(plan -> Tiers.couldShow(plan, results))
                        .isPresent());
        ObservableValue<Boolean> stacked =
                studies.studyProperty().map(study -> !study.view().measure().isAChance());
        Node tiers = new Choice<Boolean>(all -> {
                    if (!all.equals(stacked.getValue())) {
                        studies.editView(now -> now.withMeasure(all ? View.USUAL.measure() : Measure.RATE));
                    }
                })
                .or(true, "Every outcome", "The chance of each outcome, stacked to 100%")
                .or(false, "One chance", "The hit rate, or the chance of one outcome")
                .showing(stacked)
                .node();
        Runnable offer = () -> {
            Controls.show(tiers, texts.getValue());
            Controls.show(figure, !(texts.getValue() && stacked.getValue()));
        };
        texts.subscribe(_ -> offer.run());
        stacked.subscribe(offer);
        getChildren()
                .addAll(
                        tiers,
                        figure,
                        Controls.row(Controls.label("against", "muted"), slider),
                        Controls.styled(solve, Styles.SMALL));
        getStyleClass().add("sweep-controls");
    }

    private void listSeries() {
        solve.getItems()
                .setAll(studies.study().series().stream()
                        .filter(Series::visible)
                        .map(studies::withSlidersInUse)
                        .flatMap(series ->
                                series.slider(slider.getValue().name()).stream().map(free -> item(series, free)))
                        .toList());
    }

    private MenuItem item(Series series, Slider free) {
        MenuItem item = new MenuItem(free.label() + " of " + series.label() + "…");
        item.setId("sweep-solve-" + series.id());
        item.setMnemonicParsing(false);
        item.setOnAction(_ -> new AimsSheet(studies, live, sheets).openFor(series.id(), free));
        return item;
    }
}
