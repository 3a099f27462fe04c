package dev.hotlens.heat.perf;

import static java.util.Objects.requireNonNullElseGet;

import dev.hotlens.binary.unwind.Machine;
import dev.hotlens.heat.stacks.FrameTable;
import dev.hotlens.heat.stacks.StackSource;
import dev.hotlens.io.InOrder;
import dev.hotlens.io.Monitor;
import dev.hotlens.profile.perf.Event;
import dev.hotlens.profile.perf.Recording;
import dev.hotlens.profile.perf.Selection;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Streams one recording as resolved stacks, a table of distinct call chains at a time. */
final class RecordingStacks implements StackSource {
  private static final int TABLE_ROOM = 2 << 20;

  /** For the tables of pieces that are read while debug info is being decoded. */
  private static final int WAITING_ROOM = TABLE_ROOM / 2;

  /** What a pass over the recording found out about its stacks. */
  record Findings(long samples, FramePointerCheck framePointers, UnwindOutcomes unwinding) {}

  final Recording recording;
  final RecordedCode code;
  final Event.Callers callers;

  private final Selection selection;
  private final @Nullable Machine machine;
  private final ChainResolver resolver;
  private volatile Findings findings =
      new Findings(0, new FramePointerCheck(), new UnwindOutcomes());

  /** Without {@code withCallers}, each stack is only its sampled frame. */
  RecordingStacks(
      Recording recording, Selection selection, BinaryFinder finder, boolean withCallers) {
    Event event = recording.event(selection.event());
    this.recording = recording;
    this.selection = selection;
    this.code = new RecordedCode(recording, finder);
    this.callers = withCallers ? event.callers() : Event.Callers.NONE;
    this.machine = PerfRegisters.machineOf(recording.system().architecture(), event);
    boolean hasLinkRegister =
        machine == Machine.AARCH64
            && (event.userRegisters() >> PerfRegisters.AARCH64_LINK & 1) != 0;
    this.resolver =
        new ChainResolver(code, finder, callers == Event.Callers.FRAME_POINTERS, hasLinkRegister);
  }

  Findings findings() {
    return findings;
  }

  @Override
  public void read(FrameTable frameTable, Sink sink, Monitor monitor) {
    findings = new Pass(frameTable, sink, monitor).run();
  }

  private final class Pass {
    private final ChainTable merged = new ChainTable();

    /** Those of merged pieces. New ones would each grow through megabytes of garbage. */
    private final Queue<ChainTable> spareTables = new ConcurrentLinkedQueue<>();

    private final List<ChainBuilder> builders = new CopyOnWriteArrayList<>();
    private final FramePointerCheck check = new FramePointerCheck();
    private final FrameTable frameTable;
    private final Sink sink;
    private final Monitor monitor;
    private long samples;

    Pass(FrameTable frameTable, Sink sink, Monitor monitor) {
      this.frameTable = frameTable;
      this.sink = sink;
      this.monitor = monitor;
    }

    Findings run() {
      if (recording.pieces() == 1) {
        // It may be of any size, so its chains cannot wait in a table of their own.
        ChainBuilder builder = newBuilder();
        builder.start(merged);
        recording.read(
            selection,
            sample -> {
              builder.add(sample);
              if (isFull()) {
                flush();
                builder.start(merged);
              }
            },
            monitor);
      } else {
        InOrder.run(
            recording.pieces(), this::newPieceReader, this::merge, ChainTable::room, WAITING_ROOM);
      }
      flush();
      var outcomes = new UnwindOutcomes();
      builders.forEach(builder -> outcomes.addAll(builder.outcomes));
      return new Findings(samples, check, outcomes);
    }

    private ChainBuilder newBuilder() {
      var builder = new ChainBuilder(code, callers, machine);
      builders.add(builder);
      return builder;
    }

    private IntFunction<ChainTable> newPieceReader() {
      ChainBuilder builder = newBuilder();
      IntConsumer reader = recording.newReader(selection, builder::add, monitor);
      return piece -> {
        ChainTable own = requireNonNullElseGet(spareTables.poll(), ChainTable::new);
        builder.start(own);
        reader.accept(piece);
        return own;
      };
    }

    /** Debug info is decoded here, while the other threads go on reading. */
    private void merge(ChainTable piece) {
      int known = merged.chains().size();
      int knownCallers = merged.callerLists();
      merged.addAll(piece);
      piece.clear();
      spareTables.add(piece);
      resolver.prepare(
          merged.chains().subList(known, merged.chains().size()), knownCallers, frameTable);
      if (isFull()) {
        flush();
      }
    }

    private boolean isFull() {
      return merged.room() > TABLE_ROOM;
    }

    private void flush() {
      samples += resolver.resolveAll(merged, frameTable, check, sink, monitor);
      merged.clear();
    }
  }
}
