package org.luckbench.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import javafx.scene.shape.Circle;
import org.junit.jupiter.api.Test;
import org.luckbench.chart.Drawing;
import org.luckbench.document.Series;
import org.luckbench.document.Study;
import org.luckbench.probability.Bounds;

class HandlesTest extends WindowFixture {
    private static final String TRACED = "points(0: 2.5, 30: 10, 100: 2.5)";

    @Override
    Optional<Study> firstStudy() {
        return Optional.of(Study.EMPTY.adding(Series.of("Damage", "triangular(0, 30, 100, edge=25%)")));
    }

    private void awaitFormula(String text) {
        eventually(() -> {
            assertThat(formula(1).getText()).isEqualTo(text);
            assertThat(window.live().workingProperty().get()).isFalse();
            assertThat(lookup(".handle").queryAll()).hasSize(text.split(":", -1).length - 1);
        });
    }

    private Point2D handle(int point) {
        Circle circle = lookup("#handle-1-" + point).queryAs(Circle.class);
        return circle.localToScreen(circle.getCenterX(), circle.getCenterY());
    }

    @Test
    void aDraggedPointStaysUnderThePointerAndIsOneStepToUndo() {
        give("edit-by-hand");
        awaitFormula(TRACED);
        Point2D peak = read(() -> handle(2));
        Point2D end = read(() -> handle(3));
        // Two thirds of the way down from a height of 10 to one of 2.5.
        Point2D target = new Point2D(placeOf("#histogram", 50).getX(), (peak.getY() + 2 * end.getY()) / 3);
        mouse("#handle-1-2", MouseEvent.MOUSE_PRESSED, peak, 1);
        mouse("#handle-1-2", MouseEvent.MOUSE_DRAGGED, peak.midpoint(target), 1);
        mouse("#handle-1-2", MouseEvent.MOUSE_DRAGGED, target, 1);
        awaitFormula("points(0: 2.5, 50: 5, 100: 2.5)");
        eventually(() -> {
            assertThat(handle(2).distance(target)).isLessThan(2);
            assertThat(handle(3).distance(end)).isLessThan(1);
            // The area is 375, and the painted curve passes through the handle.
            Drawing.Panel panel = panels("#histogram").getFirst();
            double chance = 5 / 375.0 * window.live().figure().axes().bins().width();
            assertThat(lookup("#histogram")
                            .query()
                            .localToScreen(0, panel.levelOf(chance))
                            .getY())
                    .isCloseTo(target.getY(), within(2.0));
        });
        mouse("#handle-1-2", MouseEvent.MOUSE_RELEASED, target, 1);
        give("undo");
        awaitFormula(TRACED);
    }

    @Test
    void aZoomedCurveStaysOnItsHandles() {
        give("edit-by-hand");
        awaitFormula(TRACED);
        interactNoWait(() -> window.live().zoomTo(new Bounds(0, 50)));
        eventually(() -> assertThat(panels("#histogram")
                        .getFirst()
                        .valueAt(lookup("#histogram").query().getLayoutBounds().getWidth()))
                .isLessThan(60));
        Point2D start = read(() -> handle(1));
        Point2D peak = read(() -> handle(2));
        mouse("#handle-1-2", MouseEvent.MOUSE_PRESSED, peak, 1);
        mouse("#handle-1-2", MouseEvent.MOUSE_DRAGGED, new Point2D(peak.getX(), start.getY()), 1);
        awaitFormula("points(0: 2.5, 30: 2.5, 100: 2.5)");
        eventually(() -> {
            double chance = window.live().figure().axes().bins().width() / 100;
            double level = panels("#histogram").getFirst().levelOf(chance);
            assertThat(lookup("#histogram").query().localToScreen(0, level).getY())
                    .isCloseTo(start.getY(), within(1.0));
        });
    }

    @Test
    void pointsAreAddedMovedAndRemoved() {
        eventually(() -> assertThat(menuItem("edit-by-hand").isDisable()).isFalse());
        interactNoWait(() -> {
            MenuButton more = lookup("#more-1").queryAs(MenuButton.class);
            more.show();
            more.getItems().stream()
                    .filter(item -> item.isVisible() && "edit-by-hand-1".equals(item.getId()))
                    .forEach(MenuItem::fire);
            more.hide();
        });
        awaitFormula(TRACED);
        Point2D spot = new Point2D(
                placeOf("#histogram", 70).getX(), read(() -> handle(2)).getY());
        mouse("#histogram", MouseEvent.MOUSE_CLICKED, spot, 2);
        awaitFormula("points(0: 2.5, 30: 10, 70: 10, 100: 2.5)");
        keys(KeyCode.RIGHT, KeyCode.RIGHT, KeyCode.DOWN);
        awaitFormula("points(0: 2.5, 30: 10, 72: 9.5, 100: 2.5)");
        keys(KeyCode.TAB, KeyCode.DELETE);
        awaitFormula("points(0: 2.5, 30: 10, 72: 9.5)");
        keys(KeyCode.DELETE);
        awaitFormula("points(0: 2.5, 30: 10)");
        keys(KeyCode.DELETE);
        eventually(() -> assertThat(text("#notice")).contains("needs two points"));
    }
}
