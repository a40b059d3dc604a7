package org.luckbench.source;

import java.util.Collection;
import java.util.Comparator;
import java.util.Optional;

/** Finds what a misspelt word was meant to be. */
public final class Spelling {
    private Spelling() {}

    /** The first of the likeliest choices, if it is within a slip or two. */
    public static Optional<String> nearest(String word, Collection<String> choices) {
        int allowed = word.length() < 3 ? 0 : word.length() < 5 ? 1 : 2;
        return choices.stream()
                .filter(choice ->
                        Math.abs(choice.length() - word.length()) <= allowed && edits(word, choice) <= allowed)
                .min(Comparator.comparingInt(choice -> edits(word, choice)));
    }

    /** Letters added, lost, changed or swapped with a neighbour. */
    private static int edits(String a, String b) {
        int[][] cost = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int changed = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(changed, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[a.length()][b.length()];
    }
}
