package org.luckbench.ui.model;

import java.io.File;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.animation.PauseTransition;
import org.jspecify.annotations.Nullable;
import org.luckbench.document.Binder;
import org.luckbench.document.RowTable;
import org.luckbench.source.Mistake;
import org.luckbench.table.SavedFile;

/** Keeps the study's copies of linked tables as their files are. It looks each second, since a shared drive tells of no change. */
public final class LinkedRows {
    /** What a file held while it had this size and time, or why it could not be read. */
    private record Seen(String stamp, Optional<RowTable> table, Optional<String> trouble) {
        RowTable over(RowTable copy) {
            return table.orElseGet(() -> copy.withTrouble(trouble));
        }
    }

    private final StudyModel studies;
    private final Search looking = new Search();
    private final PauseTransition pause = new PauseTransition(javafx.util.Duration.seconds(1));
    private Map<RowTable.Link, Seen> seen = Map.of();
    private boolean closed;

    public LinkedRows(StudyModel studies) {
        this.studies = studies;
        pause.setOnFinished(_ -> look());
        studies.binderProperty().map(Binder::links).subscribe(_ -> look());
    }

    public void close() {
        closed = true;
        pause.stop();
        looking.cancel();
    }

    private void look() {
        List<RowTable.Link> links = studies.binder().links();
        Map<RowTable.Link, Seen> before = seen;
        if (!closed && !links.isEmpty()) {
            looking.start(
                    () -> links.stream().collect(Collectors.toMap(link -> link, link -> see(link, before.get(link)))),
                    this::learn,
                    _ -> pause.playFromStart());
        }
    }

    private static Seen see(RowTable.Link link, @Nullable Seen before) {
        File file = link.file().toFile();
        String stamp = file.length() + " " + file.lastModified();
        // A file that was locked may have been freed with no change.
        if (before != null
                && before.stamp.equals(stamp)
                && !before.trouble.orElse("").contains(SavedFile.LOCKED)) {
            return before;
        }
        try {
            return new Seen(stamp, Optional.of(link.readAgain()), Optional.empty());
        } catch (Mistake mistake) {
            return new Seen(stamp, Optional.empty(), Optional.ofNullable(mistake.getMessage()));
        }
    }

    private void learn(Map<RowTable.Link, Seen> now) {
        seen = now;
        studies.follow(
                copy -> copy.link().map(now::get).map(file -> file.over(copy)).orElse(copy));
        pause.playFromStart();
    }
}
