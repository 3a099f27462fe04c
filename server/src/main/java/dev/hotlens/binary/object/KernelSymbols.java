package dev.hotlens.binary.object;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.sorting.IndirectSort;
import dev.hotlens.io.Unsigned;
import java.util.Arrays;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * The text of /proc/kallsyms: on each line an address, a letter for the kind of symbol, its name
 * and perhaps its module. Lines of any other form are passed over.
 */
public final class KernelSymbols {
  /** A symbol has no size, so an address far past the last one of some code belongs to none. */
  private static final int MAX_FUNCTION_BYTES = 1 << 20;

  private final byte[] text;
  private final LongArrayList addresses = new LongArrayList();

  /** Where each name starts in the text. */
  private final IntArrayList names = new IntArrayList();

  private final int[] byAddress;

  public KernelSymbols(byte[] text) {
    this.text = text;
    for (int at = 0; at < text.length; at++) {
      at = readLine(at);
    }
    byAddress =
        IndirectSort.mergesort(
            0, names.size(), (a, b) -> Long.compareUnsigned(addresses.get(a), addresses.get(b)));
  }

  /** Empty also if the kernel hid its addresses from whoever read the list. */
  public OptionalLong addressOf(String name) {
    byte[] wanted = (name + '\n').getBytes(ISO_8859_1);
    for (int i = 0; i < names.size(); i++) {
      int end = Math.min(text.length, names.get(i) + wanted.length);
      if (Arrays.equals(text, names.get(i), end, wanted, 0, wanted.length)) {
        return OptionalLong.of(addresses.get(i));
      }
    }
    return OptionalLong.empty();
  }

  /** Of several names for one address this takes the last, as perf does. */
  public @Nullable Symbol functionAt(long address) {
    int low = 0;
    int high = byAddress.length;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (Unsigned.less(address, addresses.get(byAddress[middle]))) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    if (low == 0) {
      return null;
    }
    int index = byAddress[low - 1];
    long start = addresses.get(index);
    long toNext = low == byAddress.length ? Unsigned.MAX : addresses.get(byAddress[low]) - start;
    var symbol =
        new Symbol(nameAt(names.get(index)), start, Unsigned.min(toNext, MAX_FUNCTION_BYTES));
    boolean isCode = "TtWw".indexOf(text[names.get(index) - 2]) >= 0;
    return isCode && symbol.holds(address) ? symbol : null;
  }

  /** Returns where the line ends. */
  private int readLine(int start) {
    long address = 0;
    int at = start;
    for (int digit; at < text.length && (digit = Character.digit(text[at], 16)) >= 0; at++) {
      address = address << 4 | digit;
    }
    // Names that start with a dollar sign only mark code and data on Arm.
    if (address != 0
        && at + 3 < text.length
        && text[at] == ' '
        && text[at + 2] == ' '
        && text[at + 3] != '$') {
      addresses.add(address);
      names.add(at + 3);
    }
    while (at < text.length && text[at] != '\n') {
      at++;
    }
    return at;
  }

  private String nameAt(int start) {
    int end = start;
    while (end < text.length && text[end] > ' ') {
      end++;
    }
    return new String(text, start, end - start, ISO_8859_1);
  }
}
