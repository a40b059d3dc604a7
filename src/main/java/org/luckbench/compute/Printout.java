package org.luckbench.compute;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luckbench.anydice.Output;
import org.luckbench.anydice.Outputs;
import org.luckbench.document.ReadSeries;
import org.luckbench.document.Series;
import org.luckbench.document.Study;
import org.luckbench.source.Mistake;

/**
 * What became of an AnyDice program, or of a series with rows, as a whole. Each of its outputs or rows has a {@link Result} of its own.
 *
 * @param series with just the sliders that its text has
 * @param outputs those that are not empty, in order
 */
public record Printout(Series series, List<Series> outputs, Optional<Mistake> mistake, List<String> warnings) {
    static final int MOST_NAMED = 5;

    /** After viridis, without its darkest and palest ends, so that it shows on both themes. */
    private static final int[] RAMP = {0x5b3a9b, 0x3b63a5, 0x26828e, 0x1fa187, 0x52b85a, 0xb5b51a};

    static Printout without(Series series, Optional<Mistake> mistake) {
        return new Printout(series, List.of(), mistake, List.of());
    }

    /** Takes the colours that it uses out of {@code spare}. With {@code prefixed}, outputs also bear the program's name. */
    static Printout of(Series series, Outputs run, Deque<String> spare, boolean prefixed) {
        int count = run.list().size();

        List<Series> outputs = new ArrayList<>();
        List<String> empty = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Output output = run.list().get(i);
            String colour = colour(series, i, count, spare);
            String label = series.name().isBlank()
                    ? output.name()
                    : count == 1 && output.name().equals("output 1")
                            ? series.name()
                            : prefixed ? series.name() + ": " + output.name() : output.name();
            Series own = series.forOutput(run, i, label).withColour(colour);
            if (output.distribution().isEmpty()) {
                empty.add(own.label());
            } else {
                outputs.add(own);
            }
        }
        List<String> warnings = new ArrayList<>(run.warnings());
        if (!empty.isEmpty()) {
            warnings.add("Empty, and so not charted: " + naming(empty) + ".");
        }
        return new Printout(series, List.copyOf(outputs), Optional.empty(), List.copyOf(warnings));
    }

    /** The same for a series' rows. Without any, its one output is itself. */
    public static Printout ofRows(Series series, Deque<String> spare, boolean prefixed) {
        List<Series> rows = series.eachRow(prefixed);
        return new Printout(
                series,
                IntStream.range(0, rows.size())
                        .mapToObj(i -> rows.get(i).withColour(colour(series, i, rows.size(), spare)))
                        .toList(),
                Optional.empty(),
                Warnings.aboutTables(series));
    }

    Printout warned(List<String> more) {
        return new Printout(series, outputs, mistake, Warnings.joined(more, warnings));
    }

    /** The colours that no series of the board has. */
    public static Deque<String> spareColours(Study board) {
        Deque<String> spare = new ArrayDeque<>(Series.PALETTE);
        board.series().forEach(one -> spare.remove(one.colour()));
        return spare;
    }

    private static String colour(Series series, int index, int count, Deque<String> spare) {
        return count > Series.PALETTE.size()
                ? ramp(index / (count - 1.0))
                : index == 0 ? series.colour() : spare.isEmpty() ? after(series.colour(), index) : spare.pop();
    }

    static Optional<Mistake> commonTo(List<Result> rows) {
        return ReadSeries.commonTo(
                rows.stream().map(Result::series).toList(),
                rows.stream().flatMap(row -> row.mistake().stream()).toList());
    }

    /** Names the outputs that have a warning, or no answer to the question that is asked. */
    Printout noting(List<Result> results) {
        if (series.hasRows() && commonTo(results).isPresent()) {
            return new Printout(series, outputs, commonTo(results), warnings);
        }
        Map<String, List<String>> failed = new LinkedHashMap<>();
        results.forEach(result -> Stream.concat(
                        result.mistake().map(Mistake::getMessage).stream(), result.warnings().stream())
                .forEach(why -> failed.computeIfAbsent(why, _ -> new ArrayList<>())
                        .add(result.series().label())));
        return mistake.isPresent()
                ? this
                : new Printout(
                        series,
                        outputs,
                        mistake,
                        Stream.concat(
                                        warnings.stream(),
                                        failed.entrySet().stream()
                                                .limit(MOST_NAMED)
                                                .map(one -> naming(one.getValue()) + ": " + one.getKey()))
                                .toList());
    }

    /** Whether its outputs are too many for the palette, and so do not use the series' colour. */
    public boolean isRamped() {
        return !outputs.isEmpty() && outputs.getLast().output().orElse(outputs.size() - 1) >= Series.PALETTE.size();
    }

    private static String naming(List<String> names) {
        return String.join(", ", names.subList(0, Math.min(names.size(), MOST_NAMED)))
                + (names.size() > MOST_NAMED ? " and " + (names.size() - MOST_NAMED) + " more" : "");
    }

    static String after(String colour, int steps) {
        return Series.PALETTE.get(Math.floorMod(Series.PALETTE.indexOf(colour) + steps, Series.PALETTE.size()));
    }

    private static String ramp(double share) {
        double place = share * (RAMP.length - 1);
        int stop = Math.min((int) place, RAMP.length - 2);
        StringBuilder hex = new StringBuilder("#");
        for (int shift = 16; shift >= 0; shift -= 8) {
            int from = (RAMP[stop] >> shift) & 0xff;
            int to = (RAMP[stop + 1] >> shift) & 0xff;
            hex.append(HexFormat.of().toHexDigits((byte) Math.round(from + (to - from) * (place - stop))));
        }
        return hex.toString();
    }
}
