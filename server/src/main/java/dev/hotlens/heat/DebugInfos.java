package dev.hotlens.heat;

import static java.util.Objects.requireNonNull;

import dev.hotlens.binary.Binary;
import dev.hotlens.binary.debug.CompilationUnit;
import dev.hotlens.binary.debug.DebugInfo;
import dev.hotlens.binary.debug.Declarations;
import dev.hotlens.binary.debug.Definition;
import dev.hotlens.binary.debug.FunctionCode;
import dev.hotlens.binary.debug.SourceFile;
import dev.hotlens.binary.object.Symbol;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The debug info of several binaries, asked as one. Safe for any thread. */
public final class DebugInfos {
  private final List<Binary> binaries;
  private final List<DebugInfo> infos;
  private volatile @Nullable List<RecordedFile> allFiles;

  /** Throws unless each binary records where its functions are declared. */
  public DebugInfos(List<Binary> binaries) {
    this.binaries = binaries;
    this.infos = binaries.stream().map(Binary::debugInfo).toList();
    infos.forEach(DebugInfo::requireDeclarations);
  }

  public static RecordedFile recorded(SourceFile file) {
    return new RecordedFile(file.path(), file.md5());
  }

  public static SourceFile sourceFile(RecordedFile file) {
    return new SourceFile(file.path(), file.md5());
  }

  public static Place placeOf(Definition definition) {
    return new Place(
        recorded(requireNonNull(definition.function().file())), definition.function().line());
  }

  public static FunctionRef refOf(Definition definition) {
    return new FunctionRef(
        definition.function().name(), definition.function().linkageName(), placeOf(definition));
  }

  public List<Binary> binaries() {
    return binaries;
  }

  /** Makes the index of addresses now, for a caller that has a core to spare. */
  public DebugInfos indexedByAddress() {
    for (DebugInfo info : infos) {
      var unused = info.unitAt(0);
    }
    return this;
  }

  public CompiledFiles compiledFiles() {
    return new CompiledFiles(infos);
  }

  public List<Notice> notices() {
    return binaries.stream().flatMap(binary -> binary.notices().stream()).toList();
  }

  public List<RecordedFile> mainFiles() {
    return filesOf(DebugInfo::mainFiles);
  }

  public List<RecordedFile> filesNamed(String baseName) {
    return filesOf(info -> info.filesNamed(baseName));
  }

  /** Those that declare a function. Decodes everything. */
  public List<RecordedFile> allFiles(Monitor monitor) {
    List<RecordedFile> files = allFiles;
    if (files == null) {
      files = filesOf(info -> info.index(monitor).files());
      allFiles = files;
    }
    return files;
  }

  /** Whether the questions that decode everything have become cheap. */
  public boolean isAllDecoded() {
    return allFiles != null;
  }

  /** The functions of one file under all its spellings, each once. */
  public Declarations declaredIn(List<RecordedFile> spellings) {
    Set<SourceFile> files = new LinkedHashSet<>();
    spellings.forEach(file -> files.add(sourceFile(file)));
    if (infos.size() == 1 && files.size() == 1) {
      return infos.get(0).functionsIn(files);
    }
    Map<String, Definition> found = new LinkedHashMap<>();
    List<Notice> notices = new ArrayList<>();
    for (DebugInfo info : infos) {
      Declarations own = info.functionsIn(files);
      notices.addAll(own.notices());
      for (Definition definition : own.definitions()) {
        found.merge(
            definition.function().line() + " " + definition.function().linkageName(),
            definition,
            DebugInfos::joined);
      }
    }
    return new Declarations(List.copyOf(found.values()), notices);
  }

  private static Definition joined(Definition a, Definition b) {
    Definition fuller = b.presence().compareTo(a.presence()) < 0 ? b : a;
    List<CompilationUnit> units = new ArrayList<>(a.units());
    units.addAll(b.units());
    return new Definition(
        fuller.function(), fuller.presence(), fuller.external(), units, fuller.address());
  }

  /** One for each place that defines the name, however its file is spelled. Decodes everything. */
  public List<Definition> named(String linkageName) {
    List<Definition> found = new ArrayList<>(1);
    for (DebugInfo info : infos) {
      for (Definition definition : info.index(Monitor.NONE).named(linkageName)) {
        if (found.isEmpty()
            || found.stream().noneMatch(known -> isSameText(placeOf(known), placeOf(definition)))) {
          found.add(definition);
        }
      }
    }
    return found;
  }

  private static boolean isSameText(Place a, Place b) {
    String md5 = a.file().md5();
    String one = "/" + a.file().path();
    String other = "/" + b.file().path();
    return a.line() == b.line()
        && (one.endsWith(other)
            || other.endsWith(one)
            || (md5 != null && md5.equals(b.file().md5())));
  }

  /** Decodes everything. */
  public Collection<String> linkageNames(Monitor monitor) {
    if (infos.size() == 1) {
      return infos.get(0).index(monitor).linkageNames();
    }
    Set<String> names = new LinkedHashSet<>();
    infos.forEach(info -> names.addAll(info.index(monitor).linkageNames()));
    return names;
  }

  /** Whether a plain name stands in for some function's linkage name. Decodes everything. */
  public boolean mayLackLinkageNames() {
    return infos.stream().anyMatch(info -> info.index(Monitor.NONE).lacksLinkageNames());
  }

  /**
   * Whether the code of an out-of-line function can hold no namesake of a function. False also
   * where the binaries do not tell. Decodes only the units that have such code.
   */
  public boolean hasNoNamesakeIn(String host, Definition definition) {
    String name = definition.function().linkageName();
    boolean found = false;
    for (Binary binary : binaries) {
      for (Symbol symbol : binary.symbols().functionsAndClones(host)) {
        found = true;
        CompilationUnit unit = binary.debugInfo().unitAt(symbol.address());
        if (unit == null
            || (!isAmong(unit, definition.units())
                && binary.debugInfo().functionsOfUnitAt(symbol.address()).stream()
                    .anyMatch(
                        other ->
                            other.function().linkageName().equals(name)
                                && other.function().file() != null
                                && !isSameText(placeOf(other), placeOf(definition))))) {
          return false;
        }
      }
    }
    return found;
  }

  @SuppressWarnings("ReferenceEquality") // Two units may be described alike.
  private static boolean isAmong(CompilationUnit unit, List<CompilationUnit> units) {
    return units.stream().anyMatch(each -> each == unit);
  }

  /**
   * Those that the linker folded into one, the function among them; empty if its code is its own.
   */
  public List<FunctionCode> foldedWith(Definition definition) {
    List<FunctionCode> group = new ArrayList<>(0);
    for (DebugInfo info : infos) {
      group.addAll(info.foldedWith(definition));
    }
    return group;
  }

  public int lastLine(Definition definition) {
    return infos.stream().mapToInt(info -> info.lastLine(definition)).max().orElse(0);
  }

  private List<RecordedFile> filesOf(Function<DebugInfo, Collection<SourceFile>> query) {
    Set<SourceFile> files = new LinkedHashSet<>();
    infos.forEach(info -> files.addAll(query.apply(info)));
    return files.stream().map(DebugInfos::recorded).toList();
  }
}
