package org.luckbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Holds every build to what was recorded from the last release. Its files are held by {@code ReleasedFilesTest}. */
class ReleaseTest {
    @ParameterizedTest
    @EnumSource
    void everyPromiseIsKept(Promise promise) throws IOException {
        assertThat(promise.recorded()).hasSizeGreaterThan(100);
        assertThat(promise.broken(promise.recorded())).isEmpty();
    }

    @Test
    void theFieldsOfEveryReleasedSubcommandAreRecorded() throws IOException {
        assertThat(firstWords(Promise.FIELDS))
                .containsAll(firstWords(Promise.OPTIONS).stream()
                        .filter(command ->
                                !command.equals(Cli.readerOf(List.of()).getCommandName()))
                        .toList());
    }

    private static List<String> firstWords(Promise promise) throws IOException {
        return promise.recorded().stream()
                .map(line -> line.split(" ", 2)[0])
                .distinct()
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
        SIGNATURES ; fit.Law | double at(double)         ; fit.Law | double at(float)
        OPTIONS    ; fit | --predict may be repeated     ; fit | --relative may be repeated
        OPTIONS    ; exact | --json stands alone         ; roll | --json stands alone
        FIELDS     ; exact d2 | .series[].mean number    ; exact d2 | .series[].average number
        FIELDS     ; exact d2 | .series[].name string    ; exact d2 | .series[].name number
        """)
    void aBrokenPromiseIsCaught(Promise promise, String kept, String broken) throws IOException {
        assertThat(promise.broken(List.of(kept, broken))).containsExactly(broken);
    }

    @Test
    void otherRollsAreCaught() throws IOException {
        String reseeded = Promise.ROLLS.recorded().getFirst().replace("--seed 7", "--seed 8");
        assertThat(Promise.ROLLS.broken(List.of(reseeded))).containsExactly(reseeded);
    }

    public interface Released {
        int roll(List<String> dice);
    }

    public interface Grown extends Released {
        default void reset() {}
    }

    public interface Retyped {
        int roll(List<Integer> dice);
    }

    public interface Demanding extends Released {
        void reset();
    }

    @Test
    void signaturesMayGrowButNotChange() {
        List<String> released = Signatures.of(Released.class).toList();
        assertThat(Signatures.of(Grown.class)).containsAll(released);
        Stream.of(Retyped.class, Demanding.class)
                .forEach(changed -> assertThat(Signatures.of(changed).toList().containsAll(released))
                        .as(changed.getSimpleName())
                        .isFalse());
    }
}
