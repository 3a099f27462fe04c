package dev.hotlens.binary.dwarf;

import static java.util.Objects.requireNonNull;

import dev.hotlens.binary.object.ObjectFile;
import dev.hotlens.binary.object.Section;
import dev.hotlens.binary.object.SectionData;
import dev.hotlens.io.Cursor;
import dev.hotlens.io.Lazy;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The debug sections of one file, or one unit's share of those of a package. Safe for any thread.
 */
final class Sections {
  /** The sections that are read at random, and so are held in memory once they are needed. */
  enum Part {
    ABBREV,
    STR,
    LINE_STR,
    STR_OFFSETS,
    ADDR,
    RANGES,
    RNGLISTS;

    String sectionName() {
      return ".debug_" + name().toLowerCase(Locale.ROOT);
    }
  }

  private final ObjectFile object;
  private final @Nullable Sections supplement;
  private final Supplier<SectionData> info;
  private final Lazy<SectionData> line;
  private final Map<Part, Supplier<SectionData>> parts = new EnumMap<>(Part.class);

  /**
   * @param suffix ".dwo" for split debug info, else empty
   */
  Sections(ObjectFile object, String suffix) {
    this(object, suffix, null);
  }

  Sections(ObjectFile object, String suffix, @Nullable Sections supplement) {
    this(object, supplement, new Lazy<>(() -> open(object, ".debug_info" + suffix)));
    for (Part part : Part.values()) {
      parts.put(part, new Lazy<>(() -> open(object, part.sectionName() + suffix).loaded()));
    }
  }

  private Sections(ObjectFile object, @Nullable Sections supplement, Supplier<SectionData> info) {
    this.supplement = supplement;
    this.object = object;
    this.info = info;
    this.line = new Lazy<>(() -> open(object, ".debug_line"));
  }

  private static SectionData open(ObjectFile object, String name) {
    Section section = object.section(name);
    return object.data(
        section != null ? section : new Section(name, 0, 0, 0, Section.Storage.ABSENT, false));
  }

  /** With other entries, and other content for some parts. */
  Sections narrowed(SectionData ownInfo, Map<Part, SectionData> shares) {
    var narrowed = new Sections(object, supplement, () -> ownInfo);
    narrowed.parts.putAll(parts);
    shares.forEach((part, data) -> narrowed.parts.put(part, () -> data));
    return narrowed;
  }

  ObjectFile object() {
    return object;
  }

  /** Those of the file into which dwz moved what several binaries share; null if there is none. */
  @Nullable Sections supplement() {
    return supplement;
  }

  SectionData info() {
    return info.get();
  }

  SectionData line() {
    return line.get();
  }

  SectionData part(Part part) {
    return requireNonNull(parts.get(part)).get();
  }

  /** From the offset to the end of the section. */
  Cursor at(Part part, long offset) {
    return part(part).readFrom(offset);
  }
}
