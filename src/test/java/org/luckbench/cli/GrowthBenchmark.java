package org.luckbench.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Compares jobs at their usual size and at ten times that. See docs/steadiness.md. */
public final class GrowthBenchmark {
    private GrowthBenchmark() {}

    public static void main(String[] arguments) {
        for (String rule : List.of("d20", "rubberband(10%, 5%, 10%)", "pity(0.6%, 90, 74, 6%)", "bag(d20)")) {
            compare("feel, session of 100: " + rule, times -> List.of("feel", rule, "--rolls", "" + 100 * times));
        }
        compare("exact, bag of 100", times -> List.of("exact", "bag(d" + 100 * times + ")"));
        compare("sample, bag of 100", times -> List.of("sample", "bag(d" + 100 * times + ")", "-n", "1000000"));
        compare("feel, bag of 100, one hit", times -> List.of("feel", "bag(d" + 100 * times + ")"));
        compare(
                "feel, bag of 100, 10% hits",
                times -> List.of("feel", "bag(d" + 100 * times + ")", "--hit", "<=" + 10 * times));
        compare("exact, loot of 500", times -> List.of("exact", loot("pick(", times)));
        compare("sample, loot of 500", times -> List.of("sample", loot("pick(", times), "-n", "1000000"));
        compare("feel, loot of 500", times -> List.of("feel", loot("pick(", times), "--hit", "!=\"item 7\""));

        compare("exact, 3 drawn from loot of 500", times -> List.of("exact", loot("draw(3, ", times)));
        compare("chart, loot of 500", times -> List.of("chart", loot("pick(", times), "-o", "target/growth.png"));
        compare(
                "exact, pool of 10 dice",
                times -> List.of("exact", "r = " + 10 * times + "d10; count(r, >= 8) - count(r, 1)"));
        compare(
                "exact, hand from a deck of 60",
                times -> List.of("exact", "count(deal(7, pool(1: " + 24 * times + ", 0: " + 36 * times + ")), 1)"));
        compare(
                "exact, pool of 100 drops",
                times -> List.of(
                        "exact", "pool(" + Excess.items(100 * times, i -> "\"item " + i + "\": chance(5%)") + ")"));
        compare(
                "exact, journey to 2 copies",
                times -> List.of(
                        "exact",
                        "state left = " + 2 * times
                                + "; state n = 0; while left > 0; next left = left - pity(0.6%, 90, 74, 6%); next n ="
                                + " n + 1; n"));
        compare(
                "grid of 400 cells",
                times -> List.of(
                        "grid",
                        "3d6 + a >= b",
                        "--across",
                        "a=1.." + (times == 1 ? 20 : 80),
                        "--down",
                        "b=1.." + (times == 1 ? 20 : 50)));
        Path rows = Path.of("target", "growth.csv");
        compare(
                "exact, 20 rows",
                times -> List.of(
                        "exact",
                        "until(d8 + bonus, 60)",
                        "--rows",
                        written(
                                rows,
                                "Name,Bonus\n"
                                        + IntStream.range(0, 20 * times)
                                                .mapToObj(i -> "w" + i + "," + i % 9 + "\n")
                                                .collect(Collectors.joining()))));
        compare("exact, 8 series", times -> series(times, "exact"));
        compare("sample, 8 series", times -> series(times, "sample", "-n", "100000"));
        compare("chart, 8 series", times -> series(times, "chart", "-o", "target/growth.png"));
    }

    private static String loot(String opening, int times) {
        return opening + Excess.items(500 * times, i -> "\"item " + i + "\": " + i) + ")";
    }

    private static List<String> series(int times, String... command) {
        return Stream.concat(Stream.of(command), IntStream.range(0, 8 * times).mapToObj(i -> "4d6kh3 + " + i))
                .toList();
    }

    private static void compare(String job, IntFunction<List<String>> call) {
        Cost usual = least(call.apply(1));
        Cost large = least(call.apply(10));
        System.out.printf(
                Locale.ROOT,
                "%-48s %5.2f s to %5.2f s, %6.0f MB to %6.0f MB allocated %s%n",
                job,
                usual.seconds(),
                large.seconds(),
                usual.megabytes(),
                large.megabytes(),
                large.complaint());
    }
    /** The first run also pays for compiling. */
    private static Cost least(List<String> arguments) {
        Cost first = Cost.of(arguments);
        return first.seconds() > 3
                ? first
                : Stream.of(first, Cost.of(arguments), Cost.of(arguments))
                        .min(Comparator.comparingDouble(Cost::seconds))
                        .orElseThrow();
    }

    private static String written(Path file, String text) {
        try {
            return Files.writeString(file, text).toString();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
