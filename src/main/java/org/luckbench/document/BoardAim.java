package org.luckbench.document;

import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luckbench.analysis.Query;
import org.luckbench.analysis.Question;
import org.luckbench.anydice.Outputs;
import org.luckbench.anydice.Program;
import org.luckbench.source.Mistake;
import org.luckbench.tuning.Aim;

/**
 * A goal that a board keeps: what is wanted of a series, under the question that was open when it was set.
 *
 * @param row the name of one of the series' rows or outputs, or empty
 * @param output of a program, from 0. It counts only if the output has no name, or shares it.
 */
public record BoardAim(int series, String row, int output, Query query, Aim aim) {
    /** A slider that tuning leaves alone. A shared one has {@link Binder#NO_ID}. */
    public record Lock(int series, String slider) {}

    /** The series, row or output that is measured. Throws a {@link Mistake} if that has gone. */
    public Series subjectIn(Study board) {
        return subjectIn(board, BoardAim::outputsOf);
    }

    /** The same, where a program need not be run for its {@code outputs}. */
    public Series subjectIn(Study board, Function<Series, List<Series>> outputs) {
        Series whole = board.find(series).orElseThrow(() -> new Mistake("Its series has gone."));
        if (whole.isProgram()) {
            return row.isEmpty()
                    ? whole.forOutput(output, whole.label() + ", output " + (output + 1))
                    : whole.forOutput(namedAmong(outputs.apply(whole), whole), whole.label() + ", " + row);
        }
        if (!whole.hasRows() && row.isEmpty()) {
            return whole;
        }
        List<Series> named = whole.eachRow(false).stream()
                .filter(one -> whole.hasRows() && one.name().equals(row))
                .toList();
        if (named.size() > 1) {
            throw new Mistake(whole.label() + " has several rows called " + row + ". Give each a name of its own.");
        }
        return named.stream()
                .findFirst()
                .orElseThrow(() -> new Mistake(
                        row.isEmpty()
                                ? whole.label() + " has rows now. Set the goal again, for one of them."
                                : whole.label() + " has no row called " + row + "."));
    }

    /** Empty unless the program has it word for word: a name such as "d[N]" changes with a slider. */
    public static String nameOf(Series output, Series program) {
        String prefix = program.name() + ": ";
        String name = output.label().substring(output.label().startsWith(prefix) ? prefix.length() : 0);
        return program.formula().contains('"' + name + '"') ? name : "";
    }

    private Series namedAmong(List<Series> outputs, Series program) {
        return outputs.stream()
                .filter(one -> nameOf(one, program).equals(row))
                .min(Comparator.comparingInt(one -> Math.abs(one.output().orElseThrow() - output)))
                .orElseThrow(() -> new Mistake(program.label() + " has no output called " + row + "."));
    }

    private static List<Series> outputsOf(Series program) {
        Outputs run = Program.read(program.formula()).run(Map.of());
        return IntStream.range(0, run.list().size())
                .mapToObj(i -> program.forOutput(run, i, run.list().get(i).name()))
                .toList();
    }

    public boolean countsHits() {
        return query.countsHits() || aim.measure().kind().isLongRun();
    }

    /** Whether an answer to this query is the one that it is about. */
    public boolean asks(Query other) {
        return query.equals(countsHits() ? other : other.withHit(query.hit()));
    }

    /** Which series and question it is about, as far as the board leaves that in doubt. */
    public String contextOn(Study board) {
        Optional<Series> whole = board.find(series);
        return Stream.of(
                        board.series().size() > 1 ? whole.map(Series::label).orElse("") : "",
                        row.isEmpty() && whole.filter(Series::isProgram).isPresent() ? "output " + (output + 1) : row,
                        asks(board.view().query()) || aim.measure().kind().isLongRun()
                                ? ""
                                : query.question().heading(query.rolls()),
                        query.question() == Question.GOAL
                                        && !query.goal().equals(board.view().get(Setting.GOAL))
                                ? "goal: " + query.goal().inWords()
                                : "",
                        countsHits() && !query.hit().equals(board.view().hit())
                                ? "hit: " + query.hit().written()
                                : "")
                .filter(words -> !words.isEmpty())
                .collect(Collectors.joining(", "));
    }

    /** With its context, if it needs any. */
    public String inWordsOn(Study board) {
        String context = contextOn(board);
        return aim.inWords() + (context.isEmpty() ? "" : " (" + context + ")");
    }

    public BoardAim withTarget(BigDecimal changed) {
        return new BoardAim(series, row, output, query, new Aim(aim.measure(), aim.comparison(), changed));
    }

    BoardAim forSeries(int id) {
        return new BoardAim(id, row, output, query, aim);
    }

    BoardAim withRow(String changed) {
        return new BoardAim(series, changed, output, query, aim);
    }

    BoardAim withOutput(int changed) {
        return new BoardAim(series, row, changed, query, aim);
    }

    BoardAim withQuery(Query changed) {
        return new BoardAim(series, row, output, changed, aim);
    }
}
