package org.luckbench.cli;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luckbench.analysis.Answer;
import org.luckbench.analysis.Bins;
import org.luckbench.analysis.Listing;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Statistics;

/** One series as it is reported. {@code margin} is that of a simulated {@link Answer}, else 0. */
record Row(
        String name,
        Distribution distribution,
        double mean,
        double sd,
        Bounds bounds,
        String method,
        double margin,
        Optional<Listing> listing,
        OptionalDouble given) {
    private static final int MOST_BINS = 100;

    static Row of(String name, Answer answer) {
        Distribution distribution = answer.distribution();
        return new Row(
                name,
                distribution,
                Statistics.mean(distribution),
                Statistics.sd(distribution),
                distribution.bounds(),
                answer.methodInWords(),
                answer.margin(),
                answer.listing(),
                answer.given());
    }

    /** A program's output, which may be empty. */
    static Row of(String name, Distribution table) {
        boolean empty = table.isEmpty();
        return new Row(
                name,
                table,
                empty ? Double.NaN : Statistics.mean(table),
                empty ? Double.NaN : Statistics.sd(table),
                empty ? Bounds.NONE : table.bounds(),
                table.method().label(),
                0,
                Optional.empty(),
                OptionalDouble.empty());
    }

    /** For a list, an item's chance at each place, or its one chance to be drawn. */
    double[] chancesOf(int item) {
        Listing list = listing.orElseThrow();
        return IntStream.rangeClosed(Math.min(1, list.places()), list.places())
                .mapToDouble(
                        place -> distribution.exactly(list.outcome(item, place).toDouble()))
                .toArray();
    }

    Json json() {
        boolean numeric = !distribution.hasText() && listing.isEmpty();
        Bounds reach = distribution.curveReach();
        double unbinned = reach.isEmpty()
                ? distribution.curveChance()
                : distribution.curveBetween(Double.NEGATIVE_INFINITY, reach.low())
                        + distribution.curveBetween(reach.high(), Double.POSITIVE_INFINITY);
        Json json = Json.of("name", name)
                .with("method", distribution.method().label())
                .with("margin", Optional.of(margin).filter(_ -> margin > 0))
                .with("mean", numeric ? mean : Double.NaN)
                .with("sd", numeric ? sd : Double.NaN)
                .with("min", numeric ? bounds.low() : Double.NaN)
                .with("max", numeric ? bounds.high() : Double.NaN)
                .with("cut", distribution.cut() + unbinned);
        given.ifPresent(chance -> json.with("given", chance));
        if (listing.isPresent()) {
            json.with(listing.get().places() == 0 ? "items" : "places", items(listing.get()));
            listing.filter(Listing::hasAmounts)
                    .ifPresent(pool -> json.with(
                            "amounts",
                            IntStream.range(0, pool.items().size())
                                    .mapToObj(item -> List.of(
                                            pool.items().get(item),
                                            pool.amounts().get(item)))));
        } else if (distribution.size() > 0 || reach.isEmpty()) {
            json.with(
                    "pmf",
                    IntStream.range(0, distribution.size())
                            .mapToObj(i -> List.of(distribution.value(i), distribution.chance(i))));
        }
        return reach.isEmpty() ? json : json.with("bins", bins(reach));
    }

    private Stream<List<Object>> items(Listing list) {
        return IntStream.range(0, list.items().size()).mapToObj(item -> {
            double[] chances = chancesOf(item);
            return List.of(
                    list.items().get(item),
                    list.places() == 0 ? chances[0] : DoubleStream.of(chances).boxed());
        });
    }

    /** Tidy bins over the bulk of the curve, and a wide one for each far tail. */
    private Stream<List<Double>> bins(Bounds reach) {
        Optional<Distribution> curve = distribution.givenCurveBetween(reach.low(), reach.high());
        Bins bins = Bins.fitting(curve.stream().toList(), MOST_BINS);
        DoubleStream inner = IntStream.rangeClosed(0, bins.count())
                .mapToDouble(bins::edge)
                .filter(edge -> edge > reach.low() && edge < reach.high());
        double[] edges = DoubleStream.concat(inner, DoubleStream.of(reach.low(), reach.high()))
                .sorted()
                .toArray();
        return IntStream.range(1, edges.length)
                .mapToObj(i -> List.of(edges[i - 1], edges[i], distribution.curveBetween(edges[i - 1], edges[i])));
    }
}
