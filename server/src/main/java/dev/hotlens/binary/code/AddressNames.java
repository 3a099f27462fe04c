package dev.hotlens.binary.code;

import dev.hotlens.binary.debug.AddressRange;
import dev.hotlens.binary.demangle.Demangler;
import dev.hotlens.binary.object.ObjectFile;
import dev.hotlens.binary.object.StubSymbols;
import dev.hotlens.binary.object.Symbol;
import dev.hotlens.binary.object.SymbolTable;
import org.jspecify.annotations.Nullable;

/** Names what an instruction refers to: a function, a stub, a slot of the loader, or a variable. */
final class AddressNames {
  private final SymbolTable symbols;
  private final StubSymbols stubs;

  AddressNames(ObjectFile object, SymbolTable symbols) {
    this.symbols = symbols;
    this.stubs = new StubSymbols(object);
  }

  /** Null for a jump within the code being listed, whose address says more than a name would. */
  @Nullable String ofTarget(long target, AddressRange listed, boolean isCall) {
    if (listed.holds(target) && !isCall) {
      return null;
    }
    Symbol stub = stubs.stubAt(target);
    return nameOf(stub != null ? stub : symbols.functionAt(target), target);
  }

  @Nullable String ofMemory(long address) {
    String imported = stubs.functionInSlot(address);
    if (imported != null) {
      return Demangler.name(imported) + "@got";
    }
    Symbol function = symbols.functionAt(address);
    return nameOf(function != null ? function : symbols.variableAt(address), address);
  }

  private static @Nullable String nameOf(@Nullable Symbol symbol, long address) {
    if (symbol == null) {
      return null;
    }
    long offset = address - symbol.address();
    return Demangler.name(symbol.name()) + (offset == 0 ? "" : "+0x" + Long.toHexString(offset));
  }
}
