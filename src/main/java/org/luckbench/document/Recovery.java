package org.luckbench.document;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import org.luckbench.source.Mistake;
import org.luckbench.table.SavedFile;

/**
 * One window's copy of its unsaved work. The window holds a lock while it lives, which the system frees if it dies; so a
 * copy whose lock is free was left by a crash, and not by another window. For one thread at a time.
 */
public final class Recovery {
    /** Unsaved work, and the file that it was to be saved to. */
    public record Left(String id, Binder binder, Optional<StudyFile> origin, Instant time) {
        public Left(String id, Study study, Optional<StudyFile> origin, Instant time) {
            this(id, Binder.of(study), origin, time);
        }

        public Study study() {
            return binder.asOneStudy();
        }
    }

    private static final String ORIGIN = ".origin";
    private static final String LOCK = ".lock";

    /** Closing any channel to a file frees the whole process's locks on it, so these are never probed. */
    private static final Set<Path> HELD_HERE = ConcurrentHashMap.newKeySet();

    private final Path folder;
    private final String id = UUID.randomUUID().toString();
    private @Nullable FileChannel lock;

    Recovery(Path folder) {
        this.folder = folder;
    }

    public void keep(Study study, Optional<StudyFile> origin) {
        keep(Binder.of(study), origin);
    }

    public void keep(Binder binder, Optional<StudyFile> origin) {
        Disk.createFolder(folder);
        if (lock == null) {
            HELD_HERE.add(folder.resolve(id + LOCK));
            try {
                lock = FileChannel.open(folder.resolve(id + LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
                lock.lock();
            } catch (IOException failure) {
                // A copy that is not locked would pass for a crash's.
                IOUtils.closeQuietly(lock);
                lock = null;
                throw new Mistake("Could not write to " + folder + ": " + SavedFile.cause(failure) + ".");
            }
        }
        Disk.replace(
                folder.resolve(id + ORIGIN),
                origin.map(file -> file.fingerprint() + "\n" + file.path())
                        .orElse("")
                        .getBytes(UTF_8));
        StudyFile.save(binder, folder.resolve(id + StudyFile.ENDING));
    }

    /** There is no unsaved work any more. */
    public void clear() {
        try {
            Files.deleteIfExists(folder.resolve(id + StudyFile.ENDING));
            if (lock != null) {
                lock.close();
                lock = null;
                delete(id);
                HELD_HERE.remove(folder.resolve(id + LOCK));
            }
        } catch (IOException failure) {
            throw new Mistake("Could not tidy " + folder + ": " + SavedFile.cause(failure) + ".");
        }
    }

    /** The newest work that a crash left behind. A copy that cannot be read stays where it is. */
    public Optional<Left> leftBehind() {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> String.valueOf(file.getFileName()))
                    .filter(StudyFile::isNamedLikeOne)
                    .flatMap(name -> read(name.substring(0, name.length() - StudyFile.ENDING.length())).stream())
                    .max(Comparator.comparing(Left::time));
        } catch (IOException neverKeptAny) {
            return Optional.empty();
        }
    }

    public void discard(Left left) {
        try {
            delete(left.id());
        } catch (IOException failure) {
            throw new Mistake("Could not tidy " + folder + ": " + SavedFile.cause(failure) + ".");
        }
    }

    private Optional<Left> read(String other) {
        Path copy = folder.resolve(other + StudyFile.ENDING);
        try {
            if (isAlive(folder.resolve(other + LOCK))) {
                return Optional.empty();
            }
            Path note = folder.resolve(other + ORIGIN);
            String[] origin = (Files.exists(note) ? Files.readString(note) : "").split("\n", 2);
            return Optional.of(new Left(
                    other,
                    StudyFile.open(copy).binder(),
                    origin.length == 2 ? Optional.of(new StudyFile(Path.of(origin[1]), origin[0])) : Optional.empty(),
                    Files.getLastModifiedTime(copy).toInstant()));
        } catch (IOException | Mistake | InvalidPathException unreadable) {
            return Optional.empty();
        }
    }

    private static boolean isAlive(Path lockFile) throws IOException {
        if (HELD_HERE.contains(lockFile)) {
            return true;
        }
        try (FileChannel probe = FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            return probe.tryLock() == null;
        }
    }

    private void delete(String owner) throws IOException {
        for (String ending : List.of(StudyFile.ENDING, ORIGIN, LOCK)) {
            Files.deleteIfExists(folder.resolve(owner + ending));
        }
    }
}
