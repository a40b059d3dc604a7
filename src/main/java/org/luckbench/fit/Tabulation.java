package org.luckbench.fit;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luckbench.probability.Numerals;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;
import org.luckbench.source.Work;

/**
 * Laws written out as a table. Steps and totals are worked out from the values as printed, so that the table adds up.
 * A cell that has no number is empty, and a total passes over it.
 */
public record Tabulation(List<String> headings, List<List<String>> rows) {
    private static final int DIGITS = 12;

    public static Tabulation of(
            List<String> names, List<Law> laws, String xName, BigDecimal from, BigDecimal to, BigDecimal step) {
        int count = rowCount(from, to, step);
        List<String> headings = new ArrayList<>(List.of(xName));
        // In wider steps it is not what all the levels come to.
        String total = step.compareTo(BigDecimal.ONE) > 0 ? "total of these rows" : "total";
        List<List<String>> rows = new ArrayList<>();
        List<BigDecimal> xs = IntStream.range(0, count)
                .mapToObj(i -> from.add(step.multiply(BigDecimal.valueOf(i))))
                .toList();
        xs.forEach(x -> rows.add(new ArrayList<>(List.of(text(x)))));
        for (int i = 0; i < laws.size(); i++) {
            String name = names.get(i);
            String prefix = laws.size() == 1 ? "" : name + " ";
            headings.addAll(List.of(name, prefix + "step", prefix + "change %", prefix + total));
            addColumns(laws.get(i), xs, rows);
        }
        return new Tabulation(
                List.copyOf(headings), rows.stream().map(List::copyOf).toList());
    }

    /** After the x, each law has a value, a step, a change in percent and a total. */
    public boolean isInPercent(int column) {
        return column % 4 == 3;
    }

    private static int rowCount(BigDecimal from, BigDecimal to, BigDecimal step) {
        if (Stream.of(from, to, step)
                .anyMatch(number -> Math.abs((long) number.scale()) > 300 || !Double.isFinite(number.doubleValue()))) {
            throw new Mistake("The table's range or step is too large or too fine to work with.");
        }
        if (step.signum() <= 0) {
            throw new Mistake("The table's step must be more than 0.");
        }
        if (to.compareTo(from) < 0) {
            throw new Mistake("The table ends at " + text(to) + ", before its start at " + text(from) + ".");
        }
        double count = to.subtract(from).divide(step, 0, RoundingMode.FLOOR).doubleValue() + 1;
        Limit.TABULATED.check(count);
        return (int) count;
    }

    private static void addColumns(Law law, List<BigDecimal> xs, List<List<String>> rows) {
        BigDecimal total = BigDecimal.ZERO;
        BigDecimal before = null;
        for (int i = 0; i < xs.size(); i++) {
            Work.stopIfCancelled();
            double y = law.at(xs.get(i).doubleValue());
            if (!Double.isFinite(y)) {
                rows.get(i).addAll(List.of("", "", "", ""));
                before = null;
                continue;
            }
            BigDecimal value = new BigDecimal(Numerals.significant(y, DIGITS));
            total = total.add(value);
            String step = before == null ? "" : text(value.subtract(before));
            String change = before == null || before.signum() == 0
                    ? ""
                    : text(value.subtract(before).movePointRight(2).divide(before.abs(), new MathContext(DIGITS)));
            rows.get(i).addAll(List.of(text(value), step, change, text(total)));
            before = value;
        }
    }

    /** Written out in full until the digits would be more than the law can vouch for. */
    private static String text(BigDecimal number) {
        BigDecimal bare = number.stripTrailingZeros();
        int wholeDigits = bare.precision() - bare.scale();
        if (wholeDigits > 15 || wholeDigits < -9) {
            return Numerals.withExponent(bare.round(new MathContext(DIGITS)).stripTrailingZeros());
        }
        return bare.round(new MathContext(15)).stripTrailingZeros().toPlainString();
    }
}
