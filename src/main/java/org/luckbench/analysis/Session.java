package org.luckbench.analysis;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Mixture;
import org.luckbench.probability.Value;
import org.luckbench.source.Mistake;
import org.luckbench.source.Work;

/**
 * Hits, or the longest drought or streak, in a set number of rolls from a fresh start. Each position, a state and the
 * length of the run in progress, carries a row with the chance of every score so far.
 */
final class Session {
    private static final class Row {
        private final double[] chances;
        private int low = Integer.MAX_VALUE;
        private int high = -1;

        Row(int size) {
            chances = new double[size];
        }
    }

    private static final double MOST_STEPS = 2e9;
    private static final double MOST_CHANCES = 1e7;

    private final HitChain moves;
    private final Query query;
    private final Deque<Row> spare = new ArrayDeque<>();
    private Map<Long, Row> next = new HashMap<>();
    private double steps;

    private Session(HitChain moves, Query query) {
        this.moves = moves;
        this.query = query;
    }

    static Distribution of(HitChain moves, Query query) {
        Session session = new Session(moves, query);
        session.reach(0, 0, 0, 0).chances[0] = 1;
        for (int roll = 0; roll < query.rolls(); roll++) {
            Map<Long, Row> now = session.next;
            session.next = HashMap.newHashMap(now.size());
            now.forEach(session::roll);
        }
        double[] total = new double[query.rolls() + 1];
        Mixture scores = new Mixture().by(moves.method());
        for (Row row : session.next.values()) {
            scores.reaching(new Bounds(row.low, row.high));
            for (int score = row.low; score <= row.high; score++) {
                total[score] += row.chances[score];
            }
        }
        IntStream.range(0, total.length)
                .filter(score -> total[score] > 0)
                .forEach(score -> scores.add(Value.of(score), total[score]));
        return scores.build();
    }

    private void roll(long position, Row row) {
        Work.stopIfCancelled();
        int state = (int) (position / (query.rolls() + 1));
        int run = (int) (position % (query.rolls() + 1));
        for (int move = moves.chain().firstMove(state); move < moves.chain().firstMove(state + 1); move++) {
            follow(move, true, run, row);
            follow(move, false, run, row);
        }
        Arrays.fill(row.chances, row.low, row.high + 1, 0);
        row.low = Integer.MAX_VALUE;
        row.high = -1;
        spare.push(row);
    }

    private void follow(int move, boolean hits, int run, Row from) {
        if (!moves.isPossible(move, hits)) {
            return;
        }
        boolean counting = query.question() == Question.HITS;
        int shift = counting && hits ? 1 : 0;
        int newRun = !counting && hits == (query.question() == Question.STREAK) ? run + 1 : 0;
        Row to = reach(
                moves.chain().target(move),
                newRun,
                Math.max(newRun, from.low + shift),
                Math.max(newRun, from.high + shift));
        double chance = moves.chance(move, hits);
        int score = from.low;
        for (; score < newRun && score <= from.high; score++) {
            to.chances[newRun] += chance * from.chances[score];
        }
        for (; score <= from.high; score++) {
            to.chances[score + shift] += chance * from.chances[score];
        }
        steps += from.high - from.low + 40;
        if (steps > MOST_STEPS || (double) next.size() * query.rolls() > MOST_CHANCES) {
            throw Mistake.betterPlayed("This session is too long to work out. Shorten it.");
        }
    }

    private Row reach(int state, int run, int low, int high) {
        Row row = next.computeIfAbsent(
                (long) state * (query.rolls() + 1) + run,
                _ -> spare.isEmpty() ? new Row(query.rolls() + 1) : spare.pop());
        row.low = Math.min(row.low, low);
        row.high = Math.max(row.high, high);
        return row;
    }
}
