package org.luckbench.probability;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.regex.Pattern;

/** Numbers as a designer reads them, the same in every locale. */
public final class Numerals {
    private static final Pattern LONG_WHOLE = Pattern.compile("(?<![\\d.])\\d{4,}");
    private static final Pattern THOUSANDS = Pattern.compile("\\B(?=(\\d{3})+$)");

    private Numerals() {}

    /** Up to ten significant digits. */
    public static String plain(double number) {
        return significant(number, 10);
    }

    /** Whole digits are never rounded away; very large and very small numbers take an exponent. */
    public static String significant(double number, int digits) {
        if (!Double.isFinite(number)) {
            return Double.isNaN(number) ? "none" : number > 0 ? "∞" : "-∞";
        }
        double size = Math.abs(number);
        BigDecimal decimal = BigDecimal.valueOf(number);
        BigDecimal rounded = decimal.round(new MathContext(digits)).stripTrailingZeros();
        if (size != 0 && (size < 1e-6 || size >= 1e15)) {
            return withExponent(rounded);
        }
        return (size >= Math.pow(10, digits) ? decimal.setScale(0, RoundingMode.HALF_UP) : rounded).toPlainString();
    }

    /** Four significant digits, and more where a chance that is not certain would read as 100%. */
    public static String percent(double chance) {
        if (!Double.isFinite(chance)) {
            return significant(chance, 1);
        }
        // Rounded twice, so that 71.875% reads the same from whichever side its sum has strayed.
        for (int digits = 4; digits <= 12; digits += 2) {
            String text = significant(Double.parseDouble(significant(100 * chance, 14)), digits);
            if (!text.equals("100")) {
                return text + "%";
            }
        }
        return "100%";
    }

    public static String oneIn(double chance) {
        if (chance <= 0) {
            return "";
        }
        double rolls = 1 / chance;
        if (chance < 1 - 1e-12 && rolls < 1.005) {
            // Only what is certain reads as 1 in 1.
            return "1 in " + significant(rolls, 1 - (int) Math.floor(Math.log10(rolls - 1)));
        }
        return "1 in " + (rolls >= 1000 && rolls < 1e15 ? grouped(Math.round(rolls)) : significant(rolls, 3));
    }

    public static String grouped(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    /** Puts commas between the thousands of each number in a phrase, which must hold none of the user's own words. */
    public static String grouped(String numbers) {
        return LONG_WHOLE
                .matcher(numbers)
                .replaceAll(digits -> THOUSANDS.matcher(digits.group()).replaceAll(","));
    }

    /** Six significant digits, with commas between the thousands: 13,034,431 and 27.3512. */
    public static String readable(double number) {
        return grouped(significant(number, 6));
    }

    /** The smallest of 1, 2 or 5 times a power of ten that is at least {@code size}. */
    public static double tidyStep(double size) {
        int exponent = (int) Math.floor(Math.log10(size));
        for (int digit : new int[] {1, 2, 5}) {
            double step = BigDecimal.valueOf(digit).scaleByPowerOfTen(exponent).doubleValue();
            if (step >= size * (1 - 1e-9)) {
                return step;
            }
        }
        return BigDecimal.ONE.scaleByPowerOfTen(exponent + 1).doubleValue();
    }

    /** As a formula writes it: 1.5e20. */
    public static String withExponent(BigDecimal number) {
        return number.toString().replace("E+", "e").replace('E', 'e');
    }

    /** With every digit, and no exponent. */
    public static String inFull(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }
}
