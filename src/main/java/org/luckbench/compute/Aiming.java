package org.luckbench.compute;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.luckbench.document.Binder;
import org.luckbench.document.BoardAim;
import org.luckbench.document.ReadSeries;
import org.luckbench.document.Series;
import org.luckbench.document.Slider;
import org.luckbench.document.Study;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;
import org.luckbench.source.Work;
import org.luckbench.tuning.Aim;
import org.luckbench.tuning.Knob;
import org.luckbench.tuning.Trial;
import org.luckbench.tuning.Tuner;

/** Moves sliders to meet the goals of some boards. The window and the command line both tune here. */
public final class Aiming {
    /**
     * What a search came to.
     *
     * @param levers the free ones, at the values that were found
     * @param moved those of them whose values differ
     * @param checks computed at those values
     * @param conflict goals that were not met together; empty if all are met
     * @param oftenRefused why many of the settings that were tried had no answer
     */
    public record Found(
            List<Lever> levers,
            List<Lever> moved,
            List<AimCheck> checks,
            List<AimCheck> conflict,
            int trials,
            Optional<String> oftenRefused) {
        /** Empty if all are met. A search proves nothing, so it tells only what it found. */
        public Optional<String> shortfall(Function<AimCheck, String> name) {
            List<String> names = conflict.stream()
                    .map(check -> "“" + name.apply(check) + "”")
                    .toList();
            return names.isEmpty()
                    ? Optional.empty()
                    : Optional.of(
                                    names.size() == 1
                                            ? "No values were found that meet " + names.getFirst()
                                                    + " within the sliders' ranges."
                                            : "These goals conflict: " + String.join(" and ", names)
                                                    + ". No values were found that meet them together.")
                            .map(words -> words
                                    + oftenRefused
                                            .map(" But many values give no answer. "::concat)
                                            .orElse(""));
        }
    }

    private record Subject(int board, BoardAim goal, ReadSeries read) {}

    /** Far from any half or tenth, which a formula might multiply to a whole number. */
    private static final double FRACTION = 0.371;

    private final List<Subject> subjects = new ArrayList<>();
    private final Map<List<Object>, Lever> levers = new LinkedHashMap<>();

    /** Reads the formulas. Throws a {@link Mistake} if one that has a goal cannot be read. */
    public Aiming(List<Study> boards) {
        for (int index = 0; index < boards.size(); index++) {
            Study board = boards.get(index);
            for (BoardAim goal : board.aims()) {
                Subject subject = new Subject(index, goal, ReadSeries.of(goal.subjectIn(board), board.notation()));
                subjects.add(subject);
                Series owner = board.find(goal.series()).orElseThrow();
                for (Slider slider : subject.read.series().sliders()) {
                    BoardAim.Lock place = new BoardAim.Lock(slider.shared() ? Binder.NO_ID : owner.id(), slider.name());
                    levers.merge(
                            key(subject, slider),
                            new Lever(
                                    owner, slider, List.of(place), board.locks().contains(place), owner.isProgram()),
                            Lever::joining);
                }
            }
        }
    }

    private static List<Object> key(Subject subject, Slider slider) {
        return slider.shared() || slider.linked()
                ? List.of(slider.name(), slider.shared())
                : List.of(slider.name(), subject.board, subject.goal.series());
    }

    public List<Lever> levers() {
        return List.copyOf(levers.values());
    }

    /**
     * Searches, and moves nothing itself. An interrupt cancels it.
     *
     * @param freeing gives each lever that may move, with the range to search
     * @param progress is told a share that nears 1, since the search may end at any setting or go on to find a conflict
     */
    public Found tune(Function<Lever, Optional<Lever>> freeing, double tolerance, DoubleConsumer progress) {
        Map<List<Object>, Lever> chosen = new LinkedHashMap<>();
        levers.forEach((key, lever) -> freeing.apply(lever).ifPresent(one -> chosen.put(key, one)));
        List<List<Object>> keys = List.copyOf(chosen.keySet());
        List<Lever> free = List.copyOf(chosen.values());
        Limit.KNOBS.check(Math.max(free.size(), subjects.size()));
        Function<List<BigDecimal>, List<Aim.Standing>> judge = values -> standings(keys, values);
        Optional<List<BigDecimal>> sound = soundSetting(free, judge);
        List<Knob> coarse = new ArrayList<>();
        List<Knob> fine = new ArrayList<>();
        for (int i = 0; i < free.size(); i++) {
            Lever lever = free.get(i);
            boolean counts = lever.inProgram() || (sound.isPresent() && refusesFractions(lever, i, sound.get(), judge));
            coarse.add(lever.knob(counts || lever.prefersWhole()));
            fine.add(lever.knob(counts));
        }
        List<Mistake> refusals = new ArrayList<>();
        Function<List<BigDecimal>, List<Aim.Standing>> watched = values -> {
            try {
                return judge.apply(values);
            } catch (Mistake atTheseValues) {
                refusals.add(atTheseValues);
                throw atTheseValues;
            }
        };
        Tuner.Outcome outcome = new Tuner(coarse, watched, tolerance)
                .tuneOr(
                        fine,
                        subjects.size(),
                        trials -> progress.accept(1 - Math.exp(-2.0 * trials / Tuner.MOST_TRIALS)));
        Trial nearest = outcome.nearest();
        List<AimCheck> checks = IntStream.range(0, subjects.size())
                .mapToObj(i -> {
                    Subject subject = subjects.get(i);
                    return AimCheck.of(
                            subject.goal,
                            subject.read,
                            settingOf(subject, keys, nearest.values()),
                            nearest.standings().get(i));
                })
                .toList();
        List<Lever> found = IntStream.range(0, free.size())
                .mapToObj(i -> free.get(i)
                        .withSlider(
                                free.get(i).slider().withValue(nearest.values().get(i))))
                .toList();
        return new Found(
                found,
                found.stream().filter(lever -> !levers.containsValue(lever)).toList(),
                checks,
                outcome.conflict().stream().map(checks::get).toList(),
                outcome.trials(),
                refusals.stream()
                        .findFirst()
                        .filter(_ -> 4 * refusals.size() > outcome.trials())
                        .map(Mistake::getMessage));
    }

    private List<Aim.Standing> standings(List<List<Object>> keys, List<BigDecimal> values) {
        Map<Integer, Gauge> gauges = new HashMap<>();
        return subjects.stream()
                .map(subject -> gauges.computeIfAbsent(subject.board, _ -> new Gauge())
                        .standing(subject.goal, subject.read, settingOf(subject, keys, values)))
                .toList();
    }

    private static Map<String, BigDecimal> settingOf(
            Subject subject, List<List<Object>> keys, List<BigDecimal> values) {
        Map<String, BigDecimal> setting = new HashMap<>();
        for (Slider slider : subject.read.series().sliders()) {
            int place = keys.indexOf(key(subject, slider));
            setting.put(slider.name(), place < 0 ? slider.value() : values.get(place));
        }
        return setting;
    }

    /** The present setting, or else one of a few others at which the formulas are no mistake. */
    private static Optional<List<BigDecimal>> soundSetting(List<Lever> free, Function<List<BigDecimal>, ?> judge) {
        RandomGenerator places = new SplittableRandom(1);
        return IntStream.range(0, 12)
                .mapToObj(attempt -> free.stream()
                        .map(lever -> {
                            Slider slider = lever.slider();
                            BigDecimal value = attempt == 0
                                    ? slider.value()
                                    : slider.draggedTo(slider.min().doubleValue()
                                                    + places.nextDouble()
                                                            * slider.max()
                                                                    .subtract(slider.min())
                                                                    .doubleValue())
                                            .value();
                            return lever.hasWholeSteps() ? value.setScale(0, RoundingMode.CEILING) : value;
                        })
                        .toList())
                .filter(values -> works(values, judge))
                .findFirst();
    }

    private static boolean refusesFractions(
            Lever lever, int index, List<BigDecimal> sound, Function<List<BigDecimal>, ?> judge) {
        Knob range = lever.knob(false);
        return sound.get(index).scale() <= 0
                && (lever.hasWholeSteps() || range.high() - range.low() > 1)
                && DoubleStream.of(FRACTION, -FRACTION).noneMatch(aside -> {
                    List<BigDecimal> values = new ArrayList<>(sound);
                    values.set(index, sound.get(index).add(BigDecimal.valueOf(aside)));
                    return works(values, judge);
                });
    }

    private static boolean works(List<BigDecimal> values, Function<List<BigDecimal>, ?> judge) {
        Work.stopIfCancelled();
        try {
            return judge.apply(values) != null;
        } catch (Mistake mistake) {
            return false;
        }
    }
}
