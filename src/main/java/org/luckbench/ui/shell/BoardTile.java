package org.luckbench.ui.shell;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.animation.PauseTransition;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.AccessibleAction;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.luckbench.chart.BoardFigure;
import org.luckbench.chart.Figure;
import org.luckbench.chart.Theme;
import org.luckbench.compute.Result;
import org.luckbench.document.Binder;
import org.luckbench.document.Study;
import org.luckbench.source.Mistake;
import org.luckbench.ui.controls.ChartView;
import org.luckbench.ui.controls.Controls;
import org.luckbench.ui.model.Search;

/** One board of the overview. While it is awake it is worked out, and then played until its bars have settled. */
final class BoardTile extends StackPane {
    private record Solved(BoardFigure figure, String headline, long lastRoll) {
        static Solved of(Study board, int boards) {
            BoardFigure figure = BoardFigure.ofTile(board, boards);
            return new Solved(figure, figure.headline(), figure.usualRolls());
        }
    }

    /** The eye sees the bars settle evenly if each picture has so many times the rolls of the last. */
    private static final double GROWTH = 1.15;

    private static final long FIRST_ROLLS = 50;
    private static final int MOST_OUTCOMES_KEPT = 50_000;

    private final Study board;
    private final int boards;
    private final Runnable open;
    private final Search work = new Search();
    private final PauseTransition rest = new PauseTransition(Duration.millis(120));
    private final Label status = Controls.paragraph("", "muted");
    private final ObjectProperty<Theme> theme = new SimpleObjectProperty<>(Theme.LIGHT);
    private final ObjectProperty<BoardFigure> figure = new SimpleObjectProperty<>();
    private @Nullable Solved solved;
    private long rolls;
    private boolean awake;

    BoardTile(Study board, int boards, Theme first, Runnable open) {
        this.boards = boards;
        this.board = board;
        this.open = open;
        theme.set(first);
        getStyleClass().add("board-tile");
        setFocusTraversable(true);
        setAccessibleRole(AccessibleRole.BUTTON);
        setAccessibleText(Binder.nameOf(board));
        status.setText(Binder.nameOf(board) + "\nWorking it out…");
        getChildren().add(status);
        rest.setOnFinished(_ -> goOn());
        setOnMouseClicked(click -> {
            if (click.getButton() == MouseButton.PRIMARY) {
                open.run();
            }
        });
        setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.ENTER || key.getCode() == KeyCode.SPACE) {
                key.consume();
                open.run();
            }
        });
    }

    Study board() {
        return board;
    }

    /** Out of sight, a large answer takes memory from the open board, and a failure may have been for lack of it. */
    boolean isWorthKeeping() {
        if (figure.get() instanceof BoardFigure.Odds(Figure odds)) {
            List<Result> all = odds.frame().results().series();
            return all.stream().allMatch(one -> one.mistake().isEmpty())
                    && all.stream()
                                    .flatMap(one -> one.solved().stream())
                                    .mapToLong(
                                            one -> one.answer().distribution().size())
                                    .sum()
                            <= MOST_OUTCOMES_KEPT;
        }
        return solved != null;
    }

    void setTheme(Theme other) {
        theme.set(other);
    }

    /** A tile that sleeps does no work, and goes on from where it was when it wakes. */
    void setAwake(boolean wanted) {
        if (wanted != awake) {
            awake = wanted;
            rest.stop();
            work.cancel();
            goOn();
        }
    }

    @Override
    public void executeAccessibleAction(AccessibleAction action, Object... parameters) {
        if (action == AccessibleAction.FIRE) {
            open.run();
        } else {
            super.executeAccessibleAction(action, parameters);
        }
    }

    private void goOn() {
        Solved known = solved;
        if (!awake) {
            return;
        }
        if (known == null) {
            work.start(() -> Solved.of(board, boards), this::show, this::refuse);
        } else if (rolls < known.lastRoll()) {
            long next = Math.min(known.lastRoll(), Math.max(FIRST_ROLLS, (long) (rolls * GROWTH)));
            work.start(
                    () -> known.figure().after(next),
                    played -> {
                        rolls = next;
                        figure.set(played);
                        rest.playFromStart();
                    },
                    this::refuse);
        }
    }

    private void show(Solved known) {
        solved = known;
        figure.set(known.figure());
        setAccessibleText(Binder.nameOf(board) + ": " + known.headline());
        ObservableValue<BoardFigure> themed =
                Bindings.createObjectBinding(() -> figure.get().in(theme.get()), figure, theme);
        getChildren()
                .setAll(new ChartView(
                        getId() + "-chart", known.headline(), themed, BoardFigure::tile, BoardFigure::theme));
        goOn();
    }

    private void refuse(Mistake why) {
        status.setText(Binder.nameOf(board) + "\n" + why.getMessage());
        status.pseudoClassStateChanged(Styles.STATE_DANGER, true);
        getChildren().setAll(status);
    }
}
