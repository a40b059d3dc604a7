package org.luckbench.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.luckbench.source.Limit;

/** A call that goes past a limit. */
record Excess(Limit limit, List<String> arguments) {
    private static Excess of(Limit limit, String... arguments) {
        return new Excess(limit, List.of(arguments));
    }
    /** Sizes that are checked before the work starts. Files are made in {@code folder}. */
    static List<Excess> checkedFirst(Path folder) throws IOException {
        String small = file(folder, "small.csv", "x,y\n1,2\n2,4\n3,6\n4,8\n");
        return List.of(
                of(Limit.MODIFIERS, "exact", "d6" + "ro1".repeat(7)),
                of(Limit.LISTED, "exact", "shuffle(" + items(101, i -> "" + i) + ")"),
                of(Limit.OUTPUTS, "exact", file(folder, "outputs.anydice", "loop N over {1..2001} { output N }")),
                of(
                        Limit.CALLS,
                        "exact",
                        file(
                                folder,
                                "calls.anydice",
                                "set \"maximum function depth\" to 100000 function: f { result: [f] } output [f]")),
                of(Limit.CODED, "code", "pick(" + items(2001, i -> "" + i) + ")", "--language", "lua"),
                of(Limit.ITEMS, "exact", "pool(1: 2e9)"),
                of(Limit.KINDS, "exact", "pool(" + items(2001, i -> "\"item " + i + "\"") + ")"),
                of(
                        Limit.WRITTEN_OUT,
                        "exact",
                        "f0() = d6;"
                                + items(30, i -> "f" + i + "() = f" + (i - 1) + "() + f" + (i - 1) + "()")
                                        .replace(',', ';')
                                + "; f30()"),
                of(Limit.GRID, "grid", "d6 + a + b", "--across", "a=1..101", "--down", "b=1..100"),
                of(Limit.ROW_SERIES, "exact", "d6 + stat2", "--rows", file(folder, "rows.csv", grid(2, 201))),
                of(Limit.ROW_TEXT, "exact", "d6", "--rows", file(folder, "text.csv", grid(2, 30_000))),
                of(Limit.LOOT_BYTES, "exact", file(folder, "loot.json", " ".repeat(4_000_001))),
                new Excess(
                        Limit.KNOBS,
                        Stream.concat(
                                        Stream.of(
                                                "tune", items(21, i -> "k" + i).replace(',', '+'), "--goal", "mean=5"),
                                        IntStream.rangeClosed(1, 21).mapToObj(i -> "--for=k" + i + "=0..1"))
                                .toList()),
                of(Limit.GAP, "exact", "geometric(1e-10)"),
                of(Limit.PRD, "exact", "prd(1e-5)"),
                of(Limit.WAIT, "exact", "until(d6, 1e9)"),
                of(Limit.SESSION, "feel", "d6", "--rolls", "10001"),
                of(Limit.PLAYTEST, "check", "prd(25%)", "--log", file(folder, "phrase.txt", "1000001 misses in a row")),
                of(Limit.TABLE_COLUMNS, "fit", file(folder, "wide.csv", (items(201, i -> "" + i) + "\n").repeat(4))),
                of(Limit.GROUPS, "fit", file(folder, "groups.csv", grid(14, 20)), "--matrix"),
                of(Limit.GROUPED_ROWS, "fit", file(folder, "matrix.csv", grid(3, 1002)), "--matrix"),
                of(Limit.COLUMN_PAIRS, "fit", file(folder, "pairs.csv", grid(21, 6))),
                of(
                        Limit.PIXELS,
                        "chart",
                        "d6",
                        "--scale",
                        "8",
                        "--width",
                        "4000",
                        "-o",
                        folder.resolve("large.png").toString()),
                of(
                        Limit.PIXELS,
                        "fit",
                        small,
                        "--scale",
                        "8",
                        "--width",
                        "4000",
                        "-o",
                        folder.resolve("large.png").toString()));
    }
    /** Those that need large files, or are counted as they are met. */
    static List<Excess> heavy(Path folder) throws IOException {
        return List.of(
                of(Limit.FILE, "exact", file(folder, "large.luck", " ".repeat(16_000_001))),
                of(Limit.TABLE_BYTES, "fit", file(folder, "large.csv", "1".repeat(20_000_001))),
                of(Limit.TABLE_ROWS, "fit", file(folder, "long.csv", "1,2\n".repeat(4_900_000))),
                of(Limit.TABLE_ROWS, "fit", file(folder, "long.txt", "1 2\n".repeat(4_900_000))),
                of(Limit.TABLE_ROWS, "fit", file(folder, "long.md", "|a|b|\n|-|-|\n" + "|1|2|\n".repeat(3_000_000))),
                of(Limit.TABLE_COLUMNS, "fit", file(folder, "line.csv", ("1,".repeat(10_000) + "\n").repeat(900))),
                of(Limit.PLAYTEST, "check", "prd(25%)", "--log", file(folder, "letters.txt", "HM".repeat(9_900_000))),
                of(Limit.TABLE_CELLS, "fit", file(folder, "cells.csv", ("1,".repeat(99) + "1\n").repeat(99_000))),
                of(Limit.TABLE_CELLS, "fit", file(folder, "cells.txt", ("1.5 ".repeat(40) + "\n").repeat(60_000))),
                of(Limit.TABLE_COLUMNS, "fit", file(folder, "line.md", "|a".repeat(9_000_000))),
                of(Limit.TABLE_ROWS, "fit", file(folder, "wiki.txt", "{|\n" + "a\n".repeat(9_900_000))),
                of(Limit.WORKBOOK, "fit", swollen(folder.resolve("swollen.xlsx"))),
                of(Limit.PLAYTEST, "check", "prd(25%)", "--log", file(folder, "log.txt", "0\n1\n".repeat(4_900_000))),
                of(Limit.PLAYTEST, "check", "prd(25%)", "--log", file(folder, "line.txt", "0 1 ".repeat(4_900_000))),
                of(Limit.HELD, "exact", file(folder, "held.anydice", "loop N over {1..9} { output d999999 }")),
                of(Limit.CASES, "exact", "a = d1000; b = d1000; c = d1000; a*b*c + a + b + c > 5"),
                of(
                        Limit.GAP,
                        "chart",
                        "chance(1e-10)",
                        "--view",
                        "gap",
                        "-o",
                        folder.resolve("gaps.png").toString()),
                of(
                        Limit.CSV_ROWS,
                        "chart",
                        "d600000",
                        "d600000 + 600000",
                        "--what",
                        "table",
                        "-n",
                        "0",
                        "-o",
                        folder.resolve("rows.csv").toString()));
    }

    static String items(int count, IntFunction<String> item) {
        return IntStream.rangeClosed(1, count).mapToObj(item).collect(Collectors.joining(","));
    }

    private static String grid(int columns, int rows) {
        return items(columns, i -> "stat" + i)
                + IntStream.rangeClosed(1, rows)
                        .mapToObj(row -> "\n" + items(columns, i -> "" + i * row))
                        .collect(Collectors.joining());
    }

    private static String file(Path folder, String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text).toString();
    }

    private static String swollen(Path file) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            zip.putNextEntry(new ZipEntry("xl/workbook.xml"));
            for (int i = 0; i < 101; i++) {
                zip.write(new byte[1_000_000]);
            }
        }
        return file.toString();
    }
}
