package org.luckbench.document;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.luckbench.source.Mistake;
import tools.jackson.databind.JsonNode;

/** Reads typed values out of JSON, and names the field when one is missing or of the wrong kind. */
record Fields(JsonNode node, String path) {
    Fields object(String name) {
        return field(name).expecting(JsonNode::isObject, "a group of fields");
    }

    String text(String name) {
        return field(name).asText();
    }

    String asText() {
        return expecting(JsonNode::isString, "text").node.stringValue();
    }

    boolean flag(String name) {
        return field(name).expecting(JsonNode::isBoolean, "true or false").node.booleanValue();
    }

    long whole(String name) {
        return field(name)
                .expecting(value -> value.isIntegralNumber() && value.canConvertToLong(), "a whole number")
                .node
                .longValue();
    }

    /** A whole number from 0 up to, not including, {@code count}. */
    int asIndex(int count) {
        return expecting(
                        value -> value.isIntegralNumber()
                                && value.canConvertToInt()
                                && value.intValue() >= 0
                                && value.intValue() < count,
                        "a whole number from 0 to " + (count - 1))
                .node
                .intValue();
    }

    BigDecimal number(String name) {
        return field(name).asNumber();
    }

    BigDecimal asNumber() {
        BigDecimal number = expecting(JsonNode::isNumber, "a number").node.decimalValue();
        require(Double.isFinite(number.doubleValue()), "a number that is not too large");
        return number;
    }

    <E extends Enum<E>> E choice(String name, Class<E> kind) {
        String text = text(name);
        return Arrays.stream(kind.getEnumConstants())
                .filter(choice -> choice.name().equalsIgnoreCase(text))
                .findFirst()
                .orElseThrow(() -> field(name)
                        .wrong("one of "
                                + Arrays.stream(kind.getEnumConstants())
                                        .map(Enum::name)
                                        .collect(Collectors.joining(", "))
                                        .toLowerCase(Locale.ROOT)));
    }

    <T> List<T> list(String name, Function<Fields, T> reader) {
        Fields list = field(name).expecting(JsonNode::isArray, "a list");
        return IntStream.range(0, list.node.size())
                .mapToObj(i -> reader.apply(new Fields(list.node.path(i), list.path + "[" + i + "]")))
                .toList();
    }

    void require(boolean holds, String kind) {
        expecting(_ -> holds, kind);
    }

    /** A field that is not understood would be lost at the next save, so it is refused. */
    void allow(String... names) {
        node.propertyNames().stream()
                .filter(name -> !List.of(names).contains(name))
                .findFirst()
                .ifPresent(name -> {
                    throw new Mistake("It has a field that this version does not know: \"" + field(name).path + "\".");
                });
    }

    Fields field(String name) {
        return new Fields(node.path(name), path.isEmpty() ? name : path + "." + name);
    }

    private Fields expecting(Predicate<JsonNode> test, String kind) {
        if (!test.test(node)) {
            throw wrong(kind);
        }
        return this;
    }

    private Mistake wrong(String kind) {
        return new Mistake("It is damaged: \"" + path + "\" "
                + (node.isMissingNode() ? "is missing." : "should be " + kind + "."));
    }
}
