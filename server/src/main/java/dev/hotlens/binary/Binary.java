package dev.hotlens.binary;

import dev.hotlens.binary.debug.DebugInfo;
import dev.hotlens.binary.dwarf.DwarfInfo;
import dev.hotlens.binary.object.Architecture;
import dev.hotlens.binary.object.ObjectFile;
import dev.hotlens.binary.object.Section;
import dev.hotlens.binary.object.SymbolTable;
import dev.hotlens.binary.pdb.PdbFile;
import dev.hotlens.binary.probe.PseudoProbes;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Cursor;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Lazy;
import dev.hotlens.io.Notice;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An executable or shared library with the files that describe it. Opening reads only headers; the
 * rest is found and decoded when asked for. Safe for any thread.
 */
public final class Binary {
  private static final String PROBE_DESCRIPTORS = ".pseudo_probe_desc";

  private final ObjectFile object;
  private final Lazy<PseudoProbes> probes = new Lazy<>(this::readProbes);
  private final Lazy<DebugInfo> debugInfo = new Lazy<>(this::readDebugInfo);

  private final DebugSearch search;
  private volatile @Nullable DebugInfo opened;

  private Binary(ObjectFile object, DebugPlaces debugPlaces) {
    this.object = object;
    this.search = new DebugSearch(object, debugPlaces);
  }

  /**
   * Of a universal binary, opens the arm64 slice if there is one, else the first.
   *
   * @param debugPaths folders to search for separate debug info, before the system's
   */
  public static Binary open(InputFile file, List<Path> debugPaths) {
    return openAll(file, debugPaths).get(0);
  }

  public static Binary open(InputFile file, DebugPlaces debugPlaces) {
    return new Binary(open(file, List.of()).object, debugPlaces);
  }

  /** One for each architecture of a universal binary, the likeliest first; else just one. */
  public static List<Binary> openAll(InputFile file, List<Path> debugPaths) {
    return ObjectFile.readAll(file).stream()
        .sorted(Comparator.comparing(slice -> slice.architecture() != Architecture.AARCH64))
        .map(slice -> new Binary(slice, DebugPlaces.in(debugPaths)))
        .toList();
  }

  public InputFile file() {
    return object.file();
  }

  /** Architecture, segments, sections and code bytes. */
  public ObjectFile object() {
    return object;
  }

  public @Nullable String buildId() {
    return object.buildId();
  }

  /** Its own table, else that of its debug file or PDB, else what it exports. */
  public SymbolTable symbols() {
    SymbolTable full =
        object.symbols().isEmpty() ? search.holder().orElse(object).symbols() : object.symbols();
    return full.isEmpty()
        ? search.pdb().map(PdbFile::symbols).orElseGet(object::exportedSymbols)
        : full;
  }

  /** The content of a section, by its ELF name, from the binary or else from its debug file. */
  public @Nullable Cursor readSection(String elfName) {
    ObjectFile holder = holderOf(elfName);
    Section section = holder.section(elfName);
    return section == null || !section.hasBytes() ? null : holder.read(section);
  }

  public boolean hasSection(String elfName) {
    return holderOf(elfName).has(elfName);
  }

  private ObjectFile holderOf(String elfName) {
    return object.has(elfName) ? object : search.holder().orElse(object);
  }

  /** In the binary itself or in a matching file elsewhere. Decodes none of it. */
  public boolean hasDebugInfo() {
    return search.findsAny();
  }

  /** Throws if there is none, saying what was looked for and how to get it. */
  public DebugInfo debugInfo() {
    return debugInfo.get();
  }

  private DebugInfo readDebugInfo() {
    DebugInfo read =
        search
            .pdb()
            .map(PdbFile::readDebugInfo)
            .orElseGet(() -> new DwarfInfo(file().name(), search.files(), this::symbols));
    opened = read;
    return read;
  }

  public boolean hasProbes() {
    return hasSection(PROBE_DESCRIPTORS);
  }

  /** Throws if there are none. */
  public PseudoProbes probes() {
    return probes.get();
  }

  public boolean hasFlowSensitiveDiscriminators() {
    return symbols().find("__llvm_fs_discriminator__") != null;
  }

  /** The other files that were read, or looked for in vain, so far: a change there matters. */
  public List<Path> dependencies() {
    return search.consulted();
  }

  /**
   * What could not be found or read so far, in its debug info too. The list grows as more is
   * decoded.
   */
  public List<Notice> notices() {
    List<Notice> all = new ArrayList<>(search.notices());
    DebugInfo known = opened;
    if (known != null) {
      all.addAll(known.notices());
    }
    return all;
  }

  private PseudoProbes readProbes() {
    return new PseudoProbes(
        probeSection(PROBE_DESCRIPTORS), () -> probeSection(".pseudo_probe"), this::symbols);
  }

  private Cursor probeSection(String name) {
    Cursor content = readSection(name);
    if (content == null) {
      throw new BadInputException(
          file().name(),
          "it has no pseudo-probes (section " + name + ")",
          "Use the binary that was profiled, built with -fpseudo-probe-for-profiling");
    }
    return content;
  }
}
