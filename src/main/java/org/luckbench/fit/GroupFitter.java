package org.luckbench.fit;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luckbench.probability.Numerals;
import org.luckbench.source.Crew;
import org.luckbench.source.Mistake;

/** Fits one law to several groups of rows, starting from each group's own laws. The method is in docs/groups.md. */
public final class GroupFitter {

    /** Only the best few families are tried as sums and products. */
    private static final int JOINED = 3;

    private static final int CUBIC = 4;

    /** These have many ways to match a table, so they are tried only if one is the best law of some group. */
    private static final Set<Family> INTRICATE =
            Set.of(Family.SINUSOID, Family.LOGISTIC, Family.STRETCHES, Family.STEPS, Family.TOTAL);

    /** A group's own laws, whose rows are counted within {@code points}. */
    private record Alone(int group, List<Integer> points, Fits found) {
        Optional<Fit> of(Family family) {
            return found.fits().stream().filter(fit -> fit.family() == family).findFirst();
        }
    }

    private final Points points;
    private final Groups groups;
    private final FitRequest request;
    private final Sample sample;

    private GroupFitter(Points points, Groups groups, FitRequest request) {
        this.points = points;
        this.groups = groups;
        this.request = request;
        sample = Sample.of(points, request.leftOut(), request.relative());
    }

    /**
     * Ranks the request's model, or else its family or all families; with {@code alsoBuiltIn}, the model among them all.
     * Throws a {@link Mistake} if nothing can be fitted.
     */
    public static GroupFits fit(
            Points points, Groups groups, FitRequest request, boolean alsoBuiltIn, DoubleConsumer progress) {
        GroupFitter fitter = new GroupFitter(points, groups, request);
        List<GroupTrial> trials =
                new ArrayList<>(request.model().map(fitter::own).stream().toList());
        if (alsoBuiltIn || request.model().isEmpty()) {
            trials.addAll(fitter.builtIn(progress));
        }
        GroupFits fits = fitter.ranked(trials);
        progress.accept(1);
        return fits;
    }

    private List<GroupTrial> builtIn(DoubleConsumer progress) {
        List<Alone> alone = alone(false, progress);
        record Searched(GroupSearch search, GroupTrial best) {}
        List<Family> wanted = Stream.of(Family.values())
                .filter(family -> !INTRICATE.contains(family)
                        || request.family().isPresent()
                        || alone.stream()
                                .anyMatch(one -> one.found.dependent()
                                        && one.found.fits().getFirst().family() == family))
                .toList();
        List<Searched> families = Crew.mapOnAllCores(
                        wanted, family -> search(family, alone).map(search -> new Searched(search, search.grouped())))
                .stream()
                .flatMap(Optional::stream)
                .sorted(Comparator.comparing(
                        Searched::best,
                        Comparator.comparingDouble(GroupTrial::score).thenComparing(GroupTrial::family)))
                .toList();
        progress.accept(0.7);
        List<List<GroupTrial>> joined = Crew.mapOnAllCores(
                families.stream().limit(JOINED).toList(),
                one -> one.search().joined().toList());
        return Stream.concat(
                        families.stream().map(Searched::best), joined.stream().flatMap(List::stream))
                .toList();
    }

    private GroupTrial own(Expression model) {
        List<Alone> alone = alone(true, _ -> {});
        GroupTrial trial = model.coefficients().contains(Groups.Z)
                ? inBoth(model, alone)
                : search(Family.CUSTOM, alone).orElseThrow().grouped();
        if (!trial.isSound()) {
            throw new Mistake("The formula has no value at some row, or too many coefficients for so few rows.");
        }
        return trial;
    }

    private GroupTrial inBoth(Expression model, List<Alone> alone) {
        // One group cannot tell what z does, so each group's answer is tried as the start for all.
        Map<String, Double> given = model.coefficients().stream()
                .collect(Collectors.toMap(name -> name, name -> request.starts().getOrDefault(name, 1.0)));
        return GroupSearch.lowest(Stream.concat(
                        Stream.of(given),
                        alone.stream()
                                .map(one -> one.found.fits().getFirst().law().coefficients()))
                .map(start -> GroupDraft.of(model, groups, Collections.nCopies(groups.count(), start)))
                .map(start -> new GroupSearch(Family.CUSTOM, start, sample, sample.all(), request).grouped()));
    }

    /** A group that is too short for a law of its own borrows its start from another. */
    private List<Alone> alone(boolean withModel, DoubleConsumer progress) {
        List<Alone> alone = new ArrayList<>();
        List<String> failures = new ArrayList<>();
        for (int group = 0; group < groups.count(); group++) {
            progress.accept(0.5 * group / groups.count());
            int own = group;
            List<Integer> rows = IntStream.range(0, points.size())
                    .filter(point -> groups.ofPoint().get(point) == own
                            && !request.leftOut().contains(point))
                    .boxed()
                    .toList();
            if (rows.isEmpty()) {
                throw new Mistake("Every row of " + groups.label(group) + " is left out. Put one back in.");
            }
            FitRequest one = new FitRequest(
                    request.family(),
                    request.model()
                            .filter(_ -> withModel)
                            .map(model -> atZ(model, groups.zs().get(own))),
                    request.starts(),
                    request.relative(),
                    request.findTuned() && !withModel,
                    IntStream.range(0, rows.size())
                            .filter(i -> request.keptIn().contains(rows.get(i)))
                            .boxed()
                            .collect(Collectors.toSet()),
                    Set.of());
            try {
                alone.add(new Alone(
                        group,
                        rows,
                        Fitter.fit(
                                new Points(
                                        rows.stream().map(points.xs()::get).toList(),
                                        rows.stream().map(points.ys()::get).toList()),
                                one)));
            } catch (Mistake mistake) {
                failures.add("No group can be fitted. For " + groups.label(group) + ": " + mistake.getMessage());
            }
        }
        if (alone.isEmpty()) {
            throw new Mistake(failures.getFirst());
        }
        return alone;
    }

    private static Expression atZ(Expression model, double z) {
        return Expression.read(
                model.text().replaceAll("(?<![\\p{L}\\p{N}_])z(?![\\p{L}\\p{N}_])", "(" + Numerals.plain(z) + ")"));
    }

    /** In the form that most groups took, or for a polynomial the highest up to a cubic. */
    private Optional<GroupSearch> search(Family family, List<Alone> alone) {
        List<Law> laws = alone.stream()
                .flatMap(one -> one.of(family).stream())
                .map(Fit::law)
                .filter(law -> family != Family.POLYNOMIAL
                        || request.family().isPresent()
                        || law.coefficients().size() <= CUBIC)
                .toList();
        Comparator<Law> usual = Comparator.comparingLong(law -> family == Family.POLYNOMIAL
                ? law.coefficients().size()
                : laws.stream()
                        .filter(other -> other.expression().equals(law.expression()))
                        .count());
        return laws.stream().max(usual).map(pattern -> {
            List<Map<String, Double>> starts =
                    new ArrayList<>(Collections.nCopies(groups.count(), pattern.coefficients()));
            Set<Integer> tuned = new HashSet<>();
            for (Alone one : alone) {
                one.of(family)
                        .filter(fit -> fit.law().expression().equals(pattern.expression()))
                        .ifPresent(fit -> {
                            starts.set(one.group, fit.law().coefficients());
                            fit.leftOut().stream().map(one.points::get).forEach(tuned::add);
                        });
            }
            BitSet trusted = new BitSet();
            IntStream.range(0, sample.size())
                    .filter(i -> !tuned.contains(sample.rows[i]))
                    .forEach(trusted::set);
            return new GroupSearch(
                    family, GroupDraft.of(pattern.expression(), groups, starts), sample, trusted, request);
        });
    }

    /** The best of each family as groups, the best sum and the best product. */
    private GroupFits ranked(List<GroupTrial> all) {
        List<GroupTrial> sorted = all.stream()
                .filter(trial -> trial.isSound() && (request.family().isPresent() || !isOnlyALine(trial)))
                .sorted(Comparator.comparingDouble(GroupTrial::score))
                .toList();
        if (sorted.isEmpty()) {
            throw new Mistake("No law of this kind fits these groups. They may have too few rows.");
        }
        GroupTrial best = sorted.stream()
                .filter(GroupTrial::isLaw)
                .findFirst()
                .or(() -> sorted.stream()
                        .filter(trial -> trial.family() == Family.CONSTANT)
                        .findFirst())
                .orElse(sorted.getFirst());
        Set<String> seen = new HashSet<>();
        List<GroupTrial> listed = Stream.concat(Stream.of(best), sorted.stream())
                .filter(trial -> seen.add(
                        trial.joining() == Joining.GROUPS
                                ? trial.family().key()
                                : trial.joining().key()))
                .toList();
        boolean dependent = best.isLaw();
        List<Fit> fits = listed.stream()
                .map(trial -> dependent && trial.score() < best.score() + Misfit.RIVAL
                        ? tidiest(trial, sorted).asRival(!trial.equals(best))
                        : finished(trial, Optional.empty()))
                .toList();
        return new GroupFits(
                groups,
                new Fits(dependent, fits),
                listed.stream().map(GroupTrial::joining).toList());
    }

    /** A polynomial that has lost its higher terms is listed already. */
    private static boolean isOnlyALine(GroupTrial trial) {
        List<String> names = trial.draft().expression.coefficients();
        return trial.family() == Family.POLYNOMIAL
                && trial.draft().free.stream()
                        .noneMatch(one -> names.get(one.coefficient()).matches("c[2-9]"));
    }

    /** The same law can be written in several ways, of which often only one has short numbers. */
    private Fit tidiest(GroupTrial trial, List<GroupTrial> sorted) {
        return Stream.concat(
                        Stream.of(trial),
                        sorted.stream()
                                .filter(other -> !other.equals(trial)
                                        && other.family() == trial.family()
                                        && other.joining() == trial.joining()
                                        && other.score() < trial.score() + 2 * Misfit.RIVAL))
                .limit(4)
                .map(one ->
                        finished(one, one.missesOnlyByRounding() ? GroupTidySearch.of(one, points) : Optional.empty()))
                .min(Comparator.comparingInt(fit -> fit.tidy()
                        .map(tidy -> GroupLaws.formula(tidy.law()).length())
                        .orElse(Integer.MAX_VALUE)))
                .orElseThrow();
    }

    private Fit finished(GroupTrial trial, Optional<Tidy> tidy) {
        Sample kept = trial.kept();
        GroupDraft draft = trial.draft().trimmed(kept, trial.slack());
        Set<Integer> used = IntStream.of(kept.rows).boxed().collect(Collectors.toSet());
        return new Fit(
                trial.family(),
                draft.law(),
                Math.sqrt(draft.squares(kept.unweighted()) / kept.size()),
                IntStream.range(0, points.size())
                        .filter(point -> !used.contains(point))
                        .boxed()
                        .toList(),
                tidy,
                false,
                Support.doubts(trial),
                trial.score(),
                trial.isRough());
    }
}
