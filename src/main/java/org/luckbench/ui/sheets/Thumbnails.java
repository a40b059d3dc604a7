package org.luckbench.ui.sheets;

import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Cell;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import org.jspecify.annotations.Nullable;
import org.luckbench.chart.BoardFigure;
import org.luckbench.chart.Theme;
import org.luckbench.document.Gallery;
import org.luckbench.source.Mistake;
import org.luckbench.ui.model.Search;

/** The examples' pictures. They are drawn one at a time off the FX thread, only for tiles in sight, and kept. */
final class Thumbnails {
    static final int WIDTH = 154;
    static final int HEIGHT = 88;

    /** Sharp on a screen at 200%, and small enough to need no second size. */
    private static final int SCALE = 2;

    private record Key(Gallery.Entry entry, Theme theme) {}

    private final ObservableValue<Theme> theme;
    private final Consumer<Mistake> failed;
    private final Search drawing = new Search();
    private final Map<Key, ObjectProperty<@Nullable Image>> pictures = new HashMap<>();

    /** By tile, so that a tile which scrolls on to another example forgets the last. */
    private final Map<Cell<Gallery.Entry>, Key> wanted = new LinkedHashMap<>();

    Thumbnails(ObservableValue<Theme> theme, Consumer<Mistake> failed) {
        this.theme = theme;
        this.failed = failed;
    }

    /** Follows the tile's example and the theme. */
    ImageView view(Cell<Gallery.Entry> tile) {
        ImageView view = new ImageView();
        view.setFitWidth(WIDTH);
        view.setFitHeight(HEIGHT);
        view.imageProperty()
                .bind(Bindings.createObjectBinding(
                                () -> tile.getItem() == null || tile.getScene() == null
                                        ? null
                                        : new Key(tile.getItem(), theme.getValue()),
                                tile.itemProperty(),
                                tile.sceneProperty(),
                                theme)
                        .flatMap(key -> ask(tile, key)));
        // A binding that nobody reads would ask for nothing.
        view.imageProperty().subscribe(_ -> {});
        return view;
    }

    private ObservableValue<@Nullable Image> ask(Cell<Gallery.Entry> tile, Key key) {
        wanted.put(tile, key);
        drawNext();
        return picture(key);
    }

    private ObjectProperty<@Nullable Image> picture(Key key) {
        return pictures.computeIfAbsent(key, _ -> new SimpleObjectProperty<>());
    }

    private void drawNext() {
        wanted.entrySet()
                .removeIf(ask -> ask.getKey().getScene() == null
                        || ask.getKey().getItem() == null
                        || picture(ask.getValue()).get() != null);
        if (drawing.runningProperty().get() || wanted.isEmpty()) {
            return;
        }
        Key key = wanted.values().iterator().next();
        wanted.values().removeIf(key::equals);
        drawing.start(
                () -> paint(key),
                image -> {
                    picture(key).set(image);
                    drawNext();
                },
                failed.andThen(_ -> drawNext()));
    }

    private static Image paint(Key key) {
        int width = SCALE * WIDTH;
        int height = SCALE * HEIGHT;
        BufferedImage painted = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        BoardFigure.of(key.entry().binder().board(), key.theme()).thumbnail().paint(painted, SCALE, key.theme());
        return ExportSheet.toImage(painted);
    }
}
