package org.luckbench.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.luckbench.fit.Expression;
import org.luckbench.fit.Law;
import org.luckbench.fit.Rounding;
import org.luckbench.fit.Tabulation;
import org.luckbench.probability.Numerals;

class ShownFiguresTest {
    private static List<String> shown(String... cells) {
        return List.of(cells).stream().map(ShownFigures.amounts(List.of(cells))).toList();
    }

    @Test
    void valuesAreShownTidyAndCopiedPlain() {
        Law law = new Law(Expression.read("k * x / 3"), Map.of("k", 1e7), Rounding.NONE, 1);
        ViewTable table = ViewTable.of(Tabulation.of(
                List.of("XP"), List.of(law), "Level", BigDecimal.valueOf(6), BigDecimal.valueOf(8), BigDecimal.ONE));
        assertThat(table.leading().stream().map(column -> column.cell().apply(2)))
                .containsExactly("8", "26,666,667", "3,333,333", "14.3%", "70,000,000");
        assertThat(table.copyAll()).endsWith("8\t26666666.6667\t3333333.3334\t14.285714286\t70000000\n");
    }

    @Test
    void aColumnHasTheSameDecimalsAndHidesNothingThatMatters() {
        assertThat(shown("1.41421356237", "", "2", "1234.56789012")).containsExactly("1.41", "", "2.00", "1,234.57");
        assertThat(shown("1234.5", "2000")).containsExactly("1,234.5", "2,000.0");
        assertThat(shown("1.00010001", "1.00030002", "1.00050003")).containsExactly("1.00010", "1.00030", "1.00050");
        assertThat(shown("0.000012345", "500.123", "900.456")).containsExactly("0.0000123", "500.12", "900.46");
    }

    @Test
    void outcomesAreShortenedUnlessTheyWouldReadAlike() {
        List<String> labels = List.of("0.3333333333", "1.0000001", "1.0000002", "12000 to 14000");
        assertThat(IntStream.range(0, 4).mapToObj(row -> ShownFigures.outcome(row, 4, labels::get)))
                .containsExactly("0.333333", "1.0000001", "1.0000002", "12,000 to 14,000");
    }

    @Test
    void onlyWholeDigitsAreGrouped() {
        assertThat(Numerals.grouped("-13034431.12345 or 1296/46656, 1 in 1,000"))
                .isEqualTo("-13,034,431.12345 or 1,296/46,656, 1 in 1,000");
    }
}
