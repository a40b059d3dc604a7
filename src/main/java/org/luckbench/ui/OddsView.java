package org.luckbench.ui;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;
import org.luckbench.compute.OddsTable;
import org.luckbench.compute.Results;
import org.luckbench.export.TableText;
import org.luckbench.probability.Numerals;

/** The table of every value's chances. */
final class OddsView {
    private static final Background COPIER = new Background("luckbench-copier");

    private final TableView<Integer> view =
            Controls.styled(new TableView<>(), Styles.DENSE, Styles.STRIPED, Tweaks.EDGE_TO_EDGE);
    private final Notices notices;
    private OddsTable table = new OddsTable(List.of());
    private List<String> headings = List.of();

    OddsView(LiveModel live, Notices notices) {
        this.notices = notices;
        view.setId("odds-table");
        view.setAccessibleText("The chance of every value");
        view.setPlaceholder(new Label());
        view.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        view.addEventHandler(KeyEvent.KEY_PRESSED, key -> {
            if (key.isShortcutDown() && key.getCode() == KeyCode.C) {
                List<Integer> chosen = List.copyOf(view.getSelectionModel().getSelectedIndices());
                copy(chosen.isEmpty() ? numbers(table.rows()) : chosen);
            }
        });
        live.resultsProperty().subscribe(this::show);
    }

    private void show(Results results) {
        if (results.table().equals(table)) {
            return;
        }
        table = results.table();
        List<String> wanted = new ArrayList<>(
                List.of(capitalised(results.study().view().question().noun())));
        table.columns().forEach(column -> wanted.add(column.label()));
        if (!wanted.equals(headings)) {
            headings = wanted;
            buildColumns();
        }
        for (int i = 0; i < table.columns().size(); i++) {
            long ways = table.rows() == 0 ? 0 : table.odds(0, i).outOf();
            TableColumn<Integer, ?> column =
                    view.getColumns().get(i + 1).getColumns().getLast();
            column.setVisible(ways > 0);
            column.setPrefWidth(Math.max(66, 30 + 16 * Long.toString(ways).length()));
        }
        if (view.getItems().size() != table.rows()) {
            view.setItems(FXCollections.observableList(numbers(table.rows())));
        }
        view.refresh();
    }

    private static String capitalised(String word) {
        return word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1);
    }

    private void buildColumns() {
        view.getColumns().setAll(List.of(column(headings.getFirst(), 110, row -> table.label(row))));
        for (int i = 0; i < table.columns().size(); i++) {
            int series = i;
            TableColumn<Integer, String> group = new TableColumn<>(headings.get(i + 1));
            group.setReorderable(false);
            group.getStyleClass().add("series-group");
            group.getColumns()
                    .setAll(List.of(
                            column(
                                    "=",
                                    82,
                                    row -> Numerals.percent(
                                            table.odds(row, series).exactly())),
                            column(
                                    "≥",
                                    82,
                                    row -> Numerals.percent(
                                            table.odds(row, series).atLeast())),
                            column(
                                    "≤",
                                    82,
                                    row -> Numerals.percent(
                                            table.odds(row, series).atMost())),
                            column(
                                    "1 in N",
                                    96,
                                    row -> Numerals.oneIn(
                                            table.odds(row, series).exactly())),
                            column(
                                    "Ways",
                                    70,
                                    row -> table.odds(row, series).ways() + "/"
                                            + table.odds(row, series).outOf())));
            group.getColumns().getFirst().getStyleClass().add("first-of-series");
            view.getColumns().add(group);
        }
    }

    private TableColumn<Integer, String> column(String heading, double width, IntFunction<String> text) {
        TableColumn<Integer, String> column = new TableColumn<>(heading);
        column.setCellValueFactory(
                cell -> new ReadOnlyStringWrapper(cell.getValue() < table.rows() ? text.apply(cell.getValue()) : ""));
        column.setCellFactory(_ -> new WideningCell());
        column.setPrefWidth(width);
        column.setSortable(false);
        column.setReorderable(false);
        column.getStyleClass().add(Tweaks.ALIGN_RIGHT);
        return column;
    }

    /** Widens its column sooner than cut a number short. */
    private static final class WideningCell extends TableCell<Integer, String> {
        private static final double CHARACTER_WIDTH = 7.8;

        @Override
        protected void updateItem(@Nullable String item, boolean empty) {
            super.updateItem(item, empty);
            setText(item);
            double needed = item == null ? 0 : 18 + CHARACTER_WIDTH * item.length();
            TableColumn<Integer, String> column = getTableColumn();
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

    void copyAll() {
        copy(numbers(table.rows()));
    }

    private void copy(List<Integer> rows) {
        OddsTable copied = table;
        String first = headings.isEmpty() ? "Outcome" : headings.getFirst();
        COPIER.run(
                () -> TableText.of(copied, first, rows),
                text -> {
                    Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
                    notices.tell("Copied " + Numerals.grouped(rows.size()) + (rows.size() == 1 ? " row" : " rows")
                            + ", ready to paste into a spreadsheet.");
                },
                notices::warn);
    }

    Node node() {
        return view;
    }
}
