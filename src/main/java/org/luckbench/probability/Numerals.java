package org.luckbench.probability;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;

/** Numbers as a designer reads them, the same in every locale. */
public final class Numerals {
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
            return rounded.toString().replace("E+", "e").replace('E', 'e');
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
        return "1 in " + (rolls >= 1000 && rolls < 1e15 ? grouped(Math.round(rolls)) : significant(rolls, 3));
    }

    public static String grouped(long count) {
        return String.format(Locale.ROOT, "%,d", count);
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
}
