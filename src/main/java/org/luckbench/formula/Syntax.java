package org.luckbench.formula;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.luckbench.probability.Operator;
import org.luckbench.probability.Transform;
import org.luckbench.probability.Value;
import org.luckbench.source.Mistake;
import org.luckbench.source.Span;

/** A formula as it is written. What its names, calls and modifiers mean is left to {@link Lowering}. */
sealed interface Syntax {
    Span span();

    default boolean calls(String function) {
        return this instanceof Call call && call.function().name().equalsIgnoreCase(function);
    }

    record Numeral(Span span, Value value, boolean isPercentage) implements Syntax {
        Numeral(Span span, Value value) {
            this(span, value, false);
        }
    }

    record Text(Span span, String text) implements Syntax {}

    record Name(Span span, String name) implements Syntax {}

    record Unary(Span span, Transform transform, Syntax operand) implements Syntax {}

    record Arithmetic(Span span, Operator operator, Syntax left, Syntax right) implements Syntax {}

    /** It is {@code afterDice} if it stands outside all brackets with dice on its left, as in Roll20. */
    record Comparison(Span span, Operator operator, Syntax left, Syntax right, boolean afterDice) implements Syntax {}

    record And(Span span, Syntax left, Syntax right) implements Syntax {}

    record Or(Span span, Syntax left, Syntax right) implements Syntax {}

    record Call(Span span, Name function, List<Argument> arguments) implements Syntax {}

    /** {@code label = value: weight}, with the {@code start} that a mistake about it points at. */
    record Argument(Span start, Optional<String> label, Syntax value, Optional<Weight> weight) {}

    record Weight(Span colon, Syntax value) {}

    /** The {@code nextSign} is that of a comparison that follows with no space between, or else empty. */
    record Dice(Span span, Syntax count, Syntax sides, boolean bracketed, List<Suffix> modifiers, String nextSign)
            implements Syntax {}

    /**
     * One modifier: {@code x3>=6} is a word, a cap, a sign and an amount. The word and the sign are in their plain
     * spelling, and may be empty.
     *
     * @param effect what the word does in the notation that it was found in
     */
    record Suffix(
            Span span,
            String word,
            Effect effect,
            Optional<Syntax> cap,
            String sign,
            Optional<Syntax> amount,
            String amountText) {
        List<Syntax> amounts() {
            return Stream.concat(cap.stream(), amount.stream()).toList();
        }
    }

    /** Rolls in braces, or one roll in double square brackets if it is {@code inline}. */
    record Group(Span span, List<Syntax> parts, boolean inline, List<Suffix> modifiers, String nextSign)
            implements Syntax {}

    /** The F of {@code dF}. */
    record FateFaces(Span span) implements Syntax {}

    /** The braces of {@code d{1, 2, 2}}. */
    record Faces(Span span, List<Syntax> faces) implements Syntax {}

    /** A comparison with no left side, which is made with each item of a pool. */
    record Test(Span span, Operator operator, Syntax value) implements Syntax {}

    /** {@code item -> body}. */
    record Lambda(Span span, Name item, Syntax body) implements Syntax {}

    record Block(Span span, List<Line> lines, Syntax result) implements Syntax {}

    /** {@code name = value;}, perhaps after {@code state} or {@code next}. A {@code while} is its own name. Only a function has {@code parameters}. */
    record Line(int start, Kind kind, Name name, List<Name> parameters, Syntax value) {
        enum Kind {
            BINDING,
            STATE,
            NEXT,
            FUNCTION,
            WHILE
        }
    }

    /**
     * Where the text stops making sense, with what stands just {@code before} it. Lowering throws the mistake when it
     * gets here, so that the first mistake in the text is the one reported, be it of grammar or of meaning.
     */
    record Unreadable(Span span, List<Syntax> before, Mistake mistake) implements Syntax {}
}
