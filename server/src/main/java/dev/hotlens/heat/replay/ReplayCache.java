package dev.hotlens.heat.replay;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.CacheFolder;
import dev.hotlens.io.Environment;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Md5;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps a replay's counts until the compiler, the command, a source or the profile changes. */
final class ReplayCache {
  /**
   * @param sources the MD5 of each file that the compiler read
   */
  private record Stored(Map<String, String> sources, List<IrDump.Counted> functions) {}

  /** Part of the key, so that counts which were worked out another way are not read. */
  private static final String FORMAT = "2";

  private final Path file;
  private final Path directory;
  private final boolean isCargo;

  ReplayCache(Environment environment, CompileCommand command, String profileDigest) {
    directory = command.directory();
    isCargo = command.isCargo();
    String key =
        FORMAT
            + String.join("\0", command.words())
            + directory
            + profileDigest
            + stampOf(environment.findProgram(command.program(), directory));
    file =
        environment
            .cache()
            .path()
            .resolve("replays")
            .resolve(Md5.hex(key.getBytes(UTF_8)) + ".json");
  }

  private static String stampOf(@Nullable Path program) {
    return program == null ? "" : program.toFile().lastModified() + " " + program.toFile().length();
  }

  @Nullable List<IrDump.Counted> read() {
    try {
      Stored stored = new Gson().fromJson(Files.readString(file), Stored.class);
      return stored != null && stored.sources().equals(digestsOf(stored.sources().keySet()))
          ? stored.functions()
          : null;
    } catch (IOException | JsonParseException | BadInputException absentOrOutdated) {
      return null;
    }
  }

  /**
   * @param dependencies a make rule that lists the sources
   */
  void write(List<IrDump.Counted> functions, Path dependencies) {
    try {
      String rule =
          Files.readString(dependencies).replace("\\\n", " ").lines().findFirst().orElse("");
      List<String> listed = CompileCommand.split(rule.substring(rule.indexOf(": ") + 1));
      List<String> sources = isCargo ? cargoInputs(listed) : listed;
      byte[] json = new Gson().toJson(new Stored(digestsOf(sources), functions)).getBytes(UTF_8);
      CacheFolder.store(file, json);
    } catch (IOException | BadInputException e) {
      // The next replay runs the compiler again.
    }
  }

  /**
   * Cargo runs rustc at the workspace's root, where the lock file is, with the manifests' flags.
   */
  private List<String> cargoInputs(List<String> sources) {
    Path workspace =
        Stream.iterate(directory, Objects::nonNull, Path::getParent)
            .filter(folder -> Files.isRegularFile(folder.resolve("Cargo.lock")))
            .findFirst()
            .orElse(directory);
    return Stream.concat(
            Stream.of("Cargo.toml"),
            Stream.concat(Stream.of("Cargo.toml", "Cargo.lock"), sources.stream())
                .map(source -> workspace.resolve(source).toString()))
        .toList();
  }

  private Map<String, String> digestsOf(Collection<String> sources) {
    Map<String, String> digests = new HashMap<>();
    sources.forEach(
        source ->
            digests.put(
                source, Md5.hex(InputFile.open(directory.resolve(source)).readAll().array())));
    return digests;
  }
}
