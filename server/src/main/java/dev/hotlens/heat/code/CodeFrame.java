package dev.hotlens.heat.code;

import dev.hotlens.binary.debug.Frame;
import dev.hotlens.binary.debug.SourceFile;
import dev.hotlens.binary.debug.SourceFunction;
import dev.hotlens.heat.DebugInfos;
import dev.hotlens.heat.FunctionRef;
import dev.hotlens.heat.Place;
import org.jspecify.annotations.Nullable;

/**
 * One level of an instruction's inline stack.
 *
 * @param place of the instruction or, in every frame but the innermost, of the inlined call; null
 *     if the compiler gave it no line
 */
public record CodeFrame(FunctionRef function, @Nullable Place place) {
  static CodeFrame of(Frame frame) {
    SourceFunction function = frame.function();
    return new CodeFrame(
        new FunctionRef(
            function.name(), function.linkageName(), placeOf(function.file(), function.line())),
        placeOf(frame.file(), frame.line()));
  }

  private static @Nullable Place placeOf(@Nullable SourceFile file, int line) {
    return file == null || line == 0 ? null : new Place(DebugInfos.recorded(file), line);
  }
}
