package org.luckbench.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Stroke;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.AxisLocation;
import org.jfree.chart.axis.AxisSpace;
import org.jfree.chart.axis.LogAxis;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.DatasetRenderingOrder;
import org.jfree.chart.plot.PlotOrientation;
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
import org.luckbench.probability.Bounds;

/** A JFreeChart plot in Luckbench's flat style, built up in layers from the bottom. Each layer's data has a name. */
final class Plot {
    static final Stroke LINE = new BasicStroke(2, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND);
    static final Stroke THIN = new BasicStroke(1);
    static final Stroke DASHED =
            new BasicStroke(1.5f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, new float[] {4, 3}, 0);

    static final double AXIS_WIDTH = 48;

    private static final double LINE_OF_TEXT = 19;

    private final XYPlot plot;
    private final Theme theme;
    private int layers;
    private double indent;
    private BiConsumer<Graphics2D, Drawing.Panel> underlay = (_, _) -> {};

    Plot(ValueAxis across, ValueAxis up, Theme theme) {
        this.theme = theme;
        plot = new XYPlot(null, styled(across), styled(up), null) {
            @Override
            public void drawBackground(Graphics2D g, Rectangle2D area) {
                underlay.accept(g, new Drawing.Panel(area, getChart()));
            }
        };
        up.setAxisLineVisible(false);
        up.setTickMarksVisible(false);
        across.setTickMarksVisible(false);
        plot.setBackgroundPaint(null);
        plot.setOutlineVisible(false);
        plot.setDomainGridlinesVisible(false);
        plot.setRangeGridlinePaint(theme.grid());
        plot.setRangeGridlineStroke(THIN);
        plot.setAxisOffset(RectangleInsets.ZERO_INSETS);
        plot.setInsets(new RectangleInsets(6, 0, 0, roomForLastLabel(across)));
        plot.setDatasetRenderingOrder(DatasetRenderingOrder.FORWARD);
        // A fixed width keeps the two charts' bars in line whatever their chances are.
        indent(Math.max(AXIS_WIDTH, roomForLargeLabels(up)));
    }

    /** With labelled rows down the side, the first at the top, and {@code right} pixels kept free beside them. */
    static Plot ofRows(ValueAxis rows, ValueAxis along, double left, double right, Theme theme) {
        Plot made = new Plot(rows, along, theme);
        rows.setInverted(true);
        rows.setTickLabelPaint(theme.text());
        made.plot.setOrientation(PlotOrientation.HORIZONTAL);
        made.plot.setRangeAxisLocation(AxisLocation.BOTTOM_OR_LEFT);
        made.plot.setInsets(new RectangleInsets(2, 0, 0, right));
        made.plot.setFixedRangeAxisSpace(null);
        made.plot.setFixedDomainAxisSpace(made.indented(left));
        return made;
    }

    /** A log scale has no place for zero, so what lies under it is drawn at this height. */
    private double[] onScale(double[] ys, double underIt) {
        return plot.getRangeAxis() instanceof LogAxis log
                ? Arrays.stream(ys)
                        .map(y -> y < log.getLowerBound() ? underIt : y)
                        .toArray()
                : ys;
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

    private static double roomForLargeLabels(ValueAxis axis) {
        double largest = Math.max(-axis.getLowerBound(), axis.getUpperBound());
        return axis instanceof NumberAxis numbers && largest >= 1e4
                ? 12
                        + 7.0
                                * DoubleStream.of(axis.getLowerBound(), axis.getUpperBound())
                                        .mapToObj(end -> numbers.getTickUnit().valueToString(Math.rint(end)))
                                        .mapToInt(String::length)
                                        .max()
                                        .orElseThrow()
                : 0;
    }

    private ValueAxis styled(ValueAxis axis) {
        axis.setTickLabelFont(Typeface.TEXT);
        axis.setTickLabelPaint(theme.muted());
        axis.setTickLabelInsets(new RectangleInsets(5, 4, 2, 7));
        axis.setAxisLinePaint(theme.grid());
        axis.setLabelFont(Typeface.AXIS_TITLE);
        axis.setLabelPaint(theme.muted());
        axis.setLabelInsets(new RectangleInsets(0, 0, 3, 0));
        return axis;
    }

    /** Gives the axis that runs across a title, unless that is empty. */
    Plot across(String title) {
        plot.getDomainAxis().setLabel(title.isEmpty() ? null : title.replaceAll("\\s+", " "));
        return this;
    }

    /** Has this drawn beneath all else, once it is known where the data will lie. */
    Plot over(BiConsumer<Graphics2D, Drawing.Panel> beneath) {
        underlay = beneath;
        return this;
    }

    /** How large the data will be drawn in a chart of this size, to within a pixel or two. */
    Rectangle2D dataAreaIn(double width, double height) {
        double foot = (plot.getDomainAxis().getLabel() == null ? 1 : 2) * LINE_OF_TEXT;
        return new Rectangle2D.Double(
                0,
                0,
                Math.max(1, plot.getInsets().trimWidth(width) - indent),
                Math.max(1, plot.getInsets().trimHeight(height) - foot));
    }

    /** Fills what lies under the points. */
    void area(String name, double[] xs, double[] ys, Color colour) {
        double foot = plot.getRangeAxis().getLowerBound();
        List<Bounds> heights = Arrays.stream(ys)
                .mapToObj(y -> new Bounds(foot, y > foot ? y : foot))
                .toList();
        band(name, xs, 0, heights, colour);
    }

    void markers(String name, double[] xs, double[] ys, Color colour, double size, Look.Marker marker) {
        add(points(name, xs, onScale(ys, Double.NaN)), new Dots(marker, size, colour, colour, false), colour);
    }

    /** A line through the points; NaN breaks it. */
    void line(String name, double[] xs, double[] ys, Color colour, Stroke stroke) {
        XYLineAndShapeRenderer renderer = new XYLineAndShapeRenderer(true, false);
        renderer.setDrawSeriesLineAsPath(true);
        renderer.setSeriesStroke(0, stroke);
        add(points(name, xs, onScale(ys, Double.NaN)), renderer, colour);
    }

    /** A short line {@code width} long across each bar that is not empty. */
    void caps(String name, double[] xs, double width, double[] ys, Color colour, Stroke stroke) {
        double[] capXs = new double[3 * xs.length];
        double[] capYs = new double[capXs.length];
        Arrays.setAll(capXs, i -> xs[i / 3] + (i % 3 == 0 ? -width : width) / 2);
        Arrays.setAll(capYs, i -> i % 3 == 2 || ys[i / 3] == 0 ? Double.NaN : ys[i / 3]);
        line(name, capXs, capYs, colour, stroke);
    }

    /** An upright line to each point that is not NaN. */
    void stems(String name, double[] xs, double[] ys, Color colour, Stroke stroke) {
        int[] points =
                IntStream.range(0, xs.length).filter(i -> !Double.isNaN(ys[i])).toArray();
        double foot = plot.getRangeAxis().getLowerBound();
        line(
                name,
                Arrays.stream(points)
                        .mapToObj(i -> DoubleStream.of(xs[i], xs[i], xs[i]))
                        .flatMapToDouble(three -> three)
                        .toArray(),
                Arrays.stream(points)
                        .mapToObj(i -> DoubleStream.of(foot, ys[i], Double.NaN))
                        .flatMapToDouble(three -> three)
                        .toArray(),
                colour,
                stroke);
    }

    /** Hollow dots stay visible on a line of their own colour. */
    void dots(String name, double[] xs, double[] ys, Color colour, double size, boolean hollow) {
        add(
                points(name, xs, ys),
                new Dots(Look.Marker.DOT, size, hollow ? theme.background() : colour, colour, hollow),
                colour);
    }

    /** Boxes {@code width} wide around each x. */
    void boxes(String name, double[] xs, double width, double[] lows, double[] highs, Color colour) {
        XYBarRenderer renderer = new XYBarRenderer();
        renderer.setUseYInterval(true);
        renderer.setShadowVisible(false);
        renderer.setBarPainter(new StandardXYBarPainter());
        double foot = plot.getRangeAxis().getLowerBound();
        add(intervals(name, xs, width, onScale(lows, foot), onScale(highs, foot)), renderer, colour);
    }

    /** Boxes that stand on zero. */
    void bars(String name, double[] xs, double width, double[] heights, Color colour) {
        boxes(name, xs, width, new double[xs.length], heights, colour);
    }

    /** A box at each x, or with no {@code width} one ribbon through them all. */
    void band(String name, double[] xs, double width, List<Bounds> band, Color colour) {
        double[] lows = band.stream().mapToDouble(Bounds::low).toArray();
        double[] highs = band.stream().mapToDouble(Bounds::high).toArray();
        if (width > 0) {
            boxes(name, xs, width, lows, highs, colour);
            return;
        }
        DeviationRenderer renderer = new DeviationRenderer(false, false);
        renderer.setAlpha(1);
        renderer.setSeriesFillPaint(0, colour);
        add(intervals(name, xs, 0, lows, highs), renderer, colour);
    }

    /** Keeps this much room for the labels up the side. */
    void indent(double width) {
        plot.setFixedRangeAxisSpace(indented(width));
    }

    private AxisSpace indented(double width) {
        indent = width;
        AxisSpace space = new AxisSpace();
        space.setLeft(width);
        return space;
    }

    Theme theme() {
        return theme;
    }

    XYPlot xy() {
        return plot;
    }

    JFreeChart chart(String title) {
        JFreeChart chart = new JFreeChart(null, Typeface.HEADING, plot, false);
        chart.setBackgroundPaint(null);
        chart.getRenderingHints().put(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        chart.setTextAntiAlias(true);
        if (!title.isEmpty()) {
            TextTitle heading = Page.title(title, Typeface.TEXT, theme.text());
            heading.setPadding(0, indent, 0, 0);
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
