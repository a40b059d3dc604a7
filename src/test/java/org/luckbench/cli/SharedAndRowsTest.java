package org.luckbench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.luckbench.document.Binder;
import org.luckbench.document.Gallery;
import org.luckbench.document.RowTable;
import org.luckbench.document.Series;
import org.luckbench.document.Slider;
import org.luckbench.document.Study;
import org.luckbench.document.StudyFile;
import org.luckbench.formula.Notation;
import org.luckbench.source.Mistake;

class SharedAndRowsTest {
    @TempDir
    Path folder;

    private String file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text).toString();
    }

    private static List<String> means(Call call) {
        return call.json(0)
                .get("series")
                .valueStream()
                .map(one -> one.get("name").stringValue() + " "
                        + Math.round(one.get("mean").doubleValue() * 1e6) / 1e6)
                .toList();
    }

    @Test
    void eachWeaponMeetsEachMonster() throws IOException {
        Call call = Call.of(
                "exact",
                "--json",
                "--with",
                file("rules.txt", "blow(hurt) = if(d20 + skill >= armour, hurt, 0)"),
                "--rows",
                file("weapons.csv", "Name,Damage\nDagger,d4 + 2\nMaul,\"pick(10, 14)\"\n"),
                "--rows",
                file("monsters.csv", "Name,Armour\nOrc,12\nKnight,17\n"),
                "--set",
                "skill=1",
                "blow(DAMAGE)");
        assertThat(means(call))
                .containsExactly("Dagger × Orc 2.25", "Dagger × Knight 1.125", "Maul × Orc 6.0", "Maul × Knight 3.0");
        assertThat(call.status()).isZero();
    }

    @Test
    void numbersAreReadAsInOtherTables() throws IOException {
        Call call = Call.of(
                "exact",
                "--json",
                "--rows",
                file("a.csv", "Prices, new\nItem;Cost;Roll\nAverage;1,5k;4dF\nLevel 2;2,25k;max(1, 2)\nTotal;3,75k;\n"),
                "cost + roll");
        assertThat(means(call)).containsExactly("Average 1500.0", "Level 2 2252.0");
        assertThat(call.err()).contains("Line 1", "above the headings", "Line 5", "taken for a total");
    }

    @Test
    void aBadCellIsNamedAndSpoilsOnlyItsRow() throws IOException {
        String rows = file(
                "a.csv", "Weapon,Damage,Odds\nDagger,d4,50%\nSword,2d6 +,10%\nMaul,lots,10%\nAxe,d6,15\nClub,,5%\n");
        Call call = Call.of("exact", "--json", "--rows", rows, "damage * chance(odds)");
        assertThat(means(call)).containsExactly("Dagger 1.25");
        assertThat(call.json(0).at("/error/message").stringValue())
                .contains(
                        "Sword: Row 3, column Damage",
                        "Maul: Row 4, column Damage",
                        "Axe: Row 5, column Odds",
                        "Club: Row 6, column Damage");
        assertThat(call.status()).isEqualTo(1);
        assertThat(Call.of("exact", "--json", "--rows", rows, "d4 +")
                        .json(0)
                        .at("/error/column")
                        .intValue())
                .isEqualTo(5);
    }

    @Test
    void whatCannotBeMeantIsRefused() throws IOException {
        String rows = file("a.csv", "Name,Size\n" + "a,1\n".repeat(15));
        String one = file("b.csv", "Name,Size\nb,2");
        assertThat(Call.of("exact", "--rows", rows, "--rows", rows, "d6").err()).contains("at most 200 series");
        assertThat(Call.of("exact", "--rows", one, "--rows", one, "size").err())
                .contains("Another column has the same name");
        assertThat(Call.of("exact", "--rows", file("c.csv", "Dagger,d4,1\nMaul,12,2"), "d6")
                        .err())
                .contains("needs a line of headings");
        assertThat(Call.of("exact", "--with", file("rules.txt", "a = 1;\nb = 2 +;"), "d6")
                        .err())
                .contains("rules.txt, line 2, column 8");
    }

    @Test
    void solvingAndGameCodeSeeBoth() throws IOException {
        String rules = file("rules.txt", "bonus() = 2 * level");
        String rows = file("a.csv", "Weapon,Damage\nDagger,d5\nMaul,12");
        assertThat(Call.of(
                                "solve",
                                "--json",
                                "--with",
                                rules,
                                "--rows",
                                rows,
                                "--for",
                                "level",
                                "--between",
                                "0,9",
                                "--mean",
                                "11",
                                "damage + bonus()")
                        .json(0)
                        .get("value")
                        .doubleValue())
                .isCloseTo(4, within(1e-9));
        Call code = Call.of(
                "code",
                "--json",
                "--language",
                "lua",
                "--with",
                rules,
                "--rows",
                rows,
                "--set",
                "level=1",
                "damage + bonus()");
        assertThat(code.json(0).get("files").findValuesAsString("name"))
                .containsExactly("DaggerRoll.lua", "MaulRoll.lua");
    }

    @Test
    void aWorkbooksSheetIsChosen() throws IOException {
        Path book = folder.resolve("book.xlsx");
        try (XSSFWorkbook made = new XSSFWorkbook();
                OutputStream out = Files.newOutputStream(book)) {
            for (String name : List.of("Old", "New")) {
                var sheet = made.createSheet(name);
                sheet.createRow(1).createCell(0).setCellValue("Weapon");
                sheet.getRow(1).createCell(1).setCellValue("Weight");
                sheet.createRow(2).createCell(0).setCellValue(name + ", long");
                sheet.getRow(2).createCell(1).setCellValue(1.234);
            }
            made.write(out);
        }
        assertThat(Call.of("exact", "--rows", book.toString(), "weight").err()).contains("Old, New");
        assertThat(means(Call.of("exact", "--json", "--rows", book + "#New", "weight")))
                .containsExactly("New, long 1.234");
    }

    @Test
    void aStudyReadsItsLinkedTableAfreshWhereverBothAreMoved() throws IOException {
        Files.createDirectory(folder.resolve("old"));
        RowTable table = new RowTable.Link(Path.of(file("old/w.csv", "Weapon,Damage\nDagger,d4")), "")
                .read(_ -> new Mistake(""));
        StudyFile.save(
                Study.EMPTY.adding(Series.of("", "damage").withTables(List.of(table))), folder.resolve("old/a.luck"));
        Files.move(folder.resolve("old"), folder.resolve("new"));
        String study = folder.resolve("new/a.luck").toString();
        file("new/w.csv", "Weapon,Damage\nDagger,d6");
        assertThat(means(Call.of("exact", "--json", study))).containsExactly("Dagger 3.5");
        Files.delete(folder.resolve("new/w.csv"));
        Call gone = Call.of("exact", "--json", study);
        assertThat(means(gone)).containsExactly("Dagger 2.5");
        assertThat(gone.err()).contains("w.csv has gone");
    }

    @Test
    void examplesJoinUnlessANameWouldChangeItsMeaning() {
        List<Binder> sharing = Gallery.entries().stream()
                .map(Gallery.Entry::binder)
                .filter(one -> !one.shared().text().isEmpty())
                .toList();
        Binder all = sharing.stream().reduce(Gallery.start(), Binder::joining);
        assertThat(all.shared().resolved(Notation.PLAIN).sliders())
                .map(Slider::name)
                .contains("armour", "skill");
        Binder mine = Binder.of(Study.EMPTY.adding(Series.of("", "d20 + skill")));
        assertThatThrownBy(() -> mine.joining(all)).hasMessageContaining("\"skill\"");
    }
}
