package dev.hotlens.binary.dwarf;

import dev.hotlens.binary.debug.AddressRange;
import dev.hotlens.binary.debug.CompilationUnit;
import dev.hotlens.binary.debug.SourceFile;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Cursor;
import dev.hotlens.io.Lazy;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One compilation unit. Only its first entry is read until more is asked for. Safe for any thread.
 */
final class Unit {
  final DebugFile file;
  final UnitHeader header;
  final CompilationUnit description;
  final UnitValues values;
  final int language;
  final boolean isPartial;
  final List<AddressRange> ranges;

  /** The .dwo file that holds the entries; empty if they are here. */
  final String splitName;

  final long splitId;

  private final OptionalLong lineOffset;
  private final Lazy<LineHeader> lineHeader = new Lazy<>(this::readLineHeader);
  private final Lazy<LineTable> lineTable = new Lazy<>(this::readLineTable);
  private final Lazy<UnitValues> entryValues = new Lazy<>(this::findEntries);
  private final Lazy<Abbreviations> abbreviations =
      new Lazy<>(() -> entryValues().header.readAbbreviations());
  private final Lazy<UnitFunctions> functions = new Lazy<>(() -> new UnitFunctions(this));
  private final Lazy<Subprograms> shared = new Lazy<>(() -> new Subprograms(this, new byte[0]));

  Unit(DebugFile file, UnitHeader header, Entries root) {
    this.file = file;
    this.header = header;
    values = new UnitValues(header, root);
    description =
        new CompilationUnit(
            values.string(root.text(Attribute.NAME)),
            values.string(root.text(Attribute.COMP_DIR)),
            values.string(root.text(Attribute.PRODUCER)).intern());
    language = (int) root.value(Attribute.LANGUAGE);
    isPartial = root.tag() == Dw.TAG_PARTIAL_UNIT;
    ranges = values.ranges(root);
    splitName = values.string(root.text(Attribute.DWO_NAME));
    splitId = root.has(Attribute.DWO_ID) ? root.value(Attribute.DWO_ID) : header.splitId();
    lineOffset =
        root.has(Attribute.STMT_LIST)
            ? OptionalLong.of(root.value(Attribute.STMT_LIST))
            : OptionalLong.empty();
  }

  boolean hasLines() {
    return lineOffset.isPresent();
  }

  LineHeader lineHeader() {
    return lineHeader.get();
  }

  LineTable lineTable() {
    return lineTable.get();
  }

  @Nullable SourceFile sourceFile(long number) {
    return hasLines() ? lineHeader().file(number) : null;
  }

  /**
   * A file of this unit, as a unit that refers to its entries spells it. The units that dwz makes
   * for DWARF 5 name no folder: their relative paths start at that of whichever unit uses them.
   */
  @Nullable SourceFile sourceFile(long number, Unit user) {
    SourceFile file = sourceFile(number);
    if (file == null || !isPartial || !description.directory().isEmpty() || !user.hasLines()) {
      return file;
    }
    String joined = SourceFile.join(user.description.directory(), file.path());
    List<SourceFile> namesakes = user.lineHeader().filesNamed(file.baseName());
    return Stream.of(joined, file.path())
        .flatMap(path -> namesakes.stream().filter(each -> each.path().equals(path)))
        .findFirst()
        .orElse(namesakes.size() == 1 ? namesakes.get(0) : new SourceFile(joined, null));
  }

  /** Made by gcc's link-time optimisation, from the code of any number of compiled files. */
  boolean isLinkTime() {
    return description.name().equals("<artificial>");
  }

  /** The unit that holds the entries: the split one, if this is a skeleton. */
  UnitValues entryValues() {
    return entryValues.get();
  }

  /** Reads some entries again. All such readers share one table of shapes. */
  Entries entries(long start, long end) {
    return entryValues().header.entries(abbreviations.get(), start, end);
  }

  UnitFunctions functions() {
    return functions.get();
  }

  /** For other units that refer into this one, as after LTO. Only then is the table kept. */
  Subprograms sharedSubprograms() {
    return shared.get();
  }

  @Nullable SourceFile mainFile() {
    // rustc appends the codegen unit; gcc's LTO names its units "<artificial>".
    int suffix = description.name().indexOf("/@/");
    String name = suffix < 0 ? description.name() : description.name().substring(0, suffix);
    if (!hasLines() || name.startsWith("<")) {
      return null;
    }
    if (name.isEmpty()) {
      return lineHeader().firstFile();
    }
    var named = new SourceFile(SourceFile.join(description.directory(), name), null);
    for (SourceFile listed : lineHeader().filesNamed(named.baseName())) {
      if (listed.path().equals(named.path())) {
        return listed;
      }
    }
    return named;
  }

  private LineHeader readLineHeader() {
    if (lineOffset.isEmpty()) {
      throw new BadInputException(
          file.name(), "the unit " + description.name() + " has no line table", "Build it with -g");
    }
    return new LineHeader(values, file.shared, description.directory(), lineOffset.getAsLong());
  }

  Cursor lineProgram() {
    LineHeader lines = lineHeader();
    return header.sections().line().read(lines.programStart, lines.programEnd - lines.programStart);
  }

  private LineTable readLineTable() {
    return new LineTable(
        lineHeader(),
        lineProgram(),
        address -> !file.isLinked() || file.placement().linked(address).isPresent());
  }

  private UnitValues findEntries() {
    return splitName.isEmpty() ? values : new UnitValues(file.splitUnits().find(this), values);
  }
}
