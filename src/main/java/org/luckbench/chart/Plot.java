package org.luckbench.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.RenderingHints;
import java.awt.Stroke;
import java.awt.geom.Ellipse2D;
import java.util.Arrays;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.AxisSpace;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.DatasetRenderingOrder;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.DeviationRenderer;
import org.jfree.chart.renderer.xy.StandardXYBarPainter;
import org.jfree.chart.renderer.xy.XYBarRenderer;
import org.jfree.chart.renderer.xy.XYItemRenderer;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.title.TextTitle;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.data.xy.DefaultIntervalXYDataset;
import org.jfree.data.xy.DefaultXYDataset;
import org.jfree.data.xy.XYDataset;

/** A JFreeChart plot in Luckbench's flat style, built up in layers from the bottom. Each layer's data has a name. */
final class Plot {
    static final Stroke LINE = new BasicStroke(2, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND);
    static final Stroke THIN = new BasicStroke(1);
    static final Stroke DASHED =
            new BasicStroke(1.5f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, new float[] {4, 3}, 0);

    private static final double AXIS_WIDTH = 48;

    private final XYPlot plot;
    private final Theme theme;
    private int layers;

    Plot(ValueAxis across, ValueAxis up, Theme theme) {
        this.theme = theme;
        plot = new XYPlot(null, styled(across), styled(up), null);
        up.setAxisLineVisible(false);
        up.setTickMarksVisible(false);
        plot.setBackgroundPaint(null);
        plot.setOutlineVisible(false);
        plot.setDomainGridlinesVisible(false);
        plot.setRangeGridlinePaint(theme.grid());
        plot.setRangeGridlineStroke(THIN);
        plot.setAxisOffset(RectangleInsets.ZERO_INSETS);
        plot.setInsets(new RectangleInsets(6, 0, 0, roomForLastLabel(across)));
        plot.setDatasetRenderingOrder(DatasetRenderingOrder.FORWARD);
        // A fixed width keeps the two charts' bars in line whatever their labels are.
        AxisSpace space = new AxisSpace();
        space.setLeft(AXIS_WIDTH);
        plot.setFixedRangeAxisSpace(space);
    }

    /** A label that is cut short reads as another number. */
    private static double roomForLastLabel(ValueAxis axis) {
        if (!(axis instanceof NumberAxis numbers)) {
            return 16;
        }
        double step = numbers.getTickUnit().getSize();
        return Math.max(
                12,
                3.7
                        * numbers.getTickUnit()
                                .valueToString(Math.floor(axis.getUpperBound() / step) * step)
                                .length());
    }

    private ValueAxis styled(ValueAxis axis) {
        axis.setTickLabelFont(Theme.TEXT);
        axis.setTickLabelPaint(theme.muted());
        axis.setAxisLinePaint(theme.muted());
        axis.setTickMarkPaint(theme.muted());
        return axis;
    }

    /** A line through the points; NaN breaks it. */
    void line(String name, double[] xs, double[] ys, Color colour, Stroke stroke) {
        XYLineAndShapeRenderer renderer = new XYLineAndShapeRenderer(true, false);
        renderer.setDrawSeriesLineAsPath(true);
        renderer.setSeriesStroke(0, stroke);
        add(points(name, xs, ys), renderer, colour);
    }

    /** Hollow dots stay visible on a line of their own colour. */
    void dots(String name, double[] xs, double[] ys, Color colour, double size, boolean hollow) {
        XYLineAndShapeRenderer renderer = new XYLineAndShapeRenderer(false, true);
        renderer.setSeriesShape(0, new Ellipse2D.Double(-size / 2, -size / 2, size, size));
        renderer.setUseFillPaint(true);
        renderer.setSeriesFillPaint(0, hollow ? theme.background() : colour);
        renderer.setDrawOutlines(hollow);
        renderer.setSeriesOutlineStroke(0, new BasicStroke(1.3f));
        add(points(name, xs, ys), renderer, colour);
    }

    /** Boxes {@code width} wide around each x. */
    void boxes(String name, double[] xs, double width, double[] lows, double[] highs, Color colour) {
        XYBarRenderer renderer = new XYBarRenderer();
        renderer.setUseYInterval(true);
        renderer.setShadowVisible(false);
        renderer.setBarPainter(new StandardXYBarPainter());
        add(intervals(name, xs, width, lows, highs), renderer, colour);
    }

    /** The area between two lines. */
    void ribbon(String name, double[] xs, double[] lows, double[] highs, Color colour) {
        DeviationRenderer renderer = new DeviationRenderer(false, false);
        renderer.setAlpha(1);
        renderer.setSeriesFillPaint(0, colour);
        add(intervals(name, xs, 0, lows, highs), renderer, colour);
    }

    XYPlot xy() {
        return plot;
    }

    JFreeChart chart(String title) {
        JFreeChart chart = new JFreeChart(null, Theme.HEADING, plot, false);
        chart.setBackgroundPaint(null);
        chart.getRenderingHints().put(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        chart.setTextAntiAlias(true);
        if (!title.isEmpty()) {
            TextTitle heading = Page.title(title, Theme.TEXT, theme.text());
            heading.setPadding(0, AXIS_WIDTH, 0, 0);
            heading.setMaximumLinesToDisplay(1);
            chart.setTitle(heading);
        }
        return chart;
    }

    private void add(XYDataset data, XYItemRenderer renderer, Color colour) {
        renderer.setSeriesPaint(0, colour);
        plot.setDataset(layers, data);
        plot.setRenderer(layers++, renderer);
    }

    private static XYDataset points(String name, double[] xs, double[] ys) {
        DefaultXYDataset data = new DefaultXYDataset();
        data.addSeries(name, new double[][] {xs, ys});
        return data;
    }

    private static XYDataset intervals(String name, double[] xs, double width, double[] lows, double[] highs) {
        DefaultIntervalXYDataset data = new DefaultIntervalXYDataset();
        data.addSeries(name, new double[][] {
            xs,
            Arrays.stream(xs).map(x -> x - width / 2).toArray(),
            Arrays.stream(xs).map(x -> x + width / 2).toArray(),
            highs,
            lows,
            highs
        });
        return data;
    }
}
