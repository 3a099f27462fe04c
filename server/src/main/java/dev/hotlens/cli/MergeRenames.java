package dev.hotlens.cli;

import dev.hotlens.io.BadInputException;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.text.Document;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flag of a merge that renames functions, in either kind of profile. */
final class MergeRenames {
  @Option(
      names = {"-r", "--remapping-file"},
      paramLabel = "FILE",
      description = "Rename functions, by lines of OLD NEW.")
  @Nullable Path file;

  /** From old names to new. */
  Map<String, String> read() {
    return file == null ? Map.of() : renamesIn(file);
  }

  private static Map<String, String> renamesIn(Path file) {
    Map<String, String> renames = new HashMap<>();
    Document text = Document.of(LocalFiles.read(file));
    for (int number = 1; number <= text.lineCount(); number++) {
      String line = text.line(number).strip();
      if (!line.isEmpty() && !line.startsWith("#")) {
        String[] names = line.split("\\s+", -1);
        if (names.length != 2) {
          throw BadInputException.atLine(
              file.toString(),
              number,
              "it is not two names",
              "Write the old name, a space and the new name");
        }
        renames.putIfAbsent(names[0], names[1]);
      }
    }
    return renames;
  }
}
