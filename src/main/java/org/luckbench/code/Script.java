package org.luckbench.code;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.luckbench.source.Limit;
import org.luckbench.source.Span;

/** A file of game code as it is being written: its constants, its fields, its methods, and the lines that roll. */
final class Script {
    /** Lines that have been written but not yet placed, and the value that they work out. */
    record Block(List<String> lines, Expr value) {}

    /** Memory is saved, and a table is built again when a slider is set. */
    enum Role {
        MEMORY,
        TABLE,
        WORKING
    }

    record Field(String wanted, Expr name, Expr first, Role role) {}

    record Method(List<Expr> parameters, Block body) {}

    /** Lua allows a function 200 locals, helpers and loops included. Names past this many go into a table. */
    private static final int MOST_LUA_LOCALS = 130;

    /** Lua 5.1 lets a function use 60 names from outside it, helpers included. */
    private static final int MOST_LUA_MEMBERS = 24;

    private static final String MORE_FIELDS = "more_fields";
    private static final String MORE_LOCALS = "more_locals";

    private final Language language;
    private final Phrasebook phrases;
    private final Identifiers names;
    private final Map<List<Object>, Expr> constants = new HashMap<>();
    private final Map<List<Object>, Expr> tables = new HashMap<>();
    private final Map<List<Object>, String> methodNames = new HashMap<>();
    private final List<List<String>> methods = new ArrayList<>();
    private final List<List<String>> offers = new ArrayList<>();
    private final List<String> constantLines = new ArrayList<>();
    private final List<Field> fields = new ArrayList<>();
    private final List<String> inputs = new ArrayList<>();
    private final Set<String> helpers = new HashSet<>();
    private final SliderCode sliders;
    private List<String> lines = new ArrayList<>();
    private int depth;

    Script(Language language) {
        this.language = language;
        phrases = new Phrasebook(language);
        names = new Identifiers(phrases.helperNames());
        sliders = new SliderCode(this);
    }

    SliderCode sliders() {
        return sliders;
    }

    String say(String key, String... fillings) {
        phrases.neededBy(key).ifPresent(helpers::add);
        return phrases.say(key, fillings);
    }

    Expr call(String helper, Kind type, Expr... arguments) {
        helpers.add(helper);
        return callOf(say("member", language.helperName(helper)), type, List.of(arguments));
    }

    Expr callOf(String function, Kind type, List<Expr> arguments) {
        return new Expr(function + "(" + joined(arguments) + ")", type, Expr.Level.CALL);
    }

    /** Calls a helper that gives nothing back. */
    void perform(String helper, Expr... arguments) {
        perform(call(helper, Kind.TRUTH, arguments));
    }

    void perform(Expr call) {
        line("perform", call.code());
    }

    <T> T inMethod(Supplier<T> writing) {
        return names.inMethod(writing);
    }

    /** The name of the method, which is added unless the same one has been written under this name before. */
    String method(String wanted, Method method) {
        return methodNames.computeIfAbsent(List.of(wanted, method), _ -> {
            Block body = method.body();
            return added(
                    names.method(wanted),
                    method.parameters(),
                    Optional.of(body.value().type()),
                    () -> giveBack(place(body)));
        });
    }

    /** A method that takes nothing and gives nothing back. It is added once. */
    String procedure(String name, Runnable body) {
        return methodNames.computeIfAbsent(List.of(name), _ -> added(name, List.of(), Optional.empty(), body));
    }

    private String added(String wanted, List<Expr> parameters, Optional<Kind> result, Runnable body) {
        String name = member(language.helperName(wanted));
        methods.add(function(isInTable(name) ? "tableMethod" : "method", name, parameters, result, body));
        return say("member", name);
    }

    /** Has the names of its variables to itself. */
    void offering(Runnable writing) {
        place(names.inMethod(() -> linesOf(writing)));
    }

    /** A method for the game to call. */
    void offer(String name, String remark, List<Expr> parameters, Optional<Kind> result, Runnable body) {
        offers.add(Stream.concat(
                        Stream.of(remark).filter(words -> !words.isEmpty()).map(this::comment),
                        function("offer", language.publicName(name), parameters, result, body).stream())
                .toList());
    }

    String setterName(String slider) {
        return names.setter(slider);
    }

    private List<String> function(
            String key, String name, List<Expr> parameters, Optional<Kind> result, Runnable body) {
        List<String> inside = withTable(linesOf(body));
        return linesOf(() -> {
            open(
                    key,
                    () -> place(inside),
                    result.map(this::typeName).orElseGet(() -> say("type.nothing")),
                    name,
                    parameters.stream()
                            .map(one -> say("parameter", typeName(one.type()), one.code()))
                            .collect(Collectors.joining(", ")));
            line("end");
        });
    }

    private List<String> linesOf(Runnable writing) {
        return aside(() -> {
                    writing.run();
                    return Expr.whole(0);
                })
                .lines();
    }

    void giveBack(Expr result) {
        line("return", result.code());
    }

    Expr list(Kind type, List<Expr> items) {
        Limit.CODED.check(items.size());
        return new Expr(say("list." + type.key(), joined(items)), type, Expr.Level.CALL);
    }

    private static String joined(List<Expr> items) {
        return items.stream().map(Expr::code).collect(Collectors.joining(", "));
    }

    /** One constant for each name and value, declared when it is first used. */
    Expr constant(String name, Expr value, String remark) {
        return constants.computeIfAbsent(List.of(name, value), _ -> {
            Expr constant = Expr.named(language.constantName(names.constant(name)), value.type());
            constantLines.add(say("constant", typeName(value.type()), constant.code(), value.code())
                    + (remark.isEmpty() ? "" : " " + comment(remark)));
            return constant;
        });
    }

    Field field(String name, Expr first, Role role) {
        String code = say("member", member(language.fieldName(names.field(name))));
        Field field = new Field(name, Expr.named(code, first.type()), first, role);
        fields.add(field);
        return field;
    }

    List<Field> fields(Role role) {
        return fields.stream().filter(field -> field.role() == role).toList();
    }

    /** A field that no roll changes. Every call of a function shares those that are written at one place in it. */
    Expr table(String name, Span place, Expr list) {
        return tables.computeIfAbsent(
                List.of(name, place, list), _ -> field(name, list, Role.TABLE).name());
    }

    private String member(String name) {
        return inTableIf(fields.size() + methods.size() > MOST_LUA_MEMBERS, MORE_FIELDS, name);
    }

    private String inTableIf(boolean many, String table, String name) {
        return language == Language.LUA && many ? table + "." + name : name;
    }

    private static boolean isInTable(String name) {
        return name.startsWith(MORE_FIELDS + ".") || name.startsWith(MORE_LOCALS + ".");
    }

    private List<String> withTable(List<String> body) {
        boolean used = body.stream().anyMatch(line -> line.stripLeading().startsWith(MORE_LOCALS + "."));
        return Stream.concat(newTable(MORE_LOCALS, used), body.stream()).toList();
    }

    private Stream<String> newTable(String table, boolean used) {
        return used ? Stream.of(say("declare", "", table, "{}")) : Stream.empty();
    }

    /** A parameter, or the variable of a loop. */
    Expr variable(String name, Kind type) {
        return Expr.named(names.variable(name), type);
    }

    /** The next number that a law is asked about. */
    Expr input(String name) {
        Expr input = variable(name, Kind.REAL);
        inputs.add(say("input", input.code()));
        return input;
    }

    /** Only names it, for {@link #define}. */
    Expr local(String name, Kind type) {
        return Expr.named(inTableIf(names.locals() > MOST_LUA_LOCALS, MORE_LOCALS, names.variable(name)), type);
    }

    Expr declare(String name, Expr value) {
        return define(local(name, value.type()), value);
    }

    Expr define(Expr variable, Expr value) {
        if (isInTable(variable.code())) {
            assign(variable, value);
        } else {
            line("declare", typeName(variable.type()), variable.code(), value.code());
        }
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

    /** The first whose test holds; a body past the last test is for when none does. */
    void choose(List<Expr> tests, List<Runnable> bodies) {
        for (int i = 0; i < tests.size(); i++) {
            open(i == 0 ? "if" : "elseif", bodies.get(i), tests.get(i).code());
        }
        if (bodies.size() > tests.size()) {
            open("else", bodies.getLast());
        }
        line("end");
    }

    /** {@code times} is settled. The body is given the count, from 1. */
    void repeat(Expr times, Consumer<Expr> body) {
        Expr counter = variable("i", Kind.WHOLE);
        open("repeat", () -> body.accept(counter), counter.code(), times.within(Expr.Level.SUM));
        line("end");
    }

    /** The same, with no loop where one is not needed. */
    void times(Expr count, Runnable body) {
        if (count.code().equals("1")) {
            body.run();
        } else if (count.type() == Kind.TRUTH) {
            when(count, body);
        } else {
            repeat(settled("times", count), _ -> body.run());
        }
    }

    void each(Expr list, Consumer<Expr> body) {
        Expr item = variable("item", list.type().item());
        open("each", () -> body.accept(item), item.code(), list.code(), typeName(item.type()));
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
        place(block.lines());
        return block.value();
    }

    private void place(List<String> written) {
        written.forEach(line -> lines.add(Layout.INDENT.repeat(depth) + line));
    }

    private void open(String key, Runnable body, String... fillings) {
        line(key, fillings);
        depth++;
        int before = lines.size();
        body.run();
        if (lines.size() == before) {
            line("pass");
        }
        depth--;
    }

    private void line(String key, String... fillings) {
        String line = say(key, fillings);
        if (!line.isEmpty()) {
            lines.add(Layout.INDENT.repeat(depth) + line);
        }
        Limit.CODED.check(lines.size());
    }

    private String typeName(Kind type) {
        return say("type." + type.key());
    }

    /** Nothing in the user's text can move the comment's end: Java reads a backslash and a u as any character, and C++ joins lines at a backslash. */
    private String comment(String text) {
        return say("comment", printable(text).replace("\\u", "\\ u")).replaceFirst("[\\s\\\\]+$", "");
    }

    static String printable(String text) {
        return text.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", " ");
    }

    /** {@code form} names the phrasebook's passage for the whole file. */
    String finish(String form, String className, List<String> heading, Kind result) {
        if (form.equals("file")) {
            helpers.add("unit");
        }
        Layout layout = new Layout(language, phrases);
        String text = say(
                form,
                className,
                layout.indented("constants", constantLines.stream()),
                layout.indented(
                        "fields",
                        fields.stream()
                                .map(field -> say(
                                        "field",
                                        typeName(field.name().type()),
                                        field.name()
                                                .code()
                                                .substring(say("member", "").length())))),
                layout.indented("starts", starts()),
                typeName(result),
                layout.indented("body", withTable(lines).stream()),
                layout.spaced(phrases.helpers(helpers).stream()
                        .map(helper -> helper.lines().toList())
                        .toList()),
                heading.stream().map(this::comment).collect(Collectors.joining("\n")),
                layout.spaced(methods),
                String.join(", ", inputs),
                layout.spaced(offers));
        return layout.tidied(text);
    }

    private Stream<String> starts() {
        boolean many = Stream.concat(fields.stream().map(field -> field.name().code()), methodNames.values().stream())
                .anyMatch(Script::isInTable);
        return Stream.concat(
                newTable(MORE_FIELDS, many),
                fields.stream()
                        .map(field -> say(
                                isInTable(field.name().code()) ? "assign" : "start",
                                field.name().code(),
                                field.first().code())));
    }
}
