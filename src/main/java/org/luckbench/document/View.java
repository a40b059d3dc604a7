package org.luckbench.document;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.luckbench.analysis.Hit;
import org.luckbench.analysis.Measure;
import org.luckbench.analysis.Query;
import org.luckbench.analysis.Question;

/**
 * How a study is looked at. Any {@link Setting} is read with {@link #get} and changed with {@link #with}; a new one needs
 * no method here.
 *
 * @param unusual the settings that differ from their usual values
 */
public record View(Map<Setting<?>, Object> unusual) {
    /** Some of what can be shown beneath the two charts; {@link Setting#PANEL} can name any. */
    public enum Panel {
        SUMMARY,
        FEEL,
        TABLE,
        CONVERGENCE,
        ROLLS,
        PAIRS,
        DARTS,
        SWEEP,
        TARGETS,
        VERSUS,
        SPREAD
    }

    /** What the convergence chart follows. */
    public enum Trend {
        AVERAGE,
        DISTANCE
    }

    public static final View USUAL = new View(Map.of());

    public View {
        unusual = Map.copyOf(unusual);
    }

    public View(
            Question question,
            Hit hit,
            int rolls,
            boolean sideBySide,
            boolean atLeast,
            List<Double> thresholds,
            boolean sigmas,
            boolean logScale,
            Panel panel,
            Trend trend,
            String swept,
            Measure measure) {
        this(USUAL.withQuestion(question)
                .withHit(hit)
                .withRolls(rolls)
                .withSideBySide(sideBySide)
                .withAtLeast(atLeast)
                .withThresholds(thresholds)
                .withSigmas(sigmas)
                .withLogScale(logScale)
                .withPanel(panel)
                .withTrend(trend)
                .withSwept(swept)
                .withMeasure(measure)
                .unusual);
    }

    @SuppressWarnings("unchecked") // with() files each value under a setting of its own type.
    public <T> T get(Setting<T> setting) {
        Object value = unusual.get(setting);
        return value == null ? setting.usual() : (T) value;
    }

    public <T> View with(Setting<T> setting, T value) {
        Map<Setting<?>, Object> changed = new HashMap<>(unusual);
        changed.put(setting, value);
        changed.remove(setting, setting.usual());
        return new View(changed);
    }

    /** Whether its measure depends on what counts as a hit. */
    public boolean measuresHits() {
        return query().countsHits() || measure().kind().isLongRun();
    }

    /** A board that names its rolls, as kills or chests, tells how many of them each text takes. */
    public boolean textsAreLoot() {
        return question() == Question.OUTCOMES && !get(Setting.PRICE).unit().isEmpty();
    }

    public Query query() {
        return new Query(question(), hit(), rolls(), get(Setting.GOAL), get(Setting.COUNTED));
    }

    /** Turned to how many of an item come up, or with an empty name back to all the items. */
    public View counting(String item) {
        return with(Setting.COUNTED, item).withThresholds(List.of());
    }

    /** Turned to another question, with the threshold where that would have it: for a goal it is a budget. */
    public View asking(Question other) {
        if (other == question()) {
            return this;
        }
        boolean budget = other == Question.GOAL;
        return withQuestion(other)
                .withThresholds(List.of())
                .withAtLeast(!budget && (atLeast() || question() == Question.GOAL));
    }

    public Question question() {
        return get(Setting.QUESTION);
    }

    public View withQuestion(Question changed) {
        return with(Setting.QUESTION, changed);
    }

    public Hit hit() {
        return get(Setting.HIT);
    }

    /** The board's name for a hit, such as "win", does not hold for another. */
    public View withHit(Hit changed) {
        return changed.equals(hit()) ? this : with(Setting.HIT, changed).with(Setting.HIT_NAME, "");
    }

    public int rolls() {
        return get(Setting.ROLLS);
    }

    public View withRolls(int changed) {
        Query.checkRolls(changed);
        return with(Setting.ROLLS, changed);
    }

    public boolean sideBySide() {
        return get(Setting.SIDE_BY_SIDE);
    }

    public View withSideBySide(boolean changed) {
        return with(Setting.SIDE_BY_SIDE, changed);
    }

    public boolean atLeast() {
        return get(Setting.AT_LEAST);
    }

    public View withAtLeast(boolean changed) {
        return with(Setting.AT_LEAST, changed);
    }

    public List<Double> thresholds() {
        return get(Setting.THRESHOLDS);
    }

    public View withThresholds(List<Double> changed) {
        return with(Setting.THRESHOLDS, List.copyOf(changed));
    }

    public boolean sigmas() {
        return get(Setting.SIGMAS);
    }

    public View withSigmas(boolean changed) {
        return with(Setting.SIGMAS, changed);
    }

    public boolean logScale() {
        return get(Setting.LOG_SCALE);
    }

    public View withLogScale(boolean changed) {
        return with(Setting.LOG_SCALE, changed);
    }

    public Trend trend() {
        return get(Setting.TREND);
    }

    public View withTrend(Trend changed) {
        return with(Setting.TREND, changed);
    }

    public Panel panel() {
        return Arrays.stream(Panel.values())
                .filter(panel -> panel.name().equalsIgnoreCase(get(Setting.PANEL)))
                .findFirst()
                .orElse(Panel.SUMMARY);
    }

    public View withPanel(Panel changed) {
        return with(Setting.PANEL, Codec.word(changed));
    }

    /** The slider that {@link #measure} is swept against; empty for the first. */
    public String swept() {
        return get(Setting.SWEEP).slider();
    }

    public View withSwept(String changed) {
        return with(Setting.SWEEP, new Setting.Sweeping(changed, measure()));
    }

    public Measure measure() {
        return get(Setting.SWEEP).measure();
    }

    public View withMeasure(Measure changed) {
        return with(Setting.SWEEP, new Setting.Sweeping(swept(), changed));
    }
}
