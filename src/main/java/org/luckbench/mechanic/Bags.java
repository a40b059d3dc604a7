package org.luckbench.mechanic;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Value;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;

/** The bags of a formula, each made as simple as the question allows before any state is listed. */
final class Bags implements Computing.Memories {
    /** A bag with more kinds of face than this has too many states however they are merged. */
    private static final int MOST_KINDS = 200;

    private final Mechanic root;
    private final List<Bag> all = new ArrayList<>();
    private final Map<Integer, Stock> stocks = new HashMap<>();
    private final BitSet forgotten = new BitSet();
    private final BitSet checked = new BitSet();

    private Bags(Mechanic root) {
        this.root = root;
        collect(root);
    }

    /** For questions about the order of rolls. */
    static Bags forSequence(Mechanic root) {
        return new Bags(root).merged();
    }

    /**
     * For the long-run share of each outcome. Any one draw from a shuffled bag is as likely to be any item, so a bag
     * can be treated as a plain roll unless its draws steer other memory, which would then hint at what is left.
     */
    static Bags forShares(Mechanic root) {
        Bags bags = new Bags(root);
        int before;
        do {
            before = bags.forgotten.cardinality();
            BitSet steering = new Steering(bags.traits(), root).cells();
            bags.all.stream().filter(bag -> !steering.get(bag.cell())).forEach(bag -> bags.forgotten.set(bag.cell()));
        } while (bags.forgotten.cardinality() > before);
        return bags.merged();
    }

    Traits traits() {
        return new Traits((BitSet) forgotten.clone());
    }

    @Override
    public List<Fork> draw(Bag bag, Memory memory) {
        if (forgotten.get(bag.cell())) {
            return Fork.only(memory, stock(bag).faces());
        }
        if (!checked.get(bag.cell())) {
            stock(bag).checkStates();
            checked.set(bag.cell());
        }
        return stock(bag).draw(memory, bag.cell());
    }

    private void collect(Mechanic node) {
        if (node instanceof Bag bag) {
            all.add(bag);
        }
        node.parts().forEach(this::collect);
    }

    private Stock stock(Bag bag) {
        return stocks.computeIfAbsent(bag.cell(), _ -> bag.stock());
    }

    private Bags merged() {
        for (Bag bag : all) {
            try {
                if (!forgotten.get(bag.cell())) {
                    stocks.put(bag.cell(), merged(bag));
                }
            } catch (Mistake perhapsInACaseThatCannotHappen) {
                // The bag stays unmerged. If the mistake is real, listing the states meets it again.
            }
        }
        return this;
    }

    /** Two faces are one kind if the formula does the same with both, whatever its other memories come up with. */
    private Stock merged(Bag bag) {
        Stock stock = stock(bag);
        Trial trial = new Trial(bag);
        Computing computing = new Computing(traits(), trial);
        List<List<Fork>> kinds = new ArrayList<>();
        List<Stock.Pile> piles = new ArrayList<>();
        for (Stock.Pile pile : stock.piles()) {
            trial.face = pile.face();
            List<Fork> effect = computing.roll(root, Memory.FRESH);
            int kind = IntStream.range(0, kinds.size())
                    .filter(i -> same(kinds.get(i), effect))
                    .findFirst()
                    .orElse(-1);
            if (kind >= 0) {
                piles.set(
                        kind,
                        new Stock.Pile(piles.get(kind).face(), piles.get(kind).count() + pile.count()));
            } else if (kinds.size() == MOST_KINDS) {
                return stock;
            } else {
                kinds.add(effect);
                piles.add(pile);
            }
        }
        return new Stock(piles, stock.size(), stock.refill());
    }

    private static boolean same(List<Fork> a, List<Fork> b) {
        return a.size() == b.size()
                && IntStream.range(0, a.size())
                        .allMatch(i -> a.get(i).next().equals(b.get(i).next())
                                && Math.abs(a.get(i).chance() - b.get(i).chance())
                                        <= 1e-14 * a.get(i).chance()
                                && a.get(i).outcome().matches(b.get(i).outcome()));
    }

    /** Forces one bag's face, and lets every other memory give each of its results and note which. */
    private final class Trial implements Computing.Memories {
        private final Bag forced;
        private Value face = Value.zero();

        Trial(Bag forced) {
            this.forced = forced;
        }

        @Override
        public List<Fork> draw(Bag bag, Memory memory) {
            if (bag.cell() == forced.cell()) {
                return Fork.only(memory, Distribution.of(face));
            }
            Stock stock = stock(bag);
            if (forgotten.get(bag.cell())) {
                return Fork.only(memory, stock.faces());
            }
            Limit.CASES.check(
                    (double) stock.piles().size() * stock(forced).piles().size());
            return stock.piles().stream()
                    .map(pile -> new Fork(
                            memory.with(bag.cell(), List.of(pile.face())),
                            (double) pile.count() / stock.size(),
                            Distribution.of(pile.face())))
                    .toList();
        }

        @Override
        public List<Fork> roll(RubberBand band, Memory memory, List<Value> arguments, boolean stepIsFixed) {
            return band.rollBlind(memory, arguments);
        }
    }
}
