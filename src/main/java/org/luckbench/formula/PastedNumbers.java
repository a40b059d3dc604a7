package org.luckbench.formula;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns the weights in a spreadsheet's cells into formula text. */
final class PastedNumbers {
    private static final Pattern WITH_POINT =
            Pattern.compile("-?([1-9]\\d{0,2}(,\\d{3})+(\\.\\d+)?|\\d+(\\.\\d*)?|\\.\\d+)([eE][+-]?\\d{1,3})?%?");
    private static final Pattern WITH_COMMA =
            Pattern.compile("-?([1-9]\\d{0,2}(\\.\\d{3})+(,\\d+)?|\\d+(,\\d+)?)([eE][+-]?\\d{1,3})?%?");
    private static final Pattern ONE_IN = Pattern.compile("(?i)([\\d.,]{1,20}) ?(?:/|in|out of) ?([\\d., ]{1,20})");

    private static final Pattern SPAN =
            Pattern.compile("(?i)(\\d[\\d,]{0,11}) ?(?:[-–—~]|to|\\.\\.) ?(\\d[\\d,]{0,11})");

    private PastedNumbers() {}

    /** 3, x3, 2-5 or d4, as a formula writes it. */
    static Optional<String> quantity(String cell) {
        String bare = cell.strip().replaceAll("(?i)^[x×] ?(?=\\d)|(?<=\\d) ?[x×]$", "");
        Matcher ends = SPAN.matcher(bare);
        if (ends.matches()) {
            return whole(ends.group(1))
                    .flatMap(low -> whole(ends.group(2))
                            .filter(high -> high >= low)
                            .map(high -> high.equals(low) ? "" + low : "range(" + low + ", " + high + ")"));
        }
        return whole(bare)
                .map(String::valueOf)
                .or(() -> Optional.of(bare).filter(dice -> !isPlain(dice) && Cells.isRoll(dice)));
    }

    private static Optional<Long> whole(String cell) {
        return number(cell, false)
                .filter(plain -> plain.matches("\\d{1,12}(\\.0{1,2})?"))
                .map(plain -> new BigDecimal(plain).longValueExact());
    }

    /** Without the footnote marks and the "about" of a wiki. */
    static String unadorned(String cell) {
        return cell.replaceAll("\\[[\\w ]{1,12}]|^[~≈]", "").strip();
    }

    /** Whether it is written as a chance, which is meant to stand as it is, whatever the other rows say. */
    static boolean isChance(String cell) {
        return isAlways(cell)
                || fraction(cell).isPresent()
                || (cell.endsWith("%") && number(cell).isPresent());
    }

    static boolean isPlain(String cell) {
        return cell.matches("-?\\d+(\\.\\d+)?");
    }

    static boolean isAlways(String cell) {
        return cell.matches("(?i)always|guaranteed");
    }

    static boolean isWeight(String cell) {
        return isChance(cell) || number(cell).isPresent();
    }

    /** 1/128, or 1 in 128. */
    static Optional<String> fraction(String cell) {
        return fraction(cell, usesCommas(List.of(cell)));
    }

    static Optional<String> fraction(String cell, boolean commas) {
        Matcher parts = ONE_IN.matcher(cell.strip());
        return parts.matches()
                ? side(parts.group(1), commas)
                        .flatMap(top -> side(parts.group(2), commas).map(bottom -> top + "/" + bottom))
                : Optional.empty();
    }

    private static Optional<String> side(String digits, boolean commas) {
        return number(digits, commas).or(() -> number(digits, !commas));
    }

    /** 1,500 could be either, so the cells that can be read only one way decide for the column. No percent is in thousands. */
    static boolean usesCommas(List<String> cells) {
        return cells.stream()
                        .map(PastedNumbers::withoutOneIn)
                        .mapToInt(cell -> cell.matches("[^.]*,[^.]*%")
                                ? 1
                                : cell.matches("[^,]*\\.[^,]*%")
                                        ? -1
                                        : Boolean.compare(
                                                number(cell, true).isPresent(),
                                                number(cell, false).isPresent()))
                        .sum()
                > 0;
    }
    /** The 2.500 of 1 in 2.500; any other cell as it is. */
    static String withoutOneIn(String cell) {
        Matcher parts = ONE_IN.matcher(cell.strip());
        return parts.matches() ? parts.group(2) : cell;
    }

    /** A cell's number as a formula writes it. */
    static Optional<String> number(String cell) {
        return number(cell, usesCommas(List.of(cell)));
    }

    static Optional<String> number(String cell, boolean commas) {
        String bare = cell.strip().replaceAll("(?<=\\d)[\\h'’](?=\\d{3}(?!\\d)|%)", "");
        if (bare.length() > 60
                || !(commas ? WITH_COMMA : WITH_POINT).matcher(bare).matches()) {
            return Optional.empty();
        }
        return Optional.of(commas ? bare.replace(".", "").replace(',', '.') : bare.replace(",", ""));
    }
}
