package org.luckbench.ui.odds;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import org.luckbench.chart.Figure;
import org.luckbench.export.Content;
import org.luckbench.export.OddsView;
import org.luckbench.export.ViewTable;
import org.luckbench.ui.controls.ChartView;
import org.luckbench.ui.controls.CloserLook;
import org.luckbench.ui.controls.Command;
import org.luckbench.ui.controls.Controls;
import org.luckbench.ui.controls.Hover;
import org.luckbench.ui.controls.LongTable;
import org.luckbench.ui.controls.Notices;
import org.luckbench.ui.controls.WorkIndicator;
import org.luckbench.ui.model.LiveModel;

/** Shows any view: its chart, its table, or the two side by side. It works only while it is in the window. */
final class ViewPane extends StackPane {
    private static final long STILL_NANOS = 1_500_000_000;
    private static final int MOST_READ_ALOUD = 144;

    private final ViewWork work;
    private final ChartView chart;
    private final CloserLook zoom = new CloserLook();
    private final LongTable table;
    private final BorderPane both = new BorderPane();
    private final Button copy;
    private long changedAt;

    ViewPane(OddsView view, LiveModel live, Notices notices, Command fill) {
        work = new ViewWork(view);
        table = new LongTable(view.key() + "-table", view.help(), notices);
        table.setPrefWidth(360);
        copy = table.copyButton("copy-" + view.key());
        chart = new ChartView(
                view.key() + "-chart",
                view.help(),
                zoom.at(view.needs(OddsView.Need.STILLNESS) ? readably(live) : live.figureProperty(), Figure::over),
                figure -> work.content()
                        .getValue()
                        .flatMap(Content::chart)
                        .map(drawing -> drawing.apply(figure))
                        .orElse((_, _) -> List.of()));
        zoom.follow(chart);
        BorderPane.setMargin(chart, new Insets(5, 12, 2, 12));
        chart.setOnMouseClicked(click -> {
            if (click.getClickCount() == 2 && click.getButton() == MouseButton.PRIMARY) {
                fill.give();
            }
        });
        new Hover(
                chart,
                spot -> chart.shown().map(drawing -> drawing.wordsAt(spot)).orElse(""));
        Label problem = Controls.paragraph("", "muted");
        problem.setId(view.key() + "-problem");
        work.problem().subscribe(why -> Controls.say(problem, why));
        getChildren()
                .addAll(
                        both,
                        problem,
                        zoom.wayBack(view.key() + "-zoom-reset"),
                        new WorkIndicator(work.slow(), work.content(), () -> 0, work::cancel));
        both.setMinHeight(0);
        setMinHeight(0);
        work.content().subscribe(this::show);
        both.opacityProperty()
                .bind(work.slow().flatMap(slow -> work.filling().map(filling -> slow && !filling ? 0.35 : 1)));
        copy.disableProperty().bind(work.slow().flatMap(slow -> work.filling().map(filling -> slow || filling)));
        Runnable follow = () -> {
            if (getScene() == null) {
                work.forget();
                zoom.end();
            } else {
                work.follow(live.resultsProperty().get());
            }
        };
        sceneProperty().subscribe(follow);
        live.resultsProperty().subscribe(follow);
    }

    ChartView chart() {
        return chart;
    }

    /** For the bar above. It is hidden while there is no table. */
    Button copyButton() {
        return copy;
    }

    private void show(Optional<Content> content) {
        Optional<ViewTable> grid = content.flatMap(Content::table);
        boolean charted = content.flatMap(Content::chart).isPresent();
        boolean listed = content.filter(Content::listed).isPresent();
        table.show(grid.orElse(ViewTable.EMPTY));
        Controls.show(copy, grid.isPresent());
        both.setRight(charted && listed ? table : null);
        both.setCenter(charted ? chart : listed ? table : null);
        chart.setAccessibleHelp(grid.filter(_ -> !listed)
                .map(all -> all.rows() > MOST_READ_ALOUD ? "Copy the table for the numbers." : all.copyAll())
                .orElse(null));
        chart.repaint();
    }

    /** Fast rolls would blur the chart, so it then shows a new stretch of them only now and again. */
    private ObservableValue<Figure> readably(LiveModel live) {
        ObjectProperty<Figure> shown = new SimpleObjectProperty<>(live.figure());
        live.figureProperty().subscribe(figure -> {
            boolean blurs = live.playingProperty().get()
                    && live.paceProperty().get() > 20
                    && shown.get().frame().rolls() > 128
                    && figure.frame().results().equals(shown.get().frame().results())
                    && figure.theme() == shown.get().theme();
            if (!blurs || System.nanoTime() - changedAt > STILL_NANOS) {
                changedAt = System.nanoTime();
                shown.set(figure);
            }
        });
        return shown;
    }
}
