package org.luckbench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportingTest {
    @TempDir
    Path folder;

    private String file(String name) {
        return folder.resolve(name).toString();
    }

    private List<String> exported(String... arguments) throws IOException {
        Call call = Call.of(Stream.concat(Stream.of(arguments), Stream.of("-o", file("out.csv")))
                .toArray(String[]::new));
        assertThat(call.err()).isEmpty();
        return Files.readAllLines(folder.resolve("out.csv"));
    }

    @Test
    void sweepsTheNamedSlider() throws IOException {
        List<String> lines = exported(
                "chart",
                "d6 + bonus",
                "--set",
                "bonus=2",
                "--what",
                "sweep",
                "--slider",
                "bonus",
                "--measure",
                "highest");
        assertThat(lines).contains("d6 + bonus,2,8,exact");
    }

    @Test
    void refusesWhatItCannotMake() {
        assertThat(Call.of("chart", "d6", "-o", file("a.pdf")).err()).contains(".png, .svg or .csv");
        assertThat(Call.of("chart", "d6", "--what", "roll-strip", "-n", "0", "-o", file("a.svg"))
                        .err())
                .contains("none have been played");
        assertThat(Call.of("chart", "d6", "--what", "sweep", "-o", file("a.svg"))
                        .err())
                .contains("needs a slider");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void exportsAFitAndNeverReplacesItsTable() throws IOException {
        String table = "@Level,=XP\n1,3\n2,5\n3,7\n4,9\n5,11\n6,13\n";
        String file = Files.writeString(folder.resolve("xp.csv"), table).toString();
        assertThat(exported("fit", file)).first().asString().startsWith("\uFEFF'@Level,'=XP,");
        assertThat(exported("fit", file, "--what", "values", "--predict", "10")).endsWith("10,21,2,10.5263157895,120");
        assertThat(exported("fit", file, "--what", "growth").get(1)).startsWith("1,2,2,0.66666666");
        assertThat(exported("fit", file, "--what", "columns").get(1)).startsWith("'@Level,'=XP,1,no,");
        assertThat(Call.of("fit", file, "-o", file("fit.svg")).status()).isZero();
        assertThat(folder.resolve("fit.svg")).content(UTF_8).contains(">=XP by @Level</text>");
        assertThat(Call.of("fit", file, "-o", file).status()).isEqualTo(2);
        assertThat(Path.of(file)).hasContent(table);
    }
}
