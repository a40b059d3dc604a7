package org.luckbench.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.luckbench.Formulas;
import org.luckbench.compute.OddsTable;

class TableTextTest {
    @Test
    void countsWaysAndKeepsNamesAsText() {
        OddsTable table = new OddsTable(List.of(new OddsTable.Column("=1+1", Formulas.outcomes("3d6"), "exact")));
        List<String> lines = TableText.of(table, "Outcome", List.of(7)).lines().toList();
        assertThat(lines.getFirst()).startsWith("Outcome\t'=1+1 =\t'=1+1 ≥");
        assertThat(lines.getLast()).isEqualTo("10\t12.5%\t62.5%\t50%\t8\t27\t216");
    }
}
