package org.luckbench.table;

import com.github.pjfanning.xlsx.impl.StreamingCell;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.apache.commons.lang3.time.DurationFormatUtils;
import org.apache.poi.ss.format.CellFormat;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.DateUtil;
import org.apache.poi.ss.usermodel.FormulaError;
import org.apache.poi.ss.usermodel.RichTextString;
import org.apache.poi.xssf.usermodel.XSSFRichTextString;
import org.hipparchus.fraction.BigFraction;

/** A workbook's cell as its format shows it, but unrounded. Dates and times are stored as numbers of days. */
final class StoredCell {
    static final String NEW_STYLE = " and in another style ";

    private static final Pattern DIGITS_MEET = Pattern.compile("\\d[-+]?\\d");

    /** A spreadsheet shows 15 digits; those beyond are left over from binary arithmetic. */
    private static final MathContext DIGITS = new MathContext(15);

    /** Days with no month, as in d:hh:mm:ss, are a duration unless the number is as large as a date's. */
    private static final int LONGEST_IN_DAYS = 10_000;

    private static final Pattern LITERALS =
            Pattern.compile("\"[^\"]*\"|[\\\\_*].|\\[(?![hms]+])[^\\]]*]|general|am/pm|a/p");
    private static final Pattern QUOTED = Pattern.compile("\"[^\"]*\"(?: ?[-+])?|\\\\.");
    private static final Pattern UP_TO_THE_NUMBER =
            Pattern.compile("^(?:\"[^\"]*\"|\\\\.|\\[[^\\]]*]|[^\"\\\\\\[])*?[#0?l]");
    private static final Pattern DIGITS_SHOWN = Pattern.compile("(?i)[#0?@]|general");
    private static final Pattern EMPTY_SECTION = Pattern.compile("(?<=^|;)(?=;|$)");
    private static final Pattern ISO_TIME = Pattern.compile("\\d\\d:\\d\\d:\\d\\d(\\.\\d+)Z?");
    private static final Pattern FRACTION = Pattern.compile("[#?] ?/ ?[#?\\d]");
    private static final Pattern MINUTES = Pattern.compile("h[^a-z]*m+|m+[^a-z]*s|\\[m+]");

    private StoredCell() {}

    static Cell shown(org.apache.poi.ss.usermodel.Cell cell, boolean uncalculated) {
        boolean formula = cell.getCellType() == CellType.FORMULA;
        CellType type = formula ? cell.getCachedFormulaResultType() : cell.getCellType();
        String text = text(cell, type);
        return switch (type) {
            case STRING -> Cell.of(unescaped(formula ? text : inItsStyles(cell, text)));
            case BOOLEAN -> Cell.words(Boolean.toString(cell.getBooleanCellValue()));
            case ERROR -> Cell.words(text.replaceFirst("ERROR: *", ""));
            case NUMERIC ->
                text.isEmpty() || (formula && uncalculated && cell.getNumericCellValue() == 0)
                        ? unfilled(cell)
                        : number(cell, text);
            case BLANK, FORMULA, _NONE -> unfilled(cell);
        };
    }

    private static String unescaped(String text) {
        return text.contains("_x") ? new XSSFRichTextString(text).getString() : text;
    }

    /** A raised exponent, a footnote's mark and a struck-out old value must not run into the number beside them. */
    private static String inItsStyles(org.apache.poi.ss.usermodel.Cell cell, String text) {
        if (!DIGITS_MEET.matcher(text).find()) {
            return text;
        }
        RichTextString rich = cell.getRichStringCellValue();
        StringBuilder parted = new StringBuilder(rich.getString());
        for (int run = rich.numFormattingRuns() - 1; run >= 0; run--) {
            int start = rich.getIndexOfFormattingRun(run);
            if (start > 0
                    && start < parted.length()
                    && DIGITS_MEET.matcher(parted.substring(start - 1)).lookingAt()) {
                parted.insert(start, NEW_STYLE);
            }
        }
        return parted.toString();
    }

    /** Only the xlsx reader gives every kind of cell as text. */
    private static String text(org.apache.poi.ss.usermodel.Cell cell, CellType type) {
        if (cell instanceof StreamingCell || type == CellType.STRING) {
            return cell.getStringCellValue();
        }
        return type == CellType.ERROR
                ? FormulaError.forInt(cell.getErrorCellValue()).getString()
                : type == CellType.NUMERIC ? Double.toString(cell.getNumericCellValue()) : "";
    }

    private static Cell unfilled(org.apache.poi.ss.usermodel.Cell cell) {
        return cell.getCellType() == CellType.FORMULA ? Cell.words("=" + cell.getCellFormula()) : Cell.BLANK;
    }

    private static Cell number(org.apache.poi.ss.usermodel.Cell cell, String text) {
        String format = format(cell);
        // Most cells are like this, and need none of the patterns below.
        if (format.equals("General") && DataTable.isNumber(text) && Double.isFinite(cell.getNumericCellValue())) {
            return Cell.stored(rounded(cell.getNumericCellValue()));
        }
        String signs = LITERALS.matcher(format.toLowerCase(Locale.ROOT)).replaceAll("");
        boolean plain = signs.matches("(?s)[^a-z]*([#0?@].*)?");
        // What is stored in ISO 8601 comes as it is where no format applies to it.
        if (text.matches("-?P.*")) {
            return duration(Duration.parse(text).toMillis() / 1e3);
        } else if (signs.isEmpty() && text.matches("\\d\\d:\\d\\d:[\\d.]+Z?")) {
            return duration(LocalTime.parse(text.replace("Z", "")).toNanoOfDay() / 1e9);
        } else if (text.matches("\\d{4}-\\d\\d-\\d\\d" + (signs.isEmpty() ? "(T.*)?" : "T.*"))) {
            return date(text);
        }
        double value = cell.getNumericCellValue();
        if (!Double.isFinite(value)) {
            return Cell.words("#NUM!");
        }
        if (plain && isOnlyWords(format)) {
            // The library passes over an empty section, and so gives 0 the word of another.
            String sections = EMPTY_SECTION.matcher(format).replaceAll("\"\"");
            return Cell.of(CellFormat.getInstance(sections).apply(value).text);
        }
        if (plain) {
            return FRACTION.matcher(signs).find() ? fraction(value) : withUnit(value, format, signs);
        }
        boolean date = signs.contains("y")
                || signs.contains("ddd")
                || MINUTES.matcher(signs).replaceAll("").contains("m")
                || (signs.contains("d") && value >= LONGEST_IN_DAYS);
        if (!date) {
            return duration(value * DateUtil.SECONDS_PER_DAY + droppedFraction(cell));
        }
        LocalDateTime time = cell.getLocalDateTimeCellValue();
        return time == null ? Cell.words("#####") : date(time.format(DateTimeFormatter.ISO_DATE_TIME));
    }

    /** The xlsx reader cuts the .5 off a time that is stored as 00:00:03.5, and has no way to ask for what was stored. */
    private static double droppedFraction(org.apache.poi.ss.usermodel.Cell cell) {
        try {
            Matcher time = ISO_TIME.matcher(
                    cell instanceof StreamingCell
                            ? String.valueOf(FieldUtils.readField(cell, "rawContents", true))
                            : "");
            return time.matches() ? Double.parseDouble(time.group(1)) : 0;
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The built-in dates and times of East Asian editions have numbers but no formats. */
    private static String format(org.apache.poi.ss.usermodel.Cell cell) {
        int id = cell.getCellStyle() == null ? 0 : cell.getCellStyle().getDataFormat();
        boolean eastAsian = (id >= 27 && id <= 36) || (id >= 50 && id <= 58);
        return id == 32 || id == 33
                ? "h:mm"
                : eastAsian
                        ? "yyyy"
                        : Objects.requireNonNullElse(
                                cell instanceof StreamingCell streamed
                                        ? streamed.getNumericFormat()
                                        : cell.getCellStyle().getDataFormatString(),
                                "General");
    }

    private static Cell date(String iso) {
        return Cell.words(iso.replaceFirst("(T00:00:00)?Z?$", "").replace('T', ' '));
    }

    /** The "min" of 0 "min" belongs to the number, as do the "1/" of "1/"0 and the "d6" of 0"d6". After a comma that divides it, as in 0,"k", it is already counted in. */
    static Cell withUnit(double value, String format, String signs) {
        BigDecimal number = rounded(value);
        String positive = Stream.of(format.split(";"))
                .filter(section -> !isOnlyWords(section))
                .findFirst()
                .orElse("");
        String after = UP_TO_THE_NUMBER.matcher(positive).replaceFirst("");
        String before = quotedIn(positive.substring(0, positive.length() - after.length()));
        String unit = quotedIn(after).strip();
        String digits = signs.contains("%") ? Quantity.plain(number.movePointRight(2)) + "%" : Quantity.plain(number);
        if (before.matches("[-−]|1 ?(/|:|in) ?|.*\\d ?[-+–x×*] ?|\\d*[dD]")
                || unit.matches("([-+] ?\\d*)?[dD]\\d+.*|/ ?\\d+")) {
            return Cell.of(before + digits + unit);
        }
        if (unit.matches("(in|of|out of|[-+–x×*]) ?\\d+")) {
            return Cell.of(digits + " " + unit);
        }
        String written = signs.contains("%") ? digits : digits + " " + unit;
        boolean counts =
                signs.contains("%") || (unit.matches("[\\p{L}%].*") && !signs.matches("[^;]*[#0?], *(;.*)?|[^;]*,,.*"));
        Optional<Quantity> quantity = counts ? Quantity.read(written, Decimals.POINT) : Optional.empty();
        return quantity.isPresent() ? new Cell(written, quantity, quantity) : Cell.stored(number);
    }

    /** A chance that is shown as 1/128 stays so, since among percentages a bare number would be in doubt. */
    static Cell fraction(double value) {
        Cell stored = Cell.stored(rounded(value));
        if (value < 1e-9 || value >= 1) {
            return stored;
        }
        return BigFraction.convergents(value, 20)
                .filter(near -> Math.abs(near.doubleValue() / value - 1) < 1e-13)
                .findFirst()
                .map(same -> new Cell(
                        same.getNumerator() + "/" + same.getDenominator(), stored.withPoint(), stored.withComma()))
                .orElse(stored);
    }

    /** As {@code [=1]"Hit";"Miss"} is. */
    private static boolean isOnlyWords(String format) {
        return format.contains("\"")
                && !DIGITS_SHOWN
                        .matcher(format.replaceAll("\"[^\"]*\"|\\[[^\\]]*]", ""))
                        .find();
    }

    private static String quotedIn(String format) {
        return QUOTED.matcher(format)
                .results()
                .map(MatchResult::group)
                .collect(Collectors.joining())
                .replaceAll("[\"\\\\]", "");
    }

    private static BigDecimal rounded(double value) {
        return BigDecimal.valueOf(value).round(value % 1 == 0 ? MathContext.UNLIMITED : DIGITS);
    }

    /** Any cell but a stored time stays as it is. */
    static Cell onAClock(Cell cell) {
        return cell.withPoint()
                .filter(one -> one.kind() == Quantity.Kind.DURATION
                        && one.unit().isEmpty()
                        && one.value().signum() >= 0
                        && cell.text().equals(Quantity.plain(one.value()) + " s"))
                .map(time -> Cell.words(DurationFormatUtils.formatDurationHMS(
                                time.value().movePointRight(3).longValue())
                        .replaceFirst("\\.000$", "")))
                .orElse(cell);
    }

    static Cell duration(double exact) {
        BigDecimal seconds = BigDecimal.valueOf(exact).setScale(3, RoundingMode.HALF_UP);
        Optional<Quantity> duration = Optional.of(new Quantity(seconds, Quantity.Kind.DURATION, ""));
        return new Cell(Quantity.plain(seconds) + " s", duration, duration);
    }
}
