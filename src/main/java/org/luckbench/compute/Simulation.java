package org.luckbench.compute;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.luckbench.source.Crew;
import org.luckbench.source.Work;

/**
 * Plays every series in step in the background, and hands out frames. It sleeps while there is nothing to do, nobody
 * watches, or the rolls have converged. Commands may come from any thread.
 */
public final class Simulation implements AutoCloseable {
    /** Called on the simulation's thread. */
    public interface Listener {
        /** {@code converged} says that rolling has stopped by itself, until it is told to play or the count restarts. */
        void show(Frame frame, boolean converged);
    }

    public static final double FLAT_OUT = Double.POSITIVE_INFINITY;

    /** Cumulative curves that are nowhere further apart than this differ by less than a pixel. */
    public static final double CLOSE = 0.0005;

    private static final long FRAME_NANOS = 33_000_000;

    /** How long the bars of a change are played for before they are first shown. */
    private static final long REPLAY_NANOS = 2_000_000;

    /** How long a command may wait for a batch of rolls, roughly. */
    private static final long BATCH_NANOS = 1_000_000;

    /** The next move of a drag would throw further rolls away, and they would hold up its curve. */
    private static final long SETTLING_NANOS = 80_000_000;

    private final BlockingQueue<Runnable> commands = new LinkedBlockingQueue<>();
    private final Listener listener;
    private final Thread thread = Work.thread("luckbench-simulation", this::serve);
    private final Crew crew = Crew.ofAllCoresButOne();
    private final RunsInStep runs = new RunsInStep(crew);
    private volatile boolean outdated;
    private boolean playing;
    private boolean watched = true;
    private boolean converged;
    private boolean goingOn;

    /** Whether the results are a further move of a drag, whose curve is shown at once over the bars of the move before. */
    private boolean following;

    private boolean barsAreBehind;
    private Frame replayed = Frame.NONE;
    private double pace = 1;
    private double owed;
    private long lastTick = System.nanoTime();
    private long settledAt = lastTick;

    public Simulation(Listener listener) {
        this.listener = listener;
        thread.start();
    }

    /** Rolling flat out waits for the next results, which would throw its rolls away and need its processor. */
    public void expectResults() {
        outdated = true;
    }

    public void show(Results results) {
        commands.add(() -> {
            outdated = false;
            if (runs.seat(results)) {
                following = System.nanoTime() < settledAt && replayed.canLendRollsTo(results);
                goingOn = false;
                settledAt = System.nanoTime() + SETTLING_NANOS;
            }
        });
    }

    /** Playing on from convergence does not stop there again. */
    public void setPlaying(boolean on) {
        commands.add(() -> {
            playing = on;
            goingOn |= on && converged;
            owed = 0;
            lastTick = System.nanoTime();
        });
    }

    /** Rolling waits while the charts are out of sight. */
    public void setWatched(boolean on) {
        commands.add(() -> watched = on);
    }

    /** In rolls a second, or {@link #FLAT_OUT}. */
    public void setPace(double rollsASecond) {
        commands.add(() -> pace = rollsASecond);
    }

    public void rollOnce() {
        commands.add(() -> runs.aimAt(runs.aim() + 1));
    }

    public void reset() {
        commands.add(() -> {
            runs.reset();
            goingOn = false;
        });
    }

    @Override
    public void close() {
        thread.interrupt();
    }

    private void serve() {
        try (crew) {
            while (true) {
                try {
                    step();
                } catch (CancellationException closed) {
                    return;
                } catch (RuntimeException | Error failure) {
                    giveUp(failure);
                }
            }
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }

    /** Rolling goes on with the next results. */
    private void giveUp(Throwable failure) {
        try {
            replayed = Frame.NONE;
            runs.fail(Failures.explain(failure));
            converged = false;
            listener.show(runs.frame(), false);
        } catch (RuntimeException | Error again) {
            Logger.getLogger(Simulation.class.getName()).log(Level.WARNING, "A failure could not be shown", again);
        }
    }

    private void step() throws InterruptedException {
        boolean commanded = obey();
        long before = runs.rolls();
        if (following) {
            following = false;
            barsAreBehind = true;
            converged = false;
            listener.show(new Frame(runs.results(), replayed.rolls(), replayed.runs()), false);
            play(true);
            replayed = runs.frame();
            return;
        }
        play(commanded);
        // A frame that a command cut short would only keep the painter from the one that follows.
        if (commanded || ((barsAreBehind || runs.rolls() != before) && commands.isEmpty())) {
            replayed = runs.frame();
            barsAreBehind = false;
            converged = !goingOn && runs.hasConverged();
            listener.show(replayed, converged);
        }
    }

    private boolean isRolling() {
        return playing && watched && !converged && !runs.isEmpty() && !(outdated && pace == FLAT_OUT);
    }

    /** Waits for the next command or frame, and says whether there were commands. */
    private boolean obey() throws InterruptedException {
        boolean behind = barsAreBehind || runs.rolls() < runs.aim() || (isRolling() && pace == FLAT_OUT);
        Runnable command = behind || isRolling()
                ? commands.poll(Math.max(behind ? 0 : FRAME_NANOS, settledAt - System.nanoTime()), TimeUnit.NANOSECONDS)
                : commands.take();
        boolean any = command != null;
        for (; command != null; command = commands.poll()) {
            command.run();
        }
        return any;
    }

    /** After a command the frame is due almost at once, so that the charts keep up with a drag. */
    private void play(boolean urgent) {
        long now = System.nanoTime();
        boolean flatOut = isRolling() && pace == FLAT_OUT && !urgent;
        if (isRolling() && pace != FLAT_OUT) {
            owed += pace * Math.min(0.25, (double) (now - lastTick) / 1e9);
            runs.aimAt(Math.max(runs.aim(), runs.rolls() + (long) owed));
            owed -= Math.floor(owed);
        }
        lastTick = now;
        long deadline = now + (urgent ? REPLAY_NANOS : FRAME_NANOS);
        for (long batch = 1; (flatOut || runs.rolls() < runs.aim()) && System.nanoTime() < deadline; ) {
            long start = System.nanoTime();
            runs.advanceTo(flatOut ? runs.rolls() + batch : Math.min(runs.aim(), runs.rolls() + batch));
            batch *= System.nanoTime() - start < BATCH_NANOS && batch < Integer.MAX_VALUE ? 2 : 1;
            if (!urgent && !commands.isEmpty()) {
                break;
            }
        }
    }
}
