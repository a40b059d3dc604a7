package org.luckbench.code;

import java.text.Normalizer;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Hands out names that are plain ASCII, legal in every language, and all different. */
final class Identifiers {
    private static final String RESERVED = """
        abs abstract and as assert await base bool boolean break breakpoint byte case catch ceil char checked clamp class \
        class_name const continue cos decimal default delegate do double elif else elseif end enum event exp explicit \
        export extends extern false final finally fixed float floor for foreach free func function get goto if implements \
        implicit import in inf instanceof int interface internal ipairs is len load local lock log long master match math \
        max min namespace nan native new nil not null object onready operator or out override package params pass pi pow \
        preload print private protected public puppet random range readonly record ref remote repeat return rng roll round \
        sbyte sealed seed self set setget short sign signal sin sizeof slave source sqrt stackalloc static str strictfp \
        string struct super switch sync synchronized system table tau then this throw throws tool trait transient true try \
        typeof uint ulong unchecked unsafe until ushort using var virtual void volatile when while yield \
        array arraylist at collections color control curve doublesupplier func input list node path plane time timer\
        """;

    private final Set<String> taken = new HashSet<>(List.of(RESERVED.split(" ", -1)));

    Identifiers(Set<String> helpers) {
        taken.addAll(helpers);
    }

    String variable(String wanted) {
        return free(String.join("_", words(wanted, "value")));
    }

    String constant(String wanted) {
        String name = String.join("_", words(wanted.replaceAll("(?<=[a-z])(?=[A-Z])", " "), "value"))
                .toUpperCase(Locale.ROOT);
        String free = name.matches("PI|TAU|INF|NAN|OK|FAILED") ? name + "_VALUE" : name;
        for (int number = 2; !taken.add(free); number++) {
            free = name + "_" + number;
        }
        return free;
    }

    /** With a suffix, since a bare word is likely to be one of the engine's own classes. */
    static String type(String wanted, String suffix) {
        String name = words(wanted.replaceFirst("^[^\\p{L}]+", ""), "Tuned").stream()
                .limit(4)
                .map(Identifiers::capitalised)
                .collect(Collectors.joining());
        return (name.length() > 40 ? name.substring(0, 40) : name) + suffix;
    }

    static String capitalised(String word) {
        return word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1);
    }

    private String free(String name) {
        String free = name.substring(0, 1).toLowerCase(Locale.ROOT) + name.substring(1);
        String stem = free;
        for (int number = 2; !taken.add(free); number++) {
            free = stem + number;
        }
        return free;
    }

    private static List<String> words(String text, String otherwise) {
        List<String> words = Pattern.compile("[A-Za-z0-9]+")
                .matcher(Normalizer.normalize(text, Normalizer.Form.NFD).replaceAll("\\p{M}", ""))
                .results()
                .map(MatchResult::group)
                .toList();
        return words.isEmpty() || Character.isDigit(words.getFirst().charAt(0))
                ? Stream.concat(Stream.of(otherwise), words.stream()).toList()
                : words;
    }
}
