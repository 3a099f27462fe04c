package dev.hotlens.binary.dwarf;

import dev.hotlens.binary.debug.AddressRange;
import dev.hotlens.binary.object.ObjectFile;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One file that holds DWARF: a binary, its separate debug file, or an object of a debug map. */
public final class DebugFile {
  private final Sections sections;
  private final Placement placement;
  private final @Nullable List<AddressRange> linkedRanges;
  private final SplitUnits splitUnits;
  private final NavigableMap<Long, Unit> units = new TreeMap<>();

  /** A file that went through the linker. */
  public DebugFile(ObjectFile object, SplitUnits splitUnits) {
    this(object, Placement.inPlace(object), null, splitUnits);
  }

  /**
   * @param linkedRanges where the linker put the code of an object file; null for a linked file
   */
  public DebugFile(
      ObjectFile object,
      Placement placement,
      @Nullable List<AddressRange> linkedRanges,
      SplitUnits splitUnits) {
    this.sections = new Sections(object, "");
    this.placement = placement;
    this.linkedRanges = linkedRanges;
    this.splitUnits = splitUnits;
  }

  /** Reads the first entry of each unit. Damage costs its unit or, in a header, all that follow. */
  Collection<Unit> readUnits(DecodeErrors errors) {
    List<UnitHeader> headers = new ArrayList<>();
    errors.attempt(
        () -> {
          for (long offset = 0;
              offset < sections.info().size();
              offset = headers.get(headers.size() - 1).end()) {
            headers.add(UnitHeader.read(sections, offset));
          }
        });
    for (UnitHeader header : headers) {
      if (!header.holdsOnlyTypes()) {
        errors.attempt(() -> units.put(header.offset(), new Unit(this, header)));
      }
    }
    return units.values();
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

  @Nullable Unit unitAt(long offset) {
    Map.Entry<Long, Unit> floor = units.floorEntry(offset);
    return floor == null ? null : floor.getValue();
  }
}
