package org.luckbench.formula;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A text of functions and named rolls that many formulas can use. Each takes only the lines that it needs. */
public final class Shared {
    /** The source of every span in it. */
    public static final String SOURCE = "the shared definitions";

    public static final Shared NONE = read("", Notation.PLAIN);

    private final String text;
    private final Syntax.Block tree;
    private final List<Token> tokens;
    private final List<Guess> sliders;

    private Shared(String text, Notation notation) {
        this.text = text;
        tree = Parser.definitions(text, SOURCE, notation);
        tokens = Scanner.scan(text, ModifierWords.of(notation));
        sliders = Guessing.slidersOfAllFunctions(
                tree, Lowering.of(tree, notation, RowValues.NONE).meanings());
    }

    /** Throws a {@link Mistake} at the first place that cannot be read. */
    public static Shared read(String text, Notation notation) {
        return new Shared(text, notation);
    }

    public String text() {
        return text;
    }

    /** Its free names, whether or not any formula uses them. */
    public List<Guess> sliders() {
        return sliders;
    }

    /** The lines that a formula's words lead to, and their tokens. */
    record Needed(List<Syntax.Line> lines, List<Token> tokens) {}

    Syntax above(Syntax formula, Needed needed) {
        return needed.lines().isEmpty() ? formula : new Syntax.Block(tree.span(), needed.lines(), formula);
    }

    /** A named roll gives way to a column of the same name. */
    Needed neededBy(Stream<Token> words, RowValues cells) {
        List<Token> used = new ArrayList<>();
        Set<String> wanted =
                words.filter(Token::isName).map(Token::plain).collect(Collectors.toCollection(HashSet::new));
        List<Syntax.Line> lines = tree.lines();
        BitSet kept = new BitSet();
        for (int before = -1; before != kept.cardinality(); ) {
            before = kept.cardinality();
            for (int i = lines.size() - 1; i >= 0; i--) {
                Syntax.Line line = lines.get(i);
                String name = line.name().name().toLowerCase(Locale.ROOT);
                if (!kept.get(i)
                        && wanted.contains(name)
                        && !(line.kind() == Syntax.Line.Kind.BINDING && cells.has(name))) {
                    kept.set(i);
                    int end = i + 1 < lines.size() ? lines.get(i + 1).start() : text.length();
                    List<Token> own = tokens.stream()
                            .filter(token -> token.start() >= line.start() && token.start() < end)
                            .toList();
                    used.addAll(own);
                    own.stream().filter(Token::isName).map(Token::plain).forEach(wanted::add);
                }
            }
        }
        return new Needed(kept.stream().mapToObj(lines::get).toList(), Token.withoutComments(used));
    }
}
