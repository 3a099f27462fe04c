package dev.hotlens.heat.replay;

import dev.hotlens.binary.debug.CompilationUnit;
import dev.hotlens.heat.DebugInfos;
import dev.hotlens.heat.Declaration;
import dev.hotlens.heat.Evidence;
import dev.hotlens.heat.FileHeat;
import dev.hotlens.heat.FunctionHeat;
import dev.hotlens.heat.HeatSource;
import dev.hotlens.heat.LineCounts;
import dev.hotlens.heat.RecordedFile;
import dev.hotlens.heat.Replayer;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.CacheFolder;
import dev.hotlens.io.Environment;
import dev.hotlens.io.Md5;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.io.Unsigned;
import dev.hotlens.profile.instr.InstrProfile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Puts an IR profile on a file's lines by having the user's compiler apply it. */
public record Replay(
    HeatSource heat,
    InstrProfile profile,
    DebugInfos debug,
    Environment environment,
    boolean mayCompile,
    List<String> substitutions)
    implements Replayer {
  private static final LineRuns UNKNOWN_RUNS = new LineRuns(LineRuns.UNKNOWN, LineRuns.UNKNOWN);

  @Override
  public Replayer cachedOnly() {
    return new Replay(heat, profile, debug, environment, false, substitutions);
  }

  @Override
  public Replayer substituting(Path file, byte[] text) {
    Path copy = environment.cache().path().resolve("replays").resolve(Md5.hex(text) + ".source");
    CacheFolder.store(copy, text);
    return new Replay(
        heat,
        profile,
        debug,
        environment,
        mayCompile,
        List.of("-Xclang", "-remap-file", "-Xclang", file + ";" + copy));
  }

  @Override
  public FileHeat replay(
      Path root, Path file, List<RecordedFile> spellings, CompiledText text, Monitor monitor) {
    List<CompilationUnit> units =
        debug.declaredIn(spellings).definitions().stream()
            .flatMap(each -> each.units().stream())
            .distinct()
            .toList();
    List<CompileCommand> all = new CommandSearch(root, heat.info().binaries()).find(file, units);
    List<CompileCommand> commands = all.subList(0, Math.min(all.size(), CommandSearch.MAX_UNITS));

    List<IrDump.Counted> functions = compile(commands, monitor);
    FileHeat before = heat.heatOf(spellings);
    Map<String, Boolean> ownFiles = new HashMap<>();
    Predicate<IrDump.Line> isOwn =
        line -> ownFiles.computeIfAbsent(line.place().file(), path -> isSameFile(path, file));
    List<IrDump.Counted> edited =
        functions.stream()
            .filter(
                function ->
                    function.lines().stream()
                        .filter(isOwn)
                        .anyMatch(line -> text.profiledLine(line.place().line()) == EDITED))
            .toList();
    LineCounts lines = linesOf(functions, edited, isOwn, text);
    if (lines.size() == 0
        && edited.isEmpty()
        && before.declarations().stream().anyMatch(each -> each.count() != 0)) {
      throw new BadInputException(
          file.toString(),
          "the replay matched none of its functions to the profile",
          CompilerRun.SAME_BUILD);
    }
    List<Notice> notices = new ArrayList<>(before.notices());
    if (all.size() > commands.size()) {
      notices.add(
          Notice.warning("heat.someUnitsReplayed")
              .with("file", String.valueOf(file.getFileName()))
              .with("replayed", commands.size())
              .with("all", all.size()));
    }
    if (!edited.isEmpty()) {
      notices.add(
          Notice.warning("heat.editedNotReplayed")
              .with("file", String.valueOf(file.getFileName()))
              .with("count", edited.size()));
    }
    Map<String, Long> calls = new HashMap<>();
    functions.forEach(each -> calls.merge(each.symbol(), each.calls(), Unsigned::saturatingAdd));
    edited.forEach(function -> calls.remove(function.symbol()));
    List<FunctionHeat> heats =
        before.declarations().stream()
            .flatMap(each -> each.functions().stream())
            .map(each -> refined(each, lines, calls.get(each.linkageName())))
            .toList();
    return new FileHeat(lines, Declaration.group(heats), before.breakdowns(), notices);
  }

  private List<IrDump.Counted> compile(List<CompileCommand> commands, Monitor monitor) {
    var compiler = new CompilerRun(environment, mayCompile);
    Path indexed = compiler.store(profile, monitor);
    // The like copies of an inline function share their counters, so only one of them counts.
    Map<String, Map<String, IrDump.Counted>> versions = new LinkedHashMap<>();
    for (int i = 0; i < commands.size(); i++) {
      CompileCommand command = commands.get(i).with(substitutions);
      monitor.progress(
          "Replaying the compile of " + command.file().getFileName(), i, commands.size());
      for (IrDump.Counted each : compiler.counts(command, profile, indexed, monitor)) {
        versions
            .computeIfAbsent(
                (each.local() ? command.file() + " " : "") + each.symbol(), key -> new HashMap<>())
            .putIfAbsent(each.hash(), each);
      }
    }
    // Where one version has counts, those that have none are what the linker discarded.
    versions.values().stream().filter(byHash -> byHash.size() > 1).forEach(all -> all.remove(""));
    return versions.values().stream().flatMap(byHash -> byHash.values().stream()).toList();
  }

  /**
   * A line that was inlined into an edited function is left out, since its sum would lack that
   * copy. So is a 0 in optimised code, where the copy that ran may be in a unit that kept no trace
   * of the file.
   */
  private static LineCounts linesOf(
      List<IrDump.Counted> functions,
      List<IrDump.Counted> edited,
      Predicate<IrDump.Line> isOwn,
      CompiledText text) {
    Map<Integer, LineRuns> code = new HashMap<>();
    Map<Integer, LineRuns> functionStarts = new HashMap<>();
    for (IrDump.Counted function : functions) {
      boolean isEdited = edited.contains(function);
      for (IrDump.Line line : function.lines().stream().filter(isOwn).toList()) {
        (line.place().startsFunction() ? functionStarts : code)
            .merge(line.place().line(), isEdited ? UNKNOWN_RUNS : line.runs(), LineRuns::plus);
      }
    }
    // A line that holds a statement and a lambda counts as the busier of the two.
    functionStarts.forEach(
        (line, runs) ->
            code.merge(
                line,
                runs,
                (outer, inner) ->
                    new LineRuns(Unsigned.max(outer.count(), inner.count()), outer.entries())));
    boolean showsZero = functions.stream().noneMatch(IrDump.Counted::optimised);
    var lines = new LineCounts.Builder();
    text.countsFrom(code)
        .forEach(
            (line, count) -> {
              int number = text.profiledLine(line);
              if (number > 0 && count != LineRuns.UNKNOWN && (count != 0 || showsZero)) {
                lines.add(number, count);
                lines.mark(number, LineCounts.Mark.APPROXIMATE);
              }
            });
    return lines.build();
  }

  private static boolean isSameFile(String compiled, Path file) {
    try {
      return Files.isSameFile(Path.of(compiled), file);
    } catch (IOException | InvalidPathException e) {
      return false;
    }
  }

  private static FunctionHeat refined(
      FunctionHeat function, LineCounts lines, @Nullable Long calls) {
    long count = function.count();
    for (int i = lines.firstIndexFrom(function.line());
        i < lines.size() && lines.line(i) <= function.endLine();
        i++) {
      count = Unsigned.max(count, lines.count(i));
    }
    Evidence evidence =
        function.evidence() == Evidence.NONE && count != 0 ? Evidence.COUNTED : function.evidence();
    FunctionHeat.Counts before = function.counts();
    var counts =
        new FunctionHeat.Counts(
            new FunctionHeat.Cost(count, before.self().weight()),
            before.total(),
            before.maxCount(),
            calls == null || calls == 0 || calls == LineRuns.UNKNOWN
                ? before.calls()
                : OptionalLong.of(calls));
    return new FunctionHeat(
        function.source(),
        evidence,
        counts,
        function.traits(),
        function.notes().stream().filter(note -> !note.equals(NO_LINES)).toList());
  }
}
