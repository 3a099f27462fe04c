package dev.hotlens.workspace.load;

import dev.hotlens.io.BadInputException;
import dev.hotlens.io.FileStamps;
import dev.hotlens.io.Folders;
import dev.hotlens.io.HostPaths;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.TreeWalk;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;

/**
 * One expansion of a pattern, as by bash with globstar: braces first, then one part of the path at
 * a time.
 */
final class Glob {
  private static final Pattern SPECIAL = Pattern.compile("[*?\\[{]");
  private static final Pattern INNERMOST_BRACES = Pattern.compile("(?<!\\\\)\\{([^{}]*)}");
  private static final Pattern TOP = Pattern.compile("/");
  private static final Pattern WINDOWS_TOP = Pattern.compile("//[^/]+/[^/]+/|([A-Za-z]:)?/");
  private static final int MAX_ALTERNATIVES = 10_000;

  /** The folders and files whose change may change the result. */
  final FileStamps consulted = new FileStamps();

  private final Set<Path> found = new TreeSet<>();
  private final String pattern;
  private final Monitor monitor;
  private boolean withHidden;
  private int entries;

  Glob(String pattern, Monitor monitor) {
    this.pattern = pattern;
    this.monitor = monitor;
  }

  static boolean isPattern(String text) {
    return SPECIAL.matcher(text).find();
  }

  /**
   * The files and folders that match, sorted. Hidden ones count only if nothing else does.
   *
   * @throws PatternSyntaxException for a bracket that is not closed
   */
  List<Path> expand(Path root, Path home) {
    for (boolean hidden : new boolean[] {false, true}) {
      withHidden = hidden;
      for (String alternative : found.isEmpty() ? alternatives() : Set.<String>of()) {
        boolean inHome = alternative.startsWith("~/");
        Matcher top = (HostPaths.isWindows(root) ? WINDOWS_TOP : TOP).matcher(alternative);
        int cut = inHome ? 1 : top.lookingAt() ? top.end() : 0;
        Path start = inHome ? home : LocalFiles.resolve(root, alternative.substring(0, cut));
        if (start != null) {
          descend(start, partsOf(alternative.substring(cut)));
        }
      }
    }
    return List.copyOf(found);
  }

  private Set<String> alternatives() {
    Set<String> all = new LinkedHashSet<>();
    Deque<String> pending = new ArrayDeque<>(List.of(pattern));
    for (int made = 0; !pending.isEmpty(); made++) {
      String text = pending.pop();
      Matcher braces = INNERMOST_BRACES.matcher(text);
      if (made > MAX_ALTERNATIVES) {
        throw tooWide();
      } else if (braces.find()) {
        for (String choice : braces.group(1).split(",", -1)) {
          pending.push(text.substring(0, braces.start()) + choice + text.substring(braces.end()));
        }
      } else {
        all.add(text);
      }
    }
    return all;
  }

  /** Beyond the shell, "**.afdo" too means any depth. */
  private static List<String> partsOf(String path) {
    return Stream.of(path.replaceAll("(?<![^/])\\*\\*(?!/)", "**/*").split("/", -1))
        .filter(part -> !part.isEmpty())
        .toList();
  }

  private void descend(Path at, List<String> parts) {
    if (parts.isEmpty()) {
      consulted.note(List.of(at));
      if (Files.exists(at)) {
        found.add(at.normalize());
      }
      return;
    }
    String part = parts.get(0);
    List<String> rest = parts.subList(1, parts.size());
    boolean canBeName = LocalFiles.resolve(at, part) != null;
    if (part.equals("**")) {
      descendAnyDepth(at, rest, true);
    } else if (canBeName && (!isPattern(part) || Files.exists(at.resolve(part)))) {
      descend(at.resolve(part), rest);
    } else {
      PathMatcher matcher = at.getFileSystem().getPathMatcher("glob:" + part.replace("[^", "[!"));
      for (Path entry : list(at, part.startsWith("."))) {
        if (matcher.matches(entry.getFileName())) {
          descend(entry, rest);
        }
      }
    }
  }

  /** Links could lead in circles, so only those at the top are followed, such as bazel-bin. */
  private void descendAnyDepth(Path at, List<String> rest, boolean isTop) {
    descend(at, rest);
    for (Path entry : list(at, false)) {
      if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)
          || (isTop && Files.isDirectory(entry) && leadsOut(entry, at))) {
        descendAnyDepth(entry, rest, false);
      }
    }
  }

  private static boolean leadsOut(Path link, Path folder) {
    Path target = LocalFiles.real(link);
    Path real = LocalFiles.real(folder);
    return !target.startsWith(real) && !real.startsWith(target);
  }

  private List<Path> list(Path folder, boolean wantsHidden) {
    monitor.checkCancelled();
    consulted.note(List.of(folder));
    List<Path> all = Folders.list(folder);
    entries += all.size();
    // A folder is listed up to four times: for "**" and for what follows, with hidden files and
    // without.
    if (entries > 4 * TreeWalk.MAX_ENTRIES) {
      throw tooWide();
    }
    return all.stream()
        .filter(
            entry -> wantsHidden || withHidden || !entry.getFileName().toString().startsWith("."))
        .toList();
  }

  private BadInputException tooWide() {
    return new BadInputException(pattern, "the pattern covers too many files", "Narrow it");
  }
}
