package org.luckbench.formula;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.luckbench.source.Limit;

class TableTreeTest {
    private static final String BOSS = """
        # the boss
        gem() = pick("ruby", "opal": 3); # shared
        common() = pick(pool("gold": range(2, 4)): 6, gem(), pool(): 3);
        pool("bones", common(): 3, gem(): chance(10%), pool("arrow": d4 - 1): chance(luck / 8))\
        """;

    static TableTree tree(String formula) {
        return TableTree.in(Draft.of(formula)).orElseThrow();
    }

    static List<String> outline(TableTree tree) {
        return tree.lines().stream()
                .map(line -> "  ".repeat(line.depth())
                        + String.join(
                                "|",
                                tree.isTable(line.row().item())
                                        ? "[" + tree.nameOf(line.row().item()).orElse("") + "]"
                                        : line.row().shownItem(),
                                line.row().weight(),
                                line.row().shownQuantity()))
                .toList();
    }

    static double[] chances(TableTree tree) {
        return tree.chances(CellReader.of(Map.of("luck", BigDecimal.TWO))).stream()
                .mapToDouble(Double::doubleValue)
                .toArray();
    }

    @Test
    void aSharedTableIsListedOnceAndItsRowsCountEveryUse() {
        TableTree boss = tree(BOSS);
        assertThat(outline(boss))
                .containsExactly(
                        "bones|Always|1",
                        "[common]|Always|3",
                        "  gold|6|2-4",
                        "  [gem]|1|1",
                        "    ruby|1|1",
                        "    opal|3|1",
                        "  nothing|3|1",
                        "[gem]|10%|1",
                        "arrow|luck / 8|d4 - 1");
        assertThat(chances(boss))
                .containsExactly(
                        new double[] {
                            1,
                            1,
                            1 - 0.064,
                            1 - 0.729,
                            1 - Math.pow(0.975, 4),
                            1 - Math.pow(0.925, 4),
                            1 - 0.343,
                            0.1,
                            0.25 * 0.75
                        },
                        within(1e-14));
        assertThat(outline(tree(boss.formula()))).isEqualTo(outline(boss));
        assertThat(boss.formula()).startsWith("# the boss\ngem() = pick(\n").contains("); # shared\ncommon()");
    }

    @Test
    void aChanceThatHangsOnMoreThanSlidersIsLeftOut() {
        assertThat(chances(
                        tree("n = d4; pool(\"a\": n, \"b\": pity(5%, 9), \"c\": chance(1/4), pick(\"d\": d6, \"e\"))")))
                .containsExactly(Double.NaN, Double.NaN, 0.25, 1, Double.NaN, Double.NaN);
    }

    @Test
    void whatStandsAroundTheTablesIsKeptAndFollowsARenaming() {
        TableTree tree = tree("""
            bonus = 2;
            rare() = pick("a": bonus, "b");
            boss() = pool(rare(), pick("c", "d"): 2);
            count(boss(), "a") + has(rare(), "b") # why\
            """);
        assertThat(tree.renaming("rare()", "very rare").formula()).isEqualTo("""
            bonus = 2;
            very_rare() = pick(
              "a": bonus,
              "b": 1
            );
            boss() = pool(
              very_rare(),
              pick("c": 1, "d": 1): 2
            );
            count(boss(), "a") + has(very_rare(), "b") # why\
            """);
        for (String taken : List.of("boss", "pick", "bonus", "d6", "")) {
            assertThat(tree.renaming("rare()", taken).problems().getFirst()).startsWith("The name");
        }
        assertThat(tree.removing(tree.lines().getFirst()).formula()).contains("rare() = pick(");
    }

    @Test
    void aTableIsWrittenAboveItsFirstUseAndGoesWithItsLast() {
        TableTree tree = tree("a() = pick(1); w = 3; b() = pick(2: w); pool(a(), b())");
        assertThat(tree.shareableIn("a()")).containsExactly("b()");
        TableTree shared = tree.adding("a()", 1, "b()");
        assertThat(shared.formula().replaceAll("\\s+", ""))
                .isEqualTo("w=3;b()=pick(2:w);a()=pick(1:1,b():1);pool(a(),b())");
        assertThat(shared.shareableIn("b()")).isEmpty();
        assertThat(shared.adding("b()", 0, "a()").problems()).contains("A table cannot hold itself.");
        assertThat(tree.removing(tree.lines().getFirst()).formula()).doesNotContain("a()");
    }

    @Test
    void switchingBetweenOneRowAndEachKeepsTheChances() {
        TableTree each = tree("pick(\"a\": 1, \"b\": 3, pool(): 4)").switching(TableTree.ROOT);
        assertThat(each.formula()).isEqualTo("pool(\n  \"a\": chance(12.5%),\n  \"b\": chance(37.5%)\n)");
        assertThat(outline(each.switching(TableTree.ROOT))).containsExactly("a|12.5%|1", "b|37.5%|1", "nothing|50%|1");
        assertThat(outline(tree("pick(1: 1/128, 2: 3/128)").switching(TableTree.ROOT)))
                .containsExactly("1|25%|1", "2|75%|1");
        assertThat(outline(tree(BOSS).switching(TableTree.ROOT)).getFirst()).isEqualTo("bones|100%|1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "count(deal(7, pool(\"bolt\": 4, \"other\": 56)), \"bolt\")",
                "deck = pool(\"bolt\": 4, \"other\": 56); h = deal(7, deck); count(pool(h, deal(3, without(deck, h))),"
                        + " \"bolt\")"
            })
    void aPoolThatIsDealtFromIsADeck(String formula) {
        TableTree deck = tree(formula);
        assertThat(deck.cards()).contains(60L);
        assertThat(chances(deck))
                .containsExactly(new double[] {1 - 53.0 * 52 * 51 * 50 / (60 * 59 * 58 * 57), 1}, within(1e-14));
        assertThat(deck.formula().replaceAll("\\s+", "")).isEqualTo(formula.replace(" ", ""));
    }

    @Test
    void tablesPastTheLimitOnDepthAreOneCell() {
        String deep = "pick(".repeat(400) + "\"a\"" + ")".repeat(400);
        assertThat(tree(deep).lines()).hasSize((int) Limit.LOOT_DEPTH.most() + 1);
        assertThat(tree(deep).formula().replaceAll("\\s+|: 1", "")).isEqualTo(deep);
    }

    @Test
    void aWeightMayBeASharedDefinition() {
        String formula = "pick(\"a\": rare(), \"b\": common)";
        CellReader reader =
                CellReader.within(formula, "rare() = luck; common = 6", Notation.PLAIN, Map.of("luck", BigDecimal.TWO));
        assertThat(TableTree.in(Draft.of(formula)).orElseThrow().chances(reader))
                .containsExactly(0.25, 0.75);
    }

    @Test
    void aDeckThatIsReshuffledEarlyHasNoFinalChances() {
        String deck = "deck() = pick(\"miss\": 1, \"hit\": 3);\nbag(deck()%s)";
        assertThat(chances(tree(deck.formatted("")))).containsExactly(0.25, 0.75);
        assertThat(chances(tree(deck.formatted(", reshuffle=x -> x == \"miss\""))))
                .containsExactly(Double.NaN, Double.NaN);
    }
}
