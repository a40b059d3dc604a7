package org.luckbench.export;

import java.util.Optional;
import java.util.function.Function;
import org.luckbench.chart.BoardFigure;
import org.luckbench.chart.Drawing;
import org.luckbench.chart.Figure;
import org.luckbench.chart.Poster;

/**
 * What a view shows once it is worked out. The chart and the exhibit take a figure, as the rolls go on meanwhile.
 *
 * @param table can be copied even where it is not listed
 * @param listed whether the window shows the table
 */
public record Content(
        Optional<ViewTable> table,
        boolean listed,
        Optional<Function<Figure, Drawing>> chart,
        Function<Figure, Exhibit> exhibit) {
    private static final int ROOM_FOR_A_WARNING = 40;

    /** A table. Its picture has the {@code caption} above it. */
    static Content of(String caption, ViewTable table) {
        return new Content(
                Optional.of(table),
                true,
                Optional.empty(),
                figure -> poster(
                        figure,
                        caption,
                        Poster.Tab.Kind.NAMED,
                        themed -> table.picture(themed.theme()),
                        table.numbers().get(),
                        table.height()));
    }

    /** A chart, with the numbers behind it and the height of its picture. */
    static Content of(
            Function<Figure, Drawing> chart, Poster.Tab.Kind kind, Function<Figure, Csv> numbers, int height) {
        return new Content(
                Optional.empty(),
                false,
                Optional.of(chart),
                figure -> poster(figure, "", kind, chart, numbers.apply(figure), height));
    }

    Content copying(ViewTable numbers) {
        return new Content(Optional.of(numbers), false, chart, exhibit);
    }

    static Exhibit poster(
            Figure figure,
            String caption,
            Poster.Tab.Kind kind,
            Function<Figure, Drawing> body,
            Csv numbers,
            int height) {
        return new Exhibit(
                (title, theme) -> new Poster.Tab(figure.in(theme), title, caption, kind, body.apply(figure.in(theme))),
                numbers,
                height + (new BoardFigure.Odds(figure).warnings().isEmpty() ? 0 : ROOM_FOR_A_WARNING));
    }
}
