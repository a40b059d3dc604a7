package org.luckbench.document;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Objects;
import org.luckbench.formula.Notation;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;
import org.luckbench.table.SavedFile;

/** A study's file, with a fingerprint of the bytes that were last read from it or written to it. */
public record StudyFile(Path path, String fingerprint) {
    public static final String ENDING = ".luck";

    public record Opened(Binder binder, StudyFile file) {
        public Opened(Study study, StudyFile file) {
            this(Binder.of(study), file);
        }

        public Study study() {
            return binder.asOneStudy();
        }
    }

    public static boolean isNamedLikeOne(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(ENDING);
    }

    /** Never writes to the file. Throws a {@link Mistake} that names it and says why it cannot be opened. */
    public static Opened open(Path path) {
        try {
            byte[] bytes = Disk.read(path);
            return new Opened(
                    StudyJson.read(SavedFile.text(bytes))
                            .changingAll(board -> board.withSeries(board.series().stream()
                                    .map(series -> withGuesses(series, board.notation()))
                                    .toList()))
                            .changingTables(table -> table.withFile(file ->
                                    path.toAbsolutePath().resolveSibling(file).normalize())),
                    new StudyFile(path.toAbsolutePath().normalize(), fingerprint(bytes)));
        } catch (Mistake mistake) {
            throw new Mistake("Could not open " + path + ". " + mistake.getMessage());
        }
    }

    /** A program's values are in its text. Beside rows, a missing slider is warned of as a missing column. */
    private static Series withGuesses(Series series, Notation notation) {
        try {
            return series.isProgram()
                    ? series
                    : series.resolved(notation).sliders().stream()
                            .filter(slider -> slider.shared()
                                    ? series.shared().slider(slider.name()).isEmpty()
                                    : !series.hasRows()
                                            && series.slider(slider.name()).isEmpty())
                            .map(Slider::asGuessed)
                            .reduce(series, Series::withSlider, (_, last) -> last);
        } catch (Mistake halfTyped) {
            return series;
        }
    }

    /** Replaces whatever is at the path, or leaves it whole. */
    public static StudyFile save(Study study, Path path) {
        return save(Binder.of(study), path);
    }

    public static StudyFile save(Binder binder, Path path) {
        byte[] bytes = StudyJson.write(binder.changingAll(board -> board.withSeries(board.series().stream()
                                .map(series -> withEverySlider(series, board.notation()))
                                .toList()))
                        .changingTables(table -> table.withFile(file -> seenFrom(path, file))))
                .getBytes(UTF_8);
        Limit.FILE.check(bytes.length);
        Disk.replace(path, bytes);
        return new StudyFile(path.toAbsolutePath().normalize(), fingerprint(bytes));
    }

    /** So that a folder with both files can be moved, or checked out elsewhere. */
    private static Path seenFrom(Path study, Path file) {
        Path folder = study.toAbsolutePath().normalize().getParent();
        return folder != null && Objects.equals(folder.getRoot(), file.getRoot()) ? folder.relativize(file) : file;
    }

    /**
     * Guessed sliders are written down too, since a later release may guess otherwise. Beside rows they are not: there each may
     * be a column that has gone, and must go on being warned of.
     */
    private static Series withEverySlider(Series series, Notation notation) {
        try {
            Series all = series.resolved(notation);
            return all.withSliders(all.sliders().stream()
                    .filter(slider -> !series.hasRows()
                            || slider.shared()
                            || series.slider(slider.name()).isPresent())
                    .toList());
        } catch (Mistake halfTyped) {
            return series;
        }
    }

    /** Whether saving would overwrite something other than what was last read or written. */
    public boolean changedOnDisk() {
        try {
            return Files.exists(path) && !fingerprint(Disk.read(path)).equals(fingerprint);
        } catch (Mistake unreadable) {
            return true;
        }
    }

    public String name() {
        return String.valueOf(path.getFileName());
    }

    private static String fingerprint(byte[] bytes) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
        } catch (NoSuchAlgorithmException everyJavaHasIt) {
            throw new IllegalStateException(everyJavaHasIt);
        }
    }
}
