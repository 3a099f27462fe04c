package dev.hotlens.binary.dwarf;

import dev.hotlens.binary.debug.AddressRange;
import dev.hotlens.binary.debug.DecodeErrors;
import dev.hotlens.binary.object.ObjectFile;
import dev.hotlens.binary.object.SymbolTable;
import dev.hotlens.io.Cursor;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One file that holds DWARF: a binary, its separate debug file, or an object of a debug map. */
public final class DebugFile {
  final SharedValues shared = new SharedValues();

  private final Sections sections;
  private final Placement placement;
  private final @Nullable List<AddressRange> linkedRanges;
  private final SplitUnits splitUnits;
  private final @Nullable DebugFile supplement;
  private final NavigableMap<Long, Unit> units = new TreeMap<>();

  /** A file that went through the linker, with the file that dwz moved shared parts to, if any. */
  public DebugFile(ObjectFile object, @Nullable ObjectFile supplement, SplitUnits splitUnits) {
    this(
        object,
        Placement.inPlace(object),
        null,
        splitUnits,
        supplement == null ? null : new DebugFile(supplement, null, splitUnits));
  }

  /**
   * An object file of a debug map.
   *
   * @param linkedRanges where the linker put its code
   */
  public DebugFile(
      ObjectFile object,
      Placement placement,
      List<AddressRange> linkedRanges,
      SplitUnits splitUnits) {
    this(object, placement, linkedRanges, splitUnits, null);
  }

  private DebugFile(
      ObjectFile object,
      Placement placement,
      @Nullable List<AddressRange> linkedRanges,
      SplitUnits splitUnits,
      @Nullable DebugFile supplement) {
    this.sections = new Sections(object, "", supplement == null ? null : supplement.sections);
    this.placement = placement;
    this.linkedRanges = linkedRanges;
    this.splitUnits = splitUnits;
    this.supplement = supplement;
  }

  /** Reads the first entry of each unit. Damage costs its unit or, in a header, all that follow. */
  Collection<Unit> readUnits(DecodeErrors errors) {
    if (supplement != null) {
      var unused = supplement.readUnits(errors);
    }
    errors.attempt(
        () -> {
          for (long offset = 0; offset < sections.info().size(); ) {
            offset = readUnit(offset, errors);
          }
        });
    // A partial unit has no code, only entries that others refer to.
    return units.values().stream().filter(unit -> !unit.isPartial).toList();
  }

  /** Returns where the next unit starts. */
  private long readUnit(long offset, DecodeErrors errors) {
    Cursor start = UnitHeader.readStart(sections, offset);
    UnitHeader header = UnitHeader.read(sections, offset, start);
    if (!header.holdsOnlyTypes()) {
      errors.attempt(() -> units.put(offset, new Unit(this, header, header.root(start))));
    }
    return header.end();
  }

  void whileOpen(Runnable reads) {
    sections.object().file().whileOpen(reads);
  }

  String name() {
    return sections.object().file().name();
  }

  Placement placement() {
    return placement;
  }

  boolean isLinked() {
    return linkedRanges == null;
  }

  List<AddressRange> linkedRangesOf(Unit unit) {
    return linkedRanges != null
        ? linkedRanges
        : unit.ranges.stream()
            .filter(range -> placement.linked(range.start()).isPresent())
            .toList();
  }

  SplitUnits splitUnits() {
    return splitUnits;
  }

  /** The symbols of this file; a separate debug file has them too. */
  SymbolTable symbols() {
    return sections.object().symbols();
  }

  boolean hasSection(String name) {
    return sections.object().section(name) != null;
  }

  @Nullable Unit unitAt(long offset) {
    if (offset >= Entries.IN_SUPPLEMENT) {
      return supplement == null ? null : supplement.unitAt(offset - Entries.IN_SUPPLEMENT);
    }
    Map.Entry<Long, Unit> floor = units.floorEntry(offset);
    return floor == null ? null : floor.getValue();
  }
}
