package org.luckbench.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.luckbench.analysis.Verdict;
import org.luckbench.chart.BoardFigure;
import org.luckbench.chart.Figure;
import org.luckbench.chart.Theme;
import org.luckbench.compute.Frame;
import org.luckbench.compute.Results;
import org.luckbench.compute.Solver;
import org.luckbench.document.Ghost;
import org.luckbench.document.Series;
import org.luckbench.document.Study;
import org.luckbench.document.View;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Method;
import org.w3c.dom.Document;
import org.w3c.dom.NodeList;

class ExportsTest {
    private static final List<String> NAMES = List.of("=1+1", "-x", "@a", "<b>&amp;", "Épée 剣 🎲", "a\u0001b =2");

    @TempDir
    Path folder;

    private static Figure figure(Study study, long rolls) {
        return Figure.of(Frame.after(rolls, new Solver().solve(study)), Theme.LIGHT);
    }

    private static Figure of(String... formulas) {
        return figure(
                Stream.of(formulas)
                        .map(formula -> Series.of("", formula))
                        .reduce(Study.EMPTY, Study::adding, (_, last) -> last),
                0);
    }

    private List<List<String>> csv(Exhibit exhibit) throws IOException {
        Path file = folder.resolve("a.csv");
        exhibit.numbers().save(file);
        assertThat(Files.readAllBytes(file)).startsWith(0xEF, 0xBB, 0xBF);
        return CsvReader.builder().ofCsvRecord(Files.readString(file).substring(1)).stream()
                .map(CsvRecord::getFields)
                .toList();
    }

    private static Document svg(Exhibit exhibit, String title) throws Exception {
        String svg =
                new Picture(exhibit.drawing().apply(title, Theme.DARK), Theme.DARK, 1600, exhibit.height(), 1).svg();
        return DocumentBuilderFactory.newDefaultNSInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(svg.getBytes(UTF_8)));
    }

    private static List<String> texts(Document svg) {
        NodeList texts = svg.getElementsByTagName("text");
        return IntStream.range(0, texts.getLength())
                .mapToObj(i -> texts.item(i).getTextContent())
                .toList();
    }

    static List<OddsView> views() {
        return OddsViews.ALL;
    }

    @Test
    void everyViewHasAKeyAndAWordOfItsOwnAndTheReleasedConstantsLeadToThem() {
        assertThat(OddsViews.ALL).extracting(OddsView::key).doesNotHaveDuplicates();
        assertThat(OddsViews.ALL).extracting(OddsView::word).doesNotHaveDuplicates();
        assertThat(Stream.of(View.Panel.values()).map(tab -> OddsExport.of(tab).toString()))
                .containsExactly(
                        "summary",
                        "feel",
                        "table",
                        "convergence",
                        "roll-strip",
                        "pairs",
                        "darts",
                        "sweep",
                        "targets",
                        "head-to-head",
                        "spread");
    }

    @Test
    void resultsStillGiveWhatTheOpenTabShows() {
        Study study = Study.EMPTY.adding(Series.of("", "d4"));
        Function<View.Panel, Results> on = tab -> new Solver().solve(study.withView(View.USUAL.withPanel(tab)));
        assertThat(on.apply(View.Panel.TARGETS).targets().rows()).hasSize(4);
        assertThat(on.apply(View.Panel.VERSUS).versus().contest(0, 0).tie()).isEqualTo(0.25);
        assertThat(on.apply(View.Panel.FEEL).gaps()).hasSize(1);
    }

    @ParameterizedTest
    @MethodSource("views")
    void namesStayTextInEveryExport(OddsView what) throws Exception {
        String formula = what instanceof DartsView
                ? "triangular(0, 1, 3)"
                : what instanceof LootView
                        ? "pool(\"gold\": d6)"
                        : what instanceof PathsView ? "state n = 0; while n < 5; next n = n + d2; n" : "d6 + bonus";
        Study study = NAMES.stream()
                .map(name -> Series.of(name, formula))
                .reduce(Study.EMPTY, Study::adding, (_, last) -> last);
        Exhibit exhibit = what.export(figure(study, 50));
        List<List<String>> rows = csv(exhibit);
        assertThat(rows).allSatisfy(row -> assertThat(row).hasSameSizeAs(rows.getFirst()));
        assertThat(rows.stream().skip(1).map(List::getFirst).distinct())
                .containsExactly("'=1+1", "'-x", "'@a", "<b>&amp;", "Épée 剣 🎲", "a\u0001b =2");
        assertThat(exhibit.numbers().tabbed().split("[\t\n]", -1))
                .noneMatch(cell -> cell.matches("[=+@<].*|-\\D.*"))
                .contains("'<b>&amp;");
        Document svg = svg(exhibit, "</text>\uFFFF");
        assertThat(texts(svg)).contains("</text>\uFFFD");
        assertThat(String.join("\n", texts(svg))).contains(NAMES.subList(0, 5));
        assertThat(svg.getElementsByTagName("b").getLength()).isZero();
    }

    @Test
    void theNumbersAreThoseOfCountingTheDice() throws IOException {
        // Of 216 rolls of 3d6, 27 make 10 and 108 make 10 or less.
        for (OddsExport what : List.of(OddsExport.BOTH, OddsExport.TABLE)) {
            List<String> ten = csv(what.from(of("3d6"))).get(8);
            assertThat(ten).startsWith("3d6", "10").endsWith("exact", "0");
            assertThat(ten.subList(2, 5).stream()
                            .mapToDouble(Double::parseDouble)
                            .toArray())
                    .containsExactly(new double[] {27 / 216.0, 135 / 216.0, 108 / 216.0}, within(1e-15));
        }
        assertThat(Double.parseDouble(
                        csv(OddsExport.SUMMARY.from(of("d6"))).get(1).get(3)))
                .isCloseTo(Math.sqrt(35 / 12.0), within(1e-14));
        assertThat(Double.parseDouble(csv(OddsExport.HEAD_TO_HEAD.from(of("d10", "d8")))
                        .get(2)
                        .get(2)))
                .isCloseTo(44 / 80.0, within(1e-15));
    }

    @Test
    void aCutTailIsInTheNumbersAndOnThePicture() throws Exception {
        Exhibit table = OddsExport.TABLE.from(of("d6!"));
        assertThat(Double.parseDouble(csv(table).get(1).getLast())).isStrictlyBetween(0.0, 1e-12);
        assertThat(texts(svg(table, ""))).anyMatch(text -> text.contains("A tail is cut"));
    }

    @Test
    void aPictureSaysWhichRowsItLeavesOffAndTheCsvHasThemAll() throws Exception {
        Exhibit table = OddsExport.TABLE.from(of("d2000"));
        assertThat(texts(svg(table, ""))).anyMatch(text -> text.matches("Only the first \\d+ of 2,000 rows fit.*"));
        assertThat(csv(table)).hasSize(2001);
        assertThat(texts(svg(OddsExport.TABLE.from(of("d20")), "")))
                .contains("20")
                .noneMatch(text -> text.startsWith("Only"));
    }

    @Test
    void aPlaytestHasNumbersToo() {
        Verdict verdict = new Verdict(
                Verdict.Kind.LUCK,
                List.of(),
                1,
                Method.EXACT,
                8,
                List.of(new Verdict.Bar("=a", 2, 0.5, new Bounds(0.125, 0.875))),
                Method.EXACT);
        assertThat(PlaytestExport.of(verdict, "#0072b2").numbers().start(1).lines())
                .endsWith("'=a,2,0.25,0.5,0.125,0.875,exact");
    }

    @Test
    void outcomesThatLookLikeNumbersOrDatesStayText() throws IOException {
        assertThat(csv(OddsExport.HISTOGRAM.from(of("pick(\"007\": 1, \"1/2\": 1, \"-5\": 1)"))).stream()
                        .skip(1)
                        .map(row -> row.get(1)))
                .containsExactly("'007", "'1/2", "'-5");
    }

    @Test
    void aHeatMapIsEmbeddedInTheSvg() throws Exception {
        Document svg = svg(
                OddsExport.HISTOGRAM.from(
                        of(IntStream.range(2, 42).mapToObj(sides -> "d" + sides).toArray(String[]::new))),
                "");
        String link = svg.getElementsByTagName("image")
                .item(0)
                .getAttributes()
                .getNamedItem("xlink:href")
                .getNodeValue();
        assertThat(ImageIO.read(new ByteArrayInputStream(
                                        Base64.getDecoder().decode(link.replace("data:image/png;base64,", ""))))
                                .getHeight()
                        % 40)
                .isZero();
    }

    @Test
    void aSlideKeepsPinnedGhostsAndDropsThatOfTheLastDrag() {
        Study board = Study.EMPTY.adding(Series.of("", "d(sides)"));
        Series read = new Solver().solve(board).resolved(1).orElseThrow();
        IntFunction<Series> at =
                sides -> read.withSlider(read.sliders().getFirst().withValue(BigDecimal.valueOf(sides)));
        Study dragged = board.haunting(List.of(at.apply(17)));
        Study pinned = board.withGhosts(List.of(new Ghost(at.apply(13), true), new Ghost(at.apply(17), false)));
        assertThat(Layer.GHOSTS.startsOn(dragged)).isFalse();
        assertThat(Layer.GHOSTS.startsOn(pinned)).isTrue();
        assertThat(new BoardFigure.Odds(figure(pinned, 0))
                        .withoutPassingGhosts().figure().shown().stream()
                                .skip(1)
                                .map(ghost -> ghost.answer().distribution().size()))
                .containsExactly(13);
    }

    @Test
    void theGhostOfADragThatCameBackIsNotCalledPinned() throws Exception {
        Study board = Study.EMPTY.adding(Series.of("Die", "d(sides)"));
        Study back =
                board.haunting(List.of(new Solver().solve(board).resolved(1).orElseThrow()));
        assertThat(texts(svg(OddsExport.BOTH.from(figure(back, 0)), ""))).contains("Die, before");
    }

    @Test
    void aLineOfAnSvgLeavesRoomForAWiderFont() throws Exception {
        String title = "A long headline that goes on and on ".repeat(6);
        // About the average letter of DejaVu Sans Bold, the widest usual stand-in.
        double letter = 18 * 0.57;
        assertThat(texts(svg(OddsExport.BOTH.from(of("d6")), title)))
                .anyMatch(line -> line.startsWith("A long"))
                .allMatch(line -> 20 + line.length() * letter < 1600);
    }
}
