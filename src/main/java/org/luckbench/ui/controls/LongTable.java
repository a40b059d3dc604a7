package org.luckbench.ui.controls;

import atlantafx.base.theme.Styles;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.luckbench.chart.TableChart;
import org.luckbench.export.ViewTable;
import org.luckbench.probability.Numerals;
import org.luckbench.source.Limit;
import org.luckbench.ui.model.Background;

/** Shows any {@link ViewTable}. Cells are worked out as they come into sight, and a drag rewrites only those that change. */
public final class LongTable extends BorderPane {
    private static final Background COPIER = new Background("luckbench-copier");
    private static final int MEASURED_ROWS = 12;

    private final TableView<Integer> view;
    private final SeriesPages pages;
    private final Label notes = Controls.paragraph("", "muted", "small-print", "table-notes");
    private final Label instead = Controls.paragraph("", "muted");
    private final ObjectProperty<ViewTable> table = new SimpleObjectProperty<>(ViewTable.EMPTY);
    private final Notices notices;

    /** The columns of the open page; the view's own read them by their place. */
    private List<TableChart.Column> columns = List.of();

    public LongTable(String id, String name, Notices notices) {
        this.notices = notices;
        view = Controls.styled(Figures.table(id, name), Styles.STRIPED);
        pages = new SeriesPages(id + "-pages", () -> {
            columns = List.of();
            show(table.get());
        });
        view.setPlaceholder(instead);
        view.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        view.addEventHandler(KeyEvent.KEY_PRESSED, key -> {
            if (KeyCombination.valueOf("Shortcut+C").match(key)) {
                copy(List.copyOf(view.getSelectionModel().getSelectedIndices()));
            }
        });
        setCenter(view);
        setBottom(new VBox(pages.node(), notes));
        setMinHeight(0);
    }

    /** The notes of a table with no rows stand in its place. */
    public void show(ViewTable shown) {
        pages.offer(shown.series().stream().map(own -> own.getFirst().group()).toList());
        List<List<TableChart.Column>> page = shown.series().subList(pages.first(), pages.end());
        List<List<String>> before = headings();
        columns = Stream.concat(shown.leading().stream(), page.stream().flatMap(List::stream))
                .toList();
        table.set(shown);
        if (view.getItems().size() != shown.rows()) {
            view.setItems(FXCollections.observableList(numbers(shown.rows())));
        }
        if (!headings().equals(before)) {
            build(shown.leading().size(), page);
        }
        instead.setText(shown.notes());
        Controls.say(notes, shown.rows() == 0 ? "" : shown.notes());
    }

    private List<List<String>> headings() {
        return columns.stream()
                .map(column -> List.of(column.group(), column.heading()))
                .toList();
    }

    private void build(int leading, List<List<TableChart.Column>> page) {
        Iterator<TableColumn<Integer, String>> next =
                IntStream.range(0, columns.size()).mapToObj(this::column).iterator();
        List<TableColumn<Integer, String>> top = new ArrayList<>();
        IntStream.range(0, leading).forEach(_ -> top.add(next.next()));
        for (List<TableChart.Column> own : page) {
            TableColumn<Integer, String> group =
                    new TableColumn<>(own.getFirst().group());
            group.setReorderable(false);
            group.getStyleClass().add("series-group");
            own.forEach(_ -> group.getColumns().add(next.next()));
            group.getColumns().getFirst().getStyleClass().add("first-of-series");
            top.add(group);
        }
        view.getColumns().setAll(top);
    }

    private TableColumn<Integer, String> column(int place) {
        TableColumn<Integer, String> column =
                Figures.column(columns.get(place).heading(), columns.get(place).words());
        column.setCellValueFactory(cell -> table.map(_ -> text(place, cell.getValue())));
        column.setCellFactory(_ -> new WideningCell(place == 0));
        Figures.fit(column, IntStream.range(0, MEASURED_ROWS).mapToObj(row -> text(place, row)), place == 0);
        return column;
    }

    /** The view may still hold a cell of the table before. */
    private String text(int place, int row) {
        return place < columns.size() && row < table.get().rows()
                ? columns.get(place).cell().apply(row)
                : "";
    }

    /** Widens its column sooner than cut a number short. */
    private static final class WideningCell extends TableCell<Integer, String> {
        private final boolean first;

        WideningCell(boolean first) {
            this.first = first;
        }

        @Override
        protected void updateItem(@Nullable String item, boolean empty) {
            super.updateItem(item, empty);
            setText(item);
            TableColumn<Integer, String> column = getTableColumn();
            double needed = item == null ? 0 : Figures.widthFor(item, first);
            if (needed > column.getPrefWidth()) {
                Platform.runLater(() -> column.setPrefWidth(Math.max(needed, column.getPrefWidth())));
            }
        }
    }

    /** 0, 1, 2, ... without holding them. */
    private static List<Integer> numbers(int count) {
        return new AbstractList<>() {
            @Override
            public Integer get(int index) {
                return index;
            }

            @Override
            public int size() {
                return count;
            }
        };
    }

    public Button copyButton(String id) {
        Button button = Controls.button(id, "Copy table", Feather.COPY, () -> copy(List.of()));
        return Controls.styled(
                Controls.described(button, id, "Copy this table, to paste into a spreadsheet"), Styles.SMALL);
    }

    /** Every row, if none is chosen. */
    private void copy(List<Integer> chosen) {
        ViewTable copied = table.get();
        List<Integer> rows = chosen.isEmpty() ? numbers(copied.rows()) : chosen;
        if (rows.isEmpty()) {
            notices.tell("There is nothing to copy.");
            return;
        }
        double fewestCharacters = 3.0 * rows.size() * columns.size();
        COPIER.run(
                () -> {
                    Limit.COPIED.check(fewestCharacters);
                    return Notices.copyable(copied.copy().apply(rows));
                },
                text -> {
                    Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
                    notices.tell("Copied " + Numerals.grouped(rows.size()) + (rows.size() == 1 ? " row" : " rows")
                            + ", ready to paste into a spreadsheet.");
                },
                notices::warn);
    }
}
