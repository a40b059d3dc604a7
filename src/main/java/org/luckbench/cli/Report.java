package org.luckbench.cli;

import java.nio.file.Path;
import java.util.List;
import org.luckbench.source.Mistake;

/** Prints answers, for people or for programs. */
sealed interface Report permits JsonReport, TextReport {
    void series(String input, List<Row> rows);

    void feel(String input, List<Feel> feels);

    void picture(String input, Path file);

    void mistake(String input, Mistake mistake);
}
