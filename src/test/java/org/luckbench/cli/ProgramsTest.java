package org.luckbench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assertions.*;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class ProgramsTest {
    @TempDir
    Path folder;

    private String saved(String name, String text, Charset encoding) throws IOException {
        return Files.writeString(folder.resolve(name + ".anydice"), text, encoding)
                .toString();
    }

    private String check() throws IOException {
        return saved(
                "check",
                "DC: 15\r\noutput d20 >= DC named \"épée\"\r\noutput d{}\r\noutput 2d4\r\n",
                StandardCharsets.UTF_16);
    }

    @Test
    void everyOutputIsASeriesAndAnEmptyDieHasAnEmptyTable() throws IOException {
        JsonNode series =
                Call.of("exact", "--json", "--set", "DC=11", check()).json(0).get("series");
        assertThat(series.valueStream().map(one -> one.get("name").stringValue()))
                .containsExactly("épée", "output 2", "output 3");
        assertThat(series.at("/0/mean").doubleValue()).isCloseTo(0.5, within(1e-12));
        assertThat(series.at("/1/pmf").toString()).isEqualTo("[]");
        assertThat(series.at("/1/mean").isNull()).isTrue();
        assertThat(Call.of("exact", check()).out()).contains("Empty", "mean 5,");
        assertThat(Call.of("exact", "--set", "DC=1.5", check()).err()).contains("whole");
    }

    @Test
    void theOtherCommandsTakePrograms() throws IOException {
        Call sample = Call.of("sample", "--json", check());
        assertThat(sample.json(0).at("/series/0/mean").doubleValue()).isCloseTo(0.3, within(0.02));
        assertThat(sample.json(0).at("/warnings/0").stringValue()).contains("computed result");
        assertThat(sample.err()).contains("computed result");
        Call feel = Call.of("feel", "--json", check());
        assertThat(feel.json(0).at("/series/5/rate").doubleValue()).isCloseTo(1.0 / 16, within(1e-12));
        assertThat(feel.err()).contains("output 2");
        assertThat(Call.of("solve", "--json", check(), "--for", "DC", "--mean", "0.65", "--between", "1,20")
                        .json(0)
                        .get("value")
                        .intValue())
                .isEqualTo(8);
        Call chart = Call.of(
                "chart", check(), "2d6", "-o", folder.resolve("both.png").toString());
        assertThat(chart.status()).isZero();
        assertThat(chart.err()).contains("not charted: output 2");
    }

    @Test
    void aMistakeIsPlacedInItsFileAndARunawayHarmsNoOther() throws IOException {
        Call call = Call.of(
                "exact",
                "--json",
                "--timeout",
                "2",
                saved("wrong", "output d6\noutput 2 + MISSING", StandardCharsets.UTF_8),
                saved(
                        "endless",
                        "X: 0 loop A over {1..9999} { loop B over {1..9999} { loop C over {1..9999} { X: A - B + C } }"
                                + " } output X",
                        StandardCharsets.UTF_8),
                check());
        assertThat(call.status()).isEqualTo(1);
        assertThat(call.json(0).at("/error/line").intValue()).isEqualTo(2);
        assertThat(call.json(0).at("/error/column").intValue()).isEqualTo(12);
        assertThat(call.err()).contains("wrong.anydice, line 2, column 12", "  output 2 + MISSING\n             ^");
        assertThat(call.json(1).has("error")).isTrue();
        assertThat(call.json(2).get("series").size()).isEqualTo(3);
    }
}
