package org.luckbench.chart;

import java.awt.Graphics2D;
import java.util.stream.Stream;
import org.luckbench.probability.Numerals;

/** Short texts placed by hand. */
final class Lettering {

    private Lettering() {}

    /** On one line, and ending in … if it is too wide. */
    static String fitted(String text, java.awt.FontMetrics metrics, double width) {
        String line = text.replaceAll("\\s+", " ");
        if (metrics.stringWidth(line) <= width) {
            return line;
        }
        int end = Math.min(line.length(), (int) Math.max(0, width / 3));
        while (end > 0
                && (Character.isHighSurrogate(line.charAt(end - 1))
                        || metrics.stringWidth(line.substring(0, end) + "…") > width)) {
            end--;
        }
        return line.substring(0, end) + "…";
    }

    static int widest(Stream<String> texts, java.awt.FontMetrics metrics) {
        return texts.mapToInt(metrics::stringWidth).max().orElse(0);
    }

    /** {@code across} is 0 to start at {@code x}, 0.5 to centre on it and 1 to end there. The middle of the line is at {@code y}. */
    static void draw(Graphics2D g, String text, double x, double y, double across) {
        g.drawString(text, (float) (x - across * g.getFontMetrics().stringWidth(text)), (float)
                (y + 0.36 * g.getFont().getSize2D()));
    }

    /** With its thousands grouped. */
    static String number(double value) {
        return Numerals.grouped(Numerals.plain(value));
    }

    /** "30%", "9.3%" or "0.046%": a chance for a sentence, which never rounds to none or all. */
    static String percent(double chance) {
        if (chance > 0 && chance < 1e-8) {
            return "<0.000001%";
        }
        if (chance > 0.9999 && chance < 1 - 1e-13) {
            return ">99.99%";
        }
        // Rounded twice, so that 6.25% reads the same from whichever side its sum has strayed.
        double percent = Double.parseDouble(Numerals.significant(100 * chance, 12));
        return Numerals.significant(percent, percent < 10 ? 2 : percent < 99.95 ? 3 : 4) + "%";
    }

    /** Marks a figure as not exact. Next to none or all, one sign is enough. */
    static String roughly(String figure) {
        return "≈" + figure.replaceFirst("^>99[.9]*%", "100%").replaceFirst("^<0\\.0*1%", "0%");
    }

    /** A percent without its sign, in few digits, that never rounds to none or all. */
    static String brief(double chance, int digits) {
        String text = Numerals.significant(100 * chance, digits);
        return chance > 0 && chance < Math.pow(10, -digits)
                ? "<" + Numerals.plain(Math.pow(10, 2 - digits))
                : text.equals("100") && chance < 1 - 1e-11
                        ? ">" + Numerals.plain(100 - Math.pow(10, 2 - digits))
                        : text;
    }

    /** Cut in the middle, since the names of many series tend to differ only at the end. */
    static String squeezed(String text, java.awt.FontMetrics metrics, double width) {
        String line = text.replaceAll("\\s+", " ");
        if (metrics.stringWidth(line) <= width) {
            return line;
        }
        int from = line.length();
        while (from > 0 && metrics.stringWidth(line.substring(line.offsetByCodePoints(from, -1))) < width * 0.45) {
            from = line.offsetByCodePoints(from, -1);
        }
        String end = line.substring(from);
        return fitted(line, metrics, width - metrics.stringWidth(end)) + end;
    }
}
