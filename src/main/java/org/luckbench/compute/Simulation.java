package org.luckbench.compute;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.luckbench.source.Work;

/**
 * Plays every series in step on a thread of its own, and hands out frames. It sleeps while there is nothing to do.
 * Commands may come from any thread.
 */
public final class Simulation implements AutoCloseable {
    public static final double FLAT_OUT = Double.POSITIVE_INFINITY;

    private static final long FRAME_NANOS = 33_000_000;
    private static final Logger LOG = Logger.getLogger(Simulation.class.getName());

    private final BlockingQueue<Runnable> commands = new LinkedBlockingQueue<>();
    private final Consumer<Frame> listener;
    private final Thread thread = Work.thread("luckbench-simulation", this::serve);
    private final Table table = new Table();
    private boolean playing;
    private double pace = 1;
    private double owed;
    private long lastTick = System.nanoTime();

    public Simulation(Consumer<Frame> listener) {
        this.listener = listener;
        thread.start();
    }

    public void show(Results results) {
        commands.add(() -> table.seat(results));
    }

    public void setPlaying(boolean on) {
        commands.add(() -> {
            playing = on;
            owed = 0;
            lastTick = System.nanoTime();
        });
    }

    /** In rolls a second, or {@link #FLAT_OUT}. */
    public void setPace(double rollsASecond) {
        commands.add(() -> pace = rollsASecond);
    }

    public void rollOnce() {
        commands.add(() -> table.aimAt(table.aim() + 1));
    }

    public void reset() {
        commands.add(table::reset);
    }

    @Override
    public void close() {
        thread.interrupt();
    }

    private void serve() {
        try {
            while (true) {
                boolean changed = obey();
                long before = table.rolls();
                try {
                    play(changed);
                    if (changed || table.rolls() != before) {
                        listener.accept(table.frame());
                    }
                } catch (CancellationException closed) {
                    return;
                } catch (RuntimeException failure) {
                    LOG.log(Level.WARNING, "The simulation stopped", failure);
                    playing = false;
                    table.aimAt(table.rolls());
                }
            }
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }

    /** Waits for the next command or frame, and says whether there were commands. */
    private boolean obey() throws InterruptedException {
        boolean active = playing && !table.isEmpty();
        boolean behind = table.rolls() < table.aim() || (active && pace == FLAT_OUT);
        Runnable command =
                behind ? commands.poll() : active ? commands.poll(FRAME_NANOS, TimeUnit.NANOSECONDS) : commands.take();
        boolean any = command != null;
        for (; command != null; command = commands.poll()) {
            command.run();
        }
        return any;
    }

    /** After a command the frame is due almost at once, so that the charts keep up with a drag. */
    private void play(boolean urgent) {
        long now = System.nanoTime();
        boolean flatOut = playing && pace == FLAT_OUT && !table.isEmpty();
        if (playing && !flatOut && !table.isEmpty()) {
            owed += pace * Math.min(0.25, (double) (now - lastTick) / 1e9);
            table.aimAt(Math.max(table.aim(), table.rolls() + (long) owed));
            owed -= Math.floor(owed);
        }
        lastTick = now;
        long deadline = now + (urgent ? FRAME_NANOS / 4 : FRAME_NANOS);
        for (long batch = 1; (flatOut || table.rolls() < table.aim()) && System.nanoTime() < deadline; ) {
            long start = System.nanoTime();
            table.advanceTo(flatOut ? table.rolls() + batch : Math.min(table.aim(), table.rolls() + batch));
            batch *= System.nanoTime() - start < FRAME_NANOS / 16 ? 2 : 1;
            if (!urgent && !commands.isEmpty()) {
                break;
            }
        }
    }
}
