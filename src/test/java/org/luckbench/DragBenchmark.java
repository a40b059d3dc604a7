package org.luckbench;

import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.luckbench.analysis.Question;
import org.luckbench.chart.Figure;
import org.luckbench.chart.Poster;
import org.luckbench.chart.Theme;
import org.luckbench.compute.Frame;
import org.luckbench.compute.Result;
import org.luckbench.compute.Results;
import org.luckbench.compute.Solver;
import org.luckbench.document.Gallery;
import org.luckbench.document.Series;
import org.luckbench.document.Slider;
import org.luckbench.document.Study;

/**
 * Times one step of a slider's drag, from the study to painted pixels, for every gallery entry at a 100-roll session.
 * The baseline is the same work for a slider on d20 + bonus. See docs/performance.md.
 */
public final class DragBenchmark {
    private static final int MOVES = 12;
    private static final BufferedImage SCREEN = new BufferedImage(1000, 500, BufferedImage.TYPE_INT_ARGB_PRE);

    private DragBenchmark() {}

    public static void main(String[] arguments) {
        Study baseline = Study.EMPTY.adding(Series.of("", "d20 + bonus")).adding(Series.of("", "3d6"));
        List<Study> entries = Gallery.entries().stream()
                .map(Gallery.Entry::study)
                .filter(study -> study.series().stream()
                        .anyMatch(series -> !series.sliders().isEmpty()))
                .toList();
        entries.forEach(entry -> slowest(entry, entry.view().question()));
        IntStream.range(0, 20).forEach(_ -> slowest(baseline, Question.OUTCOMES));
        double unit = slowest(baseline, Question.OUTCOMES);
        System.out.printf(
                Locale.ROOT, "Baseline: %.1f ms%n%n| Entry | As it opens | Slowest view |%n|---|---|---|%n", unit);
        for (Study entry : entries) {
            Map<Question, Double> times = new EnumMap<>(Question.class);
            Arrays.stream(Question.values()).forEach(question -> times.put(question, slowest(entry, question)));
            Map.Entry<Question, Double> worst = Collections.max(times.entrySet(), Map.Entry.comparingByValue());
            System.out.printf(
                    Locale.ROOT,
                    "| %s | %.1f× | %.1f× (%s) |%n",
                    entry.title(),
                    times.get(entry.view().question()) / unit,
                    worst.getValue() / unit,
                    worst.getKey().key());
        }
    }

    /** The median milliseconds of a move across the whole range, for the entry's slowest slider. */
    private static double slowest(Study entry, Question question) {
        Study study = entry.withView(entry.view().withQuestion(question).withRolls(100));
        Solver solver = new Solver();
        double slowest = 0;
        for (Result result : solver.solve(study).series()) {
            for (Slider slider : result.series().sliders()) {
                double[] millis = new double[MOVES];
                for (int move = 0; move < MOVES; move++) {
                    double position = slider.min().doubleValue()
                            + slider.max().subtract(slider.min()).doubleValue() * (move * 5 % MOVES) / (MOVES - 1);
                    long start = System.nanoTime();
                    Results results = solver.solve(study.setting(result.series().id(), slider.draggedTo(position)));
                    new Poster(Figure.of(Frame.after(0, results), Theme.LIGHT), "", Poster.Charts.BOTH)
                            .paint(SCREEN, 1, Theme.LIGHT);
                    millis[move] = (double) (System.nanoTime() - start) / 1e6;
                }
                Arrays.sort(millis);
                slowest = Math.max(slowest, millis[MOVES / 2]);
            }
        }
        return slowest;
    }
}
