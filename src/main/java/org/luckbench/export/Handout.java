package org.luckbench.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import org.luckbench.chart.BoardFigure;
import org.luckbench.chart.Figure;
import org.luckbench.chart.OverviewPoster;
import org.luckbench.chart.Poster;
import org.luckbench.chart.Theme;
import org.luckbench.document.Binder;
import org.luckbench.document.Disk;
import org.luckbench.document.Study;
import org.luckbench.source.Mistake;

/**
 * An exhibit with the words that it leaves under, the same for the window and the command line. Making one may take long.
 *
 * @param name for its file
 * @param boards those of an overview, which can also leave as a web page; otherwise none
 * @param warnings about its series, for which a table has no place
 */
public record Handout(Exhibit exhibit, String title, String name, List<BoardFigure> boards, List<String> warnings) {
    public Handout(Exhibit exhibit, String title) {
        this(exhibit, title, title, List.of(), List.of());
    }

    public static Handout slide(BoardFigure board) {
        return switch (board) {
            case BoardFigure.Odds(Figure figure) -> of(OddsViews.ALL.getFirst(), figure);
            case BoardFigure.Curves curves -> of(FitExport.FIT, curves);
        };
    }

    /** The headline is about the charts, so a table goes under the names of its series. */
    public static Handout of(OddsView view, Figure figure) {
        Exhibit exhibit = view.export(figure);
        BoardFigure board = new BoardFigure.Odds(figure);
        String name = board.board().title().isBlank()
                ? Poster.titleFor(figure)
                : board.board().title();
        return new Handout(
                exhibit,
                view.group() == OddsView.Group.CHARTS ? board.headline() : name,
                name,
                List.of(),
                board.warnings());
    }

    public static Handout of(FitExport what, BoardFigure.Curves board) {
        String name = what.titleFor(board.results().fitting().data());
        return what == FitExport.FIT
                ? new Handout(FitExport.slide(board), board.headline(), name, List.of(), board.warnings())
                : new Handout(what.from(board.results()), name);
    }

    /** With each board's usual rolls. */
    public static Handout overview(String title, List<Study> boards) {
        return overviewOf(
                title,
                boards.stream()
                        .map(board -> BoardFigure.ofTile(board, boards.size()))
                        .map(board -> board.after(board.usualRolls()))
                        .toList());
    }

    /** Blank boards are left out. */
    public static Handout overviewOf(String title, List<BoardFigure> all) {
        List<BoardFigure> boards = all.stream().filter(Handout::hasAnything).toList();
        if (boards.isEmpty()) {
            throw new Mistake("There is nothing to export: every board is empty.");
        }
        int width = Size.FULL_SLIDE.width();
        int height = OverviewPoster.heightFor(boards.size(), width, Size.FULL_SLIDE.height());
        Csv none = new Csv(List.of(), () -> {
            throw new Mistake("The overview is no one table. Export it as .png, .svg or .html.");
        });
        Exhibit exhibit = new Exhibit((own, theme) -> new OverviewPoster(boards, own, theme), none, height)
                .usually(new Size(width, height));
        String name = title.isBlank() && boards.size() == 1
                ? Binder.nameOf(boards.getFirst().board())
                : title.isBlank() ? "Overview" : title;
        return new Handout(exhibit, name, name, boards, List.of());
    }

    private static boolean hasAnything(BoardFigure board) {
        return switch (board) {
            case BoardFigure.Odds odds ->
                !odds.figure().shown().isEmpty() || !odds.warnings().isEmpty();
            case BoardFigure.Curves curves ->
                !curves.results().lines().isEmpty()
                        || !curves.results().fitted().pairs().xs().isEmpty();
        };
    }

    public String page(String ownTitle, Theme theme) {
        return WebPage.of(ownTitle, boards, theme);
    }

    public void save(Path file, Format format, String ownTitle, Theme theme, Size size, double scale) {
        if (format == Format.HTML && !boards.isEmpty()) {
            Disk.replace(file, page(ownTitle, theme).getBytes(UTF_8));
        } else {
            exhibit.save(file, format, ownTitle, theme, size, scale);
        }
    }
}
