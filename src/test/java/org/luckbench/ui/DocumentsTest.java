package org.luckbench.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.Menu;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.Test;
import org.luckbench.chart.Theme;
import org.luckbench.compute.Failures;
import org.luckbench.document.Home;
import org.luckbench.document.Series;
import org.luckbench.document.Study;
import org.luckbench.document.StudyFile;
import org.luckbench.source.Work;
import org.luckbench.ui.shell.FailureLog;

class DocumentsTest extends WindowFixture {
    private Study study() {
        return window.studies().study();
    }

    private Path saveAs(String name) {
        picked = Optional.of(name);
        shortcut(KeyCode.S);
        eventually(() -> assertThat(stage.getTitle()).isEqualTo(name + " – Luckbench"));
        return folder.resolve(name);
    }

    private void restart(String home) {
        quit();
        interact(() -> launch(home, Optional.empty()));
        awaitWindow();
    }

    private void requestClose() {
        interact(() -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST)));
    }

    @Test
    void aSavedStudyReopensAtTheNextStart() {
        openEntry(5);
        double step = dragThumb("2-step", 30);
        drop();
        give("note");
        replaceText("#notes", "For the blaster");
        give("theme");
        saveAs("blaster.luck");
        Study saved = read(this::study);
        restart("home");
        eventually(() -> {
            assertThat(study()).isEqualTo(saved);
            assertThat(text("#note-text")).isEqualTo("For the blaster");
            assertThat(charted("#histogram", "Rubber band computed", 2.2)).isCloseTo(0.9 * (0.1 + step), within(1e-12));
            assertThat(stage.getTitle()).isEqualTo("blaster.luck – Luckbench");
            assertThat(window.live().figure().theme()).isEqualTo(Theme.DARK);
            assertThat(lookup("#prompt").tryQuery()).isEmpty();
        });
    }

    @Test
    void aGalleryEntryReopensTooAndARecentFileIsOneClickAway() {
        saveAs("first.luck");
        give("examples");
        replaceText("#gallery-search", "vs a bag");
        press("#open-entry-4");
        restart("home");
        eventually(() -> assertThat(window.studies().binder().title()).isEqualTo("d20 vs a bag"));
        interact(() -> ((Menu) menuItem("recent")).getItems().getFirst().fire());
        eventually(() -> assertThat(text("#headline")).contains("on d20", "on 3d6"));
    }

    @Test
    void everyEditIsUndoneAndRedoneAndADragIsOneStep() {
        openEntry(4);
        List<Study> steps = new ArrayList<>(List.of(read(this::study)));
        List<Runnable> edits = List.of(
                () -> {
                    dragThumb("2-size", -10);
                    moveBy(-20, 0).drop();
                },
                () -> press("#pin-2"),
                () -> drag(placeOf("#cumulative", 30))
                        .moveBy(-40, 0)
                        .moveBy(-40, 0)
                        .drop(),
                () -> replaceText("#formula-1", "2d8"),
                () -> interact(
                        () -> lookup("#colour-1").queryAs(ColorPicker.class).setValue(Color.RED)),
                () -> give("new-seed"),
                () -> give("outcomes"),
                () -> choose("#more-2", "remove-2"));
        for (Runnable edit : edits) {
            edit.run();
            eventually(() -> assertThat(study()).isNotEqualTo(steps.getLast()));
            steps.add(read(this::study));
        }
        for (int i = edits.size() - 1; i >= 0; i--) {
            shortcut(KeyCode.Z);
            assertThat(read(this::study)).as("step %d", i).isEqualTo(steps.get(i));
        }
        eventually(() -> {
            assertThat(charted("#histogram", "Bag computed", 20)).isCloseTo(0.05, within(1e-12));
            assertThat(menuItem("undo").isDisable()).isTrue();
            assertThat(stage.getTitle()).doesNotStartWith("*");
        });
        edits.forEach(_ -> shortcut(KeyCode.Y));
        assertThat(read(this::study)).isEqualTo(steps.getLast());
    }

    @Test
    void unsavedChangesAreAskedAboutBeforeTheyAreLost() {
        replaceText("#formula-2", "2d8");
        shortcut(KeyCode.N);
        press("#reply-cancel");
        requestClose();
        picked = Optional.of("missing/a.luck");
        press("#reply-save");
        eventually(() -> assertThat(text("#notice")).contains("Could not write"));
        assertThat(read(stage::isShowing)).isTrue();
        requestClose();
        picked = Optional.of("a.luck");
        press("#reply-save");
        eventually(() -> assertThat(stage.isShowing()).isFalse());
        assertThat(StudyFile.open(folder.resolve("a.luck")).study().series())
                .extracting(Series::formula)
                .containsExactly("d20", "2d8");
    }

    @Test
    void aFileChangedBySomeoneElseIsNotOverwrittenUnasked() {
        Path file = saveAs("shared.luck");
        StudyFile.save(Study.EMPTY.withNotes("theirs"), file);
        give("note");
        replaceText("#notes", "mine");
        shortcut(KeyCode.S);
        eventually(() -> assertThat(text("#prompt")).contains("changed by someone else"));
        assertThat(StudyFile.open(file).study().notes()).isEqualTo("theirs");
        press("#reply-overwrite");
        eventually(() -> assertThat(StudyFile.open(file).study().notes()).isEqualTo("mine"));
    }

    @Test
    void aDamagedFileLeavesTheOpenStudyAlone() throws IOException {
        Files.writeString(folder.resolve("bad.luck"), "{\"format\": 1,");
        picked = Optional.of("bad.luck");
        shortcut(KeyCode.O);
        eventually(() -> assertThat(text("#notice")).contains("bad.luck", "damaged"));
        assertThat(read(() -> window.studies().binder().asOneStudy()))
                .isEqualTo(firstStudy().orElseThrow());
    }

    @Test
    void afterACrashTheNextStartOffersTheUnsavedWork() throws IOException {
        Path file = saveAs("work.luck");
        interact(() -> formula(2).replaceText("4d4"));
        // A crash leaves the home folder as it is at this moment, with its lock free.
        Path crashed = Files.createDirectories(folder.resolve("crashed/recovery"));
        eventually(() -> assertThat(folder.resolve("home/recovery")).isDirectoryContaining("glob:**.luck"));
        try (Stream<Path> kept = Files.list(folder.resolve("home/recovery"))) {
            for (Path one : kept.toList()) {
                Files.copy(one, crashed.resolve(one.getFileName()));
            }
        }
        restart("crashed");
        eventually(() -> assertThat(text("#prompt")).contains("work.luck"));
        press("#reply-recover");
        eventually(() -> {
            assertThat(charted("#histogram", "4d4 computed", 4.2)).isCloseTo(1 / 256.0, within(1e-15));
            assertThat(stage.getTitle()).isEqualTo("*work.luck – Luckbench");
        });
        shortcut(KeyCode.S);
        eventually(() -> assertThat(crashed).isEmptyDirectory());
        assertThat(StudyFile.open(file).study().series().getLast().formula()).isEqualTo("4d4");
    }

    @Test
    void anUnexpectedFailureIsShownAndLoggedOnceAndTheWorkIsKept() throws IOException {
        Path log = folder.resolve("home/failures.log");
        List<String> reports = new CopyOnWriteArrayList<>();
        try (FailureLog _ = new FailureLog(new Home(folder.resolve("home")), details -> {
            reports.add(details);
            window.report(details);
        })) {
            Platform.runLater(() -> {
                formula(2).replaceText("4d4");
                throw new IllegalStateException("in the window");
            });
            eventually(() -> assertThat(text("#notice")).contains("Your work is safe", log.toString()));
            try (Stream<Path> kept = Files.list(folder.resolve("home/recovery"))) {
                assertThat(kept.filter(file -> file.toString().endsWith(".luck"))
                                .map(file -> StudyFile.open(file)
                                        .study()
                                        .series()
                                        .getLast()
                                        .formula()))
                        .containsExactly("4d4");
            }

            for (int i = 0; i < 3; i++) {
                Thread thread = Work.thread("failing", () -> {
                    throw new IllegalStateException("uncaught");
                });
                thread.start();
                eventually(() -> assertThat(thread.isAlive()).isFalse());
                var _ = Failures.explain(new IllegalStateException("caught"));
                var _ = Failures.explain(new CancellationException());
            }
        }
        assertThat(reports).hasSize(3);
        assertThat(Files.readString(log))
                .containsOnlyOnce(": in the window")
                .containsOnlyOnce(": uncaught")
                .containsOnlyOnce(": caught");
    }
}
