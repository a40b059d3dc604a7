package org.luckbench.code;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The indents and blank lines of a file of game code. */
record Layout(Language language, Phrasebook phrases) {
    static final String INDENT = "    ";

    /** As deep as the phrasebook sets this part of the file. */
    String indented(String part, Stream<String> text) {
        String indent = INDENT.repeat(Integer.parseInt(phrases.say("depth." + part)));
        return text.filter(line -> !line.isEmpty()).map(line -> indent + line).collect(Collectors.joining("\n"));
    }

    String spaced(List<List<String>> functions) {
        return functions.stream().map(one -> indented("helpers", one.stream())).collect(Collectors.joining("\n\n"));
    }

    /** Without the gaps that empty parts leave. */
    String tidied(String text) {
        String tidy = text.replaceAll("\n+(?=\n *(};?|end)(\n|$))", "")
                        .replaceAll("(\\{|private:)\n\n+", "$1\n")
                        .replaceAll("\n{3,}", "\n\n")
                        .stripTrailing()
                + "\n";
        // Godot's editor indents with tabs, and refuses a file that mixes them with spaces.
        return language == Language.GDSCRIPT
                ? Pattern.compile("(?m)^(    )+")
                        .matcher(tidy)
                        .replaceAll(indent -> "\t".repeat(indent.group().length() / INDENT.length()))
                : tidy;
    }
}
