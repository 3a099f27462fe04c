package dev.hotlens.transform.merge;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotlens.io.BadInputException;
import dev.hotlens.io.InputFile;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A file, or a folder of files, whose counts are multiplied by an unsigned weight.
 *
 * @param opener gives the content of the path, which for "-" is standard input
 */
public record MergeInput(Path path, long weight, Function<Path, InputFile> opener) {
  public MergeInput(Path path, long weight) {
    this(path, weight, InputFile::open);
  }

  public boolean isStandardInput() {
    return path.toString().equals("-");
  }

  InputFile open() {
    return opener.apply(path);
  }

  /** Of "W,FILE". Null if the weight is not a whole number of at least 1. */
  public static @Nullable MergeInput weighted(String text) {
    int comma = text.indexOf(',');
    String digits = text.substring(0, Math.max(0, comma)).strip();
    boolean valid =
        digits.matches("\\d{1,20}")
            && new BigInteger(digits).signum() > 0
            && new BigInteger(digits).bitLength() <= Long.SIZE;
    return valid
        ? new MergeInput(Path.of(text.substring(comma + 1).strip()), Long.parseUnsignedLong(digits))
        : null;
  }

  /** Reads lines of FILE or W,FILE, with # for comments. */
  public static List<MergeInput> listedIn(String name, byte[] content) {
    List<MergeInput> inputs = new ArrayList<>();
    List<String> lines =
        new String(content, UTF_8).replace("\uFEFF", "").lines().map(String::strip).toList();
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      if (line.contains("\0")) {
        throw BadInputException.atLine(
            name, i + 1, "it is not text", "Name a list of files, one a line, saved as UTF-8");
      }
      if (!line.isEmpty() && !line.startsWith("#")) {
        MergeInput input =
            line.contains(",") && !Files.exists(Path.of(line))
                ? weighted(line)
                : new MergeInput(Path.of(line), 1);
        if (input == null) {
          throw BadInputException.atLine(
              name,
              i + 1,
              "the weight must be a whole number of at least 1",
              "Write FILE or WEIGHT,FILE");
        }
        inputs.add(input);
      }
    }
    return inputs;
  }

  /** A folder stands for every regular file below it. A missing input is always an error. */
  public static List<MergeInput> filesOf(List<MergeInput> inputs) {
    List<MergeInput> files = new ArrayList<>();
    for (MergeInput input : inputs) {
      if (input.isStandardInput()) {
        files.add(input);
        continue;
      }
      if (!Files.isDirectory(input.path)) {
        files.add(new MergeInput(InputFile.open(input.path).path(), input.weight));
        continue;
      }
      for (Path path : FolderListing.of(input.path)) {
        files.add(new MergeInput(path, input.weight));
      }
    }
    if (files.isEmpty()) {
      throw new BadInputException(
          inputs.isEmpty() ? "merge" : inputs.get(0).path.toString(),
          "there are no files to merge",
          "Name the profiles, or a folder that holds them");
    }
    return files;
  }
}
