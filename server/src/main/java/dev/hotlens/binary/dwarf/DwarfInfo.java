package dev.hotlens.binary.dwarf;

import dev.hotlens.binary.debug.AnnotatedVariable;
import dev.hotlens.binary.debug.CompilationUnit;
import dev.hotlens.binary.debug.DebugInfo;
import dev.hotlens.binary.debug.Declarations;
import dev.hotlens.binary.debug.DecodeErrors;
import dev.hotlens.binary.debug.Definition;
import dev.hotlens.binary.debug.Frame;
import dev.hotlens.binary.debug.FunctionCode;
import dev.hotlens.binary.debug.FunctionIndex;
import dev.hotlens.binary.debug.LineRow;
import dev.hotlens.binary.debug.RangeMap;
import dev.hotlens.binary.debug.SourceFile;
import dev.hotlens.binary.debug.SourceFunction;
import dev.hotlens.binary.object.Symbol;
import dev.hotlens.binary.object.SymbolTable;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.InOrder;
import dev.hotlens.io.Lazy;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.io.Parallel;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The DWARF of one program, decoded unit by unit as it is asked for. */
public final class DwarfInfo implements DebugInfo {
  private static final String LINE_TABLES_FIX =
      "Add -fdebug-info-for-profiling, or build with -g (rustc: -g)";

  private final String name;
  private final Supplier<SymbolTable> symbols;
  private final DecodeErrors errors = new DecodeErrors();
  private final List<Unit> units = new ArrayList<>();
  private final List<Unit> unitsWithLines = new ArrayList<>();
  private final UnitsByFileName byFileName;
  private final Lazy<RangeMap<Unit>> byAddress = new Lazy<>(this::mapAddresses);
  private final Lazy<List<SourceFile>> mainFiles = new Lazy<>(this::findMainFiles);
  private final FoldedCode foldedCode;
  private final Lazy<LinkTimeRoots> roots;
  private volatile @Nullable FunctionIndex index;

  public DwarfInfo(String name, List<DebugFile> files, Supplier<SymbolTable> symbols) {
    this.name = name;
    this.symbols = symbols;
    files.forEach(file -> file.whileOpen(() -> addUnits(file)));
    if (unitsWithLines.isEmpty()) {
      errors.throwFirst();
      throw new BadInputException(name, "its debug info has no line tables", "Build it with -g");
    }
    byFileName = new UnitsByFileName(unitsWithLines);
    foldedCode = new FoldedCode(unitsWithLines, this::compiledAt, symbols, errors);
    roots = new Lazy<>(() -> new LinkTimeRoots(unitsWithLines, errors));
  }

  private void addUnits(DebugFile file) {
    List<Unit> own = List.copyOf(file.readUnits(errors));
    boolean[] readable = new boolean[own.size()];
    Parallel.forEach(
        own.size(),
        Monitor.NONE,
        () ->
            i ->
                errors.attempt(
                    () -> {
                      if (own.get(i).hasLines()) {
                        var unused = own.get(i).lineHeader();
                        readable[i] = true;
                      }
                    }));
    units.addAll(own);
    for (int i = 0; i < readable.length; i++) {
      if (readable[i]) {
        unitsWithLines.add(own.get(i));
      }
    }
  }

  @Override
  public List<SourceFile> mainFiles() {
    return mainFiles.get();
  }

  private List<SourceFile> findMainFiles() {
    Set<SourceFile> files = new LinkedHashSet<>();
    for (Unit unit : unitsWithLines) {
      errors.attempt(() -> Optional.ofNullable(unit.mainFile()).ifPresent(files::add));
    }
    return List.copyOf(files);
  }

  @Override
  public List<SourceFile> filesNamed(String baseName) {
    Set<SourceFile> files = new LinkedHashSet<>();
    for (Unit unit : byFileName.candidatesFor(List.of(baseName))) {
      errors.attempt(() -> files.addAll(unit.lineHeader().filesNamed(baseName)));
    }
    return List.copyOf(files);
  }

  @Override
  public Declarations functionsIn(Collection<SourceFile> files) {
    FunctionIndex whole = index;
    if (whole != null) {
      return whole.declaredIn(files);
    }
    return decode(mentioning(files), files::contains, Monitor.NONE).declaredIn(files);
  }

  @Override
  public List<FunctionCode> codeUsing(Collection<SourceFile> files, Monitor monitor) {
    List<FunctionCode> code = new ArrayList<>();
    for (Unit unit : mentioning(files)) {
      monitor.checkCancelled();
      errors.attempt(() -> code.addAll(unit.functions().code));
    }
    return code;
  }

  private List<Unit> mentioning(Collection<SourceFile> files) {
    List<Unit> mentioning = new ArrayList<>();
    for (Unit unit : byFileName.candidatesFor(files.stream().map(SourceFile::baseName).toList())) {
      errors.attempt(
          () -> {
            if (files.stream()
                .anyMatch(file -> unit.lineHeader().filesNamed(file.baseName()).contains(file))) {
              mentioning.add(unit);
            }
          });
    }
    return mentioning;
  }

  @Override
  public FunctionIndex index(Monitor monitor) {
    FunctionIndex whole = index;
    if (whole == null) {
      whole = decode(unitsWithLines, file -> true, monitor);
      index = whole;
    }
    return whole;
  }

  private FunctionIndex decode(List<Unit> chosen, Predicate<SourceFile> wanted, Monitor monitor) {
    var found = new FunctionIndex();
    // A unit keeps its functions anyway, so one that waits for its turn takes no room.
    InOrder.<Unit>run(
        chosen.size(),
        () ->
            i -> {
              monitor.checkCancelled();
              monitor.progress("Reading debug info", i, chosen.size());
              errors.attempt(() -> chosen.get(i).functions());
              return chosen.get(i);
            },
        unit -> addFunctions(unit, wanted, found),
        unit -> 0,
        0);
    return found;
  }

  private void addFunctions(Unit unit, Predicate<SourceFile> wanted, FunctionIndex found) {
    var faults = new DecodeErrors();
    faults.attempt(
        () -> {
          found.add(unit.functions().definitions(), wanted);
          if (unit.functions().hasCodeButNoDeclarations()) {
            throw lineTablesOnly("its unit " + unit.description.name());
          }
        });
    faults
        .notices()
        .forEach(notice -> errors.attempt(() -> found.explain(unit.mainFile(), notice)));
  }

  @Override
  public int lastLine(Definition definition) {
    int[] last = {definition.function().line()};
    errors.attempt(
        () -> {
          CompiledFunction host = hostOf(definition);
          last[0] = host == null ? last[0] : host.lastLine(definition.function());
        });
    return last[0];
  }

  @Override
  public List<LineRow> rowsOf(Definition definition) {
    List<LineRow> rows = new ArrayList<>();
    errors.attempt(
        () -> {
          CompiledFunction host = hostOf(definition);
          if (host != null) {
            rows.addAll(host.rowsOf(definition.function()));
          }
        });
    return rows;
  }

  @Override
  public List<Frame> stackAt(long address) {
    List<Frame> stack = new ArrayList<>(4);
    errors.attempt(
        () -> {
          CompiledFunction function = compiledAt(address);
          Unit unit = byAddress.get().get(address);
          if (function != null) {
            stack.addAll(function.stackAt(address));
          } else if (unit != null && unit.file.isLinked() && unit.lineTable().rowAt(address) >= 0) {
            stack.addAll(stackWithoutEntry(unit, address));
          }
        });
    return stack;
  }

  private List<Frame> stackWithoutEntry(Unit unit, long address) {
    LineTable lines = unit.lineTable();
    int row = lines.rowAt(address);
    Symbol symbol = symbols.get().functionAt(address);

    String label = symbol == null ? unit.description.name() : symbol.name();
    return List.of(lines.frame(new SourceFunction(label, label, null, 0), row));
  }

  @Override
  public List<FunctionCode> foldedAt(long address) {
    return List.copyOf(foldedCode.groupAt(address));
  }

  @Override
  public List<FunctionCode> foldedWith(Definition definition) {
    return List.copyOf(foldedCode.groupOf(definition));
  }

  /** The code that is, or holds, a copy of the function. */
  private @Nullable CompiledFunction hostOf(Definition definition) {
    CompiledFunction host = compiledAt(definition.address());
    if (host != null
        && (host.function().equals(definition.function())
            || definition.presence() == Definition.Presence.INLINED_ONLY)) {
      return host;
    }
    return foldedCode.groupOf(definition).stream()
        .filter(member -> member.function().equals(definition.function()))
        .findFirst()
        .orElse(host);
  }

  @Override
  public List<SourceFile> mainFilesUsing(SourceFile file, int limit) {
    Set<SourceFile> files = new LinkedHashSet<>();
    for (int i = 0; i < unitsWithLines.size() && files.size() < limit; i++) {
      Unit unit = unitsWithLines.get(i);
      errors.attempt(
          () -> {
            if (unit.lineHeader().filesNamed(file.baseName()).contains(file)) {
              Optional.ofNullable(unit.mainFile()).ifPresent(files::add);
            }
          });
    }
    return List.copyOf(files);
  }

  @Override
  public List<SourceFile> otherSpellingsOf(SourceFile file) {
    return roots.get().otherSpellingsOf(file);
  }

  @Override
  public @Nullable CompilationUnit unitAt(long address) {
    Unit unit = byAddress.get().get(address);
    return unit == null ? null : unit.description;
  }

  @Override
  public List<Definition> functionsOfUnitAt(long address) {
    Unit unit = byAddress.get().get(address);
    List<Definition> found = new ArrayList<>();
    if (unit != null) {
      errors.attempt(() -> found.addAll(unit.functions().definitions()));
    }
    return found;
  }

  @Override
  public @Nullable FunctionCode functionAt(long address) {
    return compiledAt(address);
  }

  private @Nullable CompiledFunction compiledAt(long address) {
    Unit unit = byAddress.get().get(address);
    @Nullable CompiledFunction[] found = new CompiledFunction[1];
    if (unit != null) {
      errors.attempt(() -> found[0] = unit.functions().at(address));
    }
    return found[0];
  }

  @Override
  public List<FunctionCode> allCode(Monitor monitor) {
    var unused = index(monitor);
    List<FunctionCode> code = new ArrayList<>();
    unitsWithLines.forEach(unit -> errors.attempt(() -> code.addAll(unit.functions().code)));
    return code;
  }

  @Override
  public List<AnnotatedVariable> annotatedVariables(String namePrefix, Monitor monitor) {
    List<AnnotatedVariable> found = new ArrayList<>();
    for (Unit unit : units) {
      monitor.checkCancelled();
      found.addAll(Annotations.read(unit, namePrefix));
    }
    return found;
  }

  @Override
  public void requireDeclarations() {
    List<Unit> smallestFirst = new ArrayList<>(unitsWithLines);
    smallestFirst.sort(Comparator.comparingLong(unit -> unit.header.end() - unit.header.offset()));
    boolean[] found = {false};
    for (Unit unit : smallestFirst) {
      if (!unit.ranges.isEmpty()) {
        errors.attempt(() -> found[0] = unit.functions().hasDeclarations());
      }
      if (found[0]) {
        return;
      }
    }
    errors.throwFirst();
    throw lineTablesOnly("it");
  }

  @Override
  public List<Notice> notices() {
    return errors.notices();
  }

  private BadInputException lineTablesOnly(String subject) {
    return new BadInputException(
        name,
        subject
            + " was built with -gline-tables-only, which does not record where functions are declared",
        LINE_TABLES_FIX);
  }

  private RangeMap<Unit> mapAddresses() {
    var ranges = new RangeMap.Builder<Unit>();
    for (Unit unit : unitsWithLines) {
      unit.file
          .linkedRangesOf(unit)
          .forEach(range -> ranges.addBelow(range.start(), range.end(), unit));
    }
    return ranges.build();
  }
}
