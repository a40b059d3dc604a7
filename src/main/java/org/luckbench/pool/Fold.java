package org.luckbench.pool;

import org.luckbench.probability.Algebra;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Heap;
import org.luckbench.probability.Mixture;
import org.luckbench.probability.Operator;
import org.luckbench.probability.Pool;
import org.luckbench.probability.Value;
import org.luckbench.source.Limit;
import org.luckbench.source.Work;

/** How what the items of a pool are worth is put together. */
public enum Fold {
    TOTAL,
    /** Worths are 1 or 0. */
    ANY,
    /** Worths are heaps. */
    ITEMS;

    /** Pouring two heaps together costs about this share of a plain case. */
    private static final double CASES_IN_A_PAIR = 0.5;

    /** What an empty pool is worth. */
    public Value none() {
        return this == ITEMS ? Heap.EMPTY : Value.zero();
    }

    public Distribution plus(Distribution a, Distribution b) {
        return switch (this) {
            case TOTAL -> Algebra.apply(Operator.ADD, a, b);
            case ANY -> Algebra.apply(Operator.MAX, a, b);
            case ITEMS -> poured(a, b);
        };
    }

    /** Of so many independent rolls. */
    public Distribution times(Distribution one, long count) {
        if (count <= 1) {
            return count == 0 ? Distribution.of(none()) : one;
        }
        if (one.isCertain() && one.ways() == 1) {
            return one.mapped(worth -> times(worth, count));
        }
        Limit.DICE.check((double) count);
        return switch (this) {
            case TOTAL -> Pool.total(one, (int) count);
            case ANY -> {
                Distribution half = times(one, count / 2);
                yield plus(plus(half, half), times(one, count % 2));
            }
            case ITEMS -> oneByOne(one, count);
        };
    }

    public Value times(Value worth, long count) {
        return switch (this) {
            case TOTAL -> Operator.MULTIPLY.apply(worth, Value.of(count));
            case ANY -> count == 0 ? none() : worth;
            case ITEMS -> Heap.of(worth).times(count);
        };
    }

    /** Doubling would pair up two long lists of hands. */
    private static Distribution oneByOne(Distribution one, long count) {
        Distribution all = one;
        double pairs = 0;
        for (long made = 1; made < count; made++) {
            pairs += (double) all.size() * one.size();
            Limit.CASES.check(CASES_IN_A_PAIR * (pairs + (double) all.size() * one.size() * (count - made - 1)));
            all = poured(all, one);
        }
        return all;
    }

    private static Distribution poured(Distribution a, Distribution b) {
        Limit.CASES.check(CASES_IN_A_PAIR * a.size() * b.size());
        Mixture both = Mixture.ofBoth(a, b);
        double piles = 0;
        for (int i = 0; i < a.size(); i++) {
            Work.stopIfCancelled();
            for (int j = 0; j < b.size(); j++) {
                Heap heap = Heap.of(a.value(i)).plus(Heap.of(b.value(j)));
                piles += heap.piles().size();
                both.add(heap, a.chance(i) * b.chance(j));
            }
            Limit.PAIRS.check(piles);
        }
        return both.build();
    }
}
