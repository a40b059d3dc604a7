package org.luckbench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class TextOutcomesTest {
    private static final String RARITY = "pick(\"rare\": 1, \"common\": 3)";

    @Test
    void textsKeepTheirWrittenOrderAndHaveNoMean() {
        JsonNode series = Call.of("exact", "--json", RARITY).json(0).at("/series/0");
        assertThat(series.get("pmf").toString()).isEqualTo("[[\"rare\",0.25],[\"common\",0.75]]");
        assertThat(Stream.of("mean", "sd", "min", "max").map(series::get)).allMatch(JsonNode::isNull);
        assertThat(Call.of("exact", RARITY).out())
                .containsPattern("rare +25% +1 in 4")
                .doesNotContain("mean");
    }

    @Test
    void listsGiveEachItemsChance() {
        // a is left out only if b and c come first: 2 * 1/4 * 1/3.
        JsonNode drawn = Call.of("exact", "--json", "draw(2, \"a\": 2, \"b\", \"c\")")
                .json(0)
                .at("/series/0/items/0");
        assertThat(drawn.get(0).stringValue()).isEqualTo("a");
        assertThat(drawn.get(1).doubleValue()).isCloseTo(5 / 6.0, within(1e-12));
        String shuffle = "shuffle(\"a\": 3, \"b\": 1)";
        assertThat(Call.of("exact", shuffle).out()).containsPattern("b +25% +75%");
        assertThat(Call.of("sample", "--json", shuffle)
                        .json(0)
                        .at("/series/0/places/1/1/1")
                        .doubleValue())
                .isCloseTo(0.75, within(0.02));
        assertThat(Call.of("sample", "--list", "-n", "50", RARITY).out().lines())
                .containsOnly("rare", "common");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                RARITY,
                "pick(\"miss\", 2d6)",
                "pick(\"miss\", d6!)",
                "pick(\"miss\", normal(0, 1))",
                "draw(2, 1, 2, 3)",
                "shuffle(\"a\", \"b\")"
            })
    void noReportShowsAStandIn(String formula, @TempDir Path folder) {
        String file = folder.resolve("a.png").toString();
        for (Call call : List.of(
                Call.of("exact", formula),
                Call.of("exact", "--json", formula),
                Call.of("sample", formula),
                Call.of("sample", "--json", formula),
                Call.of("sample", "--list", "-n", "20", formula),
                Call.of("chart", "--log", "-o", file, formula),
                Call.of("chart", "--side-by-side", "-o", file, formula, "d20"))) {
            assertThat(call.err()).isEmpty();
            assertThat(call.out()).isNotEmpty().doesNotContainPattern("\\d[eE]\\+?30\\d\\b(?!/)");
        }
    }

    @Test
    void theNotationDecidesWhatABareRerollMeans() {
        assertThat(Call.of("exact", "d6r1").status()).isEqualTo(1);
        assertThat(Call.of("exact", "--json", "--notation", "roll20", "d6r1")
                        .json(0)
                        .at("/series/0/mean")
                        .doubleValue())
                .isCloseTo(4, within(1e-9));
        assertThat(Call.of("exact", "--json", "--notation", "foundry", "d6r1")
                        .json(0)
                        .at("/series/0/mean")
                        .doubleValue())
                .isCloseTo(23.5 / 6, within(1e-9));
    }
}
