package org.luckbench.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.luckbench.analysis.Goal;
import org.luckbench.document.Percentiles;
import org.luckbench.document.Price;
import org.luckbench.document.Setting;
import org.luckbench.document.View;
import org.luckbench.formula.Formula;
import org.luckbench.mechanic.HeadStart;
import org.luckbench.source.Mistake;
import picocli.CommandLine.Option;

/** The options of {@code --view goal}. */
final class GoalOptions {
    private static final Pattern AMOUNT = Pattern.compile("(?s)\\s*(\\S+)\\s*(.*?)\\s*");

    @Option(
            names = "--until",
            paramLabel = "GOAL",
            description = "For --view goal: \"3 hits\" (the default), \"500 total\" or \"set\".")
    private @Nullable String until;

    @Option(names = "--since", paramLabel = "N", description = "The current pity: misses before the first try.")
    private @Nullable Integer since;

    @Option(
            names = "--start",
            paramLabel = "STATE=VALUE",
            description = "A state's first value on the way to the goal.")
    private Map<String, String> states = new LinkedHashMap<>();

    @Option(
            names = "--owned",
            paramLabel = "PIECE",
            split = ",",
            description = "Pieces of the set that are owned already.")
    private List<String> owned = new ArrayList<>();

    @Option(names = "--unit", paramLabel = "WORD", description = "What a goal's tries are called, such as pulls.")
    private @Nullable String unit;

    @Option(names = "--cost", paramLabel = "COST", description = "What each try costs, such as \"160 gems\".")
    private @Nullable String cost;

    @Option(names = "--percentiles", paramLabel = "LIST", description = "Those of a goal's headline (default: 50,90).")
    private @Nullable String percentiles;

    boolean setsTheGoal() {
        return until != null || since != null || !states.isEmpty() || !owned.isEmpty();
    }

    boolean namesTheGoal() {
        return until != null || !owned.isEmpty();
    }

    boolean setsACost() {
        return cost != null;
    }

    View applyTo(View view) {
        return view.with(Setting.GOAL, applyTo(view.get(Setting.GOAL)))
                .with(Setting.PRICE, applyTo(view.get(Setting.PRICE)))
                .with(
                        Setting.PERCENTILES,
                        percentiles == null ? view.get(Setting.PERCENTILES) : Percentiles.read(percentiles));
    }

    private Goal applyTo(Goal saved) {
        HeadStart start = since == null ? saved.start() : saved.start().withMisses(OptionalInt.of(since));
        for (Map.Entry<String, String> state : states.entrySet()) {
            start = start.withState(state.getKey(), Optional.of(Formula.number(state.getValue())));
        }
        Goal goal = saved.withStart(start).withOwned(owned.isEmpty() ? saved.owned() : owned);
        if (until == null ? !owned.isEmpty() : until.strip().equalsIgnoreCase("set")) {
            return goal.withKind(Goal.Kind.SET);
        }
        if (until == null) {
            return goal;
        }
        if (!owned.isEmpty()) {
            throw new Mistake("--owned names pieces of a set, so it goes with --until set.");
        }
        Matcher parts = AMOUNT.matcher(until.toLowerCase(Locale.ROOT));
        if (!parts.matches() || !parts.group(2).matches("hits?|total")) {
            throw new Mistake("\"" + until + "\" is not a goal. Write it like \"3 hits\", \"500 total\" or \"set\".");
        }
        return goal.withKind(parts.group(2).equals("total") ? Goal.Kind.TOTAL : Goal.Kind.HITS)
                .withAmount(Formula.number(parts.group(1)));
    }

    private Price applyTo(Price saved) {
        Price price = unit == null ? saved : saved.withUnit(unit);
        Matcher parts = AMOUNT.matcher(cost == null ? "" : cost);
        return parts.matches() ? price.withEach(Formula.number(parts.group(1))).withCurrency(parts.group(2)) : price;
    }
}
