package org.luckbench.formula;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.luckbench.formula.TableTreeTest.chances;
import static org.luckbench.formula.TableTreeTest.outline;
import static org.luckbench.formula.TableTreeTest.tree;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PastingTest {
    private static Pasting pasted(String text) {
        assertThat(PastedRows.areIn(text)).isTrue();
        return Pasting.over(TableTree.EMPTY, text);
    }

    private static Pasting cells(String table) {
        return pasted(table.replace(';', '\t'));
    }

    /** As the formula has them. */
    private static List<String> rows(Pasting pasting) {
        assertThat(pasting.tree().problems()).allMatch(String::isEmpty);
        return outline(tree(pasting.tree().formula()));
    }

    private static String notes(Pasting pasting) {
        return String.join(" ", pasting.notes());
    }

    @Test
    void aWikiPageKeepsEveryChance() {
        Pasting drops = cells("""
            ;Item;Quantity;Rarity;Price
            ;Bones;1;Always;90
            ;Coins;1,000–2,000;1/8[d 1];1
            ;Item;Quantity;Rarity;Price
            ;Ore;5 (noted);1 in 1,000;40
            ;Arrow;d4;~5%;2
            """);
        assertThat(rows(drops))
                .containsExactly(
                        "Bones|Always|1",
                        "[main]|Always|1",
                        "  Coins|1/8|1000-2000",
                        "  Ore|1/1000|5",
                        "  Arrow|5%|d4",
                        "  nothing|82.4%|1");
        assertThat(chances(drops.tree()))
                .containsExactly(new double[] {1, 1, 0.125, 0.001, 0.05, 0.824}, within(1e-14));
        assertThat(notes(drops)).contains("Not used: column 5 (Price)", "5 (noted)", "add up to 17.6%");
    }

    @Test
    void groupsWeighAsMuchAsTheirRows() {
        Pasting grouped = cells("""
            Weight;Max;Tier;Min;Name
            60;3;Very common;1;Herb
            30;1;;1;Bone
            10;2;Rare;2;Gem
            """);
        assertThat(rows(grouped))
                .containsExactly("[very_common]|90|1", "  Herb|60|1-3", "  Bone|30|1", "[rare]|10|1", "  Gem|10|2");
        assertThat(notes(grouped)).contains("joined the one above").doesNotContain("Not used");
    }

    @Test
    void chancesPastAllAreSeparateRolls() {
        assertThat(rows(cells("a;80%\nb;50%\nc;100%"))).containsExactly("c|Always|1", "a|80%|1", "b|50%|1");
        Pasting grouped = cells("Item;Chance;Table\na;80%;main\nb;20%;main\nc;1/4;pet\nd;1/2;pet");
        assertThat(chances(grouped.tree()))
                .containsExactly(new double[] {1, 0.8, 0.2, 1, 0.25, 0.5, 0.25}, within(1e-14));
        assertThat(notes(grouped)).contains("175%", "each group");
    }

    @Test
    void plainNumbersAreChancesWhereTheTableSaysSo() {
        assertThat(rows(cells("Item;Drop rate (%)\na;2,5\nb;10")))
                .containsExactly("a|2.5%|1", "b|10%|1", "nothing|87.5%|1");
        assertThat(rows(cells("Item;Chance\na;0.25\nb;0.05"))).containsExactly("a|25%|1", "b|5%|1", "nothing|70%|1");
        assertThat(rows(cells("Item;Weight\na;0.25\nb;0.05"))).containsExactly("a|0.25|1", "b|0.05|1");
        assertThat(rows(cells("a;5\nb;15\npet;1/128")))
                .containsExactly("[main]|Always|1", "  a|5|1", "  b|15|1", "pet|1/128|1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                """
                {| class="wikitable"
                |+ Drops
                ! Item !! Qty !! Weight
                |-
                | [[Iron|Ore]] || 2-5 || 3
                |-
                | Gem || 1 || 1
                |}\
                """,
                "| Item | Qty | Weight |\n|---|---|---|\n| **Ore** | 2 to 5 | 3 |\n| Gem | x1 | 1 |",
                "Weight,Item,Amount\n3,Ore,2-5\n1,Gem,",
                "Ore\t2-5\t3\nGem\t1\t1\nDust\td4\t0"
            })
    void tablesComeAsMarkupToo(String text) {
        assertThat(rows(pasted(text))).startsWith("Ore|3|2-5", "Gem|1|1");
    }

    @Test
    void aQuantityThatCannotBeReadIsNeverASlider() {
        TableTree tree = cells("Item;Qty;Weight\na;many;often\nb;5-2;1").tree();
        TableTree.Line first = tree.lines().getFirst();
        assertThat(tree.with(first, first.row().withWeight("2")).problems())
                .containsExactly("The quantity \"many\" is not a number.", "The quantity \"5-2\" is not a number.");
    }

    @Test
    void aDeckListLeavesItsSideboardOut() {
        Pasting deck = pasted("""
            Deck
            4 Lightning Bolt (M11) 146
            Creatures (3)
            3x Jace, the "Mind"
            Mountain x20
            2 Mountain (ANB) 114

            Sideboard
            2 Pyroblast
            """);
        assertThat(deck.tree().formula()).isEqualTo("""
            deck = pool(
              "Lightning Bolt": 4,
              "Jace, the \\"Mind\\"": 3,
              "Mountain": 22
            );
            deal(7, deck)\
            """);
        assertThat(notes(deck)).contains("Left out: the cards under Sideboard.");
        assertThat(cells("Copies;Card\n4;Bolt\n56;Other").tree().cards()).contains(60L);
    }

    @Test
    void aPasteKeepsTheQuestionThatIsAskedOfADeck() {
        TableTree asked = tree("count(deal(5, pool(\"a\": 9)), \"land\")");
        assertThat(Pasting.over(asked, "land\t24\nspell\t36").tree().formula().replaceAll("\\s+", ""))
                .isEqualTo("count(deal(5,pool(\"land\":24,\"spell\":36)),\"land\")");
    }

    @Test
    void rowsThatDoNotSuitATableJoinItAsASubTable() {
        TableTree loot = tree("pool(\"bones\")");
        assertThat(rows(Pasting.into(loot, TableTree.ROOT, 1, "a\t1/4\nb\tAlways")))
                .containsExactly("bones|Always|1", "a|1/4|1", "b|Always|1");
        assertThat(rows(Pasting.into(loot, TableTree.ROOT, 0, "a\t3\nb\t2")))
                .containsExactly("[pasted]|Always|1", "  a|3|1", "  b|2|1", "bones|Always|1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "3 and\n4 or d6",
                "r = d20;\nif(r > 5, 1,\n 2)",
                "2 * d6\n+ 3",
                "pick(\n\t\"a\":\t1,\n\t\"b\":\t2\n)"
            })
    void formulasAreNoLists(String formula) {
        assertThat(PastedRows.areIn(formula)).isFalse();
    }

    @Test
    void numbersUnderOneInXAreOdds() {
        assertThat(PastedRows.read("Item\tDrop rate (1 in X)\nBones\t2\nPet\t5000")
                        .rows())
                .extracting(WeightedTable.Row::weight)
                .startsWith("1/2", "1/5000");
    }

    @Test
    void aDiesFacesAreWeights() {
        assertThat(rows(cells("d100;Treasure;Weight\n01-50;Coins;2\n51–99;Gem;1\n00;Crown;9")))
                .containsExactly("Coins|50|1", "Gem|49|1", "Crown|1|1");
        assertThat(rows(cells("1-3;Rat\n4-5;Bat\n6;Ogre"))).containsExactly("Rat|3|1", "Bat|2|1", "Ogre|1|1");
        assertThat(rows(cells("2d6;Meets\n2;Dragon\n3-6;Rat\n7;Bat")))
                .containsExactly("Dragon|1|1", "Rat|14|1", "Bat|6|1", "\"Nothing\"|15|1");
        assertThat(rows(cells("Roll;Item\n1;Axe\n2;Bow\n3;Cap"))).containsExactly("Axe|1|1", "Bow|1|1", "Cap|1|1");
        assertThat(rows(cells("#;Item;Weight\n1;Axe;5\n2;Bow;7"))).containsExactly("Axe|5|1", "Bow|7|1");
    }

    @Test
    void aRunningTotalIsNoWeight() {
        assertThat(rows(cells("Item;Weight;Cumulative %\nAxe;40;40%\nBow;60;100%")))
                .containsExactly("Axe|40|1", "Bow|60|1");
    }

    @Test
    void aWeightToCarryGivesWayToAChance() {
        assertThat(rows(cells("Item;Weight (kg);Chance\nAxe;5;10\nRing;0.1;90")))
                .containsExactly("Axe|10|1", "Ring|90|1");
    }

    @Test
    void otherRulebooksRollsAreWeighedToo() {
        assertThat(rows(cells("d66;Item\n11-16;Axe\n21-56;Bow\n61-66;Cap")))
                .containsExactly("Axe|6|1", "Bow|24|1", "Cap|6|1");
        assertThat(rows(cells("d8+d12;Meets\n2-3;Rat\n4-19;Bat\n20;Ogre")))
                .containsExactly("Rat|3|1", "Bat|92|1", "Ogre|1|1");
        assertThat(rows(cells("2d6;Result\n6-;Miss\n7-9;Weak\n10+;Strong")))
                .containsExactly("Miss|15|1", "Weak|15|1", "Strong|6|1");
        assertThat(rows(cells("Item;d4\nAxe;1\nBow;2\nCap;3-4"))).containsExactly("Axe|1|1", "Bow|1|1", "Cap|2|1");
        assertThat(rows(cells("Item;Min roll;Max roll\nAxe;1;50\nBow;51;95\nCap;96;100")))
                .containsExactly("Axe|50|1", "Bow|45|1", "Cap|5|1");
    }

    @Test
    void aRollTableThatOverlapsSaysSo() {
        assertThat(String.join(
                        " ",
                        PastedRows.read("d100\tItem\n1-50\tAxe\n51-80\tBow\n75-100\tCap")
                                .notes()))
                .contains("overlap");
    }

    @Test
    void oddsFollowTheColumnsDecimalMark() {
        assertThat(PastedRows.read("Item\tChance\nSword\t12,5%\nPet\t1 in 5.000")
                        .rows())
                .extracting(WeightedTable.Row::weight)
                .containsExactly("12.5%", "1/5000");
        assertThat(PastedRows.read("Item\tChance\nSword\t1/2.500\nPet\t1/1.000.000")
                        .rows())
                .extracting(WeightedTable.Row::weight)
                .containsExactly("1/2500", "1/1000000");
    }

    @Test
    void aDecksSubtotalsAreNoCards() {
        assertThat(PastedRows.read("8 Creatures\n4 Goblin\n4 Monk\n20 Lands\n20 Mountain\n28 Cards")
                        .rows())
                .extracting(WeightedTable.Row::item)
                .containsExactly("\"Goblin\"", "\"Monk\"", "\"Mountain\"");
        assertThat(PastedRows.read("24 Lands\n20 Creatures\n16 Spells").rows()).hasSize(3);
    }

    @Test
    void aTotalDoesNotMakeEachRowARollOfItsOwn() {
        Pasting drops = cells("Item;Chance\nGold;60%\nPotion;35%\nTotal;95%");
        assertThat(notes(drops)).contains("Left out as a total", "95%").doesNotContain("190%");
    }

    @Test
    void weightsAreNotTakenFromIdsOrKilograms() {
        assertThat(rows(cells("ID;Item;Drop\n101;Axe;5\n102;Bow;7"))).containsExactly("Axe|5|1", "Bow|7|1");
        assertThat(rows(cells("Item;Weight (kg);Drop weight\nAxe;3;5\nBow;1;7")))
                .containsExactly("Axe|5|1", "Bow|7|1");
    }

    @Test
    void blocksSideBySideAreOneTable() {
        assertThat(rows(cells("Item;Weight;Item;Weight\nAxe;5;Cap;2\nBow;7")))
                .containsExactly("Axe|5|1", "Bow|7|1", "Cap|2|1");
    }

    @Test
    void aPercentileTableMayStartAtNought() {
        assertThat(rows(cells("d100;Item\n00-49;Axe\n50-89;Bow\n90-99;Cap")))
                .containsExactly("Axe|50|1", "Bow|40|1", "Cap|10|1");
    }

    @Test
    void fractionsBesideAPercentageAreHeldToAHundred() {
        assertThat(Formula.read("pick(1: 64/128, 2: 32/128, 0: 50%)", Notation.PLAIN)
                        .warnings())
                .singleElement()
                .asString()
                .contains("125%");
    }

    @Test
    void aTotalIsLeftOutUnderALongerName() {
        assertThat(rows(cells("Item;Weight\nSword;10\nPotion;90\nSum of weights;100")))
                .containsExactly("Sword|10|1", "Potion|90|1");
        assertThat(rows(cells("Card;Weight\nSword;10\nPotion;90\nTotal War;5"))).hasSize(3);
    }

    @Test
    void aTableMayRunSideways() {
        assertThat(rows(cells("Sword;Shield;Potion\n10;20;70")))
                .containsExactly("Sword|10|1", "Shield|20|1", "Potion|70|1");
    }

    @Test
    void theRestIsNotGuessedWhileAChanceCannotBeRead() {
        assertThat(cells("Item;Chance\nSword;25%\nShield;TBD").tree().problems().getLast())
                .contains("what the others leave");
    }

    @Test
    void aBareNumberAmongPercentagesIsMarked() {
        assertThat(PastedRows.read("Item\tChance\nSword\t10%\nAxe\t15\nPotion\t75%")
                        .rows())
                .filteredOn(row -> !row.problem().isEmpty())
                .extracting(WeightedTable.Row::item)
                .containsExactly("\"Axe\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Goblin drops;;\n", "Boss;Ogre;\nRolls;3;\n;;\n"})
    void titlesAndTotalsAreLeftOutAndNamed(String title) {
        Pasting drops = cells(title + "Item;Wt;Sell\nBone;6;90\nOre;3;40\nGem;1;700\n;;\nTotal;10;\nAverage;3.3;\n");
        assertThat(rows(drops)).containsExactly("Bone|6|1", "Ore|3|1", "Gem|1|1");
        assertThat(notes(drops))
                .contains(
                        "Left out above the headings: " + title.substring(0, 4),
                        "Left out as totals: Total | 10; Average | 3.3.");
    }

    @Test
    void subtotalsAreNoItems() {
        Pasting drops = cells(
                "Item;Weight\nStick;30\nRock;20\nCommon total;50\nSword;6\nAxe;4\nRare subtotal;10\nGrand total;60\n");
        assertThat(rows(drops)).containsExactly("Stick|30|1", "Rock|20|1", "Sword|6|1", "Axe|4|1");
        assertThat(notes(drops)).contains("Left out as totals: Common total | 50;");
    }

    @Test
    void aRollMayHaveAGapOrAnOpenEnd() {
        assertThat(rows(cells("Roll;Item\n1;Stick\n2;Rock\n3;Sword\n4;Axe\n6;Crown\n")))
                .containsExactly("Stick|1|1", "Rock|1|1", "Sword|1|1", "Axe|1|1", "Crown|1|1", "\"Nothing\"|1|1");
        assertThat(rows(cells("Roll;Item;Value\n1-3;Stick;5\n4-5;Rock;30\n6+;Crown;100\n")))
                .containsExactly("Stick|3|1", "Rock|2|1", "Crown|1|1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"d100;Item;Value", "Roll;Item;Qty"})
    void rangesThatOverlapGiveWayToNoOtherColumn(String headings) {
        Pasting drops = cells(headings + "\n1-50;Stick;5\n50-80;Rock;3\n81-100;Sword;1\n");
        assertThat(drops.tree().problems()).noneMatch(String::isEmpty);
        assertThat(notes(drops)).contains("overlap");
    }

    @Test
    void guessesAboutThresholdsAndBlocksAreNamed() {
        assertThat(notes(cells("Roll under;Item\n50;Stick\n80;Rock\n100;Crown\n")))
                .contains("Running totals");
        assertThat(notes(cells("Item;Weight;;Item;Weight\nStick;60;;Sword;9\nRock;40;;Crown;1\n")))
                .contains("were joined");
    }

    @Test
    void rangesMayFallOrEndOnAnyNumber() {
        assertThat(rows(cells("Item;Min roll;Max roll\nSword;96;100\nGem;61;95\nCoin;1;60\n")))
                .containsExactly("Coin|60|1", "Gem|35|1", "Sword|5|1");
        assertThat(rows(cells("Roll;Result\n1-20;Coin\n21-45;Gem\n46-50;Sword\n")))
                .containsExactly("Coin|20|1", "Gem|25|1", "Sword|5|1");
        assertThat(cells("Item;Min roll;Max roll\nCoin;1;50\nGem;50;80\nSword;81;100\n")
                        .tree()
                        .problems())
                .noneMatch(String::isEmpty);
    }

    @Test
    void aCardsPowerIsNoWeight() {
        PastedRows deck = PastedRows.read("Card\tCopies\tPower\nImp\t12\t1\nOgre\t6\t5\nDragon\t2\t9\n");
        assertThat(deck.deck()).isTrue();
        assertThat(deck.rows()).extracting(WeightedTable.Row::shownQuantity).containsExactly("12", "6", "2");
    }
}
