package org.luckbench.formula;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * The words that may follow a die or a group in one notation.
 *
 * @param read what each word does. The empty word lets a bare sign start a modifier.
 * @param capped the words that may have a number between them and their sign
 * @param plain whether a table's form gives way to all else that the text could mean
 */
record ModifierWords(Map<String, Effect> read, Set<String> capped, boolean plain) {
    /** What every notation reads. */
    static final Map<String, Effect> COMMON = Map.of(
            "k", Effect.KEEP_HIGHEST,
            "kh", Effect.KEEP_HIGHEST,
            "kl", Effect.KEEP_LOWEST,
            "dh", Effect.DROP_HIGHEST,
            "dl", Effect.DROP_LOWEST,
            "!", Effect.EXPLODE,
            "!!", Effect.COMPOUND,
            "ro", Effect.REROLL_ONCE,
            "rr", Effect.REROLL,
            "cs", Effect.COUNT);

    static final Map<String, Effect> ONLY_ROLL20 = Map.of(
            "", Effect.COUNT,
            "!p", Effect.PENETRATE,
            "f", Effect.TAKE_ONE_OFF,
            "mt", Effect.SETS,
            "m", Effect.MARK,
            "s", Effect.SORT,
            "sa", Effect.SORT,
            "sd", Effect.SORT);

    static final Map<String, Effect> ONLY_FOUNDRY = Map.of(
            "x", Effect.EXPLODE,
            "xo", Effect.EXPLODE_ONCE,
            "even", Effect.EVEN,
            "odd", Effect.ODD,
            "df", Effect.DEDUCT,
            "sf", Effect.SUBTRACT,
            "min", Effect.RAISE,
            "max", Effect.LOWER,
            "ms", Effect.MARGIN);

    private static final int LONGEST = "even".length();

    private static final ModifierWords PLAIN = new ModifierWords(
            all(Effect.REROLL, List.of(ONLY_ROLL20, ONLY_FOUNDRY)), Set.of("x", "xo", "m", "mt"), true);
    private static final ModifierWords ROLL20 =
            new ModifierWords(all(Effect.REROLL, List.of(ONLY_ROLL20)), Set.of("m", "mt"), false);
    private static final ModifierWords FOUNDRY =
            new ModifierWords(all(Effect.REROLL_ONCE, List.of(ONLY_FOUNDRY)), Set.of("r", "rr", "x", "xo"), false);

    private static Map<String, Effect> all(Effect ofR, List<Map<String, Effect>> tables) {
        Map<String, Effect> all = new HashMap<>(COMMON);
        all.putAll(Map.of("r", ofR, "d", Effect.DROP_LOWEST, "cf", Effect.COUNT_FAILURES));
        tables.forEach(all::putAll);
        return Map.copyOf(all);
    }

    static ModifierWords of(Notation notation) {
        return switch (notation) {
            case PLAIN -> PLAIN;
            case ROLL20 -> ROLL20;
            case FOUNDRY -> FOUNDRY;
        };
    }

    /** For an editor, which does not know the notation: whatever one of them reads. */
    static ModifierWords ofAnyNotation() {
        return new ModifierWords(PLAIN.read, Set.of(), false);
    }

    boolean takesSign(String word) {
        return read.containsKey(word) && read.get(word).takesSign();
    }

    /** The longest word that stands at this place; empty if none does. */
    String wordAt(String text, int at) {
        for (int end = Math.min(text.length(), at + LONGEST); end > at && !text.startsWith("!=", at); end--) {
            String word = text.substring(at, end).toLowerCase(Locale.ROOT);
            if (read.containsKey(word)) {
                return word;
            }
        }
        return "";
    }

    /** Whether all the letters from this place on are words, as in {@code xkh}. Those of {@code fire} are not. */
    boolean spellsLettersAt(String text, int start) {
        int at = start;
        for (int words = 0; words < 8 && at < text.length() && Character.isLetter(text.charAt(at)); words++) {
            int length = wordAt(text, at).length();
            if (length == 0) {
                return false;
            }
            at += length;
        }
        return true;
    }
}
