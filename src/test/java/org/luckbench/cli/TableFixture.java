package org.luckbench.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.io.TempDir;

/** Saves a table for the command line to read. In its text, // ends a line. */
abstract class TableFixture {
    @TempDir
    Path folder;

    String file(String text) throws IOException {
        return Files.writeString(folder.resolve("table.csv"), text.replace("//", "\n"))
                .toString();
    }

    String file(String headings, int rows, IntFunction<String> row) throws IOException {
        return file(
                IntStream.rangeClosed(1, rows).mapToObj(row).collect(Collectors.joining("\n", headings + "\n", "\n")));
    }

    Path book(Consumer<Worksheet> filling) throws IOException {
        Path book = folder.resolve("book.xlsx");
        try (OutputStream out = Files.newOutputStream(book);
                Workbook workbook = new Workbook(out, "Luckbench", "1.0")) {
            filling.accept(workbook.newWorksheet("Sheet"));
        }
        return book;
    }
}
