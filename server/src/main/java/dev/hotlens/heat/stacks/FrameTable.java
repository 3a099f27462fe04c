package dev.hotlens.heat.stacks;

import dev.hotlens.binary.debug.Frame;
import dev.hotlens.binary.debug.SourceFile;
import dev.hotlens.binary.debug.SourceFunction;
import dev.hotlens.binary.object.Symbol;
import dev.hotlens.heat.DebugInfos;
import dev.hotlens.heat.FunctionRef;
import dev.hotlens.heat.Place;
import dev.hotlens.heat.RecordedFile;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one object for each frame, function, line and file that the stacks hold. It grows while the
 * stacks are first read, and is only read after that.
 */
public final class FrameTable {
  private record FrameKey(
      CodeRegion region,
      CountedFunction function,
      @Nullable CountedLine line,
      @Nullable StackFrame inlinedAt) {
    // A record's own equals and hashCode are linked at run time, and slow until they are compiled.
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof FrameKey key
          && region == key.region
          && function == key.function
          && line == key.line
          && inlinedAt == key.inlinedAt;
    }

    @Override
    public int hashCode() {
      return (function.hashCode() * 31 + Objects.hashCode(line)) * 31 + Objects.hashCode(inlinedAt);
    }
  }

  private final Map<SourceFile, CountedFile> files = new LinkedHashMap<>();
  private final Map<SourceFunction, CountedFunction> functions = new LinkedHashMap<>();
  private final Map<FrameKey, StackFrame> frames = new HashMap<>();

  private final Map<CodeModule, CountedModule> modules = new HashMap<>();
  private final StackFrame gap = frameOf(new CodeModule("[missing frames]"), null, List.of());

  FrameTable() {}

  /** Stands where a stack is known to lack frames, so that no call is shown that was not made. */
  public StackFrame gap() {
    return gap;
  }

  /**
   * The frame for an address of a module.
   *
   * @param symbol the one that covers the address, if any
   * @param inlining what debug info says of the address, innermost function first; empty if nothing
   */
  public StackFrame frameOf(CodeModule module, @Nullable Symbol symbol, List<Frame> inlining) {
    CodeRegion region = modules.computeIfAbsent(module, CountedModule::new).regionOf(symbol);
    StackFrame inner = null;
    for (int i = inlining.size() - 1; i >= 0; i--) {
      Frame frame = inlining.get(i);
      SourceFunction function =
          inner == null ? namedBySymbol(frame.function(), symbol) : frame.function();
      inner = frame(new FrameKey(region, function(function), line(frame), inner));
    }
    if (inner != null) {
      return inner;
    }
    String name = symbol == null ? region.module.nameInBrackets() : symbol.name();
    return frame(
        new FrameKey(region, function(new SourceFunction(name, name, null, 0)), null, null));
  }

  /**
   * The frame for an address of folded code, given the inlining of each function that it may be.
   */
  public StackFrame foldedFrameOf(
      CodeModule module, @Nullable Symbol symbol, List<List<Frame>> inlinings) {
    List<StackFrame> each =
        inlinings.stream().map(inlining -> frameOf(module, symbol, inlining)).toList();
    each.get(0).region.folded = true;
    return each.size() == 1 ? each.get(0) : new StackFrame(each.get(0), Twins.of(each));
  }

  /** It has no samples if no stack holds the module. */
  CountedModule countsOf(CodeModule module) {
    CountedModule counted = modules.get(module);
    return counted != null ? counted : new CountedModule(module);
  }

  Collection<CountedFile> files() {
    return files.values();
  }

  @Nullable CountedFile find(RecordedFile file) {
    return files.get(DebugInfos.sourceFile(file));
  }

  Collection<CountedFunction> functions() {
    return functions.values();
  }

  private StackFrame frame(FrameKey key) {
    return frames.computeIfAbsent(
        key, k -> new StackFrame(k.region, k.function, k.line, k.inlinedAt));
  }

  private CountedFile file(SourceFile file) {
    return files.computeIfAbsent(file, unused -> new CountedFile(DebugInfos.recorded(file)));
  }

  private @Nullable CountedLine line(Frame frame) {
    if (frame.file() == null || frame.line() <= 0) {
      return null;
    }
    CountedFile counted = file(frame.file());
    CountedLine line = counted.lines.get(frame.line());
    if (line == null) {
      line = new CountedLine(new Place(counted.file, frame.line()));
      counted.lines.put(frame.line(), line);
    }
    return line;
  }

  private CountedFunction function(SourceFunction function) {
    return functions.computeIfAbsent(function, this::declare);
  }

  private CountedFunction declare(SourceFunction function) {
    if (function.file() == null || function.line() <= 0) {
      return new CountedFunction(
          new FunctionRef(function.name(), function.linkageName(), null), new Tally());
    }
    CountedFile home = file(function.file());
    if (!home.declarations.containsKey(function.line())) {
      home.declarations.put(function.line(), new Tally());
    }
    var place = new Place(home.file, function.line());
    var counted =
        new CountedFunction(
            new FunctionRef(function.name(), function.linkageName(), place),
            home.declarations.get(function.line()));
    home.functions.add(counted);
    return counted;
  }

  /**
   * Line tables alone give a function neither its scopes nor its linkage name; its symbol has both.
   */
  private static SourceFunction namedBySymbol(SourceFunction function, @Nullable Symbol symbol) {
    boolean symbolSaysMore =
        symbol != null
            && function.file() == null
            && (symbol.name().startsWith("_Z") || symbol.name().startsWith("_R"));
    return symbol != null && symbolSaysMore
        ? new SourceFunction(symbol.name(), symbol.name(), null, 0)
        : function;
  }
}
