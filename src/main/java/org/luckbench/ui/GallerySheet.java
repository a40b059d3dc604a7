package org.luckbench.ui;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.luckbench.document.Gallery;
import org.luckbench.document.Study;

/** The gallery's entries, each of which opens alone or joins the comparison. */
final class GallerySheet {
    private GallerySheet() {}

    static void open(Sheets sheets, Consumer<Study> openAlone, Consumer<Study> join) {
        VBox list = new VBox();
        List<Study> entries = Gallery.entries();
        for (int i = 0; i < entries.size(); i++) {
            Study entry = entries.get(i);
            Function<Consumer<Study>, Runnable> choosing = then -> () -> {
                sheets.close();
                then.accept(entry);
            };
            Button open = Controls.described(
                    Controls.button("", "Open", choosing.apply(openAlone)),
                    "open-entry-" + i,
                    "Open " + entry.title() + " alone");
            Button add = Controls.described(
                    Controls.button("", "Compare", Feather.PLUS, choosing.apply(join)),
                    "join-entry-" + i,
                    "Add " + entry.title() + " to what is open");
            VBox words = Controls.growing(new VBox(
                    2, Controls.label(entry.title(), Styles.TEXT_BOLD), Controls.paragraph(entry.notes(), "muted")));
            list.getChildren()
                    .add(Controls.styled(
                            Controls.row(words, Controls.styled(open, Styles.ACCENT), add), "gallery-entry"));
        }
        ScrollPane scroll = new ScrollPane(list);
        scroll.setFitToWidth(true);
        list.setPrefWidth(860);
        sheets.open("Gallery", scroll, list.lookup("#open-entry-0"));
    }
}
