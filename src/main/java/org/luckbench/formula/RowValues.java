package org.luckbench.formula;

import java.text.Normalizer;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luckbench.source.Mistake;
import org.luckbench.source.Span;

/** One row of a table. In a formula, each heading stands for its cell, as if that were written there in parentheses. */
public record RowValues(Map<String, RowValues.Cell> byName) {
    public static final RowValues NONE = new RowValues(Map.of());

    private static final Pattern ROLL_OR_NUMBER = Pattern.compile("(?i)-?[\\d.]+%?|\\d*d[\\df%].*");

    private static final String DASH = " ?(?:[-−–—~]|\\.\\.|to) ?";
    private static final Pattern RANGE = Pattern.compile("\\+?(-?\\d{1,12})" + DASH + "\\+?(-?\\d{1,12})");
    private static final Pattern BRACKETED = Pattern.compile("^\\+?\\(([^()]*)\\)$");
    private static final Pattern LIKE_A_RANGE =
            Pattern.compile("([-+]?\\d*\\.?\\d+) ?%?" + DASH + "([-+]?\\d*\\.?\\d+) ?%?( ?[-+] ?\\d+)?");
    private static final Pattern RANGE_AMONG_TERMS =
            Pattern.compile("(?<![\\w.])(\\d++(?:\\.\\d++)?)[-−–](\\d++(?:\\.\\d++)?)(?!\\w)");
    private static final Pattern IN_DOUBT = Pattern.compile("[-+]?[\\d.,]+%? \\(\\p{L}[^()]*\\)");
    private static final int LONGEST_LIST = 100;
    private static final Pattern ALTERNATIVES =
            Pattern.compile("(?i)[^()]*d\\d[^()]*(/| or )[^()]*d\\d[^()]*|\\d*d\\d+ ?– ?\\d*d\\d+|[\\d.]+%?( ?/"
                    + " ?[\\d.]+%?){2,}|[\\d.d+ -]+ or [\\d.d+ -]+");
    private static final Pattern DATE = Pattern.compile("\\d{4}-\\d\\d-\\d\\d( .*)?|\\d\\d?([/.-])\\d\\d?\\2\\d{4}");

    /** Its {@code place}, such as "row 3, column Damage", is the source of every span in it. */
    public record Cell(String text, String place, boolean hasNamesake, boolean isBarePercentage) {
        /** Its text, with a range, 1 in 128 or a tick as a formula writes it. */
        String asFormula() {
            Matcher range = RANGE.matcher(
                    BRACKETED.matcher(text.strip().replace('−', '-')).replaceFirst("$1"));
            if (range.matches() && Long.parseLong(range.group(1)) <= Long.parseLong(range.group(2))) {
                return "range(" + range.group(1) + ", " + range.group(2) + ")";
            }
            if ((text.contains(" ") || text.matches("\\d+/\\d{1,3}(,\\d{3})+"))
                    && PastedNumbers.fraction(text).isPresent()) {
                return PastedNumbers.fraction(text).get();
            }
            return text.strip().equalsIgnoreCase("true") ? "1" : text.strip().equalsIgnoreCase("false") ? "0" : text;
        }

        /** Another column has the same name, so a formula cannot use either. */
        public Cell withNamesake() {
            return new Cell(text, place, true, isBarePercentage);
        }
    }

    /** Its keys are as {@link #nameOf} gives them. */
    public RowValues {
        byName = Map.copyOf(byName);
    }

    /** "Crit chance (%)" is {@code crit_chance}. */
    public static String nameOf(String heading) {
        return heading.toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{Nd}\\p{Mn}_]+", " ")
                .strip()
                .replace(' ', '_');
    }

    boolean has(String name) {
        return byName.containsKey(name.toLowerCase(Locale.ROOT));
    }

    Optional<Cell> of(String name) {
        return Optional.ofNullable(byName.get(name.toLowerCase(Locale.ROOT)));
    }

    Stream<Token> tokens(Notation notation) {
        return byName.values().stream().flatMap(cell -> tokensOf(cell, notation).stream());
    }

    /** The tokens of each cell that these words name. */
    Stream<List<Token>> namedBy(Stream<Token> words, Notation notation) {
        return words.filter(Token::isName)
                .flatMap(word -> of(word.plain()).stream())
                .distinct()
                .map(cell -> tokensOf(cell, notation));
    }

    private static List<Token> tokensOf(Cell cell, Notation notation) {
        return Scanner.scan(cell.asFormula(), ModifierWords.of(notation));
    }

    /** A formula if it has dice, a call, or no word without a meaning. Otherwise it is text, as Half-Orc is. */
    Syntax read(Cell cell, Notation notation, Names names) {
        String text = cell.text().strip();
        Span whole = new Span(0, cell.text().length(), cell.place());
        if (cell.hasNamesake()) {
            throw new Mistake("Another column has the same name. Give one of them another heading.", whole);
        }
        if (text.isEmpty()) {
            throw new Mistake("This cell is empty.", whole);
        }
        if (DATE.matcher(text).matches()) {
            throw new Mistake(
                    "This is a date. If it was typed as a range such as 1-4, format the column as text and type it"
                            + " again.",
                    whole);
        }
        Matcher range = LIKE_A_RANGE.matcher(cell.asFormula().strip().replace('−', '-'));
        if (range.matches() && (rises(range) || text.matches("\\d+[-−–]\\d+"))) {
            throw mayBeARange(whole);
        }
        if (text.length() <= LONGEST_LIST && ALTERNATIVES.matcher(text).matches()) {
            throw new Mistake(
                    "This may list several values. Give each a row of its own; if it is one formula, put it in"
                            + " parentheses.",
                    whole);
        }
        List<Token> tokens = tokensOf(cell, notation);
        boolean rolls = IntStream.range(0, tokens.size())
                .anyMatch(i -> tokens.get(i).kind() == Token.Kind.DICE
                        || (Token.at(tokens, i + 1).is("(")
                                && tokens.get(i).end() == tokens.get(i + 1).start()
                                && (Builtins.named(tokens.get(i).text()).isPresent()
                                        || names.function(tokens.get(i).text()).isPresent())));
        boolean known = tokens.stream()
                .allMatch(token -> token.kind() != Token.Kind.COMMENT
                        && (!token.isName()
                                || token.plain().equals("pi")
                                || names.bound(token.text()).isPresent()
                                || of(token.text())
                                        .filter(other -> !other.equals(cell))
                                        .isPresent()));
        boolean formula = rolls
                || (known
                        && tokens.stream()
                                .anyMatch(token ->
                                        token.kind() != Token.Kind.SIGN && token.kind() != Token.Kind.KEYWORD));
        if (formula
                && cell.asFormula().equals(cell.text())
                && RANGE_AMONG_TERMS.matcher(text).results().anyMatch(RowValues::rises)) {
            throw mayBeARange(whole);
        }
        return formula
                ? Parser.parse(cell.asFormula(), cell.place(), notation)
                : new Syntax.Text(whole, Normalizer.normalize(text, Normalizer.Form.NFC));
    }

    private static boolean rises(MatchResult range) {
        return Double.parseDouble(range.group(1)) < Double.parseDouble(range.group(2));
    }

    private static Mistake mayBeARange(Span cell) {
        return new Mistake(
                "This may be a range or a subtraction. For a range, write it like uniform(1.5, 2.5),"
                        + " range(10%, 20%, step=1%) or range(2, 7) + 1; for a subtraction, write its result.",
                cell);
    }

    Stream<String> doubtsIn(List<Token> formula) {
        return Stream.concat(unscaledIn(formula), comparedAsTextIn(formula)).distinct();
    }

    /** Arithmetic refuses a number in doubt, but == would only find it unequal. */
    private Stream<String> comparedAsTextIn(List<Token> formula) {
        boolean compares = formula.stream().anyMatch(sign -> sign.is("==") || sign.is("!="));
        return formula.stream()
                .filter(name -> compares && name.isName())
                .flatMap(name -> of(name.text()).stream())
                .filter(cell -> IN_DOUBT.matcher(cell.text()).matches())
                .map(cell -> cell.place() + ", \"" + cell.text() + "\", is taken as text, which equals no number.");
    }

    /** Under "Crit (%)", a bare 1 is hardly meant as 100%, unless the formula scales it. */
    private Stream<String> unscaledIn(List<Token> formula) {
        return formula.stream().anyMatch(token -> List.of("100", "1%", "0.01").contains(token.text()))
                ? Stream.empty()
                : formula.stream()
                        .filter(name -> name.isName()
                                && of(name.text())
                                        .filter(Cell::isBarePercentage)
                                        .isPresent())
                        .map(name ->
                                "The column \"%1$s\" is headed %%, but its cells have no %% sign, so 25 is 25 and not 25%%. For a chance, write %1$s / 100."
                                        .formatted(name.text()));
    }

    /** The cells that a text names, in the order of their places. */
    public List<Cell> namedIn(String text) {
        return Draft.of(text).borrowedNames().stream()
                .flatMap(name -> of(name).stream())
                .sorted(Comparator.comparing(Cell::place))
                .toList();
    }

    /** A mistake in a cell, or failing that in a part of the formula that names one, told by row and column. */
    public Mistake blaming(Mistake mistake, String formula) {
        Span span = mistake.span();
        List<Cell> suspects = span.source().equals(Span.OWN_TEXT)
                ? namedIn(span.textIn(formula))
                : byName.values().stream()
                        .filter(cell -> cell.place().equals(span.source()))
                        .toList();
        if (suspects.size() != 1) {
            List<Cell> wordy = (suspects.isEmpty() ? namedIn(formula) : suspects)
                    .stream()
                            .filter(cell -> !ROLL_OR_NUMBER.matcher(cell.text()).matches())
                            .toList();
            suspects = wordy.isEmpty()
                            || !mistake.getMessage().toLowerCase(Locale.ROOT).contains("text")
                    ? suspects
                    : wordy;
        }
        return suspects.isEmpty()
                ? mistake
                : new Mistake(suspects.stream()
                                .map(cell -> cell.place() + (cell.text().isEmpty() ? "" : ", \"" + cell.text() + "\""))
                                .collect(Collectors.joining("; "))
                        + ": " + mistake.getMessage());
    }
}
