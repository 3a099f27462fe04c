package dev.hotlens.profile.sample;

import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Cursor;
import dev.hotlens.io.Decompress;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Limits;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Unsigned;
import dev.hotlens.profile.Summary;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Reads the extensible binary format: a table of sections, each perhaps compressed. */
final class ExtBinaryReader {
  private static final int MAX_SECTIONS = 64;
  private static final int MAX_HEADER_BYTES = 32 + MAX_SECTIONS * BinaryLayout.SECTION_HEADER_BYTES;

  private record Section(long type, long flags, long offset, long size) {
    boolean isKnown() {
      return type == BinaryLayout.FUNCTIONS
          || (type >= BinaryLayout.SUMMARY && type <= BinaryLayout.CONTEXTS);
    }

    boolean has(long flag) {
      return (flags & flag) != 0;
    }
  }

  private final InputFile file;
  private final SharedNames shared;
  private final List<Section> sections = new ArrayList<>();
  private final Set<Trait> traits = EnumSet.noneOf(Trait.class);

  ExtBinaryReader(InputFile file, SharedNames shared) {
    this.file = file;
    this.shared = shared;
  }

  SampleFile read(Monitor monitor) {
    readTable(file.head(MAX_HEADER_BYTES));
    for (Trait trait : Trait.values()) {
      note(trait, only(BinaryLayout.SUMMARY).has(BinaryLayout.summaryFlag(trait)));
    }
    note(Trait.MD5_NAMES, only(BinaryLayout.NAMES).has(BinaryLayout.NAMES_MD5));
    note(Trait.UNIQUE_NAMES, only(BinaryLayout.NAMES).has(BinaryLayout.NAMES_UNIQUE));
    note(Trait.PROBE_BASED, only(BinaryLayout.METADATA).has(BinaryLayout.METADATA_CHECKSUMS));
    Summary summary = BinaryReader.summary(content(only(BinaryLayout.SUMMARY)));
    return new SampleFile(
        file.name(),
        SampleFormat.EXTBINARY,
        String.valueOf(BinaryLayout.VERSION),
        sections.stream().anyMatch(section -> section.has(BinaryLayout.COMPRESSED)),
        sections.stream().anyMatch(section -> section.has(BinaryLayout.FLAT_HALF)),
        sections.stream()
            .filter(section -> section.size > 0 && !section.isKnown())
            .map(section -> Long.toUnsignedString(section.type))
            .distinct()
            .toList(),
        SampleProfile.stored(traits, records(monitor), symbolList(), summary));
  }

  private void note(Trait trait, boolean present) {
    if (present) {
      traits.add(trait);
    }
  }

  private void readTable(Cursor in) {
    BinaryReader.readMagicAndVersion(in);
    long count = in.u64();
    if (count < 0 || count > MAX_SECTIONS) {
      throw Limits.exceeded(file.name(), "the number of sections", MAX_SECTIONS);
    }
    for (int i = 0; i < count; i++) {
      Section section = new Section(in.u64(), in.u64(), in.u64(), in.u64());
      file.checkRange(section.offset, section.size, title(section));
      refuseNewer(section, in);
      sections.add(section);
    }
    for (int type : new int[] {BinaryLayout.SUMMARY, BinaryLayout.NAMES, BinaryLayout.FUNCTIONS}) {
      if (sections.stream().noneMatch(section -> section.type == type)) {
        throw in.error(title(new Section(type, 0, 0, 0)) + " is missing");
      }
    }
  }

  private static void refuseNewer(Section section, Cursor at) {
    long unknown = section.flags & ~knownFlags(section.type);
    String feature;
    if (unknown == 0) {
      return;
    } else if ((section.type == BinaryLayout.NAMES && unknown == 1L << 35)
        || (section.type == BinaryLayout.OFFSETS && unknown == 1L << 33)) {
      feature = "Eytzinger-ordered tables";
    } else if (section.type == BinaryLayout.SYMBOL_LIST && unknown == 1L << 32) {
      feature = "an MD5 symbol list";
    } else {
      feature = "flag bit " + Long.numberOfTrailingZeros(unknown) + " of " + title(section);
    }
    throw at.error(
        "it uses " + feature + ", so it is newer than LLVM 23 or damaged", BinaryReader.NEWER);
  }

  private static long knownFlags(long type) {
    long own =
        switch ((int) Unsigned.min(type, Integer.MAX_VALUE)) {
          case BinaryLayout.SUMMARY -> BinaryLayout.summaryFlags(List.of(Trait.values()));
          case BinaryLayout.NAMES ->
              BinaryLayout.NAMES_MD5 | BinaryLayout.NAMES_FIXED_LENGTH | BinaryLayout.NAMES_UNIQUE;
          case BinaryLayout.OFFSETS -> BinaryLayout.OFFSETS_ORDERED;
          case BinaryLayout.METADATA ->
              BinaryLayout.METADATA_CHECKSUMS | BinaryLayout.METADATA_ATTRIBUTES;
          case BinaryLayout.SYMBOL_LIST, BinaryLayout.CONTEXTS, BinaryLayout.FUNCTIONS -> 0;
          // Such a section is skipped, as LLVM does.
          default -> -1;
        };
    return own | BinaryLayout.COMPRESSED | BinaryLayout.FLAT_HALF;
  }

  private static String title(Section section) {
    return switch ((int) Unsigned.min(section.type, Integer.MAX_VALUE)) {
      case BinaryLayout.SUMMARY -> "the summary";
      case BinaryLayout.NAMES -> "the name table";
      case BinaryLayout.SYMBOL_LIST -> "the symbol list";
      case BinaryLayout.OFFSETS -> "the offset table";
      case BinaryLayout.METADATA -> "the function metadata";
      case BinaryLayout.CONTEXTS -> "the context table";
      case BinaryLayout.FUNCTIONS -> "the function section";
      default -> "a section of type " + Long.toUnsignedString(section.type);
    };
  }

  /** The section of a type that occurs at most once; an empty one if it does not. */
  private Section only(int type) {
    List<Section> found = sections.stream().filter(section -> section.type == type).toList();
    if (found.size() > 1) {
      throw new BadInputException(
          file.name(), title(found.get(0)) + " occurs twice", BadInputException.DAMAGED);
    }
    return found.isEmpty() ? new Section(type, 0, 0, 0) : found.get(0);
  }

  private Cursor content(Section section) {
    Cursor in = file.read(section.offset, section.size, title(section));
    if (!section.has(BinaryLayout.COMPRESSED) || section.size == 0) {
      return in;
    }
    long plainSize = in.uleb();
    return Decompress.zlib(in.slice(in.uleb(), title(section)), plainSize, title(section));
  }

  private List<StoredRecord> records(Monitor monitor) {
    Section nameTable = only(BinaryLayout.NAMES);
    FunctionName[] names =
        shared.share(
            traits.contains(Trait.MD5_NAMES)
                ? BinaryReader.guids(
                    content(nameTable), nameTable.has(BinaryLayout.NAMES_FIXED_LENGTH))
                : BinaryReader.names(content(nameTable)));
    List<Context> contexts = traits.contains(Trait.CONTEXT_SENSITIVE) ? contexts(names) : null;
    Cursor metadata = content(only(BinaryLayout.METADATA));
    RecordBlock.Shape shape =
        new RecordBlock.Shape(
            traits.contains(Trait.VTABLES),
            traits.contains(Trait.PROBE_BASED),
            only(BinaryLayout.METADATA).has(BinaryLayout.METADATA_ATTRIBUTES),
            contexts == null);
    List<StoredRecord> records = new ArrayList<>();
    for (Section section : sections) {
      if (section.type == BinaryLayout.FUNCTIONS) {
        RecordBlock block = new RecordBlock(names, content(section), metadata, shape);
        records.addAll(block.list(contexts, monitor));
      }
    }
    return records;
  }

  private List<Context> contexts(FunctionName[] names) {
    Cursor in = content(only(BinaryLayout.CONTEXTS));
    List<Context> contexts = new ArrayList<>();
    for (int left = in.count(in.uleb(), 4, "contexts"); left > 0; left--) {
      long depth = in.uleb();
      if (depth < 1 || depth > Limits.MAX_NESTING) {
        throw in.error("a context has no frames or is past the limit of " + Limits.MAX_NESTING);
      }
      List<FunctionName> frames = new ArrayList<>();
      long[] sites = new long[(int) depth];
      for (int frame = 0; frame < depth; frame++) {
        frames.add(names[RecordBlock.index(in, names.length, "name")]);
        sites[frame] = RecordBlock.location(in);
      }
      contexts.add(Context.of(frames, sites));
    }
    return contexts;
  }

  private List<FunctionName> symbolList() {
    List<FunctionName> symbols = new ArrayList<>();
    for (Cursor in = content(only(BinaryLayout.SYMBOL_LIST)); in.hasMore(); ) {
      FunctionName symbol = BinaryReader.name(in);
      // Not keeping these stops a run of zeros from filling the heap.
      if (symbol.bytes().length > 0) {
        symbols.add(symbol);
      }
    }
    return symbols;
  }
}
