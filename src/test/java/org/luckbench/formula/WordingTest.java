package org.luckbench.formula;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordingTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        4d6kh3 | roll four d6, keep the highest three
        2d20kl1 + 5 >= dc | 1 if (two d20, keep the lowest) plus 5 is at least [dc], else 0
        8d10!cs>=8 | roll eight d10, add another die on the top face, count those showing 8 or more
        r = d20; if(r == 20, 2d8, d8) | r is a d20; give two d8 if r is 20, else a d8
        d20 >= 12 and d8 >= 4 | a d20 is at least 12 and a d8 is at least 4
        (1 + 2) * d6 | (1 + 2) times a d6
        until(d8 + 4, hp) | the rolls of (a d8 plus 4) needed to reach [hp]
        1 + bonus | ''
        """)
    void readsBack(String formula, String words) {
        assertThat(Formula.read(formula).inWords()).isEqualTo(words);
    }
}
