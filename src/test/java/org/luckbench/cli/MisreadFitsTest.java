package org.luckbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

/** Tables whose fits could promise more than they know. */
class MisreadFitsTest extends TableFixture {
    @Test
    void tenRowsOfNearlyExponentialGrowthDoNotSettleLevel99() throws IOException {
        String table = file("Level,XP//1,0//2,83//3,174//4,276//5,388//6,512//7,650//8,801//9,969//10,1154");
        assertThat(Call.of("fit", table, "--predict", "99", "--json")
                        .json(0)
                        .at("/fits/0/unsupported/0")
                        .asInt())
                .isEqualTo(99);
        assertThat(Call.of("fit", table, "--predict", "15").out()).doesNotContain("Do not rely");
    }

    @Test
    void eachGroupsCurveIsHeldToItsSupport() throws IOException {
        // Both level off near 300 and 600, which twelve rows cannot show.
        String table = file("Class,Level,HP", 24, row -> {
            int level = (row + 1) / 2;
            return (row % 2 == 0 ? "Mage," : "Knight,") + level + ","
                    + Math.round((row % 2 == 0 ? 300 : 600) * Math.tanh(level / 30.0));
        });
        assertThat(Call.of("fit", table, "--x", "Level", "--y", "HP", "--by", "Class", "--predict", "200")
                        .out())
                .contains("Do not rely on the curve for Knight above Level", "Do not rely on the curve for Mage");
        assertThat(Call.of("fit", table, "--x", "Level", "--y", "HP", "--by", "Class", "--predict", "14")
                        .out())
                .doesNotContain("Warnings");
    }

    @Test
    void groupsHeedAHeadingInPercentAndTheirOwnRange() throws IOException {
        String table = file(
                "Tier,Level,Crit (%)",
                24, row -> (row % 4 + 1) + "," + (row + 3) / 4 + "," + (row % 4 + 1) * ((row + 3) / 4));
        assertThat(Call.of("fit", table, "--x", "Level", "--y", "Crit", "--by", "Tier", "--predict", "60", "--z", "20")
                        .out())
                .contains("over 100%", "Do not rely on the curve for Tier 20");
    }

    @Test
    void aThousandfoldStepIsAnExponential() throws IOException {
        assertThat(Call.of("fit", file("Tier,Cost//1,1K//2,1M//3,1B//4,1T")).out())
                .contains("1000^x");
    }
}
