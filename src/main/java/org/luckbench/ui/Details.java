package org.luckbench.ui;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.controlsfx.control.ToggleSwitch;
import org.kordamp.ikonli.feather.Feather;
import org.luckbench.chart.Convergence;
import org.luckbench.chart.DartsChart;
import org.luckbench.chart.Figure;
import org.luckbench.chart.PairsChart;
import org.luckbench.chart.RollStrip;
import org.luckbench.document.Study;
import org.luckbench.document.View;

/** The tabs beneath the charts. Only the one that is open is drawn. */
final class Details extends BorderPane {
    private static final long STRIP_NANOS = 1_500_000_000;

    private record Sheet(Node content, List<Node> tools) {}

    Details(StudyModel studies, LiveModel live, Notices notices) {
        ObservableValue<View> view = studies.studyProperty().map(Study::view);
        OddsView odds = new OddsView(live, notices);
        Choice<View.Trend> trend = new Choice<View.Trend>(chosen -> studies.editView(now -> now.withTrend(chosen)))
                .or(View.Trend.AVERAGE, "Average", "The running average closing on the mean: the law of averages")
                .or(View.Trend.DISTANCE, "Distance", "How far the simulation is from the computed answer, on log axes")
                .showing(view.map(View::trend));
        Map<View.Panel, Sheet> sheets = Map.of(
                View.Panel.TARGETS,
                new Sheet(new Region(), List.of()),
                View.Panel.VERSUS,
                new Sheet(new Region(), List.of()),
                View.Panel.SUMMARY,
                new Sheet(new SummaryView(live, view.map(View::sigmas)).node(), List.of(sigmaSwitch(studies, view))),
                View.Panel.FEEL,
                new Sheet(new FeelView(live).node(), List.of()),
                View.Panel.SWEEP,
                new Sheet(new SweepView(studies, live, notices), List.of()),
                View.Panel.PAIRS,
                new Sheet(
                        new ChartView("pairs-chart", "Each roll against the next", readably(live), PairsChart::new),
                        List.of()),
                View.Panel.TABLE,
                new Sheet(
                        odds.node(),
                        List.of(Controls.styled(
                                Controls.button("copy-table", "Copy table", Feather.COPY, odds::copyAll),
                                Styles.SMALL))),
                View.Panel.CONVERGENCE,
                new Sheet(
                        new ChartView(
                                "convergence-chart", "Convergence chart", live.figureProperty(), Convergence::new),
                        List.of(trend.node())),
                View.Panel.ROLLS,
                new Sheet(new ChartView("roll-strip", "The latest rolls", readably(live), RollStrip::new), List.of()),
                View.Panel.DARTS,
                new Sheet(
                        new ChartView(
                                "darts-chart", "Accepted and rejected tries", live.figureProperty(), DartsChart::new),
                        List.of()));
        Choice<View.Panel> tabs = new Choice<View.Panel>(chosen -> studies.editView(now -> now.withPanel(chosen)))
                .or(View.Panel.SUMMARY, "Summary", "Mean, spread and percentiles")
                .or(View.Panel.FEEL, "Feel", "Rate, typical and unlucky waits, and the worst case")
                .or(View.Panel.SWEEP, "Sweep", "A figure against a slider's whole range")
                .or(View.Panel.TABLE, "Table", "The chance of every value")
                .or(View.Panel.TARGETS, "Targets", "The chance to reach each number, and what a bonus is worth there")
                .or(View.Panel.VERSUS, "Head to head", "Win, tie and lose for every pair of series")
                .or(View.Panel.CONVERGENCE, "Convergence", "How the simulation closes in")
                .or(View.Panel.ROLLS, "Roll strip", "The latest rolls, where streaks can be seen")
                .or(View.Panel.PAIRS, "Pairs", "Each roll against the next, where a bad generator shows its pattern")
                .or(View.Panel.DARTS, "Darts", "How a curve is rolled: accepted and rejected tries")
                .showing(view.map(View::panel));
        HBox tools = Controls.row();
        setTop(Controls.styled(
                Controls.row(Controls.styled(tabs.node(), "tabs"), Controls.spacer(), tools), "tab-bar"));
        view.map(View::panel).subscribe(panel -> {
            Sheet sheet = Objects.requireNonNull(sheets.get(panel));
            setCenter(sheet.content());
            setMargin(sheet.content(), sheet.content() instanceof ChartView ? new Insets(5, 12, 2, 12) : Insets.EMPTY);
            tools.getChildren().setAll(sheet.tools());
        });
        getStyleClass().add("details");
        setMinHeight(90);
    }

    /** Fast rolls would blur the strip, so it then shows a new stretch of them only now and again. */
    private static ObservableValue<Figure> readably(LiveModel live) {
        ObjectProperty<Figure> shown = new SimpleObjectProperty<>(live.figure());
        long[] shownAt = {0};
        live.figureProperty().subscribe(figure -> {
            boolean blurs = live.playingProperty().get()
                    && live.paceProperty().get() > 20
                    && shown.get().frame().rolls() > 128
                    && figure.frame().results().equals(shown.get().frame().results())
                    && figure.theme() == shown.get().theme();
            if (!blurs || System.nanoTime() - shownAt[0] > STRIP_NANOS) {
                shownAt[0] = System.nanoTime();
                shown.set(figure);
            }
        });
        return shown;
    }

    private static ToggleSwitch sigmaSwitch(StudyModel studies, ObservableValue<View> view) {
        ToggleSwitch sigmas = Controls.described(
                new ToggleSwitch("Shade 1, 2, 3 σ"),
                "sigmas",
                "Shade one, two and three standard deviations around the mean, with the true share inside");
        view.subscribe(now -> sigmas.setSelected(now.sigmas()));
        sigmas.selectedProperty().addListener((_, _, on) -> studies.editView(now -> now.withSigmas(on)));
        return sigmas;
    }
}
