package org.luckbench.cli;

import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.luckbench.chart.Theme;
import org.luckbench.export.Exhibit;
import org.luckbench.export.Format;
import org.luckbench.export.Picture;
import picocli.CommandLine.Option;

/** How an exported picture looks. */
final class PictureOptions {
    @Option(
            names = "--title",
            paramLabel = "TEXT",
            description = "The picture's title (default: the names of what it shows).")
    private @Nullable String title;

    @Option(names = "--theme", paramLabel = "THEME", description = "light (the default) or dark.")
    private Theme theme = Theme.LIGHT;

    @Option(names = "--width", paramLabel = "W", description = "Before scaling (default: ${DEFAULT-VALUE}).")
    private int width = Exhibit.WIDTH;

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
        if (Format.of(file) != Format.CSV) {
            Picture.checkSize(width, Objects.requireNonNullElse(height, Exhibit.HEIGHT), scale);
        }
    }

    void save(Exhibit exhibit, String usualTitle, Path file) {
        exhibit.save(
                file,
                Format.of(file),
                Objects.requireNonNullElse(title, usualTitle),
                theme,
                width,
                Objects.requireNonNullElse(height, exhibit.height()),
                scale);
    }
}
