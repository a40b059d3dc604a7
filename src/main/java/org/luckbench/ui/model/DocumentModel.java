package org.luckbench.ui.model;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.luckbench.anydice.Program;
import org.luckbench.document.Binder;
import org.luckbench.document.FitView;
import org.luckbench.document.Fitting;
import org.luckbench.document.ProgramFile;
import org.luckbench.document.Series;
import org.luckbench.document.Setting;
import org.luckbench.document.Study;
import org.luckbench.document.StudyFile;
import org.luckbench.document.View;
import org.luckbench.minecraft.LootFile;
import org.luckbench.source.Mistake;

/** Ties the open study to its file: new, open and save, and the questions that keep work from being lost. */
public final class DocumentModel {
    private static final String KIND = "Luckbench study";
    private static final Prompts.Reply CANCEL = new Prompts.Reply("Cancel", () -> {});

    private final StudyModel studies;
    private final Prompts prompts;
    private final FilePicker picker;
    private final Consumer<Mistake> warn;
    private final Background disk;
    private final ReadOnlyObjectWrapper<Optional<StudyFile>> file = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyBooleanWrapper unsaved = new ReadOnlyBooleanWrapper();

    /** The study as it was opened or last saved; absent for recovered work, which was neither. */
    private final ReadOnlyObjectWrapper<Optional<Binder>> baseline = new ReadOnlyObjectWrapper<>(Optional.empty());

    private boolean saving;

    public DocumentModel(
            StudyModel studies, Prompts prompts, FilePicker picker, Consumer<Mistake> warn, Background disk) {
        this.studies = studies;
        this.prompts = prompts;
        this.picker = picker;
        this.warn = warn;
        this.disk = disk;
        baseline.set(Optional.of(studies.binder()));
        unsaved.bind(Bindings.createBooleanBinding(
                () -> baseline.get()
                        .map(this::worthSaving)
                        .filter(worthSaving(studies.binder())::equals)
                        .isEmpty(),
                studies.binderProperty(),
                baseline,
                file));
    }

    /** Turning to another board or drawer, or unfolding a card, is not worth a question, nor is looking around a study that has no file. */
    private Binder worthSaving(Binder binder) {
        return binder.turnedTo(0).changingAll(this::worthSaving);
    }

    private Study worthSaving(Study study) {
        View view = file.get().isEmpty()
                ? typedIn(study.view())
                : study.view()
                        .withPanel(View.USUAL.panel())
                        .withTrend(View.USUAL.trend())
                        .with(Setting.DRAWER_OPEN, false);
        Fitting fitting = study.fitting();
        FitView look = file.get().isEmpty()
                ? FitView.USUAL
                : fitting.look().withOpen(false).withPanel(FitView.Panel.FIT);
        return study.withSeries(study.series().stream()
                        .map(series -> series.withFolded(false).withCollapsed(false))
                        .toList())
                .changingTables(table -> table.withTrouble(Optional.empty()))
                .withView(view)
                .withFitting(fitting.withLook(look))
                .haunting(List.of());
    }

    private static View typedIn(View view) {
        return View.USUAL
                .with(Setting.HEADLINE, view.get(Setting.HEADLINE))
                .with(Setting.RESULT_NAME, view.get(Setting.RESULT_NAME))
                .with(Setting.AIMS, view.get(Setting.AIMS))
                .with(Setting.PRICE, view.get(Setting.PRICE));
    }

    public ReadOnlyObjectProperty<Optional<StudyFile>> fileProperty() {
        return file.getReadOnlyProperty();
    }

    ReadOnlyObjectProperty<Optional<Binder>> baselineProperty() {
        return baseline.getReadOnlyProperty();
    }

    public ReadOnlyBooleanProperty unsavedProperty() {
        return unsaved.getReadOnlyProperty();
    }

    public String name() {
        return file.get()
                .map(StudyFile::name)
                .orElse(
                        studies.binder().title().isBlank()
                                ? "Untitled"
                                : studies.binder().title());
    }

    public void startNew() {
        openUntitled(Binder.of(Study.EMPTY.adding(Series.of("", ""))));
    }

    public void openUntitled(Binder study) {
        afterAsking(() -> replace(study, Optional.empty(), false));
    }

    /** Whether opening it adds a series, and not a whole study. */
    public static boolean holdsOneSeries(Path path) {
        return Program.isNamedLikeOne(path.toString()) || LootFile.isNamedLikeOne(path.toString());
    }

    /** The file is read before the question, so that a bad one costs nothing; and after it, as the answer may save to it. */
    public void open(Path path) {
        if (Program.isNamedLikeOne(path.toString())) {
            disk.run(() -> ProgramFile.open(path), program -> add(program, false), warn);
            return;
        }
        if (LootFile.isNamedLikeOne(path.toString())) {
            disk.run(() -> LootFile.open(path).series(), loot -> add(loot, true), warn);
            return;
        }
        disk.run(
                () -> StudyFile.open(path),
                first -> {
                    if (unsaved.get()) {
                        afterAsking(() -> load(path));
                    } else {
                        replace(first.binder(), Optional.of(first.file()), false);
                    }
                },
                warn);
    }

    /** It joins the user's own work, and replaces a study that has no file and no changes. Loot shares no axis with dice, so it stays {@code apart}. */
    private void add(Series series, boolean apart) {
        if (file.get().isEmpty() && !unsaved.get()) {
            replace(Binder.of(Study.EMPTY.adding(series).withTitle(series.name())), Optional.empty(), false);
        } else if (apart || studies.study().isFit() || studies.binder().overview()) {
            studies.editBoards(binder -> binder.adding(Study.EMPTY.adding(series)));
        } else {
            studies.edit(study -> study.adding(series));
        }
    }

    private void load(Path path) {
        disk.run(
                () -> StudyFile.open(path),
                opened -> replace(opened.binder(), Optional.of(opened.file()), false),
                warn);
    }

    /** Asks nothing. */
    void replace(Binder study, Optional<StudyFile> origin, boolean recovered) {
        studies.open(study);
        file.set(origin);
        baseline.set(recovered ? Optional.empty() : Optional.of(study));
    }

    /** Runs {@code then} once unsaved changes have been saved or given up. */
    public void afterAsking(Runnable then) {
        if (unsaved.get()) {
            prompts.ask(
                    "Save your changes?",
                    name() + " has changes that are not saved.",
                    List.of(
                            new Prompts.Reply("Save", () -> save(then)),
                            new Prompts.Reply("Don't save", then),
                            CANCEL));
        } else {
            then.run();
        }
    }

    public void save(Runnable then) {
        if (saving) {
            // The fingerprint is only known once the save before has ended.
            disk.run(() -> true, _ -> save(then), warn);
            return;
        }
        file.get().ifPresentOrElse(known -> write(known.path(), known::changedOnDisk, then), () -> saveAs(then));
    }

    public void saveAs(Runnable then) {
        file.get().map(StudyFile::path).ifPresent(picker::startBeside);
        picker.toSave(KIND, file.get().map(StudyFile::name).orElse(name() + StudyFile.ENDING))
                .ifPresent(path -> write(path, () -> false, then));
    }

    private void write(Path path, BooleanSupplier conflicts, Runnable then) {
        Binder study = studies.binder();
        int opening = studies.files();
        studies.endStep();
        saving = true;
        disk.run(
                () -> conflicts.getAsBoolean() ? Optional.<StudyFile>empty() : Optional.of(StudyFile.save(study, path)),
                written -> {
                    saving = false;
                    if (opening != studies.files()) {
                        return;
                    }
                    if (written.isEmpty()) {
                        askAboutConflict(path, then);
                        return;
                    }

                    file.set(written);
                    baseline.set(Optional.of(study));
                    then.run();
                },
                mistake -> {
                    saving = false;
                    warn.accept(new Mistake(mistake.getMessage() + " Your work is still here; try Save as."));
                });
    }

    private void askAboutConflict(Path path, Runnable then) {
        prompts.ask(
                "The file has changed on disk",
                name() + " was changed by someone else after you opened it. Saving over it would lose their changes.",
                List.of(
                        new Prompts.Reply("Save as…", () -> saveAs(then)),
                        new Prompts.Reply("Overwrite", () -> write(path, () -> false, then)),
                        CANCEL));
    }

    /** Whether a file of this name is one for the window: a study, a program or a loot table. */
    public static boolean opens(String name) {
        return StudyFile.isNamedLikeOne(name) || Program.isNamedLikeOne(name) || LootFile.isNamedLikeOne(name);
    }
}
