package org.luckbench.ui.editor;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.luckbench.document.RowTable;
import org.luckbench.document.Series;
import org.luckbench.ui.controls.Controls;

/** A line for each of a series' tables, which opens it. */
final class RowTableBar extends VBox {
    private final int id;
    private final Supplier<RowTableSheet> sheet;
    private List<RowTable> tables = List.of();

    RowTableBar(int id, Supplier<RowTableSheet> sheet) {
        this.id = id;
        this.sheet = sheet;
        Controls.show(this, false);
    }

    void add() {
        sheet.get().open(id, tables.size());
    }

    void show(Series series) {
        List<RowTable> now = series.hasRows() ? series.tables() : List.of();
        if (now.equals(tables)) {
            return;
        }
        tables = now;
        Controls.show(this, !now.isEmpty());
        getChildren().clear();
        for (int i = 0; i < now.size(); i++) {
            getChildren().add(line(i));
        }
    }

    private Button line(int index) {
        RowTable table = tables.get(index);
        int count = table.read().rows().size();
        Button line = Controls.button(
                "table-" + id + "-" + (index + 1),
                (index == 0 ? "For each " : "and each ") + table.subject() + ": " + count
                        + (count == 1 ? " row" : " rows")
                        + table.link().map(link -> " in " + link.name()).orElse(""),
                table.link().isPresent() ? Feather.LINK : Feather.GRID,
                () -> sheet.get().open(id, index));
        line.setMnemonicParsing(false);
        line.setMinWidth(0);
        Controls.describe(line, "See or change the rows. The formula can use: " + String.join(", ", table.names()));
        return Controls.styled(line, Styles.FLAT, Styles.SMALL, Styles.ACCENT);
    }
}
