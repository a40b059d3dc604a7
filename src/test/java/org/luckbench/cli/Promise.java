package org.luckbench.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import tools.jackson.databind.JsonNode;

/** What a release promises, as lines of {@code subject | fact} that every later build must still give. */
enum Promise {
    SIGNATURES,
    OPTIONS,
    /** Its subjects are the calls that are made; add one as a line of its own. */
    FIELDS,
    /** Its subjects are arguments of {@code sample}. */
    ROLLS;

    /** Records the build that is on the class path. */
    public static void main(String[] arguments) throws IOException {
        for (Promise promise : values()) {
            Files.writeString(promise.file(), String.join("\n", promise.observed(promise.recorded())) + "\n");
        }
    }

    List<String> recorded() throws IOException {
        return Files.readAllLines(file());
    }

    /** Those of the lines that this build does not give. */
    List<String> broken(List<String> lines) throws IOException {
        Set<String> kept = Set.copyOf(observed(lines));
        return lines.stream().filter(line -> !kept.contains(line)).toList();
    }

    private Path file() {
        return Path.of("src/test/resources/org/luckbench/cli/release", name().toLowerCase(Locale.ROOT) + ".txt");
    }

    private List<String> observed(List<String> lines) throws IOException {
        List<String> subjects =
                lines.stream().map(line -> line.split(" \\| ", 2)[0]).distinct().toList();
        return switch (this) {
            case SIGNATURES -> Signatures.ofLuckbench().toList();
            case OPTIONS -> options(Cli.readerOf(List.of()).getCommandSpec()).toList();
            case FIELDS -> fields(subjects);
            case ROLLS ->
                subjects.stream()
                        .map(subject -> {
                            Call call = Call.typed("sample --list -n 16 " + subject);
                            return subject + " | "
                                    + (call.status() == 0 ? call.out() : "fails: " + call.err())
                                            .lines()
                                            .collect(Collectors.joining(" "));
                        })
                        .toList();
        };
    }

    static Stream<String> options(CommandSpec command) {
        Stream<String> own = Stream.concat(
                        command.positionalParameters().stream()
                                .map(place -> "takes " + (place.isMultiValue() ? "inputs" : "an input")),
                        command.options().stream().flatMap(Promise::facts))
                .map(fact -> command.name() + " | " + fact)
                .sorted();
        return Stream.concat(
                own, command.subcommands().values().stream().flatMap(sub -> options(sub.getCommandSpec())));
    }

    private static Stream<String> facts(OptionSpec option) {
        List<String> facts = new ArrayList<>(List.of(option.arity().min() == 0 ? "stands alone" : "takes a value"));
        if (!option.required()) {
            facts.add("may be left out");
        }
        if (option.isMultiValue()) {
            facts.add("may be repeated");
        }
        Objects.<Iterable<String>>requireNonNullElse(option.completionCandidates(), List.of())
                .forEach(word -> facts.add("accepts " + word.toLowerCase(Locale.ROOT)));
        return Stream.of(option.names()).flatMap(name -> facts.stream().map(fact -> name + " " + fact));
    }

    private static List<String> fields(List<String> calls) throws IOException {
        Path picture = Files.createTempFile("luckbench", ".csv");
        try {
            return calls.stream()
                    .flatMap(call -> fields(
                                    "",
                                    Call.typed(call.replace("OUTPUT", "'" + picture + "'") + " --json")
                                            .json(0))
                            .distinct()
                            .map(field -> call + " | " + field))
                    .toList();
        } finally {
            Files.delete(picture);
        }
    }

    static Stream<String> fields(String path, JsonNode node) {
        if (node.isObject()) {
            return node.propertyStream().flatMap(field -> fields(path + "." + field.getKey(), field.getValue()));
        }
        return node.isArray()
                ? Stream.concat(
                        Stream.of(path + " array"), node.valueStream().flatMap(item -> fields(path + "[]", item)))
                : Stream.of(path + " " + node.getNodeType().name().toLowerCase(Locale.ROOT));
    }
}
