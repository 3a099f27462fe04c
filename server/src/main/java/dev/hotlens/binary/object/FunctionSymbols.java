package dev.hotlens.binary.object;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotlens.io.Cursor;
import dev.hotlens.io.Lazy;
import dev.hotlens.io.Unsigned;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The functions of a symbol table, numbered by ascending address. Most questions are about a few of
 * them, so a name is decoded only when its symbol is asked for. Safe for any thread.
 */
final class FunctionSymbols {
  /** Chains of symbols whose names hash alike. Each link is a number plus one; 0 ends a chain. */
  private record NameIndex(int[] first, int[] next) {}

  private final Cursor strings;
  private final int[] names;
  private final long[] addresses;
  private final long[] sizes;
  private final @Nullable Symbol[] decoded;
  private final Lazy<NameIndex> byName = new Lazy<>(this::indexNames);

  /**
   * @param names offsets in {@code strings}, each of a name that ends there
   */
  FunctionSymbols(Cursor strings, int[] names, long[] addresses, long[] sizes) {
    this.strings = strings;
    this.names = names;
    this.addresses = addresses;
    this.sizes = sizes;
    decoded = new Symbol[names.length];
  }

  int size() {
    return names.length;
  }

  long address(int number) {
    return addresses[number];
  }

  Symbol get(int number) {
    Symbol symbol = decoded[number];
    if (symbol == null) {
      symbol = new Symbol(strings.at(names[number]).cString(), addresses[number], sizes[number]);
      decoded[number] = symbol;
    }
    return symbol;
  }

  List<Symbol> range(int from, int to) {
    List<Symbol> symbols = new ArrayList<>(to - from);
    for (int number = from; number < to; number++) {
      symbols.add(get(number));
    }
    return symbols;
  }

  int firstFrom(long address) {
    return address == 0 ? 0 : firstAfter(address - 1);
  }

  int firstAfter(long address) {
    int low = 0;
    int high = addresses.length;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (Unsigned.less(address, addresses[middle])) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }

  /** Those of this name, with or without a suffix, by ascending address. */
  List<Symbol> namedLike(String name) {
    NameIndex index = byName.get();
    int slot = hashBeforeSuffix((name + '\0').getBytes(UTF_8), 0) & (index.first.length - 1);
    List<Symbol> found = new ArrayList<>(0);
    for (int link = index.first[slot]; link != 0; link = index.next[link - 1]) {
      String other = get(link - 1).name();
      if (other.startsWith(name)
          && (other.length() == name.length() || other.charAt(name.length()) == '.')
          && SymbolTable.beforeSuffix(other).equals(SymbolTable.beforeSuffix(name))) {
        found.add(get(link - 1));
      }
    }
    return found;
  }

  private NameIndex indexNames() {
    int[] first = new int[4 * Integer.highestOneBit(names.length | 1)];
    int[] next = new int[names.length];
    for (int number = names.length - 1; number >= 0; number--) {
      int hash = hashBeforeSuffix(strings.array(), strings.arrayIndex() + names[number]);
      next[number] = first[hash & (first.length - 1)];
      first[hash & (first.length - 1)] = number + 1;
    }
    return new NameIndex(first, next);
  }

  /** Alike for names that are alike in {@link SymbolTable#beforeSuffix}. */
  private static int hashBeforeSuffix(byte[] text, int from) {
    int hash = 0;
    boolean hasOwnDots = false;
    for (int i = from; text[i] != 0; i++) {
      if (text[i] == '.' && !hasOwnDots) {
        hasOwnDots = text[i + 1] == '.' || text[i + 1] == '$';
        if (!hasOwnDots) {
          break;
        }
      }
      hash = 31 * hash + text[i];
    }
    return hash ^ hash >>> 16;
  }
}
