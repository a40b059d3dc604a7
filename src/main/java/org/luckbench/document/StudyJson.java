package org.luckbench.document;

import static org.luckbench.document.Codec.COLOUR;
import static org.luckbench.document.Codec.FLAG;
import static org.luckbench.document.Codec.NUMBER;
import static org.luckbench.document.Codec.TEXT;
import static org.luckbench.document.Codec.WHOLE;

import java.io.File;
import java.math.BigDecimal;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.luckbench.formula.Notation;
import org.luckbench.source.Mistake;
import org.luckbench.table.NamedRows;

/**
 * A study as JSON text. Field names are spelled out here, so that renaming code cannot change the format. Anything that
 * the last release could not read needs a newer {@link #FORMAT} than it had.
 */
final class StudyJson {
    static final long FORMAT = 4;

    private static final String ANYDICE = "anydice";
    private static final Codec<Integer> ID = Codec.between(1, 1_000_000_000);

    private static final Form<Slider.Wording> WORDING = new Form<>(Slider.Wording.NONE)
            .field("label", TEXT, Slider.Wording::label, (it, text) -> new Slider.Wording(text, it.unit(), it.help()))
            .field("unit", TEXT, Slider.Wording::unit, (it, text) -> new Slider.Wording(it.label(), text, it.help()))
            .field("help", TEXT, Slider.Wording::help, (it, text) -> new Slider.Wording(it.label(), it.unit(), text));

    private static final Codec<Slider> SLIDER = new Form<>(
                    new Slider("", BigDecimal.ZERO, BigDecimal.ZERO, BigDecimal.ONE, BigDecimal.ONE, false, false),
                    StudyJson::bareSlider)
            .required("name", TEXT, Slider::name)
            .required("value", NUMBER, Slider::value)
            .required("min", NUMBER, Slider::min)
            .required("max", NUMBER, Slider::max)
            .field("step", NUMBER, Slider::step, (it, step) -> it.withRange(it.min(), it.max(), step, it.percent()))
            .field("percent", FLAG, Slider::percent, (it, on) -> it.withRange(it.min(), it.max(), it.step(), on))
            .field("linked", FLAG, Slider::linked, Slider::withLinked)
            .including(WORDING, Slider::wording, Slider::withWording)
            .codec();

    private static final Codec<List<Slider>> SLIDERS = different(SLIDER, Slider::name, "sliders with different names");

    private static final Codec<Boolean> LANGUAGE =
            TEXT.only(ANYDICE::equals, ANYDICE + ", or left out").as(_ -> true, _ -> ANYDICE);

    private static final Codec<Definitions> SHARED = new Form<>(Definitions.NONE)
            .field("text", TEXT, Definitions::text, Definitions::withText)
            .field("sliders", SLIDERS, Definitions::sliders, Definitions::withSliders)
            .codec();

    private static final Codec<Optional<RowTable.Link>> LINK = new Form<>(
                    new RowTable.Link(Path.of(""), ""), json -> new RowTable.Link(path(json.get("file", TEXT)), ""))
            .required("file", TEXT, link -> link.file().toString().replace(File.separatorChar, '/'))
            .field("sheet", TEXT, RowTable.Link::sheet, (link, sheet) -> new RowTable.Link(link.file(), sheet))
            .codec()
            .as(Optional::of, Optional::orElseThrow);

    private static final Codec<RowTable> ROWS = new Form<>(
                    new RowTable(
                            "",
                            new NamedRows(List.of(), List.of(), List.of(), Set.of(), List.of()),
                            Optional.empty(),
                            Optional.empty()),
                    json -> RowTable.of(json.get("text", TEXT)))
            .required("text", TEXT, RowTable::text)
            .field("link", LINK, RowTable::link, RowTable::linkedTo)
            .codec();

    private static final Codec<Series> SERIES = new Form<>(Series.of("", ""), StudyJson::bareSeries)
            .required("id", ID, Series::id)
            .field("name", TEXT, Series::name, Series::withName)
            .field("colour", COLOUR, Series::colour, Series::withColour)
            .field("visible", FLAG, Series::visible, Series::withVisible)
            .field("language", LANGUAGE, Series::isProgram, Series::asProgram)
            .required("formula", TEXT, Series::formula)
            .field("sliders", SLIDERS, Series::sliders, Series::withSliders)
            .field("rows", ROWS.list(), Series::tables, Series::withTables)
            .field("folded", FLAG, Series::folded, Series::withFolded)
            .field("collapsed", FLAG, Series::collapsed, Series::withCollapsed)
            .field("besidePlain", FLAG, Series::besidePlain, Series::withBesidePlain)
            .codec();

    private static final Codec<Ghost> GHOST = new Form<>(
                    new Ghost(Series.of("", ""), false), json -> new Ghost(json.get("series", SERIES), false))
            .field("pinned", FLAG, Ghost::pinned, (ghost, pinned) -> new Ghost(ghost.was(), pinned))
            .required("series", SERIES, Ghost::was)
            .field("shared", SHARED, Ghost::shared, Ghost::withShared)
            .codec();

    private static final Form<Study> BOARD = new Form<>(Study.EMPTY)
            .field("title", TEXT, Study::title, Study::withTitle)
            .field("notes", TEXT, Study::notes, Study::withNotes)
            .field("seed", WHOLE, Study::seed, Study::withSeed)
            .field("notation", Codec.choice(Notation.class), Study::notation, Study::withNotation)
            .field(
                    "series",
                    different(SERIES, Series::id, "series with different ids"),
                    Study::series,
                    Study::withSeries)
            .field("ghosts", GHOST.list(), Study::ghosts, Study::withGhosts)
            .field("view", Setting.views(), Study::view, Study::withView)
            .field("fitting", FittingJson.fitting(SLIDERS), Study::fitting, Study::withFitting);

    private static final Codec<Binder> BINDER = new Form<>(Binder.EMPTY)
            .required("format", WHOLE, _ -> FORMAT)
            .field("title", TEXT, Binder::title, Binder::withTitle)
            .field("shared", SHARED, Binder::shared, Binder::withShared)
            .field("boards", BOARD.codec().list(), Binder::boards, Binder::withBoards)
            .field("open", Codec.between(0, Integer.MAX_VALUE), Binder::open, Binder::turnedTo)
            .field("overview", FLAG, Binder::overview, Binder::withOverview)
            .codec();

    /** Formats 1 to 3 have the fields of one board at the top, which may hold both series and a fit. */
    private static final Codec<Study> SINGLE = new Form<>(Study.EMPTY)
            .required("format", WHOLE, _ -> FORMAT)
            .including(BOARD, study -> study, (_, study) -> study)
            .codec();

    private StudyJson() {}

    static Binder read(String text) {
        Field root = Json.read(text);
        if (!root.has("format")) {
            throw new Mistake("It is not a Luckbench study.");
        }
        long format = root.get("format", WHOLE.only(number -> number >= 1, "1 or more"));
        if (format > FORMAT) {
            throw new Mistake("It was saved by a newer version of Luckbench (format " + format
                    + "). Update Luckbench to open it.");
        }
        return format < 4 ? Binder.of(SINGLE.read(root)) : BINDER.read(root);
    }

    static String write(Binder binder) {
        return Json.write(BINDER.write(binder));
    }

    private static Series bareSeries(Field json) {
        return new Series(
                json.get("id", ID), "", Series.PALETTE.getFirst(), true, json.get("formula", TEXT), List.of());
    }

    private static Slider bareSlider(Field json) {
        return new Slider(
                json.get("name", TEXT),
                json.get("value", NUMBER),
                json.get("min", NUMBER),
                json.get("max", NUMBER),
                BigDecimal.ONE,
                false,
                false);
    }

    private static <T> Codec<List<T>> different(Codec<T> item, Function<T, ?> key, String kind) {
        return item.list().only(list -> list.stream().map(key).distinct().count() == list.size(), kind);
    }

    private static Path path(String text) {
        try {
            return Path.of(text);
        } catch (InvalidPathException foreign) {
            // It may be from another system. The link is then reported as gone, and the copy of the rows stands in.
            return Path.of(text.replaceAll("[^\\w./ -]", "_"));
        }
    }
}
