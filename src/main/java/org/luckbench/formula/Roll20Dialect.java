package org.luckbench.formula;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.luckbench.mechanic.Dice;
import org.luckbench.mechanic.Mechanic;
import org.luckbench.mechanic.Modifier;
import org.luckbench.mechanic.Pooled;
import org.luckbench.probability.Operator;
import org.luckbench.probability.Transform;
import org.luckbench.probability.Value;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;
import org.luckbench.source.Span;

/** Roll20 rerolls and explodes each die as it lands, then keeps and drops, then counts, however they are written. */
final class Roll20Dialect implements Dialect {

    /** After cs, these are no form of Roll20's, and count as they do in plain notation. */
    private static final Set<String> PLAIN_SIGNS = Set.of(">=", "<=", "==");

    @Override
    public Meant read(WrittenDice dice, Consumer<String> warnings) {
        if (dice.nextSign().equals("!=")) {
            warnings.accept("Here != means \"is not\", and gives 1 or 0. In Roll20, d6!=5 explodes on 5: for that,"
                    + " write d6!5.");
        }
        boolean oneD20 =
                Guessing.numberIn(dice.count(), Double.NaN) == 1 && Guessing.numberIn(dice.sides(), Double.NaN) == 20;
        if ((oneD20 || dice.modifiers().stream().anyMatch(Roll20Dialect::onlyColours))
                && dice.modifiers().stream().anyMatch(one -> one.word().equals("cs") && !onlyColours(one))) {
            warnings.accept("Here cs with >=, <= or == counts the dice. To only mark a critical, write it as cs>19.");
        }
        if (countsPastItsFaces(dice)) {
            warnings.accept(
                    "A sign straight after dice counts them one by one, and these have no face that high. To compare"
                            + " their total, put spaces around it.");
        }
        Optional<Step> reroll = joint(dice, Modifier.Kind::rerolls);
        Optional<Step> explosion = joint(dice, kind -> kind.rollsMore() && !kind.rerolls());
        if (explosion.filter(one -> !one.how().others().isEmpty()).isPresent()) {
            warnings.accept("Roll20's rules do not say what two explosions on one die do. Here a die explodes once if"
                    + " it meets either.");
        }
        List<Step> afterwards = keepsAndCount(dice.modifiers(), warnings);
        if (reroll.isEmpty() || explosion.isEmpty()) {
            return meant(dice, inOrder(reroll.or(() -> explosion), afterwards));
        }
        // Added dice are rerolled too, so the die that explodes is the rerolled one. Its top face is that of the plain
        // die.
        Step exploding = explosion.get().orFace(dice::topFace);
        if (coversAFaceOf(reroll.get().how(), exploding.how())
                || coversAFaceOf(exploding.how(), reroll.get().how())) {
            throw unsettled("a face that is both rerolled and exploded", dice.span());
        }
        Dice rerolled = Dice.of(
                dice.span(), Lowering.ONE, dice.sides(), List.of(reroll.get().how()));
        return meant(
                new WrittenDice(dice.span(), dice.count(), rerolled, dice.modifiers(), dice.nextSign()),
                inOrder(Optional.of(exploding), afterwards));
    }

    private static boolean countsPastItsFaces(WrittenDice dice) {
        return dice.modifiers().stream().noneMatch(one -> one.kind() == Modifier.Kind.COMPOUND)
                && countsPast(dice.sides(), dice.modifiers());
    }

    private static boolean countsPast(Mechanic die, List<WrittenModifier> modifiers) {
        double sides = Guessing.numberIn(die, Double.NaN);
        return modifiers.stream()
                .filter(one -> one.word().isEmpty())
                .flatMap(one -> one.amount().stream())
                .anyMatch(amount -> Guessing.numberIn(amount, Double.NaN) > sides);
    }

    private static Meant meant(WrittenDice dice, List<Step> steps) {
        if (steps.stream().allMatch(step -> step.effect().isOfDice())) {
            return new Meant(dice.with(steps.stream().map(Step::how).toList()), List.of());
        }
        return Meant.of(
                dice,
                countingLast(steps).stream()
                        .map(step -> step.orFace(dice::topFace))
                        .toList());
    }

    /** Only plain notation's own {@code cs>=8} can stand before a keep. */
    private static List<Step> countingLast(List<Step> steps) {
        return steps.stream()
                .sorted(Comparator.comparing(step -> step.how().kind() == Modifier.Kind.COUNT))
                .toList();
    }

    @Override
    public Meant read(WrittenGroup group, Consumer<String> warnings) {
        group.allow(one -> one.effect().isAny(Effect.COUNT, Effect.TAKE_ONE_OFF, Effect.SORT) && !onlyColours(one));
        List<Step> steps = countingLast(keepsAndCount(group.modifiers(), warnings));
        return group.hasComma() || steps.isEmpty()
                ? new Meant(group.totals(), steps)
                : singleDice(group, steps, warnings);
    }

    /** With no comma, the steps work on single dice. The arithmetic is added to each if they are counted, else once. */
    private static Meant singleDice(WrittenGroup group, List<Step> steps, Consumer<String> warnings) {
        List<WrittenGroup.Term> terms =
                WrittenGroup.terms(group.written().parts().getFirst());
        Limit.CHAIN.check(terms.size());
        boolean hasDice = terms.stream().anyMatch(term -> term.value() instanceof Syntax.Dice);
        List<Mechanic> dice = new ArrayList<>();
        Optional<Mechanic> arithmetic = Optional.empty();
        for (WrittenGroup.Term term : terms) {
            boolean isDice = term.value() instanceof Syntax.Dice;
            Mechanic value = group.lowering().lower(term.value(), isDice);
            boolean isClear = isDice
                    ? !term.subtracted()
                            && (Pooled.isPool(value)
                                    || (value instanceof Dice die
                                            && die.modifiers().isEmpty()))
                    : term.value() instanceof Syntax.Group inner
                            ? inner.inline() || !hasDice
                            : !Dice.of(value.span(), Lowering.ONE, value, List.of())
                                    .repeats();
            if (!isClear) {
                throw unsettled(
                        "dice that are not simply added, in a group with no comma",
                        term.value().span());
            }
            if (isDice) {
                dice.add(value);
            } else {
                Mechanic signed = term.subtracted() ? new Mechanic.Unary(Span.NOWHERE, Transform.NEGATE, value) : value;
                arithmetic = Optional.of(arithmetic
                        .<Mechanic>map(before -> new Mechanic.Binary(Span.NOWHERE, Operator.ADD, before, signed))
                        .orElse(signed));
            }
        }
        if (!hasDice) {
            warnings.accept(
                    "This group has no comma and no single dice to work on. Here its total is taken for one die.");
            return new Meant(Steps.poured(group.span(), List.of(arithmetic.orElseThrow())), steps);
        }
        int keeps =
                (int) steps.stream().filter(step -> step.how().kind().keeps()).count();
        boolean counted = keeps < steps.size();
        if (counted && dice.size() > 1) {
            warnings.accept(
                    "Roll20 may refuse to count several kinds of dice in a group with no comma. Here each die is"
                            + " counted.");
        }
        if (counted
                && arithmetic.isEmpty()
                && dice.stream()
                        .allMatch(one -> one instanceof Dice plain
                                && plain.modifiers().stream().noneMatch(how -> how.kind() == Modifier.Kind.COMPOUND)
                                && countsPast(plain.sides(), group.modifiers()))) {
            warnings.accept(
                    "A group with no comma counts its dice one by one, and these have no face that high. To compare"
                            + " their total, leave out the braces and put spaces around the sign.");
        }
        List<Step> all = new ArrayList<>(steps);
        arithmetic.ifPresent(sum -> all.add(
                keeps, Step.of(group.span(), counted ? Effect.ADD_TO_EACH : Effect.ADD_TO_TOTAL, Operator.EQUAL, sum)));
        return new Meant(Steps.poured(group.span(), dice), all);
    }

    @Override
    public Optional<String> warningAbout(Operator comparison) {
        String sign = comparison == Operator.LESS ? "<" : ">";
        return Optional.of(
                        "Here %1$s compares the total, and a tie fails. Roll20's %1$s includes the number: for that, write %1$s=."
                                .formatted(sign))
                .filter(_ -> comparison == Operator.LESS || comparison == Operator.MORE);
    }

    /** The modifiers of these kinds as one, which acts on a die that meets any of their conditions. */
    private static Optional<Step> joint(WrittenDice dice, Predicate<Modifier.Kind> kinds) {
        List<WrittenModifier> all =
                dice.modifiers().stream().filter(one -> kinds.test(one.kind())).toList();
        List<Modifier.Condition> conditions = new ArrayList<>();
        for (WrittenModifier one : all) {
            if (one.effect() != all.getFirst().effect()) {
                throw unsettled(all.getFirst().word() + " and " + one.word() + " on one die", one.span());
            }
            conditions.addAll(meaning(one).how().conditions());
        }
        return all.stream()
                .findFirst()
                .map(first -> new Step(first.span(), first.effect(), Modifier.onAny(first.kind(), conditions)));
    }

    private static List<Step> keepsAndCount(List<WrittenModifier> modifiers, Consumer<String> warnings) {
        List<WrittenModifier> all = modifiers.stream()
                .filter(one -> !one.kind().rollsMore() && !onlyColours(one) && one.effect() != Effect.TAKE_ONE_OFF)
                .filter(one -> !one.effect().isAny(Effect.SORT, Effect.MARK))
                .sorted(Comparator.comparing(one -> one.word().isEmpty() || one.effect() == Effect.SETS))
                .toList();
        WrittenDice.requireCountLast(all);
        for (WrittenModifier one : all) {
            if (one.word().equals("d") && one.amount().isEmpty()) {
                throw new Mistake("Say how many dice to drop, as in 4d6d1.", one.span());
            }
        }
        if (all.stream().filter(one -> one.kind().keeps()).count() > 1
                && all.stream().anyMatch(one -> one.word().startsWith("k"))) {
            warnings.accept("Roll20's rules do not say how a keep combines with another keep or a drop. Here they apply"
                    + " from left to right.");
        }
        if (all.size() > 1 && all.getLast().effect() == Effect.SETS) {
            warnings.accept("Roll20's rules do not say whether dropped dice make sets. Here only kept dice do.");
        }
        List<Step> steps = new ArrayList<>();
        all.forEach(one -> steps.addAll(one.effect() == Effect.SETS ? sets(one) : List.of(meaning(one))));
        modifiers.stream()
                .filter(one -> one.effect() == Effect.TAKE_ONE_OFF)
                .forEach(failures -> steps.add(failures(failures, steps)));
        return steps;
    }

    private static Step failures(WrittenModifier failures, List<Step> before) {
        if (before.stream().noneMatch(step -> step.effect() == Effect.COUNT)) {
            throw new Mistake(
                    "f takes failures off the successes, so those must be counted too, as in 4d10>8f1.",
                    failures.span());
        }
        if (before.getLast().effect() == Effect.TAKE_ONE_OFF) {
            throw unsettled("two kinds of failure", failures.span());
        }
        failures.requireAmount("4d10>8f1");
        return meaning(failures);
    }

    /** In {@code mt3>4} the first number is the size of a set, and the condition picks the faces. */
    private static List<Step> sets(WrittenModifier sets) {
        boolean picks = !sets.sign().isEmpty();
        Mechanic size = (picks ? sets.cap() : sets.amount()).orElse(Lowering.constant(Span.NOWHERE, 2));
        Step counting = Step.of(sets.span(), Effect.SETS, Operator.AT_LEAST, size);
        return picks
                ? List.of(
                        Step.of(
                                sets.span(),
                                Effect.ONLY,
                                comparison(sets),
                                sets.amount().orElseThrow()),
                        counting)
                : List.of(counting);
    }

    static boolean onlyColours(WrittenModifier modifier) {
        return modifier.word().equals("cf") || (modifier.word().equals("cs") && !PLAIN_SIGNS.contains(modifier.sign()));
    }

    private static Step meaning(WrittenModifier modifier) {
        return modifier.meaning(comparison(modifier));
    }

    private static Operator comparison(WrittenModifier modifier) {
        Operator written = modifier.comparison();
        return written == Operator.LESS ? Operator.AT_MOST : written == Operator.MORE ? Operator.AT_LEAST : written;
    }

    private static List<Step> inOrder(Optional<Step> first, List<Step> rest) {
        return Stream.concat(first.stream(), rest.stream()).toList();
    }

    /** Every condition includes its own face, so two overlap only if one covers the other's. */
    private static boolean coversAFaceOf(Modifier one, Modifier other) {
        return one.conditions().stream()
                .anyMatch(covering -> typedFace(covering)
                        .anyMatch(target -> other.conditions().stream()
                                .flatMap(Roll20Dialect::typedFace)
                                .anyMatch(face -> covering.comparison()
                                        .apply(face, target)
                                        .isTrue())));
    }

    private static Stream<Value> typedFace(Modifier.Condition condition) {
        return condition.face().stream()
                .flatMap(face -> face instanceof Mechanic.Constant typed ? Stream.of(typed.value()) : Stream.empty());
    }

    private static Mistake unsettled(String what, Span span) {
        return new Mistake("Roll20's rules do not say what becomes of " + what + ", so this cannot be read.", span);
    }
}
