package dev.hotlens.heat.stacks;

import com.carrotsearch.hppc.LongObjectHashMap;
import com.carrotsearch.hppc.ObjectLongHashMap;
import dev.hotlens.binary.object.Symbol;
import dev.hotlens.heat.RecordedFile;
import org.jspecify.annotations.Nullable;

/** An executable, a library, the kernel or generated code, with the samples taken in its code. */
public final class CodeModule {
  private final String name;
  private long samples;
  private final LongObjectHashMap<CodeRegion> regions = new LongObjectHashMap<>();
  private final CodeRegion withoutSymbol = new CodeRegion(this, null);
  final ObjectLongHashMap<RecordedFile> samplesByFile = new ObjectLongHashMap<>();
  final ObjectLongHashMap<CountedFunction> samplesWithoutLine = new ObjectLongHashMap<>();

  /** The name is a file's base name, or a word in brackets such as {@code [kernel]}. */
  public CodeModule(String name) {
    this.name = name;
  }

  public String name() {
    return name;
  }

  public long samples() {
    return samples;
  }

  /** Stands in for the name of a function that neither debug info nor a symbol names. */
  String nameInBrackets() {
    return name.startsWith("[") ? name : "[" + name + "]";
  }

  void addSelf(StackFrame leaf, long count) {
    samples += count;
    if (leaf.line == null) {
      samplesWithoutLine.addTo(leaf.function, count);
    } else {
      samplesByFile.addTo(leaf.line.place.file(), count);
    }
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
}
