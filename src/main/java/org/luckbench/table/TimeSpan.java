package org.luckbench.table;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The units in which durations are written. */
enum TimeSpan {
    MILLISECOND("ms", "0.001", "ms|msecs?|milliseconds?"),
    SECOND("s", "1", "s|secs?|seconds?"),
    MINUTE("min", "60", "m|mins?|minutes?"),
    HOUR("h", "3600", "h|hrs?|hours?"),
    DAY("d", "86400", "d|days?"),
    WEEK("w", "604800", "w|wks?|weeks?");

    private static final Pattern IN_HEADING =
            Pattern.compile("(?:.*[(\\[](\\p{L}+)[)\\]]|(?:.*(?:_|, | in ))?(\\p{L}{4,}))");

    private final String symbol;
    private final BigDecimal seconds;
    private final Pattern names;

    TimeSpan(String symbol, String seconds, String names) {
        this.symbol = symbol;
        this.seconds = new BigDecimal(seconds);
        this.names = Pattern.compile(names, Pattern.CASE_INSENSITIVE);
    }

    static Optional<TimeSpan> named(String word) {
        return Arrays.stream(values())
                .filter(span -> span.names.matcher(word).matches())
                .findFirst();
    }

    /** As in "Minutes", "Time in hours" or "Cooldown (s)". */
    static Optional<TimeSpan> ofHeading(String heading) {
        Matcher match = IN_HEADING.matcher(heading);
        return match.matches() ? named(match.group(match.group(1) != null ? 1 : 2)) : Optional.empty();
    }

    String symbol() {
        return symbol;
    }

    BigDecimal seconds() {
        return seconds;
    }
}
