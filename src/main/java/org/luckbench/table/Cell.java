package org.luckbench.table;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Optional;
import java.util.regex.Pattern;

/** A cell's text, and the number that it would be with either decimal mark. */
record Cell(String text, Optional<Quantity> withPoint, Optional<Quantity> withComma) {
    static final Cell BLANK = words("");
    private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}]+");
    private static final Pattern UNSEEN =
            Pattern.compile("\\e\\[[\\d;]*m|[\\p{Cc}\\u200B\\u200E\\u200F\\uFEFF&&[^\\s]]");

    static String tidy(String written) {
        // Exporters write ="017" to keep a spreadsheet from changing a cell.
        if (written.startsWith("=\"") && written.indexOf('"', 2) == written.length() - 1) {
            return tidy(written.substring(2, written.length() - 1));
        }
        return isTidy(written)
                ? written
                : Normalizer.normalize(
                        SPACES.matcher(UNSEEN.matcher(written).replaceAll(""))
                                .replaceAll(" ")
                                .strip(),
                        Normalizer.Form.NFC);
    }

    /** Plain ASCII, with single spaces between its words and none around them. */
    private static boolean isTidy(String text) {
        char before = ' ';
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ' || c > '~' || (c == ' ' && before == ' ')) {
                return false;
            }
            before = c;
        }
        return before != ' ' || text.isEmpty();
    }

    static Cell of(String written) {
        String text = tidy(written);
        if (text.isEmpty()) {
            return BLANK;
        }
        Optional<Quantity> withPoint = Quantity.read(text, Decimals.POINT);
        boolean marked = text.chars().anyMatch(c -> ".,．，".indexOf(c) >= 0);
        return new Cell(text, withPoint, marked ? Quantity.read(text, Decimals.COMMA) : withPoint);
    }

    static Cell words(String text) {
        return new Cell(text, Optional.empty(), Optional.empty());
    }

    /** A workbook stores its numbers with no decimal mark to doubt. */
    static Cell stored(BigDecimal number) {
        Optional<Quantity> quantity = Optional.of(Quantity.bare(number));
        return new Cell(Quantity.plain(number), quantity, quantity);
    }

    Optional<Quantity> with(Decimals mark) {
        return mark == Decimals.COMMA ? withComma : withPoint;
    }

    Optional<Quantity> withEither() {
        return withPoint.or(() -> withComma);
    }

    boolean isBlank() {
        return text.isEmpty();
    }

    boolean isNumber() {
        return withPoint.isPresent() || withComma.isPresent();
    }

    boolean isFraction() {
        return text.indexOf('/') > 0 && text.matches("\\d+/\\d+");
    }

    boolean isAmbiguous() {
        return withPoint.isPresent()
                && withComma.isPresent()
                && withPoint.get().value().compareTo(withComma.get().value()) != 0;
    }

    /** The one decimal mark with which this is a number, if there is just one. */
    Decimals shows() {
        return withPoint.isPresent() == withComma.isPresent()
                ? Decimals.UNSURE
                : withPoint.isPresent() ? Decimals.POINT : Decimals.COMMA;
    }
}
