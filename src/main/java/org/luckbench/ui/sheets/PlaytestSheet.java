package org.luckbench.ui.sheets;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.ProgressIndicator;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.luckbench.analysis.Hit;
import org.luckbench.analysis.Verdict;
import org.luckbench.chart.PlaytestChart;
import org.luckbench.chart.Theme;
import org.luckbench.compute.Checkup;
import org.luckbench.compute.PlaytestChoice;
import org.luckbench.compute.PlaytestReader;
import org.luckbench.compute.PlaytestReply;
import org.luckbench.compute.PlaytestSource;
import org.luckbench.document.ReadSeries;
import org.luckbench.document.Series;
import org.luckbench.export.Handout;
import org.luckbench.export.PlaytestExport;
import org.luckbench.formula.Notation;
import org.luckbench.mechanic.Rule;
import org.luckbench.probability.Numerals;
import org.luckbench.table.DataTable;
import org.luckbench.ui.controls.ChartView;
import org.luckbench.ui.controls.Controls;
import org.luckbench.ui.controls.Notices;
import org.luckbench.ui.controls.Sheets;
import org.luckbench.ui.model.FilePicker;
import org.luckbench.ui.model.Search;
import org.luckbench.ui.model.StudyModel;

/** Bug or luck? One is kept for the window's life, so that what was pasted outlasts closing it. */
public final class PlaytestSheet {
    /** A text area lays out all its text at once, so longer pastes are held beside it. */
    private static final int LONGEST_SHOWN = 20_000;

    private static final String UNSAID = "Work it out";
    private static final int UNREAD_NAMED = 200;
    private final StudyModel studies;
    private final ObservableValue<Theme> theme;
    private final Sheets sheets;
    private final Notices notices;
    private final FilePicker files;
    private final Search search = new Search();
    private final Search columnSearch = new Search();
    private final PauseTransition typing = new PauseTransition(Duration.millis(350));
    private final ComboBox<String> series =
            Controls.described(new ComboBox<>(), "playtest-series", "The series that the game should follow");
    private final TextField hit =
            Controls.described(new TextField(), "playtest-hit", "What counts as a hit, such as >=18 or highest");
    private final ComboBox<String> form =
            Controls.described(new ComboBox<>(), "playtest-form", "How to read what is pasted");
    private final ComboBox<String> meaning =
            Controls.described(new ComboBox<>(), "playtest-meaning", "Which of the readings that fit is meant");
    private final ComboBox<String> column =
            Controls.described(new ComboBox<>(), "playtest-column", "The column with the rolls, counts or waits");
    private final TextField loggedHit = Controls.described(
            new TextField(), "playtest-logged-hit", "Which of the logged values are hits, such as 5, >=4 or Legendary");
    private final HBox columnRow = field("Column", column);
    private final HBox loggedHitRow = field("Logged hit", loggedHit);
    private final HBox meaningRow = field("It holds", meaning);
    private final TextArea text = Controls.described(
            new TextArea() {
                @Override
                public void paste() {
                    take(Controls.clipboard());
                }
            },
            "playtest-text",
            "A log of rolls, counts, or a phrase");
    private final Label reading = Controls.paragraph("", "muted");
    private final Label unread = Controls.paragraph("", "problem");
    private final Label heading = Controls.label("", "sheet-title");
    private final Label reason = Controls.paragraph("");
    private final Label notes = Controls.paragraph("", "muted");
    private final Button export = Controls.described(
            Controls.button("", "Export", Feather.IMAGE, this::export),
            "playtest-export",
            "Export this chart with its verdict");
    private final ObjectProperty<PlaytestChart> chart =
            new SimpleObjectProperty<>(new PlaytestChart(Optional.empty(), "", Theme.LIGHT, Optional.empty()));
    private List<Series> choices = List.of();
    private List<PlaytestReply.Option> options = List.of();
    private Optional<PlaytestChoice> answer = Optional.empty();
    private String held = "";
    private @Nullable Hit lastHit;
    private @Nullable HBox content;

    public PlaytestSheet(
            StudyModel studies, ObservableValue<Theme> theme, Sheets sheets, Notices notices, FilePicker files) {
        this.studies = studies;
        this.theme = theme;
        this.sheets = sheets;
        this.notices = notices;
        this.files = files;
    }

    public void open() {
        if (content == null) {
            content = layOut();
        }
        String before = Objects.requireNonNullElse(series.getValue(), "");
        choices = studies.study().series().stream()
                .filter(one -> !one.formula().isBlank())
                .flatMap(one -> one.isSeveral() ? studies.outputsOf(one).stream() : Stream.of(one))
                .toList();
        series.getItems().setAll(choices.stream().map(Series::label).toList());
        series.getSelectionModel().select(Math.max(0, series.getItems().indexOf(before)));
        Hit studied = studies.study().view().hit();
        if (!studied.equals(lastHit)) {
            hit.setText(studied.written());
            lastHit = studied;
        }
        sheets.open("Bug or luck?", content, text);
        check();
    }

    private HBox layOut() {
        form.getItems()
                .setAll(
                        UNSAID,
                        "A log of rolls",
                        "A numbered log",
                        "Outcomes and counts",
                        "A phrase",
                        "Pulls that each win took");
        form.getSelectionModel().selectFirst();
        VBox fields = new VBox(
                8,
                field("Series", series),
                field("A hit is", hit),
                field("Read as", form),
                columnRow,
                loggedHitRow,
                meaningRow);
        loggedHit.setPromptText("5, >=4 or Legendary");
        offerColumns(List.of());
        meaning.setPromptText("Choose…");
        meaning.getSelectionModel().selectedIndexProperty().subscribe((_, chosen) -> {
            if (chosen.intValue() >= 0) {
                answer = Optional.of(options.get(chosen.intValue()).choice());
                check();
            }
        });
        forgetTheQuestion();
        List.of(
                        text.textProperty(),
                        form.valueProperty(),
                        series.valueProperty(),
                        column.valueProperty(),
                        loggedHit.textProperty())
                .forEach(cause -> cause.subscribe(this::forgetTheQuestion));

        text.setWrapText(true);
        text.setMinHeight(60);
        typing.setOnFinished(_ -> check());
        for (ObservableValue<?> cause : List.<ObservableValue<?>>of(
                text.textProperty(),
                hit.textProperty(),
                series.getSelectionModel().selectedIndexProperty(),
                form.valueProperty(),
                column.valueProperty(),
                loggedHit.textProperty())) {
            cause.addListener((_, _, _) -> {
                stop();
                say("", "", "");
                typing.playFromStart();
            });
        }
        ScrollPane read = new ScrollPane(new VBox(4, reading, unread));
        read.setFitToWidth(true);
        read.setMinHeight(72);
        read.setPrefHeight(72);
        Button clear = Controls.described(
                Controls.button("", "Clear", () -> hold("")), "playtest-clear", "Remove what was pasted");
        // A text area that cannot be edited does not ask to paste.
        text.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (!held.isEmpty() && key.isShortcutDown() && key.getCode() == KeyCode.V) {
                key.consume();
                text.paste();
            }
        });
        Button paste = Controls.described(
                Controls.button("", "Paste", Feather.CLIPBOARD, () -> {
                    hold("");
                    take(Controls.clipboard());
                }),
                "playtest-paste",
                "Replace this with the clipboard");
        VBox left = new VBox(10, fields, Controls.growing(text), read, Controls.row(paste, clear));
        left.setMinWidth(290);
        left.setPrefWidth(290);
        ProgressBar bar = Controls.styled(new ProgressBar(0), Styles.SMALL);
        HBox progress = Controls.row(
                bar,
                Controls.described(
                        Controls.button("", "Stop", () -> {
                            stop();
                            say("Stopped", "", "Change anything to check again.");
                        }),
                        "playtest-stop",
                        "Stop checking"));
        search.runningProperty().subscribe(running -> {
            bar.setProgress(running ? ProgressIndicator.INDETERMINATE_PROGRESS : 0);
            progress.setVisible(running);
        });
        heading.setId("playtest-verdict");
        reading.setId("playtest-reading");
        reason.setId("playtest-reason");
        ChartView view = new ChartView(
                "playtest-chart",
                "The playtest's shares over the computed ones",
                chart,
                shown -> shown,
                PlaytestChart::theme);
        VBox right = Controls.growing(new VBox(
                8, heading, reason, notes, Controls.growing(view), Controls.row(progress, Controls.spacer(), export)));
        right.setPrefWidth(640);
        HBox both = new HBox(22, left, right);
        both.setPrefHeight(520);
        both.setMinSize(0, 0);
        both.sceneProperty().addListener((_, _, _) -> stop());
        return both;
    }

    /** What is held cannot be edited, so a paste replaces it: adding to it could count the same rolls twice. */
    private void take(String pasted) {
        if (!held.isEmpty()) {
            hold("");
        }
        if (text.getLength() + pasted.length() <= LONGEST_SHOWN) {
            text.replaceSelection(pasted.replace("\r\n", "\n").replace('\r', '\n'));
        } else {
            hold(text.getText(0, text.getSelection().getStart())
                    + pasted
                    + text.getText(text.getSelection().getEnd(), text.getLength()));
        }
    }

    private void hold(String all) {
        held = all;
        text.setEditable(all.isEmpty());
        text.setText(
                all.isEmpty()
                        ? ""
                        : Numerals.grouped(all.length()) + " characters, too many to edit here. They begin:\n\n"
                                + all.substring(0, Math.min(all.length(), 1000)) + "…");
        text.requestFocus();
    }

    private void forgetTheQuestion() {
        answer = Optional.empty();
        offer(List.of());
    }

    private void offer(List<PlaytestReply.Option> offered) {
        meaning.getSelectionModel().clearSelection();
        options = offered;
        meaning.getItems()
                .setAll(offered.stream().map(PlaytestReply.Option::words).toList());
        Controls.show(meaningRow, !offered.isEmpty());
    }

    /** The choice stays while the columns do. */
    private void offerColumns(List<String> tops) {
        List<String> names = Stream.concat(
                        Stream.of(UNSAID),
                        IntStream.range(0, tops.size()).mapToObj(i -> DataTable.letter(i) + "  " + tops.get(i)))
                .toList();
        if (!names.equals(column.getItems())) {
            int chosen = Math.max(0, names.indexOf(Objects.requireNonNullElse(column.getValue(), UNSAID)));
            column.getItems().setAll(names);
            column.getSelectionModel().select(chosen);
        }
        Controls.show(columnRow, !tops.isEmpty());
    }

    private static HBox field(String name, Control control) {
        Label label = Controls.label(name);
        label.setMinWidth(70);
        label.setLabelFor(control);
        control.setPrefWidth(230);
        return Controls.row(label, control);
    }

    private void stop() {
        typing.stop();
        search.cancel();
    }

    private void say(String title, String words, String more) {
        heading.setText(title);
        heading.setStyle("");
        Controls.say(reason, words);
        Controls.say(notes, more);
        reading.setText("");
        unread.setText("");
        chart.set(new PlaytestChart(Optional.empty(), "", theme.getValue(), Optional.empty()));
        export.setDisable(true);
    }

    private void check() {
        stop();
        String pasted = held.isEmpty() ? text.getText() : held;
        Checkup.Form readAs =
                List.of(Checkup.Form.values()).get(form.getSelectionModel().getSelectedIndex());
        Controls.show(loggedHitRow, !pasted.isBlank() && readAs != Checkup.Form.WAITS && readAs != Checkup.Form.PHRASE);
        columnSearch.start(() -> PlaytestSource.columnsOf(pasted), this::offerColumns, _ -> offerColumns(List.of()));
        if (choices.isEmpty()) {
            say("No series yet", "Add the series that your game should follow, then come back.", "");
            return;
        }
        if (pasted.isBlank()) {
            say("Paste a playtest", "See whether what happened in your game fits the series.", """
                A log:  4 6 1 1 3,  or  miss miss hit,  or one roll a line
                Counts:  two columns from a spreadsheet, outcome and count
                A pull history:  the exported table,  or the pulls that each win took
                A phrase:  30 misses in a row,  or  12 hits in 200\
                """);
            return;
        }
        Series chosen = choices.get(Math.max(0, series.getSelectionModel().getSelectedIndex()));
        Notation notation = studies.study().notation();
        PlaytestChoice how = answer.orElse(PlaytestChoice.of(readAs)
                .reading(
                        readAs,
                        Optional.of(column.getSelectionModel().getSelectedIndex())
                                .filter(place -> place > 0)
                                .map(String::valueOf))
                .hitting(Optional.of(loggedHit.getText())
                        .filter(typed -> loggedHitRow.isVisible() && !typed.isBlank())));
        String condition = hit.getText();
        say("Checking…", "", "");
        search.start(
                () -> PlaytestReader.judge(
                        PlaytestSource.ofText(pasted),
                        how,
                        ruleOf(chosen, notation),
                        condition.isBlank() ? Hit.HIGHEST : Hit.read(condition)),
                reply -> {
                    switch (reply) {
                        case PlaytestReply.Judged(Checkup checkup) -> show(checkup, chosen);
                        case PlaytestReply.Question question -> {
                            say("Which is meant?", question.inWords(), "Choose beside \"It holds\".");
                            offer(question.options());
                        }
                    }
                },
                mistake -> say("No verdict", mistake.getMessage(), ""));
    }

    private static Rule ruleOf(Series series, Notation notation) {
        return ReadSeries.of(series, notation).compile().ruleOf(series);
    }

    private void show(Checkup checkup, Series chosen) {
        Verdict verdict = checkup.verdict();
        say(
                verdict.kind().heading(),
                verdict.words().getFirst(),
                verdict.words().stream().skip(1).collect(Collectors.joining(" ")));
        heading.setStyle("-fx-text-fill: "
                + switch (verdict.kind()) {
                    case LUCK -> "-color-success-fg";
                    case TOO_FEW -> "-color-fg-default";
                    case SUSPICIOUS -> "-color-warning-fg";
                    case IMPOSSIBLE -> "-color-danger-fg";
                });
        reading.setText(checkup.reading());
        unread.setText(checkup.unreadInWords(UNREAD_NAMED));
        chart.set(new PlaytestChart(Optional.of(verdict), chosen.colour(), theme.getValue(), Optional.empty()));
        export.setDisable(verdict.bars().isEmpty());
    }

    private void export() {
        PlaytestChart shown = chart.get();
        String title = "Playtest of " + series.getValue();
        new ExportSheet(ExportSheet.OF_A_VIEW, theme.getValue(), Set.of(), sheets, notices, files)
                .open(List.of(new ExportSheet.Subject(
                        "Playtest",
                        () -> new Handout(PlaytestExport.of(shown.verdict().orElseThrow(), shown.colour()), title))));
    }
}
