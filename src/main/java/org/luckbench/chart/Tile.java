package org.luckbench.chart;

import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import org.jfree.chart.ui.RectangleInsets;

/** A board in small. One that is {@code keyed} says what its marks are, for readers who have not seen the board. */
record Tile(BoardFigure board, boolean keyed) implements Drawing {
    private static final Font HEADLINE = Typeface.TITLE.deriveFont(15f);
    private static final RectangleInsets MARGINS = new RectangleInsets(10, 14, 6, 12);

    @Override
    public List<Panel> draw(Graphics2D g, Rectangle2D area) {
        Theme theme = board.theme();
        Page page = new Page(g, MARGINS.createInsetRectangle(area), theme);
        page.text(board.headline(), HEADLINE, theme.text(), 2);
        page.text(board.settings(), Typeface.TEXT, theme.muted(), 2);
        page.footnote(keyed ? board.key() : board.hits(), Typeface.SMALL, theme.muted(), 3);
        page.footnote(Captions.firstOf(board.warnings(), 1), Typeface.TEXT, page.warning(), 2);
        page.skip(2);
        return board.chart().draw(g, page.take(1));
    }
}
