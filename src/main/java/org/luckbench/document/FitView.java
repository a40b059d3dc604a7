package org.luckbench.document;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * How the Curve fit workspace is looked at.
 *
 * @param open whether the window shows it, and not the odds
 * @param numbers those that have been typed; the others follow from the data
 */
public record FitView(
        boolean open, FitView.Panel panel, boolean logX, boolean logY, Map<FitView.Entry, BigDecimal> numbers) {
    public enum Panel {
        FIT,
        GROWTH,
        TABLE,
        COLUMNS
    }

    /** The range that is charted and tabulated, the x that is looked up, and the y that is looked for. */
    public enum Entry {
        FROM,
        TO,
        STEP,
        AT,
        REACHES
    }

    public static final FitView USUAL = new FitView(false, Panel.FIT, false, false, Map.of());

    public FitView {
        numbers = Map.copyOf(numbers);
    }

    public Optional<BigDecimal> number(Entry entry) {
        return Optional.ofNullable(numbers.get(entry));
    }

    public FitView with(Entry entry, Optional<BigDecimal> number) {
        Map<Entry, BigDecimal> changed = new HashMap<>(numbers);
        number.ifPresentOrElse(value -> changed.put(entry, Slider.plain(value)), () -> changed.remove(entry));
        return new FitView(open, panel, logX, logY, changed);
    }

    public FitView withOpen(boolean changed) {
        return new FitView(changed, panel, logX, logY, numbers);
    }

    public FitView withPanel(Panel changed) {
        return new FitView(open, changed, logX, logY, numbers);
    }

    public FitView withLogs(boolean x, boolean y) {
        return new FitView(open, panel, x, y, numbers);
    }
}
