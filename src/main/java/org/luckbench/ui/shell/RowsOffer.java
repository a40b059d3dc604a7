package org.luckbench.ui.shell;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.luckbench.document.RowTable;
import org.luckbench.document.Series;
import org.luckbench.document.Study;
import org.luckbench.source.Mistake;
import org.luckbench.ui.model.Background;
import org.luckbench.ui.model.Prompts;
import org.luckbench.ui.model.StudyModel;

/** A table with rolls in it, such as one of weapons, is more likely meant for a series a row than for a curve fit. */
record RowsOffer(StudyModel studies, Prompts prompts, Background disk) {
    void open(Path file, Runnable fit) {
        disk.run(() -> boardOf(file), board -> board.ifPresentOrElse(found -> ask(found, fit), fit), _ -> fit.run());
    }

    private static Optional<Study> boardOf(Path file) {
        RowTable table = new RowTable.Link(file.toAbsolutePath().normalize(), "")
                .read(_ -> new Mistake("It has several sheets."));
        return IntStream.range(1, table.names().size())
                .filter(table.read()::holdsRolls)
                .mapToObj(table.names()::get)
                .findFirst()
                .map(column -> Study.EMPTY
                        .withTitle(table.subject())
                        .adding(Series.of("", column).withTables(List.of(table))));
    }

    private void ask(Study board, Runnable fit) {
        prompts.ask(
                "Chart each row?",
                "This table has rolls in it. Each row can be a series, with the headings as names in its formula.",
                List.of(
                        new Prompts.Reply(
                                "Chart each row",
                                () -> studies.editBoards(now -> now.adding(
                                        board.withNotation(now.board().notation())))),
                        new Prompts.Reply("Fit a curve", fit)));
    }
}
