package org.luckbench.ui.fit;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.luckbench.chart.ColumnPairsChart;
import org.luckbench.chart.CurveFigure;
import org.luckbench.chart.Drawing;
import org.luckbench.chart.FitChart;
import org.luckbench.chart.GrowthChart;
import org.luckbench.chart.ResidualChart;
import org.luckbench.chart.Theme;
import org.luckbench.compute.CurveResults;
import org.luckbench.compute.Fitted;
import org.luckbench.document.FitView;
import org.luckbench.export.Csv;
import org.luckbench.export.ViewTable;
import org.luckbench.fit.Dependence;
import org.luckbench.fit.Tabulation;
import org.luckbench.table.DataTable;
import org.luckbench.ui.controls.ChartView;
import org.luckbench.ui.controls.CloserLook;
import org.luckbench.ui.controls.Controls;
import org.luckbench.ui.controls.Hover;
import org.luckbench.ui.controls.LongTable;
import org.luckbench.ui.controls.Notices;
import org.luckbench.ui.controls.RevealingScroll;
import org.luckbench.ui.controls.WorkIndicator;
import org.luckbench.ui.model.Background;
import org.luckbench.ui.model.FilePicker;
import org.luckbench.ui.model.FitModel;
import org.luckbench.ui.model.Search;

/** The middle of the Curve fit workspace. Only the panel that is open is worked out. */
final class FitPanels extends StackPane {
    private static final double SCROLL_BAR = 20;

    private final FitModel model;
    private final CloserLook zoom = new CloserLook();
    private final ObservableValue<CurveFigure> inSight;
    private final Search ranking = new Search();
    private final Background disk = new Background("luckbench-values");
    private final ObjectProperty<ColumnPairsChart> pairs =
            new SimpleObjectProperty<>(new ColumnPairsChart(List.of(), List.of(), Theme.LIGHT));
    private Optional<DataTable> rankedTable = Optional.empty();

    FitPanels(FitModel model, Notices notices, FilePicker files) {
        this.model = model;
        inSight = zoom.at(model.figureProperty(), CurveFigure::over);
        model.figureProperty().map(CurveFigure::span).addListener((_, _, _) -> zoom.end());
        Map<FitView.Panel, Node> panels = Map.of(
                FitView.Panel.FIT,
                fit(),
                FitView.Panel.GROWTH,
                growth(),
                FitView.Panel.TABLE,
                values(notices, files),
                FitView.Panel.COLUMNS,
                columns(notices));
        WorkIndicator indicator = new WorkIndicator(
                model.busyProperty().or(ranking.runningProperty()), model.resultsProperty(), model::progress, () -> {
                    rankedTable =
                            rankedTable.filter(_ -> !ranking.runningProperty().get());
                    ranking.cancel();
                    if (model.busyProperty().get()) {
                        model.cancel();
                    }
                });
        model.fittingProperty()
                .map(now -> now.look().panel())
                .subscribe(panel -> getChildren().setAll(Objects.requireNonNull(panels.get(panel)), indicator));
        getStyleClass().addAll("charts", "fit-charts");
        setMinSize(0, 0);
    }

    private ChartView chart(String id, String description, Function<CurveFigure, Drawing> drawing) {
        ChartView chart = new ChartView(id, description, inSight, drawing, CurveFigure::theme);
        zoom.follow(chart);
        return chart;
    }

    private VBox fit() {
        ChartView chart = chart(
                "fit-chart", "The data and the curves. Click a point to put it in or out of the fit.", FitChart::new);
        ChartView residuals = chart("residual-chart", "How far each row is off the curve", ResidualChart::new);
        residuals.setMinHeight(110);
        residuals.setPrefHeight(110);
        chart.setAccessibleHelp(chart.getAccessibleText());
        chart.accessibleTextProperty().bind(model.headline());
        clickable(chart, (panel, at) -> new FitChart(inSight.getValue()).pointAt(panel, at.getX(), at.getY()));
        clickable(residuals, (panel, at) -> new ResidualChart(inSight.getValue()).pointAt(panel, at.getX(), at.getY()));
        model.figureProperty()
                .subscribe(figure -> Controls.show(
                        residuals,
                        !figure.curves().isEmpty() && !figure.points().xs().isEmpty()));
        new BreakDrag(chart, inSight, model);
        new Hover(chart, spot -> new FitChart(inSight.getValue()).readout(spot.value()));
        Button back = zoom.wayBack("fit-zoom-reset");
        // Clear of the legend.
        StackPane.setMargin(back, new Insets(30, 0, 0, 0));
        return new VBox(Controls.growing(new StackPane(chart, back)), residuals);
    }

    private void clickable(ChartView chart, BiFunction<Drawing.Panel, MouseEvent, OptionalInt> pointAt) {
        Function<MouseEvent, OptionalInt> under = at -> chart.panelAt(at.getX(), at.getY())
                .map(panel -> pointAt.apply(panel, at))
                .orElse(OptionalInt.empty());
        chart.addEventHandler(
                MouseEvent.MOUSE_MOVED,
                move -> chart.setCursor(under.apply(move).isPresent() ? Cursor.HAND : Cursor.DEFAULT));
        chart.addEventHandler(MouseEvent.MOUSE_CLICKED, click -> {
            if (click.isStillSincePress()) {
                under.apply(click).ifPresent(model::toggle);
            }
        });
    }

    private VBox growth() {
        Label words = Controls.paragraph("");
        words.setId("growth-words");
        model.resultsProperty().subscribe(results -> words.setText(String.join("\n", results.growth())));
        ChartView chart = chart(
                "growth-chart",
                "Step and percent change",
                figure -> figure.groups() > 0 ? new GrowthChart(figure).withKeys() : new GrowthChart(figure));
        return new VBox(8, Controls.growing(new StackPane(chart, zoom.wayBack("growth-zoom-reset"))), words);
    }

    private VBox values(Notices notices, FilePicker files) {
        LongTable rows = new LongTable("values-table", "The curves' values", notices);
        model.resultsProperty()
                .map(CurveResults::table)
                .subscribe(table -> rows.show(table.map(ViewTable::of)
                        .orElse(ViewTable.empty("Paste a table, or add a formula, to tabulate it."))));
        Button save = Controls.button(
                "save-values",
                "Save CSV…",
                Feather.DOWNLOAD,
                () -> model.results().table().ifPresent(table -> save(table, notices, files)));
        return new VBox(
                6,
                Controls.growing(rows),
                Controls.row(Controls.spacer(), rows.copyButton("copy-values"), Controls.styled(save, Styles.SMALL)));
    }

    private void save(Tabulation table, Notices notices, FilePicker files) {
        files.toSave("CSV table", model.fitting().data().yName() + ".csv")
                .ifPresent(file -> disk.run(
                        () -> {
                            Csv.of(table).save(file);
                            return file;
                        },
                        saved -> notices.tell("Saved " + saved + "."),
                        notices::warn));
    }

    private Node columns(Notices notices) {
        ChartView chart = new ChartView(
                "columns-chart",
                "Every pair of columns, best explained first. Click one to fit it.",
                pairs,
                drawing -> drawing,
                ColumnPairsChart::theme);
        chart.setMinHeight(USE_PREF_SIZE);
        chart.setCursor(Cursor.HAND);
        chart.setOnMouseClicked(click -> chart.panelAt(click.getX(), click.getY())
                .map(chart.panelsProperty().get()::indexOf)
                .filter(index -> index < pairs.get().pairs().size())
                .map(index -> pairs.get().pairs().get(index).columns())
                .ifPresent(pair -> model.edit(now -> now.withData(now.data().about(pair.x(), pair.y()))
                        .withLook(now.look().withPanel(FitView.Panel.FIT)))));
        model.figureProperty()
                .map(CurveFigure::theme)
                .subscribe(theme -> pairs.set(
                        new ColumnPairsChart(pairs.get().pairs(), pairs.get().headings(), theme)));
        model.fittingProperty().subscribe(now -> {
            if (now.look().panel() == FitView.Panel.COLUMNS
                    && !rankedTable.equals(Optional.of(now.data().table()))) {
                rankedTable = Optional.of(now.data().table());
                Consumer<List<Dependence.Pair>> show = found -> pairs.set(new ColumnPairsChart(
                        found, now.data().table().headings(), pairs.get().theme()));
                show.accept(List.of());
                ranking.start(() -> Fitted.columnPairs(now.data()), show, notices::warn);
            }
        });
        RevealingScroll scroll = new RevealingScroll();
        scroll.setContent(chart);
        // Not by the chart's own width, which changes in the middle of a layout, when a new height goes unheard.
        Runnable makeRoom = () -> chart.setPrefHeight(
                ColumnPairsChart.heightFor(pairs.get().pairs().size(), scroll.getWidth() - SCROLL_BAR));
        pairs.subscribe(_ -> makeRoom.run());
        scroll.widthProperty().subscribe(_ -> makeRoom.run());
        return new VBox(
                4, Controls.label("Best explained first. Click a pair to fit it.", "muted"), Controls.growing(scroll));
    }
}
