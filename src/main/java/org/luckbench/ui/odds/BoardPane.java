package org.luckbench.ui.odds;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.luckbench.analysis.Question;
import org.luckbench.document.Setting;
import org.luckbench.ui.controls.Command;
import org.luckbench.ui.controls.Commands;
import org.luckbench.ui.controls.Controls;
import org.luckbench.ui.controls.HeadlineField;
import org.luckbench.ui.controls.Notices;
import org.luckbench.ui.controls.Sheets;
import org.luckbench.ui.controls.WorkIndicator;
import org.luckbench.ui.model.LiveModel;
import org.luckbench.ui.model.StudyModel;
import org.luckbench.ui.sheets.AimsSheet;
import org.luckbench.ui.sheets.MatchRatesSheet;

/** A board's answer: its headline, its two charts, and the drawers beneath them. */
public final class BoardPane extends BorderPane {
    private static final double LOWEST_CHARTS = 236;

    private final HeadlineField headline;

    public BoardPane(StudyModel studies, LiveModel live, Commands commands, Sheets sheets, Notices notices) {
        commands.add(Command.Place.SERIES
                .command(
                        "match-rates",
                        "Match hit rates…",
                        () -> new MatchRatesSheet(studies, sheets).openToMatchRates())
                .onlyWhile(studies.binderProperty()
                        .map(now -> !now.overview() && now.board().series().size() > 1)));
        Command goals = commands.add(Command.Place.SERIES
                .command("design-goals", "Design goals…", () -> new AimsSheet(studies, live, sheets).open())
                .onlyWhile(studies.binderProperty()
                        .map(now -> !now.overview()
                                && !now.board().isFit()
                                && !now.board().series().isEmpty())));
        Command tune = commands.add(Command.Place.SERIES
                .command("tune", "Tune to the design goals", () -> new AimsSheet(studies, live, sheets).openAndTune())
                .onlyWhile(studies.binderProperty()
                        .map(now -> !now.overview() && !now.board().aims().isEmpty())));
        commands.add(Command.Place.BOARD
                .command("name-results", "Title the axis…", new ResultNameSheet(studies, sheets)::open)
                .onlyWhile(studies.binderProperty()
                        .map(now -> !now.overview() && !now.board().isFit())));
        headline = new HeadlineField(studies, live.headlineProperty());
        StackPane charts = charts(studies, live, commands, notices);
        Drawer drawer = new Drawer(studies, live, commands, sheets, notices);
        SplitPane rows = new SplitPane(charts);
        rows.setOrientation(Orientation.VERTICAL);
        SplitPane.setResizableWithParent(drawer, false);
        Runnable arrange = () -> {
            double wanted = drawer.heightWanted().getValue();
            List<Node> shown = wanted == 0
                    ? List.of(charts)
                    : drawer.filling().getValue() ? List.of(drawer) : List.of(charts, drawer);
            // What stays is not touched, so that it keeps the focus.
            rows.getItems().retainAll(shown);
            shown.stream()
                    .filter(row -> !rows.getItems().contains(row))
                    .forEach(row -> rows.getItems().add(shown.indexOf(row), row));
            if (shown.size() == 1) {
                return;
            }

            // Another board may bring another heading, and a resize would undo the divider's new place.
            Platform.runLater(() -> {
                applyCss();
                layout();
                rows.setDividerPositions(rows.getHeight() > 0 ? 1 - wanted / rows.getHeight() : 0.6);
                rows.layout();
            });
        };
        drawer.heightWanted().subscribe(_ -> arrange.run());
        drawer.filling().subscribe(_ -> arrange.run());
        setTop(Controls.styled(
                Controls.withPartsOnceShown(
                        new VBox(),
                        new Heading(studies, live, commands, headline),
                        new GoalRow(studies, live),
                        new HitRow(studies, live),
                        new AimsBar(studies, live, tune::give),
                        new RowsBar(studies, live)),
                "board-top"));
        setCenter(rows);
        setBottom(Controls.styled(
                Controls.row(
                        drawer.handles(),
                        wayToGoals(studies, goals),
                        Controls.spacer(),
                        new TransportBar(studies, live, commands)),
                "board-bar"));
        setMinWidth(520);
        getStyleClass().add("board");
    }

    /** Left off a board that only shows what comes up, as the first screen does, until a drawer is opened. */
    private static Button wayToGoals(StudyModel studies, Command goals) {
        Button button = Controls.styled(goals.button(), Styles.FLAT, "quiet");
        studies.studyProperty()
                .map(board -> !board.aims().isEmpty()
                        || board.view().question() != Question.OUTCOMES
                        || board.view().get(Setting.DRAWER_OPEN))
                .subscribe(wanted -> Controls.show(button, wanted));
        return button;
    }

    public void writeHeadline() {
        headline.write();
    }

    private StackPane charts(StudyModel studies, LiveModel live, Commands commands, Notices notices) {
        ChartsPane both = new ChartsPane(studies, live, commands, notices);
        both.setMinHeight(LOWEST_CHARTS);
        WorkIndicator indicator =
                new WorkIndicator(live.workingProperty(), live.resultsProperty(), () -> 0, live::cancel);
        indicator
                .visibleProperty()
                .subscribe(waiting -> pseudoClassStateChanged(PseudoClass.getPseudoClass("waiting"), waiting));
        return new StackPane(both, indicator);
    }
}
