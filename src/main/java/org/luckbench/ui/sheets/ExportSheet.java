package org.luckbench.ui.sheets;

import atlantafx.base.theme.Styles;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.luckbench.chart.Theme;
import org.luckbench.export.Format;
import org.luckbench.export.Handout;
import org.luckbench.export.Layer;
import org.luckbench.export.Picture;
import org.luckbench.export.Size;
import org.luckbench.source.Mistake;
import org.luckbench.ui.controls.Controls;
import org.luckbench.ui.controls.Notices;
import org.luckbench.ui.controls.Sheets;
import org.luckbench.ui.model.Background;
import org.luckbench.ui.model.FilePicker;
import org.luckbench.ui.model.Search;

/** Previews a slide, a table or the overview as it stood when the sheet was opened, and saves or copies it. */
public final class ExportSheet {
    static final List<Format> OF_A_VIEW = List.of(Format.PNG, Format.SVG, Format.CSV, Format.MD);

    private static final Background EXPORTER = new Background("luckbench-exporter");

    private static final int PREVIEWED_ROWS = 100;
    private static final double FORM_WIDTH = 230;
    private static final double WIDEST_PREVIEW = 1120;

    /** Something to export, with the layers that it has switches for. It is worked out off the FX thread, once it is chosen. */
    public record Subject(String name, List<Layer> switches, Function<Set<Layer>, Handout> handout) {
        public Subject(String name, Supplier<Handout> handout) {
            this(name, List.of(), _ -> handout.get());
        }

        @Override
        public String toString() {
            return name;
        }
    }

    private final Sheets sheets;
    private final Notices notices;
    private final FilePicker files;
    private final ComboBox<Subject> subject = Controls.described(new ComboBox<>(), "export-what", "What to export");
    private final ExportForm form;
    private final Label status = Controls.paragraph("", "muted");
    private final BooleanProperty unready = new SimpleBooleanProperty();
    private final ImageView preview = new ImageView();
    private final TextArea numbers = Controls.described(new TextArea(), "export-numbers", "The start of the file");
    private final Button save = Controls.button("export-save", "Save…", Feather.DOWNLOAD, this::save);
    private final Search working = new Search();
    private final Search previewing = new Search();
    private Optional<Handout> handout = Optional.empty();

    ExportSheet(List<Format> formats, Theme theme, Set<Layer> on, Sheets sheets, Notices notices, FilePicker files) {
        this.sheets = sheets;
        this.notices = notices;
        this.files = files;
        form = new ExportForm(formats, theme, on, this::workOut);
    }

    void open(List<Subject> subjects) {
        subject.getItems().setAll(subjects);
        subject.setValue(subjects.getFirst());
        subject.setMaxWidth(Double.MAX_VALUE);
        subject.setVisibleRowCount(14);
        Controls.show(subject, subjects.size() > 1);
        status.setId("export-size");
        Button copy = Controls.button("export-copy", "Copy", Feather.COPY, this::copy);
        HBox actions = Controls.row(Controls.growing(copy), Controls.growing(Controls.styled(save, Styles.ACCENT)));
        List.of(copy, save).forEach(button -> button.setMaxWidth(Double.MAX_VALUE));
        actions.disableProperty().bind(unready);
        VBox side = Controls.styled(new VBox(subject, form, Controls.spacer(), status, actions), "form");
        side.setMinWidth(FORM_WIDTH);
        side.setPrefWidth(FORM_WIDTH);
        form.onChange(this::refresh);
        subject.valueProperty().subscribe(chosen -> {
            preview.setImage(null);
            numbers.clear();
            form.offer(chosen.switches());
            workOut();
        });
        side.sceneProperty().addListener((_, _, scene) -> {
            if (scene == null) {
                working.cancel();
                previewing.cancel();
            }
        });
        sheets.open("Export", new HBox(20, frame(), side), subjects.size() > 1 ? subject : form.firstChoice());
    }

    /** As large as the window lets a slide be. */
    private StackPane frame() {
        double room = Math.min(sheets.getWidth() - FORM_WIDTH - 110, (sheets.getHeight() - 130) * 16 / 9);
        double width = 16 * Math.floor(Math.clamp(room, 320, WIDEST_PREVIEW) / 16);
        preview.setId("export-preview");
        preview.setPreserveRatio(true);
        preview.setFitWidth(width);
        preview.setFitHeight(width * 9 / 16);
        numbers.setEditable(false);
        numbers.getStyleClass().add("code");
        numbers.setVisible(false);
        preview.visibleProperty().bind(numbers.visibleProperty().not());
        StackPane frame = Controls.styled(new StackPane(preview, numbers), "preview");
        frame.setMinSize(width + 2, preview.getFitHeight() + 2);
        frame.setMaxSize(frame.getMinWidth(), frame.getMinHeight());
        return frame;
    }

    private void workOut() {
        handout = Optional.empty();
        previewing.cancel();
        say("Working it out…", false);
        Subject chosen = subject.getValue();
        Set<Layer> layers = form.layers();
        working.start(
                () -> chosen.handout().apply(layers),
                ready -> {
                    form.suggest(ready);
                    handout = Optional.of(ready);
                    refresh();
                },
                this::refuse);
    }

    private void say(String text, boolean ready) {
        status.setText(text);
        status.pseudoClassStateChanged(Styles.STATE_DANGER, false);
        unready.set(!ready);
    }

    private void refuse(Mistake mistake) {
        say(mistake.getMessage(), false);
        status.pseudoClassStateChanged(Styles.STATE_DANGER, true);
    }

    /** The form at this moment, for work on another thread. */
    private record Order(Handout handout, String title, Theme theme, Size size, int scale) {
        Picture picture(double factor) {
            return handout.exhibit().picture(title, theme, size, factor);
        }
    }

    private Order order() {
        Handout ready = handout.orElseThrow();
        Size size = form.size(ready.exhibit().usual());
        Picture.checkSize(size.width(), size.height(), form.scale());
        return new Order(ready, form.title(), form.theme(), size, form.scale());
    }

    private void refresh() {
        numbers.setVisible(form.format().isTable());
        if (handout.isEmpty()) {
            return;
        }
        try {
            Order order = order();
            List<String> warnings = order.handout().warnings();
            say(
                    inWords(order)
                            + (form.format().isTable() && !warnings.isEmpty()
                                    ? "\n" + (warnings.size() > 1 ? "(1 of " + warnings.size() + " warnings) " : "")
                                            + warnings.getFirst()
                                    : ""),
                    true);
            if (form.format() == Format.CSV) {
                previewing.start(
                        () -> order.handout().exhibit().numbers().start(PREVIEWED_ROWS),
                        numbers::setText,
                        this::refuse);
            } else if (form.format() == Format.MD) {
                previewing.start(
                        () -> order.handout()
                                .exhibit()
                                .markdown()
                                .lines()
                                .limit(PREVIEWED_ROWS)
                                .collect(Collectors.joining("\n")),
                        numbers::setText,
                        this::refuse);
            } else {
                double factor = previewScale(order.size());
                previewing.start(() -> toImage(order.picture(factor).render()), preview::setImage, this::refuse);
            }
        } catch (Mistake mistake) {
            refuse(mistake);
        }
    }

    /** A pixel of the preview for each of the screen. */
    private double previewScale(Size size) {
        double fitting = Math.min(preview.getFitWidth() / size.width(), preview.getFitHeight() / size.height());
        return Math.clamp(fitting * sheets.getScene().getWindow().getRenderScaleX(), 0.25, 8);
    }

    private String inWords(Order order) {
        return switch (form.format()) {
            case PNG ->
                order.size().width() * order.scale() + " × " + order.size().height() * order.scale() + " pixels";
            case SVG -> "Sharp at any size, with text that can be edited.";
            case CSV ->
                "Full precision, with chances from 0 to 1. The preview stops after " + PREVIEWED_ROWS + " rows.";
            case MD -> "A table in Markdown. The preview stops after " + PREVIEWED_ROWS + " lines.";
            case HTML ->
                "One page, with these boards one under another: each with its chart, note, formulas and numbers.";
        };
    }

    private void save() {
        Order order = order();
        Format format = form.format();
        boolean retitled = !order.title().isBlank()
                && !order.title().equals(order.handout().title());
        String name = (retitled ? order.title() : order.handout().name()).strip();
        String kind = format.isTable() ? " table" : format == Format.HTML ? " page" : " picture";
        files.toSave(format + kind, (name.isEmpty() ? "chart" : name) + format.ending())
                .ifPresent(file -> finish(
                        () -> {
                            order.handout()
                                    .save(file, format, order.title(), order.theme(), order.size(), order.scale());
                            return file;
                        },
                        saved -> notices.tell("Saved " + saved + ".")));
    }

    private void copy() {
        Order order = order();
        switch (form.format()) {
            case PNG ->
                copy(
                        DataFormat.IMAGE,
                        () -> toImage(order.picture(order.scale()).render()),
                        "The picture is on the clipboard.");
            case SVG ->
                copy(DataFormat.PLAIN_TEXT, () -> order.picture(1).svg(), "The SVG is on the clipboard, as text.");
            case CSV ->
                copy(
                        DataFormat.PLAIN_TEXT,
                        order.handout().exhibit().numbers()::tabbed,
                        "Copied, ready to paste into a spreadsheet.");
            case MD ->
                copy(DataFormat.PLAIN_TEXT, order.handout().exhibit()::markdown, "The Markdown is on the clipboard.");
            case HTML ->
                copy(
                        DataFormat.PLAIN_TEXT,
                        () -> order.handout().page(order.title(), order.theme()),
                        "The page is on the clipboard, as text.");
        }
    }

    private void copy(DataFormat kind, Supplier<Object> making, String message) {
        Supplier<Object> checked = () -> {
            Object made = making.get();
            return made instanceof String text ? Notices.copyable(text) : made;
        };
        finish(checked, made -> {
            Clipboard.getSystemClipboard().setContent(Map.of(kind, made));
            notices.tell(message);
        });
    }

    /** The sheet stays open after a failure, so that its settings are not lost. */
    private <T> void finish(Supplier<T> job, Consumer<T> done) {
        say("Exporting…", false);
        EXPORTER.run(
                job,
                result -> {
                    if (status.getScene() != null) {
                        sheets.close();
                    }
                    done.accept(result);
                },
                mistake -> {
                    refresh();
                    notices.warn(mistake);
                });
    }

    static Image toImage(BufferedImage picture) {
        int wide = picture.getWidth();
        int high = picture.getHeight();
        int[] pixels = picture.getRGB(0, 0, wide, high, null, 0, wide);
        WritableImage image = new WritableImage(wide, high);
        image.getPixelWriter().setPixels(0, 0, wide, high, PixelFormat.getIntArgbInstance(), pixels, 0, wide);
        return image;
    }
}
