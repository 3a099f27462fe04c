package dev.hotlens.heat.pprof;

import dev.hotlens.binary.debug.SourceFile;
import dev.hotlens.heat.stacks.CodeModule;
import dev.hotlens.heat.stacks.FrameTable;
import dev.hotlens.heat.stacks.StackFrame;
import dev.hotlens.heat.stacks.StackSource;
import dev.hotlens.io.Monitor;
import dev.hotlens.profile.pprof.PprofProfile;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The stacks of one profile, with the values of one sample type. */
final class PprofStacks implements StackSource {
  private static final String UNKNOWN = "[unknown]";

  private final PprofProfile profile;
  private final SampleType type;
  private final ProfileFunctions functions;
  private final Map<String, CodeModule> modules;

  /** By location; made when a stack first holds it. */
  private final @Nullable StackFrame[] frames;

  /** Adds its binaries to {@code modules}, by path. */
  PprofStacks(
      PprofProfile profile,
      SampleType type,
      ProfileFunctions functions,
      Map<String, CodeModule> modules) {
    this.profile = profile;
    this.type = type;
    this.functions = functions;
    this.modules = modules;
    frames = new StackFrame[profile.locations().size() + 1];
  }

  @Override
  public void read(FrameTable table, Sink sink, Monitor monitor) {
    int counted = profile.sampling().types().indexOf(type.counted());
    int weighed = profile.sampling().types().indexOf(type.weighed());
    double eventsPerValue = type.eventsPerValue();
    profile.forEachSample(
        (stack, values) -> {
          if (values.get(counted) != 0) {
            StackFrame leaf =
                frameAt(stack.isEmpty() ? profile.locations().size() : stack.get(0), table);
            var callers = new StackFrame[Math.max(0, stack.size() - 1)];
            for (int i = 0; i < callers.length; i++) {
              callers[i] = frameAt(stack.get(i + 1), table);
            }
            sink.accept(leaf, callers, values.get(counted), values.get(weighed) * eventsPerValue);
          }
        },
        monitor);
  }

  /** The index past the last location is for samples that have no stack. */
  private StackFrame frameAt(int index, FrameTable table) {
    StackFrame frame = frames[index];
    if (frame == null) {
      PprofProfile.Location location =
          index < profile.locations().size()
              ? profile.locations().get(index)
              : new PprofProfile.Location("", List.of());
      CodeModule module =
          modules.computeIfAbsent(
              location.binary(),
              path ->
                  new CodeModule(
                      path.isEmpty()
                          ? UNKNOWN
                          : new SourceFile(SourceFile.join("", path), null).baseName()));
      frame =
          table.frameOf(module, null, location.lines().stream().map(functions::frameOf).toList());
      frames[index] = frame;
    }
    return frame;
  }
}
