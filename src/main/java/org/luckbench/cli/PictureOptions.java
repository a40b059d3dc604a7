package org.luckbench.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.luckbench.chart.Theme;
import org.luckbench.export.Exhibit;
import org.luckbench.export.Format;
import org.luckbench.export.Handout;
import org.luckbench.export.Picture;
import org.luckbench.export.Size;
import org.luckbench.source.Mistake;
import picocli.CommandLine.Option;

/** How an exported picture looks. */
final class PictureOptions {
    @Option(
            names = "--title",
            paramLabel = "TEXT",
            description = "The picture's title (default: the headline, or the names of what it shows).")
    private @Nullable String title;

    @Option(names = "--theme", paramLabel = "THEME", description = "light (the default) or dark.")
    private Theme theme = Theme.LIGHT;

    @Option(
            names = "--width",
            paramLabel = "W",
            description = "Before scaling (default: 1280 for a slide; 1000 for a table, or with --height).")
    private @Nullable Integer width;

    @Option(
            names = "--height",
            paramLabel = "H",
            description = "Before scaling (default: what suits the chart or table).")
    private @Nullable Integer height;

    @Option(
            names = "--scale",
            paramLabel = "FACTOR",
            description = "2 gives a PNG twice the pixels each way (default: 1).")
    private double scale = 1;

    /** Before any work is done. */
    void check(Path file) {
        if (Format.of(file) == Format.HTML) {
            throw new Mistake("Only the chart command writes a web page.");
        }
        if (!Format.of(file).isTable()) {
            Picture.checkSize(
                    Objects.requireNonNullElse(width, Exhibit.WIDTH),
                    Objects.requireNonNullElse(height, Exhibit.HEIGHT),
                    scale);
        }
    }

    void save(Exhibit exhibit, String usualTitle, Path file) {
        save(new Handout(exhibit, usualTitle), file);
    }

    void save(Handout handout, Path file) {
        Exhibit exhibit = handout.exhibit();
        Size size = width == null && height == null
                ? exhibit.usual()
                : new Size(
                        Objects.requireNonNullElse(width, Exhibit.WIDTH),
                        Objects.requireNonNullElse(height, exhibit.height()));
        handout.save(file, Format.of(file), Objects.requireNonNullElse(title, handout.title()), theme, size, scale);
    }

    static void refuseToReplace(Path table, Path output) {
        try {
            if (Files.exists(output) && Files.isSameFile(output, table)) {
                throw new Mistake("-o names the table itself, which would be lost. Choose another file.");
            }
        } catch (IOException unreadable) {
            // Reading the table says what is wrong with it.
        }
    }
}
