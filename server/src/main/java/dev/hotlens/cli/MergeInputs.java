package dev.hotlens.cli;

import dev.hotlens.transform.merge.MergeInput;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The three ways to name what a merge reads. */
final class MergeInputs {
  @Parameters(
      paramLabel = "INPUT",
      description = "Profiles, or folders of them; - for standard input.")
  List<Path> plain = new ArrayList<>();

  @Option(
      names = "--weighted-input",
      paramLabel = "W,FILE",
      description = "A profile whose counts are multiplied by W.")
  List<String> weighted = new ArrayList<>();

  @Option(
      names = {"-f", "--input-files"},
      paramLabel = "LIST",
      description = "A file of lines FILE or W,FILE; - for standard input.")
  @Nullable String list;

  @Option(
      names = "--dump-input-file-list",
      description = "Print the inputs with their weights, and stop.")
  boolean dump;

  /** In llvm-profdata's order, since of two records that conflict the first wins. */
  List<MergeInput> read(Console console) {
    List<MergeInput> inputs = new ArrayList<>();
    plain.forEach(path -> inputs.add(new MergeInput(path, 1)));
    for (String text : weighted) {
      MergeInput input = MergeInput.weighted(text);
      if (input == null) {
        throw new UsageException(
            "--weighted-input=" + text + ": write W,FILE, with a whole number W of at least 1");
      }
      inputs.add(input);
    }
    if (list != null) {
      inputs.addAll(MergeInput.listedIn(list, console.read(list)));
    }
    if (inputs.isEmpty()) {
      throw new UsageException("there is nothing to merge; name at least one profile");
    }
    if ("-".equals(list) && inputs.stream().anyMatch(MergeInput::isStandardInput)) {
      throw new UsageException("standard input cannot be both the list of inputs and a profile");
    }
    return inputs.stream()
        .map(input -> new MergeInput(input.path(), input.weight(), console::open))
        .toList();
  }
}
