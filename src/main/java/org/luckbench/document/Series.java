package org.luckbench.document;

import java.math.BigDecimal;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luckbench.analysis.Dial;
import org.luckbench.analysis.Query;
import org.luckbench.anydice.Output;
import org.luckbench.anydice.OutputTrail;
import org.luckbench.anydice.Outputs;
import org.luckbench.anydice.Program;
import org.luckbench.formula.Guess;
import org.luckbench.formula.Notation;
import org.luckbench.formula.RowValues;
import org.luckbench.mechanic.Rule;
import org.luckbench.source.Mistake;

/**
 * A formula and its sliders.
 *
 * @param id picks the series' own stream of luck, so that adding or removing another changes none of its rolls
 * @param colour as {@code #rrggbb}
 * @param sliders those that have been set; any other free name of the formula takes a guessed one
 * @param output present if the text is an AnyDice program: which of its outputs is meant, from 0. A study holds a program
 *     once, as its output 0, and its text is the truth about its sliders' values.
 * @param folded whether its card hides the formula
 * @param collapsed whether its card shows only its name
 * @param besidePlain whether a plain roll of the same rate is shown with it, if it has memory
 * @param shared its file's, which the {@link Binder} hands to it, so that a series can be read on its own
 * @param tables if there are any, it stands for {@link #eachRow a series for each row}
 * @param cells of such a series for one row, which no study holds
 * @param trail of one output of a run, which no study holds either
 */
public record Series(
        int id,
        String name,
        String colour,
        boolean visible,
        String formula,
        List<Slider> sliders,
        OptionalInt output,
        boolean folded,
        boolean collapsed,
        boolean besidePlain,
        Definitions shared,
        List<RowTable> tables,
        RowValues cells,
        Optional<OutputTrail> trail) {
    /** The first eight are after Okabe and Ito: they stay apart for colour-blind eyes. */
    public static final List<String> PALETTE = List.of(
            "#0072b2", "#e07b00", "#009e73", "#cc79a7", "#56b4e9", "#8c564b", "#b5a100", "#7f7f7f", "#7b3fbf",
            "#d1242f", "#5c8a00", "#1f3a93");

    public static final String PLAIN_ROLL = "Plain roll, same rate";

    public Series {
        sliders = List.copyOf(sliders);
        tables = List.copyOf(tables);
    }

    public Series(
            int id,
            String name,
            String colour,
            boolean visible,
            String formula,
            List<Slider> sliders,
            OptionalInt output) {
        this(
                id,
                name,
                colour,
                visible,
                formula,
                sliders,
                output,
                false,
                false,
                false,
                Definitions.NONE,
                List.of(),
                RowValues.NONE,
                Optional.empty());
    }

    public Series(int id, String name, String colour, boolean visible, String formula, List<Slider> sliders) {
        this(id, name, colour, visible, formula, sliders, OptionalInt.empty());
    }

    public static Series of(String name, String formula) {
        return new Series(1, name, PALETTE.getFirst(), true, formula, List.of());
    }

    public boolean isProgram() {
        return output.isPresent();
    }

    /** Whether it is shown and has any text, so that an answer or a mistake is due. */
    public boolean wantsAnAnswer() {
        return visible && !formula.isBlank();
    }

    /** The same text, read as an AnyDice program or as a formula. */
    public Series asProgram(boolean program) {
        return program == isProgram()
                ? this
                : withSliders(List.of()).with(copy -> copy.output = program ? OptionalInt.of(0) : OptionalInt.empty());
    }

    /** One output of this program. The first keeps the id, and the others take negative ones, which no study uses. */
    public Series forOutput(int index, String label) {
        return new Series(
                index == 0 ? id : derivedId(index),
                label.isBlank() ? "output " + (index + 1) : label,
                colour,
                visible,
                formula,
                sliders,
                OptionalInt.of(index));
    }

    /** The same for an output of this run, which is then followed as sliders move it to another place. */
    public Series forOutput(Outputs run, int index, String label) {
        return forOutput(index, label).with(copy -> copy.trail = Optional.of(OutputTrail.of(run, index)));
    }

    /** The same for that output of an earlier run. */
    public Series forOutput(Series earlier, String label) {
        return forOutput(earlier.output.orElseThrow(), label).with(copy -> copy.trail = earlier.trail);
    }

    /** Whether it stands for other series: a program's outputs, or its rows. */
    public boolean isSeveral() {
        return isProgram() || hasRows();
    }

    /** Of all its tables. */
    public List<String> headings() {
        return tables.stream()
                .flatMap(table -> table.read().headings().stream())
                .toList();
    }

    /** A program takes none. */
    public boolean hasRows() {
        return !tables.isEmpty() && !isProgram();
    }

    /**
     * A series for each row, or with several tables for each way to take a row from each; without rows, itself. Ids are as
     * for a program's outputs. With {@code prefixed}, each also bears this one's name.
     */
    public List<Series> eachRow(boolean prefixed) {
        return !hasRows()
                ? List.of(this)
                : IntStream.range(0, RowTable.seriesFrom(tables))
                        .mapToObj(index -> {
                            RowTable.Choice row = RowTable.Choice.of(tables, index);
                            return with(copy -> {
                                copy.id = index == 0 ? id : derivedId(index);
                                copy.name = (prefixed ? label() + ": " : "") + row.name();
                                copy.tables = List.of();
                                copy.cells = row.cells();
                                copy.besidePlain = false;
                            });
                        })
                        .toList();
    }

    /** What its text depends on besides the sliders: a line for each cell that it names, then the shared text if it uses that. */
    public String context() {
        boolean sharing = Stream.concat(
                        Stream.of(formula), cells.namedIn(formula).stream().map(RowValues.Cell::text))
                .anyMatch(shared::isUsedBy);
        String definitions = sharing ? shared.text().strip() : "";
        return (cells.namedIn(formula + ";" + definitions).stream()
                                .map(cell -> cell.place() + ": " + cell.text() + "\n")
                                .collect(Collectors.joining())
                        + definitions)
                .strip();
    }

    /** What stands beside it while it is {@link #besidePlain}. That has no text, since its chances are taken from this series. */
    public Series plainRoll(Study board) {
        boolean several = board.series().stream().filter(Series::besidePlain).count() > 1;
        String called = PLAIN_ROLL + (several ? " as " + label() : "");
        return new Series(derivedId(0), called, colour, visible, "", List.of());
    }

    private int derivedId(int index) {
        return -1 - Math.floorMod(id * 100_003L + index, Integer.MAX_VALUE);
    }

    /** With just the sliders that its text has. Throws a {@link Mistake} if that cannot be read. */
    public Series resolved(Notation notation) {
        return ReadSeries.of(this, notation).series();
    }

    /** With one slider set free. */
    public Dial dial(Notation notation, String free, Query query) {
        return ReadSeries.of(this, notation).dial(free, query);
    }

    /** Its own output, from a run of its program. */
    public Rule ruleIn(Outputs outputs) {
        return outputIn(outputs)
                .filter(own -> !own.distribution().isEmpty())
                .orElseThrow(() -> new Mistake("Output " + (output.orElseThrow() + 1) + " is empty or missing."))
                .rule();
    }

    public Optional<Output> outputIn(Outputs run) {
        return trail.map(known -> known.placeIn(run)).orElse(output).stream()
                .filter(place -> place < run.list().size())
                .mapToObj(run.list()::get)
                .findFirst();
    }

    /** A program has only whole numbers, and shares none. */
    public boolean accepts(Slider slider) {
        return !isProgram()
                || (!slider.shared()
                        && Stream.of(slider.value(), slider.min(), slider.max(), slider.step())
                                .allMatch(number -> number.scale() <= 0));
    }

    /** Its name, or its formula while it has none. */
    public String label() {
        if (isProgram() && name.isBlank()) {
            return "AnyDice program";
        }
        return (name.isBlank() ? formula : filledName()).strip().replaceAll("\\s+", " ");
    }

    /** Its name, with each slider in braces at its value, so that {@code d{sides}} is never the wrong die. A bonus of 0 is left out. */
    public String filledName() {
        String filled = name;
        for (Slider slider : name.equals(formula) ? List.<Slider>of() : sliders) {
            boolean signed = slider.wording().unit().equals("+");
            String value =
                    !signed ? slider.show(slider.value()) : slider.value().signum() == 0 ? "" : slider.valueInWords();
            filled = filled.replace("{" + slider.name() + "}", value);
        }
        return filled;
    }

    /** With another text. A name that only repeats the formula or its dice, or shows a slider that is gone, is dropped, so that the label follows the new one. */
    public Series relabelledFor(String text) {
        boolean outdated = name.strip().equals(formula.strip())
                || name.matches("(\\{\\w+}|\\d*)d\\{\\w+}(\\{\\w+})?")
                || sliders.stream()
                        .anyMatch(slider -> name.contains("{" + slider.name() + "}") && !text.contains(slider.name()));
        return withFormula(text).withName(outdated && !text.equals(formula) ? "" : name);
    }

    /** The same, and a program's sliders take the values that its new text has. */
    public Series retyped(String text) {
        Series typed = relabelledFor(text);
        return isProgram() && !sliders.isEmpty() ? typed.withWrittenValues() : typed;
    }

    private Series withWrittenValues() {
        try {
            return withSliders(resolved(Notation.PLAIN).sliders.stream()
                    .filter(one -> slider(one.name()).isPresent())
                    .toList());
        } catch (Mistake halfTyped) {
            return this;
        }
    }

    /** Whether its text, finished or not, has this word other than as a function. */
    public boolean mentions(String word) {
        // The slider of an attribute has _ where the text has a dot or a space.
        boolean hasAttributes = formula.contains("@") || formula.contains("?{");
        String spelled = Pattern.quote(word).replace("_", hasAttributes ? "\\E[_.| -]+\\Q" : "_");
        return Pattern.compile("(?<![\\p{L}_])" + spelled + "(?![\\p{L}\\d_]|\\s*\\()")
                .matcher(formula)
                .find();
    }

    public Optional<Slider> slider(String sliderName) {
        return sliders.stream()
                .filter(slider -> slider.name().equals(sliderName))
                .findFirst();
    }

    /** Replaces the slider of that name, or adds it. A program's text is rewritten to match. */
    public Series withSlider(Slider changed) {
        if (!accepts(changed)) {
            throw new Mistake("An AnyDice program has only whole numbers.");
        }
        Series written = isProgram() ? withFormula(Program.withValue(formula, changed.name(), changed.value())) : this;
        return written.withSliders(changed.among(sliders));
    }

    /** With just the sliders that the formula uses. A shared one that it holds itself, as a ghost does, keeps that value. */
    public Series using(List<Guess> used) {
        return withSliders(used.stream()
                .map(guess -> slider(guess.name())
                        .filter(set -> set.shared() == shared.slider(set.name()).isPresent())
                        .or(() -> shared.slider(guess.name()))
                        .filter(this::accepts)
                        .map(set ->
                                isProgram() ? set.withValue(Slider.from(guess).value()) : set)
                        .orElseGet(() -> Slider.from(guess)))
                .toList());
    }

    /** Whether it is one of those that a series with tables stands for. */
    public boolean isRow() {
        return !cells.equals(RowValues.NONE);
    }

    public Map<String, BigDecimal> values() {
        return sliders.stream().collect(Collectors.toUnmodifiableMap(Slider::name, Slider::value));
    }

    /** Those that the other series lacks, or has at another value. */
    public List<Slider> slidersUnlike(Series other) {
        return sliders.stream()
                .filter(own -> other.slider(own.name())
                        .filter(same -> same.value().compareTo(own.value()) == 0)
                        .isEmpty())
                .toList();
    }

    /** The first of the colours to choose from that is taken least often. */
    static Optional<String> leastUsed(Stream<String> choices, List<String> taken) {
        return choices.min(Comparator.comparingInt(choice -> Collections.frequency(taken, choice)));
    }

    /** "Size 20 cards, Copies 2" */
    public String settingsInWords() {
        return sliders.stream().map(Slider::inWords).collect(Collectors.joining(", "));
    }

    Series withId(int changed) {
        return with(copy -> copy.id = changed);
    }

    public Series withShared(Definitions changed) {
        return with(copy -> copy.shared = changed);
    }

    public Series withTables(List<RowTable> changed) {
        return with(copy -> copy.tables = changed);
    }

    public Series withFolded(boolean changed) {
        return with(copy -> copy.folded = changed);
    }

    public Series withCollapsed(boolean changed) {
        return with(copy -> copy.collapsed = changed);
    }

    public Series withBesidePlain(boolean changed) {
        return with(copy -> copy.besidePlain = changed);
    }

    public Series withName(String changed) {
        return with(copy -> copy.name = changed);
    }

    public Series withColour(String changed) {
        return with(copy -> copy.colour = changed);
    }

    public Series withVisible(boolean changed) {
        return with(copy -> copy.visible = changed);
    }

    public Series withFormula(String changed) {
        return with(copy -> copy.formula = changed);
    }

    public Series withSliders(List<Slider> changed) {
        return with(copy -> copy.sliders = changed);
    }

    private Series with(Consumer<Copy> change) {
        Copy copy = new Copy();
        change.accept(copy);
        return copy.series();
    }

    /** Lets a wither name only the field that it changes. */
    private final class Copy {
        int id = Series.this.id;
        String name = Series.this.name;
        String colour = Series.this.colour;
        boolean visible = Series.this.visible;
        String formula = Series.this.formula;
        List<Slider> sliders = Series.this.sliders;
        OptionalInt output = Series.this.output;
        boolean folded = Series.this.folded;
        boolean collapsed = Series.this.collapsed;
        boolean besidePlain = Series.this.besidePlain;
        Definitions shared = Series.this.shared;
        List<RowTable> tables = Series.this.tables;
        RowValues cells = Series.this.cells;
        Optional<OutputTrail> trail = Series.this.trail;

        Series series() {
            return new Series(
                    id,
                    name,
                    colour,
                    visible,
                    formula,
                    sliders,
                    output,
                    folded,
                    collapsed,
                    besidePlain,
                    shared,
                    tables,
                    cells,
                    trail);
        }
    }
}
