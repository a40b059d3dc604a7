package org.luckbench.ui.model;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.luckbench.compute.Lever;
import org.luckbench.compute.Results;
import org.luckbench.document.Binder;
import org.luckbench.document.Ghost;
import org.luckbench.document.RowTable;
import org.luckbench.document.Series;
import org.luckbench.document.Slider;
import org.luckbench.document.Study;
import org.luckbench.document.Undoing;
import org.luckbench.document.View;

/** The boards that are open. Every change goes through here, and most are to the one board being worked on. */
public final class StudyModel {
    /** Typing is undone in bursts, which end at a pause this long. */
    private static final long TYPING_PAUSE_NANOS = 1_500_000_000;

    private final ReadOnlyObjectWrapper<Binder> binder = new ReadOnlyObjectWrapper<>(Binder.EMPTY);
    private final ReadOnlyObjectWrapper<Study> study = new ReadOnlyObjectWrapper<>(Study.EMPTY);
    private final ReadOnlyIntegerWrapper openings = new ReadOnlyIntegerWrapper();
    private final ReadOnlyBooleanWrapper dragging = new ReadOnlyBooleanWrapper();
    private final ReadOnlyBooleanWrapper canUndo = new ReadOnlyBooleanWrapper();
    private final ReadOnlyBooleanWrapper canRedo = new ReadOnlyBooleanWrapper();
    private Undoing<Binder> history = new Undoing<>();
    private int files;
    private long lastTyped;
    private Results results = Results.NONE;
    private boolean haunted;

    public ReadOnlyObjectProperty<Study> studyProperty() {
        return study.getReadOnlyProperty();
    }

    public Study study() {
        return study.get();
    }

    public ReadOnlyObjectProperty<Binder> binderProperty() {
        return binder.getReadOnlyProperty();
    }

    public Binder binder() {
        return binder.get();
    }

    /** Counts the files and examples that have been opened. */
    int files() {
        return files;
    }

    /** Counts up just before another board replaces this one. */
    public ReadOnlyIntegerProperty openingsProperty() {
        return openings.getReadOnlyProperty();
    }

    public ReadOnlyBooleanProperty draggingProperty() {
        return dragging.getReadOnlyProperty();
    }

    public void open(Study alone) {
        open(Binder.of(alone));
    }

    public void open(Binder another) {
        files++;
        history = new Undoing<>();
        show(another, true);
    }

    /** Looking at another board is no step to undo. */
    public void turnTo(int board) {
        endStep();
        show(binder().turnedTo(board));
    }

    public void showOverview() {
        show(binder().withOverview(true));
    }

    public void editBoards(UnaryOperator<Binder> change) {
        editBoards("", change);
    }

    private void editBoards(String gesture, UnaryOperator<Binder> change) {
        Binder changed = change.apply(binder());
        if (!changed.equals(binder())) {
            history.record(binder(), gesture);
            show(changed);
        }
    }

    public void edit(UnaryOperator<Study> change) {
        edit("", change);
    }

    /** Edits with the same {@code gesture} are one step to undo, until {@link #endStep}. */
    public void edit(String gesture, UnaryOperator<Study> change) {
        editBoards(gesture, now -> now.changing(now.open(), board -> sparingOutputs(change.apply(board))));
    }

    public void type(String field, UnaryOperator<Study> change) {
        pauseTyping();
        edit(field, change);
    }

    public void setShared(String text) {
        pauseTyping();
        editBoards(
                "shared",
                now -> now.withShared(now.shared().withText(text)).changingAll(board -> board.haunting(List.of())));
    }

    private void pauseTyping() {
        if (System.nanoTime() - lastTyped > TYPING_PAUSE_NANOS) {
            endStep();
        }
        lastTyped = System.nanoTime();
    }

    /** A linked file that has changed is no step to undo. */
    void follow(UnaryOperator<RowTable> change) {
        Binder changed = binder().changingTables(change);
        if (!changed.equals(binder())) {
            show(changed);
        }
    }

    public void endStep() {
        history.endStep();
    }

    public void undo() {
        restore(history.undo(binder()));
    }

    public void redo() {
        restore(history.redo(binder()));
    }

    /** The overview shows a change to any board, so it stays open. */
    private void restore(Binder then) {
        show(then.withOverview(then.overview() || binder().overview()));
    }

    public ReadOnlyBooleanProperty canUndoProperty() {
        return canUndo.getReadOnlyProperty();
    }

    public ReadOnlyBooleanProperty canRedoProperty() {
        return canRedo.getReadOnlyProperty();
    }

    private void show(Binder now) {
        show(
                now,
                now.open() != binder().open()
                        || now.boards().size() != binder().boards().size());
    }

    private void show(Binder now, boolean anotherBoard) {
        if (anotherBoard) {
            results = Results.NONE;
            dragging.set(false);
            openings.set(openings.get() + 1);
        }
        canUndo.set(history.canUndo());
        canRedo.set(history.canRedo());
        binder.set(now);
        study.set(now.board());
    }

    /** A series that joins must not take the colour of a program's output or a plain roll, which would then change. */
    private Study sparingOutputs(Study changed) {
        Set<String> lent = results.series().stream()
                .map(result -> result.series().colour())
                .filter(colour -> study().series().stream()
                        .noneMatch(series -> series.colour().equals(colour)))
                .collect(Collectors.toSet());
        Study spared = changed;
        for (Series series : changed.series()) {
            if (lent.contains(series.colour()) && study().find(series.id()).isEmpty()) {
                String colour = spared.leastUsedColour(lent).orElse(series.colour());
                spared = spared.changing(series.id(), newcomer -> newcomer.withColour(colour));
            }
        }
        return spared;
    }

    public void editView(UnaryOperator<View> change) {
        edit(now -> now.withView(change.apply(now.view())));
    }

    public void editSeries(int id, UnaryOperator<Series> change) {
        edit(now -> now.changing(id, change));
    }

    public void setFormula(int id, String text) {
        type("formula " + id, now -> retyping(now, id, text));
    }

    /** Part of the typing that made it look like one. */
    public void recogniseProgram(int id) {
        edit("formula " + id, now -> now.changing(id, series -> series.asProgram(true)));
    }

    private Study retyping(Study now, int id, String text) {
        return now.changing(id, series -> {
                    // A program's sliders follow its text, and show these values until the new text has been read.
                    Series known =
                            series.isProgram() && !series.sliders().isEmpty() ? withSlidersInUse(series) : series;
                    return known.relabelledFor(text);
                })
                .haunting(List.of());
    }

    /** Replaces a formula, and sets sliders that it brings, as one step that no typing joins. */
    public void rewrite(int id, String text, List<Slider> sliders) {
        edit(now -> rewritten(now, id, text, sliders));
    }

    /** The same for an edit of its rows, which like a slider leaves a ghost. The threshold stays at {@code budget}, if there is one. */
    public void revise(int id, String text, List<Slider> sliders, Optional<Double> budget) {
        edit(now -> rewritten(now, id, text, sliders)
                .haunting(now.find(id).map(this::withSlidersInUse).stream().toList())
                .withView(budget.map(most -> now.view().withThresholds(List.of(most)))
                        .orElse(now.view())));
    }

    private Study rewritten(Study now, int id, String text, List<Slider> sliders) {
        Study changed = retyping(now, id, text);
        for (Slider slider : sliders) {
            changed = changed.setting(id, slider);
        }
        return changed;
    }

    /** Fills a blank series if there is one, and otherwise adds one. */
    public void tryOut(String formula) {
        if (study().isFit() || binder().overview()) {
            editBoards(now -> now.adding(Study.EMPTY.adding(Series.of("", formula))));
            return;
        }
        study().series().stream()
                .filter(series -> series.formula().isBlank() && !series.isProgram())
                .findFirst()
                .ifPresentOrElse(
                        blank -> rewrite(blank.id(), formula, List.of()),
                        () -> edit(now -> now.adding(Series.of("", formula))));
    }

    /** Only the background reads formulas, so its results say which sliders they use. */
    void learnFrom(Results newest) {
        results = newest;
    }

    /** With just the sliders that its formula uses, at their values of this moment. */
    public Series withSlidersInUse(Series series) {
        return results.resolved(series.id())
                .filter(resolved -> resolved.isProgram() == series.isProgram())
                .map(resolved -> series.withSliders(resolved.sliders().stream()
                        .map(slider -> newest(slider, resolved, series))
                        .toList()))
                .orElse(series);
    }

    private static Slider newest(Slider read, Series resolved, Series series) {
        Slider set = (read.shared() ? series.shared().slider(read.name()) : series.slider(read.name())).orElse(read);
        return series.isProgram() && resolved.formula().equals(series.formula()) ? set.withValue(read.value()) : set;
    }

    /** A program's outputs or a series' rows as they were last charted, with its text and sliders of this moment. */
    public List<Series> outputsOf(Series series) {
        return results
                .program(series.id())
                .filter(whole -> series.isSeveral() && whole.series().isProgram() == series.isProgram())
                .stream()
                .flatMap(whole -> whole.outputs().stream())
                .map(output -> series.isProgram()
                        ? series.forOutput(output, output.label())
                        : output.withFormula(series.formula())
                                .withSliders(withSlidersInUse(series).sliders()))
                .toList();
    }

    public void duplicate(int id) {
        edit(now ->
                now.find(id).map(series -> now.adding(withSlidersInUse(series))).orElse(now));
    }

    /** A drag that {@code resumes} the last, as a second key press does, keeps its ghosts. */
    public void beginDrag(boolean resumes) {
        if (!dragging.get()) {
            haunted &= resumes;
            if (!resumes) {
                endStep();
            }
            dragging.set(true);
        }
    }

    public void endDrag() {
        dragging.set(false);
    }

    /** The first move of a drag, or a typed value, leaves ghosts of the series that it changes. */
    public void move(int id, Slider slider) {
        List<Series> before = study().series().stream()
                .map(this::withSlidersInUse)
                .filter(series -> changes(series, id, slider))
                .toList();
        boolean leavesGhosts = !before.isEmpty() && !(dragging.get() && haunted);
        haunted |= leavesGhosts;
        editBoards(
                dragging.get() ? "drag" : "",
                now -> now.changing(now.open(), board -> leavesGhosts ? board.haunting(before) : board)
                        .setting(id, slider));
    }

    /** As one step, which leaves ghosts of the series that it changes. */
    public void moveAll(List<Lever> levers) {
        List<Series> before = study().series().stream()
                .map(this::withSlidersInUse)
                .filter(series -> levers.stream()
                        .anyMatch(lever -> changes(series, lever.owner().id(), lever.slider())))
                .toList();
        if (before.isEmpty()) {
            return;
        }
        editBoards(now -> levers.stream()
                .reduce(
                        now.changing(now.open(), board -> board.haunting(before)),
                        (moved, lever) -> moved.setting(lever.owner().id(), lever.slider()),
                        (_, last) -> last));
    }

    private static boolean changes(Series series, int id, Slider slider) {
        return Study.follows(series, id, slider)
                && series.slider(slider.name())
                        .filter(old -> old.value().compareTo(slider.value()) != 0)
                        .isPresent();
    }

    /** Whether another series, on any board, has a slider of this name. */
    public boolean canLink(int id, String name) {
        return study().series().stream()
                        .anyMatch(series -> series.id() != id
                                && withSlidersInUse(series).slider(name).isPresent())
                || IntStream.range(0, binder().boards().size())
                        .filter(board -> board != binder().open())
                        .mapToObj(binder().boards()::get)
                        .flatMap(board -> board.series().stream())
                        .anyMatch(series -> series.slider(name).isPresent());
    }

    /** Linking ties every slider of this name to this one; unlinking frees this one alone. */
    public void link(int id, Slider slider, boolean linked) {
        Slider tied = slider.withLinked(linked);
        editBoards(now -> now.changingAll(board -> linked ? linking(board, tied, series -> series) : board)
                .changing(
                        now.open(),
                        board -> (linked ? linking(board, tied, this::withSlidersInUse) : board)
                                .changing(id, series -> series.withSlider(tied))));
    }

    private static Study linking(Study board, Slider slider, UnaryOperator<Series> inUse) {
        return board.withSeries(board.series().stream()
                .map(series -> series.accepts(slider)
                                && inUse.apply(series).slider(slider.name()).isPresent()
                        ? series.withSlider(slider)
                        : series)
                .toList());
    }

    public void pin(Ghost ghost) {
        edit(now -> now.withGhosts(now.ghosts().stream()
                .map(one -> one.equals(ghost) ? new Ghost(one.was(), true) : one)
                .distinct()
                .toList()));
    }

    public void dismiss(Ghost ghost) {
        edit(now -> now.withGhosts(
                now.ghosts().stream().filter(one -> !one.equals(ghost)).toList()));
    }
}
