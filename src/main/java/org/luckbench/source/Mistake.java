package org.luckbench.source;

import java.util.List;
import java.util.Objects;

/** Something that the user can put right, said in their words, with its place where it has one. */
public final class Mistake extends RuntimeException {
    /** Text that could stand in the mistake's place; {@code meaning} is empty where the text speaks for itself. */
    public record Fix(String text, String meaning) {}

    private enum Cause {
        WRONG,
        TOO_LARGE,
        TOO_LARGE_TO_COMPUTE
    }

    private final Span span;
    private final List<Fix> fixes;
    private final Cause cause;

    private Mistake(String message, Span span, List<Fix> fixes, Cause cause) {
        super(message, null, false, false);
        this.span = span;
        this.fixes = fixes;
        this.cause = cause;
    }

    public Mistake(String message) {
        this(message, Span.NOWHERE);
    }

    public Mistake(String message, Span span) {
        this(message, span, List.of(), Cause.WRONG);
    }

    /** The input means something, but is too large to work out. */
    public static Mistake pastLimit(String message) {
        return new Mistake(message, Span.NOWHERE, List.of(), Cause.TOO_LARGE);
    }

    /** The same for what cannot be computed, but is quick to play. */
    public static Mistake betterPlayed(String message) {
        return new Mistake(message, Span.NOWHERE, List.of(), Cause.TOO_LARGE_TO_COMPUTE);
    }

    /** The same mistake, with the text that should stand in its place. */
    public Mistake suggesting(String text) {
        return offering(List.of(new Fix(text, "")));
    }

    public Mistake followedBy(String sentence) {
        return new Mistake(getMessage() + " " + sentence, span, fixes, cause);
    }

    public Mistake offering(List<Fix> readings) {
        return new Mistake(getMessage(), span, List.copyOf(readings), cause);
    }

    /** The same mistake at {@code place}, unless it already knows a closer one. */
    public Mistake at(Span place) {
        return span.isSomewhere() ? this : new Mistake(getMessage(), place, fixes, cause);
    }

    @Override
    public String getMessage() {
        return Objects.requireNonNull(super.getMessage());
    }

    public Span span() {
        return span;
    }

    public List<Fix> fixes() {
        return fixes;
    }

    public boolean isPastLimit() {
        return cause != Cause.WRONG;
    }

    public boolean isBetterPlayed() {
        return cause == Cause.TOO_LARGE_TO_COMPUTE;
    }
}
