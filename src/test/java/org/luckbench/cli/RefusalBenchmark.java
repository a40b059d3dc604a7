package org.luckbench.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.params.provider.Arguments;
import org.luckbench.source.Limit;

/** Times the refusal past each limit. See docs/steadiness.md. */
public final class RefusalBenchmark {
    private RefusalBenchmark() {}

    public static void main(String[] arguments) throws IOException {
        Path folder = Files.createDirectories(Path.of("target", "refusals"));
        List<Excess> all = new ArrayList<>(LimitsTest.tooLarge()
                .map(Arguments::get)
                .map(pair -> new Excess((Limit) pair[0], List.of("exact", " " + pair[1])))
                .toList());
        all.addAll(Excess.checkedFirst(folder));
        all.addAll(Excess.heavy(folder));
        // These are simulated past their limit, or refused in words of their own.
        all.add(new Excess(Limit.WALK, List.of("exact", "r = 40d20; count(r, x -> count(r, x) > 2)")));
        all.add(new Excess(
                Limit.JOURNEY,
                List.of(
                        "exact",
                        "state a = 0; state b = 0; while a + b < 900; next a = a + d6; next b = b + d6; a * b")));
        all.add(new Excess(Limit.PLAYED, List.of("exact", "state a = 0; while a < 1e12; next a = a + d6; a")));
        all.add(new Excess(
                Limit.PLAYED,
                List.of("exact", "state a = 0; state n = 0; while a < 5; next a = a + d3 - 2; next n = n + 1; n")));
        for (Excess excess : all) {
            Cost cost = Cost.of(excess.arguments());
            boolean named = cost.call().err().contains(excess.limit().refusal().getMessage());
            System.out.printf(
                    Locale.ROOT,
                    "%-14s %5.2f s  %s%n",
                    excess.limit(),
                    cost.seconds(),
                    named ? "refused" : "status " + cost.call().status() + " " + cost.complaint());
        }
    }
}
