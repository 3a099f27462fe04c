package dev.hotlens.binary.dwarf;

import dev.hotlens.binary.object.Symbol;
import dev.hotlens.binary.object.SymbolTable;
import dev.hotlens.io.BadInputException;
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
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The DWARF of one program, decoded on demand. Safe for any thread. Addresses are link-time ones. A
 * unit that cannot be read is left out and gives a notice; a file that changes meanwhile throws.
 */
public final class DebugInfo {
  private static final String LINE_TABLES_FIX =
      "Add -fdebug-info-for-profiling, or build with -g (rustc: -g)";

  private final String name;
  private final Supplier<SymbolTable> symbols;
  private final Troubles troubles = new Troubles();
  private final List<Unit> units = new ArrayList<>();
  private final List<Unit> unitsWithLines;
  private final Lazy<RangeMap<Unit>> byAddress = new Lazy<>(this::mapAddresses);
  private volatile @Nullable FunctionIndex index;

  public DebugInfo(String name, List<DebugFile> files, Supplier<SymbolTable> symbols) {
    this.name = name;
    this.symbols = symbols;
    files.forEach(file -> units.addAll(file.readUnits(troubles)));
    boolean[] readable = new boolean[units.size()];
    Parallel.forEach(
        units.size(),
        Monitor.NONE,
        () ->
            i ->
                troubles.attempt(
                    () -> {
                      if (units.get(i).hasLines()) {
                        var unused = units.get(i).lineHeader();
                        readable[i] = true;
                      }
                    }));
    unitsWithLines =
        IntStream.range(0, readable.length).filter(i -> readable[i]).mapToObj(units::get).toList();
    if (unitsWithLines.isEmpty()) {
      troubles.throwFirst();
      throw new BadInputException(name, "its debug info has no line tables", "Build it with -g");
    }
  }

  /** The main file of each unit. */
  public List<SourceFile> mainFiles() {
    Set<SourceFile> files = new LinkedHashSet<>();
    for (Unit unit : unitsWithLines) {
      troubles.attempt(() -> Optional.ofNullable(unit.mainFile()).ifPresent(files::add));
    }
    return List.copyOf(files);
  }

  /** Reads only the headers of the line tables. */
  public List<SourceFile> filesNamed(String baseName) {
    Set<SourceFile> files = new LinkedHashSet<>();
    for (Unit unit : unitsWithLines) {
      troubles.attempt(() -> files.addAll(unit.lineHeader().filesNamed(baseName)));
    }
    return List.copyOf(files);
  }

  /** Decodes only the units that mention one of the files. */
  public Declarations functionsIn(Collection<SourceFile> files) {
    FunctionIndex whole = index;
    if (whole != null) {
      return whole.declaredIn(files);
    }
    List<Unit> mentioning = new ArrayList<>();
    for (Unit unit : unitsWithLines) {
      troubles.attempt(
          () -> {
            if (files.stream()
                .anyMatch(file -> unit.lineHeader().filesNamed(file.baseName()).contains(file))) {
              mentioning.add(unit);
            }
          });
    }
    return decode(mentioning, files::contains, Monitor.NONE).declaredIn(files);
  }

  /** Decodes every unit, once, on all cores. After this, {@link #functionsIn} is quick. */
  public FunctionIndex index(Monitor monitor) {
    FunctionIndex whole = index;
    if (whole == null) {
      whole = decode(unitsWithLines, file -> true, monitor);
      index = whole;
    }
    return whole;
  }

  private FunctionIndex decode(List<Unit> chosen, Predicate<SourceFile> wanted, Monitor monitor) {
    Parallel.forEach(
        chosen.size(),
        monitor,
        () ->
            i -> {
              monitor.progress("Reading debug info", i, chosen.size());
              troubles.attempt(() -> chosen.get(i).functions());
            });
    var found = new FunctionIndex();
    for (Unit unit : chosen) {
      var faults = new Troubles();
      faults.attempt(
          () -> {
            found.add(unit.functions().definitions(), wanted);
            if (unit.functions().hasCodeButNoDeclarations()) {
              throw lineTablesOnly("its unit " + unit.description.name());
            }
          });
      faults
          .notices()
          .forEach(notice -> troubles.attempt(() -> found.explain(unit.mainFile(), notice)));
    }
    return found;
  }

  /** The last line of its file that has code of the function; decodes a line table. */
  public int lastLine(Definition definition) {
    int[] last = {definition.function().line()};
    troubles.attempt(
        () -> {
          CompiledFunction host = compiledAt(definition.address());
          last[0] = host == null ? last[0] : host.lastLine(definition.function());
        });
    return last[0];
  }

  /**
   * Innermost first; empty if debug info does not cover the address. Code that has lines but no
   * entry of its own, such as assembly, gets a function named after its symbol, with no place.
   */
  public List<Frame> stackAt(long address) {
    List<Frame> stack = new ArrayList<>(4);
    troubles.attempt(
        () -> {
          CompiledFunction function = compiledAt(address);
          Unit unit = byAddress.get().get(address);
          if (function != null) {
            stack.addAll(function.stackAt(address));
          } else if (unit != null && unit.file.isLinked() && unit.lineTable().rowAt(address) >= 0) {
            Symbol symbol = symbols.get().functionAt(address);
            String label = symbol == null ? unit.description.name() : symbol.name();
            stack.add(
                unit.lineTable()
                    .frame(
                        new SourceFunction(label, label, null, 0),
                        unit.lineTable().rowAt(address)));
          }
        });
    return stack;
  }

  /** Decodes nothing. */
  public @Nullable CompilationUnit unitAt(long address) {
    Unit unit = byAddress.get().get(address);
    return unit == null ? null : unit.description;
  }

  /** The functions of the unit that holds the address, inlined ones too. Decodes only that unit. */
  public List<Definition> functionsOfUnitAt(long address) {
    Unit unit = byAddress.get().get(address);
    List<Definition> found = new ArrayList<>();
    if (unit != null) {
      troubles.attempt(() -> found.addAll(unit.functions().definitions()));
    }
    return found;
  }

  public @Nullable FunctionCode functionAt(long address) {
    return compiledAt(address);
  }

  private @Nullable CompiledFunction compiledAt(long address) {
    Unit unit = byAddress.get().get(address);
    @Nullable CompiledFunction[] found = new CompiledFunction[1];
    if (unit != null) {
      troubles.attempt(() -> found[0] = unit.functions().at(address));
    }
    return found[0];
  }

  /** Every out-of-line function that the linker kept. */
  public List<FunctionCode> allCode(Monitor monitor) {
    var unused = index(monitor);
    List<FunctionCode> code = new ArrayList<>();
    unitsWithLines.forEach(unit -> troubles.attempt(() -> code.addAll(unit.functions().code)));
    return code;
  }

  public List<AnnotatedVariable> annotatedVariables(String namePrefix, Monitor monitor) {
    List<AnnotatedVariable> found = new ArrayList<>();
    for (Unit unit : units) {
      monitor.checkCancelled();
      found.addAll(Annotations.read(unit, namePrefix));
    }
    return found;
  }

  /**
   * Throws, naming the flag or file that mends it, unless some function has a declaration line.
   * Sample and IR profiles need those; perf recordings do not.
   */
  public void requireDeclarations() {
    List<Unit> smallestFirst = new ArrayList<>(unitsWithLines);
    smallestFirst.sort(Comparator.comparingLong(unit -> unit.header.end() - unit.header.offset()));
    boolean[] found = {false};
    for (Unit unit : smallestFirst) {
      if (!unit.ranges.isEmpty()) {
        troubles.attempt(() -> found[0] = unit.functions().hasDeclarations());
      }
      if (found[0]) {
        return;
      }
    }
    troubles.throwFirst();
    throw lineTablesOnly("it");
  }

  /** The trouble met so far, summed up. */
  public List<Notice> notices() {
    return troubles.notices();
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
