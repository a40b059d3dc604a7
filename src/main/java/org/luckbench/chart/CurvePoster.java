package org.luckbench.chart;

import java.awt.Graphics2D;
import java.awt.Panel;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;

/** A fit for use outside the window: its title, the formulas, the chart and the residuals. */
public record CurvePoster(CurveFigure figure, String title) implements Drawing {
    private static final double MARGIN = 20;

    @Override
    public List<Panel> draw(Graphics2D g, Rectangle2D area) {
        Theme theme = figure.theme();
        Page page = new Page(
                g,
                new Rectangle2D.Double(
                        area.getX() + MARGIN,
                        area.getY() + MARGIN,
                        area.getWidth() - 2 * MARGIN,
                        area.getHeight() - 2 * MARGIN),
                theme);
        page.text(title.strip(), Theme.TITLE, theme.text());
        for (CurveFigure.Plotted curve : figure.curves()) {
            page.text(curve.name() + ":  " + curve.law().formula(), Theme.TEXT.deriveFont(13f), theme.text());
        }
        if (!figure.curves().isEmpty() && !figure.xName().equals("x")) {
            page.text("where x is " + figure.xName(), Theme.TEXT, theme.muted());
        }
        page.skip(12);
        boolean residuals = figure.count() > 0 && !figure.curves().isEmpty();
        List<Panel> panels = new ArrayList<>(new FitChart(figure).draw(g, page.take(residuals ? 0.76 : 1)));
        if (residuals) {
            page.skip(6);
            panels.addAll(new ResidualChart(figure).draw(g, page.take(1)));
        }
        return panels;
    }
}
