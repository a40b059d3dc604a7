package org.luckbench.document;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.LongStream;
import org.luckbench.source.Mistake;

/** A process for {@link SafeSaveTest} to starve, forbid or kill. */
final class Saver {
    private Saver() {}

    static Study large(long seed) {
        return Study.EMPTY.withSeed(seed).withNotes("x".repeat(2_000_000));
    }

    public static void main(String[] arguments) throws IOException {
        Path path = Path.of(arguments[1]);
        switch (arguments[0]) {
            case "once" -> {
                try {
                    StudyFile.save(large(1), path);
                } catch (Mistake mistake) {
                    System.out.println(mistake.getMessage());
                }
            }
            case "always" -> LongStream.range(0, 2000).forEach(seed -> StudyFile.save(large(seed), path));
            default -> {
                Recovery recovery = new Home(path).recovery();
                recovery.keep(Study.EMPTY.withNotes("unsaved"), Optional.empty());
                System.out.println("kept");
                System.in.readAllBytes();
                recovery.clear();
            }
        }
    }
}
