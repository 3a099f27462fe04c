package dev.hotlens.heat.perf;

import com.carrotsearch.hppc.IntObjectHashMap;
import dev.hotlens.binary.debug.Frame;
import dev.hotlens.binary.debug.SourceFile;
import dev.hotlens.binary.debug.SourceFunction;
import dev.hotlens.binary.object.Symbol;
import dev.hotlens.heat.DebugInfos;
import dev.hotlens.heat.FunctionRef;
import dev.hotlens.heat.Place;
import dev.hotlens.heat.RecordedFile;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The files, lines and functions that the stacks hold. It grows while the recordings are first
 * read, and is only read after that.
 */
final class Program {
  /** What the stacks hold of one source file. */
  static final class Source {
    final RecordedFile file;
    final IntObjectHashMap<SourceLine> lines = new IntObjectHashMap<>();
    final IntObjectHashMap<Tally> declarations = new IntObjectHashMap<>();
    final List<Routine> routines = new ArrayList<>();

    Source(SourceFile file) {
      this.file = DebugInfos.recorded(file);
    }
  }

  private record SpotKey(
      Image image, Routine routine, @Nullable SourceLine line, @Nullable Spot host) {
    // A record's own equals and hashCode are linked at run time, and slow until they are compiled.
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof SpotKey key
          && image == key.image
          && routine == key.routine
          && line == key.line
          && host == key.host;
    }

    @Override
    public int hashCode() {
      return (routine.hashCode() * 31 + Objects.hashCode(line)) * 31 + Objects.hashCode(host);
    }
  }

  private final Map<SourceFile, Source> sources = new LinkedHashMap<>();
  private final Map<SourceFunction, Routine> routines = new LinkedHashMap<>();
  private final Map<SpotKey, Spot> spots = new HashMap<>();

  Collection<Source> sources() {
    return sources.values();
  }

  @Nullable Source find(RecordedFile file) {
    return sources.get(DebugInfos.sourceFile(file));
  }

  Collection<Routine> routines() {
    return routines.values();
  }

  Spot spotAt(Image image, long offset) {
    List<Frame> stack = image.stackAt(offset);
    Spot spot = null;
    for (int i = stack.size() - 1; i >= 0; i--) {
      Frame frame = stack.get(i);
      spot = spot(new SpotKey(image, routine(frame.function()), line(frame), spot));
    }
    if (spot != null) {
      return spot;
    }
    Symbol symbol = image.symbolAt(offset);
    String library = image.name().startsWith("[") ? image.name() : "[" + image.name() + "]";
    String name = symbol == null ? library : symbol.name();
    return spot(new SpotKey(image, routine(new SourceFunction(name, name, null, 0)), null, null));
  }

  private Spot spot(SpotKey key) {
    return spots.computeIfAbsent(key, k -> new Spot(k.image, k.routine, k.line, k.host));
  }

  private @Nullable SourceLine line(Frame frame) {
    if (frame.file() == null || frame.line() <= 0) {
      return null;
    }
    Source source = sources.computeIfAbsent(frame.file(), Source::new);
    SourceLine line = source.lines.get(frame.line());
    if (line == null) {
      line = new SourceLine(new Place(source.file, frame.line()));
      source.lines.put(frame.line(), line);
    }
    return line;
  }

  private Routine routine(SourceFunction function) {
    return routines.computeIfAbsent(function, this::declare);
  }

  private Routine declare(SourceFunction function) {
    if (function.file() == null || function.line() <= 0) {
      return new Routine(
          new FunctionRef(function.name(), function.linkageName(), null), new Tally());
    }
    Source source = sources.computeIfAbsent(function.file(), Source::new);
    if (!source.declarations.containsKey(function.line())) {
      source.declarations.put(function.line(), new Tally());
    }
    var place = new Place(source.file, function.line());
    var routine =
        new Routine(
            new FunctionRef(function.name(), function.linkageName(), place),
            source.declarations.get(function.line()));
    source.routines.add(routine);
    return routine;
  }
}
