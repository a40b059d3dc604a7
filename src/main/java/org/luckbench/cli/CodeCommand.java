package org.luckbench.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.luckbench.code.GameCode;
import org.luckbench.code.Language;
import org.luckbench.compute.CurveResults;
import org.luckbench.compute.Fitted;
import org.luckbench.document.Study;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "code", description = "Writes each series, and each curve of a study's Curve fit, as game code.")
final class CodeCommand implements Callable<Integer> {
    @Mixin
    private Inputs inputs = new Inputs();

    @Option(
            names = "--language",
            required = true,
            paramLabel = "LANGUAGE",
            description = "csharp, gdscript, lua, java, cpp or typescript.")
    private Language language = Language.CSHARP;

    @Option(
            names = "--name",
            paramLabel = "NAME",
            description = "What to call the class (default: the series' name, or Roll).")
    private String name = "";

    @Override
    public Integer call() {
        return inputs.answerEach(this::code);
    }

    private Reply code(Input input) {
        List<GameCode> files = input.boards().stream()
                .flatMap(board -> code(input, board).stream())
                .toList();
        return Reply.of(
                files.stream().map(GameCode::text).collect(Collectors.joining("\n")),
                Json.of(
                        "files",
                        files.stream()
                                .map(file -> Json.of("name", file.fileName()).with("code", file.text()))));
    }

    private List<GameCode> code(Input input, Study study) {
        List<GameCode> files = new ArrayList<>(input.sparingOthers(study.series(), series -> {
            GameCode code = GameCode.of(
                    name.isBlank() ? series : series.withName(series.isRow() ? name + " " + series.name() : name),
                    study.notation(),
                    language);
            // For its warnings.
            input.subjects(study, series);
            return Stream.of(code);
        }));
        Fitted fitted = Fitted.Task.of(study.fitting()).run(_ -> {});
        CurveResults.of(study.fitting(), fitted)
                .lines()
                .forEach(line -> files.add(GameCode.of(line.curve(), language)));
        return files;
    }
}
