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
