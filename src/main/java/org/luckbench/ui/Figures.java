package org.luckbench.ui;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.Comparator;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.text.Text;
import org.luckbench.compute.Result;
import org.luckbench.export.SeriesColumn;

/** Small tables of figures. */
final class Figures {
    private Figures() {}

    static <T> TableView<T> table(String id, String name) {
        TableView<T> table = Controls.styled(new TableView<>(), Styles.DENSE, Tweaks.EDGE_TO_EDGE);
        table.setId(id);
        table.setAccessibleText(name);
        table.setPlaceholder(new Label());
        return table;
    }

    static <T> TableColumn<T, String> words(TableView<T> table, String heading, Function<T, String> text) {
        TableColumn<T, String> column = new TableColumn<>(heading);
        column.setCellValueFactory(cell -> new ReadOnlyStringWrapper(text.apply(cell.getValue())));
        column.setSortable(false);
        column.setReorderable(false);
        table.getColumns().add(column);
        return column;
    }

    static <T> TableColumn<T, String> numbers(TableView<T> table, String heading, Function<T, String> text) {
        TableColumn<T, String> column = words(table, heading, text);
        column.getStyleClass().add(Tweaks.ALIGN_RIGHT);
        return column;
    }

    static TableColumn<Result, String> add(TableView<Result> table, SeriesColumn column) {
        return column.words()
                ? words(table, column.heading(), column.text())
                : numbers(table, column.heading(), column.text());
    }

    /** A number that is cut short reads as another number, so every column is as wide as its widest text. */
    static <T> void fit(TableView<T> table) {
        Text ruler = new Text();
        for (TableColumn<T, ?> column : table.getColumns()) {
            double widest = Stream.concat(
                            Stream.of(column.getText()),
                            table.getItems().stream().map(row -> String.valueOf(column.getCellData(row))))
                    // Measuring is slow, and the widest text is among the longest.
                    .sorted(Comparator.comparingInt(String::length).reversed())
                    .limit(12)
                    .mapToDouble(text -> {
                        ruler.setText(text);
                        return ruler.getLayoutBounds().getWidth();
                    })
                    .max()
                    .orElse(0);
            column.setPrefWidth(Math.clamp(
                    widest + 20,
                    54,
                    column.getStyleClass().contains(Tweaks.ALIGN_RIGHT)
                                    || table.getColumns().getFirst().equals(column)
                            ? 220
                            : 600));
        }
    }
}
