package dev.hotlens.io;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The variables that Hotlens was started with, and the folders that follow from them. They are read
 * once and handed down, so that a test can give its own.
 *
 * @param accountHome the home folder that the system lists, for when HOME is not set
 */
public record Environment(Map<String, String> variables, Path accountHome) {
  public static Environment ofProcess() {
    return new Environment(System.getenv(), Path.of(System.getProperty("user.home")));
  }

  /** Whether the variable is set, if only to nothing. */
  public boolean has(String name) {
    return value(name) != null;
  }

  /** Windows knows its variables in any case, and spells PATH as Path. */
  private @Nullable String value(String name) {
    if (variables.containsKey(name) || !HostPaths.isWindows(accountHome)) {
      return variables.get(name);
    }
    return variables.keySet().stream()
        .filter(name::equalsIgnoreCase)
        .findFirst()
        .map(variables::get)
        .orElse(null);
  }

  /** The folder that a variable names; empty if it is not set, or set to nothing. */
  public Optional<Path> folder(String name) {
    return Optional.ofNullable(value(name))
        .filter(value -> !value.isEmpty())
        .map(
            value ->
                LocalFiles.resolve(
                    accountHome.getFileSystem().getPath("").toAbsolutePath(), value));
  }

  public Path home() {
    return folder("HOME").orElse(accountHome);
  }

  public CacheFolder cache() {
    return new CacheFolder(
        folder("HOTLENS_CACHE")
            .orElseGet(
                () ->
                    folder(HostPaths.isWindows(accountHome) ? "LOCALAPPDATA" : "XDG_CACHE_HOME")
                        .orElse(home().resolve(".cache"))
                        .resolve("hotlens")));
  }

  /** The file that a shell in {@code directory} would run for this name; null if there is none. */
  public @Nullable Path findProgram(String name, Path directory) {
    if (HostPaths.isWindows(directory)) {
      return findOnWindows(name, directory);
    }
    String folders = name.contains("/") ? "" : variables.getOrDefault("PATH", "/usr/bin:/bin");
    for (String folder : folders.split(File.pathSeparator, -1)) {
      File file = directory.resolve(folder).resolve(name).toFile();
      if (file.isFile() && file.canExecute()) {
        return file.toPath().toAbsolutePath();
      }
    }
    return null;
  }

  /** The programs in PATH's absolute folders whose names match, in its order and then by name. */
  public List<Path> programsMatching(Pattern name) {
    return Stream.of(variables.getOrDefault("PATH", "").split(File.pathSeparator, -1))
        .map(File::new)
        .filter(File::isAbsolute)
        .flatMap(folder -> Stream.ofNullable(folder.listFiles()).flatMap(Stream::of).sorted())
        .filter(
            file -> name.matcher(file.getName()).matches() && file.isFile() && file.canExecute())
        .map(File::toPath)
        .toList();
  }

  /**
   * Unlike Windows itself, this looks neither in {@code directory}, which is the user's source, nor
   * for batch files, whose arguments a shell would read.
   */
  private @Nullable Path findOnWindows(String name, Path directory) {
    String file = name.toLowerCase(Locale.ROOT).endsWith(".exe") ? name : name + ".exe";
    Stream<String> places =
        HostPaths.withSlashes(directory, name).contains("/")
            ? Stream.of(file)
            : Stream.of(requireNonNullElse(value("PATH"), "").replace("\"", "").split(";", -1))
                .filter(folder -> !folder.isBlank())
                .map(folder -> folder + "\\" + file);
    return places
        .flatMap(place -> Stream.ofNullable(LocalFiles.resolve(directory, place)))
        .filter(Files::isRegularFile)
        .findFirst()
        .orElse(null);
  }

  public Environment with(Map<String, String> more) {
    Map<String, String> all = new HashMap<>(variables);
    all.putAll(more);
    return new Environment(all, accountHome);
  }

  public Environment without(Collection<String> names) {
    Map<String, String> rest = new HashMap<>(variables);
    rest.keySet().removeAll(names);
    return new Environment(rest, accountHome);
  }
}
