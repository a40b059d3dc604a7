package org.luckbench.table;

import com.github.miachm.sods.OfficeCurrency;
import com.github.miachm.sods.OfficePercentage;
import com.github.miachm.sods.Range;
import com.github.miachm.sods.Sheet;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.poi.ss.util.CellRangeAddress;
import org.jspecify.annotations.Nullable;
import org.luckbench.source.Limit;
import org.luckbench.source.Work;

/** One sheet of an ods workbook, whose lines are read as they are asked for. */
final class OpenSheet {
    /** A duration whose format has days is stored as a date, so many days after this. */
    private static final LocalDateTime DAY_ZERO = LocalDateTime.of(1899, 12, 30, 0, 0);

    private static final int EARLIEST_DATE = 1910;

    private final Sheet sheet;
    private final int width;
    private final List<Line> read = new ArrayList<>();
    private final Set<CellRangeAddress> merges = new LinkedHashSet<>();
    private final Set<Integer> setAside = new HashSet<>();

    OpenSheet(Sheet sheet) {
        this.sheet = sheet;
        // Rows are padded with a thousand blanks. One column past the limit is enough to refuse a wide table.
        width = (int) Math.min(sheet.getMaxColumns(), Limit.TABLE_COLUMNS.most() + 1);
    }

    Workbook.Page page() {
        return new Workbook.Page(sheet.getName(), sheet.isHidden(), this::lines, () -> List.copyOf(merges), setAside);
    }

    private Stream<Line> lines() {
        return IntStream.range(0, width == 0 ? 0 : sheet.getMaxRows()).mapToObj(row -> {
            if (row == read.size()) {
                read.add(takeTheTop(row));
            }
            return read.get(row);
        });
    }

    /** The library finds each cell by counting rows from the top, so a row that has been read makes way for the next. */
    private Line takeTheTop(int row) {
        Work.stopIfCancelled();
        Range cells = sheet.getRange(0, 0, 1, width);
        Object[] values = cells.getValues()[0];
        // The library repeats a merged cell in every place that it covers.
        for (Range merge : cells.getMergedCells()) {
            int last = Math.min(merge.getLastColumn(), width - 1);
            Arrays.fill(values, merge.getColumn() + (merge.getRow() == row ? 1 : 0), last + 1, "");
            merges.add(new CellRangeAddress(merge.getRow(), merge.getLastRow(), merge.getColumn(), last));
        }
        if (sheet.rowIsHidden(0)
                || IntStream.range(0, width)
                        .anyMatch(i -> values[i] != null
                                && cells.getCell(0, i).getStyle().isLineThrough())) {
            setAside.add(row + 1);
        }
        // Merges keep their first places, which must stay within the sheet.
        sheet.appendRow();
        sheet.deleteRow(0);
        return new Line(
                row + 1,
                RawRow.trimmed(Arrays.stream(values).map(OpenSheet::cell).toList(), Cell::isBlank));
    }

    private static Cell cell(@Nullable Object value) {
        return switch (value) {
            case null -> Cell.BLANK;
            case String text
            when text.matches("[^\uE000]*\uE000\\d+(\\.\\d+)?\uE000[^\uE000]*") -> {
                String[] parts = text.split("\uE000", -1);
                yield StoredCell.withUnit(Double.parseDouble(parts[1]), '"' + parts[0] + "\"0\"" + parts[2] + '"', "");
            }
            case String text
            when text.matches("\uE0010\\.\\d+") -> StoredCell.fraction(Double.parseDouble(text.substring(1)));
            case String text -> Cell.of(text);
            case Number number -> StoredCell.withUnit(number.doubleValue(), "", "");
            case OfficeCurrency money -> cell(money.getValue());
            case OfficePercentage share -> StoredCell.withUnit(share.getValue(), "", "%");
            case Duration time -> StoredCell.duration(time.toMillis() / 1e3);
            case LocalDate day when day.getYear() < EARLIEST_DATE -> cell(day.atStartOfDay());
            case LocalDateTime time when time.getYear() < EARLIEST_DATE -> cell(Duration.between(DAY_ZERO, time));
            default -> Cell.words(value.toString());
        };
    }
}
