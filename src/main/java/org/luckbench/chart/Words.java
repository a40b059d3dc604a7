package org.luckbench.chart;

import org.luckbench.analysis.Bins;
import org.luckbench.document.Setting;
import org.luckbench.probability.Bounds;

/** What the charts call results and hits, in the designer's own terms where the board has them. */
record Words(Figure figure) {
    String hit() {
        String own = figure.view().get(Setting.HIT_NAME).strip();
        return own.isEmpty() ? "hit" : own;
    }

    String aHit() {
        return (hit().matches("(?is)([aeio]|un[^i]|u[^ns]).*") ? "An " : "A ") + hit();
    }

    String hits() {
        return plural(hit());
    }

    /** What the board calls its rolls, such as "kills" or "hands". */
    String tries() {
        String own = figure.view().get(Setting.PRICE).unit();
        return own.isEmpty() ? "rolls" : own;
    }

    String oneTry() {
        return singular(tries());
    }

    /** The title of the axis that runs across. */
    String across() {
        String session = rolls(figure.query().rolls());
        return switch (figure.query().question()) {
            case OUTCOMES ->
                !figure.query().counted().isEmpty()
                        ? "Number of " + quoted(figure.query().counted()) + " per " + oneTry()
                        : result();
            case GOAL -> new GoalWords(figure).across();
            case GAP -> "Rolls from one " + hit() + " to the next";
            case FIRST -> "Rolls to the first " + hit() + ", from a fresh start";
            case HITS -> "Number of " + hits() + " in " + session;
            case DROUGHT -> "Longest run without " + aHit().replaceFirst("A", "a") + " in " + session;
            case STREAK -> "Longest run of " + hits() + " in " + session;
        };
    }

    String result() {
        String own = figure.view().get(Setting.RESULT_NAME).strip();
        return !own.isEmpty() ? own : GoalWords.suit(figure) ? new GoalWords(figure).across() : "Result";
    }

    /** The title of the histogram's upright axis. Where outcomes share a bar, its height depends on how wide it is. */
    String up() {
        Bins bins = figure.axes().bins();
        if (figure.isYesOrNo()) {
            return "Chance";
        }
        return bins.areSingle() ? "Chance of exactly" : "Chance in each range of " + Lettering.number(bins.width());
    }

    static String rolls(double count) {
        return counted(count, "roll");
    }

    /** "15 or more", "3 rolls or fewer" or "2 to 5 rolls"; the unit may be empty. */
    static String span(Bounds span, String unit) {
        if (Double.isInfinite(span.high())) {
            return counted(span.low(), unit) + " or more";
        }
        if (Double.isInfinite(span.low())) {
            return counted(span.high(), unit) + (unit.isEmpty() ? " or less" : " or fewer");
        }
        return (span.width() == 0 ? "" : Lettering.number(span.low()) + " to ") + counted(span.high(), unit);
    }

    private static String counted(double count, String unit) {
        return Lettering.number(count) + (unit.isEmpty() ? "" : " " + (count == 1 ? unit : plural(unit)));
    }

    private static String plural(String noun) {
        if (noun.matches("(?s).*[^aeiou]y")) {
            return noun.substring(0, noun.length() - 1) + "ies";
        }
        return noun + (noun.matches("(?s).*(s|x|z|ch|sh)") ? "es" : noun.matches("(?s).*[a-zA-Z]") ? "s" : "");
    }

    static String singular(String nouns) {
        return nouns.replaceFirst("ies$", "y").replaceFirst("(?<=x|ch|sh|ss)es$|(?<!s)s$", "");
    }

    static String quoted(String item) {
        return "“" + Trace.shortened(item.replaceAll("\\s+", " ")) + "”";
    }
}
