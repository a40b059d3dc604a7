package org.luckbench.compute;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.luckbench.table.Decimals;

/**
 * What the user has said about how to read a playtest.
 *
 * @param column the heading, number or letter of the column with the rolls, the counts or the waits
 * @param loggedHit which of the logged values are hits: a value, or a comparison with one
 * @param rows conditions such as {@code Banner=Standard} that a row must meet, or {@link #ALL_ROWS}
 */
public record PlaytestChoice(
        Checkup.Form form,
        Optional<String> column,
        Decimals decimals,
        Optional<String> loggedHit,
        List<String> rows,
        Waits waits,
        Order order) {
    /** Says that the rows are one unbroken series, whatever banners or sessions they name. */
    public static final String ALL_ROWS = "all";

    /** What a list of waits may leave in doubt. */
    public enum Waits {
        AUTO,
        /** Each ended in a win. */
        FINISHED,
        /** The last has had no win yet. */
        UNFINISHED,
        /** Each is counted from the first pull of all. */
        RUNNING
    }

    /** Where a log starts. */
    public enum Order {
        AUTO,
        DOWN,
        UP,
        /** The oldest date or time is at the bottom, but the rows that share one run down. */
        BATCHES,
        /** A block of rolls was filled one column after another. */
        COLUMNS
    }

    public static PlaytestChoice of(Checkup.Form form) {
        return new PlaytestChoice(
                form, Optional.empty(), Decimals.UNSURE, Optional.empty(), List.of(), Waits.AUTO, Order.AUTO);
    }

    public PlaytestChoice reading(Checkup.Form how, Optional<String> where) {
        return new PlaytestChoice(how, where, decimals, loggedHit, rows, waits, order);
    }

    public PlaytestChoice hitting(Optional<String> hit) {
        return new PlaytestChoice(form, column, decimals, hit, rows, waits, order);
    }

    PlaytestChoice with(Decimals mark) {
        return new PlaytestChoice(form, column, mark, loggedHit, rows, waits, order);
    }

    PlaytestChoice with(Waits meant) {
        return new PlaytestChoice(form, column, decimals, loggedHit, rows, meant, order);
    }

    PlaytestChoice with(Order played) {
        return new PlaytestChoice(form, column, decimals, loggedHit, rows, waits, played);
    }

    PlaytestChoice keeping(String condition) {
        return new PlaytestChoice(
                form,
                column,
                decimals,
                loggedHit,
                Stream.concat(rows.stream(), Stream.of(condition)).toList(),
                waits,
                order);
    }
}
