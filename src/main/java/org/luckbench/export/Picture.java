package org.luckbench.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.luckbench.chart.Drawing;
import org.luckbench.chart.Theme;
import org.luckbench.document.Disk;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;

/** A drawing laid out {@code width} by {@code height}, with {@code scale} pixels to each of those units. */
public record Picture(Drawing drawing, Theme theme, int width, int height, double scale) {
    public Picture {
        checkSize(width, height, scale);
    }

    public static void checkSize(int width, int height, double scale) {
        if (width < 320 || height < 240) {
            throw new Mistake("A picture must be at least 320 wide and 240 high.");
        }
        if (!(scale >= 0.25 && scale <= 8)) {
            throw new Mistake("The scale must lie between 0.25 and 8.");
        }
        Limit.PIXELS.check(width * scale * height * scale);
    }

    public BufferedImage render() {
        BufferedImage image = new BufferedImage(
                (int) Math.round(width * scale), (int) Math.round(height * scale), BufferedImage.TYPE_INT_RGB);
        drawing.paint(image, scale, theme);
        return image;
    }

    /** The scale is not used, as there are no pixels. */
    public String svg() {
        return Svg.of(this);
    }

    public void saveSvg(Path file) {
        Disk.replace(file, svg().getBytes(UTF_8));
    }

    public void savePng(Path file) {
        Disk.replace(file, png(render()));
    }

    static byte[] png(BufferedImage image) {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(png)) {
            ImageIO.write(image, "png", out);
        } catch (IOException inMemory) {
            throw new UncheckedIOException(inMemory);
        }
        return png.toByteArray();
    }
}
