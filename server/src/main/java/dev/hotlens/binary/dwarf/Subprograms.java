package dev.hotlens.binary.dwarf;

import static java.util.Objects.requireNonNull;

import com.carrotsearch.hppc.LongArrayList;
import dev.hotlens.binary.debug.AddressRange;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One walk over a unit, which notes its function entries and the scopes around them. */
final class Subprograms {
  /** A function's entry as it stands, before what it inherits is filled in. */
  static final class Entry {
    final Scope scope;
    final long offset;
    final long origin;
    final Entries.Text linkageName;
    final long file;
    final int line;
    final boolean external;

    /** Null if the entry only declares or describes the function. */
    final @Nullable List<AddressRange> ranges;

    /** Of the calls inlined into it, at any depth, with repeats; null if it has no code. */
    final @Nullable LongArrayList inlinedOrigins;

    /** No earlier than the end of its last child. */
    long end;

    private Entry(Entries entries, UnitValues values, @Nullable Scope parent) {
      scope = new Scope(parent, entries.text(Attribute.NAME));
      offset = entries.offset();
      origin = entries.reference(Attribute.ORIGIN);
      linkageName = entries.text(Attribute.LINKAGE_NAME);
      file = entries.has(Attribute.DECL_FILE) ? entries.value(Attribute.DECL_FILE) : -1;
      line = Math.max(0, (int) entries.value(Attribute.DECL_LINE));
      external = entries.value(Attribute.EXTERNAL) != 0;
      ranges = UnitValues.hasCode(entries) ? values.ranges(entries) : null;
      inlinedOrigins = ranges == null ? null : new LongArrayList(0);
      end = values.header.end();
    }
  }

  /** A namespace, type or function, for the qualified names of what it holds. */
  record Scope(@Nullable Scope parent, Entries.Text name) {}

  /** An entry whose children the walk is among, with the scope and function that hold those. */
  private record Open(
      @Nullable Open outer,
      int depth,
      @Nullable Scope scope,
      @Nullable Entry host,
      boolean isFunction) {}

  /** DW_LANG codes of C, whose types cannot hold functions. */
  private static final Set<Integer> C_LANGUAGES = Set.of(0x01, 0x02, 0x0c, 0x1d, 0x2c);

  final Unit unit;
  final UnitValues values;
  final List<Entry> withCode = new ArrayList<>();

  /** Those that define a function, yet have no code and are not there to be inlined. */
  final List<Entry> withoutCode = new ArrayList<>();

  private final LongArrayList imports = new LongArrayList(0);
  private final List<Entry> all = new ArrayList<>();
  private final LongArrayList offsets = new LongArrayList();

  /**
   * @param buffer see {@link UnitHeader#entries(byte[])}
   */
  Subprograms(Unit unit, byte[] buffer) {
    this.unit = unit;
    values = unit.entryValues();
    boolean isC = C_LANGUAGES.contains(unit.language);
    Entries entries = values.header.entries(buffer);
    Open open = new Open(null, -1, null, null, false);
    while (advance(entries, isC)) {
      open = visit(entries, close(open, entries));
    }
  }

  /** Moves to the next entry that is or may hold a function. Nine in ten are neither. */
  private static boolean advance(Entries entries, boolean isC) {
    while (entries.next()) {
      switch (entries.tag()) {
        case Dw.TAG_SUBPROGRAM, Dw.TAG_INLINED_SUBROUTINE, Dw.TAG_IMPORTED_UNIT -> {
          return true;
        }
        case Dw.TAG_NAMESPACE,
            Dw.TAG_CLASS_TYPE,
            Dw.TAG_STRUCTURE_TYPE,
            Dw.TAG_UNION_TYPE,
            Dw.TAG_ENUMERATION_TYPE -> {
          if (!isC) {
            return true;
          }
        }
        case Dw.TAG_ARRAY_TYPE, Dw.TAG_SUBROUTINE_TYPE, Dw.TAG_CALL_SITE, Dw.TAG_GNU_CALL_SITE -> {}
        default -> {
          entries.skip();
          continue;
        }
      }
      entries.skipTree();
    }
    return false;
  }

  /** Leaves the entries that ended before the present one. */
  private static Open close(Open innermost, Entries entries) {
    int shallowest = entries.takeLeastDepth();
    Open open = innermost;
    while (open.depth >= shallowest) {
      if (open.isFunction) {
        requireNonNull(open.host).end = entries.offset();
      }
      open = requireNonNull(open.outer);
    }
    return open;
  }

  /** Notes the present entry, and returns what is open after it. */
  private Open visit(Entries entries, Open open) {
    entries.read();
    switch (entries.tag()) {
      case Dw.TAG_SUBPROGRAM -> {
        Entry function = addFunction(entries, open.scope);
        return new Open(open, entries.depth(), function.scope, function, true);
      }
      case Dw.TAG_INLINED_SUBROUTINE -> {
        if (open.host != null && open.host.inlinedOrigins != null) {
          open.host.inlinedOrigins.add(entries.reference(Attribute.ORIGIN));
        }
      }
      case Dw.TAG_IMPORTED_UNIT -> imports.add(entries.reference(Attribute.IMPORT));
      default -> {
        var scope = new Scope(open.scope, entries.text(Attribute.NAME));
        return new Open(open, entries.depth(), scope, open.host, false);
      }
    }
    return open;
  }

  private Entry addFunction(Entries entries, @Nullable Scope scope) {
    var entry = new Entry(entries, values, scope);
    all.add(entry);
    offsets.add(entry.offset);
    if (entry.ranges != null) {
      withCode.add(entry);
    } else if (!entries.has(Attribute.DECLARATION) && !entries.has(Attribute.INLINE)) {
      withoutCode.add(entry);
    }
    return entry;
  }

  @Nullable Entry at(long offset) {
    int index =
        Arrays.binarySearch(offsets.buffer, 0, offsets.size(), offset & ~Entries.IN_SUPPLEMENT);
    return index < 0 ? null : all.get(index);
  }

  /** This table, and those of the units into which dwz has moved some of its entries. */
  List<Subprograms> withImported() {
    List<Subprograms> tables = new ArrayList<>(List.of(this));
    Set<Subprograms> seen = new HashSet<>(tables);
    for (int i = 0; i < tables.size(); i++) {
      for (long offset : tables.get(i).imports.toArray()) {
        Subprograms imported = tables.get(i).holding(offset);
        if (imported != null && seen.add(imported)) {
          tables.add(imported);
        }
      }
    }
    return tables;
  }

  /** An entry's offset as the unit that uses this table would refer to it. */
  long offsetFrom(Unit user, Entry entry) {
    return unit.file.equals(user.file) ? entry.offset : entry.offset | Entries.IN_SUPPLEMENT;
  }

  /** The table of the unit that holds the offset. */
  @Nullable Subprograms holding(long offset) {
    if (offset >= values.header.offset() && offset < values.header.end()) {
      return this;
    }
    Unit other = unit.splitName.isEmpty() ? unit.file.unitAt(offset) : null;
    return other == null ? null : other.sharedSubprograms();
  }
}
