package org.luckbench.ui.model;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;
import org.luckbench.analysis.Question;
import org.luckbench.chart.Axes;
import org.luckbench.chart.Figure;
import org.luckbench.chart.Headline;
import org.luckbench.chart.Theme;
import org.luckbench.compute.BackgroundSolver;
import org.luckbench.compute.Frame;
import org.luckbench.compute.Results;
import org.luckbench.compute.Simulation;
import org.luckbench.compute.Solver;
import org.luckbench.export.OddsView;
import org.luckbench.export.OddsViews;
import org.luckbench.probability.Bounds;

/** Keeps the open study solved and rolling in the background, and holds the figure that the charts draw. */
public final class LiveModel {
    /** In rolls a second. */
    public static final List<Double> PACES = List.of(1.0, 10.0, 100.0, 500.0, 2e3, 1e4, 1e6, Simulation.FLAT_OUT);

    private record Moment(Frame frame, Axes axes, boolean converged) {}

    private static final Moment NOTHING = new Moment(Frame.NONE, Axes.fitting(Results.NONE), false);

    /** Each opened study gets threads of its own, so that nothing of the last one can arrive late. */
    private final class Engine {
        private final AtomicReference<@Nullable Moment> undelivered = new AtomicReference<>();
        private final Simulation simulation = new Simulation(this::deliver);
        private final BackgroundSolver solver = new BackgroundSolver(
                new Solver(
                        view -> OddsViews.openIn(view).needs(OddsView.Need.GAPS),
                        Runtime.getRuntime().maxMemory()),
                simulation::show);
        private Moment last = NOTHING;
        private boolean closed;

        @SuppressWarnings("ReferenceEquality") // Frames of unchanged results share them.
        private void deliver(Frame frame, boolean hasConverged) {
            last = new Moment(
                    frame,
                    frame.results() == last.frame().results() ? last.axes() : Axes.fitting(frame.results()),
                    hasConverged);
            if (undelivered.getAndSet(last) == null) {
                Platform.runLater(() -> {
                    Moment newest = undelivered.getAndSet(null);
                    if (newest != null && !closed) {
                        show(newest);
                    }
                });
            }
        }

        void close() {
            closed = true;
            solver.close();
            simulation.close();
        }
    }

    private final StudyModel studies;
    private final AimsModel aims;
    private final BooleanProperty playing = new SimpleBooleanProperty(true);
    private final DoubleProperty pace = new SimpleDoubleProperty(firstPace(Question.OUTCOMES));
    private final ObjectProperty<Theme> theme = new SimpleObjectProperty<>(Theme.LIGHT);
    private final ReadOnlyObjectWrapper<Figure> figure =
            new ReadOnlyObjectWrapper<>(Figure.of(Frame.NONE, Theme.LIGHT));
    private final ReadOnlyObjectWrapper<Results> results = new ReadOnlyObjectWrapper<>(Results.NONE);
    private final ReadOnlyBooleanWrapper working = new ReadOnlyBooleanWrapper();
    private final ReadOnlyBooleanWrapper converged = new ReadOnlyBooleanWrapper();
    private final ReadOnlyStringWrapper headline = new ReadOnlyStringWrapper("");
    private final ObjectProperty<OptionalInt> spotlight = new SimpleObjectProperty<>(OptionalInt.empty());
    private OptionalInt pointedAt = OptionalInt.empty();
    private Optional<Bounds> zoom = Optional.empty();
    private Engine engine = new Engine();
    private boolean watched = true;
    private boolean paceChosen;
    private Moment moment = NOTHING;
    private Optional<Axes> held = Optional.empty();
    private Function<Results, Optional<Double>> pinnedTop = _ -> Optional.empty();

    public LiveModel(StudyModel studies) {
        this.studies = studies;
        aims = new AimsModel(studies, results);
        studies.openingsProperty().addListener((_, _, _) -> restart());
        studies.studyProperty().addListener((_, _, study) -> {
            engine.simulation.expectResults();
            engine.solver.submit(study);
            if (!paceChosen) {
                pace.set(firstPace(study.view().question()));
            }
            refresh();
        });
        studies.draggingProperty().addListener((_, _, dragging) -> {
            held = dragging && !moment.equals(NOTHING) ? Optional.of(moment.axes()) : Optional.empty();
            pinnedTop = _ -> Optional.empty();
            refresh();
        });
        playing.subscribe(on -> engine.simulation.setPlaying(on));
        pace.subscribe(rate -> engine.simulation.setPace(rate.doubleValue()));
        theme.addListener((_, _, _) -> refresh());
        spotlight.addListener((_, _, _) -> refresh());
        studies.studyProperty().map(study -> study.view().question()).addListener((_, _, _) -> showAll());
    }

    /** Slow enough for the eye to follow the bars as they settle. A wait takes many rolls, and a session more. */
    private static double firstPace(Question question) {
        return question == Question.OUTCOMES ? 100 : question == Question.GAP || question == Question.GOAL ? 500 : 2000;
    }

    private void restart() {
        engine.close();
        engine = new Engine();
        engine.simulation.setPace(pace.get());
        engine.simulation.setPlaying(playing.get());
        engine.simulation.setWatched(watched);
        zoom = Optional.empty();
        show(NOTHING);
        // A study that equals the last one fires no change of its own.
        Platform.runLater(() -> engine.solver.submit(studies.study()));
    }

    private void show(Moment newest) {
        moment = newest;
        studies.learnFrom(newest.frame().results());
        // The painter starts first, and works while the tables are filled.
        refresh();
        results.set(newest.frame().results());
        converged.set(newest.converged());
    }

    private void refresh() {
        // Held axes would lack the row of a text whose weight has just left zero.
        Axes axes = held.filter(old -> old.labels().equals(moment.axes().labels())
                        && old.places() == moment.axes().places())
                .orElse(moment.axes());
        Axes inSight = zoom.map(axes::zoomedTo).orElse(axes);
        Figure before = figure.get();
        Figure now = new Figure(
                moment.frame(),
                studies.study().view(),
                pinnedTop.apply(moment.frame().results()).map(inSight::pinnedAt).orElse(inSight),
                theme.get(),
                pointedAt.isPresent() ? pointedAt : spotlight.get());
        if (!now.equals(before)) {
            figure.set(now);
            // A new question's threshold would say something false of the old question's charts.
            if (!differOnlyInRolls(before, now)
                    && now.view().question()
                            == moment.frame().results().study().view().question()) {
                headline.set(Headline.of(now));
            }
        }
        working.set(!moment.frame().results().study().equals(studies.study()));
    }

    @SuppressWarnings("ReferenceEquality") // Frames of unchanged results share them.
    private static boolean differOnlyInRolls(Figure one, Figure other) {
        return one.frame().results() == other.frame().results()
                && one.view().equals(other.view())
                && one.axes().equals(other.axes());
    }

    /** {@link Headline#of} the figure, which is not worked out again for each roll. */
    public ReadOnlyStringProperty headlineProperty() {
        return headline.getReadOnlyProperty();
    }

    /** The id of the series whose card has the focus. It shows its fair band, unless the pointer is on another. */
    public ObjectProperty<OptionalInt> spotlightProperty() {
        return spotlight;
    }

    public void pointAt(OptionalInt series) {
        pointedAt = series;
        refresh();
    }

    /** The stretch of the axis that is asked for, which the bins round off. */
    public Bounds inSight() {
        return figure().axes().allowed(zoom.orElse(figure().axes().range()));
    }

    public void zoomTo(Bounds wanted) {
        Axes axes = figure().axes();
        zoom = Optional.of(axes.allowed(wanted))
                .filter(_ -> wanted.width() < axes.range().width());
        refresh();
    }

    public void showAll() {
        zoom = Optional.empty();
        refresh();
    }

    public ReadOnlyObjectProperty<Figure> figureProperty() {
        return figure.getReadOnlyProperty();
    }

    public Figure figure() {
        return figure.get();
    }

    public ReadOnlyObjectProperty<Results> resultsProperty() {
        return results.getReadOnlyProperty();
    }

    /** Whether the results are behind the study. */
    public ReadOnlyBooleanProperty workingProperty() {
        return working.getReadOnlyProperty();
    }

    public BooleanProperty playingProperty() {
        return playing;
    }

    /** Whether the rolls have stopped by themselves. They start again after a change, or go on with Play. */
    public ReadOnlyBooleanProperty convergedProperty() {
        return converged.getReadOnlyProperty();
    }

    /** Until this drag ends, this says how high the histogram's axis reaches. */
    public void pinTop(Function<Results, Optional<Double>> top) {
        pinnedTop = top;
    }

    public void playOrPause() {
        if (playing.get() && converged.get()) {
            engine.simulation.setPlaying(true);
        } else {
            playing.set(!playing.get());
        }
    }

    /** The rolls rest while nobody can see them. */
    public void setWatched(boolean on) {
        watched = on;
        engine.simulation.setWatched(on);
    }

    public ReadOnlyDoubleProperty paceProperty() {
        return pace;
    }

    public void choosePace(double rollsASecond) {
        paceChosen |= rollsASecond != pace.get();
        pace.set(rollsASecond);
    }

    public ObjectProperty<Theme> themeProperty() {
        return theme;
    }

    public void rollOnce() {
        playing.set(false);
        engine.simulation.rollOnce();
    }

    public void reset() {
        engine.simulation.reset();
    }

    public void cancel() {
        engine.solver.cancel();
    }

    public AimsModel aims() {
        return aims;
    }

    public void close() {
        engine.close();
        aims.close();
    }
}
