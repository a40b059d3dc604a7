package org.luckbench.analysis;

import java.util.Optional;
import org.luckbench.mechanic.Darts;
import org.luckbench.mechanic.Play;
import org.luckbench.mechanic.Player;
import org.luckbench.mechanic.Rule;
import org.luckbench.random.Luck;

/**
 * The rolls that a seed gives. Where early luck decides the long run, a fresh player takes over after 100 rolls, the
 * next after 101, and so on: both the number of players and the length of their games grow without end.
 */
final class Rolls {
    private static final long FIRST_GAME = 100;

    private final Player player;
    private long game = FIRST_GAME;
    private long nextChange;

    Rolls(Rule rule, Luck luck, boolean manyPlayers) {
        player = rule.player(luck);
        nextChange = manyPlayers ? game : Long.MAX_VALUE;
    }

    Play play() {
        return player.play();
    }

    Optional<Darts.Picture> darts() {
        return player.darts();
    }

    void startAfresh() {
        player.startAfresh();
    }

    long nextChange() {
        return nextChange;
    }

    boolean changePlayerIfDue(long rollsMade) {
        if (rollsMade < nextChange) {
            return false;
        }
        player.startAfresh();
        nextChange += ++game;
        return true;
    }
}
