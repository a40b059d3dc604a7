package org.luckbench.cli;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.luckbench.source.Mistake;
import org.luckbench.table.Decimals;
import org.luckbench.table.Tables;
import picocli.CommandLine.Option;

/** The answers to what a table can leave open. */
final class TableOptions {
    @Option(names = "--sheet", paramLabel = "SHEET", description = "A workbook's sheet, by name or number.")
    private @Nullable String sheet;

    @Option(names = "--decimal", paramLabel = "MARK", description = "point or comma: the decimal mark of the table.")
    private Decimals decimals = Decimals.UNSURE;

    static Mistake whichSheet(List<String> names) {
        return new Mistake(
                "The workbook has several sheets. Choose one with --sheet: " + String.join(", ", names) + ".");
    }

    Optional<String> sheet() {
        return Optional.ofNullable(sheet);
    }

    Optional<String> warningFor(byte[] file) {
        return sheet().filter(_ -> !Tables.isWorkbook(file))
                .map(_ -> "--sheet changes nothing here: only a workbook has sheets.");
    }

    Decimals decimals() {
        return decimals;
    }
}
