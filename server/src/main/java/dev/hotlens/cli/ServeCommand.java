package dev.hotlens.cli;

import dev.hotlens.lsp.Server;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(description = "Run the language server on standard input and output.")
final class ServeCommand extends Subcommand {
  @Option(names = "--stdio", description = "The only transport; editors pass it by habit.")
  boolean stdio;

  @Override
  int run(Console console) {
    return new Server(console.stdin(), console.stdout(), console.environment()).run();
  }
}
