package org.luckbench.mechanic;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.luckbench.random.Luck;

/** Someone playing a rule: a stream of luck and the rule's memory. For one thread at a time. */
public final class Player {
    private final Darts darts = new Darts();
    private final Playing playing;
    private final Play play;

    Player(Mechanic root, Luck luck, boolean estimating, Function<Bag, BagContents> stocks) {
        playing = new Playing(Traits.ofTree(root), luck, darts, estimating, stocks);
        play = playing.ofRoot(root);
    }

    public Play play() {
        return play;
    }

    /** Hands over to a fresh player, who goes on with the same stream of luck. */
    public void startAfresh() {
        playing.forget();
    }

    /** The numbers that the designer's own states hold now, always in the same order. */
    public double[] states() {
        return playing.states();
    }

    /** The states that could have changed and have not, by numbers that are the same for every player. */
    public Set<Integer> stillStates() {
        return playing.stillStates();
    }

    public Optional<Darts.Picture> darts() {
        return darts.picture();
    }

    /** The work so far, in steps that are the same on every machine. A random number is four. */
    public long effort() {
        return playing.effort().spent();
    }

    /** Those of journeys so far, with the rolls of every until and collect. */
    public long rounds() {
        return playing.effort().rounds();
    }

    /** In an estimate: for each rare chance that was tried, how often it should have come up so far. */
    public Map<Double, Double> rareHitsDue() {
        return playing.rarities().expected();
    }

    /** In an estimate: for each large amount that depends on a test, whether it has come up so far. */
    public Map<Double, Boolean> prizesWon() {
        return playing.rarities().prizesWon();
    }
}
