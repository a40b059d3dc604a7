package org.luckbench.ui.fit;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.luckbench.compute.CurveResults;
import org.luckbench.document.FitData;
import org.luckbench.document.Fitting;
import org.luckbench.export.ShownFigures;
import org.luckbench.probability.Numerals;
import org.luckbench.source.Mistake;
import org.luckbench.table.DataTable;
import org.luckbench.ui.controls.Controls;
import org.luckbench.ui.controls.EntryField;
import org.luckbench.ui.controls.Figures;
import org.luckbench.ui.controls.Notices;
import org.luckbench.ui.controls.Sheets;
import org.luckbench.ui.model.FitModel;

/** The table that is fitted: pasted, opened or typed. A tick beside each row says whether the fit uses it. */
final class DataGrid extends VBox {
    private static final int MEASURED_ROWS = 100;

    private static final int MOST_SKIPPED_SHOWN = 500;

    private final FitModel model;
    private final Notices notices;
    private final TableView<Integer> grid = Figures.table("data-grid", "The table to fit");
    private final IntegerProperty edits = new SimpleIntegerProperty();
    private final Button skipped;
    private List<String> headings = List.of();
    private List<DataTable.Skipped> skippedRows = List.of();
    private Map<Integer, Integer> pointOfRow = Map.of();
    private Set<Integer> leftOut = Set.of();

    DataGrid(FitModel model, TableImport importing, Sheets sheets, Notices notices) {
        this.model = model;
        this.notices = notices;
        skipped = Controls.styled(
                Controls.button("skipped-rows", "", Feather.ALERT_TRIANGLE, () -> listSkipped(sheets)),
                Styles.SMALL,
                Styles.FLAT);
        Button column = Controls.icon(
                "add-column",
                "Add a column",
                Feather.COLUMNS,
                () -> model.editData(data -> data.withHeading(headings.size(), freeHeading())));
        getChildren()
                .addAll(
                        Controls.row(
                                Controls.described(
                                        Controls.button("", "Paste", Feather.CLIPBOARD, importing::paste),
                                        "paste-table",
                                        "Replace the table with the clipboard's, from a spreadsheet or a wiki"),
                                Controls.described(
                                        Controls.button("", "Open…", Feather.FOLDER, importing::choose),
                                        "open-table",
                                        "Open a CSV, TSV, JSON or Excel file"),
                                Controls.spacer(),
                                Controls.icon(
                                        "transpose-table",
                                        "Transpose: swap rows and columns",
                                        Feather.CORNER_RIGHT_DOWN,
                                        importing::transpose),
                                column,
                                Controls.icon(
                                        "clear-table",
                                        "Clear the table",
                                        Feather.TRASH_2,
                                        () -> model.editData(_ -> FitData.EMPTY))),
                        Controls.growing(grid),
                        skipped);
        getStyleClass().add("data-grid");
        model.fittingProperty().map(Fitting::data).subscribe(this::show);
        model.resultsProperty().subscribe(this::mark);
    }

    private String freeHeading() {
        return IntStream.iterate(headings.size() + 1, number -> number + 1)
                .mapToObj(number -> "column " + number)
                .filter(name -> !headings.contains(name))
                .findFirst()
                .orElseThrow();
    }

    private DataTable table() {
        return model.fitting().data().table();
    }

    private void show(FitData data) {
        if (!data.table().headings().equals(headings)) {
            headings = data.table().headings();
            buildColumns();
        }
        widenColumns();
        // One more row, to type into.
        int rows = data.table().rows().size() + 1;
        if (grid.getItems().size() < rows) {
            grid.getItems()
                    .addAll(IntStream.range(grid.getItems().size(), rows)
                            .boxed()
                            .toList());
        } else {
            grid.getItems().remove(rows, grid.getItems().size());
        }
        edits.set(edits.get() + 1);
    }

    private void mark(CurveResults results) {
        List<Integer> rows = results.fitted().pairs().rows();
        pointOfRow = IntStream.range(0, rows.size()).boxed().collect(Collectors.toMap(rows::get, point -> point));
        leftOut = results.leftOut();
        skippedRows = results.fitted().skipped(results.fitting().data().table());
        skipped.setText(Numerals.grouped(skippedRows.size()) + (skippedRows.size() == 1 ? " row" : " rows")
                + " skipped: see why");
        Controls.show(skipped, !skippedRows.isEmpty());
        edits.set(edits.get() + 1);
    }

    private void listSkipped(Sheets sheets) {
        TableView<DataTable.Skipped> list = Figures.table("skipped-table", "Skipped rows");
        Figures.numbers(list, "Line", row -> Integer.toString(row.line()));
        Figures.words(list, "Why", DataTable.Skipped::reason);
        Figures.words(list, "Text", DataTable.Skipped::text);
        list.getItems().setAll(skippedRows.stream().limit(MOST_SKIPPED_SHOWN).toList());
        Figures.fit(list);
        list.getItems().setAll(skippedRows);
        list.setPrefSize(720, 300);
        sheets.open("Skipped rows", list, list);
    }

    private void buildColumns() {
        grid.getColumns().clear();
        column(30, row -> !pointOfRow.containsKey(row) ? "" : Boolean.toString(!leftOut.contains(pointOfRow.get(row))))
                .setCellFactory(_ -> new TickCell());
        for (int i = 0; i < headings.size(); i++) {
            int index = i;
            double width = Math.clamp(
                    widthOf(headings.get(i).length()),
                    Math.max(table().isNumeric(i) ? 50 : 70, 180.0 / headings.size()),
                    200);
            TableColumn<Integer, String> column = column(
                    width,
                    row -> row < table().rows().size()
                                    && index < table().headings().size()
                            ? table().rows().get(row).get(index)
                            : "");
            EntryField heading = new EntryField(
                    "heading-" + (i + 1),
                    "Name of column " + (i + 1),
                    20,
                    typed -> model.editData(data -> data.withHeading(index, typed)));
            heading.display(headings.get(i));
            heading.prefWidthProperty().bind(column.widthProperty());
            column.setGraphic(Controls.styled(heading, "cell-field"));
            column.setCellFactory(_ -> new TypingCell(index));
        }
    }

    /** A field has no ellipsis, so a number that is cut off would read as a smaller one. The longest are at a table's ends. */
    private void widenColumns() {
        List<List<String>> rows = table().rows();
        for (int i = 0; i < headings.size(); i++) {
            int index = i;
            int longest = Stream.concat(
                            rows.stream().limit(MEASURED_ROWS),
                            rows.reversed().stream().limit(MEASURED_ROWS))
                    .map(row -> row.get(index))
                    .filter(DataTable::isNumber)
                    .mapToInt(cell -> ShownFigures.shortened(cell).length())
                    .max()
                    .orElse(0);
            var column = grid.getColumns().get(i + 1);
            column.setPrefWidth(Math.max(column.getPrefWidth(), Math.min(widthOf(longest), 260)));
        }
    }

    private static double widthOf(int letters) {
        return 14 + 7.6 * letters;
    }

    private TableColumn<Integer, String> column(double width, IntFunction<String> text) {
        TableColumn<Integer, String> column = Figures.words(grid, "", _ -> "");
        column.setCellValueFactory(cell -> Bindings.createStringBinding(() -> text.apply(cell.getValue()), edits));
        column.setPrefWidth(width);
        return column;
    }

    private final class TickCell extends TableCell<Integer, String> {
        private final CheckBox tick = new CheckBox();

        TickCell() {
            tick.setFocusTraversable(true);
            tick.setOnAction(
                    _ -> Optional.ofNullable(pointOfRow.get(getIndex())).ifPresent(model::toggle));
        }

        @Override
        protected void updateItem(@Nullable String item, boolean empty) {
            super.updateItem(item, empty);
            setGraphic(
                    item == null || item.isEmpty()
                            ? null
                            : Controls.described(
                                    tick,
                                    "use-row-" + (getIndex() + 1),
                                    "Use row " + (getIndex() + 1) + " in the fit"));
            tick.setSelected(Boolean.parseBoolean(item));
        }
    }

    /** Always a field, so that Tab walks the table and leaving a cell keeps what was typed. */
    private final class TypingCell extends TableCell<Integer, String> {
        private final int column;
        private final EntryField field;
        private int row = -1;

        TypingCell(int column) {
            this.column = column;
            field = Controls.styled(
                    new EntryField("", "Cell", 20, typed -> model.editData(data -> data.withCell(row, column, typed))),
                    "cell-field");
            field.prefWidthProperty().bind(widthProperty());
            field.addEventHandler(KeyEvent.KEY_PRESSED, key -> {
                int step = key.getCode() == KeyCode.ENTER || key.getCode() == KeyCode.DOWN
                        ? 1
                        : key.getCode() == KeyCode.UP ? -1 : 0;
                if (step != 0) {
                    field.commit();
                    focus(
                            row + step,
                            key.getCode() == KeyCode.ENTER
                                            && row + 2 >= grid.getItems().size()
                                    ? 0
                                    : column);
                    key.consume();
                }
            });
            field.problemProperty()
                    .addListener((_, _, problem) -> Optional.of(problem)
                            .filter(text -> !text.isEmpty())
                            .map(Mistake::new)
                            .ifPresent(notices::warn));
            getStyleClass().add("typing-cell");
        }

        @Override
        protected void updateItem(@Nullable String item, boolean empty) {
            super.updateItem(item, empty);
            if (row != getIndex() && field.isEdited()) {
                // The cell is being reused for another row while the table is laid out, so the edit waits.
                int edited = row;
                String typed = field.getText();
                field.revert();
                Platform.runLater(
                        () -> notices.guard(() -> model.editData(data -> data.withCell(edited, column, typed))));
            }
            row = getIndex();
            setGraphic(empty ? null : field);
            String cell = Objects.requireNonNullElse(item, "");
            field.display(DataTable.isNumber(cell) ? ShownFigures.shortened(cell) : cell, cell);
            field.setId(empty ? null : "cell-" + (row + 1) + "-" + (column + 1));
            field.setPromptText(row == grid.getItems().size() - 1 && column == 0 ? "type" : "");
            field.setAccessibleText("Row " + (row + 1) + ", column " + (column + 1));
        }
    }

    private void focus(int row, int column) {
        if (row >= 0 && row < grid.getItems().size()) {
            grid.requestFocus();
            grid.scrollTo(Math.max(0, row - (int) (grid.getHeight() / 24) + 4));
            grid.applyCss();
            grid.layout();
            Optional.ofNullable(grid.lookup("#cell-" + (row + 1) + "-" + (column + 1)))
                    .ifPresent(Node::requestFocus);
        }
    }
}
