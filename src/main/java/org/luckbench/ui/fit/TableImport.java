package org.luckbench.ui.fit;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import org.luckbench.table.DataTable;
import org.luckbench.table.Decimals;
import org.luckbench.table.Direction;
import org.luckbench.table.Found;
import org.luckbench.table.Reading;
import org.luckbench.table.Tables;
import org.luckbench.ui.controls.Controls;
import org.luckbench.ui.controls.Notices;
import org.luckbench.ui.controls.PromptSheet;
import org.luckbench.ui.controls.Sheets;
import org.luckbench.ui.model.FilePicker;
import org.luckbench.ui.model.FitModel;
import org.luckbench.ui.model.Prompts;
import org.luckbench.ui.model.Search;

/** Brings a table in from the clipboard or a file, and asks what cannot be told from it. */
public final class TableImport {
    private interface Source {
        Found read(Optional<String> sheet, Decimals decimals, Direction direction);
    }

    /** A table as it was loaded, and how to read its source the other way. */
    private record Loaded(DataTable table, Runnable otherWay) {}

    private final FitModel model;
    private final Sheets sheets;
    private final Notices notices;
    private final FilePicker files;
    private final Search reading = new Search();
    private Optional<Loaded> loaded = Optional.empty();

    public TableImport(FitModel model, Sheets sheets, Notices notices, FilePicker files) {
        this.model = model;
        this.sheets = sheets;
        this.notices = notices;
        this.files = files;
    }

    public void paste() {
        String text = Controls.clipboard();
        int before = model.fitting().data().table().rows().size();
        read((_, decimals, direction) -> replacing(before, Tables.find(text, decimals, direction)), Direction.UNSURE);
    }

    /** Rows with no headings may have been meant to go below those that are there. */
    private static Found replacing(int rows, Found found) {
        return rows > 0
                        && found.reading() instanceof Reading.Read(DataTable table)
                        && table.headings().getFirst().equals(DataTable.letter(0))
                ? new Found(
                        found.reading(),
                        found.sideways(),
                        Stream.concat(
                                        Stream.of("These rows replace the " + rows
                                                + " that were there. Undo brings those back."),
                                        found.notes().stream())
                                .toList())
                : found;
    }

    void choose() {
        files.toOpen("Table", ".csv", ".tsv", ".txt", ".json", ".xlsx", ".xls", ".ods")
                .ifPresent(this::open);
    }

    public void open(Path file) {
        read(
                (sheet, decimals, direction) -> Tables.find(Tables.bytes(file), sheet, decimals, direction),
                Direction.UNSURE);
    }

    /** An untouched table is read again from its source, which still has each cell's unit. */
    void transpose() {
        DataTable table = model.fitting().data().table();
        loaded.filter(last -> last.table().equals(table))
                .ifPresentOrElse(
                        last -> last.otherWay().run(),
                        () -> read(
                                (_, decimals, direction) -> direction == Direction.ACROSS
                                        ? Tables.transposed(table, decimals)
                                        : new Found(new Reading.Read(table), false, List.of()),
                                Direction.ACROSS));
    }

    private void read(Source source, Direction direction) {
        read(source, Optional.empty(), Decimals.UNSURE, direction);
    }

    private void read(Source source, Optional<String> sheet, Decimals decimals, Direction direction) {
        reading.start(
                () -> source.read(sheet, decimals, direction).counted(),
                found -> {
                    switch (found.reading()) {
                        case Reading.Read(DataTable table) ->
                            notices.guard(() -> {
                                model.load(table);
                                loaded = Optional.of(new Loaded(
                                        table,
                                        () -> read(
                                                source,
                                                sheet,
                                                decimals,
                                                found.sideways() ? Direction.DOWN : Direction.ACROSS)));
                                notices.clear();
                                if (!found.notes().isEmpty()) {
                                    notices.tell(String.join(" ", found.notes()));
                                }
                            });
                        case Reading.WhichDecimals(String example, int line) ->
                            new PromptSheet(sheets)
                                    .ask(
                                            "Which is the decimal mark?",
                                            "Line " + line + " has " + example
                                                    + ", and nothing else in the table says how to read it.",
                                            List.of(
                                                    new Prompts.Reply(
                                                            "A point: 1,234 is over a thousand",
                                                            () -> read(source, sheet, Decimals.POINT, direction)),
                                                    new Prompts.Reply(
                                                            "A comma: 1,234 is just over one",
                                                            () -> read(source, sheet, Decimals.COMMA, direction))));
                        case Reading.WhichSheet(List<String> names) ->
                            askForSheet(names, name -> read(source, Optional.of(name), decimals, direction));
                    }
                },
                notices::warn);
    }

    private void askForSheet(List<String> names, Consumer<String> chosen) {
        ComboBox<String> name = Controls.described(
                new ComboBox<>(FXCollections.observableArrayList(names)), "sheet-name", "The sheet to read");
        name.setValue(names.getFirst());
        name.setPrefWidth(280);
        Button use = Controls.button("sheet-use", "Read this sheet", () -> {
            sheets.close();
            chosen.accept(name.getValue());
        });
        sheets.open("Which sheet?", Controls.row(name, Controls.styled(use, Styles.ACCENT)), name);
    }
}
