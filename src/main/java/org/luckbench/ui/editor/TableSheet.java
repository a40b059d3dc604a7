package org.luckbench.ui.editor;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.luckbench.document.Series;
import org.luckbench.formula.Notation;
import org.luckbench.formula.Pasting;
import org.luckbench.formula.TableTree;
import org.luckbench.probability.Numerals;
import org.luckbench.ui.controls.Choice;
import org.luckbench.ui.controls.Controls;
import org.luckbench.ui.controls.Sheets;
import org.luckbench.ui.model.Search;

/** A loot table or a deck as rows, typed or pasted. The formula changes only when the rows are used, in one step. */
final class TableSheet {
    private static final int MOST_NAMED = 3;
    private static final double WIDTH = 860;

    private final Sheets sheets;
    private final TableTree original;
    private final Consumer<String> used;
    private final RowsDraft draft;
    private final RowsGrid grid;
    private final BooleanProperty eachRow = new SimpleBooleanProperty();
    private final Label lead = Controls.label("");
    private final Node kind;
    private final Label notes = Controls.paragraph("", "muted");
    private final Label problems = Controls.paragraph("", "problem");
    private final Label count = Controls.label("", "muted");
    private final MenuButton subTable = new MenuButton("Add sub-table");
    private final Button use = Controls.styled(Controls.button("rows-use", "Use these rows", this::use), Styles.ACCENT);
    private final Search working = new Search();

    TableSheet(Sheets sheets, TableTree original, Series series, Notation notation, Consumer<String> used) {
        this.sheets = sheets;
        this.original = original;
        this.used = used;
        draft = new RowsDraft(original, series, notation);
        grid = new RowsGrid(draft, () -> addItem(""));
        eachRow.set(original.table(TableTree.ROOT).isPool());
        kind = new Choice<Boolean>(this::rollEach)
                .or(false, "One row", "One of the rows, chosen by weight")
                .or(true, "Each row", "Every row, each by its own chance")
                .showing(eachRow)
                .node();
        draft.watch(this::show);
        draft.set(original);
    }

    void openWith(String pasted) {
        open();
        paste(pasted, true);
    }

    void open() {
        grid.node().setPrefSize(WIDTH, Math.clamp(sheets.getScene().getHeight() - 290, 140, 480));
        notes.setId("rows-notes");
        problems.setId("rows-problems");
        count.setId("rows-count");
        notes.setText(
                draft.isDeck()
                        ? "Paste a deck list, with lines like 4 Lightning Bolt. Shift+Enter adds a row."
                        : "Paste from a spreadsheet or a wiki. A quantity can be 3, 2-5 or d4. Shift+Enter adds a"
                                + " row.");
        subTable.setId("rows-sub-table");
        subTable.setMinWidth(Region.USE_PREF_SIZE);
        subTable.setOnShowing(_ -> listSubTables());
        listSubTables();
        VBox content = new VBox(
                8,
                Controls.row(lead, kind, Controls.spacer(), count),
                grid.node(),
                notes,
                problems,
                Controls.row(
                        Controls.button("rows-add", "Add row", Feather.PLUS, () -> addItem("")),
                        subTable,
                        Controls.described(
                                Controls.button(
                                        "", "Paste", Feather.CLIPBOARD, () -> paste(Controls.clipboard(), false)),
                                "rows-paste",
                                "Add the clipboard's rows to these"),
                        Controls.described(
                                Controls.button("", "Paste over all", () -> paste(Controls.clipboard(), true)),
                                "rows-replace",
                                "Replace every row with the clipboard's"),
                        Controls.spacer(),
                        Controls.button("rows-cancel", "Cancel", sheets::close),
                        use));
        content.setPrefWidth(WIDTH);
        content.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        // A sheet that was closed must not come back, or change the formula, when its work ends.
        content.sceneProperty().addListener((_, _, _) -> working.cancel());
        sheets.open("Edit as rows", content, grid.node());
        sheets.layout();
        grid.focus(RowsGrid.ITEM, 0);
        draft.visit(-1);
    }

    private void press(KeyEvent key) {
        if (KeyCombination.valueOf("Shortcut+V").match(key)
                && (!(key.getTarget() instanceof TextField)
                        || Controls.clipboard().strip().matches("(?s).*[\\t\\n].*"))) {
            paste(Controls.clipboard(), false);
            key.consume();
        } else if (KeyCombination.valueOf("Shortcut+Enter").match(key)) {
            use.fire();
            key.consume();
        }
    }

    private void rollEach(boolean each) {
        if (each != draft.tree().table(TableTree.ROOT).isPool()) {
            draft.set(draft.tree().switching(TableTree.ROOT));
        }
    }

    private void listSubTables() {
        subTable.getItems()
                .setAll(Controls.item(
                        "sub-table-new",
                        "A new table",
                        () -> add((tree, place) -> tree.addingTable(place.table(), place.index()))));
        for (String key : draft.tree().shareableIn(draft.place().table())) {
            String name = draft.tree().nameOf(key).orElseThrow();
            subTable.getItems().add(Controls.item("share-" + name, name + ", shared", () -> addItem(key)));
        }
    }

    private void addItem(String item) {
        add((tree, place) -> tree.adding(place.table(), place.index(), item));
    }

    private void add(BiFunction<TableTree, RowsDraft.Place, TableTree> change) {
        RowsDraft.Place place = draft.place();
        grid.node().requestFocus();
        draft.set(change.apply(draft.tree(), place));
        grid.focus(RowsGrid.ITEM, draft.rowAt(place));
    }

    private void paste(String text, boolean replacing) {
        TableTree tree = draft.tree();
        RowsDraft.Place place = draft.place();
        boolean over = replacing || draft.size() == 0;
        use.setDisable(true);
        working.start(
                () -> over ? Pasting.over(tree, text) : Pasting.into(tree, place.table(), place.index(), text),
                pasted -> {
                    grid.node().requestFocus();
                    draft.set(pasted.tree());
                    draft.visit(-1);
                    notes.setText("Pasted " + counted(pasted.count(), "row")
                            + (over ? " in place of what was there. " : ". ") + String.join(" ", pasted.notes()));
                    int first = draft.faulty().findFirst().orElse(over ? 0 : draft.rowAt(place));
                    grid.node().scrollTo(Math.max(0, draft.shown().indexOf(first) - 2));
                    if (!use.isDisabled()) {
                        use.requestFocus();
                    }
                },
                mistake -> {
                    show();
                    notes.setText(mistake.getMessage());
                });
    }

    private static String counted(long count, String thing) {
        return Numerals.grouped(count) + " " + thing + (count == 1 ? "" : "s");
    }

    private void show() {
        TableTree tree = draft.tree();
        boolean loot = !draft.isDeck() && !draft.isList();
        eachRow.set(tree.table(TableTree.ROOT).isPool());
        lead.setText(draft.hand()
                .map(hand -> "A deck, dealt as a hand of " + hand + ".")
                .orElse(loot ? "A roll gives" : "Items are drawn by weight, and not put back."));
        Controls.show(kind, loot);
        Controls.show(subTable, loot);
        long bad = draft.faulty().count();
        problems.setText(draft.faulty()
                        .limit(MOST_NAMED)
                        .mapToObj(row ->
                                "Row " + (row + 1) + (draft.name(row).isEmpty() ? "" : " (" + draft.name(row) + ")")
                                        + ": " + draft.problem(row))
                        .collect(Collectors.joining(" "))
                + (bad > MOST_NAMED ? " " + (bad - MOST_NAMED) + " more are marked in the table." : ""));
        count.setText(tree.cards().map(cards -> counted(cards, "card")).orElse(counted(draft.size(), "row")));
        use.setDisable(bad > 0 || draft.size() == 0 || working.runningProperty().get());
    }

    private void use() {
        TableTree tree = draft.tree();
        working.start(
                () -> Optional.of(tree.formula()).filter(formula -> !formula.equals(original.formula())),
                formula -> {
                    sheets.close();
                    formula.ifPresent(used);
                },
                mistake -> problems.setText(mistake.getMessage()));
    }
}
