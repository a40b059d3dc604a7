package org.luckbench.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luckbench.source.Work;

/** Finds where a table changes its law, by dynamic programming over every way to cut it into two to four stretches. */
final class StretchSearch {
    private static final int MOST = 4;
    private static final int ROWS_SEARCHED = 120;
    private static final List<Piece> PIECES = List.of(Piece.values());

    private final BitSet places;
    private final Sample sample;
    private final Sample some;
    /** By piece, the row after the last, and first row. */
    private final double[][][] squares;

    /** The cheapest cut if the table is rounded. */
    private final Optional<Cut> rounded;

    /** Each piece starts at the row of the same index in {@code firsts}. */
    private record Cut(List<Piece> pieces, List<Integer> firsts, double squares, double cost) {}

    private StretchSearch(Sample whole, BitSet places) {
        this.places = places;
        sample = whole.only(places);
        some = sample.thinned(ROWS_SEARCHED);
        squares = new double[PIECES.size()][some.size() + 1][];
        for (double[][] byEnd : squares) {
            Arrays.setAll(byEnd, double[]::new);
        }
        Sweep sweep = new Sweep(some);
        for (int last = 0; last < some.size(); last++) {
            Work.stopIfCancelled();
            sweep.clear();
            for (int first = last; first >= 0; first--) {
                sweep.add(first);
                for (int piece = 0; piece < PIECES.size(); piece++) {
                    squares[piece][last + 1][first] = sweep.squares(PIECES.get(piece));
                }
            }
        }
        rounded = cheapest(1.5 * some.roundingVariance());
    }

    /** The layouts worth a trial: of all the rows, and without those that may be hand-tuned. */
    static List<Shape> shapes(Sample sample) {
        BitSet calm = Spikes.without(sample);
        StretchSearch all = new StretchSearch(sample, sample.all());
        List<StretchSearch> fewer = new ArrayList<>();
        if (!calm.equals(all.places)) {
            fewer.add(new StretchSearch(sample, calm));
        }
        boolean settled = calm.cardinality() == sample.size() - 1
                && fewer.getFirst().rounded.filter(cut -> !all.scatters(cut)).isPresent();
        if (!settled) {
            all.withoutOneRow().ifPresent(fewer::add);
        }
        return Stream.concat(fewer.stream().flatMap(search -> search.layouts(search.places)), all.layouts(calm))
                .distinct()
                .toList();
    }

    /**
     * Near a break, a hand-tuned row need not stand out from its neighbours. But the cut then breaks beside it or misses it
     * most, and is far better without it.
     */
    private Optional<StretchSearch> withoutOneRow() {
        if (rounded.isEmpty() || some.size() < sample.size()) {
            return Optional.empty();
        }
        Cut cut = rounded.get();
        double[] misses = layout(cut, places)
                .fit(sample)
                .map(draft -> draft.misses(sample))
                .orElseGet(() -> new double[sample.size()]);
        int worst = places.stream()
                .boxed()
                .max(Comparator.comparingDouble(i -> Math.abs(misses[i])))
                .orElseThrow();
        if (!scatters(cut) && Math.abs(misses[worst]) < sample.weightedStep(worst)) {
            return Optional.empty();
        }
        return Stream.concat(
                        Stream.of(worst), cut.firsts().stream().skip(1).flatMap(first -> Stream.of(first - 1, first)))
                .distinct()
                .map(suspect -> {
                    BitSet others = sample.all();
                    others.clear(suspect);
                    return new StretchSearch(sample, others);
                })
                .filter(search -> search.rounded
                        .filter(better -> better.squares() < cut.squares() / 2)
                        .isPresent())
                .min(Comparator.comparingDouble(
                        search -> search.rounded.orElseThrow().cost()));
    }

    private boolean scatters(Cut cut) {
        return cut.squares() > some.roundingVariance() * some.size();
    }

    /** The cheapest cuts if the table is exact, if it is rounded, and if it scatters. */
    private Stream<Shape> layouts(BitSet trusted) {
        double exact = Math.max(1e-9 * some.roundingVariance(), some.dust() * some.dust());
        return Stream.of(
                        cheapest(exact).filter(cut -> cut.squares() <= exact * some.size()),
                        rounded,
                        rounded.filter(this::scatters).flatMap(cut -> cheapest(2 * cut.squares() / some.size())))
                .flatMap(Optional::stream)
                .map(cut -> layout(cut, trusted));
    }

    private Shape layout(Cut cut, BitSet trusted) {
        return new Stretches(cut.pieces(), starts(cut), trusted);
    }

    private Optional<Cut> cheapest(double variance) {
        int rows = some.size();
        double perTerm = variance * (Math.log(rows) + 2);
        // By the number of pieces, and the row after their last.
        double[][] costs = new double[MOST + 1][rows + 1];
        int[][] lastFirst = new int[MOST + 1][rows + 1];
        Piece[][] lastPiece = new Piece[MOST + 1][rows + 1];
        Stream.of(costs).forEach(byEnd -> Arrays.fill(byEnd, Double.POSITIVE_INFINITY));
        costs[0][0] = 0;
        for (int end = 1; end <= rows; end++) {
            if (end < rows && some.x[end] == some.x[end - 1]) {
                continue;
            }
            for (int count = 1; count <= (end < rows ? MOST - 1 : MOST); count++) {
                for (Piece piece : PIECES) {
                    double[] byFirst = squares[PIECES.indexOf(piece)][end];
                    double terms = perTerm * (piece.complexity + 1);
                    for (int first = 0; first < (count == 1 ? 1 : end); first++) {
                        double cost = costs[count - 1][first] + byFirst[first] + terms;
                        if (cost < costs[count][end]) {
                            costs[count][end] = cost;
                            lastFirst[count][end] = first;
                            lastPiece[count][end] = piece;
                        }
                    }
                }
            }
        }
        return IntStream.rangeClosed(2, MOST)
                .boxed()
                .filter(count -> Double.isFinite(costs[count][rows]))
                .min(Comparator.comparingDouble(count -> costs[count][rows]))
                .map(count -> traced(count, lastFirst, lastPiece, costs[count][rows]));
    }

    private Cut traced(int count, int[][] lastFirst, Piece[][] lastPiece, double cost) {
        List<Piece> pieces = new ArrayList<>();
        List<Integer> firsts = new ArrayList<>();
        double sum = 0;
        for (int left = count, end = some.size(); left > 0; left--, end = firsts.getFirst()) {
            pieces.addFirst(lastPiece[left][end]);
            firsts.addFirst(lastFirst[left][end]);
            sum += squares[PIECES.indexOf(pieces.getFirst())][end][firsts.getFirst()];
        }
        return new Cut(pieces, firsts, sum, cost);
    }

    /** The x at which each piece after the first starts. Where only some rows were searched, each is placed among them all. */
    private List<Double> starts(Cut cut) {
        List<Double> starts = new ArrayList<>(
                cut.firsts().stream().skip(1).map(first -> some.x[first]).toList());
        for (int i = 0; i < starts.size() && some.size() < sample.size(); i++) {
            Sample both = sample.between(
                    i == 0 ? Double.NEGATIVE_INFINITY : starts.get(i - 1),
                    i + 1 < starts.size() ? starts.get(i + 1) : Double.POSITIVE_INFINITY);
            starts.set(i, bestStart(both, cut.pieces().get(i), cut.pieces().get(i + 1), starts.get(i)));
        }
        return starts;
    }

    private static double bestStart(Sample both, Piece left, Piece right, double guess) {
        double[] before = new double[both.size()];
        Sweep sweep = new Sweep(both);
        for (int i = 0; i < both.size(); i++) {
            before[i] = sweep.squares(left);
            sweep.add(i);
        }
        sweep.clear();
        double best = guess;
        double least = Double.POSITIVE_INFINITY;
        for (int i = both.size() - 1; i > 0; i--) {
            sweep.add(i);
            double squares = before[i] + sweep.squares(right);
            if (squares < least && both.x[i] != both.x[i - 1]) {
                least = squares;
                best = both.x[i];
            }
        }
        return best;
    }
}
