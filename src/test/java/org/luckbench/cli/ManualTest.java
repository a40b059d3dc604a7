package org.luckbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.luckbench.compute.Solver;
import org.luckbench.document.Series;
import org.luckbench.document.Study;

/** Runs what the manual shows. */
class ManualTest {
    private static Stream<String> found(String page, String pattern) throws IOException {
        return Pattern.compile(pattern, Pattern.MULTILINE)
                .matcher(Files.readString(Path.of(page)))
                .results()
                .map(match -> match.group(1));
    }

    static Stream<String> formulas() throws IOException {
        return found("docs/formulas.md", "^\\| `([^`]+)` \\|");
    }

    static Stream<String> commands() throws IOException {
        return Stream.concat(
                found("README.md", "^\\./luckbench (\\w[^#\\n]*)"),
                Stream.concat(
                        found("docs/command-line.md", "^luckbench (.*)"), found("docs/exports.md", "^luckbench (.*)")));
    }

    @ParameterizedTest
    @MethodSource("formulas")
    void everyFormulaWorks(String formula) {
        assertThat(new Solver()
                        .solve(Study.EMPTY.adding(Series.of("", formula)))
                        .series()
                        .getFirst()
                        .mistake())
                .isEmpty();
    }

    @ParameterizedTest
    @MethodSource("commands")
    void everyCommandWorks(String line, @TempDir Path folder) {
        Call call = Call.of(Pattern.compile("'([^']*)'|\\S+")
                .matcher(line)
                .results()
                .map(word -> Objects.requireNonNullElse(word.group(1), word.group()))
                .map(word -> word.matches("[^/]*\\.(png|svg|csv)")
                        ? folder.resolve(word).toString()
                        : word)
                .toArray(String[]::new));
        assertThat(call.err()).isEmpty();
        assertThat(call.status()).isZero();
    }

    @Test
    void theJsonIsAsShown() throws IOException {
        assertThat(Files.readString(Path.of("docs/command-line.md")))
                .contains("```json\n" + Call.of("exact", "--json", "d2", "3d").out() + "```");
    }
}
