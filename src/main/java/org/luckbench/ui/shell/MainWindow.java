package org.luckbench.ui.shell;

import static org.luckbench.ui.controls.Command.Place.EXAMPLES;
import static org.luckbench.ui.controls.Command.Place.HELP;
import static org.luckbench.ui.controls.Command.Place.HISTORY;
import static org.luckbench.ui.controls.Command.Place.LOOK;
import static org.luckbench.ui.controls.Command.Place.NOTATION;
import static org.luckbench.ui.controls.Command.Place.OPENING;
import static org.luckbench.ui.controls.Command.Place.SERIES;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TextInputControl;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.jspecify.annotations.Nullable;
import org.luckbench.chart.Theme;
import org.luckbench.document.Binder;
import org.luckbench.document.Gallery;
import org.luckbench.document.Home;
import org.luckbench.document.Study;
import org.luckbench.formula.Notation;
import org.luckbench.formula.Reference;
import org.luckbench.ui.controls.Aside;
import org.luckbench.ui.controls.Command;
import org.luckbench.ui.controls.Commands;
import org.luckbench.ui.controls.Controls;
import org.luckbench.ui.controls.Notices;
import org.luckbench.ui.controls.PromptSheet;
import org.luckbench.ui.controls.Sheets;
import org.luckbench.ui.controls.SidePanes;
import org.luckbench.ui.editor.SeriesList;
import org.luckbench.ui.fit.FitWorkspace;
import org.luckbench.ui.fit.TableImport;
import org.luckbench.ui.model.Background;
import org.luckbench.ui.model.DocumentModel;
import org.luckbench.ui.model.FilePicker;
import org.luckbench.ui.model.FitModel;
import org.luckbench.ui.model.HomeModel;
import org.luckbench.ui.model.LinkedRows;
import org.luckbench.ui.model.LiveModel;
import org.luckbench.ui.model.StudyModel;
import org.luckbench.ui.odds.BoardPane;
import org.luckbench.ui.sheets.CodeSheet;
import org.luckbench.ui.sheets.CodeWanted;
import org.luckbench.ui.sheets.Examples;
import org.luckbench.ui.sheets.Exports;
import org.luckbench.ui.sheets.PlaytestSheet;
import org.luckbench.ui.sheets.ReferencePane;

/** Puts the window together. */
public final class MainWindow {
    private enum Room {
        OVERVIEW,
        ODDS,
        FIT
    }

    private static final double SIDEBAR = 264;
    private static final double TITLE_BAR = 30;

    private final Stage stage;
    private final FilePicker files;
    private final StudyModel studies = new StudyModel();
    private final LiveModel live = new LiveModel(studies);
    private final BorderPane workbench = Controls.styled(new BorderPane(), "workbench");
    private final Sheets sheets = new Sheets(workbench);
    private final Aside aside = new Aside();
    private final Notices notices = new Notices();
    private final Scene scene = new Scene(new StackPane(workbench, sheets, notices));
    private final Commands commands = new Commands();
    private final BooleanProperty filled = new SimpleBooleanProperty();
    private final Background disk = new Background("luckbench-disk");
    private final FitModel fits = new FitModel(studies, live.themeProperty(), notices::warn);
    private final LinkedRows links = new LinkedRows(studies);
    private final TableImport importing;
    private final DocumentModel document;
    private final HomeModel home;
    private @Nullable FitWorkspace fitWorkspace;
    private @Nullable PlaytestSheet playtest;

    public MainWindow(Stage stage, FilePicker files, Home folder) {
        this.stage = stage;
        this.files = files;
        importing = new TableImport(fits, sheets, notices, files);
        document = new DocumentModel(studies, new PromptSheet(sheets), files, notices::warn, disk);
        home = new HomeModel(folder, studies, document, disk, notices::warn);
    }

    /** The window appears once its study has been read. */
    public void show(Optional<Path> file) {
        Optional<Path> program = file.filter(DocumentModel::holdsOneSeries);
        home.start(file.filter(_ -> program.isEmpty()), live.themeProperty(), new PromptSheet(sheets), () -> {
            stage.show();
            program.ifPresent(document::open);
        });
        layOut();
        dress();
        studies.openingsProperty().addListener((_, _, _) -> notices.clear());
        document.unsavedProperty().addListener((_, _, unsaved) -> {
            if (!unsaved) {
                notices.withdrawWarning();
            }
        });
        studies.studyProperty()
                .map(board -> board.fitting().data())
                .addListener((_, _, _) -> notices.withdrawWarning());
        stage.titleProperty()
                .bind(Bindings.createStringBinding(
                        () -> (document.unsavedProperty().get() ? "*" : "") + document.name() + " – Luckbench",
                        document.unsavedProperty(),
                        document.fileProperty(),
                        studies.binderProperty()));
        stage.setOnCloseRequest(request -> {
            request.consume();
            document.afterAsking(this::close);
        });
        stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, _ -> {
            live.close();
            links.close();
            workbench.setCenter(null);
        });
    }

    /** Shows an unexpected failure. Any thread may call it. */
    public void report(String details) {
        Platform.runLater(() -> home.rescue(details));
    }

    /** Asks nothing. */
    public void close() {
        home.close(stage::hide);
    }

    private void layOut() {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        double width = Math.min(1400, screen.getWidth());
        workbench.setPrefSize(width, Math.min(860, screen.getHeight() - TITLE_BAR));
        workbench.setMinSize(0, 0);
        stage.setMinWidth(Math.min(940, screen.getWidth()));
        stage.setMinHeight(Math.min(520, screen.getHeight()));
        stage.setX(screen.getMinX() + (screen.getWidth() - width) / 2);
        stage.setY(screen.getMinY() + (screen.getHeight() - TITLE_BAR - workbench.getPrefHeight()) / 2);
        stage.setScene(scene);

        FileCommands filing = new FileCommands(
                document, importing, new RowsOffer(studies, new PromptSheet(sheets), disk), files, scene);
        filing.addTo(commands);
        filing.acceptDropsOn(workbench);
        Command export = new Exports(studies, live, fits, sheets, notices, files).addTo(commands);
        addEditingCommands();
        SeriesList series = new SeriesList(studies, live, commands, sheets, notices, files);
        BoardTabs tabs = new BoardTabs(studies, commands);
        BoardPane board = new BoardPane(studies, live, commands, sheets, notices);
        addWritingCommand("headline", "Write your own headline", board::writeHeadline, FitWorkspace::writeHeadline);
        addWritingCommand("note", "Write the board's note", series::writeNote, FitWorkspace::writeNote);
        SplitPane odds = new SplitPane(series, board);
        SplitPane.setResizableWithParent(series, false);
        odds.setDividerPositions(SIDEBAR / width);
        SidePanes.foldWhile(filled, odds, board, series);
        room().addListener((_, _, _) -> filled.set(false));
        studies.openingsProperty().addListener((_, _, _) -> filled.set(false));
        commands.add(LOOK.command(
                        "fill-window", "Charts fill the window", () -> filled.set(!filled.get()), "Shortcut+Shift+F")
                .tickedWhile(filled)
                .onlyWhile(room().map(room -> room != Room.OVERVIEW)));
        addFindingCommands(series);
        workbench.setTop(new VBox(topRow(new Menus(commands, Map.of(OPENING, filing.recent(home))), export), tabs));
        workbench.setRight(aside);
        room().subscribe(room -> workbench.setCenter(
                switch (room) {
                    case OVERVIEW -> new Overview(studies, live.themeProperty());
                    case ODDS -> odds;
                    case FIT -> fitWorkspace();
                }));
        commands.obeyIn(scene, workbench.disabledProperty());
        CodeSheet code = new CodeSheet(sheets, notices, files);
        workbench.addEventHandler(CodeWanted.TYPE, wanted -> wanted.openIn(code));
        scene.addEventFilter(KeyEvent.KEY_PRESSED, this::pasteTable);
    }

    private void dress() {
        Fonts.load();
        for (String sheet :
                List.of("luckbench.css", "board.css", "charts.css", "editor.css", "finding.css", "fit.css")) {
            scene.getStylesheets().add(resource(sheet));
        }
        stage.getIcons().add(new Image(resource("icon.png")));
        live.themeProperty()
                .subscribe(theme -> Application.setUserAgentStylesheet(
                        (theme == Theme.DARK ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet()));
    }

    private static String resource(String name) {
        return Objects.requireNonNull(MainWindow.class.getResource(name)).toExternalForm();
    }

    private ObservableValue<Room> room() {
        return studies.binderProperty()
                .map(now -> now.overview() ? Room.OVERVIEW : now.board().isFit() ? Room.FIT : Room.ODDS);
    }

    private StackPane topRow(Menus menus, Command export) {
        Label name = Controls.styled(new Label(), "muted");
        name.setId("study-name");
        name.setMaxWidth(360);
        name.setAlignment(javafx.geometry.Pos.CENTER);
        name.textProperty()
                .bind(stage.titleProperty()
                        .map(_ -> document.name() + (document.unsavedProperty().get() ? " (edited)" : "")));
        Button back = Controls.button("show-cards", "Show the cards", () -> filled.set(false));
        filled.subscribe(on -> Controls.show(back, on));
        HBox ends = Controls.row(menus, Controls.spacer(), back, Controls.styled(export.button(), Styles.ACCENT));
        return Controls.styled(new StackPane(name, ends), "top-row");
    }

    private void addEditingCommands() {
        commands.add(
                HISTORY.command("undo", "Undo", studies::undo, "Shortcut+Z").onlyWhile(studies.canUndoProperty()));
        commands.add(HISTORY.command("redo", "Redo", studies::redo, "Shortcut+Shift+Z", "Shortcut+Y")
                .onlyWhile(studies.canRedoProperty()));
        for (Notation notation : Notation.values()) {
            String name = switch (notation) {
                case PLAIN -> "Ask when dice are ambiguous";
                case ROLL20 -> "Roll20 dice";
                case FOUNDRY -> "Foundry dice";
            };
            Runnable choose = () -> studies.editBoards(now -> now.changingAll(board -> board.withNotation(notation)));
            commands.add(NOTATION.command("notation-" + notation.name().toLowerCase(Locale.ROOT), name, choose)
                    .tickedWhile(studies.studyProperty().map(board -> board.notation() == notation)));
        }
        commands.add(SERIES.command("playtest", "Check a playtest: bug or luck?", this::openPlaytest)
                .onlyWhile(room().map(room -> room == Room.ODDS)));
        ObservableValue<Boolean> dark = live.themeProperty().map(theme -> theme == Theme.DARK);
        Runnable switchTheme = () -> live.themeProperty().set(dark.getValue() ? Theme.LIGHT : Theme.DARK);
        commands.add(
                LOOK.command("theme", "Dark theme", switchTheme, "Shortcut+D").tickedWhile(dark));
    }

    private void addWritingCommand(String id, String name, Runnable onOdds, Consumer<FitWorkspace> onFit) {
        Runnable write = () -> {
            if (studies.study().isFit()) {
                onFit.accept(fitWorkspace());
            } else {
                onOdds.run();
            }
        };
        commands.add(Command.Place.BOARD.command(id, name, write).onlyWhile(room().map(room -> room != Room.OVERVIEW)));
    }

    private void addFindingCommands(SeriesList series) {
        Examples examples = new Examples(studies, document, live.themeProperty(), aside, notices);
        commands.add(EXAMPLES.command("examples", "Browse examples", examples::open, "Shortcut+G"));
        commands.add(EXAMPLES.command(
                "start-here", "Start here", () -> disk.run(Gallery::start, document::openUntitled, notices::warn)));
        commands.add(HELP.command("palette", "Find anything…", () -> openPalette(series), "Shortcut+K"));
        commands.add(HELP.command(
                "reference", "Formula reference", () -> ReferencePane.open(aside, "", studies::tryOut), "F1"));
    }

    /** It does not wait for the examples, or the first letters would be typed into the board. */
    private void openPalette(SeriesList series) {
        Palette palette = Palette.open(sheets, findable(List.of(), series));
        disk.run(Gallery::entries, examples -> palette.list(findable(examples, series)), notices::warn);
    }

    private Stream<Palette.Entry> findable(List<Gallery.Entry> examples, SeriesList series) {
        List<Study> boards = studies.binder().boards();
        return Stream.of(
                        commands.all().stream()
                                .filter(command -> command.possible().getValue())
                                .map(command -> new Palette.Entry(
                                        command.name(),
                                        command.keysInWords(),
                                        command.place().submenu(),
                                        command::give)),
                        IntStream.range(0, boards.size())
                                .mapToObj(i -> new Palette.Entry(
                                        Binder.nameOf(boards.get(i)), "Board", "", () -> studies.turnTo(i))),
                        series.cardCommands()
                                .map(command -> new Palette.Entry(command.name(), "Series", "", command::give)),
                        examples.stream()
                                .map(entry -> new Palette.Entry(
                                        entry.binder().title(),
                                        "Example",
                                        entry.group() + " " + entry.study().notes(),
                                        () -> document.openUntitled(entry.binder()))),
                        Reference.entries().stream()
                                .map(entry -> new Palette.Entry(
                                        entry.usage(),
                                        "Formula",
                                        entry.help(),
                                        () -> ReferencePane.open(aside, entry.usage(), studies::tryOut))))
                .flatMap(entries -> entries);
    }

    /** One is kept for the window's life, so that what was pasted stays. */
    private void openPlaytest() {
        if (playtest == null) {
            playtest = new PlaytestSheet(studies, live.themeProperty(), sheets, notices, files);
        }
        playtest.open();
    }

    /** Built when it is first opened, so that it does not slow the start. */
    private FitWorkspace fitWorkspace() {
        if (fitWorkspace == null) {
            fitWorkspace = new FitWorkspace(studies, fits, importing, sheets, notices, files, filled);
        }
        return fitWorkspace;
    }

    /** Several lines are a table wherever on a curve fit they are pasted. */
    private void pasteTable(KeyEvent key) {
        if (KeyCombination.valueOf("Shortcut+V").match(key)
                && room().getValue() == Room.FIT
                && !workbench.isDisabled()
                && (Controls.clipboard().strip().contains("\n")
                        || !(scene.getFocusOwner() instanceof TextInputControl))) {
            importing.paste();
            key.consume();
        }
    }

    public DocumentModel document() {
        return document;
    }

    public List<Command> commands() {
        return commands.all();
    }

    public StudyModel studies() {
        return studies;
    }

    public LiveModel live() {
        return live;
    }
}
