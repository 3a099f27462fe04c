package dev.hotlens.heat.perf;

import com.carrotsearch.hppc.LongObjectHashMap;
import dev.hotlens.heat.stacks.FrameTable;
import dev.hotlens.heat.stacks.StackFrame;
import dev.hotlens.heat.stacks.StackSource;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Unsigned;
import dev.hotlens.profile.perf.Location;
import dev.hotlens.profile.perf.MappedFile;
import dev.hotlens.profile.perf.Recording;
import dev.hotlens.profile.perf.Sample;
import dev.hotlens.profile.perf.Selection;
import java.util.List;
import java.util.function.Consumer;

/** Streams one recording as resolved stacks, a table of distinct call chains at a time. */
final class RecordingStacks implements StackSource {
  private static final int TABLE_ROOM = 2 << 20;

  private final Recording recording;
  private final Selection selection;
  private final Images images;

  private final List<MappedFile> files;
  private final boolean[] hasCode;

  /** Filled by the first pass; later ones find all that they need here. */
  private final LongObjectHashMap<StackFrame> framesByLocation = new LongObjectHashMap<>();

  RecordingStacks(Recording recording, Selection selection, Images images) {
    this.recording = recording;
    this.selection = selection;
    this.images = images;

    this.files = recording.files();
    this.hasCode = new boolean[files.size()];
    for (int i = 0; i < hasCode.length; i++) {
      hasCode[i] = files.get(i).isBinary();
    }
  }

  @Override
  public void read(FrameTable frameTable, Sink sink, Monitor monitor) {
    var pass = new Pass(frameTable, sink, monitor);
    recording.read(selection, pass, monitor);
    pass.flush();
  }

  private StackFrame frameAt(long location, FrameTable frameTable) {
    StackFrame frame = framesByLocation.get(location);
    if (frame == null) {
      Image image = images.of(files.get(Location.file(location)), recording.file());
      long offset = Location.offset(location);
      frame = frameTable.frameOf(image.module, image.symbolAt(offset), image.stackAt(offset));
      framesByLocation.put(location, frame);
    }
    return frame;
  }

  private final class Pass implements Consumer<Sample> {
    private final ChainTable table = new ChainTable();
    private final FrameTable frameTable;
    private final Sink sink;
    private final Monitor monitor;
    private long[] chain = new long[256];

    Pass(FrameTable frameTable, Sink sink, Monitor monitor) {
      this.frameTable = frameTable;
      this.sink = sink;
      this.monitor = monitor;
    }

    @Override
    public void accept(Sample sample) {
      if (chain.length < sample.depth()) {
        chain = new long[2 * sample.depth()];
      }
      chain[0] = Location.UNMAPPED;
      // A walk by frame pointers tends to end in a few words that are no addresses.
      int depth = 1;
      for (int i = 0; i < sample.depth(); i++) {
        int file = Location.file(sample.frame(i));
        long offset = Location.offset(sample.frame(i)) - (sample.isReturnAddress(i) ? 1 : 0);
        chain[i] = Location.of(file, hasCode[file] ? offset : 0);
        depth = file == Location.UNMAPPED ? depth : i + 1;
      }
      table.add(chain, depth, sample.count(), Unsigned.toDouble(sample.period()) * sample.count());
      if (table.room() > TABLE_ROOM) {
        flush();
      }
    }

    void flush() {
      for (int index = 0; index < table.size(); index++) {
        monitor.checkCancelled();
        var frames = new StackFrame[table.depth(index)];
        for (int frame = 0; frame < frames.length; frame++) {
          frames[frame] = frameAt(table.location(index, frame), frameTable);
        }
        sink.accept(frames, table.samples(index), table.period(index));
      }
      table.clear();
    }
  }
}
