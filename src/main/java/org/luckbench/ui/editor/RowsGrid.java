package org.luckbench.ui.editor;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.TraversalDirection;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.luckbench.formula.TableTree;
import org.luckbench.formula.WeightedTable;
import org.luckbench.probability.Numerals;
import org.luckbench.ui.controls.Controls;
import org.luckbench.ui.controls.Figures;

/** The rows of a {@link RowsDraft} as an outline. Every cell is a field, so that leaving one keeps what was typed. */
final class RowsGrid {
    static final String ITEM = "item";
    private static final String KIND = "kind";
    private static final String WEIGHT = "weight";
    private static final String QUANTITY = "quantity";
    private static final List<String> STOPS = List.of(ITEM, KIND, WEIGHT, QUANTITY);
    private static final double INDENT = 20;
    private static final PseudoClass SUB_TABLE = PseudoClass.getPseudoClass("sub-table");

    private final RowsDraft draft;
    private final Runnable add;
    /** Its items are row numbers, so that an edit replaces no item and disturbs no cell. */
    private final TableView<Integer> table = Figures.table("rows-table", "Rows");

    private final TableColumn<Integer, String> items;
    private final TableColumn<Integer, String> weights;
    private final TableColumn<Integer, String> quantities;
    private final TableColumn<Integer, String> chances;

    RowsGrid(RowsDraft draft, Runnable add) {
        this.draft = draft;
        this.add = add;
        draft.watch(this::show);
        column(44, () -> new TextCell("number", row -> Integer.toString(row + 1)), "row-number");
        items = column(0, ItemCell::new, "items");
        weights = column(
                widthOf(WeightedTable.Row::weight, 124),
                () -> new FieldCell(
                        WEIGHT,
                        row -> draft.line(row).row().weight(),
                        (row, typed) -> draft.change(row, old -> old.withWeight(typed))),
                "numbers");
        quantities = column(
                widthOf(WeightedTable.Row::shownQuantity, 96),
                () -> new FieldCell(
                        QUANTITY,
                        row -> draft.line(row).row().shownQuantity(),
                        (row, typed) -> draft.change(row, old -> old.withQuantity(typed))),
                "numbers");
        chances = column(116, () -> new TextCell("chance", this::percent), "numbers", "worked-out");
        column(104, () -> new TextCell("one-in", this::oneIn), "one-in");
        column(32, RemovingCell::new, "removing");
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        table.setFixedCellSize(28);
        table.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        table.getSelectionModel()
                .selectedItemProperty()
                .addListener((_, _, row) -> Optional.ofNullable(row).ifPresent(draft::visit));
        table.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            // A Mac's Delete key is Backspace.
            if ((key.getCode() == KeyCode.DELETE || key.getCode() == KeyCode.BACK_SPACE)
                    && table.equals(key.getTarget())) {
                remove(List.copyOf(table.getSelectionModel().getSelectedItems()));
            }
        });
    }

    TableView<Integer> node() {
        return table;
    }

    /** Cells that hold formulas get more room. */
    private double widthOf(Function<WeightedTable.Row, String> cell, double least) {
        int longest = draft.tree().lines().stream()
                .mapToInt(line -> cell.apply(line.row()).length())
                .max()
                .orElse(0);
        return Math.clamp(7.0 * longest + 16, least, 180);
    }

    /** A width of 0 takes what the others leave. */
    private TableColumn<Integer, String> column(double width, Supplier<RowCell> cells, String... styles) {
        TableColumn<Integer, String> column = Figures.words(table, "", _ -> "");
        column.setCellFactory(_ -> {
            RowCell cell = cells.get();
            draft.watch(cell::refresh);
            return cell;
        });
        column.getStyleClass().addAll(styles);
        if (width > 0) {
            column.setMinWidth(width);
            column.setMaxWidth(width);
        }
        return column;
    }

    private void show() {
        List<Integer> shown = draft.shown();
        if (!shown.equals(table.getItems())) {
            table.getSelectionModel().clearSelection();
            table.getItems().setAll(shown);
        }
        boolean plainPick = !draft.tree().table(TableTree.ROOT).isPool()
                && IntStream.range(0, draft.size())
                        .allMatch(row -> draft.tableAt(row).isEmpty());
        items.setText(draft.isDeck() ? "Card" : "Item");
        weights.setText(plainPick ? "Weight" : "Weight or chance");
        weights.setVisible(!draft.isDeck());
        quantities.setText(draft.isDeck() ? "Copies" : "Quantity");
        quantities.setVisible(!draft.isList());
        chances.setText(draft.isDeck() ? "In the hand" : draft.isList() ? "Drawn first" : "Final chance");
    }

    private String percent(int row) {
        return Double.isNaN(draft.chance(row)) ? "–" : Numerals.percent(draft.chance(row));
    }

    private String oneIn(int row) {
        return draft.chance(row) <= 0.5 ? Numerals.oneIn(draft.chance(row)) : "";
    }

    private void remove(List<Integer> rows) {
        table.requestFocus();
        draft.remove(rows);
    }

    /** Brings the row into sight, and says whether it has that field to type in. */
    boolean focus(String stop, int row) {
        int index = table.getItems().indexOf(row);
        if (index < 0) {
            return false;
        }
        table.applyCss();
        table.layout();
        if (table.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
            flow.scrollTo(index);
            table.layout();
        }
        Optional<Node> field = table.lookupAll("#" + idOf(stop, row)).stream()
                .filter(node -> !node.isDisabled()
                        && Stream.iterate(node, Objects::nonNull, Node::getParent)
                                .allMatch(Node::isVisible))
                .findFirst();
        field.ifPresent(Node::requestFocus);
        return field.isPresent();
    }

    private static String idOf(String stop, int row) {
        return stop + "-" + (row + 1);
    }

    /** Cells are reused in any order as the table scrolls, so it is walked by row and column. */
    private void steer(KeyEvent key, String stop, int index) {
        int last = table.getItems().size() - 1;
        boolean enter = key.getCode() == KeyCode.ENTER && !key.isShortcutDown();
        if (enter && (key.isShiftDown() || index == last)) {
            add.run();
        } else if (enter || key.getCode() == KeyCode.DOWN || key.getCode() == KeyCode.UP) {
            moveTo(stop, index + (key.getCode() == KeyCode.UP ? -1 : 1));
        } else if (key.getCode() == KeyCode.TAB) {
            tab(index * STOPS.size() + STOPS.indexOf(stop), key.isShiftDown() ? -1 : 1, key.isControlDown());
        } else if (key.isShortcutDown() && (key.getCode() == KeyCode.MINUS || key.getCode() == KeyCode.SUBTRACT)) {
            remove(List.of(table.getItems().get(index)));
            moveTo(stop, index);
        } else {
            return;
        }
        key.consume();
    }

    private void moveTo(String stop, int index) {
        if (!table.getItems().isEmpty()) {
            int row = table.getItems().get(Math.clamp(index, 0, table.getItems().size() - 1));
            if (!focus(stop, row) && !focus(ITEM, row)) {
                focus(KIND, row);
            }
        }
    }

    private void tab(int from, int step, boolean leaving) {
        for (int to = from + step; !leaving && to >= 0 && to < table.getItems().size() * STOPS.size(); to += step) {
            if (focus(STOPS.get(to % STOPS.size()), table.getItems().get(to / STOPS.size()))) {
                return;
            }
        }
        table.requestFocusTraversal(step > 0 ? TraversalDirection.NEXT : TraversalDirection.PREVIOUS);
    }

    private abstract class RowCell extends TableCell<Integer, String> {
        /** The row that it shows, or -1. */
        int row = -1;

        abstract void show(boolean moved);

        @Override
        public void updateIndex(int index) {
            super.updateIndex(index);
            refresh();
        }

        void refresh() {
            int before = row;
            row = getIndex() >= 0 && getIndex() < table.getItems().size()
                    ? table.getItems().get(getIndex())
                    : -1;
            pseudoClassStateChanged(
                    Styles.STATE_DANGER, row >= 0 && !draft.problem(row).isEmpty());
            if (row < 0) {
                setText("");
                setGraphic(null);
                setId(null);
            } else {
                show(row != before);
            }
        }

        /** Makes a control one of those that the keys walk. */
        void stopAt(Control control, String stop) {
            control.setFocusTraversable(false);
            control.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
                if (row >= 0) {
                    draft.visit(row);
                    steer(key, stop, getIndex());
                }
            });
            control.focusedProperty().addListener((_, _, focused) -> {
                if (focused) {
                    table.getSelectionModel().clearSelection();
                    draft.visit(row);
                } else {
                    refresh();
                }
            });
        }
    }

    private final class TextCell extends RowCell {
        private final IntFunction<String> text;

        private final String name;

        TextCell(String name, IntFunction<String> text) {
            this.name = name;
            this.text = text;
        }

        @Override
        void show(boolean moved) {
            setText(text.apply(row));
            setId(idOf(name, row));
        }
    }

    private class FieldCell extends RowCell {
        final TextField field = Controls.styled(new TextField(), "cell-field");
        private final String stop;
        private final IntFunction<String> text;
        private boolean showing;

        FieldCell(String stop, IntFunction<String> text, BiConsumer<Integer, String> typed) {
            this.stop = stop;
            this.text = text;
            getStyleClass().add("typing-cell");
            Controls.selectingOnFirstClick(field);
            stopAt(field, stop);
            field.textProperty().addListener((_, _, now) -> {
                if (!showing && row >= 0) {
                    typed.accept(row, now);
                }
            });
        }

        Node graphic() {
            return field;
        }

        @Override
        void show(boolean moved) {
            setGraphic(graphic());
            if ((moved || !field.isFocused()) && !field.getText().equals(text.apply(row))) {
                showing = true;
                field.setText(text.apply(row));
                showing = false;
            }
            field.setId(idOf(stop, row));
            field.setAccessibleText(getTableColumn().getText() + " " + (row + 1));
        }
    }

    /** An item, or a sub-table with its name and how it is rolled. */
    private final class ItemCell extends FieldCell {
        private final Button fold =
                Controls.icon("", "Fold or unfold this sub-table", Feather.CHEVRON_DOWN, () -> draft.fold(row));
        private final Button kind = Controls.styled(
                Controls.button(
                        "",
                        "",
                        () -> draft.tableAt(row)
                                .ifPresent(key -> draft.set(draft.tree().switching(key)))),
                Styles.SMALL,
                "table-kind");
        private final Label shared = Controls.label("", "muted");
        private final HBox parts = new HBox(4, fold, Controls.growing(field), shared, kind);

        ItemCell() {
            super(ITEM, draft::name, draft::name);
            parts.setAlignment(Pos.CENTER_LEFT);
            fold.setFocusTraversable(false);
            Controls.describe(kind, "Switch between one of its rows, by weight, and each row by its own chance");
            Controls.describe(shared, "Its rows are listed once, and their final chances count every use of it");
            stopAt(kind, KIND);
        }

        @Override
        Node graphic() {
            return parts;
        }

        @Override
        void show(boolean moved) {
            super.show(moved);
            TableTree.Line line = draft.line(row);
            Optional<String> key = draft.tableAt(row);
            boolean opens = key.isPresent() && !line.repeated();
            Insets indent = new Insets(0, 4, 0, INDENT * Math.min(line.depth(), 8));
            // Even equal insets would have every row laid out again at each key.
            if (!indent.equals(parts.getPadding())) {
                parts.setPadding(indent);
            }
            fold.setId(idOf("fold-row", row));
            fold.setVisible(opens);
            fold.getGraphic().setRotate(draft.isFolded(row) ? -90 : 0);
            kind.setId(idOf(KIND, row));
            kind.setText(key.filter(one -> draft.tree().table(one).isPool()).isPresent() ? "Each row" : "One row");
            Controls.show(kind, opens);
            Controls.say(shared, line.repeated() ? "shared, listed above" : draft.isShared(row) ? "shared" : "");
            field.setDisable(
                    key.filter(one -> draft.tree().nameOf(one).isEmpty()).isPresent());
            field.setPromptText(field.isDisable() ? "sub-table" : "");
            field.pseudoClassStateChanged(SUB_TABLE, key.isPresent());
        }
    }

    private final class RemovingCell extends RowCell {
        private final Button button = Controls.icon("", "Remove this row", Feather.X, () -> remove(List.of(row)));

        RemovingCell() {
            getStyleClass().add("typing-cell");
            button.setFocusTraversable(false);
        }

        @Override
        void show(boolean moved) {
            setGraphic(button);
            button.setId(idOf("remove-row", row));
        }
    }
}
