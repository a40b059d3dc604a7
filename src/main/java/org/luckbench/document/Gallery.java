package org.luckbench.document;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;

/** The studies that come with Luckbench. Each is a data file, listed in {@code gallery/index.txt}. */
public final class Gallery {
    private Gallery() {}

    public static List<Study> entries() {
        return resource("index.txt").lines().map(Gallery::entry).toList();
    }

    /** The one that the window opens on. */
    public static Study first() {
        return entry(resource("index.txt").lines().findFirst().orElseThrow());
    }

    /** The series that "Add" offers. */
    public static List<Series> starters() {
        return entry("starters.luck").series();
    }

    private static Study entry(String file) {
        return StudyJson.read(resource(file));
    }

    static String resource(String file) {
        try (InputStream in = Objects.requireNonNull(Gallery.class.getResourceAsStream("gallery/" + file), file)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
