package dev.hotlens.heat.code;

import dev.hotlens.binary.debug.DebugInfo;
import dev.hotlens.binary.debug.FunctionCode;
import dev.hotlens.binary.debug.FunctionIndex;
import dev.hotlens.binary.debug.SourceFile;
import dev.hotlens.binary.object.Symbol;
import dev.hotlens.heat.DebugInfos;
import dev.hotlens.heat.RecordedFile;
import dev.hotlens.io.Monitor;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds machine code in the binaries of a program, by a function's name or by a source file. */
public record RoutineSearch(List<ProgramCode> binaries, Monitor monitor) {
  /**
   * A function that has no code of its own.
   *
   * @param hosts may have it inlined
   */
  public record Inlined(Set<String> linkageNames, List<Routine> hosts) {}

  /** The out-of-line copies: overloads, instantiations and clones. */
  public List<Routine> named(String typed) {
    var name = new FunctionName(typed);
    Set<String> wanted =
        bestOf(
            name,
            binaries.stream()
                .flatMap(program -> program.debug().symbols().functions().stream())
                .map(Symbol::name));
    Map<List<Object>, Routine> found = new LinkedHashMap<>();
    for (ProgramCode program : binaries) {
      for (Symbol symbol : program.debug().symbols().functions()) {
        if (wanted.contains(symbol.name())) {
          Routine routine = routineOf(program, symbol);
          found.putIfAbsent(List.of(program, routine.entry()), routine);
        }
      }
    }
    return List.copyOf(found.values());
  }

  /** Decodes all debug info, since nothing else knows the name. */
  public Inlined inlined(String typed) {
    List<FunctionIndex> indexes =
        binaries.stream()
            .map(ProgramCode::debugInfo)
            .filter(Objects::nonNull)
            .map(debugInfo -> debugInfo.index(monitor))
            .toList();
    Set<String> names =
        bestOf(
            new FunctionName(typed),
            indexes.stream().flatMap(index -> index.linkageNames().stream()));
    Set<RecordedFile> files =
        indexes.stream()
            .flatMap(index -> names.stream().flatMap(name -> index.named(name).stream()))
            .map(definition -> DebugInfos.placeOf(definition).file())
            .collect(Collectors.toSet());
    return new Inlined(names, using(files));
  }

  /** The files of this base name that the binaries record. */
  public List<RecordedFile> filesNamed(String baseName) {
    return binaries.stream()
        .map(ProgramCode::debugInfo)
        .filter(Objects::nonNull)
        .flatMap(debugInfo -> debugInfo.filesNamed(baseName).stream())
        .map(DebugInfos::recorded)
        .distinct()
        .toList();
  }

  /** All that may have code from these files. */
  public List<Routine> using(Collection<RecordedFile> recorded) {
    List<SourceFile> files = recorded.stream().map(DebugInfos::sourceFile).toList();
    List<Routine> routines = new ArrayList<>();
    for (ProgramCode program : binaries) {
      DebugInfo debugInfo = program.debugInfo();
      if (debugInfo != null && !files.isEmpty()) {
        debugInfo.codeUsing(files, monitor).stream()
            .filter(code -> !code.ranges().isEmpty())
            .forEach(code -> routines.add(new Routine(program, code)));
      }
    }
    return routines;
  }

  /** The names of those in which neither a function nor a line can be found. */
  public List<String> strippedBinaries() {
    return binaries.stream()
        .filter(program -> program.debugInfo() == null)
        .map(ProgramCode::name)
        .toList();
  }

  private static Set<String> bestOf(FunctionName name, Stream<String> linkageNames) {
    List<String> matching = linkageNames.filter(name::matches).toList();
    List<String> whole = matching.stream().filter(name::isWholeOf).toList();
    return Set.copyOf(whole.isEmpty() ? matching : whole);
  }

  private static Routine routineOf(ProgramCode program, Symbol symbol) {
    DebugInfo debugInfo = program.debugInfo();
    FunctionCode code =
        debugInfo == null
            ? null
            : debugInfo.foldedAt(symbol.address()).stream()
                .filter(each -> each.function().linkageName().equals(symbol.name()))
                .findFirst()
                .orElse(debugInfo.functionAt(symbol.address()));
    return code == null ? new Routine(program, symbol) : new Routine(program, code);
  }
}
