package org.luckbench.source;

import java.util.Locale;

/** Every size past which Luckbench refuses. A test holds docs/limits.md to these figures. */
public enum Limit {
    LENGTH(200_000, "The formula is longer than %s characters."),
    NESTING(500, "The formula is nested more than %s deep."),
    CHAIN(2_000, "The formula chains more than %s steps one after another."),
    DICE(10_000, "That is more than %s dice at once."),
    ITEMS(1_000_000_000, "A pool may hold at most %s items."),
    KINDS(2_000, "A chart of this pool would have more than %s different items. Ask about one with count or has."),
    JOURNEY(12_000_000, "This journey would take more than %s steps to follow. Give its states fewer values."),
    ROUTE(
            5_000_000,
            "This journey's places are linked in more than %s ways, or its tally fits no grid. Give its states fewer"
                    + " values."),
    KNOBS(20, "At most %s sliders can be tuned together, to at most as many goals. Lock some."),
    WRITTEN_OUT(100_000, "With each call written out, the formula has more than %s parts. Nest fewer functions."),
    WALK(50_000_000, "These pools would take more than %s steps to work out. Use fewer dice, or ask less of them."),
    OUTPUTS(2_000, "The program has more than %s outputs."),
    CALLS(2_000, "The program's calls nest more than %s deep. Lower its maximum function depth."),
    HELD(5_000_000, "The program holds more than %s numbers at once."),
    CODED(
            2_000,
            "The code would have more than %s lines or items in a table. Keep so long a table in the game's data"
                    + " instead."),
    MODIFIERS(6, "These dice are rerolled or exploded by more than %s modifiers."),
    LISTED(
            10_000,
            "A chart of this list would have more than %s bars or cells. Ask about one item with has or position."),
    OUTCOMES(1_000_000, "This has more than %s different outcomes. Use smaller numbers or coarser steps."),
    PAIRS(20_000_000, "This pairs up more than %s outcomes. Use smaller dice, or round them first."),
    ARITHMETIC(10_000_000_000L, "These dice would take more than %s steps to work out. Use fewer or smaller dice."),
    CASES(2_000_000, "This splits into more than %s cases. Use fewer or smaller rolls, above all among named ones."),
    TOTALS(200_000_000, "Working this out case by case would take more than %s steps. Use smaller rolls."),
    BAG(1_000_000, "The bag would hold more than %s items."),
    STATES(
            300_000,
            "The memory here can be in more than %s states. Use a smaller bag, a shorter pity or coarser steps."),
    GAP(1_000_000_000, "Hits come less often than once in %s rolls, too rarely to wait for. Choose an easier hit."),
    SESSION(10_000, "A session may have at most %s rolls."),
    PLAYTEST(1_000_000, "A playtest may have at most %s rolls, unless it is counts of a rule with no memory."),
    DARTS(10_000, "The curve is so spiky that under one try in %s would land beneath it. Narrow its range."),
    GRID(10_000, "A grid may have at most %s cells. Choose shorter ranges or larger steps."),
    TABULATED(10_000, "The table would have more than %s rows. Choose a shorter range or a larger step."),
    FILE(16_000_000, "A study's file may hold at most %s bytes."),
    TABLE_BYTES(20_000_000, "A table may hold at most %s bytes."),
    TABLE_ROWS(100_000, "A table may have at most %s rows."),
    TABLE_COLUMNS(200, "A table may have at most %s columns."),
    TABLE_CELLS(2_000_000, "A table may have at most %s cells. Copy only the columns that you need."),
    ROW_SERIES(200, "Rows may give at most %s series on one card."),
    ROW_TEXT(200_000, "A table of rows may hold at most %s characters. Keep only the columns that you need."),
    LOOT_DEPTH(50, "The loot tables are nested more than %s deep."),
    LOOT_BYTES(4_000_000, "A loot table, with those that it names, may hold at most %s bytes."),
    COLUMN_PAIRS(
            400,
            "That is more than %s pairs of columns to rank. Choose the columns yourself (on the command line, with --x"
                    + " or --y)."),
    GROUPS(12, "A fit may have at most %s groups. Choose a column with fewer different values, or keep fewer rows."),
    GROUPED_ROWS(2_000, "A fit with groups may have at most %s values."),
    WORKBOOK(100_000_000, "The workbook unpacks to more than %s bytes. Save the one sheet as CSV."),
    CSV_ROWS(
            1_000_000,
            "The table has more than %s rows, which is about all that a spreadsheet holds. Hide some series."),
    COPIED(10_000_000, "That is more than %s characters, too many for the clipboard. Export it to a file instead."),
    PIXELS(50_000_000, "The picture would have more than %s pixels. Choose a smaller size or scale."),
    PRD(30_000, "A prd cannot hit less often than once in %s rolls. Use a plain chance or a pity for so rare a hit."),
    POSITIONS(1_000_000, "A player can stand in more than %s places on the way to this goal. Choose a nearer one."),
    PLAYED(
            400_000_000,
            "One result would take more than %s steps to play. Choose a nearer goal; if its chance fades away,"
                    + " give that a floor."),
    WAIT(
            20_000_000,
            "A player can take more than %s rolls over this, too many to play. Choose a nearer goal; if its"
                    + " chance fades away, give that a floor.");

    private final long most;
    private final String message;

    Limit(long most, String message) {
        this.most = most;
        this.message = message;
    }

    public long most() {
        return most;
    }

    /** Takes a double so that callers can multiply sizes without overflow. */
    public void check(double size) {
        if (!(size <= (double) most)) {
            throw refusal();
        }
    }

    public Mistake refusal() {
        return Mistake.pastLimit(message.replace("%s", String.format(Locale.ROOT, "%,d", most)));
    }
}
