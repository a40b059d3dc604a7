package org.luckbench.fit;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luckbench.source.Mistake;
import org.luckbench.table.DataTable;

/** Keeps a table's headings from passing unnoticed for coefficients. Column {@code x} is the one that is gone by. */
public record ColumnNames(List<String> headings, int x) {
    private static final Pattern POWER_OF_E = Pattern.compile("\\be\\s*\\^");

    /** In a formula with no x, the heading of x's column stands for it. Throws a {@link Mistake} as {@link Expression#read} does. */
    public Expression read(String text) {
        Expression written = Expression.read(text);
        if (written.hasX()) {
            return written;
        }
        String renamed = text;
        for (String name : written.coefficients()) {
            if (names(name, x)
                    || (isAWordOfX(name)
                            && column(name).isEmpty()
                            && written.coefficients().stream().noneMatch(other -> names(other, x))
                            && written.coefficients().stream()
                                            .filter(this::isAWordOfX)
                                            .count()
                                    == 1)) {
                renamed = renamed.replaceAll("(?<![\\p{L}\\p{N}_])" + Pattern.quote(name) + "(?![\\p{L}\\p{N}_])", "x");
            }
        }
        Expression read = Expression.read(renamed);
        for (String name : read.coefficients()) {
            if (!read.hasX() && column(name).isPresent()) {
                throw new Mistake("The formula goes by " + name + ", but x is " + headings.get(x)
                        + ". Choose that column for x, or change the formula.");
            }
        }
        if (!read.hasX() && read.coefficients().size() > 1) {
            throw new Mistake(
                    "The formula has no x, so it is the same for every row. Write x for " + headings.get(x) + ".");
        }
        return read;
    }

    /** As Level is of "Player Level". */
    private boolean isAWordOfX(String name) {
        return name.length() > 1
                && Stream.of(headings.get(x).split("[^\\p{L}\\p{N}]+")).anyMatch(name::equalsIgnoreCase);
    }

    /** One for each coefficient that has a column's name, and one for an e that is raised to a power. */
    public List<String> warnings(Expression expression) {
        boolean euler = expression.coefficients().contains("e")
                && POWER_OF_E.matcher(expression.text()).find();
        return Stream.concat(
                        headingWarnings(expression),
                        euler
                                ? Stream.of("e is a coefficient here, and not 2.718. For that, write exp(b*x).")
                                : Stream.empty())
                .toList();
    }

    private Stream<String> headingWarnings(Expression expression) {
        return expression.coefficients().stream()
                .flatMap(name -> column(name).stream()
                        .map(heading -> name + " is a coefficient here, one number for all rows, and not the column "
                                + heading + ". A formula reads only x, which is " + headings.get(x) + "."));
    }

    /** A column that has only its letter for a heading is nobody's meaning of A or B. */
    private Optional<String> column(String name) {
        return IntStream.range(0, headings.size())
                .filter(i -> names(name, i) && !headings.get(i).equals(DataTable.letter(i)))
                .mapToObj(headings::get)
                .findFirst();
    }

    /** {@code max_hp} names "Max HP (k)". A single letter must match in case too, since k is not K. */
    private boolean names(String name, int column) {
        String heading = headings.get(column).replaceFirst("\\s*[(\\[].*", "");
        return name.length() == 1
                ? name.equals(heading)
                : bare(name).equals(bare(heading)) || bare(name).equals(bare(headings.get(column)));
    }

    private static String bare(String name) {
        return name.replaceAll("[^\\p{L}\\p{N}]", "").toLowerCase(Locale.ROOT);
    }
}
