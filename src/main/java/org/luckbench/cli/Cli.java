package org.luckbench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.luckbench.analysis.Hit;
import org.luckbench.compute.Failures;
import org.luckbench.formula.Formula;
import org.luckbench.source.Mistake;
import org.luckbench.table.SavedFile;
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
                "A workbench for tuning randomness. With no arguments, or with a .luck, .anydice or .json file, it"
                        + " opens the window.",
        footer = {
            "",
            "Example: luckbench exact 'd20 + bonus >= 15' --set bonus=5",
            "Exit status: 0; 1 if an input or the output failed; 2 for a wrong call."
        })
public final class Cli {
    private static final List<Class<?>> SUBCOMMANDS = List.of(
            ExactCommand.class,
            SampleCommand.class,
            FeelCommand.class,
            SolveCommand.class,
            TuneCommand.class,
            GridCommand.class,
            CodeCommand.class,
            ChartCommand.class,
            CheckCommand.class,
            FitCommand.class);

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

    /** Writes to the standard streams, and returns the exit status. */
    public static int run(List<String> arguments) {
        Optional<Charset> console = Optional.ofNullable(System.console()).map(Console::charset);
        return run(
                arguments,
                new FileOutputStream(FileDescriptor.out),
                Lettering.encodingOf("stdout", System.getProperties(), console),
                new FileOutputStream(FileDescriptor.err),
                Lettering.encodingOf("stderr", System.getProperties(), console));
    }

    /** Writes UTF-8, and returns the exit status. */
    public static int run(List<String> arguments, OutputStream out, OutputStream err) {
        return run(arguments, out, UTF_8, err, UTF_8);
    }

    private static int run(
            List<String> arguments, OutputStream out, Charset outEncoding, OutputStream err, Charset errEncoding) {
        Outlet outlet = new Outlet(out);
        PrintWriter output = new PrintWriter(new BufferedWriter(Lettering.of(outlet, outEncoding)));
        PrintWriter messages = new PrintWriter(Lettering.of(err, errEncoding), true);
        CommandLine line = readerOf(arguments)
                .setOut(output)
                .setErr(messages)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .registerConverter(Hit.class, text -> converted(() -> Hit.read(text)))
                .registerConverter(BigDecimal.class, text -> converted(() -> Formula.numberOrFraction(text)))
                .setParameterExceptionHandler((wrong, _) -> {
                    messages.println(wrong.getMessage());
                    CommandLine.UnmatchedArgumentException.printSuggestions(wrong, messages);
                    messages.println(
                            "See " + wrong.getCommandLine().getCommandSpec().qualifiedName()
                                    + " --help. Put -- before a formula that starts with a minus.");
                    return CommandLine.ExitCode.USAGE;
                })
                .setExecutionExceptionHandler((failure, _, _) -> fail(Failures.explain(failure), messages));
        int status = Failures.attempt(() -> line.execute(arguments.toArray(String[]::new)), why -> fail(why, messages));
        output.flush();
        messages.flush();
        return outlet.failure()
                .map(cause ->
                        fail(new Mistake("Could not write the output: " + SavedFile.cause(cause) + "."), messages))
                .orElse(status);
    }

    /** Setting up all the subcommands takes longer than most answers do, so a call that names one gets only that. */
    static CommandLine readerOf(List<String> arguments) {
        List<Class<?>> named = SUBCOMMANDS.stream()
                .filter(one ->
                        arguments.indexOf(one.getAnnotation(Command.class).name()) == 0)
                .toList();
        CommandLine line = new CommandLine(new Cli());
        (named.isEmpty() ? SUBCOMMANDS : named).forEach(line::addSubcommand);
        return line;
    }

    private static int fail(Mistake mistake, PrintWriter messages) {
        messages.println(mistake.getMessage());
        return 1;
    }

    private static <T> T converted(Supplier<T> reading) {
        try {
            return reading.get();
        } catch (Mistake mistake) {
            throw new CommandLine.TypeConversionException(mistake.getMessage());
        }
    }
}
