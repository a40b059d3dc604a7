package org.luckbench.chart;

import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.luckbench.analysis.Loot;
import org.luckbench.probability.Numerals;

/** The figures that follow each item's bar and chance, as many of them as there is room for. */
record LootColumns(Theme theme, String tries, List<LootColumns.Column> columns) {
    record Column(String heading, double width, BiFunction<Trace, Loot.Drop, String> cell) {}

    static final double HEAD = 32;

    private static final double WAIT_WIDTH = 62;
    private static final double EDGE = 10;
    private static final int BEFORE_WAITS = 2;

    /** None unless it is a chart of loot. */
    static LootColumns within(double width, Figure figure) {
        List<Column> all = new ArrayList<>(List.of(
                new Column(
                        "1 in",
                        62,
                        (trace, drop) -> drop.chance() == 0
                                ? "–"
                                : trace.marked(Numerals.oneIn(drop.chance()).replace("1 in ", ""))),
                new Column("Average", 76, (trace, drop) -> trace.marked(drop.amountInWords()))));
        for (int i = 0; i < Loot.SHARES.size(); i++) {
            int share = i;
            all.add(new Column(
                    Numerals.percent(Loot.SHARES.get(i)),
                    WAIT_WIDTH + (i == 0 ? 16 : 0),
                    (_, drop) -> drop.waitInWords(share)));
        }
        String tries = StringUtils.capitalize(new Words(figure).tries());
        return Stream.of(all.size(), BEFORE_WAITS, 1)
                .map(count -> new LootColumns(figure.theme(), tries, all.subList(0, count)))
                .filter(some -> figure.isLoot() && some.width() <= width)
                .findFirst()
                .orElse(new LootColumns(figure.theme(), tries, List.of()));
    }

    boolean isEmpty() {
        return columns.isEmpty();
    }

    double width() {
        return isEmpty()
                ? 0
                : EDGE + columns.stream().mapToDouble(Column::width).sum();
    }

    /** The chance ends at {@code left}, and the columns follow. */
    void drawHeadings(Graphics2D g, double left, double top) {
        g.setFont(Typeface.TEXT);
        g.setColor(theme.muted());
        Lettering.draw(g, "At least one", left, top + HEAD - 8, 1);
        if (columns.size() > BEFORE_WAITS) {
            Lettering.draw(g, tries + " until this many players have it", left + width() - EDGE, top + HEAD - 24, 1);
        }
        drawCells(g, left, top + HEAD - 8, Column::heading);
    }

    void drawRow(Graphics2D g, Trace trace, String item, double left, double y) {
        trace.loot()
                .ifPresent(loot -> drawCells(g, left, y, column -> column.cell().apply(trace, loot.drop(item))));
    }

    private void drawCells(Graphics2D g, double left, double y, Function<Column, String> text) {
        Font font = g.getFont();
        double x = left;
        for (Column column : columns) {
            String cell = text.apply(column);
            x += column.width();
            // A long number shrinks, since one that is cut short reads as another.
            double fit =
                    Math.min(1, (column.width() - 6) / g.getFontMetrics(font).stringWidth(cell));
            g.setFont(fit < 1 ? font.deriveFont((float) (fit * font.getSize2D())) : font);
            Lettering.draw(g, cell, x, y, 1);
        }
        g.setFont(font);
    }

    /** Leads the eye from an item to its figures. */
    void rule(Graphics2D g, double from, double to, double y) {
        g.setColor(Theme.faded(theme.grid(), 0.7));
        g.fill(new Rectangle2D.Double(from, Math.rint(y), to - from, 1));
    }
}
