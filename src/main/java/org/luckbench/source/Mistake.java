package org.luckbench.source;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Something that the user can put right, said in their words, with its place where it has one. */
public final class Mistake extends RuntimeException {
    private final Span span;
    private final @Nullable String replacement;
    private final boolean pastLimit;

    private Mistake(String message, Span span, @Nullable String replacement, boolean pastLimit) {
        super(message, null, false, false);
        this.span = span;
        this.replacement = replacement;
        this.pastLimit = pastLimit;
    }

    public Mistake(String message) {
        this(message, Span.NOWHERE);
    }

    public Mistake(String message, Span span) {
        this(message, span, null, false);
    }

    /** The input means something, but is too large to work out. */
    public static Mistake pastLimit(String message) {
        return new Mistake(message, Span.NOWHERE, null, true);
    }

    /** The same mistake, with the text that should stand in its place. */
    public Mistake suggesting(String text) {
        return new Mistake(getMessage(), span, text, pastLimit);
    }

    /** The same mistake at {@code place}, unless it already knows a closer one. */
    public Mistake at(Span place) {
        return span.isSomewhere() ? this : new Mistake(getMessage(), place, replacement, pastLimit);
    }

    @Override
    public String getMessage() {
        return Objects.requireNonNull(super.getMessage());
    }

    public Span span() {
        return span;
    }

    public Optional<String> replacement() {
        return Optional.ofNullable(replacement);
    }

    public boolean isPastLimit() {
        return pastLimit;
    }
}
