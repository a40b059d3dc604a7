package org.luckbench.document;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * What Luckbench remembers from one start to the next.
 *
 * @param last the file that was open, if the last study had one
 */
public record Settings(boolean dark, List<Path> recent, Optional<Path> last) {
    public static final Settings FIRST = new Settings(false, List.of(), Optional.empty());

    private static final int MOST_RECENT = 10;

    public Settings withDark(boolean changed) {
        return new Settings(changed, recent, last);
    }

    public Settings having(Optional<Path> open) {
        return new Settings(
                dark,
                Stream.concat(open.stream(), recent.stream())
                        .distinct()
                        .limit(MOST_RECENT)
                        .toList(),
                open);
    }

    String toJson() {
        ObjectNode root = Json.object()
                .put("dark", dark)
                .put("last", last.map(Path::toString).orElse(""));
        ArrayNode files = root.putArray("recent");
        recent.forEach(file -> files.add(file.toString()));
        return Json.write(root);
    }

    static Settings fromJson(String text) {
        Fields root = Json.read(text);
        return new Settings(
                root.flag("dark"),
                root.list("recent", file -> Path.of(file.asText())),
                Optional.of(root.text("last")).filter(name -> !name.isEmpty()).map(Path::of));
    }
}
