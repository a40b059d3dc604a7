package org.luckbench.formula;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.luckbench.mechanic.Mechanic;
import org.luckbench.mechanic.Rule;
import org.luckbench.probability.Operator;
import org.luckbench.probability.Transform;
import org.luckbench.probability.Value;
import org.luckbench.source.Mistake;
import org.luckbench.source.Span;

/** A formula that reads without a mistake, whatever its sliders are set to. */
public final class Formula {
    private final String text;
    private final Shared shared;
    private final RowValues cells;
    private final Lowering lowering;
    /** With every slider at 1. */
    private final Rule sample;

    private final List<Guess> sliders;
    private final Map<String, List<BigDecimal>> offers;
    private final List<String> warnings;

    private Formula(String text, Notation notation, Shared shared, RowValues cells) {
        this.shared = shared;
        this.cells = cells;
        this.text = text;
        Syntax tree = Parser.parse(text, Span.OWN_TEXT, notation);
        List<Token> tokens = Token.withoutComments(Scanner.scan(text, ModifierWords.of(notation)));
        List<Token> borrowed = List.of();
        if (!shared.text().isEmpty()) {
            Shared.Needed needed = shared.neededBy(Stream.concat(tokens.stream(), cells.tokens(notation)), cells);
            tree = shared.above(tree, needed);
            borrowed = needed.tokens();
        }
        try {
            lowering = Lowering.of(tree, notation, cells);
        } catch (Mistake mistake) {
            throw mistake.span().source().equals(Span.OWN_TEXT) ? FunctionSlips.behind(mistake, tokens) : mistake;
        }
        sample = new Rule(lowering.root());
        offers = Attributes.offers(tokens);
        sliders = Guessing.sliders(tree, lowering.meanings()).stream()
                .map(guess -> Attributes.offering(guess, offers.getOrDefault(guess.name(), List.of())))
                .toList();
        List<String> all = new ArrayList<>(lowering.warnings());
        if (notation != Notation.PLAIN && roundsANegative(sample.root(), false)) {
            all.add("round takes -2.5 to -3 here, where the table may take it to -2. To round halves upward, write"
                    + " floor(x + 0.5).");
        }
        all.addAll(Slips.in(tokens));
        all.addAll(Slips.in(borrowed));
        Slips.repeatSign(text).ifPresent(all::add);
        cells.namedBy(Stream.concat(tokens.stream(), borrowed.stream()), notation)
                .map(Slips::in)
                .forEach(all::addAll);
        if (notation == Notation.PLAIN && Slips.isFromRoll20(text)) {
            all.addAll(doubtsAsRoll20());
        }
        Slips.countForATotal(text).filter(_ -> notation == Notation.ROLL20).ifPresent(all::add);
        Attributes.merged(tokens).forEach(all::add);
        cells.doubtsIn(tokens).forEach(all::add);
        warnings = all.stream().distinct().toList();
    }

    /** Throws a {@link Mistake} at the first place that cannot be read. */
    public static Formula read(String text, Notation notation) {
        return read(text, notation, Shared.NONE, RowValues.NONE);
    }

    /** With definitions that it may use, and a row whose headings are names. A mistake's span says which text it is in. */
    public static Formula read(String text, Notation notation, Shared shared, RowValues cells) {
        return new Formula(text, notation, shared, cells);
    }

    /** The text that spans of this source are in. */
    private String textOf(String source) {
        return source.equals(Shared.SOURCE)
                ? shared.text()
                : cells.byName().values().stream()
                        .filter(cell -> cell.place().equals(source))
                        .map(RowValues.Cell::asFormula)
                        .findFirst()
                        .orElse(text);
    }

    private List<String> doubtsAsRoll20() {
        try {
            Formula theirs = new Formula(text, Notation.ROLL20, shared, cells);
            return theirs.sample.root().equals(sample.root())
                    ? theirs.warnings
                    : List.of("This looks pasted from Roll20, which reads these dice otherwise. For its number, choose"
                            + " its notation.");
        } catch (Mistake noneOfItsForms) {
            return List.of();
        }
    }

    private static boolean roundsANegative(Mechanic node, boolean rounded) {
        Optional<Transform> change =
                node instanceof Mechanic.Unary unary ? Optional.of(unary.transform()) : Optional.empty();
        boolean mayBeNegative = node instanceof Mechanic.Setting
                || change.equals(Optional.of(Transform.NEGATE))
                || (node instanceof Mechanic.Binary binary && binary.operator() == Operator.SUBTRACT);
        boolean inside = rounded || change.equals(Optional.of(Transform.ROUND));
        return (rounded && mayBeNegative) || node.parts().stream().anyMatch(part -> roundsANegative(part, inside));
    }

    public static Formula read(String text) {
        return read(text, Notation.PLAIN);
    }

    /** A number as it is typed into a slider's field or after {@code --set}: {@code 5}, {@code -0.5}, {@code 33%}. */
    public static BigDecimal number(String text) {
        if (text.contains(",") && text.strip().matches("[-+]?[1-9]\\d{0,2}(,\\d{3})+(\\.\\d+)?")) {
            return grouped(text.strip());
        }
        Cursor cursor = new Cursor(text, Span.OWN_TEXT, ModifierWords.of(Notation.PLAIN));
        boolean negative = cursor.take("-");
        if (!negative) {
            cursor.take("+");
        }
        if (cursor.peek().isNumber()) {
            BigDecimal number = cursor.number();
            if (cursor.atEnd()) {
                Value.of(number);
                return negative ? number.negate() : number;
            }
        }
        throw new Mistake("\"" + text.strip() + "\" is not a number. Write it like 5, -0.5 or 33%.");
    }

    /** The same, or a fraction such as {@code 1/8192}, to 16 digits. */
    public static BigDecimal numberOrFraction(String text) {
        String[] parts = text.split("/", -1);
        if (parts.length != 2 || parts[0].isBlank() || parts[1].isBlank()) {
            return number(text);
        }
        BigDecimal below = number(parts[1]);
        if (below.signum() == 0) {
            throw new Mistake("\"" + text.strip() + "\" divides by 0.");
        }
        return number(parts[0]).divide(below, MathContext.DECIMAL64);
    }

    /** Nobody writes 50,000 for fifty, but 1,250 is one and a quarter in much of the world. */
    private static BigDecimal grouped(String text) {
        String plain = text.replace(",", "");
        if (text.matches("[^,]*,(?!000)\\d{3}")) {
            throw new Mistake(
                    "\"" + text + "\" could be two numbers. Write " + plain + " or " + text.replace(',', '.') + ".");
        }
        return number(plain);
    }

    /** What it does, in words; empty if they would only repeat it. */
    public String inWords() {
        return Wording.of(sample.root(), this::textOf, lowering.meanings());
    }

    /** The free names in the order in which they are written, each with a range that suits its use. */
    public List<Guess> sliders() {
        return sliders;
    }

    /** Sentences about places that are read otherwise than their writer, or the notation's own table, may mean them. */
    public List<String> warnings() {
        return warnings;
    }

    /** Throws a {@link Mistake} if a slider has no value, and is no query with a default. */
    public Rule compile(Map<String, BigDecimal> values) {
        return sliders.isEmpty()
                ? sample
                : new Rule(lowering.at(name -> valueOf(name, values)).root());
    }

    /** The tree of {@link #compile}, for a reader that wants the user's functions back. */
    public WrittenOut writtenOut(Map<String, BigDecimal> values) {
        return new WrittenOut(lowering.at(name -> valueOf(name, values)));
    }

    private Value valueOf(Syntax.Name slider, Map<String, BigDecimal> values) {
        BigDecimal value = values.containsKey(slider.name()) || !offers.containsKey(slider.name())
                ? values.get(slider.name())
                : offers.get(slider.name()).getFirst();
        if (value == null) {
            throw new Mistake(
                    "\"%1$s\" is a slider with no value. Give it one with --set %1$s=5.".formatted(slider.name()),
                    slider.span());
        }
        return Value.of(value);
    }
}
