package org.luckbench.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.QuoteStrategies;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/** Rolls in a sheet, whatever stands around them and however it was saved, are judged as the bare list of them is. */
class SavedPlaytestsTest extends TableFixture {
    private record Game(String rule, String heading, List<String> faces) {}

    private static final List<Game> GAMES = List.of(
            new Game("d6", "Result", List.of("1", "2", "3", "4", "5", "6")),
            new Game("d4 + 10", "Damage", List.of("11", "12", "13", "14")),
            new Game("d3 - 2", "Outcome", List.of("-1", "0", "1")),
            new Game("pick(\"Ore\": 2, \"Gem\", \"Iron sword\")", "Drop", List.of("Ore", "Ore", "Gem", "Iron sword")),
            new Game("chance(25%)", "Hit", List.of("0", "0", "0", "1")),
            new Game("chance(25%)", "Crit", List.of("FALSE", "FALSE", "FALSE", "TRUE")),
            new Game("pity(25%, 40)", "Result", List.of("miss", "miss", "miss", "hit")),
            new Game("pity(25%, 40)", "Drop", List.of("no", "no", "no", "yes")));

    private static final List<String> NOTES = List.of(
            "lag",
            "slow, then fine",
            "boss; phase 2",
            "said \"again\"",
            "crashed\nand restarted",
            "after patch 1.2",
            "two\n\nparagraphs",
            "café break");

    private static final List<List<String>> TITLES = List.of(
            List.of("Playtest of the cave, second week"), List.of("Build", "412"), List.of("Cave test", "", "v2"));

    private static final List<List<List<String>>> PANELS = List.of(
            List.of(List.of("Rolls", "50"), List.of("Tester", "Ann")),
            List.of(List.of("Summary", ""), List.of("Total", "120"), List.of("Mode", "1")),
            List.of(List.of("Outcome", "Count"), List.of("0", "31"), List.of("1", "12")));

    static IntStream seeds() {
        return IntStream.range(0, 40);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aSheetIsJudgedAsItsBareRollsAre(int seed) throws IOException {
        SplittableRandom luck = new SplittableRandom(seed);
        Game game = any(GAMES, luck);
        // With memory, a log that looks wrong beside remarks is asked about.
        int loaded = game.rule.startsWith("pity") ? 0 : luck.nextInt(3);
        List<String> rolls = Stream.generate(
                        () -> luck.nextInt(6) < loaded ? game.faces.getLast() : any(game.faces, luck))
                .limit(luck.nextInt(40, 70))
                .toList();
        JsonNode bare = checked(game, Path.of(file(String.join("\n", rolls))), "the bare list");
        List<List<String>> sheet = sheet(game, rolls, luck);

        assertThat(bare.get("rolls").asInt()).isEqualTo(rolls.size());
        for (Map.Entry<String, Path> saved : savings(sheet).entrySet()) {
            String which = saved.getKey() + " of " + sheet.subList(0, 5);
            JsonNode read = checked(game, saved.getValue(), which);
            assertThat(read.get("rolls")).as(which).isEqualTo(bare.get("rolls"));
            assertThat(read.get("chance")).as(which).isEqualTo(bare.get("chance"));
            assertThat(read.get("verdict")).as(which).isEqualTo(bare.get("verdict"));
        }
    }

    private static JsonNode checked(Game game, Path log, String which) {
        Call call = Call.of("check", game.rule, "--log", log.toString(), "--json");
        assertThat(call.status()).as(() -> call.err() + " in " + which).isZero();
        return call.json(0).at("/series/0");
    }

    private static List<List<String>> sheet(Game game, List<String> rolls, SplittableRandom luck) {
        List<Map.Entry<String, IntFunction<String>>> columns = new ArrayList<>(List.of(
                Map.entry(any(List.of("#", "No.", "Try", "Attempt"), luck), i -> Integer.toString(i + 1)),
                Map.entry("Tester", _ -> "Lee, A."),
                Map.entry("Time", i -> "2026-03-04 %02d:%02d".formatted(10 + i / 60, i % 60)),
                Map.entry("Build", _ -> "v1.4"),
                Map.entry("Notes", _ -> luck.nextInt(12) == 0 ? any(NOTES, luck) : "")));
        columns.removeIf(_ -> luck.nextBoolean());
        columns.add(Map.entry(game.heading, rolls::get));
        Collections.shuffle(columns, luck);
        List<List<String>> rows = new ArrayList<>();
        rows.add(columns.stream().map(Map.Entry::getKey).toList());
        IntStream.range(0, rolls.size())
                .forEach(i -> rows.add(columns.stream()
                        .map(column -> column.getValue().apply(i))
                        .toList()));
        if (luck.nextInt(3) == 0) {
            putBeside(rows, any(PANELS, luck), luck.nextInt(3), luck.nextBoolean());
        }
        if (luck.nextInt(3) == 0) {
            rows.addAll(0, List.of(any(TITLES, luck), List.of()));
        }
        if (luck.nextInt(3) == 0) {
            rows.addAll(List.of(List.of(), List.of("Sent by QA, unchecked")));
        }
        return rows;
    }

    private static void putBeside(List<List<String>> rows, List<List<String>> panel, int top, boolean onTheLeft) {
        for (int i = 0; i < rows.size(); i++) {
            List<String> own = i >= top && i - top < panel.size() ? panel.get(i - top) : List.of("", "");
            List<List<String>> parts = List.of(own, List.of(""), rows.get(i));
            rows.set(
                    i,
                    (onTheLeft ? parts : parts.reversed())
                            .stream().flatMap(List::stream).toList());
        }
    }

    private Map<String, Path> savings(List<List<String>> sheet) throws IOException {
        Map<String, Path> saved = new LinkedHashMap<>();
        saved.put("commas", separated(inARange(sheet, 0, 0), ',', false, UTF_8));
        saved.put("semicolons", separated(inARange(sheet, 0, 0), ';', false, UTF_8));
        saved.put("quoted cells", separated(inARange(sheet, 0, 0), ',', true, UTF_8));
        saved.put("Unicode text", separated(inARange(sheet, 0, 0), '\t', false, UTF_16));
        saved.put("spare columns", separated(inARange(sheet, 0, 2), ',', false, UTF_8));
        saved.put("a margin", separated(inARange(sheet, 1, 0), ';', false, UTF_8));
        saved.put("a workbook", book(cells -> {
            for (int row = 0; row < sheet.size(); row++) {
                for (int column = 0; column < sheet.get(row).size(); column++) {
                    String cell = sheet.get(row).get(column);
                    if (cell.matches("-?\\d+")) {
                        cells.value(row, column, Integer.valueOf(cell));
                    } else if (cell.matches("TRUE|FALSE")) {
                        cells.value(row, column, Boolean.valueOf(cell));
                    } else {
                        cells.value(row, column, cell);
                    }
                }
            }
        }));
        return saved;
    }

    /** A spreadsheet saves a whole rectangle, with any empty columns that were once used. */
    private static List<List<String>> inARange(List<List<String>> rows, int before, int after) {
        int width = rows.stream().mapToInt(List::size).max().orElseThrow();
        return rows.stream()
                .map(row -> IntStream.range(-before, width + after)
                        .mapToObj(i -> i >= 0 && i < row.size() ? row.get(i) : "")
                        .toList())
                .toList();
    }

    private Path separated(List<List<String>> rows, char separator, boolean quoted, Charset charset)
            throws IOException {
        StringWriter text = new StringWriter();
        try (CsvWriter writer = CsvWriter.builder()
                .fieldSeparator(separator)
                .quoteStrategy(quoted ? QuoteStrategies.ALWAYS : QuoteStrategies.REQUIRED)
                .build(text)) {
            rows.forEach(writer::writeRecord);
        }
        return Files.writeString(Files.createTempFile(folder, "log", ".csv"), text.toString(), charset);
    }

    private static <T> T any(List<T> among, SplittableRandom luck) {
        return among.get(luck.nextInt(among.size()));
    }
}
