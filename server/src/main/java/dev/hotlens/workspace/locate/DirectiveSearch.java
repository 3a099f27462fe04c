package dev.hotlens.workspace.locate;

import static java.util.Objects.requireNonNullElse;

import dev.hotlens.binary.debug.SourceFile;
import dev.hotlens.heat.CompiledFiles;
import dev.hotlens.heat.HeatSource;
import dev.hotlens.heat.RecordedFile;
import dev.hotlens.io.Lazy;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.text.Document;
import dev.hotlens.text.LineDirectives;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the local file whose {@code #line} directives name a recorded one: an amalgamation, or the
 * output of a generator. It is among the files that a compile which used the name has read. Safe
 * for any thread.
 */
final class DirectiveSearch {
  private static final int MAX_FILES_OF_A_COMPILE = 500;
  private static final Pattern INCLUDE = Pattern.compile("\\s*#\\s*include\\s*\"([^\"]+)\"");

  private final HeatSource source;
  private final FileCandidates localFiles;
  private final Function<RecordedFile, @Nullable Path> ownPlace;
  private final Lazy<Set<RecordedFile>> mainFiles;
  private final Lazy<Boolean> anyMainFileIsHere;
  private final Map<Path, LineDirectives> directives = new ConcurrentHashMap<>();
  private final Map<Path, List<String>> includes = new ConcurrentHashMap<>();
  private final Map<Path, List<Path>> holdersByMainFile = new ConcurrentHashMap<>();

  /**
   * @param ownPlace the local file that a recorded one is itself
   */
  DirectiveSearch(
      HeatSource source,
      FileCandidates localFiles,
      Function<RecordedFile, @Nullable Path> ownPlace) {
    this.source = source;
    this.localFiles = localFiles;
    this.ownPlace = ownPlace;
    mainFiles = new Lazy<>(() -> new HashSet<>(source.mainFiles()));
    anyMainFileIsHere =
        new Lazy<>(
            () -> source.mainFiles().stream().anyMatch(file -> ownPlace.apply(file) != null));
  }

  /** None where the profile's lines ignore directives, as a coverage mapping's do. */
  LineDirectives directivesOf(Path local) {
    return source.compiledFiles().debugInfos().isEmpty()
        ? LineDirectives.NONE
        : directives.computeIfAbsent(local, key -> LineDirectives.of(local, bytesOf(local)));
  }

  /** More than one if the lines of several files go by this name, and their counts are mixed. */
  List<Path> holdersOf(RecordedFile absent) {
    if (source.compiledFiles().debugInfos().isEmpty()
        || FileCandidates.isForeign(absent)
        || mainFiles.get().contains(absent)
        || !anyMainFileIsHere.get()) {
      return List.of();
    }
    CompiledFiles compiled = source.compiledFiles();
    return Stream.concat(Stream.of(absent), compiled.otherSpellingsOf(absent).stream())
        .flatMap(spelling -> compiled.mainFilesUsing(spelling).stream())
        .map(ownPlace)
        .filter(Objects::nonNull)
        .flatMap(
            main -> holdersByMainFile.computeIfAbsent(main, this::filesWithDirectives).stream())
        .distinct()
        .filter(
            holder -> directivesOf(holder).names().stream().anyMatch(name -> means(name, absent)))
        .toList();
  }

  /** The recorded files that a directive's name may stand for. */
  List<RecordedFile> filesMeantBy(String name) {
    String baseName = new RecordedFile(SourceFile.join("", name), null).baseName();
    return source.filesNamed(baseName).stream().filter(file -> means(name, file)).toList();
  }

  /**
   * A compiler puts its folder before a relative name, and may map the start of an absolute one.
   */
  private static boolean means(String name, RecordedFile file) {
    String path = SourceFile.join("", name).replaceFirst("^(\\.\\./)+", "");
    boolean absolute = path.startsWith("/") || path.startsWith(":/", 1);
    return absolute
        ? SourceFile.sharedEnding(path, file.path()) > 0
        : ("/" + file.path()).endsWith("/" + path);
  }

  private List<Path> filesWithDirectives(Path main) {
    List<Path> read = new ArrayList<>(List.of(main));
    Set<Path> seen = new HashSet<>(read);
    for (int i = 0; i < read.size() && read.size() < MAX_FILES_OF_A_COMPILE; i++) {
      for (String name : includes.computeIfAbsent(read.get(i), DirectiveSearch::includesOf)) {
        Path included = findIncluded(read.get(i), name);
        if (included != null && seen.add(included)) {
          read.add(included);
        }
      }
    }
    return read.stream().filter(file -> !directivesOf(file).runs().isEmpty()).toList();
  }

  /** Beside the includer, or else the one file of the workspace that has this name. */
  private @Nullable Path findIncluded(Path includer, String name) {
    Path beside = LocalFiles.resolve(includer.resolveSibling(""), name);
    if (beside != null && Files.isRegularFile(beside)) {
      return beside;
    }
    List<Path> namesakes = localFiles.anywhere(new RecordedFile(SourceFile.join("", name), null));
    return namesakes.size() == 1 ? namesakes.get(0) : null;
  }

  static Document read(Path local) {
    return Document.of(bytesOf(local));
  }

  private static byte[] bytesOf(Path local) {
    return requireNonNullElse(LocalFiles.readIfPresent(local), new byte[0]);
  }

  private static List<String> includesOf(Path local) {
    Document text = read(local);
    List<String> names = new ArrayList<>();
    for (int line = 1; line <= text.lineCount(); line++) {
      if (text.line(line).indexOf('#') >= 0) {
        Matcher include = INCLUDE.matcher(text.line(line));
        if (include.lookingAt()) {
          names.add(include.group(1));
        }
      }
    }
    return names;
  }
}
