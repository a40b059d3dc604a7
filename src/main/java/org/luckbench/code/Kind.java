package org.luckbench.code;

import java.util.Locale;
import org.luckbench.source.Mistake;

/** The type of a value in game code. A pool is a map from each item to its count. */
enum Kind {
    TRUTH,
    WHOLE,
    REAL,
    TEXT,
    /** Text or a number, like a card that is "miss" or -1. The number is held as a real. */
    MIXED,
    NUMBERS,
    TEXTS,
    MIXED_LIST,
    /** Never holds anything, so it can stand for a pool of any kind. */
    EMPTY_POOL,
    WHOLE_POOL,
    REAL_POOL,
    TEXT_POOL;

    boolean isNumeric() {
        return compareTo(REAL) <= 0;
    }

    boolean isList() {
        return !isSingle() && !isPool();
    }

    boolean isSingle() {
        return compareTo(MIXED) <= 0;
    }

    boolean isPool() {
        return compareTo(EMPTY_POOL) >= 0;
    }

    String key() {
        return this == TEXT_POOL ? "textPool" : isPool() ? "pool" : name().toLowerCase(Locale.ROOT);
    }

    /** What it holds, or for a single value, what that is as an item. */
    Kind item() {
        return switch (this) {
            case TRUTH, WHOLE, EMPTY_POOL, WHOLE_POOL -> WHOLE;
            case REAL, NUMBERS, REAL_POOL -> REAL;
            case TEXT, TEXTS, TEXT_POOL -> TEXT;
            case MIXED, MIXED_LIST -> MIXED;
        };
    }

    /** The pool that it is taken for. */
    Kind pooled() {
        if (item() == MIXED) {
            throw mixedPool();
        }
        return isPool() ? this : item() == TEXT ? TEXT_POOL : item() == REAL ? REAL_POOL : WHOLE_POOL;
    }

    /** False where no item of the one can equal an item of the other. */
    boolean canShareItemsWith(Kind other) {
        return this != EMPTY_POOL && other != EMPTY_POOL && (pooled() == TEXT_POOL) == (other.pooled() == TEXT_POOL);
    }

    /** The one that holds both. */
    Kind with(Kind other) {
        if (this == other || (isNumeric() && other.isNumeric())) {
            return compareTo(other) >= 0 ? this : other;
        }
        if (isSingle() && other.isSingle()) {
            return MIXED;
        }
        if (this == EMPTY_POOL || other == EMPTY_POOL) {
            return (this == EMPTY_POOL ? other : this).pooled();
        }
        if (!canShareItemsWith(other)) {
            throw mixedPool();
        }
        return item().with(other.item()).pooled();
    }

    private static Mistake mixedPool() {
        return new Mistake(
                "This pool or list can hold either text or a number, which cannot be exported as code. Give every item"
                        + " the same kind.");
    }

    /** Throws the mistake about a pool that mixes text and numbers. */
    void requireRoomFor(Kind item) {
        var _ = with(item);
    }
}
