package dev.hotlens.binary.object;

import com.carrotsearch.hppc.LongObjectHashMap;
import dev.hotlens.io.Cursor;
import dev.hotlens.io.Lazy;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Names the PLT stubs of an x86-64 or AArch64 binary, which have no symbols, as in {@code
 * memcpy@plt}. A stub jumps through a slot, and the slot's relocation names the function.
 */
public final class StubSymbols {
  private static final List<String> SECTIONS = List.of(".plt", ".plt.sec", ".plt.got");
  private static final int RELOCATION_BYTES = 24;
  private static final int SYMBOL_BYTES = 24;
  private static final int X86_BRANCH_TARGET = 0xfa1e0ff3;
  private static final int X86_BOUNDS_PREFIX = 0xf2;
  private static final int X86_JUMP_THROUGH_SLOT = 0x25ff;

  private final ObjectFile object;
  private final Lazy<LongObjectHashMap<String>> namesBySlot = new Lazy<>(this::readRelocations);

  public StubSymbols(ObjectFile object) {
    this.object = object;
  }

  public @Nullable Symbol stubAt(long address) {
    if (object.pointerSize() != 8) {
      return null;
    }
    for (Section section : object.sections()) {
      if (section.holds(address) && SECTIONS.contains(section.name())) {
        return switch (object.architecture()) {
          case X86_64 -> x86Stub(section, address);
          case AARCH64 -> armStub(address);
          default -> null;
        };
      }
    }
    return null;
  }

  /** The function whose address the loader puts into this slot, for calls that skip the stub. */
  public @Nullable String functionInSlot(long slot) {
    return object.pointerSize() == 8 ? namesBySlot.get().get(slot) : null;
  }

  private @Nullable Symbol x86Stub(Section section, long address) {
    Cursor first = object.bytesAt(section.address(), 4);
    boolean marked = first.size() == 4 && first.s32() == X86_BRANCH_TARGET;
    int size = section.name().equals(".plt.got") && !marked ? 8 : 16;
    long start = address - (address - section.address()) % size;
    Cursor in = object.bytesAt(start, size);
    if (in.size() < size) {
      return null;
    }
    in.skip(marked ? 4 : 0);
    in.skip(in.peek() == X86_BOUNDS_PREFIX ? 1 : 0);
    return in.u16() == X86_JUMP_THROUGH_SLOT
        ? named(in.s32() + start + in.position(), start, size)
        : null;
  }

  /** A stub starts with {@code adrp x16, page} and {@code ldr x17, [x16, offset]}. */
  private @Nullable Symbol armStub(long address) {
    for (long start = address & ~3L; start > address - 20; start -= 4) {
      Cursor in = object.bytesAt(start, 8);
      int page = in.size() == 8 ? in.s32() : 0;
      if ((page & 0x9f00001f) == 0x90000010) {
        int pages = (page << 8 >> 13 << 2) | (page >> 29 & 3);
        long slot = (start & ~0xfffL) + ((long) pages << 12) + 8L * (in.s32() >> 10 & 0xfff);
        return named(slot, start, 16);
      }
    }
    return null;
  }

  private @Nullable Symbol named(long slot, long start, int size) {
    String name = namesBySlot.get().get(slot);
    return name == null ? null : new Symbol(name + "@plt", start, size);
  }

  private LongObjectHashMap<String> readRelocations() {
    var names = new LongObjectHashMap<String>();
    Section symbolSection = object.section(".dynsym");
    Section stringSection = object.section(".dynstr");
    if (symbolSection == null || stringSection == null) {
      return names;
    }
    Cursor symbols = object.read(symbolSection);
    var strings = new StringBudget(object.read(stringSection));
    for (String name : List.of(".rela.plt", ".rela.dyn")) {
      Section section = object.section(name);
      Cursor in = section == null ? null : object.read(section);
      while (in != null && in.remaining() >= RELOCATION_BYTES) {
        long slot = in.u64();
        long info = in.u64();
        in.skip(8);
        if (bindsFunction((int) info) && info >>> 32 != 0) {
          names.put(slot, strings.stringAt(symbols.seek((info >>> 32) * SYMBOL_BYTES).u32()));
        }
      }
    }
    return names;
  }

  /** GLOB_DAT and JUMP_SLOT, of x86-64 and of AArch64. */
  private static boolean bindsFunction(int type) {
    return type == 6 || type == 7 || type == 1025 || type == 1026;
  }
}
