package org.luckbench.mechanic;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes random formulas about pools, each with the same rule as it is played by hand. */
final class RandomPools {
    /** By hand, texts are numbers from here up. */
    static final int FIRST_TEXT = 1_000_000;

    static final List<String> TEXTS = List.of("a", "b", "c");

    enum Kind {
        NUMBER,
        POOL,
        /** A pool that may hold texts. */
        LOOT
    }

    record Twin(String text, Tabletop.Roll roll) {
        List<Integer> at(Tabletop table) {
            return roll.at(table);
        }

        int total(Tabletop table) {
            return sum(at(table));
        }
    }

    /** What the items are compared with is rolled before they are. */
    private record Test(String text, Function<Tabletop, Predicate<Integer>> roll) {}

    /** A name, or a function that writes a call. */
    private record Known(Kind kind, Supplier<Twin> use) {}

    private final Random random;
    private final boolean remembers;
    private final List<Known> inReach = new ArrayList<>();
    private int names;

    RandomPools(Random random, boolean remembers) {
        this.random = random;
        this.remembers = remembers;
    }

    /** A {@code given} comes to no items where its condition fails. */
    Twin formula(Kind kind, boolean given) {
        Twin lines = lines(1 + random.nextInt(3), () -> {
            Twin result = kind == Kind.LOOT
                    ? two("pool(%s, %s)", grow(kind, 2), text(), RandomPools::both)
                    : kind == Kind.POOL
                            ? one("%s", grow(kind, 2), items -> List.of(sum(items)))
                            : paired("%s * 7 + %s", grow(kind, 2), grow(kind, 1), (a, b) -> a * 7 + b);
            return given ? chosen("given(%s, %s)", condition(1), result, new Twin("", _ -> List.of())) : result;
        });
        return new Twin("order() = pool(\"a\", \"b\", \"c\"); " + lines.text(), lines.roll());
    }

    private Twin lines(int count, Supplier<Twin> result) {
        if (count == 0) {
            return result.get();
        }
        Kind kind = any(Kind.NUMBER, Kind.POOL, Kind.POOL, Kind.POOL, Kind.LOOT);
        Supplier<Twin> rest = () -> lines(count - 1, result);
        return switch (random.nextInt(remembers ? 6 : 5)) {
            case 0 -> function(kind, rest);
            case 5 -> state(rest);
            default -> binding(kind, rest);
        };
    }

    private Twin binding(Kind kind, Supplier<Twin> rest) {
        Twin value = grow(kind, random.nextInt(3));
        String name = newName();
        Twin body = knowing(name, kind, rest);
        return new Twin(
                name + " = " + value.text() + "; " + body.text(), table -> with(name, value.at(table), body, table));
    }

    private Twin function(Kind kind, Supplier<Twin> rest) {
        String name = newName();
        String parameter = newName();
        Kind taken = any(Kind.values());
        Twin body = knowing(parameter, taken, () -> lines(random.nextInt(2), () -> grow(kind, 1)));
        Twin after = knowing(
                new Known(kind, () -> {
                    Twin argument = random.nextInt(3) == 0 ? constant(2) : grow(taken, 0);
                    return new Twin(
                            name + "(" + argument.text() + ")",
                            table -> with(parameter, argument.at(table), body, table));
                }),
                rest);
        return new Twin("%s(%s) = (%s); %s".formatted(name, parameter, body.text(), after.text()), after.roll());
    }

    private Twin state(Supplier<Twin> rest) {
        String name = newName();
        Twin first = any(dice(1, 2), dice(2, 2), nothing());
        return knowing(name, Kind.POOL, () -> {
            Twin next = small();
            Twin body = rest.get();
            return new Twin(
                    "state %1$s = %2$s; next %1$s = %3$s; %4$s".formatted(name, first.text(), next.text(), body.text()),
                    table -> {
                        table.names.put(
                                name, table.memory.containsKey(name) ? table.memory.get(name) : first.at(table));
                        table.memory.put(name, next.at(table));
                        return body.at(table);
                    });
        });
    }

    /** Two rounds that change a pool, with memory of their own. */
    private Twin journey(Kind kind) {
        String name = newName();
        Twin first = grow(Kind.POOL, 0);
        return knowing(name, Kind.POOL, () -> {
            Twin next = small();
            Twin result = grow(kind, 1);
            return new Twin(
                    "(state %1$s = %2$s; state %1$sk = 0; while %1$sk < 2; next %1$sk = %1$sk + 1; next %1$s = %3$s; %4$s)"
                            .formatted(name, first.text(), next.text(), result.text()),
                    table -> {
                        Map<Object, List<Integer>> outside = new HashMap<>(table.memory);
                        table.memory.clear();
                        List<Integer> answer = with(
                                name, with(name, with(name, first.at(table), next, table), next, table), result, table);
                        table.memory.clear();
                        table.memory.putAll(outside);
                        return answer;
                    });
        });
    }

    /** A pool with few hands, for a state. */
    private Twin small() {
        return dealt(
                constant(2),
                one(
                        "only(%s, x -> x == 1 or x == 2)",
                        grow(Kind.POOL, 1),
                        items -> items.stream().filter(x -> x == 1 || x == 2).toList()));
    }

    private String newName() {
        return "n" + names++;
    }

    private Twin knowing(String name, Kind kind, Supplier<Twin> rest) {
        return knowing(new Known(kind, () -> new Twin(name, table -> table.names.get(name))), rest);
    }

    private Twin knowing(Known known, Supplier<Twin> rest) {
        inReach.add(known);
        Twin body = rest.get();
        inReach.removeLast();
        return body;
    }

    private static List<Integer> with(String name, List<Integer> value, Twin body, Tabletop table) {
        table.names.put(name, value);
        return body.at(table);
    }

    private Twin grow(Kind kind, int depth) {
        List<Known> fitting =
                inReach.stream().filter(known -> known.kind() == kind).toList();
        if (!fitting.isEmpty() && random.nextInt(10) < (depth > 0 ? 2 : 7)) {
            return fitting.get(random.nextInt(fitting.size())).use().get();
        }
        if (depth <= 0) {
            return remembers && kind != Kind.LOOT && random.nextInt(3) == 0
                    ? memory()
                    : kind == Kind.NUMBER
                            ? any(constant(random.nextInt(4)), constant(2), dice(1, 2))
                            : kind == Kind.POOL ? plainPool() : plainLoot();
        }
        int less = depth - 1;
        return switch (random.nextInt(17)) {
            case 3 -> journey(kind);
            case 0 -> chosen("if(%s, %s, %s)", condition(less), grow(kind, less), grow(kind, less));
            case 1 ->
                chosen(
                        "pick(%2$s: 2, %3$s)",
                        new Twin("", table -> List.of(table.below(3))), grow(kind, less), grow(kind, less));
            case 2 -> one("(%s)", lines(1, () -> grow(kind, depth)), items -> items);
            default -> kind == Kind.NUMBER ? reading(less) : changed(kind, less);
        };
    }

    private Twin memory() {
        String cell = newName();
        if (random.nextBoolean()) {
            return new Twin(
                    "pity(50%, 2)",
                    table -> {
                        boolean hit = table.memory.remove(cell) != null || table.below(2) == 0;
                        if (!hit) {
                            table.memory.put(cell, List.of());
                        }
                        return List.of(hit ? 1 : 0);
                    });
        }
        boolean reshuffles = random.nextBoolean();
        return new Twin(reshuffles ? "bag(d3, reshuffle=3)" : "bag(d3)", table -> {
            List<Integer> left = new ArrayList<>(table.memory.getOrDefault(cell, List.of(1, 2, 3)));
            List<Integer> drawn = table.take(1, left);
            table.memory.compute(cell, (_, _) -> left.isEmpty() || (reshuffles && drawn.contains(3)) ? null : left);
            return drawn;
        });
    }

    private Twin plainPool() {
        int count = 1 + random.nextInt(3);
        int sides = 2 + random.nextInt(3);
        return switch (random.nextInt(14)) {
            case 0 -> one("%skh2", dice(3, sides), items -> highest(items, 2));
            case 1 -> one("%sdh1kh1", dice(3, sides), items -> items.subList(1, 2));
            case 2 -> rerolled(dice(2, 3));
            case 3 -> rerolled(one("%skl2", dice(3, 2), items -> items.subList(0, 2)));
            case 4 ->
                one(
                        "pool(%scs>=2)",
                        dice(count, 3),
                        items ->
                                List.of((int) items.stream().filter(x -> x >= 2).count()));
            case 5 ->
                repeated(
                        "%sd(%s)",
                        constant(count), new Twin("pick(-1, 2: 2)", table -> List.of(table.below(3) == 0 ? -1 : 2)));
            case 6 -> new Twin("faces(2d2)", _ -> List.of(2, 3, 3, 4));
            case 7 -> new Twin("pool(draw(2, 1, 2, 4))", table -> table.take(2, new ArrayList<>(List.of(1, 2, 4))));
            case 8 -> two("pool(%s, %s)", dice(1, 2), dice(1, 4), RandomPools::both);
            case 9 -> any(nothing(), new Twin("pool(1: 2, 3: 3, 4)", _ -> List.of(1, 1, 3, 3, 3, 4)));
            default -> dice(count, sides);
        };
    }

    private static Twin rerolled(Twin dice) {
        int sides = dice.text().charAt(2) - '0';
        return new Twin(
                dice.text() + "ro1",
                table -> dice.at(table).stream()
                        .map(x -> x == 1 ? table.die(sides) : x)
                        .sorted()
                        .toList());
    }

    private Twin plainLoot() {
        Twin row = new Twin("pick(\"a\", \"c\")", table -> List.of(FIRST_TEXT + 2 * table.below(2)));
        return switch (random.nextInt(6)) {
            case 0 -> repeated("%sd(%s)", constant(2), row);
            case 1 -> repeated("pool(%2$s: %1$s)", amount(0), any(row, text()));
            case 2 ->
                chosen(
                        "pick(%2$s, %3$s)",
                        new Twin("", table -> List.of(table.below(2))), plainLoot(), any(nothing(), text()));
            case 3 -> two("pool(%s, %s)", text(), any(row, dice(1, 2), constant(2)), RandomPools::both);
            case 4 ->
                new Twin(
                        "pool(\"a\": 2, \"b\", \"c\": 2)",
                        _ -> Stream.of(0, 0, 1, 2, 2).map(x -> FIRST_TEXT + x).toList());
            default ->
                repeated(
                        "pool(%2$s: %1$s)",
                        constant(2),
                        chosen(
                                "pick(%2$s, %3$s)",
                                new Twin("", table -> List.of(table.below(2))),
                                repeated("pool(%2$s: %1$s)", dice(1, 2), text()),
                                text()));
        };
    }

    private Twin changed(Kind kind, int depth) {
        int form = random.nextInt(kind == Kind.POOL ? 14 : 10);
        Kind from = form == 8 || form == 10 ? anyPool() : kind;
        Twin pool = grow(from, depth);
        return switch (form) {
            case 0, 1 -> two("pool(%s, %s)", pool, grow(any(kind, kind, Kind.NUMBER), depth), RandomPools::both);
            case 2 -> repeated("pool(%2$s: %1$s)", amount(depth), pool);
            case 3 -> dealt(amount(depth), pool);
            case 4 -> two("highest(%s, %s)", pool, amount(depth), (items, n) -> highest(items, sum(n)));
            case 5 ->
                two(
                        "lowest(%s, %s)",
                        pool,
                        amount(depth),
                        (items, n) -> items.stream().limit(sum(n)).toList());
            case 6 ->
                random.nextInt(3) == 0
                        ? one(
                                "unique(%s)",
                                pool, items -> items.stream().distinct().toList())
                        : two(
                                "without(%s, %s)",
                                pool, grow(kind, depth), (items, others) -> {
                                    List<Integer> left = new ArrayList<>(items);
                                    others.forEach(left::remove);
                                    return left;
                                });
            case 7, 9 -> passing("only(%s, %s)", pool, test(kind, depth));
            case 8 -> {
                String item = newName();
                Twin body = knowing(
                        item, from == Kind.POOL ? Kind.NUMBER : from, () -> grow(any(kind, kind, Kind.NUMBER), 1));
                yield new Twin(
                        "each(%s, %s -> %s)".formatted(pool.text(), item, body.text()),
                        table -> pool.at(table).stream()
                                .flatMap(x -> with(item, List.of(x), body, table).stream())
                                .sorted()
                                .toList());
            }
            case 10 -> one("sets(%s)", pool, RandomPools::sets);
            case 11 ->
                two(
                        "versus(%s, %s)",
                        pool,
                        grow(kind, depth),
                        (ours, theirs) -> IntStream.range(0, Math.min(ours.size(), theirs.size()))
                                .mapToObj(i -> ours.reversed().get(i)
                                        - theirs.reversed().get(i))
                                .sorted()
                                .toList());
            case 12 -> {
                Twin count = amount(depth);
                yield new Twin("(" + count.text() + ")d3kh2", table -> highest(table.dice(count.total(table), 3), 2));
            }
            default -> repeated("%sd(%s)", constant(2), paired("%s + %s", pool, dice(1, 2), Integer::sum));
        };
    }

    private Twin reading(int depth) {
        Kind kind = anyPool();
        Twin pool = grow(kind, depth);
        return switch (random.nextInt(kind == Kind.POOL ? 10 : 5)) {
            case 0 -> one("count(%s)", pool, items -> List.of(items.size()));
            case 1, 2 -> one("%s", passing("count(%s, %s)", pool, test(kind, depth)), items -> List.of(items.size()));
            case 3 ->
                one(
                        "%s",
                        passing("has(%s, %s)", one("pool(%s)", pool, items -> items), test(kind, depth)),
                        items -> List.of(items.isEmpty() ? 0 : 1));
            case 4 -> one("matches(%s)", pool, items -> List.of(sum(highest(sets(items), 1))));
            case 5 -> one("total(%s)", pool, items -> List.of(sum(items)));
            case 6 -> {
                int place = 1 + random.nextInt(3);
                yield one(
                        "rank(%s, " + place + ")",
                        pool,
                        items -> List.of(
                                place > items.size() ? 0 : items.reversed().get(place - 1)));
            }
            case 7 ->
                one(
                        "straight(%s)",
                        pool,
                        items -> List.of(items.stream()
                                .mapToInt(low -> (int) Stream.iterate(low, items::contains, x -> x + 1)
                                        .count())
                                .max()
                                .orElse(0)));
            default -> paired("(%s - %s)", pool, grow(any(kind, Kind.NUMBER), depth), (a, b) -> a - b);
        };
    }

    private Test test(Kind kind, int depth) {
        if (random.nextInt(3) == 0) {
            String item = newName();
            Twin body = knowing(item, kind == Kind.POOL ? Kind.NUMBER : kind, () -> condition(1));
            return new Test(item + " -> " + body.text(), table -> x -> sum(with(item, List.of(x), body, table)) != 0);
        }
        Twin target = kind == Kind.LOOT ? text() : grow(Kind.NUMBER, depth);
        String sign = kind == Kind.LOOT ? any("", "!= ") : any("", "!= ", ">= ", "< ");
        return new Test(sign + target.text(), table -> {
            int value = target.total(table);
            return x -> switch (sign) {
                case "!= " -> x != value;
                case ">= " -> x >= value;
                case "< " -> x < value;
                default -> x == value;
            };
        });
    }

    private Twin condition(int depth) {
        return paired("%s >= %s", grow(Kind.NUMBER, depth), grow(Kind.NUMBER, 0), (a, b) -> a >= b ? 1 : 0);
    }

    private Twin amount(int depth) {
        return random.nextBoolean()
                ? constant(1 + random.nextInt(3))
                : one("mod(%s, 3)", grow(Kind.NUMBER, depth), value -> List.of(Math.floorMod(sum(value), 3)));
    }

    private Kind anyPool() {
        return inReach.isEmpty() || inReach.getLast().kind() == Kind.NUMBER || random.nextInt(3) == 0
                ? any(Kind.POOL, Kind.POOL, Kind.LOOT)
                : inReach.getLast().kind();
    }

    @SafeVarargs
    private <T> T any(T... options) {
        return options[random.nextInt(options.length)];
    }

    private Twin text() {
        int text = random.nextInt(TEXTS.size());
        return new Twin('"' + TEXTS.get(text) + '"', _ -> List.of(FIRST_TEXT + text));
    }

    private static Twin constant(int number) {
        return new Twin(Integer.toString(number), _ -> List.of(number));
    }

    private static Twin nothing() {
        return new Twin("pool()", _ -> List.of());
    }

    private static Twin dice(int count, int sides) {
        return new Twin(count + "d" + sides, table -> table.dice(count, sides));
    }

    private static Twin dealt(Twin count, Twin deck) {
        return new Twin(
                "deal(%s, %s)".formatted(count.text(), deck.text()),
                table -> table.take(count.total(table), new ArrayList<>(deck.at(table))));
    }

    private static Twin passing(String pattern, Twin pool, Test test) {
        return new Twin(pattern.formatted(pool.text(), test.text()), table -> {
            Predicate<Integer> passes = test.roll().apply(table);
            return pool.at(table).stream().filter(passes).toList();
        });
    }

    private static Twin repeated(String pattern, Twin times, Twin item) {
        return new Twin(
                pattern.formatted(times.text(), item.text()),
                table -> IntStream.range(0, times.total(table))
                        .boxed()
                        .flatMap(_ -> item.at(table).stream())
                        .sorted()
                        .toList());
    }

    private static Twin chosen(String pattern, Twin test, Twin yes, Twin no) {
        return new Twin(
                pattern.formatted(test.text(), yes.text(), no.text()),
                table -> (test.total(table) != 0 ? yes : no).at(table));
    }

    private static Twin one(String pattern, Twin part, UnaryOperator<List<Integer>> change) {
        return new Twin(pattern.formatted(part.text()), table -> change.apply(part.at(table)));
    }

    private static Twin two(String pattern, Twin a, Twin b, BinaryOperator<List<Integer>> join) {
        return new Twin(pattern.formatted(a.text(), b.text()), table -> join.apply(a.at(table), b.at(table)));
    }

    private static Twin paired(String pattern, Twin a, Twin b, BinaryOperator<Integer> join) {
        return two(pattern, a, b, (x, y) -> List.of(join.apply(sum(x), sum(y))));
    }

    private static List<Integer> both(List<Integer> a, List<Integer> b) {
        return Stream.concat(a.stream(), b.stream()).sorted().toList();
    }

    private static List<Integer> highest(List<Integer> items, int count) {
        return items.subList(Math.max(0, items.size() - count), items.size());
    }

    private static List<Integer> sets(List<Integer> items) {
        return items.stream()
                .distinct()
                .map(x -> Collections.frequency(items, x))
                .sorted()
                .toList();
    }

    private static int sum(List<Integer> items) {
        int sum = 0;
        for (int item : items) {
            sum += item;
        }
        return sum;
    }
}
