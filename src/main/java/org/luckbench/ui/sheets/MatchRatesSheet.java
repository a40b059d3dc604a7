package org.luckbench.ui.sheets;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.ProgressIndicator;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.luckbench.analysis.Measure;
import org.luckbench.compute.Tuned;
import org.luckbench.document.Series;
import org.luckbench.document.Slider;
import org.luckbench.document.Study;
import org.luckbench.document.View;
import org.luckbench.formula.Notation;
import org.luckbench.source.Mistake;
import org.luckbench.ui.controls.Controls;
import org.luckbench.ui.controls.MeasurePicker;
import org.luckbench.ui.controls.Sheets;
import org.luckbench.ui.model.Search;
import org.luckbench.ui.model.StudyModel;

/** Finds the value of one slider in each series that gives them all the same hit rate. */
public final class MatchRatesSheet {
    /** {@code measured} is the series itself, or one output of its program. */
    private record Free(Series series, Series measured, Slider slider) {}

    private record Solution(Free free, Tuned tuned) {
        String inWords() {
            List<String> sentences = new ArrayList<>(tuned.warnings());
            sentences.addFirst(tuned.inWords(free.slider()::show));
            return free.measured().label() + ": " + String.join(" ", sentences);
        }
    }

    /** Close enough for a game, and short enough to read in a slider's field. */
    private static final double TOLERANCE = 1e-5;

    private final StudyModel studies;
    private final Sheets sheets;
    private final Search search = new Search();
    private final TextField target = Controls.described(new TextField(), "solve-target", "The target");
    private final Label verdict = Controls.paragraph("");
    private final Button use = Controls.button("solve-use", "Use it", this::use);
    private List<Solution> solutions = List.of();

    public MatchRatesSheet(StudyModel studies, Sheets sheets) {
        this.studies = studies;
        this.sheets = sheets;
    }

    public void openToMatchRates() {
        GridPane grid = new GridPane(12, 8);
        List<Supplier<Optional<Free>>> choices = new ArrayList<>();
        for (Series series : studies.study().series().stream()
                .filter(Series::visible)
                .map(studies::withSlidersInUse)
                // A shared slider cannot have a value of its own for each series.
                .map(one -> one.withSliders(one.sliders().stream()
                        .filter(slider -> !slider.shared())
                        .toList()))
                .toList()) {
            ComboBox<String> name = Controls.described(
                    new ComboBox<>(), "match-" + series.id(), "The slider of " + series.label() + " to tune");
            series.sliders().forEach(slider -> name.getItems().add(slider.name()));
            name.getItems().add("(leave as it is)");
            name.setValue(likeliestTuner(series).orElse(name.getItems().getLast()));
            name.valueProperty().addListener((_, _, _) -> forget());
            HBox which = Controls.row();
            Supplier<Series> measured = outputOf(series, which);
            grid.addRow(choices.size(), Controls.label(series.label()), name, which);
            choices.add(() -> series.slider(name.getValue()).map(slider -> new Free(series, measured.get(), slider)));
        }
        ScrollPane list = new ScrollPane(grid);
        list.setMaxHeight(240);
        target.setText("25%");
        open(
                List.of(
                        Controls.paragraph(
                                "Tunes one slider in each series to the same long-run hit rate, so that they can be"
                                        + " compared fairly.",
                                "muted"),
                        list,
                        Controls.row(Controls.label("The hit rate should be"), target)),
                () -> find(choices.stream()
                        .flatMap(choice -> choice.get().stream())
                        .toList()));
    }

    /** Puts a choice among the series' outputs or rows into the row, if there is one to make. */
    private Supplier<Series> outputOf(Series series, HBox row) {
        List<Series> outputs = studies.outputsOf(series);
        Controls.show(row, outputs.size() > 1);
        if (outputs.isEmpty()) {
            return () -> series;
        }
        ComboBox<String> choice = Controls.described(
                new ComboBox<>(),
                "solve-output-" + series.id(),
                "The output of " + series.label() + " that the target is about");
        outputs.forEach(output -> choice.getItems().add(output.label()));
        choice.getSelectionModel().selectFirst();
        choice.setMaxWidth(240);
        choice.valueProperty().addListener((_, _, _) -> forget());
        row.getChildren().addAll(Controls.label(series.isProgram() ? "For the output" : "For"), choice);
        return () -> outputs.get(choice.getSelectionModel().getSelectedIndex());
    }

    /** A rubber band's start changes only the first rolls, never the rate. */
    private static Optional<String> likeliestTuner(Series series) {
        return series.sliders().stream()
                .min(Comparator.comparing((Slider slider) -> slider.name().equals("start"))
                        .thenComparing(slider -> !slider.percent()))
                .map(Slider::name);
    }

    private void open(List<Node> form, Runnable finding) {
        Runnable find = () -> {
            try {
                finding.run();
            } catch (Mistake mistake) {
                verdict.setText(mistake.getMessage());
            }
        };
        target.setPrefWidth(90);
        target.setOnAction(_ -> find.run());
        target.textProperty().addListener((_, _, _) -> forget());
        verdict.setId("verdict");
        ProgressBar bar = Controls.styled(new ProgressBar(0), Styles.SMALL);
        Button stop = Controls.button("solve-stop", "Stop", this::forget);
        HBox progress = Controls.row(bar, stop);
        search.runningProperty().subscribe(running -> {
            bar.setProgress(running ? ProgressIndicator.INDETERMINATE_PROGRESS : 0);
            progress.setVisible(running);
        });
        VBox content = new VBox(14);
        content.getChildren().addAll(form);
        content.getChildren()
                .addAll(
                        verdict,
                        Controls.row(
                                progress,
                                Controls.spacer(),
                                Controls.button("solve-find", "Find", find),
                                Controls.styled(use, Styles.ACCENT)));
        content.setPrefWidth(560);
        content.sceneProperty().addListener((_, _, _) -> search.cancel());
        forget();
        sheets.open("Match rates", content, target);
    }

    private void forget() {
        search.cancel();
        solutions = List.of();
        verdict.setText("");
        use.setDisable(true);
    }

    private void find(List<Free> free) {
        forget();
        double wanted = MeasurePicker.share(target.getText());
        View view = studies.study().view().withMeasure(Measure.RATE);
        Notation notation = studies.study().notation();
        search.start(
                () -> free.stream()
                        .map(one -> solve(one, notation, view, wanted))
                        .toList(),
                this::offer,
                mistake -> verdict.setText(mistake.getMessage()));
    }

    private void offer(List<Solution> found) {
        solutions = found;
        String words = found.stream().map(Solution::inWords).collect(Collectors.joining("\n"));
        verdict.setText(found.isEmpty() ? "Choose a slider to tune." : words);
        use.setText(found.stream().allMatch(one -> one.tuned().found().reached()) ? "Use it" : "Use the nearest");
        use.setDisable(found.isEmpty());
        use.requestFocus();
    }

    private static Solution solve(Free free, Notation notation, View view, double wanted) {
        try {
            return new Solution(free, Tuned.of(free.measured(), notation, free.slider(), view, wanted, TOLERANCE));
        } catch (Mistake mistake) {
            throw new Mistake(free.series().label() + ": " + mistake.getMessage());
        }
    }

    /** Sliders that are tuned each to its own value can no longer be linked. */
    private void use() {
        List<Solution> chosen = solutions;
        sheets.close();
        studies.edit(study -> {
            Study tuned = study.haunting(chosen.stream()
                    .filter(one -> one.tuned()
                                    .found()
                                    .value()
                                    .compareTo(one.free().slider().value())
                            != 0)
                    .flatMap(one -> study.find(one.free().series().id()).map(studies::withSlidersInUse).stream())
                    .toList());
            for (Solution one : chosen) {
                Slider slider = one.tuned().slider();
                tuned = tuned.setting(
                        one.free().series().id(), slider.withLinked(slider.linked() && chosen.size() == 1));
            }
            return tuned;
        });
    }
}
