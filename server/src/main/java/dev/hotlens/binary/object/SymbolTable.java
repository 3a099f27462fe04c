package dev.hotlens.binary.object;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.sorting.IndirectSort;
import dev.hotlens.io.Cursor;
import dev.hotlens.io.Lazy;
import dev.hotlens.io.Unsigned;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The symbols that a binary defines. Names are decoded and sorted only when asked for. */
public final class SymbolTable {
  /** Of several names for one address, the earliest kind is the one to show. */
  enum Kind {
    GLOBAL_FUNCTION,
    LOCAL_FUNCTION,
    /** Untyped but in code, as assembly has them. */
    LABEL,
    DATA
  }

  private final Cursor strings;
  private final List<Section> sections;
  private final IntArrayList names = new IntArrayList();
  private final LongArrayList addresses = new LongArrayList();
  private final LongArrayList sizes = new LongArrayList();
  private final ArrayList<Kind> kinds = new ArrayList<>();
  private final Lazy<FunctionSymbols> sorted = new Lazy<>(this::sortFunctions);
  private final Lazy<List<Symbol>> functions =
      new Lazy<>(() -> List.copyOf(sorted.get().range(0, sorted.get().size())));
  private final Lazy<NavigableMap<Long, Integer>> variables = new Lazy<>(this::sortVariables);

  SymbolTable(Cursor strings, List<Section> sections) {
    this.strings = strings;
    this.sections = sections;
  }

  /** Collects symbols whose names are not in one table of the file. They state no sizes. */
  public static final class Builder {
    private record Entry(int name, long address, Kind kind) {}

    private final ObjectFile object;
    private final ByteArrayOutputStream names = new ByteArrayOutputStream();
    private final List<Entry> entries = new ArrayList<>();

    public Builder(ObjectFile object) {
      this.object = object;
    }

    public void addFunction(String name, long address, boolean global) {
      add(name, address, global ? Kind.GLOBAL_FUNCTION : Kind.LOCAL_FUNCTION);
    }

    public void addData(String name, long address) {
      add(name, address, Kind.DATA);
    }

    void add(String name, long address, Kind kind) {
      entries.add(new Entry(names.size(), address, kind));
      names.writeBytes((name + '\0').getBytes(UTF_8));
    }

    public SymbolTable build() {
      var strings =
          new Cursor(object.file().name(), "its symbols", 0, names.toByteArray(), 0, names.size());
      var table = new SymbolTable(strings, object.sections());
      entries.forEach(entry -> table.add(entry.name, entry.address, 0, entry.kind));
      return table;
    }
  }

  void reserve(int symbols) {
    names.ensureCapacity(symbols);
    addresses.ensureCapacity(symbols);
    sizes.ensureCapacity(symbols);
    kinds.ensureCapacity(symbols);
  }

  void add(long nameOffset, long address, long size, Kind kind) {
    if (nameOffset >= strings.size()) {
      throw strings.error("a symbol's name starts past the end of the names");
    }
    names.add((int) nameOffset);
    addresses.add(address);
    sizes.add(size);
    kinds.add(kind);
  }

  public boolean isEmpty() {
    return names.isEmpty();
  }

  /** Sorts the functions now, for a caller that has a core to spare. */
  public SymbolTable sorted() {
    var unused = sorted.get();
    return this;
  }

  /** By ascending unsigned address; of several names for one address, the best comes first. */
  public List<Symbol> functions() {
    return functions.get();
  }

  /** The function that holds the address, under its best name. */
  public @Nullable Symbol functionAt(long address) {
    FunctionSymbols all = sorted.get();
    int after = all.firstAfter(address);
    for (int i = after == 0 ? 0 : all.firstFrom(all.address(after - 1)); i < after; i++) {
      if (all.get(i).holds(address)) {
        return all.get(i);
      }
    }
    return null;
  }

  /** The variable that starts at the address or, by its stated size, holds it. */
  public @Nullable Symbol variableAt(long address) {
    Map.Entry<Long, Integer> before = variables.get().floorEntry(address);
    if (before == null) {
      return null;
    }
    int i = before.getValue();
    var symbol = new Symbol(strings.at(names.get(i)).cString(), addresses.get(i), sizes.get(i));
    return !symbol.name().isEmpty() && (symbol.address() == address || symbol.holds(address))
        ? symbol
        : null;
  }

  private NavigableMap<Long, Integer> sortVariables() {
    NavigableMap<Long, Integer> sorted = new TreeMap<>(Long::compareUnsigned);
    for (int i = 0; i < names.size(); i++) {
      if (kinds.get(i) == Kind.DATA) {
        sorted.merge(
            addresses.get(i), i, (a, b) -> Unsigned.less(sizes.get(a), sizes.get(b)) ? b : a);
      }
    }
    return sorted;
  }

  public List<Symbol> functionsStartingAt(long address) {
    FunctionSymbols all = sorted.get();
    return all.range(all.firstFrom(address), all.firstAfter(address));
  }

  /** Whether more than one function starts there. Decodes no name. */
  public boolean hasAliasesAt(long address) {
    return sorted.get().firstAfter(address) - sorted.get().firstFrom(address) > 1;
  }

  /** Static functions may share a name. */
  public List<Symbol> functionsNamed(String name) {
    List<Symbol> found = sorted.get().namedLike(name);
    found.removeIf(symbol -> !symbol.name().equals(name));
    return found;
  }

  /** With those that a compiler made from one, such as f.constprop.0 and f.cold. */
  public List<Symbol> functionsAndClones(String name) {
    return sorted.get().namedLike(name);
  }

  /** "f" of "f.constprop.0". */
  public static String beforeSuffix(String name) {
    int dot = name.indexOf('.');
    // Rust's legacy mangling has dots of its own, always two or before a dollar sign.
    return dot < 0 || name.startsWith("..", dot) || name.startsWith(".$", dot)
        ? name
        : name.substring(0, dot);
  }

  /** Any symbol of that name, data too. It walks the table, but builds nothing. */
  public @Nullable Symbol find(String name) {
    byte[] wanted = (name + '\0').getBytes(UTF_8);
    byte[] text = strings.array();
    for (int i = 0; i < names.size(); i++) {
      int from = strings.arrayIndex() + names.get(i);
      int to = from + Math.min(wanted.length, strings.size() - names.get(i));
      if (text[from] == wanted[0] && Arrays.equals(text, from, to, wanted, 0, wanted.length)) {
        return new Symbol(name, addresses.get(i), sizes.get(i));
      }
    }
    return null;
  }

  private FunctionSymbols sortFunctions() {
    var budget = new StringBudget(strings);
    var keptNames = new IntArrayList(names.size());
    var starts = new LongArrayList(names.size());
    var keptSizes = new LongArrayList(names.size());
    long sizedStart = 0;
    long sizedLength = 0;
    for (int i : functionsInOrder()) {
      long address = addresses.get(i);
      boolean isNamed = budget.lengthAt(names.get(i)) > 0;
      if (sizes.get(i) != 0) {
        sizedStart = address;
        sizedLength = sizes.get(i);
      } else if (sizedStart != address && Unsigned.less(address - sizedStart, sizedLength)) {
        continue; // A label inside a function.
      }
      if (isNamed && !isMarker(i)) {
        keptNames.add(names.get(i));
        starts.add(address);
        keptSizes.add(sizes.get(i));
      }
    }
    fillSizes(starts, keptSizes);
    return new FunctionSymbols(strings, keptNames.toArray(), starts.toArray(), keptSizes.toArray());
  }

  private int[] functionsInOrder() {
    var order = new IntArrayList(names.size());
    for (int i = 0; i < names.size(); i++) {
      if (kinds.get(i) != Kind.DATA) {
        order.add(i);
      }
    }
    long[] starts = addresses.buffer;
    return IndirectSort.mergesort(
        order.toArray(),
        (a, b) ->
            starts[a] == starts[b]
                ? kinds.get(a).compareTo(kinds.get(b))
                : Unsigned.less(starts[a], starts[b]) ? -1 : 1);
  }

  /** ARM, AArch64 and RISC-V mark the start of code and data with "$x" and "$d". */
  private boolean isMarker(int symbol) {
    String name = kinds.get(symbol) == Kind.LABEL ? strings.at(names.get(symbol)).cString() : "";
    return name.startsWith("$") || name.startsWith(".L");
  }

  private void fillSizes(LongArrayList starts, LongArrayList lengths) {
    var code = new CodeRanges(sections);
    long next = Unsigned.MAX;
    for (int i = starts.size() - 1; i >= 0; i--) {
      long start = starts.get(i);
      if (i + 1 < starts.size() && starts.get(i + 1) != start) {
        next = starts.get(i + 1);
      }
      if (lengths.get(i) == 0) {
        lengths.set(i, Unsigned.min(next, code.endOf(start)) - start);
      }
    }
  }
}
