package dev.hotlens.heat.pprof;

import static java.util.Objects.requireNonNull;

import dev.hotlens.binary.debug.Frame;
import dev.hotlens.binary.debug.SourceFile;
import dev.hotlens.binary.debug.SourceFunction;
import dev.hotlens.binary.demangle.Demangler;
import dev.hotlens.heat.DebugInfos;
import dev.hotlens.heat.Fingerprint;
import dev.hotlens.heat.RecordedFile;
import dev.hotlens.heat.stacks.StackFunction;
import dev.hotlens.profile.pprof.PprofProfile;
import dev.hotlens.profile.pprof.PprofProfile.Function;
import dev.hotlens.profile.pprof.PprofProfile.Line;
import dev.hotlens.profile.pprof.PprofProfile.Location;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The functions of some profiles, by file. Many writers record no start lines; a function's first
 * known line then stands in for its declaration.
 */
final class ProfileFunctions {
  private static final Pattern GO_TYPE_ARGUMENTS = Pattern.compile("\\[.*]");

  /** After the package: a type or a pointer to one, if it is a method, and the name. */
  private static final Pattern GO_NAME =
      Pattern.compile(
          "[^.]*+\\.(?:\\(?\\*?(\\w++)\\)?\\.)?(?!init$|(?:func|gowrap|deferwrap)?\\d++$)(\\w++)");

  private static final class Seen {
    final Function function;
    final @Nullable SourceFile file;
    final String linkageName;
    final String name;
    final NavigableSet<Integer> lines = new TreeSet<>();
    boolean outOfLine;

    Seen(Function function) {
      this.function = function;
      file =
          function.file().isEmpty() || function.file().startsWith("?")
              ? null
              : new SourceFile(SourceFile.join("", function.file()), null);
      String given = function.name().isEmpty() ? function.systemName() : function.name();
      name = given.isEmpty() ? "[unknown]" : Demangler.name(given);
      linkageName =
          function.systemName().isEmpty()
              ? (given.isEmpty() ? name : given)
              : function.systemName();
    }

    int line() {
      return function.startLine() > 0 || lines.isEmpty() ? function.startLine() : lines.first();
    }

    SourceFunction source() {
      return new SourceFunction(linkageName, name, file, line());
    }
  }

  private final Map<Function, Seen> functions = new HashMap<>();
  private final Map<RecordedFile, List<Seen>> byFile = new LinkedHashMap<>();

  ProfileFunctions(List<PprofProfile> profiles) {
    for (PprofProfile profile : profiles) {
      for (Location location : profile.locations()) {
        for (int i = 0; i < location.lines().size(); i++) {
          add(location.lines().get(i), i == location.lines().size() - 1);
        }
      }
    }
  }

  private void add(Line line, boolean outOfLine) {
    Seen seen = functions.computeIfAbsent(line.function(), Seen::new);
    seen.outOfLine |= outOfLine;
    if (line.line() > 0
        && seen.lines.add(line.line())
        && seen.lines.size() == 1
        && seen.file != null) {
      byFile.computeIfAbsent(DebugInfos.recorded(seen.file), file -> new ArrayList<>()).add(seen);
    }
  }

  Frame frameOf(Line line) {
    Seen seen = requireNonNull(functions.get(line.function()));
    return new Frame(seen.source(), seen.file, line.line(), 0);
  }

  boolean isEmpty() {
    return functions.isEmpty();
  }

  List<RecordedFile> files() {
    return List.copyOf(byFile.keySet());
  }

  List<StackFunction> declaredIn(List<RecordedFile> spellings) {
    return in(spellings)
        .map(seen -> new StackFunction(seen.source(), seen.lines.last(), seen.outOfLine))
        .toList();
  }

  /** Every line of a stack has code, and lies in a function of the recorded name. */
  Fingerprint fingerprintOf(List<RecordedFile> spellings) {
    return new Fingerprint(in(spellings).map(ProfileFunctions::partOf).toList());
  }

  private Stream<Seen> in(List<RecordedFile> spellings) {
    return spellings.stream()
        .distinct()
        .flatMap(file -> byFile.getOrDefault(file, List.of()).stream());
  }

  private static Fingerprint.Part partOf(Seen seen) {
    String name = seen.function.file().endsWith(".go") ? writtenInGo(seen.name) : seen.name;
    List<Fingerprint.Token> tokens =
        seen.lines.stream().map(line -> new Fingerprint.Token(line, 0, false)).toList();
    return new Fingerprint.Part(
        seen.function.startLine() > 0 ? name : "", seen.linkageName, seen.line(), tokens, name);
  }

  /**
   * "example.org/a.(*Grid).Sum" is "Grid::Sum". Empty for a function that has no name in the
   * source.
   */
  private static String writtenInGo(String symbol) {
    String plain = GO_TYPE_ARGUMENTS.matcher(symbol).replaceFirst("");
    Matcher name = GO_NAME.matcher(plain.substring(plain.lastIndexOf('/') + 1));
    return !name.matches()
        ? ""
        : name.group(1) == null ? name.group(2) : name.group(1) + "::" + name.group(2);
  }
}
