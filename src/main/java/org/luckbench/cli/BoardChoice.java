package org.luckbench.cli;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.luckbench.document.Binder;
import org.luckbench.document.Fitting;
import org.luckbench.document.Series;
import org.luckbench.document.Study;

/** Which boards of a file are answered: the one that is {@code named}, or else the {@code usual} ones. */
record BoardChoice(Optional<String> named, BoardChoice.Usual usual) {
    enum Usual {
        FIRST,
        /** For answers that are listed without their boards. */
        EVERY_SERIES,
        EVERY_BOARD
    }

    /** Without their blank series. */
    List<Study> from(Binder binder, Consumer<String> warn) {
        List<Study> all = binder.boards().stream().map(BoardChoice::filled).toList();
        if (named.isPresent()) {
            return List.of(filled(binder.named(named.get())));
        }
        if (usual == Usual.EVERY_BOARD) {
            return all;
        }
        if (usual == Usual.EVERY_SERIES) {
            return all.stream().map(board -> toldApart(board, all)).toList();
        }
        if (all.stream().skip(1).anyMatch(board -> !board.series().isEmpty())) {
            warn.accept("Took " + Binder.nameOf(all.getFirst()) + ", the first of " + all.size()
                    + " boards. Choose another with --board.");
        }
        // Scripts count on a refusal for a file that is nothing but a curve fit, unless they ask for that board.
        return List.of(all.size() == 1 ? all.getFirst().withFitting(Fitting.EMPTY) : all.getFirst());
    }

    private static Study filled(Study board) {
        return board.withSeries(board.series().stream()
                .filter(series -> !series.formula().isBlank())
                .toList());
    }

    /** A series whose name is on another board too goes by its board's name as well. */
    private static Study toldApart(Study board, List<Study> all) {
        return board.withSeries(board.series().stream()
                .map(series -> all.stream().filter(any -> has(any, series)).count() > 1
                        ? series.withName(Binder.nameOf(board) + ": " + series.label())
                        : series)
                .toList());
    }

    private static boolean has(Study board, Series namesake) {
        return board.series().stream().anyMatch(series -> series.label().equals(namesake.label()));
    }

    static Study holding(Series series, List<Study> boards) {
        return boards.stream()
                .filter(board -> board.series().contains(series))
                .findFirst()
                .orElseThrow();
    }
}
