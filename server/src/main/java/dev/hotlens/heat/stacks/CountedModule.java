package dev.hotlens.heat.stacks;

import com.carrotsearch.hppc.LongObjectHashMap;
import com.carrotsearch.hppc.ObjectLongHashMap;
import dev.hotlens.binary.object.Symbol;
import dev.hotlens.heat.RecordedFile;
import org.jspecify.annotations.Nullable;

/** The samples that were taken in the code of one module. */
final class CountedModule {
  final String name;
  final ObjectLongHashMap<RecordedFile> samplesByFile = new ObjectLongHashMap<>();
  final ObjectLongHashMap<CountedFunction> samplesWithoutLine = new ObjectLongHashMap<>();
  long samples;

  private final LongObjectHashMap<CodeRegion> regions = new LongObjectHashMap<>();
  private final CodeRegion withoutSymbol = new CodeRegion(this, null);

  CountedModule(CodeModule module) {
    this.name = module.name();
  }

  /** Stands in for the name of a function that neither debug info nor a symbol names. */
  String nameInBrackets() {
    return name.startsWith("[") ? name : "[" + name + "]";
  }

  CodeRegion regionOf(@Nullable Symbol symbol) {
    if (symbol == null) {
      return withoutSymbol;
    }
    CodeRegion region = regions.get(symbol.address());
    if (region == null) {
      region = new CodeRegion(this, symbol);
      regions.put(symbol.address(), region);
    }
    return region;
  }

  void addSelf(StackFrame leaf, long count) {
    samples += count;
    if (leaf.line == null) {
      samplesWithoutLine.addTo(leaf.function, count);
    } else {
      samplesByFile.addTo(leaf.line.place.file(), count);
    }
  }
}
