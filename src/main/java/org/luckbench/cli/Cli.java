package org.luckbench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.luckbench.analysis.Hit;
import org.luckbench.compute.Failures;
import org.luckbench.formula.Formula;
import org.luckbench.source.Mistake;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The {@code luckbench} command. */
@Command(
        name = "luckbench",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        versionProvider = Cli.Version.class,
        description =
                "A workbench for tuning randomness. With no arguments, or with a .luck or .anydice file, it opens the"
                        + " window.",
        subcommands = {
            ExactCommand.class,
            SampleCommand.class,
            FeelCommand.class,
            SolveCommand.class,
            CodeCommand.class,
            ChartCommand.class,
            CheckCommand.class,
            FitCommand.class
        },
        footer = {
            "",
            "Example: luckbench exact 'd20 + bonus >= 15' --set bonus=5",
            "Exit status: 0; 1 if any input failed; 2 for a wrong call."
        })
public final class Cli {
    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {
                "Luckbench "
                        + Objects.requireNonNullElse(Cli.class.getPackage().getImplementationVersion(), "(unpackaged)")
            };
        }
    }

    private Cli() {}

    /** Returns the exit status. */
    public static int run(List<String> arguments, OutputStream out, OutputStream err) {
        PrintWriter output = new PrintWriter(new BufferedWriter(new OutputStreamWriter(out, UTF_8)));
        PrintWriter messages = new PrintWriter(new OutputStreamWriter(err, UTF_8), true);
        int status = new CommandLine(new Cli())
                .setOut(output)
                .setErr(messages)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .registerConverter(Hit.class, text -> converted(() -> Hit.read(text)))
                .registerConverter(BigDecimal.class, text -> converted(() -> Formula.number(text)))
                .setParameterExceptionHandler((wrong, _) -> {
                    messages.println(wrong.getMessage());
                    CommandLine.UnmatchedArgumentException.printSuggestions(wrong, messages);
                    messages.println(
                            "See " + wrong.getCommandLine().getCommandSpec().qualifiedName()
                                    + " --help. Put -- before a formula that starts with a minus.");
                    return CommandLine.ExitCode.USAGE;
                })
                .setExecutionExceptionHandler((failure, _, _) -> {
                    messages.println(Failures.explain(failure).getMessage());
                    return 1;
                })
                .execute(arguments.toArray(String[]::new));
        output.flush();
        messages.flush();
        return status;
    }

    private static <T> T converted(Supplier<T> reading) {
        try {
            return reading.get();
        } catch (Mistake mistake) {
            throw new CommandLine.TypeConversionException(mistake.getMessage());
        }
    }
}
