package org.luckbench.code;

import java.text.Normalizer;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Hands out names that are plain ASCII, legal in every language, and different wherever they can meet. */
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
        array arraylist at collections color control curve doublesupplier func input list node path plane time timer \
        more_fields more_locals pairs handle save restore rebuildTables rebuild_tables type tonumber \
        init ready process physics_process notification to_string enter_tree exit_tree get_property_list property_can_revert \
        property_get_revert validate_property iter_init iter_next iter_get static_init set_script set_meta set_deferred \
        set_indexed set_block_signals set_message_translation set_translation_domain \
        alignas alignof and_eq asm auto bitand bitor char8_t char16_t char32_t co_await co_return co_yield compl concept \
        const_cast consteval constexpr constinit decltype delete dynamic_cast errno far friend inline linux mutable near \
        noexcept not_eq nullptr or_eq register reinterpret_cast requires signed small static_assert static_cast std stderr \
        stdin stdout template thread_local typedef typeid typename union unix unsigned wchar_t xor xor_eq check verify ensure \
        arguments constructor debugger eval let undefined with\
        """;

    /** Godot's constants, classes and singletons whose names are all capitals. */
    private static final String GODOT_CAPITALS = "PI|TAU|INF|NAN|OK|FAILED|IP|OS|RID|JSON|JSONRPC|AABB|UPNP";

    private final Set<String> taken = new HashSet<>(List.of(RESERVED.split(" ", -1)));

    private final Set<String> everLocal = new HashSet<>();
    private Set<String> locals = new HashSet<>();

    Identifiers(Set<String> helpers) {
        helpers.forEach(helper -> taken.addAll(List.of(helper, underscored(helper))));
    }

    /** A local variable or a parameter. */
    String variable(String wanted) {
        String name = free(lowered(wanted), one -> !taken.contains(one) && locals.add(one));
        everLocal.add(name);
        return name;
    }

    /** How many the present method has. */
    int locals() {
        return locals.size();
    }

    String field(String wanted) {
        return free(lowered(wanted), one -> !everLocal.contains(one) && taken.add(one));
    }

    /** With a prefix, since a bare word may be a method that every object has. */
    String method(String wanted) {
        return function("roll", wanted);
    }

    String setter(String slider) {
        return function("set", slider);
    }

    private String function(String verb, String wanted) {
        return free(
                verb
                        + words(wanted, "value").stream()
                                .map(StringUtils::capitalize)
                                .collect(Collectors.joining()),
                this::takeFunction);
    }

    private boolean takeFunction(String name) {
        List<String> spellings = List.of(name, underscored(name));
        return spellings.stream().noneMatch(one -> taken.contains(one) || everLocal.contains(one))
                && taken.addAll(spellings);
    }

    /** Its variables are named apart from those of other methods, so that the same work always gives the same text. */
    <T> T inMethod(Supplier<T> writing) {
        Set<String> outer = locals;
        locals = new HashSet<>();
        T written = writing.get();
        locals = outer;
        return written;
    }

    String constant(String wanted) {
        String name = String.join("_", words(wanted.replaceAll("(?<=[a-z])(?=[A-Z])", " "), "value"))
                .toUpperCase(Locale.ROOT);
        String free = name.matches(GODOT_CAPITALS) ? name + "_VALUE" : name;
        for (int number = 2; !taken.add(free); number++) {
            free = name + "_" + number;
        }
        return free;
    }

    /** With a suffix, since a bare word is likely to be one of the engine's own classes. */
    static String type(String wanted, String suffix) {
        String name = words(wanted.replaceFirst("^[^\\p{L}]+", ""), "Tuned").stream()
                .limit(4)
                .map(StringUtils::capitalize)
                .collect(Collectors.joining());
        return (name.length() > 40 ? name.substring(0, 40) : name) + suffix;
    }

    static String underscored(String name) {
        return name.replaceAll("(?<=[a-z0-9])(?=[A-Z])", "_").toLowerCase(Locale.ROOT);
    }

    private static String lowered(String wanted) {
        String name = String.join("_", words(wanted, "value"));
        return name.substring(0, 1).toLowerCase(Locale.ROOT) + name.substring(1);
    }

    private static String free(String stem, Predicate<String> take) {
        String free = stem;
        for (int number = 2; !take.test(free); number++) {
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
