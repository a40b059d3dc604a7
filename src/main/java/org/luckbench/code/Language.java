package org.luckbench.code;

import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** A language that game code is written in. Its wording is in a phrasebook beside this class. */
public enum Language {
    CSHARP("C#", "cs", "For Unity. Tested with Mono's compiler."),
    GDSCRIPT("GDScript", "gd", "Untested in Godot 4. It keeps to what Godot 3 and 4 share, and is tested in Godot 3."),
    LUA("Lua", "lua", "Tested with Lua 5.1, 5.4 and LuaJIT."),
    JAVA("Java", "java", "Tested with Java 25."),
    CPP("C++", "h", "One C++17 header, with no exceptions or RTTI. Tested with GCC, not inside Unreal."),
    TYPESCRIPT("TypeScript", "ts", "Tested with tsc in strict mode, and Node.js.");

    private final String words;
    private final String ending;
    private final String testing;

    Language(String words, String ending, String testing) {
        this.words = words;
        this.ending = ending;
        this.testing = testing;
    }

    /** How far its generated code has been run. */
    public String testing() {
        return testing;
    }

    String ending() {
        return ending;
    }

    String publicName(String name) {
        return switch (this) {
            case CSHARP, CPP -> StringUtils.capitalize(name);
            case GDSCRIPT, LUA -> Identifiers.underscored(name);
            case JAVA, TYPESCRIPT -> name;
        };
    }

    String helperName(String name) {
        return (this == GDSCRIPT ? "_" : "") + publicName(name);
    }

    String fieldName(String name) {
        return switch (this) {
            case GDSCRIPT, CSHARP -> "_" + name;
            case CPP -> name + "_";
            case LUA, JAVA, TYPESCRIPT -> name;
        };
    }

    /** In C++ any name in capitals may be one of the engine's macros. */
    String constantName(String name) {
        return this == CPP
                ? "k"
                        + Pattern.compile("(?:^|_)([a-z])")
                                .matcher(name.toLowerCase(Locale.ROOT))
                                .replaceAll(start -> start.group(1).toUpperCase(Locale.ROOT))
                : name;
    }

    @Override
    public String toString() {
        return words;
    }
}
