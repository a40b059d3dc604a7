package org.luckbench.ui.shell;

import static org.luckbench.ui.controls.Command.Place.LEAVING;
import static org.luckbench.ui.controls.Command.Place.OPENING;
import static org.luckbench.ui.controls.Command.Place.SAVING;

import java.nio.file.Path;
import javafx.scene.Scene;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.input.DragEvent;
import javafx.scene.input.TransferMode;
import javafx.stage.WindowEvent;
import org.luckbench.document.ProgramFile;
import org.luckbench.document.StudyFile;
import org.luckbench.minecraft.LootFile;
import org.luckbench.table.Tables;
import org.luckbench.ui.controls.Commands;
import org.luckbench.ui.fit.TableImport;
import org.luckbench.ui.model.DocumentModel;
import org.luckbench.ui.model.FilePicker;
import org.luckbench.ui.model.HomeModel;

/** New, open, save and quit. Opening and dropping take every kind of file that Luckbench reads. */
record FileCommands(DocumentModel document, TableImport importing, RowsOffer rows, FilePicker files, Scene scene) {
    void addTo(Commands commands) {
        commands.add(OPENING.command("new", "New", document::startNew, "Shortcut+N"));
        commands.add(OPENING.command("open", "Open…", this::chooseAndOpen, "Shortcut+O"));
        commands.add(SAVING.command("save", "Save", () -> document.save(() -> {}), "Shortcut+S"));
        commands.add(SAVING.command("save-as", "Save as…", () -> document.saveAs(() -> {}), "Shortcut+Shift+S"));
        commands.add(LEAVING.command("quit", "Quit", this::quit, "Shortcut+Q"));
    }

    private void chooseAndOpen() {
        files.toOpen(
                        "Study, AnyDice program, loot table or table",
                        StudyFile.ENDING,
                        ProgramFile.ENDING,
                        LootFile.ENDING,
                        ".csv",
                        ".tsv",
                        ".txt",
                        ".md",
                        ".xlsx",
                        ".xls",
                        ".ods")
                .ifPresent(this::open);
    }

    private void open(Path file) {
        if (Tables.isNamedLikeOne(file.toString())) {
            rows.open(file, () -> importing.open(file));
        } else {
            document.open(file);
        }
    }

    private void quit() {
        scene.getWindow().fireEvent(new WindowEvent(scene.getWindow(), WindowEvent.WINDOW_CLOSE_REQUEST));
    }

    Menu recent(HomeModel home) {
        Menu menu = new Menu("Open recent");
        menu.setId("menu-recent");
        home.recentProperty().subscribe(paths -> {
            menu.setDisable(paths.isEmpty());
            menu.getItems().setAll(paths.stream().map(this::item).toList());
        });
        return menu;
    }

    private MenuItem item(Path file) {
        MenuItem item = new MenuItem(file.getFileName() + "  –  " + file.getParent());
        item.setMnemonicParsing(false);
        item.setOnAction(_ -> document.open(file));
        return item;
    }

    void acceptDropsOn(javafx.scene.Node workbench) {
        scene.addEventFilter(DragEvent.DRAG_OVER, drag -> {
            if (drag.getDragboard().hasFiles() && !workbench.isDisabled()) {
                drag.acceptTransferModes(TransferMode.COPY);
                drag.consume();
            }
        });
        scene.addEventFilter(DragEvent.DRAG_DROPPED, drop -> {
            if (drop.getDragboard().hasFiles()) {
                open(drop.getDragboard().getFiles().getFirst().toPath());
                drop.setDropCompleted(true);
                drop.consume();
            }
        });
    }
}
