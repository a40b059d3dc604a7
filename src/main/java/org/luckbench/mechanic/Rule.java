package org.luckbench.mechanic;

import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Operator;
import org.luckbench.probability.Transform;
import org.luckbench.probability.Value;
import org.luckbench.random.Luck;
import org.luckbench.source.Mistake;
import org.luckbench.source.Span;

/** A whole compiled formula, and the questions that can be put to it. */
public final class Rule {
    private final Mechanic root;
    private final boolean remembers;
    private final boolean estimating;
    private final boolean tabulated;

    /** Filling a large bag takes longer than a player's rolls do, so the players share what it holds. */
    private final Map<Integer, BagContents> stocks = new ConcurrentHashMap<>();

    /** Asked for at every frame. */
    private volatile @Nullable List<Rounds> journey;

    public Rule(Mechanic root) {
        this(root, false, root instanceof Tabulated);
    }

    private Rule(Mechanic root, boolean estimating, boolean tabulated) {
        this.root = root;
        this.tabulated = tabulated;
        this.estimating = estimating;
        remembers = Traits.ofTree(root).remembers(root);
    }

    /** Rolls with these chances and no memory. It is not {@linkplain #isTabulated tabulated}: to draw from them is its mechanic. */
    public static Rule plain(Distribution chances) {
        return new Rule(new Tabulated(Span.NOWHERE, chances), false, false);
    }

    /** The node's value if no roll goes into it and it can be worked out. */
    public static Optional<Value> fixedValue(Mechanic node) {
        if (!Traits.ofTree(node).isFixed(node)) {
            return Optional.empty();
        }
        try {
            return Optional.of(Computing.alone(node).value(0));
        } catch (Mistake reportedIfTheNodeIsEverReached) {
            return Optional.empty();
        }
    }

    /** Whether luck or memory goes into the node itself. A named roll that it reads has been rolled already. */
    public static boolean rolls(Mechanic node) {
        return Traits.ofTree(node).rolls(node);
    }

    public Mechanic root() {
        return root;
    }

    /** Whether it is a test that gives 1 or 0, even if at these settings it only ever gives one of them. */
    public boolean isYesOrNo() {
        return isYesOrNo(root, new BitSet());
    }

    /** {@code tests} gathers the slots of names that are bound to one. */
    private static boolean isYesOrNo(Mechanic node, BitSet tests) {
        return switch (node) {
            case Chance _, Ramp _ -> true;
            case Position position -> position.onlyWhether();
            case Pooled pooled -> pooled instanceof Pooled.Itemwise each && each.how() == Pooled.How.HAS;
            case Afresh afresh -> isYesOrNo(afresh.body(), tests);
            case Loop loop -> isYesOrNo(loop.result(), tests);
            case Given given -> isYesOrNo(given.body(), tests);
            case Given.Retry _ -> true;
            case Tabulated output -> output.isYesOrNo();
            case Mechanic.Constant constant ->
                constant.value().equals(Value.of(constant.value().isTrue()));
            case Mechanic.Name name -> tests.get(name.slot());
            case Mechanic.Binary binary -> binary.operator().compares();
            case Mechanic.Unary unary -> unary.transform() == Transform.NOT;
            case Mechanic.Binding binding -> {
                tests.set(binding.slot(), isYesOrNo(binding.value(), tests));
                yield isYesOrNo(binding.body(), tests);
            }
            case Mechanic.Line line -> isYesOrNo(line.body(), tests);
            case Mechanic.Branch branch -> isYesOrNo(branch.yes(), tests) && isYesOrNo(branch.no(), tests);
            case Pick pick -> pick.items().stream().allMatch(item -> isYesOrNo(item, tests));
            case Bag bag -> isYesOrNo(bag.roll(), tests);
            case Mechanic.Setting _, Mechanic.Clamp _, Dice _, Lineup _, Draw _, NoRepeat _, Wait _ -> false;
        };
    }

    /** The highest result that it is written to give, even if at these settings it never does. Of texts, the last. */
    public Optional<Value> highestWritten() {
        return Prizes.highest(root);
    }

    /** Whether it has memory or a wait, whose size is a matter of states and not of dice. */
    public boolean involvesTime() {
        return remembers || Traits.anyPart(root, part -> part instanceof Wait || part instanceof Afresh);
    }

    /** Whether it has a {@code state} of the designer's own, which unlike other memory may grow without bound. */
    public boolean hasOwnState() {
        return Chain.hasOwnState(root);
    }

    /** Whether a state may be set by an endless roll. The states that only its cut tail leads to are not listed. */
    public boolean mayStoreAnEndlessRoll() {
        Predicate<Mechanic> endless = node -> node instanceof Textbook
                || node instanceof Normal
                || node instanceof Wait
                || (node instanceof Dice dice
                        && dice.modifiers().stream()
                                .map(Modifier::kind)
                                .anyMatch(kind -> kind.rollsMore() && !kind.rerolls()));
        return Traits.nodes(root).anyMatch(Mechanic.State.class::isInstance)
                && Traits.nodes(root).noneMatch(Loop.class::isInstance)
                && Traits.nodes(root, Mechanic.Line.class)
                        .anyMatch(line -> Traits.anyPart(line.parts().getFirst(), endless));
    }

    /** About how many rolls lie between the hits of its slowest pity; 0 if it has none. */
    public double longestCycle() {
        return Rarities.longestCycle(root);
    }

    /** Whether its rolls are drawn from its computed chances, so that their agreement proves nothing. */
    public boolean isTabulated() {
        return tabulated;
    }

    /** Whether earlier rolls change later ones. */
    public boolean remembers() {
        return remembers;
    }

    /** Where it means something that few people intend, and how to say the other thing. */
    public List<String> warnings() {
        return MeaningWarnings.in(root);
    }

    /** Says so if it is only a share such as 25%, which has no hits and misses. */
    public Optional<String> unrolledShare() {
        return Optional.of(ShareWarnings.NOT_ROLLED).filter(_ -> ShareWarnings.isAShare(root));
    }

    /** The places that add up rolls with memory as the long run has them, where {@code fresh} would give a new player's. */
    public List<Span> longRunTotals() {
        return MeaningWarnings.longRunTotals(root).map(Mechanic::span).toList();
    }

    /** A chain that has the right long-run share of each outcome, though not the right order of rolls. */
    public Chain forShares() {
        return Chain.explore(root, MergedMemories.forShares(root), Map.of());
    }

    /** The chain of hits (1) and misses (0), roll by roll, where a hit is an outcome that passes the comparison. */
    public Chain forHits(Operator comparison, Value target) {
        Mechanic question = asking(comparison, target);
        return Chain.explore(question, MergedMemories.forSequence(question), Map.of());
    }

    /** The same, listed only as far as this many rolls from a fresh start. */
    public Chain forHits(Operator comparison, Value target, int rolls) {
        Mechanic question = asking(comparison, target);
        return Chain.forSession(question, MergedMemories.forSequence(question), rolls);
    }

    /** The formula that gives 1 for a hit and 0 for a miss. */
    public Mechanic asking(Operator comparison, Value target) {
        if (givesItems() || (!target.isNumber() && comparison != Operator.EQUAL && comparison != Operator.NOT_EQUAL)) {
            return new ItemQuestions(root).hit(comparison, target);
        }
        return new Mechanic.Binary(Span.NOWHERE, comparison, root, new Mechanic.Constant(Span.NOWHERE, target));
    }

    /** Whether it gives a pool that can hold text, which is charted item by item. Any other pool has become its total. */
    public boolean givesItems() {
        return Pooled.isPool(root);
    }

    /** Whether it asks about pools or has a condition, which can be played where they are too large to compute. */
    public boolean involvesPools() {
        return root instanceof Given
                || Traits.nodes(root, Pooled.class).findAny().isPresent();
    }

    /** The texts that it can give, and perhaps more, in written order. */
    public List<Value> texts() {
        return Texts.givenBy(root);
    }

    /** For a rule that {@linkplain #givesItems gives items}: how each fares in the long run. Numbers come first. */
    public SequencedMap<Value, Drop> drops() {
        return Drops.of(root);
    }

    /** For an item of its pool, a rule that gives that item just as this one does, and may be smaller. For one thread. */
    public Function<Value, Rule> aboutEachItem() {
        if (!(root instanceof Pooled.Pour pour)) {
            return _ -> this;
        }
        ItemSources sources = new ItemSources(pour);
        return item -> sources.of(item).orElse(this);
    }

    /** How many of this item it gives. */
    public Rule counting(Value item) {
        return new Rule(new ItemQuestions(root).count(item));
    }

    /** If its result is a {@code given}: a rule that gives 1 where the condition holds. */
    public Optional<Rule> condition() {
        return root instanceof Given given ? Optional.of(new Rule(given.condition())) : Optional.empty();
    }

    /** Whether any of its lists is a whole shuffle, so that places matter more than what is in it. */
    public boolean shuffles() {
        return Traits.nodes(root, Lineup.class)
                .anyMatch(lineup -> lineup.count().isEmpty());
    }

    /** All that its lists can hold, in written order. */
    public List<Value> listedItems() {
        return Traits.nodes(root, Lineup.class)
                .sorted(Comparator.comparingInt(lineup -> lineup.span().start()))
                .flatMap(lineup -> lineup.items().stream())
                .flatMap(item -> {
                    Traits traits = Traits.ofTree(item);
                    Optional<Distribution> values = Optional.of(item)
                            .filter(_ -> !traits.remembers(item)
                                    && traits.names(item).isEmpty())
                            .map(Computing::alone)
                            .filter(roll -> !roll.hasCurve() && roll.cut() == 0);
                    Distribution roll = values.orElseThrow(() -> new Mistake(
                            "A list is charted item by item, so write its items out, or ask about it with has or"
                                    + " position.",
                            item.span()));
                    return roll.values();
                })
                .distinct()
                .toList();
    }

    /** For a rule that gives a list: the place of each item in it, or only whether it is there. */
    public List<Distribution> placesOf(List<Value> items, boolean onlyWhether) {
        return ItemPlaces.of(
                root,
                items,
                onlyWhether,
                item -> new Rule(new Position(
                                Span.NOWHERE, root, new Mechanic.Constant(Span.NOWHERE, item), onlyWhether))
                        .forShares()
                        .outcomes());
    }

    /** Its players round a state whose fraction grows long, and so play it a hundred times as fast. They give up on a journey sooner. */
    public Rule forEstimates() {
        return new Rule(root, true, tabulated);
    }

    public Player player(Luck luck) {
        return new Player(root, luck, estimating, bag -> stocks.computeIfAbsent(bag.cell(), _ -> bag.stock()));
    }

    /** That one of its {@link #texts}, which knows its place among them. */
    public Optional<Value> written(String text) {
        return texts().stream().filter(new Value.Text(text, 0)::equals).findFirst();
    }

    /** Its journey, once for each state that can be followed, in written order. Empty unless one journey decides the result. */
    public List<Rounds> journey() {
        List<Rounds> found = journey;
        if (found == null) {
            found = Rounds.of(this);
            journey = found;
        }
        return found;
    }

    /** Whether a rubber band has one chance until its first hit and another ever after. */
    public boolean startsWithAChanceOfItsOwn() {
        return Traits.anyPart(
                root,
                part -> part instanceof RubberBand band
                        && !band.drops()
                        && Rarities.fixed(band.step()) == 0
                        && Math.abs(Rarities.fixed(band.start()) - Rarities.fixed(band.onHit())) > 0);
    }

    /** Whether it is nothing but a mechanic whose chance climbs to certainty. */
    public boolean alwaysHitsInTheEnd() {
        return root instanceof Pity || root instanceof Prd;
    }

    /** Whether a mechanic is told how many misses a fresh start has behind it, which the long run forgets. */
    public boolean startsAfterMisses() {
        return Traits.anyPart(
                root,
                part -> (part instanceof Pity pity
                                ? pity.since()
                                : part instanceof Prd prd ? prd.since() : Optional.<Mechanic>empty())
                        .flatMap(Rule::fixedValue)
                        .filter(Value::isTrue)
                        .isPresent());
    }

    /** Whether a pity is told of more misses than it ever allows. */
    public boolean startsPastAHardPity() {
        return Traits.nodes(root, Pity.class)
                .anyMatch(pity -> pity.since()
                        .flatMap(Rule::fixedValue)
                        .flatMap(misses -> fixedValue(pity.hard()).filter(hard -> misses.compareTo(hard) >= 0))
                        .isPresent());
    }

    public boolean mentions(Value value) {
        return Traits.nodes(root, Mechanic.Constant.class)
                .anyMatch(constant -> constant.value().equals(value));
    }
}
