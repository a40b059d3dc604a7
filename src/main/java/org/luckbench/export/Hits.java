package org.luckbench.export;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.luckbench.analysis.Answer;
import org.luckbench.analysis.Hit;
import org.luckbench.analysis.Query;
import org.luckbench.chart.Figure;
import org.luckbench.document.Series;

/** What counted as a hit, by the name of each series: an export leaves the window that says so behind. */
record Hits(Map<String, String> words, Query query) {
    private static Hits noneYet(Figure figure) {
        return new Hits(
                new LinkedHashMap<>(), figure.frame().results().study().view().query());
    }

    static Hits of(Figure figure) {
        Hits hits = noneYet(figure);
        figure.shown().forEach(one -> one.answer().hit().ifPresent(hit -> hits.add(one.name(), hit.inWords())));
        return hits;
    }

    /** Of series whose sliders are moved. */
    static Hits along(Figure figure, List<Series> moved) {
        Hits hits = noneYet(figure);
        for (Series series : moved) {
            figure.frame()
                    .results()
                    .find(series.id())
                    .flatMap(result -> result.solved())
                    .ifPresent(solved -> hits.add(series.label(), alongASweep(solved.answer())));
        }
        return hits;
    }

    /** The highest number may move with the slider. */
    private static String alongASweep(Answer answer) {
        return answer.hit()
                .filter(hit -> !answer.query().hit().equals(Hit.HIGHEST)
                        || !hit.target().isNumber()
                        || answer.rule().isYesOrNo())
                .map(hit -> hit.inWords())
                .orElse("the highest outcome");
    }

    /** Series may share a name, and then their rows cannot be told apart either. */
    private void add(String series, String hit) {
        words.merge(series, hit, (first, next) -> first.equals(next) ? first : first + "; " + next);
    }

    String inWords() {
        return words.values().stream().distinct().collect(Collectors.joining("; "));
    }

    /** With a column for the hit at the end, after one for a session's length. Each row must start with its series. */
    Csv addedTo(Csv numbers) {
        boolean session = query.question().isAboutASession();
        return new Csv(
                Csv.headings(numbers.headings(), session ? List.of("Rolls in a session") : List.of(), "A hit is"),
                () -> numbers.rows()
                        .get()
                        .<List<?>>map(row -> Csv.row(
                                row,
                                session ? List.of(query.rolls()) : List.of(),
                                words.getOrDefault(String.valueOf(row.getFirst()), ""))));
    }
}
