package org.luckbench.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.luckbench.analysis.Hit;
import org.luckbench.analysis.Verdict;
import org.luckbench.compute.Checkup;
import org.luckbench.compute.PlaytestChoice;
import org.luckbench.compute.PlaytestReader;
import org.luckbench.compute.PlaytestReply;
import org.luckbench.compute.PlaytestSource;
import org.luckbench.mechanic.Rule;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;
import org.luckbench.table.SavedFile;
import org.luckbench.table.Tables;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "check", description = "Bug or luck? Judges a playtest's log or counts against the rule.")
final class CheckCommand implements Callable<Integer> {
    private record Checked(String name, Checkup checkup) {}

    @Mixin
    private Inputs inputs = new Inputs();

    @Option(
            names = "--log",
            required = true,
            paramLabel = "FILE",
            description = "Rolls, counts, or a phrase such as '12 hits in 200'; - for standard input.")
    private String log = "";

    @Option(
            names = "--as",
            paramLabel = "FORM",
            description =
                    "log, numbered, counts, phrase, or waits for the pulls that each win took (default: worked out"
                            + " from the text).")
    private Checkup.Form form = Checkup.Form.AUTO;

    @Option(
            names = "--column",
            paramLabel = "COLUMN",
            description = "The column with the rolls, counts or waits, by heading, number or letter.")
    private @Nullable String column;

    @Option(
            names = "--logged-hit",
            paramLabel = "VALUE",
            description = "Which logged values are hits: a value or a comparison, such as 5, '>=4' or Legendary.")
    private @Nullable String loggedHit;

    @Option(
            names = "--only",
            paramLabel = "COLUMN=VALUE",
            description = "Reads only these rows, such as Banner=Standard; 'all' takes several banners as one series.")
    private List<String> rows = new ArrayList<>();

    @Option(
            names = "--waits",
            paramLabel = "KIND",
            description = "With --as waits: finished, unfinished if the last has had no win yet, or running for running"
                    + " totals.")
    private PlaytestChoice.Waits waits = PlaytestChoice.Waits.AUTO;

    @Option(
            names = "--order",
            paramLabel = "WAY",
            description =
                    "How a log was played: down, up, columns, or batches if the newest date is on top but each date's"
                            + " rows run down (default: worked out from its dates and numbers).")
    private PlaytestChoice.Order order = PlaytestChoice.Order.AUTO;

    @Mixin
    private TableOptions table = new TableOptions();

    @Mixin
    private HitOption asked = new HitOption();

    @Override
    public Integer call() {
        inputs.require(
                waits == PlaytestChoice.Waits.AUTO || form == Checkup.Form.WAITS, "--waits goes with --as waits.");
        inputs.require(
                order == PlaytestChoice.Order.AUTO || form != Checkup.Form.WAITS,
                "--order goes with a log of rolls, not with waits.");
        byte[] file = log.equals("-") ? standardInput() : Tables.bytes(Path.of(log));
        List<String> notes = new ArrayList<>();
        PlaytestSource source = Tables.isWorkbook(file)
                ? PlaytestSource.ofCells(Tables.rowsAsTyped(file, table.sheet(), TableOptions::whichSheet, notes::add))
                : PlaytestSource.ofText(Tables.text(file));
        return inputs.answerEach(input -> {
            table.warningFor(file).ifPresent(input::warn);
            notes.forEach(input::warn);
            List<Checked> all = check(input, source);
            return new Reply(
                    out -> print(all, out), () -> Json.of("series", all.stream().map(CheckCommand::json)));
        });
    }

    private static byte[] standardInput() {
        try {
            byte[] bytes = System.in.readNBytes((int) Limit.TABLE_BYTES.most() + 1);
            Limit.TABLE_BYTES.check(bytes.length);
            return bytes;
        } catch (IOException failure) {
            throw new Mistake("Standard input could not be read: " + SavedFile.cause(failure));
        }
    }

    /** A series that the playtest cannot be read for is named in a warning, unless that goes for all. */
    private List<Checked> check(Input input, PlaytestSource source) {
        List<Mistake> mistakes = new ArrayList<>();
        List<String> leftOut = new ArrayList<>();
        List<Checked> all = input
                .each(subject -> {
                    try {
                        if (subject.isEmpty()) {
                            throw new Mistake("It is empty.");
                        }
                        return List.of(new Checked(
                                subject.name(),
                                judged(
                                        source,
                                        subject.rule(),
                                        asked.hit()
                                                .orElse(subject.study().view().hit()))));
                    } catch (Mistake mistake) {
                        if (subject.series().isRow()) {
                            throw mistake;
                        }
                        mistakes.add(mistake);
                        leftOut.add("Left out " + subject.name() + ": " + mistake.getMessage());
                        return List.<Checked>of();
                    }
                })
                .stream()
                .flatMap(List::stream)
                .toList();
        if (all.isEmpty() && !mistakes.isEmpty()) {
            leftOut.stream().skip(1).forEach(input::warn);
            throw new Mistake(mistakes.getFirst().getMessage());
        }
        leftOut.forEach(input::warn);
        return all;
    }

    private Checkup judged(PlaytestSource source, Rule rule, Hit counted) {
        PlaytestChoice choice = new PlaytestChoice(
                form,
                Optional.ofNullable(column),
                table.decimals(),
                Optional.ofNullable(loggedHit),
                rows,
                waits,
                order);
        return switch (PlaytestReader.judge(source, choice, rule, counted)) {
            case PlaytestReply.Judged(Checkup checkup) -> checkup;
            case PlaytestReply.Question(String words, List<PlaytestReply.Option> options) ->
                throw new Mistake(words
                        + options.stream()
                                .map(option -> " For " + option.words() + ", add" + flags(option.choice()) + ".")
                                .collect(Collectors.joining()));
        };
    }

    private String flags(PlaytestChoice choice) {
        if (choice.decimals() != table.decimals()) {
            return flag("decimal", choice.decimals(), table.decimals());
        }
        return flag("as", choice.form(), form)
                + flag("column", choice.column().filter(name -> !name.equals(column)))
                + flag("logged-hit", choice.loggedHit().filter(hit -> !hit.equals(loggedHit)))
                + flag("only", choice.rows().stream().skip(rows.size()).findFirst())
                + flag("waits", choice.waits(), waits)
                + flag("order", choice.order(), order);
    }

    private static <E extends Enum<E>> String flag(String name, E wanted, E given) {
        return wanted == given ? "" : " --" + name + " " + wanted.name().toLowerCase(Locale.ROOT);
    }

    private static String flag(String name, Optional<String> value) {
        return value.map(text -> " --" + name + " " + (text.matches("[\\w=]+") ? text : "\"" + text + "\""))
                .orElse("");
    }

    private static void print(List<Checked> all, PrintWriter out) {
        for (Checked one : all) {
            Verdict verdict = one.checkup().verdict();
            out.print(one.name() + ": " + verdict.kind().heading() + "\n");
            Stream.concat(
                            verdict.words().stream(),
                            Stream.of(one.checkup().reading(), one.checkup().unreadInWords(Integer.MAX_VALUE)))
                    .filter(words -> !words.isEmpty())
                    .forEach(words -> out.print("  " + words + "\n"));
        }
    }

    private static Json json(Checked one) {
        Checkup checkup = one.checkup();
        Verdict verdict = checkup.verdict();
        Stream<Json> unread = checkup.unread().stream()
                .map(line -> Json.of("line", line.line()).with("text", line.text()));
        Stream<Json> outcomes = verdict.bars().stream()
                .map(bar -> Json.of("outcome", bar.label())
                        .with("count", bar.count())
                        .with("expected", bar.expected())
                        .with("band", List.of(bar.band().low(), bar.band().high())));
        return Json.of("name", one.name())
                .with("verdict", verdict.kind().key())
                .with("chance", verdict.chance())
                .with("method", verdict.method().label())
                .with("level", Verdict.LEVEL)
                .with("words", verdict.words())
                .with("read", checkup.form().name().toLowerCase(Locale.ROOT))
                .with("rolls", verdict.rolls())
                .with("unread", unread)
                .with("outcomes", outcomes);
    }
}
