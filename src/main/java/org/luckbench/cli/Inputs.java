package org.luckbench.cli;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.luckbench.document.Study;
import org.luckbench.formula.Notation;
import org.luckbench.source.Mistake;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The formulas and studies that a subcommand is to answer, and how to read them. */
final class Inputs extends Answering {
    @Parameters(
            arity = "1..*",
            paramLabel = "INPUT",
            description = "A formula, such as 3d6, a .anydice program, a .json loot table or a .luck file.")
    private List<String> texts = List.of();

    @Option(names = "--set", paramLabel = "NAME=VALUE", description = "A slider's value. Repeat it for each slider.")
    private Map<String, BigDecimal> values = new LinkedHashMap<>();

    @Option(
            names = "--notation",
            paramLabel = "NOTATION",
            description = "roll20 or foundry: how to read dice that the two write alike (default: a file's own).")
    private @Nullable Notation notation;

    @Option(
            names = "--board",
            paramLabel = "BOARD",
            description = "One board of a .luck file, by its name or its number from 1 (default: all; for chart, the"
                    + " first).")
    private @Nullable String board;

    @Mixin
    private GivenFiles given = new GivenFiles();

    private final Map<String, Input> inputs = new ConcurrentHashMap<>();
    private boolean together;
    private BoardChoice.Usual usualBoards = BoardChoice.Usual.EVERY_SERIES;

    @Override
    void reply(String text, Reply reply) {
        Optional<String> spoilt = input(text).spoiltRows();
        print(
                text,
                input(text).warnings(),
                spoilt.map(why -> new Reply(
                                reply.text(), () -> reply.json().get().with("error", error(new Mistake(why), text))))
                        .orElse(reply));
        spoilt.ifPresent(this::complain);
    }

    @Override
    void refuse(String text, Mistake mistake) {
        print(text, input(text).warnings(), mistake, input(text).source());
    }

    int answerEach(Function<Input, Reply> work) {
        warnOfUnusedValues();
        return Math.max(answerAll(texts, text -> work.apply(input(text))), statusOfRows());
    }

    /** Takes each input in, makes one thing of those that worked, and then reports on every input in order. */
    int answerTogether(BoardChoice.Usual boards, Consumer<Input> take, Runnable make, Function<Input, Reply> tell) {
        usualBoards = boards;
        together = true;
        warnOfUnusedValues();
        List<Input> all = texts.stream().map(this::input).toList();
        List<Optional<Mistake>> mistakes =
                all.stream().map(input -> mistakeIn(() -> take.accept(input))).toList();
        Optional<Mistake> shared = mistakes.contains(Optional.<Mistake>empty()) ? mistakeIn(make) : Optional.empty();
        for (int i = 0; i < all.size(); i++) {
            Input input = all.get(i);
            mistakes.get(i)
                    .or(() -> shared.map(mistake -> new Mistake(mistake.getMessage())))
                    .ifPresentOrElse(
                            mistake -> refuse(input.text(), mistake), () -> reply(input.text(), tell.apply(input)));
        }
        return shared.isPresent() || mistakes.stream().anyMatch(Optional::isPresent) ? 1 : statusOfRows();
    }

    /** Throws a {@link Mistake} if writing this file would replace a table that an input takes its rows from. */
    void requireNoTable(Path output) {
        for (Input input : inputs.values()) {
            List<Study> boards = new ArrayList<>();
            mistakeIn(() -> boards.addAll(input.written()));
            boards.stream()
                    .flatMap(board -> board.series().stream())
                    .flatMap(series -> series.tables().stream())
                    .flatMap(table -> table.link().stream())
                    .forEach(link -> PictureOptions.refuseToReplace(link.file(), output));
        }
    }

    private int statusOfRows() {
        return inputs.values().stream().anyMatch(input -> input.spoiltRows().isPresent()) ? 1 : 0;
    }

    /** A value may be meant for any one of the inputs, so for one that cannot be read as well. */
    private void warnOfUnusedValues() {
        checkTimeout();
        values.forEach((name, last) -> {
            if (typedFor("--set").stream()
                            .filter(typed -> typed.startsWith(name + "="))
                            .distinct()
                            .count()
                    > 1) {
                texts.forEach(text -> input(text)
                        .warn("--set " + name + " is given more than once, and only the last, " + last.toPlainString()
                                + ", counts. The grid subcommand compares several values."));
            }
        });
        Set<String> used = ConcurrentHashMap.newKeySet();
        if (values.isEmpty()
                || texts.stream()
                        .anyMatch(
                                text -> mistakeIn(() -> used.addAll(input(text).sliderNames()))
                                        .isPresent())) {
            return;
        }
        List<String> unusedValues = values.keySet().stream()
                .filter(name -> !used.contains(name))
                .map(name -> "--set " + name + " changes nothing: no input has a slider of that name.")
                .toList();
        texts.forEach(text -> unusedValues.forEach(input(text)::warn));
    }

    private Input input(String text) {
        return inputs.computeIfAbsent(
                text,
                _ -> new Input(
                        text,
                        values,
                        given,
                        together && texts.size() > 1,
                        Optional.ofNullable(notation),
                        new BoardChoice(Optional.ofNullable(board), usualBoards)));
    }
}
