package org.luckbench.chart;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.GraphicsConfiguration;
import java.awt.GraphicsDevice;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.jfree.chart.ChartRenderingInfo;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.LegendItem;
import org.jfree.chart.LegendItemCollection;
import org.jfree.chart.block.ColumnArrangement;
import org.jfree.chart.block.FlowArrangement;
import org.jfree.chart.block.RectangleConstraint;
import org.jfree.chart.title.LegendTitle;
import org.jfree.chart.title.TextTitle;
import org.jfree.chart.title.Title;
import org.jfree.chart.ui.HorizontalAlignment;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.chart.ui.Size2D;
import org.jfree.chart.ui.VerticalAlignment;

/** Lays text, legends and charts out from the top of an area down. */
final class Page {
    interface Panelist {
        JFreeChart chart(int index, double width, double height);
    }

    static final double NARROWEST_PANEL = 220;
    private static final int MOST_LINES = 3;

    /** The viewer of an SVG may lack Inter, and the font that it takes instead can be this much wider. */
    private static final double WIDER_FONT = 1.15;

    private static final RectangleInsets MARGINS = new RectangleInsets(20, 20, 20, 20);

    private final Graphics2D g;
    private final Rectangle2D area;
    private final Theme theme;
    private double top;
    private double bottom;

    Page(Graphics2D g, Rectangle2D area, Theme theme) {
        this.g = g;
        this.area = area;
        this.theme = theme;
        top = area.getY();
        bottom = area.getMaxY();
    }

    /** A picture for use outside the window: with margins, and under its title. */
    static Page titled(Graphics2D g, Rectangle2D area, Theme theme, String title) {
        Page page = new Page(g, MARGINS.createInsetRectangle(area), theme);
        page.text(title.strip(), Typeface.TITLE, theme.text());
        return page;
    }

    static TextTitle title(String text, Font font, Color colour) {
        TextTitle title = new TextTitle(text, font);
        title.setPaint(colour);
        title.setHorizontalAlignment(HorizontalAlignment.LEFT);
        title.setTextAlignment(HorizontalAlignment.LEFT);
        title.setMaximumLinesToDisplay(MOST_LINES);
        return title;
    }

    private static TextTitle title(String text, Font font, Color colour, int mostLines) {
        TextTitle title = title(text, font, colour);
        title.setMaximumLinesToDisplay(mostLines);
        return title;
    }

    void text(String text, Font font, Color colour) {
        text(text, font, colour, MOST_LINES);
    }

    void text(String text, Font font, Color colour, int mostLines) {
        if (!text.isEmpty()) {
            top += place(title(text, font, colour, mostLines), false) + 3;
        }
    }

    /** The title of an upright axis stands level above it, where it is read without turning the head. */
    void axisTitle(String text) {
        text(text, Typeface.AXIS_TITLE, theme.muted(), 1);
    }

    /** Takes the room of {@code count} lines however long the text is, so that charts side by side stay level. */
    void lines(String text, int count, Color colour) {
        if (!text.isEmpty()) {
            place(title(text, Typeface.TEXT, colour, count), false);
        }
        top += count * g.getFontMetrics(Typeface.TEXT).getHeight();
    }

    void footnote(String text) {
        footnote(text, Typeface.TEXT, theme.muted(), MOST_LINES);
    }

    void footnote(String text, Font font, Color colour, int mostLines) {
        if (!text.isEmpty()) {
            bottom -= place(title(text, font, colour, mostLines), true);
        }
    }

    /** The amber of the window's warnings. */
    Color warning() {
        return new Color(theme == Theme.DARK ? 0xd29922 : 0x9a6700);
    }

    /** A heading, with the legend beside it if there is room and beneath it if not. */
    void heading(String text, List<LegendItem> items) {
        heading(text, Typeface.HEADING, theme.text(), items);
    }

    void heading(String text, Font font, Color colour, List<LegendItem> items) {
        LegendItemCollection collection = new LegendItemCollection();
        items.forEach(collection::add);
        LegendTitle legend = new LegendTitle(
                () -> collection,
                new FlowArrangement(HorizontalAlignment.LEFT, VerticalAlignment.CENTER, 8, 0),
                new ColumnArrangement());
        legend.setItemFont(Typeface.TEXT);
        legend.setItemPaint(theme.text());
        Size2D size = legend.arrange(g, within());
        double before = top;
        text(text, font, colour);
        if (!items.isEmpty()
                && !text.isEmpty()
                && size.width + g.getFontMetrics(font).stringWidth(text) + 24 < area.getWidth()) {
            legend.draw(g, new Rectangle2D.Double(area.getMaxX() - size.width, before - 1, size.width, size.height));
        } else if (!items.isEmpty()) {
            top += place(legend, false);
        }
    }

    private double place(Title title, boolean atBottom) {
        Size2D size = title.arrange(g, within());
        title.draw(
                g, new Rectangle2D.Double(area.getX(), atBottom ? bottom - size.height : top, size.width, size.height));
        return size.height;
    }

    /** A surface that writes SVG has no device at all. */
    static boolean hasPixels(Graphics2D g) {
        GraphicsConfiguration surface = g.getDeviceConfiguration();
        return surface != null && surface.getDevice().getType() == GraphicsDevice.TYPE_IMAGE_BUFFER;
    }

    private RectangleConstraint within() {
        return new RectangleConstraint(
                new org.jfree.data.Range(0, area.getWidth() / (hasPixels(g) ? 1 : WIDER_FONT)),
                new org.jfree.data.Range(0, area.getHeight()));
    }

    /** Takes this share of the height that is left. */
    Rectangle2D take(double share) {
        double height = Math.max(0, bottom - top) * share;
        top += height;
        return new Rectangle2D.Double(area.getX(), top - height, area.getWidth(), height);
    }

    double width() {
        return area.getWidth();
    }

    double heightLeft() {
        return bottom - top;
    }

    /** Leaves empty what lies further down than this. */
    void keepTo(double height) {
        bottom = Math.min(bottom, top + height);
    }

    void skip(double height) {
        top += height;
    }

    /** Fills the rest with charts, in as many rows as their number needs. */
    List<Drawing.Panel> charts(int count, Panelist panelist) {
        Rectangle2D rest = take(1);
        int rows = Math.ceilDiv(count, Math.max(1, (int) (rest.getWidth() / NARROWEST_PANEL)));
        int columns = Math.ceilDiv(count, rows);
        double width = rest.getWidth() / columns;
        double height = rest.getHeight() / rows;
        List<Drawing.Panel> panels = new ArrayList<>();
        for (int i = 0; i < count && height > 20; i++) {
            int row = i / columns;
            JFreeChart chart = panelist.chart(i, width, height);
            ChartRenderingInfo info = new ChartRenderingInfo(null);
            chart.draw(
                    g,
                    new Rectangle2D.Double(
                            rest.getX() + i % columns * width, rest.getY() + row * height, width, height),
                    info);
            panels.add(new Drawing.Panel(info.getPlotInfo().getDataArea(), chart));
        }
        return panels;
    }

    /** Stands in for a chart that has nothing to show. */
    List<Drawing.Panel> message(String text) {
        Rectangle2D rest = take(1);
        g.setFont(Typeface.TEXT.deriveFont(13f));
        g.setColor(theme.muted());
        g.drawString(
                text,
                (float) Math.max(
                        rest.getX(), rest.getCenterX() - g.getFontMetrics().stringWidth(text) / 2.0),
                (float) rest.getCenterY());
        return List.of();
    }
}
