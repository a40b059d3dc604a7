package org.luckbench.ui.odds;

import atlantafx.base.theme.Styles;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.luckbench.compute.AimCheck;
import org.luckbench.document.BoardAim;
import org.luckbench.document.Study;
import org.luckbench.ui.controls.AimMark;
import org.luckbench.ui.controls.Controls;
import org.luckbench.ui.model.AimsModel;
import org.luckbench.ui.model.LiveModel;
import org.luckbench.ui.model.StudyModel;

/** Above the charts of a board that has design goals: how each stands, and the way to tune to them. */
final class AimsBar extends HBox {
    /** More would take the charts' room. Those that are not met then come first. */
    private static final int MOST_SHOWN = 6;

    private final FlowPane marks = new FlowPane(16, 2);
    private final List<AimMark> made = IntStream.range(0, MOST_SHOWN)
            .mapToObj(i -> new AimMark("aim-" + i))
            .toList();
    private final Label more = Controls.label("", "muted");

    AimsBar(StudyModel studies, LiveModel live, Runnable tune) {
        marks.getChildren().addAll(made);
        marks.getChildren().add(more);
        marks.setAlignment(Pos.CENTER_LEFT);
        marks.setMinWidth(0);
        marks.prefWrapLengthProperty().bind(marks.widthProperty());
        // The figure comes last, so a goal that is too long for the row is cut in its middle.
        made.forEach(mark -> {
            mark.maxWidthProperty().bind(marks.widthProperty());
            mark.setTextOverrun(OverrunStyle.CENTER_WORD_ELLIPSIS);
        });
        getChildren()
                .addAll(
                        Controls.growing(marks),
                        Controls.styled(
                                Controls.described(
                                        Controls.button("", "Tune", Feather.CROSSHAIR, tune),
                                        "tune-now",
                                        "Move the unlocked sliders to meet these goals"),
                                Styles.SMALL));
        getStyleClass().addAll("row", "rows-bar");
        setAlignment(Pos.CENTER_LEFT);
        studies.studyProperty().subscribe(board -> show(board, live.aims()));
        live.aims().checksProperty().subscribe(() -> show(studies.study(), live.aims()));
    }

    private void show(Study board, AimsModel aims) {
        List<BoardAim> goals = board.aims().stream()
                .sorted(Comparator.comparing(goal -> board.aims().size() > MOST_SHOWN
                        && aims.checkOf(goal).filter(AimCheck::isMet).isPresent()))
                .toList();
        Controls.show(this, !goals.isEmpty());
        Controls.say(more, goals.size() > MOST_SHOWN ? "and " + (goals.size() - MOST_SHOWN) + " more" : "");
        for (int i = 0; i < MOST_SHOWN; i++) {
            Controls.show(made.get(i), i < goals.size());
            if (i < goals.size()) {
                made.get(i).show(goals.get(i).inWordsOn(board) + ": ", aims.checkOf(goals.get(i)));
            }
        }
    }
}
