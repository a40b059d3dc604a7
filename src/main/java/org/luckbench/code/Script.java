package org.luckbench.code;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.luckbench.source.Limit;

/** A file of game code as it is being written: its constants, its fields, and the lines of its one function. */
final class Script {
    /** Lines that have been written but not yet placed, and the value that they work out. */
    record Block(List<String> lines, Expr value) {}

    record Field(Expr name, Expr first) {}

    private static final String INDENT = "    ";

    private final Language language;
    private final Phrasebook phrases;
    private final Identifiers names;
    private final Map<String, Expr> constants = new HashMap<>();
    private final List<String> constantLines = new ArrayList<>();
    private final List<Field> fields = new ArrayList<>();
    private final Set<String> helpers = new HashSet<>();
    private List<String> lines = new ArrayList<>();
    private int depth;

    Script(Language language) {
        this.language = language;
        phrases = new Phrasebook(language);
        names = new Identifiers(phrases.helperNames());
    }

    String say(String key, String... fillings) {
        return phrases.say(key, fillings);
    }

    Expr call(String helper, Kind type, Expr... arguments) {
        helpers.add(helper);
        return new Expr(language.helperName(helper) + "(" + joined(List.of(arguments)) + ")", type, Expr.Level.CALL);
    }

    Expr list(Kind type, List<Expr> items) {
        Limit.CODED.check(items.size());
        return new Expr(say("list." + type.key(), joined(items)), type, Expr.Level.CALL);
    }

    private static String joined(List<Expr> items) {
        return items.stream().map(Expr::code).collect(Collectors.joining(", "));
    }

    /** One constant for each name, declared when it is first used. */
    Expr constant(String name, Expr value, String remark) {
        return constants.computeIfAbsent(name, _ -> {
            Expr constant = Expr.named(names.constant(name), value.type());
            constantLines.add(say("constant", typeName(value.type()), constant.code(), value.code())
                    + (remark.isEmpty() ? "" : " " + comment(remark)));
            return constant;
        });
    }

    Field field(String name, Expr first) {
        Field field = new Field(Expr.named(language.fieldName(names.variable(name)), first.type()), first);
        fields.add(field);
        return field;
    }

    Expr parameter(String name) {
        return Expr.named(names.variable(name), Kind.REAL);
    }

    Expr declare(String name, Expr value) {
        Expr variable = Expr.named(names.variable(name), value.type());
        line("declare", typeName(value.type()), variable.code(), value.code());
        return variable;
    }

    /** For a value that is needed twice, and must be rolled once. */
    Expr settled(String name, Expr value) {
        return value.level() == Expr.Level.NAME ? value : declare(name, value);
    }

    void assign(Expr variable, Expr value) {
        line("assign", variable.code(), value.code());
    }

    void add(Expr list, Expr item) {
        line("add", list.code(), item.code());
    }

    void when(Expr test, Runnable yes) {
        open("if", yes, test.code());
        line("end");
    }

    /** The first whose test holds; there is one more body than tests. */
    void choose(List<Expr> tests, List<Runnable> bodies) {
        for (int i = 0; i < tests.size(); i++) {
            open(i == 0 ? "if" : "elseif", bodies.get(i), tests.get(i).code());
        }
        open("else", bodies.getLast());
        line("end");
    }

    /** {@code times} is settled. The body is given the count, from 1. */
    void repeat(Expr times, Consumer<Expr> body) {
        Expr counter = Expr.named(names.variable("i"), Kind.WHOLE);
        open("repeat", () -> body.accept(counter), counter.code(), times.within(Expr.Level.SUM));
        line("end");
    }

    void each(Expr numbers, Consumer<Expr> body) {
        Expr item = Expr.named(names.variable("item"), Kind.REAL);
        open("each", () -> body.accept(item), item.code(), numbers.code());
        line("end");
    }

    void loop(Expr test, Runnable body) {
        open("while", body, test.code());
        line("end");
    }

    void stopIf(Expr test) {
        when(test, () -> line("break"));
    }

    Block aside(Supplier<Expr> writing) {
        List<String> outer = lines;
        int outerDepth = depth;
        lines = new ArrayList<>();
        depth = 0;
        Expr value = writing.get();
        Block block = new Block(lines, value);
        lines = outer;
        depth = outerDepth;
        return block;
    }

    Expr place(Block block) {
        block.lines().forEach(line -> lines.add(INDENT.repeat(depth) + line));
        return block.value();
    }

    private void open(String key, Runnable body, String... fillings) {
        line(key, fillings);
        depth++;
        body.run();
        depth--;
    }

    private void line(String key, String... fillings) {
        String line = say(key, fillings);
        if (!line.isEmpty()) {
            lines.add(INDENT.repeat(depth) + line);
        }
        Limit.CODED.check(lines.size());
    }

    private String typeName(Kind type) {
        return say("type." + type.key());
    }

    /** Nothing in the user's text can end the comment: Java would read a backslash and a u as any character. */
    private String comment(String text) {
        return say("comment", printable(text).replace("\\u", "\\ u")).stripTrailing();
    }

    static String printable(String text) {
        return text.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", " ");
    }

    /** {@code form} names the phrasebook's passage for the whole file. */
    String finish(String form, String className, List<String> heading, Expr result) {
        line("return", result.code());
        if (form.equals("file")) {
            helpers.add("unit");
        }
        String text = say(
                form,
                className,
                indented("constants", constantLines.stream()),
                indented(
                        "fields",
                        fields.stream()
                                .map(field -> say(
                                        "field",
                                        typeName(field.name().type()),
                                        field.name().code()))),
                indented(
                        "starts",
                        fields.stream()
                                .map(field -> say(
                                        "start",
                                        field.name().code(),
                                        field.first().code()))),
                typeName(result.type()),
                indented("body", lines.stream()),
                phrases.helpers(helpers).stream()
                        .map(helper -> indented("helpers", helper.lines()))
                        .collect(Collectors.joining("\n\n")),
                heading.stream().map(this::comment).collect(Collectors.joining("\n")));
        String tidy = text.replaceAll("\n+(?=\n *(}|end)(\n|$))", "")
                        .replaceAll("\\{\n\n+", "{\n")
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

    private String indented(String part, Stream<String> text) {
        String indent = INDENT.repeat(Integer.parseInt(say("depth." + part)));
        return text.filter(line -> !line.isEmpty()).map(line -> indent + line).collect(Collectors.joining("\n"));
    }
}
