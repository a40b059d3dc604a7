package org.luckbench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.luckbench.analysis.Answer;
import org.luckbench.analysis.Hit;
import org.luckbench.analysis.Query;
import org.luckbench.analysis.Question;
import org.luckbench.formula.Formula;
import org.luckbench.mechanic.Rule;
import org.luckbench.probability.Distribution;

/** Short ways from a formula's text to its answers. */
public final class Formulas {
    private Formulas() {}

    public static Rule rule(String formula) {
        return Formula.read(formula).compile(Map.of());
    }

    public static Answer answer(String formula) {
        return Answer.to(Query.OUTCOMES, rule(formula));
    }

    public static Distribution outcomes(String formula) {
        return answer(formula).distribution();
    }

    public static Answer gaps(String formula, String hit) {
        return Answer.to(new Query(Question.GAP, Hit.read(hit), 1), rule(formula));
    }

    /** The lines of a data file beside {@code owner}, split at bars. */
    public static Stream<List<String>> rows(Class<?> owner, String file) throws IOException {
        try (InputStream in = owner.getResourceAsStream(file)) {
            return new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .map(line -> List.of(line.split(" \\| ", -1)));
        }
    }
}
