package org.luckbench.compute;

import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Pattern;

/** What a heading says that its column holds. The first that matches counts. */
enum PlaytestHeading {
    COUNT("n|(.* )?(counts?|freq|frequency|tally|times|occurrences)( .*)?|observed|seen|rolls"
            + "|(number|no|#) of .*|anzahl|häufigkeit"),
    NUMBER(
            "#|(.*"
                + " )?(#|no|nr|num|number|id|index)|i|idx|row|line|seq|order|trial|try|attempt|pull|throw|toss|kill|sample"),
    OUTCOME("(?!(sum|average|min|max) of )(.* )?(result|outcome)s?|row"
            + " labels|face|side|value|rolled|damage|dmg|drop|loot|item|rarity|ergebnis|résultat"),
    /** Either the roll's number or what was rolled. */
    ROLL("roll|(die|dice|\\d*d\\d+)( roll)?|wurf"),
    ASIDE("(sum|average|min|max) of"
        + " .*|player|tester|user|session|playtest|run|game|match|round|turn|day|week|minutes|hours|duration|date|time|timestamp|frame|tick|seed|build|version|notes?|comments?|(.*"
        + " )?(expected|weights?|share|percent|percentage|chance|probability)( .*)?|%"),
    OTHER(".+"),
    NONE("");

    @SuppressWarnings("ImmutableEnumChecker") // A Pattern never changes.
    private final Pattern names;

    PlaytestHeading(String names) {
        this.names = Pattern.compile(names);
    }

    static PlaytestHeading of(String heading) {
        String words = heading.replaceAll("(?<=\\p{Ll})(?=\\p{Lu}|#)|_", " ")
                .replaceFirst("(?<=.) ?\\(.*\\)$|[.:?]+$", "")
                .replaceFirst("^# ?(?=\\p{L})(?!of )", "")
                .strip()
                .toLowerCase(Locale.ROOT);
        return Arrays.stream(values())
                .filter(kind -> kind.names.matcher(words).matches())
                .findFirst()
                .orElse(OTHER);
    }

    static boolean namesTheory(String title) {
        return title.matches(
                "(?i).*\\b(expected|exp|fair|ideal|theory|theoretical|target|goal|predicted|design|projected)\\b.*");
    }

    /** Under such a heading x2 is an outcome, and no count. */
    static boolean namesFactors(String heading) {
        return heading.matches("(?i)(.*[ _])?(multi?(plier)?|factor|payout|bonus|crit|prize|reward|result|outcome)");
    }

    boolean isRecognised() {
        return this != OTHER && this != NONE;
    }

    boolean namesOutcomes() {
        return this == OUTCOME || this == ROLL;
    }
}
