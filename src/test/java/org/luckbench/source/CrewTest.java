package org.luckbench.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class CrewTest {
    @Test
    void resultsComeInOrderAndAFailureComesAsItIs() {
        assertThat(Crew.mapOnAllCores(List.of(3, 1, 2), number -> 2 * number)).containsExactly(6, 2, 4);
        Error failure = new OutOfMemoryError();
        assertThatThrownBy(() -> Crew.mapOnAllCores(List.of(1, 2), _ -> {
                    throw failure;
                }))
                .isSameAs(failure);
    }
}
