package org.luckbench.anydice;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.luckbench.source.Span;

/** An expression. Variables are numbered, and so are the signatures of functions. */
sealed interface Term {
    Span span();

    record Literal(Span span, Datum.Whole value) implements Term {}

    record Variable(Span span, int slot) implements Term {}

    record Prefix(Span span, char sign, Term operand) implements Term {}

    record Infix(Span span, Sign sign, Term left, Term right) implements Term {}

    record Braces(Span span, List<Part> parts) implements Term {}

    record Call(Span span, int signature, List<Term> arguments) implements Term {}

    /** {@code first..last:times} */
    record Part(Term first, Optional<Term> last, Optional<Term> times) {}

    default List<Term> terms() {
        return switch (this) {
            case Literal _, Variable _ -> List.of();
            case Prefix prefix -> List.of(prefix.operand());
            case Infix infix -> List.of(infix.left(), infix.right());
            case Call call -> call.arguments();
            case Braces braces ->
                braces.parts().stream()
                        .flatMap(part -> Stream.concat(
                                Stream.of(part.first()), Stream.concat(part.last().stream(), part.times().stream())))
                        .toList();
        };
    }
}
