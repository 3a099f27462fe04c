package dev.hotlens.binary.dwarf;

import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongHashSet;
import com.carrotsearch.hppc.LongObjectHashMap;
import dev.hotlens.binary.debug.AddressRange;
import dev.hotlens.io.Limits;
import java.util.ArrayList;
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

    final LongHashSet inlinedOrigins = new LongHashSet(0);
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
      end = values.header.end();
    }
  }

  /** A namespace, type or function, for the qualified names of what it holds. */
  record Scope(@Nullable Scope parent, Entries.Text name) {}

  /** DW_LANG codes of C, whose types cannot hold functions. */
  private static final Set<Integer> C_LANGUAGES = Set.of(0x01, 0x02, 0x0c, 0x1d, 0x2c);

  final Unit unit;
  final UnitValues values;
  final List<Entry> withCode = new ArrayList<>();

  /** Those that define a function, yet have no code and are not there to be inlined. */
  final List<Entry> withoutCode = new ArrayList<>();

  private final LongArrayList imports = new LongArrayList(0);
  private final LongObjectHashMap<Entry> byOffset = new LongObjectHashMap<>();

  Subprograms(Unit unit) {
    this.unit = unit;
    values = unit.entryValues();
    boolean isC = C_LANGUAGES.contains(unit.language);
    // By depth: the scope and the function that hold the children of the entry that is open there.
    @Nullable Scope[] scopes = new Scope[Limits.MAX_NESTING + 2];
    @Nullable Entry[] hosts = new Entry[Limits.MAX_NESTING + 2];
    @Nullable Entry[] open = new Entry[Limits.MAX_NESTING + 2];
    Entries entries = values.header.entries();
    while (entries.next()) {
      int depth = entries.depth();
      Entry before = open[depth];
      if (before != null) {
        before.end = entries.offset();
        open[depth] = null;
      }
      Scope scope = scopes[depth];
      Entry host = hosts[depth];
      switch (entries.tag()) {
        case Dw.TAG_SUBPROGRAM -> {
          host = addFunction(entries, scope);
          open[depth] = host;
          scope = host.scope;
        }
        case Dw.TAG_INLINED_SUBROUTINE -> {
          entries.read();
          if (host != null) {
            host.inlinedOrigins.add(entries.reference(Attribute.ORIGIN));
          }
        }
        case Dw.TAG_NAMESPACE,
            Dw.TAG_CLASS_TYPE,
            Dw.TAG_STRUCTURE_TYPE,
            Dw.TAG_UNION_TYPE,
            Dw.TAG_ENUMERATION_TYPE -> {
          if (isC) {
            entries.skipTree();
          } else {
            entries.read();
            scope = new Scope(scope, entries.text(Attribute.NAME));
          }
        }
        case Dw.TAG_ARRAY_TYPE, Dw.TAG_SUBROUTINE_TYPE, Dw.TAG_CALL_SITE, Dw.TAG_GNU_CALL_SITE ->
            entries.skipTree();
        case Dw.TAG_IMPORTED_UNIT -> {
          entries.read();
          imports.add(entries.reference(Attribute.IMPORT));
        }
        default -> entries.skip();
      }
      if (entries.hasChildren()) {
        scopes[depth + 1] = scope;
        hosts[depth + 1] = host;
      }
    }
  }

  private Entry addFunction(Entries entries, @Nullable Scope scope) {
    entries.read();
    var entry = new Entry(entries, values, scope);
    byOffset.put(entry.offset, entry);
    if (entry.ranges != null) {
      withCode.add(entry);
    } else if (!entries.has(Attribute.DECLARATION) && !entries.has(Attribute.INLINE)) {
      withoutCode.add(entry);
    }
    return entry;
  }

  @Nullable Entry at(long offset) {
    return byOffset.get(offset & ~Entries.IN_SUPPLEMENT);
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
