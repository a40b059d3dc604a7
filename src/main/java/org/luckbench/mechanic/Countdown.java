package org.luckbench.mechanic;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import org.luckbench.chain.Graph;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Mixture;
import org.luckbench.probability.Tails;
import org.luckbench.probability.Value;
import org.luckbench.source.Haste;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;
import org.luckbench.source.Work;

/** The number of rolls until something is done, found by carrying every unfinished position forward roll by roll. */
public final class Countdown {
    /** The positions that lead nowhere: the goal, and all those that were not listed. The others follow them. */
    static final int DONE = 0;

    static final int UNLISTED = 1;
    static final int FIRST = 2;

    static final double MOST_MOVES = 1.5e9;

    /** An endless tail is cut here, far enough out that it does not show in the mean either. */
    private static final double CUT = 1e-15;

    /** Up to this many moves, every position is carried and a tail that ends is followed to its end. */
    private static final double MOVES_FOR_EVERYTHING = 4e7;

    private static final double MOVES_IN_A_SECOND = 2.5e8;
    /** A wait that is heading for this many times its moves is given up early. */
    private static final int HOPELESS = 4;
    /** Before this many rolls, a soft pity may still be to come. */
    private static final int FEWEST_FOR_A_TREND = 1024;

    private static final double NEGLIGIBLE_POSITION = 1e-24;

    private final Graph graph;
    private final double cut = Tails.cut(CUT);
    private final double negligible = Tails.cut(NEGLIGIBLE_POSITION);
    private final double mostMoves;
    private final boolean[] isEntered;
    private double[] here;
    private double[] next;
    private final int[] occupied;
    private final int[] entered;
    private int count;
    private double waiting = 1;
    private double waitingHalfAsLong = 1;
    private double lost;
    private double moves;

    /** {@code start} has the chance of beginning at each of the {@code starts}. */
    Countdown(Graph graph, BitSet starts, double[] start, double mostMoves) {
        this.graph = graph;
        this.mostMoves = mostMoves;
        here = start;
        next = new double[graph.size()];
        isEntered = new boolean[graph.size()];
        occupied = Arrays.copyOf(starts.stream().toArray(), graph.size());
        entered = new int[graph.size()];
        count = starts.cardinality();
    }

    /** The wait for a hit, where each move of the chain may hit or miss. */
    public static Countdown toHit(
            Chain chain,
            IntToDoubleFunction hit,
            IntToDoubleFunction miss,
            IntPredicate canMiss,
            BitSet starts,
            double[] start) {
        Graph.Builder graph = withEnds();
        for (int state = 0; state < chain.size(); state++) {
            for (int move = chain.firstMove(state); move < chain.firstMove(state + 1); move++) {
                if (hit.applyAsDouble(move) > 0) {
                    graph.add(DONE, hit.applyAsDouble(move));
                }
                if (canMiss.test(move)) {
                    graph.add(FIRST + chain.target(move), miss.applyAsDouble(move));
                }
            }
            graph.nextState();
        }
        BitSet positions = new BitSet();
        starts.stream().forEach(state -> positions.set(FIRST + state));
        double[] chances = new double[FIRST + chain.size()];
        System.arraycopy(start, 0, chances, FIRST, chain.size());
        return new Countdown(graph.build(), positions, chances, MOST_MOVES);
    }

    static Graph.Builder withEnds() {
        Graph.Builder graph = new Graph.Builder();
        graph.nextState();
        graph.nextState();
        return graph;
    }

    /**
     * Counts down, once. What is not finished by then is cut, and may last as long as {@code longest}.
     *
     * @param wholeTail how many rolls a tail is followed for, however unlikely, in the hope that it ends
     * @param mostRolls how many rolls the graph is right for
     */
    public Mixture rolls(double longest, long wholeTail, long mostRolls) {
        Mixture rolls = new Mixture();
        LongTail tail = new LongTail(graph, cut);
        boolean mayBeLong = Double.isInfinite(longest) && mostRolls > Limit.OUTCOMES.most();
        for (long made = 0; count > 0 && made < mostRolls && !isFarEnough(made, wholeTail); ) {
            Optional<Distribution> rest = mayBeLong ? tail.after(made, here, waiting) : Optional.empty();
            if (rest.isPresent()) {
                return rolls.add(rest.get(), waiting).cutting(lost);
            }
            Limit.OUTCOMES.check((double) ++made);
            step(made, rolls);
            if (Long.bitCount(made) == 1) {
                refuseIfThinningTooSlowly(made, longest);
            }
        }
        boolean ended = count == 0 && lost == 0;
        return rolls.cutting(waiting + lost).reaching(ended ? Bounds.NONE : Bounds.NONE.with(longest));
    }

    private void refuseIfThinningTooSlowly(long made, double longest) {
        if (moves > mostMoves / 32 && (wanderersLinger() || movesToCome(made, longest) > HOPELESS * mostMoves)) {
            throw tooLong();
        }
        waitingHalfAsLong = waiting;
    }

    /** The players who wander off into endless positions may come back too slowly for the moves that are left. */
    private boolean wanderersLinger() {
        return waitingHalfAsLong < 0.5
                && waiting > waitingHalfAsLong / 2
                && Arrays.stream(graph.target()).anyMatch(to -> to == UNLISTED);
    }

    /** If the wait goes on thinning as it has since it was half as long; 0 while that shows no trend, or where a {@link LongTail} may cut it short. */
    private double movesToCome(long made, double longest) {
        double thinned = -StrictMath.log(waiting);
        double before = -StrictMath.log(waitingHalfAsLong);
        if (Double.isInfinite(longest) || made < FEWEST_FOR_A_TREND || before < 1e-9 || thinned <= before) {
            return 0;
        }
        double doublings = StrictMath.log(-StrictMath.log(cut) / thinned) / StrictMath.log(thinned / before);
        return moves * Math.min(longest / (double) made, StrictMath.pow(2, doublings));
    }

    private boolean isFarEnough(long made, long wholeTail) {
        return waiting <= cut && (made >= wholeTail || moves >= MOVES_FOR_EVERYTHING);
    }

    private void step(long roll, Mixture rolls) {
        Work.stopIfCancelled();
        int reached = spread();
        if (moves > mostMoves) {
            throw tooLong();
        }
        if (moves > MOVES_IN_A_SECOND) {
            Haste.putOffIfPressed();
        }
        double[] emptied = here;
        here = next;
        next = emptied;
        count = 0;
        waiting = 0;
        double faintest = moves > MOVES_FOR_EVERYTHING ? negligible : 0;
        for (int i = 0; i < reached; i++) {
            int position = entered[i];
            double chance = here[position];
            isEntered[position] = false;
            if (position >= FIRST && chance >= faintest) {
                occupied[count++] = position;
                waiting += chance;
                continue;
            }
            here[position] = 0;
            if (position == DONE) {
                rolls.add(Value.of(roll), chance);
            } else {
                lost += Math.max(Double.MIN_NORMAL, chance);
                if (position == UNLISTED && lost > cut) {
                    throw Limit.POSITIONS.refusal();
                }
            }
        }
    }

    /** Moves every chance on by one roll, and returns how many positions it reached. */
    private int spread() {
        int[] first = graph.first();
        int[] target = graph.target();
        double[] chance = graph.chance();
        int reached = 0;
        long made = 0;
        for (int i = 0; i < count; i++) {
            int position = occupied[i];
            double weight = here[position];
            here[position] = 0;
            made += first[position + 1] - first[position];
            for (int move = first[position]; move < first[position + 1]; move++) {
                int to = target[move];
                next[to] += weight * chance[move];
                if (!isEntered[to]) {
                    isEntered[to] = true;
                    entered[reached++] = to;
                }
            }
        }
        moves += (double) made;
        return reached;
    }

    static Mistake tooLong() {
        return Mistake.pastLimit("This wait is too long to be worked out roll by roll. Choose a nearer goal.");
    }

    /** No mere excess of size, since playing so long a wait would not help. */
    public static void refuseRarerThanTheLimit(double rolls) {
        if (!(rolls <= (double) Limit.GAP.most() * (1 + 1e-9))) {
            throw new Mistake(Limit.GAP.refusal().getMessage());
        }
    }
}
