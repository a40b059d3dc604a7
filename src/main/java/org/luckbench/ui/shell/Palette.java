package org.luckbench.ui.shell;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.luckbench.ui.controls.Controls;
import org.luckbench.ui.controls.Sheets;

/** One search over commands, boards, examples and functions. */
final class Palette {
    /** {@code more} is searched too, but not shown. */
    record Entry(String name, String kind, String more, Runnable action) {
        /** Lower is better; negative where some word is missing. */
        int rank(String typed) {
            List<String> words = List.of(typed.toLowerCase(Locale.ROOT).strip().split("\\s+", -1));
            String title = name.toLowerCase(Locale.ROOT);
            String all = title + " " + (kind + " " + more).toLowerCase(Locale.ROOT);
            if (!words.stream().allMatch(all::contains)) {
                return -1;
            }
            return title.startsWith(words.getFirst()) ? 0 : words.stream().allMatch(title::contains) ? 1 : 2;
        }
    }

    private final Sheets sheets;
    private final ListView<Entry> found = Controls.styled(new ListView<>(), "palette");
    private final TextField search =
            Controls.described(new TextField(), "palette-search", "Search commands, examples and functions");
    private List<Entry> entries = List.of();

    private Palette(Sheets sheets) {
        this.sheets = sheets;
    }

    static Palette open(Sheets sheets, Stream<Entry> entries) {
        Palette palette = new Palette(sheets);
        palette.list(entries);
        palette.show();
        return palette;
    }

    /** In place of those that it has. What was typed stays. */
    void list(Stream<Entry> all) {
        entries = all.toList();
        find();
    }

    private void find() {
        String typed = search.getText();
        found.getItems()
                .setAll(entries.stream()
                        .filter(entry -> entry.rank(typed) >= 0)
                        .sorted(Comparator.comparingInt(entry -> entry.rank(typed)))
                        .toList());
        select(0);
    }

    private void show() {
        search.setPromptText("A command, an example or a function…");
        found.setId("palette-found");
        found.setPrefSize(620, 340);
        found.setFocusTraversable(false);
        found.setPlaceholder(Controls.label("Nothing matches.", "muted"));
        found.setCellFactory(_ -> new Line());
        found.setOnMouseClicked(_ -> choose());
        search.textProperty().subscribe(this::find);
        search.setOnAction(_ -> choose());
        search.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.UP || key.getCode() == KeyCode.DOWN) {
                select(found.getSelectionModel().getSelectedIndex() + (key.getCode() == KeyCode.UP ? -1 : 1));
                key.consume();
            }
        });
        sheets.openInPassing("Find anything", new VBox(8, search, found), search);
    }

    private void select(int index) {
        if (index >= 0 && index < found.getItems().size()) {
            found.getSelectionModel().select(index);
            found.scrollTo(Math.max(0, index - 4));
        }
    }

    private void choose() {
        Entry chosen = found.getSelectionModel().getSelectedItem();
        if (chosen != null) {
            sheets.close();
            chosen.action().run();
        }
    }

    private static final class Line extends ListCell<Entry> {
        private final Label name = new Label();
        private final Label kind = Controls.label("", "muted");
        private final HBox row = Controls.row(name, Controls.spacer(), kind);

        @Override
        protected void updateItem(Entry entry, boolean empty) {
            super.updateItem(entry, empty);
            setPrefWidth(0);
            setGraphic(empty ? null : row);
            if (!empty) {
                name.setText(entry.name());
                kind.setText(entry.kind());
                setAccessibleText(entry.name());
            }
        }
    }
}
