package dev.hotlens.binary.object;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import dev.hotlens.io.Cursor;
import dev.hotlens.io.Lazy;
import dev.hotlens.io.Unsigned;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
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
  private final List<Kind> kinds = new ArrayList<>();
  private final Lazy<List<Symbol>> functions = new Lazy<>(this::sortFunctions);
  private final Lazy<Map<String, List<Symbol>>> functionsByName = new Lazy<>(this::groupByName);
  private final Lazy<NavigableMap<Long, Integer>> variables = new Lazy<>(this::sortVariables);
  private final StringBudget budget;

  SymbolTable(Cursor strings, List<Section> sections) {
    this.strings = strings;
    this.sections = sections;
    this.budget = new StringBudget(strings);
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

  /** By ascending unsigned address; of several names for one address, the best comes first. */
  public List<Symbol> functions() {
    return functions.get();
  }

  /** The function that holds the address, under its best name. */
  public @Nullable Symbol functionAt(long address) {
    List<Symbol> sorted = functions();
    int after = firstAfter(address);
    if (after == 0) {
      return null;
    }
    for (Symbol candidate : functionsStartingAt(sorted.get(after - 1).address())) {
      if (candidate.holds(address)) {
        return candidate;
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
    return functions().subList(address == 0 ? 0 : firstAfter(address - 1), firstAfter(address));
  }

  /** Static functions may share a name. */
  public List<Symbol> functionsNamed(String name) {
    return functionsAndClones(name).stream().filter(symbol -> symbol.name().equals(name)).toList();
  }

  /** With those that a compiler made from one, such as f.constprop.0 and f.cold. */
  public List<Symbol> functionsAndClones(String name) {
    return functionsByName.get().getOrDefault(beforeSuffix(name), List.of()).stream()
        .filter(symbol -> symbol.name().equals(name) || symbol.name().startsWith(name + "."))
        .toList();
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

  private int firstAfter(long address) {
    List<Symbol> sorted = functions();
    int low = 0;
    int high = sorted.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (Unsigned.less(address, sorted.get(middle).address())) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }

  private List<Symbol> sortFunctions() {
    List<Integer> order = new ArrayList<>();
    for (int i = 0; i < names.size(); i++) {
      if (kinds.get(i) != Kind.DATA) {
        order.add(i);
      }
    }
    order.sort(
        Comparator.<Integer>comparingLong(i -> addresses.get(i) + Long.MIN_VALUE)
            .thenComparing(kinds::get));
    List<Symbol> sorted = new ArrayList<>(order.size());
    Symbol sized = null;
    for (int i : order) {
      var symbol = new Symbol(budget.stringAt(names.get(i)), addresses.get(i), sizes.get(i));
      if (symbol.size() != 0) {
        sized = symbol;
      } else if (sized != null
          && sized.address() != symbol.address()
          && sized.holds(symbol.address())) {
        continue; // A label inside a function.
      }
      // ARM, AArch64 and RISC-V mark the start of code and data with "$x" and "$d".
      if (!symbol.name().isEmpty() && !(kinds.get(i) == Kind.LABEL && isMarker(symbol))) {
        sorted.add(symbol);
      }
    }
    fillSizes(sorted);
    return List.copyOf(sorted);
  }

  private static boolean isMarker(Symbol symbol) {
    return symbol.name().startsWith("$") || symbol.name().startsWith(".L");
  }

  private void fillSizes(List<Symbol> sorted) {
    var code = new CodeRanges(sections);
    long next = Unsigned.MAX;
    for (int i = sorted.size() - 1; i >= 0; i--) {
      Symbol symbol = sorted.get(i);
      if (i + 1 < sorted.size() && sorted.get(i + 1).address() != symbol.address()) {
        next = sorted.get(i + 1).address();
      }
      if (symbol.size() == 0) {
        long end = Unsigned.min(next, code.endOf(symbol.address()));
        sorted.set(i, new Symbol(symbol.name(), symbol.address(), end - symbol.address()));
      }
    }
  }

  private Map<String, List<Symbol>> groupByName() {
    Map<String, List<Symbol>> byName = new HashMap<>();
    for (Symbol symbol : functions()) {
      byName.computeIfAbsent(beforeSuffix(symbol.name()), name -> new ArrayList<>(1)).add(symbol);
    }
    return byName;
  }
}
