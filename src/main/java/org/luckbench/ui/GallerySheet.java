package org.luckbench.ui;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.luckbench.document.Gallery;
import org.luckbench.document.Study;

/** The gallery, grouped and searchable. Each entry opens alone or joins the comparison. */
final class GallerySheet {
    private GallerySheet() {}

    static void open(Sheets sheets, Consumer<Study> openAlone, Consumer<Study> join) {
        VBox list = new VBox();
        List<Gallery.Entry> entries = Gallery.entries();
        TextField search = Controls.described(new TextField(), "gallery-search", "Search the gallery");
        search.setPromptText("Search: pity, bag, Tetris…");
        search.textProperty().subscribe(words -> {
            list.getChildren().clear();
            String group = "";
            for (Gallery.Entry entry :
                    entries.stream().filter(one -> one.matches(words)).toList()) {
                if (!entry.group().equals(group)) {
                    group = entry.group();
                    list.getChildren().add(Controls.label(group, "gallery-group"));
                }
                list.getChildren().add(row(entry.study(), entries.indexOf(entry), sheets, openAlone, join));
            }
            if (list.getChildren().isEmpty()) {
                list.getChildren().add(Controls.label("Nothing matches.", "gallery-group"));
            }
        });
        search.setOnAction(
                _ -> Optional.ofNullable(list.lookup(".accent")).ifPresent(first -> ((Button) first).fire()));
        RevealingScroll scroll = new RevealingScroll();
        scroll.setContent(list);
        scroll.setPrefViewportWidth(860);
        scroll.setPrefViewportHeight(Math.max(200, sheets.getScene().getHeight() - 170));
        sheets.open("Gallery", new VBox(8, search, scroll), search);
    }

    private static HBox row(Study entry, int index, Sheets sheets, Consumer<Study> openAlone, Consumer<Study> join) {
        Function<Consumer<Study>, Runnable> choosing = then -> () -> {
            sheets.close();
            then.accept(entry);
        };
        Button open = Controls.described(
                Controls.button("", "Open", choosing.apply(openAlone)),
                "open-entry-" + index,
                "Open " + entry.title() + " alone");
        Button add = Controls.described(
                Controls.button("", "Compare", Feather.PLUS, choosing.apply(join)),
                "join-entry-" + index,
                "Add " + entry.title() + " to what is open");
        VBox words = Controls.growing(new VBox(
                2,
                Controls.label(entry.title(), Styles.TEXT_BOLD),
                Controls.paragraph(entry.notes().lines().findFirst().orElse(""), "muted")));
        entry.notes()
                .lines()
                .skip(1)
                .forEach(source -> words.getChildren().add(Controls.paragraph(source, "muted", "small-print")));
        return Controls.styled(Controls.row(words, Controls.styled(open, Styles.ACCENT), add), "gallery-entry");
    }
}
