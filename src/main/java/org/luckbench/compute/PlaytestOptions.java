package org.luckbench.compute;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.luckbench.compute.Checkup.Form;
import org.luckbench.compute.PlaytestReply.Option;
import org.luckbench.compute.PlaytestReply.Question;
import org.luckbench.table.Decimals;
import org.luckbench.table.Tables;

/** The answers that a question about a playtest can offer, each a change to what the user has said so far. */
record PlaytestOptions(PlaytestChoice choice) {
    Question confirm(String doubt, String reading) {
        return new Question(doubt, List.of(asALog(reading)));
    }

    Option asALog(String reading) {
        return new Option(reading, choice.reading(Form.LOG, choice.column()));
    }

    Option inOrder(PlaytestChoice.Order order) {
        return new Option(
                switch (order) {
                    case AUTO, DOWN -> "rolls from the top down";
                    case UP -> "rolls from the bottom up";
                    case BATCHES -> "batches with the newest on top";
                    case COLUMNS -> "rolls column by column";
                },
                choice.with(order));
    }

    Option readWith(Decimals mark, String cell) {
        return new Option(
                Tables.number(cell, mark).orElseThrow().stripTrailingZeros().toPlainString(), choice.with(mark));
    }

    Stream<Option> among(List<PlaytestLayout> all, PlaytestLayouts layouts) {
        return all.stream().map(layout -> {
            boolean shared = all.stream()
                            .filter(other -> other.form() == layout.form()
                                    && other.chosenBy().equals(layout.chosenBy()))
                            .count()
                    > 1;
            Optional<PlaytestColumn> telling =
                    shared ? Optional.of(layout.outcomeColumns().getFirst()) : layout.chosenBy();
            return new Option(layout.inWords(), choice.reading(layout.form(), telling.map(layouts::nameOf)));
        });
    }

    Option asWaits(PlaytestColumn column, PlaytestLayouts layouts) {
        return layouts.hasSeveralColumns()
                ? new Option(
                        "waits in " + column.inWords(), choice.reading(Form.WAITS, Optional.of(layouts.nameOf(column))))
                : new Option("the pulls that each win took", choice.reading(Form.WAITS, Optional.empty()));
    }

    /** What else numbers that the rule cannot give may be: rarities, of which the highest is the hit, or waits. */
    Stream<Option> asAHistory(PlaytestLayout layout, PlaytestLayouts layouts) {
        if (layout instanceof PlaytestLayout.Counts) {
            return Stream.empty();
        }
        return layout.outcomeColumns().stream()
                .limit(1)
                .filter(column -> column.holdsCounts() || (column.namesRarity() && column.holdsNumbers()))
                .flatMap(column -> {
                    List<String> grades = column.grades();
                    if (grades.isEmpty() || column.namesWaits()) {
                        return Stream.of(asWaits(column, layouts)).filter(_ -> !column.countsByOnes());
                    }
                    return Stream.of(
                            asTheHit(grades.getLast(), column, layout.chosenBy().map(layouts::nameOf)));
                });
    }

    /** For a rule of yes or no, which a log may tell in words of its own, as Sword and none. */
    Stream<Option> eitherWord(PlaytestLayouts layouts) {
        return layouts.withTwoWords().stream()
                .flatMap(column -> column.grades().stream()
                        .map(word -> asTheHit(word, column, Optional.of(layouts.nameOf(column)))));
    }

    Question eitherAnswer(PlaytestColumn column, PlaytestLayouts layouts) {
        return new Question(
                "A yes in " + column.inWords() + " may be a miss of this rule, or what it calls a hit.",
                column.grades().stream()
                        .map(grade -> new Option(
                                grade + " as the hit",
                                choice.reading(choice.form(), Optional.of(layouts.nameOf(column)))
                                        .hitting(Optional.of(grade))))
                        .toList());
    }

    private Option asTheHit(String value, PlaytestColumn column, Optional<String> name) {
        return new Option(
                value + " in " + column.inWords() + " as the hit",
                choice.reading(Form.AUTO, name).hitting(Optional.of(value)));
    }
}
