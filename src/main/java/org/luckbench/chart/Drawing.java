package org.luckbench.chart;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.ui.RectangleEdge;

/** Something that can be drawn at any size. */
public interface Drawing {
    /** A value, or a labelled row's number; and a place in a shuffle's heat map, or which of many series, from 1. */
    record Spot(double value, double place) {}

    /** Where a chart's data was drawn, for turning the pointer's place into a value. {@code series} counts from 1 where it shows one of many. */
    record Panel(Rectangle2D area, JFreeChart chart, int series) {
        Panel(Rectangle2D area, JFreeChart chart) {
            this(area, chart, 0);
        }
        /** How many series run down the side of it; 0 unless it is their heat map. */
        public int mappedSeries() {
            return !hasRows() && chart.getXYPlot().getRangeAxis().isInverted()
                    ? (int) chart.getXYPlot().getRangeAxis().getUpperBound()
                    : 0;
        }
        /** Whether its values are labelled rows that run down the side. */
        public boolean hasRows() {
            return chart.getXYPlot().getOrientation().isHorizontal();
        }

        public int firstRow() {
            return (int) Math.ceil(chart.getXYPlot().getDomainAxis().getLowerBound());
        }

        public int lastRow() {
            return (int) Math.floor(chart.getXYPlot().getDomainAxis().getUpperBound());
        }

        public Spot spotAt(double x, double y) {
            XYPlot plot = chart.getXYPlot();
            if (hasRows()) {
                double row = Math.rint(plot.getDomainAxis().java2DToValue(y, area, RectangleEdge.LEFT));
                return new Spot(
                        Math.clamp(row, firstRow(), lastRow()),
                        plot.getRangeAxis().java2DToValue(x, area, RectangleEdge.BOTTOM));
            }
            double level = Math.rint(plot.getRangeAxis().java2DToValue(y, area, RectangleEdge.LEFT));
            return new Spot(valueAt(x), mappedSeries() == 0 ? series : Math.clamp(level, 1, mappedSeries()));
        }

        /** How far down a labelled row is. */
        public double heightOf(double row) {
            return chart.getXYPlot().getDomainAxis().valueToJava2D(row, area, RectangleEdge.LEFT);
        }

        /** How far down a value of the upright axis is. */
        public double levelOf(double value) {
            return chart.getXYPlot().getRangeAxis().valueToJava2D(value, area, RectangleEdge.LEFT);
        }

        public double valueAt(double x) {
            return chart.getXYPlot().getDomainAxis().java2DToValue(x, area, RectangleEdge.BOTTOM);
        }

        public double placeOf(double value) {
            return chart.getXYPlot().getDomainAxis().valueToJava2D(value, area, RectangleEdge.BOTTOM);
        }
    }

    /** One that shows only its figure's {@link Stretch} of the axis that runs across. */
    interface Zoomable extends Drawing {}

    List<Panel> draw(Graphics2D g, Rectangle2D area);

    /** The words for a spot under the pointer, from a drawing that holds numbers of its own. */
    default String wordsAt(Spot spot) {
        return "";
    }

    /** Fills the image, with {@code scale} pixels to each unit of the drawing. */
    default List<Panel> paint(BufferedImage image, double scale, Theme theme) {
        Graphics2D g = image.createGraphics();
        try {
            g.setColor(theme.background());
            g.fillRect(0, 0, image.getWidth(), image.getHeight());
            g.scale(scale, scale);
            return smoothly(g, new Rectangle2D.Double(0, 0, image.getWidth() / scale, image.getHeight() / scale));
        } finally {
            g.dispose();
        }
    }

    /** Fills an area that has no pixels. */
    default void paint(Graphics2D g, Rectangle2D area, Theme theme) {
        g.setColor(theme.background());
        g.fill(area);
        smoothly(g, area);
    }

    private List<Panel> smoothly(Graphics2D g, Rectangle2D area) {
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        return draw(g, area);
    }
}
