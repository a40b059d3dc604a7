package org.luckbench.ui.shell;

import static org.luckbench.ui.controls.Command.Place.BOARD;
import static org.luckbench.ui.controls.Command.Place.GOING;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.DragEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.FlowPane;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.luckbench.document.Binder;
import org.luckbench.document.Fitting;
import org.luckbench.document.Series;
import org.luckbench.document.Study;
import org.luckbench.ui.controls.Command;
import org.luckbench.ui.controls.Commands;
import org.luckbench.ui.controls.Controls;
import org.luckbench.ui.editor.SeriesList;
import org.luckbench.ui.model.StudyModel;

/** A tab for each board. A series that is dropped on one moves there, or with the copy key held, is copied. */
final class BoardTabs extends FlowPane {
    private final StudyModel studies;
    private final ToggleButton overview;
    private final MenuButton add;
    private final List<Command> aboutABoard;
    private List<ToggleButton> tabs = List.of();

    BoardTabs(StudyModel studies, Commands commands) {
        this.studies = studies;
        getStyleClass().add("board-tabs");
        overview = tab("overview", "Overview", studies::showOverview);
        Command odds =
                BOARD.command("new-board", "New board", () -> add(Study.EMPTY.adding(Series.of("", ""))), "Shortcut+B");
        Command fit = BOARD.command(
                "new-fit", "New curve fit", () -> add(Study.EMPTY.withFitting(Fitting.EMPTY.opened(true))));
        add = new MenuButton(
                "",
                new FontIcon(Feather.PLUS),
                commands.add(odds).localItem(),
                commands.add(fit).localItem());
        Controls.styled(Controls.described(add, "add-board", "Add a board"), "flat", "no-arrow");
        acceptSeries(add, Integer.MAX_VALUE);
        aboutABoard = List.of(
                BOARD.command("rename-board", "Rename board", this::rename, "F2"),
                BOARD.command("duplicate-board", "Duplicate board", () -> add(studies.study())),
                BOARD.command("board-left", "Move board left", () -> shift(-1)),
                BOARD.command("board-right", "Move board right", () -> shift(1)),
                BOARD.command(
                        "remove-board", "Remove board", () -> studies.editBoards(now -> now.removing(now.open()))));
        aboutABoard.forEach(command ->
                commands.add(command.onlyWhile(studies.binderProperty().map(now -> !now.overview()))));
        commands.add(GOING.command("overview", "Overview", studies::showOverview, "Shortcut+Shift+O"));
        commands.add(GOING.command("next-board", "Next board", () -> step(1), "Shortcut+Page Down"));
        commands.add(GOING.command("previous-board", "Previous board", () -> step(-1), "Shortcut+Page Up"));
        studies.binderProperty()
                .map(now -> now.boards().stream().map(Binder::nameOf).toList())
                .subscribe(this::build);
        studies.binderProperty().subscribe(this::mark);
    }

    private void add(Study board) {
        studies.editBoards(now -> now.adding(board.withNotation(now.board().notation())));
    }

    private void shift(int by) {
        studies.editBoards(now -> now.reordering(now.open(), now.open() + by));
    }

    private void step(int by) {
        Binder now = studies.binder();
        studies.turnTo(
                now.overview()
                        ? now.open()
                        : Math.floorMod(now.open() + by, now.boards().size()));
    }

    private void build(List<String> names) {
        tabs = java.util.stream.IntStream.range(0, names.size())
                .mapToObj(i -> boardTab(i, names.get(i)))
                .toList();
        getChildren().setAll(tabs);
        getChildren().addFirst(overview);
        getChildren().add(add);
        mark(studies.binder());
    }

    private void mark(Binder now) {
        overview.setSelected(now.overview());
        for (int i = 0; i < tabs.size(); i++) {
            tabs.get(i).setSelected(!now.overview() && i == now.open());
        }
    }

    private ToggleButton tab(String id, String name, Runnable chosen) {
        ToggleButton tab = new ToggleButton(name);
        tab.setId(id);
        tab.setMnemonicParsing(false);
        tab.setOnAction(_ -> {
            chosen.run();
            mark(studies.binder());
        });
        return tab;
    }

    private ToggleButton boardTab(int board, String name) {
        ToggleButton tab = tab("board-" + (board + 1), name, () -> studies.turnTo(board));
        tab.setOnMouseClicked(click -> {
            if (click.getClickCount() == 2) {
                rename();
            }
        });
        tab.setOnContextMenuRequested(request -> {
            studies.turnTo(board);
            new ContextMenu(aboutABoard.stream().map(Command::localItem).toArray(MenuItem[]::new))
                    .show(getScene().getWindow(), request.getScreenX(), request.getScreenY());
        });
        acceptSeries(tab, board);
        return tab;
    }

    private void rename() {
        int board = studies.binder().open();
        ToggleButton tab = tabs.get(board);
        TextField field =
                Controls.described(new TextField(Binder.nameOf(studies.study())), "board-name", "The board's name");
        Runnable putBack = () -> getChildren().replaceAll(child -> child.equals(field) ? tab : child);
        Runnable accept = () -> {
            if (getChildren().contains(field)) {
                putBack.run();
                studies.editBoards(now ->
                        now.changing(board, one -> one.withTitle(field.getText().strip())));
            }
        };
        field.setOnAction(_ -> accept.run());
        field.focusedProperty().addListener((_, _, focused) -> {
            if (!focused) {
                javafx.application.Platform.runLater(accept);
            }
        });
        field.addEventHandler(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ESCAPE) {
                putBack.run();
            }
        });
        getChildren().set(getChildren().indexOf(tab), field);
        field.applyCss();
        field.requestFocus();
        field.selectAll();
    }

    private void acceptSeries(Node target, int board) {
        target.addEventHandler(DragEvent.DRAG_OVER, drag -> {
            if (studies.binder().canSendTo(board) && drag.getDragboard().hasContent(SeriesList.DRAGGED)) {
                drag.acceptTransferModes(TransferMode.MOVE, TransferMode.COPY);
            }
        });
        target.addEventHandler(DragEvent.DRAG_DROPPED, drop -> {
            if (drop.getDragboard().getContent(SeriesList.DRAGGED) instanceof Integer id) {
                boolean copies = drop.getTransferMode() == TransferMode.COPY;
                studies.editBoards(now -> copies ? now.copying(id, board) : now.moving(id, board));
                drop.setDropCompleted(true);
            }
        });
    }
}
