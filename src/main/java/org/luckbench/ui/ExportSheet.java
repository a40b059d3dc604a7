package org.luckbench.ui;

import atlantafx.base.theme.Styles;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.luckbench.chart.Drawing;
import org.luckbench.chart.Theme;
import org.luckbench.export.Picture;
import org.luckbench.source.Mistake;

/** Makes a PNG of the charts as they stood when the sheet was opened, for a file or the clipboard. */
final class ExportSheet {
    private static final Background EXPORTER = new Background("luckbench-exporter");

    /** Something that can be drawn under a title, in either theme. */
    record Subject(String name, BiFunction<String, Theme, Drawing> drawing) {
        @Override
        public String toString() {
            return name;
        }
    }

    private final Sheets sheets;
    private final Notices notices;
    private final FilePicker files;
    private final ComboBox<Subject> subject = Controls.described(new ComboBox<>(), "export-what", "What to export");
    private final ObjectProperty<Integer> scale = new SimpleObjectProperty<>(2);
    private final ObjectProperty<Theme> theme;
    private final TextField title = Controls.described(new TextField(), "export-title", "Title");
    private final TextField width = Controls.described(new TextField("1000"), "export-width", "Width");
    private final TextField height = Controls.described(new TextField("700"), "export-height", "Height");
    private final Label size = Controls.paragraph("", "muted");
    private final BooleanProperty unready = new SimpleBooleanProperty();
    private final ImageView preview = new ImageView();
    private int previews;

    ExportSheet(List<Subject> subjects, Theme shown, Sheets sheets, Notices notices, FilePicker files) {
        subject.getItems().setAll(subjects);
        subject.setValue(subjects.getFirst());
        this.sheets = sheets;
        this.notices = notices;
        this.files = files;
        theme = new SimpleObjectProperty<>(shown);
    }

    void open(String firstTitle) {
        title.setText(firstTitle);
        preview.setPreserveRatio(true);
        preview.setFitWidth(520);
        preview.setFitHeight(364);
        StackPane frame = Controls.styled(new StackPane(preview), "preview");
        frame.setMinSize(524, 368);
        Button save = Controls.styled(
                Controls.button("export-save", "Save PNG…", Feather.DOWNLOAD, this::save), Styles.ACCENT);
        Button copy = Controls.button("export-copy", "Copy", Feather.COPY, this::copy);
        HBox actions = Controls.row(save, copy);
        actions.disableProperty().bind(unready);
        VBox form = Controls.styled(new VBox(fields(), size, Controls.spacer(), actions), "form");
        for (ObservableValue<?> setting : List.<ObservableValue<?>>of(
                subject.valueProperty(),
                scale,
                theme,
                title.textProperty(),
                width.textProperty(),
                height.textProperty())) {
            setting.addListener((_, _, _) -> refresh());
        }
        refresh();
        sheets.open("Export a picture", new HBox(20, frame, form), save);
    }

    private GridPane fields() {
        width.setPrefWidth(72);
        height.setPrefWidth(72);
        size.setId("export-size");
        size.setPrefWidth(300);
        GridPane grid = new GridPane(10, 12);
        grid.addRow(0, Controls.label("Title"), title);
        grid.addRow(1, Controls.label("Chart"), subject);
        grid.addRow(2, Controls.label("Size"), Controls.row(width, Controls.label("×"), height));
        grid.addRow(
                3,
                Controls.label("Scale"),
                new Choice<Integer>(scale::set)
                        .or(1, "1x", "For a plain screen")
                        .or(2, "2x", "For slides and sharp screens")
                        .or(3, "3x", "For print")
                        .or(4, "4x", "For large print")
                        .showing(scale)
                        .node());
        grid.addRow(
                4,
                Controls.label("Theme"),
                new Choice<Theme>(theme::set)
                        .or(Theme.LIGHT, "Light", "On white")
                        .or(Theme.DARK, "Dark", "On near black")
                        .showing(theme)
                        .node());
        return grid;
    }

    private Picture picture(double factor) {
        try {
            Drawing poster = subject.getValue().drawing().apply(title.getText(), theme.get());
            return new Picture(
                    poster,
                    theme.get(),
                    Integer.parseInt(width.getText().strip()),
                    Integer.parseInt(height.getText().strip()),
                    factor);
        } catch (NumberFormatException notWhole) {
            throw new Mistake("Width and height are whole numbers.");
        }
    }

    private void refresh() {
        try {
            Picture full = picture(scale.get());
            size.setText(full.width() * scale.get() + " × " + full.height() * scale.get() + " pixels");
            unready.set(false);
            Picture small = picture(Math.clamp(1040.0 / Math.max(full.width(), full.height()), 0.25, 1));
            int number = ++previews;
            EXPORTER.run(
                    () -> toImage(small.render()),
                    image -> preview.setImage(number == previews ? image : preview.getImage()),
                    notices::warn);
        } catch (Mistake mistake) {
            size.setText(mistake.getMessage());
            unready.set(true);
        }
        size.pseudoClassStateChanged(Styles.STATE_DANGER, unready.get());
    }

    private void save() {
        Picture picture = picture(scale.get());
        files.toSave(
                        "PNG picture",
                        (title.getText().isBlank() ? "chart" : title.getText().strip()) + ".png")
                .ifPresent(file -> finish(
                        () -> {
                            picture.savePng(file);
                            return file;
                        },
                        saved -> notices.tell("Saved " + saved + ".")));
    }

    private void copy() {
        Picture picture = picture(scale.get());
        finish(() -> toImage(picture.render()), image -> {
            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.IMAGE, image));
            notices.tell("The picture is on the clipboard.");
        });
    }

    /** The sheet stays open after a failure, so that its settings are not lost. */
    private <T> void finish(Supplier<T> job, Consumer<T> done) {
        unready.set(true);
        size.setText("Drawing…");
        EXPORTER.run(
                job,
                result -> {
                    sheets.close();
                    done.accept(result);
                },
                mistake -> {
                    refresh();
                    notices.warn(mistake);
                });
    }

    private static Image toImage(BufferedImage picture) {
        int wide = picture.getWidth();
        WritableImage image = new WritableImage(wide, picture.getHeight());
        image.getPixelWriter()
                .setPixels(
                        0,
                        0,
                        wide,
                        picture.getHeight(),
                        PixelFormat.getIntArgbInstance(),
                        picture.getRGB(0, 0, wide, picture.getHeight(), null, 0, wide),
                        0,
                        wide);
        return image;
    }
}
