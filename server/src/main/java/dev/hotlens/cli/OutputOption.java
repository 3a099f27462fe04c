package dev.hotlens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotlens.io.Destination;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** Where a report goes. */
final class OutputOption {
  /** Writes the report. */
  interface Printer {
    void print(PrintWriter out) throws IOException;
  }

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Write to a file instead of standard output.")
  String file = "-";

  boolean isTerminalInColour(Console console) {
    return file.equals("-") && console.inColour();
  }

  static Destination destination(String file, Console console) {
    return file.equals("-")
        ? Destination.standardOutput(console.stdout())
        : Destination.file(Path.of(file));
  }

  void print(Console console, Printer printer) {
    destination(file, console)
        .write(
            console,
            bytes -> {
              var text = new StringWriter();
              printer.print(new PrintWriter(text));
              bytes.write(text.toString().getBytes(UTF_8));
            });
  }
}
