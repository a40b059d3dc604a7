package org.luckbench.ui.sheets;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import org.luckbench.chart.BoardFigure;
import org.luckbench.chart.Figure;
import org.luckbench.chart.Theme;
import org.luckbench.compute.CurveResults;
import org.luckbench.document.Binder;
import org.luckbench.document.Ghost;
import org.luckbench.document.Study;
import org.luckbench.document.View;
import org.luckbench.export.FitExport;
import org.luckbench.export.Format;
import org.luckbench.export.Handout;
import org.luckbench.export.Layer;
import org.luckbench.export.OddsView;
import org.luckbench.export.OddsViews;
import org.luckbench.export.Picture;
import org.luckbench.ui.controls.Command;
import org.luckbench.ui.controls.Commands;
import org.luckbench.ui.controls.Notices;
import org.luckbench.ui.controls.Sheets;
import org.luckbench.ui.model.FilePicker;
import org.luckbench.ui.model.FitModel;
import org.luckbench.ui.model.LiveModel;
import org.luckbench.ui.model.Search;
import org.luckbench.ui.model.StudyModel;

/** Exports or copies the board or the overview that is showing, as it stands at that moment. */
public record Exports(
        StudyModel studies, LiveModel live, FitModel fits, Sheets sheets, Notices notices, FilePicker files) {
    /** Returns the one that the window has a button for. */
    public Command addTo(Commands commands) {
        Command export = commands.add(Command.Place.EXPORTING.command("export", "Export", this::open, "Shortcut+E"));
        Search copying = new Search();
        commands.add(Command.Place.EXPORTING.command(
                "copy-slide", "Copy as a slide", () -> copy(copying), "Shortcut+Shift+C"));
        return export;
    }

    private void copy(Search copying) {
        boolean overview = studies.binder().overview();
        Supplier<BoardFigure> board = board();
        Supplier<Handout> handout =
                overview ? overview() : () -> Handout.slide(board.get().withoutPassingGhosts());
        Theme theme = live.themeProperty().get();
        notices.offer("Copying…", "Cancel", copying::cancel);
        copying.start(
                () -> {
                    Handout made = handout.get();
                    Picture picture = made.exhibit()
                            .picture(made.title(), theme, made.exhibit().usual(), ExportForm.USUAL_SCALE);
                    return ExportSheet.toImage(picture.render());
                },
                image -> {
                    Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.IMAGE, image));
                    notices.tell("The " + (overview ? "overview" : "slide") + " is on the clipboard.");
                },
                notices::warn);
    }

    private Supplier<Handout> overview() {
        Binder binder = studies.binder();
        return () -> Handout.overview(binder.title(), binder.boards());
    }

    /** What is on the screen; or, while that is behind the last change, what is about to be. */
    private Supplier<BoardFigure> board() {
        Study board = studies.study();
        Theme theme = live.themeProperty().get();
        Figure figure = live.figure();
        CurveResults curves = fits.results();
        if (board.isFit() && curves.fitting().equals(board.fitting()) && !fits.isEarly()) {
            return () -> new BoardFigure.Curves(board, curves, theme);
        }
        if (!board.isFit() && figure.frame().results().study().equals(board)) {
            return () -> new BoardFigure.Odds(figure);
        }
        return () -> {
            BoardFigure fresh = BoardFigure.of(board, theme);
            return fresh.after(Math.min(figure.frame().rolls(), fresh.usualRolls()));
        };
    }

    private void open() {
        if (studies.binder().overview()) {
            open(
                    List.of(Format.PNG, Format.SVG, Format.HTML),
                    Stream.of(new ExportSheet.Subject("Overview", overview())));
        } else {
            open(ExportSheet.OF_A_VIEW, studies.study().isFit() ? curves() : odds());
        }
    }

    private Stream<ExportSheet.Subject> odds() {
        Figure shown = live.figure();
        Supplier<BoardFigure> board = board();
        OddsView tab = OddsViews.openIn(shown.view());
        List<Layer> layers =
                Stream.of(Layer.values()).filter(one -> one.appliesTo(shown)).toList();
        return Stream.concat(Stream.of(OddsViews.ALL.getFirst(), tab), OddsViews.ALL.stream())
                .distinct()
                .map(one -> {
                    List<Layer> switches = one.group() == OddsView.Group.CHARTS ? layers : List.of();
                    return new ExportSheet.Subject(
                            one.name(), switches, on -> Handout.of(one, switched(board.get(), switches, on)));
                });
    }

    /** The ghost of the last drag shows only where none is pinned, and then only if it is asked for. */
    private static Figure switched(BoardFigure board, List<Layer> switches, Set<Layer> on) {
        boolean pinned = board.board().ghosts().stream().anyMatch(Ghost::pinned);
        Figure figure = ((BoardFigure.Odds) (pinned ? board.withoutPassingGhosts() : board)).figure();
        View view = figure.view();
        for (Layer layer : switches) {
            view = layer.switched(view, on.contains(layer));
        }
        return new Figure(figure.frame(), view, figure.axes(), figure.theme());
    }

    private Stream<ExportSheet.Subject> curves() {
        Supplier<BoardFigure> board = board();
        return Stream.concat(Stream.of(FitExport.of(fits.fitting().look().panel())), Stream.of(FitExport.values()))
                .distinct()
                .map(one ->
                        new ExportSheet.Subject(one.label(), () -> Handout.of(one, (BoardFigure.Curves) board.get())));
    }

    private void open(List<Format> formats, Stream<ExportSheet.Subject> subjects) {
        Set<Layer> on = Stream.of(Layer.values())
                .filter(layer -> layer.startsOn(studies.study()))
                .collect(Collectors.toSet());
        new ExportSheet(formats, live.themeProperty().get(), on, sheets, notices, files).open(subjects.toList());
    }
}
