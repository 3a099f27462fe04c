package dev.hotlens.binary.dwarf;

import dev.hotlens.binary.object.CodeRanges;
import dev.hotlens.binary.object.ObjectFile;
import java.util.OptionalLong;

/** Tells where the addresses that some DWARF records are in the linked program. */
public interface Placement {
  /** Empty if the linker dropped the code at that address. */
  OptionalLong linked(long recorded);

  /** For DWARF that went through the linker, which points dropped code outside the program. */
  static Placement inPlace(ObjectFile object) {
    var code = new CodeRanges(object.sections());
    return address -> code.holds(address) ? OptionalLong.of(address) : OptionalLong.empty();
  }
}
