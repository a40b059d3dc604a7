package org.luckbench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class TuneCommandTest {
    private static JsonNode tuned(String arguments) {
        return Call.typed("tune --json " + arguments).json(0);
    }

    @Test
    void aChanceAndACountAreFoundTogether() {
        JsonNode values = tuned(
                        "'pity(base, hard)' --view first --for base=0..0.1 --for hard=10..120 --goal mean=40 --goal"
                                + " max=70")
                .path("values");
        double base = values.path("base").asDouble();
        assertThat(values.path("hard").asDouble()).isEqualTo(70);
        assertThat((1 - Math.pow(1 - base, 70)) / base).isCloseTo(40, within(4e-6));
    }

    @Test
    void aFractionIsTakenOnlyWhereNoWholeNumberWillDo() {
        assertThat(tuned("'d6 + a + b' --for a=0..3 --for b=0..3 --goal mean=8.5")
                        .path("values"))
                .allMatch(JsonNode::isIntegralNumber)
                .hasSize(2);
        assertThat(tuned("'d6 + a' --for a=0..2000 --goal mean=1003.75")
                        .at("/values/a")
                        .asDouble())
                .isCloseTo(1000.25, within(2e-4));
        assertThat(tuned("'(n)d6' --for n=0.5..9.5 --goal mean=11")
                        .at("/values/n")
                        .asDouble())
                .isEqualTo(3);
    }

    @Test
    void goalsThatConflictAreNamed() {
        Call call = Call.typed(
                "tune --json 'd(sides)' --for sides=2..20 --goal 'min>=1' --goal 'mean>=8' --goal 'max<=10'");
        assertThat(call.status()).isEqualTo(1);
        assertThat(call.json(0).at("/error/message").asString())
                .contains("mean>=8", "max<=10")
                .doesNotContain("min");
        assertThat(call.json(0).path("goals").findValues("met"))
                .extracting(JsonNode::asBoolean)
                .startsWith(true)
                .contains(false);
    }

    @Test
    void setAndSharedValuesTakePart(@TempDir Path folder) throws IOException {
        Path shared = Files.writeString(folder.resolve("rules.txt"), "attack(b) = d20 + b - armour");
        assertThat(tuned("'attack(bonus)' --with '" + shared
                                + "' --set bonus=4 --for armour=0..15 --hit '>=10' --goal rate=40%")
                        .at("/values/armour")
                        .asDouble())
                .isEqualTo(7);
        assertThat(Call.typed("tune 'd6 + a + b' --for a=0..3 --goal mean=5").err())
                .contains("b", "no value");
        assertThat(Call.typed("tune 'd6 + a' --for a=3 --goal mean=5").status()).isEqualTo(2);
    }

    @Test
    void verifyingReadsALinkedTableAfreshAndFailsWithoutIt(@TempDir Path folder) throws IOException {
        Path table = Files.writeString(folder.resolve("w.csv"), "Weapon,Extra\nDagger,1\nMaul,3");
        Path study = Files.writeString(folder.resolve("s.luck"), """
            {"format": 4, "boards": [{
              "series": [{"id": 1, "formula": "d6 + extra + level", "sliders": [{"name": "level", "value": 0, "min": -5, "max": 5}],
                "rows": [{"text": "Weapon,Extra\\nDagger,1\\nMaul,3", "link": {"file": "w.csv"}}]}],
              "view": {"designGoals": [{"series": 1, "row": "Maul", "wanted": "mean<=7"}]}}]}\
            """);
        String verify = "tune --verify '" + study + "'";
        assertThat(Call.typed(verify).status()).isZero();
        assertThat(tuned("'" + study + "' --series Dagger --goal mean=6.5")
                        .at("/values/level")
                        .asDouble())
                .isEqualTo(2);
        Files.writeString(table, "Weapon,Extra\nMaul,5");
        assertThat(Call.typed(verify).status()).isEqualTo(1);
        assertThat(Call.typed(verify).err()).contains("Maul: mean<=7 is not met: it gives 8.5");
        assertThat(tuned("'" + study + "'").at("/values/level").asDouble()).isEqualTo(-2);
        Files.writeString(table, "Weapon,Extra\nDagger,1");
        assertThat(Call.typed(verify).err()).contains("cannot be computed", "no row called Maul");
        Files.writeString(table, "Weapon,Extra\nMaul,1\nMaul,5");
        assertThat(Call.typed(verify).err()).contains("several rows called Maul");
        Files.delete(table);
        assertThat(Call.typed(verify).status()).isEqualTo(1);
        assertThat(Call.typed(verify).err()).contains("cannot be verified without w.csv");
    }

    @Test
    void aChartDrawsOnlyTheGoalsOfItsOwnQuestion(@TempDir Path folder) throws IOException {
        Path study = Files.writeString(folder.resolve("s.luck"), """
            {"format": 4, "boards": [{"series": [{"id": 1, "formula": "2d6"}], "view": {"designGoals": [
              {"series": 1, "wanted": "mean=7"}, {"series": 1, "question": "gap", "wanted": "max<=9"}]}}]}\
            """);
        Path picture = folder.resolve("s.svg");
        assertThat(Call.of("chart", study.toString(), "-o", picture.toString()).status())
                .isZero();
        assertThat(Files.readString(picture)).contains("Average about 7").doesNotContain("Never above");
    }
}
