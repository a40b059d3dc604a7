package org.luckbench.anydice;

import java.util.List;
import java.util.Optional;
import org.luckbench.source.Span;

sealed interface Statement {
    record Assign(int slot, Term value) implements Statement {}

    record If(Term test, List<Statement> yes, List<Statement> no) implements Statement {}

    record Loop(int slot, Term over, List<Statement> body) implements Statement {}

    record Result(Term value) implements Statement {}

    /** {@code label} is the text between the quotes. */
    record Show(Term value, Optional<Span> label) implements Statement {}

    /** The value is a term, or else the text in {@code word}. */
    record Configure(Span setting, Optional<Term> value, Span word) implements Statement {}

    record Define(int signature, List<Parameter> parameters, List<Statement> body) implements Statement {}

    /** {@code type} is n, d, s, or ? for any. */
    record Parameter(int slot, char type) {}
}
