package org.luckbench.ui.odds;

import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.luckbench.compute.Failures;
import org.luckbench.compute.Results;
import org.luckbench.export.Content;
import org.luckbench.export.OddsView;
import org.luckbench.ui.model.Search;

/** Keeps one view worked out, off the FX thread. An outcome, even a cancellation, stands as long as its inputs do. */
final class ViewWork {
    /** Quick work is left to finish, or a steady drag would cancel every step and show nothing. */
    private static final Duration GRACE = Duration.millis(250);

    private final OddsView view;
    private final Search search = new Search();
    private final PauseTransition grace = new PauseTransition(GRACE);
    private final ObjectProperty<Optional<Content>> content = new SimpleObjectProperty<>(Optional.empty());
    private final StringProperty problem = new SimpleStringProperty("");
    private final BooleanProperty slow = new SimpleBooleanProperty();
    private final BooleanProperty filling = new SimpleBooleanProperty();
    private Results newest = Results.NONE;
    private @Nullable Object started;

    ViewWork(OddsView view) {
        this.view = view;
        grace.setOnFinished(_ -> {
            slow.set(true);
            problem.set("");
            catchUp();
        });
    }

    void follow(Results results) {
        newest = results;
        if (!search.runningProperty().get() || slow.get()) {
            catchUp();
        }
    }

    private void catchUp() {
        Results results = newest;
        Object inputs = view.inputs(results);
        if (!inputs.equals(started)) {
            started = inputs;
            filling.set(false);
            grace.playFromStart();
            search.start(
                    () -> view.workOut(results, part -> Platform.runLater(() -> showPart(part, inputs))),
                    done -> finish(Optional.of(done), ""),
                    why -> finish(Optional.empty(), why.getMessage()));
        }
    }

    private void showPart(Content part, Object inputs) {
        if (inputs.equals(started) && search.runningProperty().get()) {
            filling.set(true);
            problem.set("");
            content.set(Optional.of(part));
        }
    }

    private void finish(Optional<Content> done, String why) {
        show(done, why);
        catchUp();
    }

    private void show(Optional<Content> done, String why) {
        grace.stop();
        slow.set(false);
        filling.set(false);
        problem.set(why);
        content.set(done);
    }

    void cancel() {
        search.cancel();
        show(Optional.empty(), Failures.CANCELLED);
    }

    /** For a view that is closed: it will be out of date by the time that it is opened again. */
    void forget() {
        search.cancel();
        started = null;
        newest = Results.NONE;
        show(Optional.empty(), "");
    }

    ObservableValue<Optional<Content>> content() {
        return content;
    }

    /** Why there is no content, unless it is only being worked out. */
    ObservableValue<String> problem() {
        return problem;
    }

    /** Whether the content has been behind the results for long enough to mislead. */
    ObservableValue<Boolean> slow() {
        return slow;
    }

    /** Whether the content is a part of what is being worked out. */
    ObservableValue<Boolean> filling() {
        return filling;
    }
}
