package dev.hotlens.cli;

import static java.util.Objects.requireNonNull;

import dev.hotlens.io.Environment;
import dev.hotlens.io.Failures;
import dev.hotlens.io.Notice;
import dev.hotlens.report.Version;
import dev.hotlens.report.format.Escape;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;

/** Picks the command, and turns its failures into messages and exit statuses. */
public final class Main {
  private static final List<String> COMMANDS =
      List.of(
          "record",
          "top",
          "annotate",
          "asm",
          "remarks",
          "show",
          "review",
          "drift",
          "compare",
          "doctor",
          "merge",
          "supplement",
          "overlap",
          "generate",
          "serve",
          "completion");

  private Main() {}

  public static void main(String[] arguments) {
    var stdout = new FileOutputStream(FileDescriptor.out);
    // A stray print must not corrupt JSON or the protocol.
    System.setOut(System.err);
    // No flag has such a type, and picocli would load all their classes.
    System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
    // It would also search the jar for Groovy.
    System.setProperty("picocli.disable.closures", "true");
    System.exit(
        run(
            new Console(System.in, stdout, System.err, onTerminal(), Environment.ofProcess()),
            arguments));
  }

  @SuppressWarnings("SystemConsoleNull") // The property makes Java 22 to 24 answer as 17 does.
  private static boolean onTerminal() {
    System.setProperty("jdk.console", "java.base");
    return System.console() != null;
  }

  public static int run(Console console, String... arguments) {
    String name = arguments.length == 0 ? "" : arguments[0];
    int status;
    try {
      status =
          dispatch(
              console,
              name,
              Arrays.copyOfRange(arguments, Math.min(1, arguments.length), arguments.length));
    } catch (ParameterException | UsageException e) {
      console.err().println("error: " + Escape.terminal(String.valueOf(e.getMessage())));
      console
          .err()
          .println("See `hotlens " + (COMMANDS.contains(name) ? name + " " : "") + "--help`.");
      status = Subcommand.USAGE;
    } catch (ReportedFailure e) {
      status = Subcommand.FAILED;
    } catch (RuntimeException | VirtualMachineError e) {
      if (console.environment().has("HOTLENS_DEBUG")) {
        e.printStackTrace(console.err());
      }
      // A reader that has seen enough, such as head, wants no message.
      if (!(e.getCause() instanceof IOException cause
          && "Broken pipe".equals(cause.getMessage()))) {
        console.tell(Failures.describe(e));
      }
      status = Subcommand.FAILED;
    }
    if (console.out().checkError() && status == Subcommand.DONE) {
      console.tell(Notice.error("cli.outputClosed"));
      return Subcommand.FAILED;
    }
    return status;
  }

  private static int dispatch(Console console, String name, String[] arguments) {
    switch (name) {
      case "--version", "-V" -> console.out().println("hotlens " + Version.NUMBER);
      case "--help", "-h", "help" -> everything().usage(console.out());
      case "" -> {
        everything().usage(console.err());
        return Subcommand.USAGE;
      }
      default -> {
        Subcommand command = create(name);
        if (command == null) {
          throw new UsageException(
              "there is no command '" + name + "'; there are " + String.join(", ", COMMANDS));
        }
        WarmUp.start(command);
        // An editor waits for its first hints while a parser is built.
        if (name.equals("serve") && List.of("--stdio").containsAll(List.of(arguments))) {
          return command.run(console);
        }
        // Only this command's parser is built: each costs start-up time.
        CommandLine parser = parser(command).setCommandName("hotlens " + name);
        if (!parser.parseArgs(command.prepare(parser, arguments)).isUsageHelpRequested()) {
          return command.run(console);
        }
        parser.usage(console.out());
      }
    }
    return Subcommand.DONE;
  }

  /** All commands under one parser, for help and shell completion. */
  static CommandLine everything() {
    CommandSpec root = CommandSpec.create().name("hotlens").mixinStandardHelpOptions(true);
    root.usageMessage()
        .description("Shows PGO, AutoFDO and perf profiles on their source, and merges them.")
        .footer(
            "%nExit status: 0 done, 1 bad input or failure, 2 usage, 3 --fail-on or%n--fail-over tripped.");
    for (String name : COMMANDS) {
      root.addSubcommand(name, parser(requireNonNull(create(name))));
    }
    return new CommandLine(root);
  }

  private static CommandLine parser(Subcommand command) {
    return new CommandLine(command)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false);
  }

  private static @Nullable Subcommand create(String name) {
    return switch (name) {
      case "top" -> new TopCommand();
      case "asm" -> new AsmCommand();
      case "record" -> new RecordCommand();
      case "annotate" -> new AnnotateCommand();
      case "remarks" -> new RemarksCommand();
      case "show" -> new ShowCommand();
      case "review" -> new ReviewCommand();
      case "drift" -> new DriftCommand();
      case "compare" -> new CompareCommand();
      case "doctor" -> new DoctorCommand();
      case "merge" -> new MergeCommand();
      case "supplement" -> new SupplementCommand();
      case "overlap" -> new OverlapCommand();
      case "generate" -> new GenerateCommand();
      case "serve" -> new ServeCommand();
      case "completion" -> new CompletionCommand();
      default -> null;
    };
  }
}
