package dev.hotlens.profile.perf;

import dev.hotlens.io.Cursor;
import dev.hotlens.profile.perf.AddressSpace.Mapping;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.OptionalDouble;
import java.util.TreeSet;

/** Gathers the mappings, forks and renamings of a perf.data, which come out of time order. */
final class TaskRecords {
  private static final int MISC_DATA_MAPPING = 1 << 13;
  private static final int MISC_EXEC = 1 << 13;
  private static final int MISC_BUILD_ID = 1 << 14;

  private record Change(long time, Runnable action) {}

  final NavigableSet<Long> stackEnds = new TreeSet<>();

  private final PerfHeader header;
  private final Tasks tasks;
  private final List<Change> changes = new ArrayList<>();
  private long firstExec = Long.MAX_VALUE;
  private long lastExit;

  TaskRecords(PerfHeader header, Tasks tasks) {
    this.header = header;
    this.tasks = tasks;
  }

  void accept(RecordStream record) {
    long time = header.events.timeOf(record);
    switch (record.type()) {
      case RecordStream.COMM -> rename(record, time);
      case RecordStream.EXIT -> lastExit = Math.max(lastExit, time);
      case RecordStream.FORK -> fork(record, time);
      default -> map(record, time);
    }
  }

  OptionalDouble elapsedSeconds() {
    return header.events.isTimed() && firstExec < lastExit
        ? OptionalDouble.of((lastExit - firstExec) / 1e9)
        : OptionalDouble.empty();
  }

  void applyAll() {
    changes.sort(Comparator.comparingLong(Change::time));
    changes.forEach(change -> change.action.run());
    changes.clear();
  }

  private void rename(RecordStream record, long time) {
    int pid = record.s32(0);
    int tid = record.s32(4);
    String name = record.body().seek(8).cString();
    boolean exec = (record.misc() & MISC_EXEC) != 0;
    firstExec = exec && time > 0 ? Math.min(firstExec, time) : firstExec;
    changes.add(new Change(time, () -> tasks.name(time, pid, tid, name, exec)));
  }

  private void fork(RecordStream record, long time) {
    int pid = record.s32(0);
    // perf makes up a fork for each process that was already running, and lists its mappings.
    int parentPid = (record.misc() & MISC_EXEC) != 0 ? pid : record.s32(4);
    int tid = record.s32(8);
    int parentTid = (record.misc() & MISC_EXEC) != 0 ? tid : record.s32(12);
    changes.add(new Change(time, () -> tasks.fork(time, pid, tid, parentPid, parentTid)));
  }

  private void map(RecordStream record, long time) {
    boolean guest = (record.misc() & SampleDecoder.MODE_MASK) > SampleDecoder.MODE_USER;
    if (guest) {
      return;
    }
    if ((record.misc() & MISC_DATA_MAPPING) != 0) {
      int nameAt = record.type() == RecordStream.MMAP2 ? 64 : 32;
      if (record.body().seek(nameAt).cString().equals("[stack]")) {
        stackEnds.add(record.u64(8) + record.u64(16));
      }
      return;
    }
    int pid = record.s32(0);
    Cursor in = record.body().seek(32);
    String buildId = null;
    if (record.type() == RecordStream.MMAP2) {
      Cursor identity = in.slice(32, "a mapping");
      if ((record.misc() & MISC_BUILD_ID) != 0) {
        int size = identity.u8();
        buildId = PerfHeader.buildId(identity.seek(4).bytes(20), size);
      }
    }
    Mapping mapping =
        header.files.mapping(record.u64(8), record.u64(16), record.u64(24), in.cString(), buildId);
    changes.add(new Change(time, () -> tasks.map(time, pid, mapping)));
  }
}
