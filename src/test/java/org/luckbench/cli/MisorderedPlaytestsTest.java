package org.luckbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A hundred draws from bags of six pass only in the order in which they were drawn. */
class MisorderedPlaytestsTest extends TableFixture {
    private static final String BAG = "bag(d6)";
    private final List<Integer> draws = new ArrayList<>();

    MisorderedPlaytestsTest() {
        Random luck = new Random(3);
        while (draws.size() < 100) {
            List<Integer> bag = new ArrayList<>(List.of(1, 2, 3, 4, 5, 6));
            Collections.shuffle(bag, luck);
            draws.addAll(bag);
        }
    }

    private String log(String heading, IntFunction<String> beside, IntFunction<Integer> place) throws IOException {
        return file(heading + ",Result", 100, i -> beside.apply(i) + "," + draws.get(place.apply(i - 1)));
    }

    private void isOfferedAndPasses(String log, String order) {
        assertThat(Call.of("check", BAG, "--log", log).err()).contains("--order " + order);
        assertThat(Call.of("check", BAG, "--log", log, "--order", order).out())
                .contains("Looks like luck", "100 rolls");
    }

    @ParameterizedTest
    @CsvSource({"Date, 30-Dec, 2-Jan", "Time, 22:10, 09:30"})
    void timesThatWrapRoundAreAskedAbout(String heading, String first, String second) throws IOException {
        isOfferedAndPasses(log(heading, i -> i <= 50 ? first : second, i -> i), "down");
    }

    @Test
    void datesInAnotherLanguageAreAskedAbout() throws IOException {
        isOfferedAndPasses(log("Datum", i -> (i <= 50 ? 5 : 1) + ". März 2026", i -> 99 - i), "up");
    }

    @Test
    void theNewestDayOnTopIsAskedAbout() throws IOException {
        isOfferedAndPasses(
                log("Date", i -> "2026-03-0" + (4 - (i - 1) / 25), i -> 25 * (3 - i / 25) + i % 25), "batches");
    }

    @Test
    void datesThatRiseEitherWayRoundAndCountdownsLeaveTheOrderAlone() throws IOException {
        assertThat(Call.of("check", BAG, "--log", log("Date", i -> i <= 50 ? "03/02/2026" : "01/03/2026", i -> i))
                        .out())
                .contains("Looks like luck");
        assertThat(Call.of("check", BAG, "--log", log("Ammo left", i -> "" + (100 - i), i -> i))
                        .out())
                .contains("Looks like luck");
    }

    @Test
    void batchesMayBeNumbered() throws IOException {
        isOfferedAndPasses(log("Day", i -> "" + (4 - (i - 1) / 25), i -> 25 * (3 - i / 25) + i % 25), "batches");
        assertThat(Call.of("check", BAG, "--log", file("1 2 3"), "--order", "batches")
                        .err())
                .contains("No column has dates");
    }

    @ParameterizedTest
    @CsvSource({"%d:00 a. m., %d:00 p. m.", "上午%d:00, 下午%d:00"})
    void halvesOfTheDayAreKnownInOtherLanguages(String morning, String afternoon) throws IOException {
        String log = log(
                "When",
                i -> "28/12/2026 " + (i < 50 ? morning.formatted(7 + i / 10) : afternoon.formatted(i / 10 - 4)),
                i -> i);
        assertThat(Call.of("check", BAG, "--log", log).out()).contains("Looks like luck");
    }

    @Test
    void plainDatesLeaveNoDoubt() throws IOException {
        assertThat(Call.of("check", BAG, "--log", log("Date", i -> "2026-03-0" + (1 + i / 25), i -> 99 - i))
                        .out())
                .contains("Impossible");
    }

    @Test
    void aListOnOneLineIsTurnedRoundToo() throws IOException {
        assertThat(Call.of("check", BAG, "--log", file("1 1 4 2 6 3 5"), "--order", "up")
                        .out())
                .contains("Too few");
    }

    @Test
    void aBlockWithABagInEachColumnIsAskedAbout() throws IOException {
        Random luck = new Random(1);
        List<List<Integer>> bags = Stream.generate(() -> {
                    List<Integer> bag = new ArrayList<>(List.of(1, 2, 3, 4, 5, 6));
                    Collections.shuffle(bag, luck);
                    return bag;
                })
                .limit(15)
                .toList();
        String log = file(
                IntStream.rangeClosed(1, 15).mapToObj(i -> "Bag " + i).collect(Collectors.joining(",")),
                6,
                i -> bags.stream().map(bag -> bag.get(i - 1).toString()).collect(Collectors.joining(",")));
        assertThat(Call.of("check", "bag(d6)", "--log", log, "--as", "log").err())
                .contains("--order columns");
        assertThat(Call.of("check", "bag(d6)", "--log", log, "--as", "log", "--order", "columns")
                        .out())
                .contains("Looks like luck", "90 rolls", "column by column");
        assertThat(Call.of("check", "bag(d6)", "--log", log, "--as", "log", "--order", "down")
                        .out())
                .contains("Impossible");
    }

    @Test
    void aRemarkMayStandBesideAFreshStart() throws IOException {
        String log = file(
                "Result,Notes", 60, i -> (i % 9 == 0 && i != 36 ? "hit," : "miss,") + (i == 37 ? "new account" : ""));
        assertThat(Call.of("check", "pity(5%, 10)", "--log", log).err()).contains("may start on line 38");
    }
}
