package org.luckbench.formula;

import java.util.List;
import java.util.function.Consumer;
import org.luckbench.mechanic.Modifier;
import org.luckbench.source.Mistake;
import org.luckbench.source.Span;

/**
 * Luckbench's own dice: modifiers apply as written, and what Roll20 and Foundry read differently is refused. Dice with a word
 * that only one of them has are read as that one reads them.
 */
final class PlainDialect implements Dialect {
    /** From this share of a die's sides up, a face may be a critical. */
    private static final double CRITICAL_FACES = 0.85;

    private static final String DISPUTED = "Roll20 and Foundry read this differently. ";

    @Override
    public Meant read(WrittenDice dice, Consumer<String> warnings) {
        List<WrittenModifier> all = dice.modifiers();
        boolean roll20 = all.stream().anyMatch(PlainDialect::isRoll20s);
        boolean foundry = all.stream().anyMatch(PlainDialect::isFoundrys);
        requireOneTable(roll20, foundry, dice.span());
        for (WrittenModifier modifier : all) {
            boolean shared = !isRoll20s(modifier) && !isFoundrys(modifier);
            if (modifier.word().equals("r")
                    || modifier.word().equals("cf")
                    || (shared && isStrict(modifier))
                    || (roll20 && Roll20Dialect.onlyColours(modifier))) {
                throw !roll20 && !foundry && dice.nextSign().isEmpty() && isOrderedAlike(all)
                        ? bothReadings(modifier)
                        : bothOrders(modifier);
            }
            if (modifier.word().equals("d") && !roll20 && !foundry) {
                requireSome(modifier);
                if (!isOrderedAlike(all)) {
                    throw bothOrders(modifier);
                }
            }
            checkLookalike(modifier, dice, warnings);
        }
        boolean mayBeRoll20s =
                roll20 || (!foundry && all.stream().anyMatch(one -> one.word().equals("d")));
        if (mayBeRoll20s && !dice.nextSign().isEmpty()) {
            throw new Mistake(
                    "After these dice a sign could count them, as in Roll20, or compare their total. Choose a"
                            + " notation, or put a space before the sign to compare.",
                    dice.span());
        }
        if (roll20 || foundry) {
            return Dialect.of(roll20 ? Notation.ROLL20 : Notation.FOUNDRY).read(dice, warnings);
        }
        WrittenDice.requireCountLast(all);
        return new Meant(dice.with(all.stream().map(one -> one.meaning().how()).toList()), List.of());
    }

    @Override
    public Meant read(WrittenGroup group, Consumer<String> warnings) {
        List<WrittenModifier> all = group.modifiers();
        boolean roll20 = all.stream().anyMatch(PlainDialect::isRoll20s);
        boolean foundry =
                all.stream().anyMatch(one -> isFoundrys(one) || one.word().startsWith("c"));
        requireOneTable(roll20, foundry, group.span());
        if (all.stream().anyMatch(one -> one.word().isEmpty())) {
            warnings.accept(
                    "A sign straight after a group counts, as in Roll20, where < and > include the number. To compare"
                            + " the total, put a space before it.");
        }
        if (all.isEmpty() && List.of(">", "<").contains(group.written().nextSign())) {
            warnings.accept(
                    "This compares the total of the group, where Roll20 counts the parts that pass. For that, write"
                            + " count(pool(d6, d8), >= 4).");
        }
        if (roll20 || foundry) {
            return Dialect.of(roll20 ? Notation.ROLL20 : Notation.FOUNDRY).read(group, warnings);
        }
        group.allow(_ -> false);
        all.forEach(PlainDialect::requireSome);
        if (!group.hasComma() && !all.isEmpty()) {
            if (group.written().parts().getFirst() instanceof Syntax.Name name) {
                throw new Mistake(
                        "A number of dice goes in round brackets, as in (" + name.name() + ")d6.", group.span());
            }
            throw new Mistake(
                    DISPUTED
                            + "With no comma, Roll20 keeps single dice, like highest(pool(4d6, 3d8), 4), and Foundry"
                            + " keeps the whole total, like (4d6 + 3d8). Write one of those, or choose a notation.",
                    group.span());
        }
        return new Meant(
                group.totals(), all.stream().map(WrittenModifier::meaning).toList());
    }

    private static boolean isRoll20s(WrittenModifier modifier) {
        return ModifierWords.ONLY_ROLL20.containsKey(modifier.word());
    }

    private static boolean isFoundrys(WrittenModifier modifier) {
        return ModifierWords.ONLY_FOUNDRY.containsKey(modifier.word())
                || (modifier.word().equals("d") && modifier.amount().isEmpty());
    }

    private static void requireSome(WrittenModifier keep) {
        if (keep.amount().filter(count -> Guessing.numberIn(count, 1) == 0).isPresent()) {
            throw new Mistake(
                    DISPUTED + "A count of 0 is none in Roll20, and 1 in Foundry. Choose a notation.", keep.span());
        }
    }

    private static void requireOneTable(boolean roll20, boolean foundry, Span span) {
        if (roll20 && foundry) {
            throw new Mistake(
                    "This mixes Roll20's modifiers with Foundry's, and the two apply them in different orders.", span);
        }
    }

    /** In a rule book, 3d6x10 multiplies; and 2d6d8 may have lost its plus. */
    private static void checkLookalike(WrittenModifier modifier, WrittenDice dice, Consumer<String> warnings) {
        double amount =
                modifier.amount().map(one -> Guessing.numberIn(one, Double.NaN)).orElse(Double.NaN);
        String written = modifier.written().amountText();
        if (modifier.word().equals("x")
                && modifier.sign().isEmpty()
                && modifier.amount().isPresent()) {
            double sides = Guessing.numberIn(dice.sides(), Double.NaN);
            if (amount > sides) {
                throw new Mistake(
                                "These dice cannot explode on " + written + ". To multiply, write *.", modifier.span())
                        .suggesting("*" + written);
            }
            if (amount != sides || (sides % 10 == 0 && dice.modifiers().size() == 1)) {
                warnings.accept("x%1$s explodes on %1$s, as in Foundry. To multiply, write *%1$s.".formatted(written));
            }
        }
        if (modifier.word().equals("cs")
                && (modifier.sign().isEmpty() || modifier.sign().equals("="))
                && (Guessing.numberIn(dice.count(), Double.NaN) == 1 || keepsOne(dice))
                && amount >= CRITICAL_FACES * Guessing.numberIn(dice.sides(), Double.NaN)) {
            warnings.accept(
                    "cs%1$s gives 1 for a %1$s, and else 0. If it only marks a critical, as in Roll20, leave it out."
                            .formatted(written));
        }
        if (modifier.word().equals("d") && amount >= Guessing.numberIn(dice.count(), Double.NaN)) {
            warnings.accept("d%1$s drops the lowest %1$s dice, which may be all. To add a die, write + d%1$s."
                    .formatted(written));
        }
    }

    private static boolean isStrict(WrittenModifier modifier) {
        return modifier.sign().equals("<") || modifier.sign().equals(">");
    }

    private static boolean isShortNumber(String amount) {
        return amount.matches("[1-9]\\d{0,8}");
    }

    /** Only then does respelling one modifier give a table's own number. */
    private static boolean isOrderedAlike(List<WrittenModifier> all) {
        return all.stream().skip(1).noneMatch(one -> one.kind().rollsMore())
                && all.reversed().stream().skip(1).noneMatch(one -> one.kind() == Modifier.Kind.COUNT);
    }

    private static Mistake bothOrders(WrittenModifier modifier) {
        return new Mistake(
                DISPUTED
                        + "Roll20 rerolls and explodes each die as it lands, and its < and > include the number."
                        + " Foundry goes from left to right, and its r rerolls once. Choose a notation.",
                modifier.span());
    }

    /** As a roll with advantage does. */
    private static boolean keepsOne(WrittenDice dice) {
        return dice.modifiers().stream()
                .anyMatch(one -> one.kind().keeps()
                        && one.amount()
                                        .map(amount -> Guessing.numberIn(amount, Double.NaN))
                                        .orElse(1.0)
                                == 1
                        && (one.word().startsWith("k") || Guessing.numberIn(dice.count(), Double.NaN) == 2));
    }

    private static Mistake bothReadings(WrittenModifier modifier) {
        boolean bare = modifier.word().equals("r");
        boolean below = modifier.sign().startsWith("<");
        boolean ranges = below || modifier.sign().startsWith(">");
        String sign = !ranges ? "" : below ? "<=" : ">=";
        String andOn = !ranges ? "" : below ? " or less" : " or more";
        String face = modifier.amount().isPresent() ? modifier.written().amountText() : "1";
        String beyond = !isStrict(modifier)
                ? face
                : isShortNumber(face)
                        ? Integer.toString(Integer.parseInt(face) + (below ? -1 : 1))
                        : "(" + face + (below ? " - 1)" : " + 1)");
        Mistake.Fix roll20 = modifier.kind() == Modifier.Kind.COUNT
                ? new Mistake.Fix("", "Roll20: only colours the die")
                : new Mistake.Fix(
                        (bare ? "rr" : modifier.word()) + sign + face,
                        "Roll20: " + face + andOn + (bare ? ", again and again" : ""));
        Mistake.Fix foundry = new Mistake.Fix(
                (bare ? "ro" : modifier.kind() == Modifier.Kind.COUNT ? "cs" : modifier.word()) + sign + beyond,
                "Foundry: " + beyond + andOn + (bare ? ", once" : ""));
        String advice =
                roll20.text().isEmpty() ? "Leave it out (%2$s) or write %3$s (%4$s)" : "Write %s (%s) or %s (%s)";
        return new Mistake(
                        DISPUTED + advice.formatted(roll20.text(), roll20.meaning(), foundry.text(), foundry.meaning())
                                + ", or choose a notation.",
                        modifier.span())
                .offering(List.of(roll20, foundry));
    }
}
