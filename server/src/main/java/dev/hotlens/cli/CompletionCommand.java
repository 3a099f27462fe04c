package dev.hotlens.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    description = "Print a script that completes commands and flags in bash and zsh.",
    footer = "%nAdd to ~/.bashrc or ~/.zshrc:  source <(hotlens completion)")
final class CompletionCommand extends Subcommand {
  enum Shell {
    BASH,
    ZSH
  }

  @Parameters(
      arity = "0..1",
      paramLabel = "SHELL",
      description = "bash or zsh; one script serves both.")
  Shell shell = Shell.BASH;

  @Override
  int run(Console console) {
    console.out().print(AutoComplete.bash("hotlens", Main.everything()));
    return DONE;
  }
}
