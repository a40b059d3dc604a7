package org.luckbench.cli;

import java.nio.file.Path;
import java.util.List;
import org.luckbench.analysis.Tuning;
import org.luckbench.source.Mistake;

/** Prints answers, for people or for programs. */
sealed interface Report permits JsonReport, TextReport {
    void series(String input, List<Row> rows);

    void feel(String input, List<TimeViews> views);

    void solved(String input, String words, Tuning.Found found);

    void picture(String input, Path file);

    void mistake(String input, Mistake mistake);
}
