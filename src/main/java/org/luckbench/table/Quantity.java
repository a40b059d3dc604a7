package org.luckbench.table;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.luckbench.probability.Numerals;

/** A number as somebody wrote it in a cell. What its unit means can depend on the rest of the {@link Column}. */
record Quantity(BigDecimal value, Kind kind, String unit) {
    enum Kind {
        BARE,
        /** Already multiplied out, as 1.5k or 12%. */
        SCALED,
        MONEY,
        /** Beside a word, as in 12 gold or Level 3. */
        COUNTED,
        /** Followed by m or M: minutes, millions or metres. */
        M,
        /** In seconds; the unit is empty if there were several. */
        DURATION,
        /** As 1:30, counted in its last part. */
        CLOCK
    }

    private static final int LONGEST = 80;
    private static final String DIGITS = "[.,]?\\d(?:[\\d.,'’]|(?<=\\d) (?=\\d))*";
    private static final String MONEY = "(?:[A-Z]{0,2}\\p{Sc}|USD|EUR|GBP|JPY|CHF)";
    private static final Pattern WRITTEN = Pattern.compile("(?<sign>[-+])? ?(?:(?<money>" + MONEY
            + ")|(?<label>(?i:level|lvl|lv|tier|rank|wave|stage|day|[x×]))\\.?)? ?(?<inner>-)?(?<digits>" + DIGITS
            + ")(?<exponent>[eE][-+]?\\d{1,3})?(?:"
            + " ?(?<scale>%|[kKBT]|b|bn|(?i:thousand|million|billion|trillion)|[mM](?= ?\\p{Sc}| \\p{L}))(?!\\p{L}))?"
            + " ?(?:(?<after>"
            + MONEY + ")|(?<word>[\\p{L}×°][\\p{L}/]*)\\.?)?(?<minus>-)?");
    private static final Pattern PART = Pattern.compile("\\G(" + DIGITS + ") ?(\\p{L}+)\\.?,? ?(?:and )?");
    private static final Pattern CLOCK = Pattern.compile(
            "(?:(?<days>\\d+):(?=(?:[01]\\d|2[0-3]):\\d\\d:))?(?<first>\\d+):(?<second>[0-5]\\d)(?::(?<third>[0-5]\\d))?(?<fraction>[.,]\\d+)?");
    private static final Pattern WITH_POINT = digits(",", "\\.");
    private static final Pattern WITH_COMMA = digits("\\.", ",");
    private static final Pattern FOOTNOTE = Pattern.compile("(?: ?\\[\\w{1,3}])+$|[*†]+$");
    private static final Pattern NO_CENTS = Pattern.compile("(?<=\\d[.,])[-—]{1,2}(?![-\\d])");
    private static final Set<String> ORDINALS = Set.of("st", "nd", "rd", "th");

    /** Groups are of three, or of two before the last as in India, and never start with a zero. */
    private static Pattern digits(String group, String mark) {
        return Pattern.compile("(\\d*|[1-9]\\d{0,2}(?:[" + group + " '’]\\d{3})+|[1-9]\\d?(?:" + group + "\\d\\d)+"
                + group + "\\d{3})(?:" + mark + "(\\d*))?");
    }

    static Quantity bare(BigDecimal value) {
        return new Quantity(value, Kind.BARE, "");
    }

    boolean isPercentage() {
        return kind == Kind.SCALED && unit.isEmpty();
    }

    static Optional<Quantity> read(String cell, Decimals mark) {
        if (cell.length() > LONGEST || cell.chars().noneMatch(Character::isDigit)) {
            return Optional.empty();
        }
        if (cell.chars().allMatch(Character::isDigit)) {
            return Optional.of(bare(new BigDecimal(cell)));
        }
        String text = NO_CENTS.matcher(FOOTNOTE.matcher(narrowed(cell)).replaceFirst(""))
                .replaceFirst("00");
        boolean bracketed = text.startsWith("(") && text.endsWith(")");
        String inner = bracketed ? text.substring(1, text.length() - 1).strip() : text;
        // An accountant's brackets stand for a minus, but not around a sign of its own, a factor or a time.
        boolean owed = bracketed && inner.matches("[^-+x×].*[^-x×]|\\d");
        return clock(inner)
                .or(() -> duration(inner, mark))
                .or(() -> number(inner, mark)
                        .map(found -> owed ? new Quantity(found.value.abs().negate(), found.kind, found.unit) : found))
                .filter(found -> Double.isFinite(found.value.doubleValue()));
    }

    static String plain(BigDecimal number) {
        BigDecimal tidy = number.stripTrailingZeros();
        return Math.abs(tidy.precision() - tidy.scale()) <= 21 ? tidy.toPlainString() : Numerals.withExponent(tidy);
    }

    /** Unicode's own folding would also turn 10² into 102. */
    private static String narrowed(String text) {
        StringBuilder narrow = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            narrow.append(c >= '！' && c <= '～' ? (char) (c - '！' + '!') : c == '−' || c == '–' ? '-' : c);
        }
        return text.contains("_") ? narrow.toString().replaceAll("(?<=\\d)_(?=\\d{3}(?!\\d))", "") : narrow.toString();
    }

    private static Optional<Quantity> clock(String text) {
        Matcher match = CLOCK.matcher(text);
        if (!match.matches()) {
            return Optional.empty();
        }
        BigDecimal value = Stream.of("first", "second", "third")
                .map(match::group)
                .filter(Objects::nonNull)
                .map(BigDecimal::new)
                .reduce(
                        BigDecimal.ZERO,
                        (before, part) ->
                                before.multiply(BigDecimal.valueOf(60)).add(part))
                .add(new BigDecimal("0" + group(match, "fraction").replace(',', '.')))
                .add(new BigDecimal("0" + group(match, "days")).multiply(TimeSpan.DAY.seconds()));
        return Optional.of(new Quantity(value, match.group("third") == null ? Kind.CLOCK : Kind.DURATION, ""));
    }

    private static Optional<Quantity> duration(String text, Decimals mark) {
        boolean negative = text.startsWith("-");
        String parts = negative ? text.substring(1) : text;
        Matcher part = PART.matcher(parts);
        BigDecimal seconds = BigDecimal.ZERO;
        List<TimeSpan> spans = new ArrayList<>();
        while (part.find()) {
            Optional<BigDecimal> count = value(part.group(1), mark);
            Optional<TimeSpan> span = TimeSpan.named(part.group(2));
            boolean loneM = spans.isEmpty()
                    && part.end() == parts.length()
                    && part.group(2).equalsIgnoreCase("m");
            if (count.isEmpty() || span.isEmpty() || loneM || spans.contains(span.get())) {
                break;
            }
            spans.add(span.get());
            seconds = seconds.add(count.get().multiply(span.get().seconds()));
            if (part.end() == parts.length()) {
                return Optional.of(new Quantity(
                        negative ? seconds.negate() : seconds,
                        Kind.DURATION,
                        spans.size() == 1 ? span.get().symbol() : ""));
            }
        }
        return Optional.empty();
    }

    private static Optional<Quantity> number(String text, Decimals mark) {
        Matcher match = WRITTEN.matcher(text);
        if (!match.matches()) {
            return Optional.empty();
        }
        long minuses = Stream.of("sign", "inner", "minus")
                .filter(name -> "-".equals(match.group(name)))
                .count();
        if (minuses > 1 || (match.group("label") != null && minuses > 0)) {
            return Optional.empty();
        }
        return value(match.group("digits"), mark).map(size -> withUnit(minuses == 1 ? size.negate() : size, match));
    }

    private static Quantity withUnit(BigDecimal written, Matcher match) {
        String scale = group(match, "scale");
        String exponent = group(match, "exponent");
        String money = group(match, "money") + group(match, "after");
        String word = group(match, "word");
        BigDecimal value = written.scaleByPowerOfTen(
                power(scale) + (exponent.isEmpty() ? 0 : Integer.parseInt(exponent.substring(1))));
        if (!money.isEmpty() && (word.isEmpty() || word.equalsIgnoreCase("m"))) {
            return new Quantity(value.scaleByPowerOfTen(power(word)), Kind.MONEY, money);
        }
        if (word.equalsIgnoreCase("m") && scale.isEmpty()) {
            return new Quantity(value, Kind.M, word);
        }
        String unit = money + group(match, "label") + (ORDINALS.contains(word) ? "" : word);
        return new Quantity(
                value,
                !unit.isEmpty() ? Kind.COUNTED : scale.isEmpty() ? Kind.BARE : Kind.SCALED,
                unit.isEmpty() && power(scale) > 0 ? "k" : unit);
    }

    private static String group(Matcher match, String name) {
        return Objects.requireNonNullElse(match.group(name), "");
    }

    private static int power(String scale) {
        return switch (scale.toLowerCase(Locale.ROOT)) {
            case "%" -> -2;
            case "k", "thousand" -> 3;
            case "m", "million" -> 6;
            case "b", "bn", "billion" -> 9;
            case "t", "trillion" -> 12;
            default -> 0;
        };
    }

    private static Optional<BigDecimal> value(String digits, Decimals mark) {
        Matcher match = (mark == Decimals.COMMA ? WITH_COMMA : WITH_POINT).matcher(digits);
        if (!match.matches()) {
            return Optional.empty();
        }
        StringBuilder whole = new StringBuilder("0");
        match.group(1).chars().filter(Character::isDigit).forEach(whole::appendCodePoint);
        return Optional.of(new BigDecimal(whole + "." + Objects.requireNonNullElse(match.group(2), "")));
    }
}
