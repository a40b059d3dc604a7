package org.luckbench.document;

import java.nio.file.Path;
import org.luckbench.source.Mistake;
import org.luckbench.table.SavedFile;

/** An AnyDice program's file. It is only ever read: changes are saved with the study. */
public final class ProgramFile {
    public static final String ENDING = ".anydice";

    private ProgramFile() {}

    /** A series named after the file, whether or not the program has mistakes. */
    public static Series open(Path path) {
        try {
            String text = SavedFile.text(Disk.read(path)).replace("\r\n", "\n").replace('\r', '\n');
            return Series.of(String.valueOf(path.getFileName()).replaceFirst("\\.[^.]*$", ""), text)
                    .asProgram(true);
        } catch (Mistake mistake) {
            throw new Mistake("Could not open " + path + ". " + mistake.getMessage());
        }
    }
}
