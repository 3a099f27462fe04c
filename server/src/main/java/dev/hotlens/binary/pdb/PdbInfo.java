package dev.hotlens.binary.pdb;

import static java.util.Objects.requireNonNull;

import dev.hotlens.binary.debug.AnnotatedVariable;
import dev.hotlens.binary.debug.CompilationUnit;
import dev.hotlens.binary.debug.DebugInfo;
import dev.hotlens.binary.debug.Declarations;
import dev.hotlens.binary.debug.DecodeErrors;
import dev.hotlens.binary.debug.Definition;
import dev.hotlens.binary.debug.Definition.Presence;
import dev.hotlens.binary.debug.Frame;
import dev.hotlens.binary.debug.FunctionCode;
import dev.hotlens.binary.debug.FunctionIndex;
import dev.hotlens.binary.debug.LineRow;
import dev.hotlens.binary.debug.RangeMap;
import dev.hotlens.binary.debug.SourceFile;
import dev.hotlens.binary.debug.SourceFunction;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.io.Parallel;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The debug info of one PDB. All modules are decoded at once, since what one lacks of a function
 * another may have. Only read once built.
 */
final class PdbInfo implements DebugInfo {
  private static final Pattern NAMED_BY_POSITION =
      Pattern.compile("(impl|closure|async_fn|async_block)\\$\\d");

  /** A module with its functions. */
  private record Unit(Module module, List<Definition> definitions) {}

  private record Placed(Unit unit, PdbFunction code) {}

  private final String name;
  private final DecodeErrors errors = new DecodeErrors();
  private final List<Module> modules;
  private final FunctionIndex index = new FunctionIndex();
  private final List<FunctionCode> allCode = new ArrayList<>();
  private final Map<Long, List<PdbFunction>> byStart = new HashMap<>();
  private final Map<String, Set<SourceFile>> filesByName = new HashMap<>();
  private final RangeMap<Placed> byAddress;

  PdbInfo(PdbFile pdb) {
    name = pdb.streams.fileName();
    modules = readModules(pdb);
    var identities = new Identities(pdb.publics.get(), modules);
    var addresses = new RangeMap.Builder<Placed>();
    modules.forEach(module -> add(module, identities, addresses));
    byAddress = addresses.build();
    if (filesByName.isEmpty()) {
      errors.throwFirst();
      throw withoutLines();
    }
    modules.forEach(module -> module.code().forEach(code -> addFolded(code, identities)));
    explainUnmatchable();
  }

  private List<Module> readModules(PdbFile pdb) {
    List<PdbFile.ModuleEntry> entries = pdb.modules.get();
    var ids = new Ids(pdb.streams);
    @Nullable Module[] read = new Module[entries.size()];
    Parallel.forEach(
        read.length,
        Monitor.NONE,
        () -> i -> errors.attempt(() -> read[i] = Module.read(pdb, ids, entries.get(i))));
    return Stream.of(read).flatMap(Stream::ofNullable).toList();
  }

  private void add(Module module, Identities identities, RangeMap.Builder<Placed> addresses) {
    var unit = new Unit(module, new ArrayList<>());
    Map<SourceFunction, Definition> definitions = new LinkedHashMap<>();
    for (Module.Code code : module.code()) {
      List<SourceFunction> functions =
          code.bodies().stream().map(body -> identities.functionOf(module, code, body)).toList();
      var function = new PdbFunction(code.range(), code.bodies(), functions);
      allCode.add(function);
      byStart.computeIfAbsent(function.start(), key -> new ArrayList<>(1)).add(function);
      addresses.addBelow(code.range().start(), code.range().end(), new Placed(unit, function));
      List<CompilationUnit> units = List.of(module.unit());
      definitions.put(
          function.function(),
          new Definition(
              function.function(), Presence.OUT_OF_LINE, code.external(), units, function.start()));
      for (SourceFunction inlined : functions) {
        definitions.putIfAbsent(
            inlined,
            new Definition(inlined, Presence.INLINED_ONLY, false, units, function.start()));
      }
    }
    unit.definitions.addAll(definitions.values());
    index.add(unit.definitions, file -> true);
    for (SourceFile file : module.files()) {
      filesByName.computeIfAbsent(file.baseName(), key -> new LinkedHashSet<>()).add(file);
    }
  }

  /** MSVC's linker keeps a record for each function that it folds; lld keeps only their symbols. */
  private void addFolded(Module.Code code, Identities identities) {
    List<PdbFunction> group = requireNonNull(byStart.get(code.range().start()));
    if (group.size() == 1) {
      identities.foldedInto(code).forEach(folded -> group.add(group.get(0).as(folded)));
    }
  }

  /** Warns of functions that neither a linkage name nor a plain name of their own leads to. */
  private void explainUnmatchable() {
    for (String key : index.linkageNames()) {
      List<Definition> namesakes = index.named(key);
      if (namesakes.size() > 1 || NAMED_BY_POSITION.matcher(key).find()) {
        namesakes.stream()
            .map(Definition::function)
            .filter(function -> function.missing().linkageName())
            .forEach(function -> index.explain(function.file(), Declarations.unpaired(function)));
      }
    }
  }

  @Override
  public List<SourceFile> mainFiles() {
    return modules.stream()
        .flatMap(module -> Stream.ofNullable(module.mainFile()))
        .distinct()
        .toList();
  }

  @Override
  public List<SourceFile> filesNamed(String baseName) {
    return List.copyOf(filesByName.getOrDefault(baseName, Set.of()));
  }

  @Override
  public List<SourceFile> mainFilesUsing(SourceFile file, int limit) {
    return modules.stream()
        .filter(module -> module.files().contains(file))
        .flatMap(module -> Stream.ofNullable(module.mainFile()))
        .distinct()
        .limit(limit)
        .toList();
  }

  @Override
  public List<SourceFile> otherSpellingsOf(SourceFile file) {
    return List.of();
  }

  @Override
  public Declarations functionsIn(Collection<SourceFile> files) {
    return index.declaredIn(files);
  }

  @Override
  public FunctionIndex index(Monitor monitor) {
    return index;
  }

  @Override
  public int lastLine(Definition definition) {
    return rowsOf(definition).stream()
        .mapToInt(LineRow::line)
        .reduce(definition.function().line(), Math::max);
  }

  @Override
  public List<LineRow> rowsOf(Definition definition) {
    return byStart.getOrDefault(definition.address(), List.of()).stream()
        .filter(host -> host.holdsCopyOf(definition.function()))
        .findFirst()
        .map(host -> host.rowsOf(definition.function()))
        .orElse(List.of());
  }

  @Override
  public List<Frame> stackAt(long address) {
    FunctionCode code = functionAt(address);
    return code == null ? List.of() : code.stackAt(address);
  }

  @Override
  public @Nullable CompilationUnit unitAt(long address) {
    Placed placed = byAddress.get(address);
    return placed == null ? null : placed.unit.module.unit();
  }

  @Override
  public List<Definition> functionsOfUnitAt(long address) {
    Placed placed = byAddress.get(address);
    return placed == null ? List.of() : placed.unit.definitions;
  }

  @Override
  public @Nullable FunctionCode functionAt(long address) {
    Placed placed = byAddress.get(address);
    return placed == null ? null : placed.code;
  }

  @Override
  public List<FunctionCode> foldedAt(long address) {
    Placed placed = byAddress.get(address);
    List<PdbFunction> group =
        placed == null ? List.of() : byStart.getOrDefault(placed.code.start(), List.of());
    return group.size() > 1 ? List.copyOf(group) : List.of();
  }

  @Override
  public List<FunctionCode> foldedWith(Definition definition) {
    return definition.presence() == Presence.OUT_OF_LINE
        ? foldedAt(definition.address())
        : List.of();
  }

  @Override
  public List<FunctionCode> allCode(Monitor monitor) {
    return allCode;
  }

  /** Correlation by debug info needs DWARF. */
  @Override
  public List<AnnotatedVariable> annotatedVariables(String namePrefix, Monitor monitor) {
    return List.of();
  }

  @Override
  public void requireDeclarations() {
    if (index.files().isEmpty()) {
      errors.throwFirst();
      throw withoutLines();
    }
  }

  @Override
  public List<Notice> notices() {
    return errors.notices();
  }

  private BadInputException withoutLines() {
    return new BadInputException(
        name,
        "it has no functions with lines",
        "Compile with /Z7 or -g, and link with /debug:full; a stripped PDB will not do");
  }
}
