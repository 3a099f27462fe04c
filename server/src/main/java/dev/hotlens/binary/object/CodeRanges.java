package dev.hotlens.binary.object;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** The addresses that hold instructions. */
public final class CodeRanges {
  private final Section[] sections;

  /** Offset by the smallest long, so that a signed search orders them as unsigned. */
  private final long[] starts;

  public CodeRanges(List<Section> all) {
    sections =
        all.stream()
            .filter(section -> section.executable() && section.size() != 0)
            .sorted(Comparator.comparingLong(section -> section.address() + Long.MIN_VALUE))
            .toArray(Section[]::new);
    starts = new long[sections.length];
    Arrays.setAll(starts, i -> sections[i].address() + Long.MIN_VALUE);
  }

  public boolean holds(long address) {
    return endOf(address) != address;
  }

  /** The end of the section that holds the address; the address itself if none does. */
  long endOf(long address) {
    int found = Arrays.binarySearch(starts, address + Long.MIN_VALUE);
    int at = found >= 0 ? found : -found - 2;
    return at >= 0 && sections[at].holds(address)
        ? sections[at].address() + sections[at].size()
        : address;
  }
}
