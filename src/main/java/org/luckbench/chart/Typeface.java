package org.luckbench.chart;

import com.formdev.flatlaf.fonts.inter.FlatInterFont;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.GraphicsEnvironment;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import javax.swing.text.StyleContext;

/** Inter, which comes with Luckbench so that a chart is laid out alike everywhere. */
final class Typeface {
    static {
        install(FlatInterFont.STYLE_REGULAR);
        install(FlatInterFont.STYLE_BOLD);
    }

    static final Font TEXT = of(Font.PLAIN, 11);
    static final Font SMALL = TEXT.deriveFont(10f);
    static final Font AXIS_TITLE = TEXT.deriveFont(12f);
    static final Font HEADING = of(Font.BOLD, 12);
    static final Font TITLE = of(Font.BOLD, 18);

    private Typeface() {}

    /** The jar's own installer needs all of FlatLaf, which Luckbench leaves out. */
    private static void install(String file) {
        try (InputStream in = Objects.requireNonNull(FlatInterFont.class.getResourceAsStream(file), file)) {
            GraphicsEnvironment.getLocalGraphicsEnvironment().registerFont(Font.createFont(Font.TRUETYPE_FONT, in));
        } catch (IOException | FontFormatException unusable) {
            // Java copies a font to a temporary file. Where it cannot, charts are drawn in the system's font.
        }
    }

    /** A plain {@link Font} would draw boxes for the scripts that Inter lacks; this one borrows them from the system. */
    static Font of(int style, int size) {
        return StyleContext.getDefaultStyleContext().getFont(FlatInterFont.FAMILY, style, size);
    }
}
