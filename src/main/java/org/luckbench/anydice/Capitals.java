package org.luckbench.anydice;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.luckbench.source.Mistake;
import org.luckbench.source.Span;

/** Finds capital letters that were not meant as variables, as in 3D6 and Output. */
final class Capitals {
    private static final Pattern CAPITAL_D = Pattern.compile("(?<![A-Za-z_])D(?=\\s?[\\d{])");

    private Capitals() {}

    static Optional<Mistake> capitalD(String text, Span within) {
        Matcher found = CAPITAL_D.matcher(text).useTransparentBounds(true).region(within.start(), within.end());
        return found.find()
                ? Optional.of(new Mistake(
                                "Dice take a small d, as in 3d6. Capitals are for variables.",
                                new Span(found.start(), found.end()))
                        .suggesting("d"))
                : Optional.empty();
    }

    static Optional<Mistake> capitalised(String text, int start) {
        String word = wordAt(text, start);
        String small = word.toLowerCase(Locale.ROOT);
        boolean known = Piece.isKeyword(small) || !Library.examplesWith(small).isEmpty();
        return known && !word.equals(small)
                ? Optional.of(new Mistake(
                                "Write " + small + " in small letters. Capitals are for variables.",
                                new Span(start, start + word.length()))
                        .suggesting(small))
                : Optional.empty();
    }

    static String wordAt(String text, int start) {
        int end = start;
        while (end < text.length() && Character.isLetter(text.charAt(end))) {
            end++;
        }
        return text.substring(start, end);
    }
}
