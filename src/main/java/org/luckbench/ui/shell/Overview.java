package org.luckbench.ui.shell;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Pane;
import javafx.util.Subscription;
import org.luckbench.chart.Theme;
import org.luckbench.chart.TileGrid;
import org.luckbench.document.Binder;
import org.luckbench.document.Study;
import org.luckbench.ui.controls.RevealingScroll;
import org.luckbench.ui.model.StudyModel;

/** Every board as a live tile. Only the tiles in sight do any work, and none once it has left the window. */
final class Overview extends RevealingScroll {
    private final StudyModel studies;
    private final ObservableValue<Theme> theme;
    private final Pane wall = new Pane();
    private final List<BoardTile> tiles = new ArrayList<>();
    private TileGrid grid = TileGrid.filling(1, 0, 0);
    private Subscription following = Subscription.EMPTY;

    Overview(StudyModel studies, ObservableValue<Theme> theme) {
        this.studies = studies;
        this.theme = theme;
        setId("overview-tiles");
        getStyleClass().add("overview");
        getStylesheets()
                .add(Objects.requireNonNull(Overview.class.getResource("overview.css"))
                        .toExternalForm());
        setContent(wall);
        wall.addEventHandler(KeyEvent.KEY_PRESSED, this::moveFocus);
        viewportBoundsProperty().subscribe(_ -> arrange());
        vvalueProperty().subscribe(_ -> arrange());
        sceneProperty().subscribe(scene -> {
            following.unsubscribe();
            if (scene == null) {
                show(tiles.stream().map(BoardTile::board).toList());
            }
            following = scene == null
                    ? Subscription.EMPTY
                    : Subscription.combine(
                            studies.binderProperty().map(Binder::boards).subscribe(this::show),
                            theme.subscribe(now -> tiles.forEach(tile -> tile.setTheme(now))));
            arrange();
        });
        // The tiles join the scene with the skin, and can be scrolled to once they are laid out.
        skinProperty().subscribe(() -> Platform.runLater(this::focusOpenBoard));
    }

    private void focusOpenBoard() {
        if (getScene() != null) {
            tiles.get(studies.binder().open()).requestFocus();
        }
    }

    /** A tile stays while its board is the same and in the same place. */
    private void show(List<Study> boards) {
        List<BoardTile> before = List.copyOf(tiles);
        boolean focused = isFocusWithin();
        tiles.clear();
        for (int i = 0; i < boards.size(); i++) {
            boolean kept = i < before.size()
                    && before.get(i).board().equals(boards.get(i))
                    && (getScene() != null || before.get(i).isWorthKeeping());
            tiles.add(kept ? before.get(i) : tile(i, boards));
        }
        before.stream().filter(tile -> !tiles.contains(tile)).forEach(tile -> tile.setAwake(false));
        wall.getChildren().setAll(tiles);
        arrange();
        if (focused && tiles.stream().noneMatch(BoardTile::isFocused)) {
            focusOpenBoard();
        }
    }

    private BoardTile tile(int index, List<Study> boards) {
        BoardTile tile = new BoardTile(boards.get(index), boards.size(), theme.getValue(), () -> studies.turnTo(index));
        tile.setId("tile-" + (index + 1));
        return tile;
    }

    private void arrange() {
        double width = getViewportBounds().getWidth();
        double height = Math.floor(getViewportBounds().getHeight());
        // By the whole width, so that a scroll bar's coming cannot change the columns.
        grid = TileGrid.filling(Math.max(1, tiles.size()), getWidth(), height);
        wall.setPrefHeight(grid.height());
        double top = getVvalue() * (grid.height() - height);
        for (int i = 0; i < tiles.size(); i++) {
            Rectangle2D place = grid.place(i, width).getBounds();
            BoardTile tile = tiles.get(i);
            tile.relocate(place.getX(), place.getY());
            tile.setPrefSize(place.getWidth(), place.getHeight());
            tile.setAwake(getScene() != null && width > 0 && place.getMaxY() > top && place.getY() < top + height);
        }
    }

    private void moveFocus(KeyEvent key) {
        int step = switch (key.getCode()) {
            case LEFT -> -1;
            case RIGHT -> 1;
            case UP -> -grid.columns();
            case DOWN -> grid.columns();
            default -> 0;
        };
        if (step != 0 && key.getTarget() instanceof BoardTile from) {
            int to = tiles.indexOf(from) + step;
            if (to >= 0 && to < tiles.size()) {
                tiles.get(to).requestFocus();
            }
            key.consume();
        }
    }
}
