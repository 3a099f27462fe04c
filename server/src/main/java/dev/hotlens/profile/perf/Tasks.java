package dev.hotlens.profile.perf;

import com.carrotsearch.hppc.IntIntHashMap;
import com.carrotsearch.hppc.IntObjectHashMap;
import com.carrotsearch.hppc.LongArrayList;
import dev.hotlens.profile.perf.AddressSpace.Mapping;
import java.util.ArrayList;
import java.util.List;

/**
 * The mappings of each process and the name of each thread, at any time. Changes must come in time
 * order.
 */
final class Tasks {
  /** The process that perf gives the kernel's mappings to. */
  static final int KERNEL = -1;

  /** Stands for a process or thread that a sample does not name. It has everyone's mappings. */
  static final int UNNAMED = -2;

  /** What held from one time to another, both inclusive. */
  record Spell<T>(long first, long last, T value) {
    boolean holds(long time) {
      return first <= time && time <= last;
    }
  }

  private final Histories<AddressSpace> spaces = new Histories<>(AddressSpace.EMPTY);
  private final Histories<String> names = new Histories<>("");
  private final IntIntHashMap processes = new IntIntHashMap();

  void map(long time, int pid, Mapping mapping) {
    spaces.add(pid, time, spaces.at(pid, time).with(mapping));
    processes.put(pid, pid);
  }

  void name(long time, int pid, int tid, String name, boolean exec) {
    names.add(tid, time, name);
    processes.put(tid, pid);
    if (exec) {
      spaces.add(pid, time, AddressSpace.EMPTY);
    }
  }

  void fork(long time, int pid, int tid, int parentPid, int parentTid) {
    names.add(tid, time, names.at(parentTid, time));
    processes.put(tid, pid);
    if (pid != parentPid) {
      spaces.add(pid, time, spaces.at(parentPid, time));
    }
  }

  AddressSpace space(int pid, long time) {
    return spaces.at(pid, time);
  }

  Spell<AddressSpace> spaceAround(int pid, long time) {
    return spaces.around(pid, time);
  }

  /** Empty if the recording does not tell. */
  String nameOf(int tid, long time) {
    return names.at(tid, time);
  }

  int processOf(int tid) {
    return processes.getOrDefault(tid, UNNAMED);
  }

  private static final class Histories<T> {
    private record History<T>(LongArrayList times, List<T> values) {
      int changesUpTo(long time) {
        int low = 0;
        int high = times.size();
        while (low < high) {
          int middle = (low + high) >>> 1;
          if (times.buffer[middle] <= time) {
            low = middle + 1;
          } else {
            high = middle;
          }
        }
        return low;
      }
    }

    private final IntObjectHashMap<History<T>> byTask = new IntObjectHashMap<>();
    private final T initial;

    Histories(T initial) {
      this.initial = initial;
    }

    void add(int task, long time, T value) {
      History<T> history = byTask.get(task);
      if (history == null) {
        history = new History<>(new LongArrayList(), new ArrayList<>(1));
        byTask.put(task, history);
      }
      history.times.add(time);
      history.values.add(value);
    }

    T at(int task, long time) {
      History<T> history = byTask.get(task);
      int changes = history == null ? 0 : history.changesUpTo(time);
      return changes == 0 ? initial : history.values.get(changes - 1);
    }

    Spell<T> around(int task, long time) {
      History<T> history = byTask.get(task);
      if (history == null) {
        return new Spell<>(Long.MIN_VALUE, Long.MAX_VALUE, initial);
      }
      int changes = history.changesUpTo(time);
      return new Spell<>(
          changes == 0 ? Long.MIN_VALUE : history.times.get(changes - 1),
          changes == history.times.size() ? Long.MAX_VALUE : history.times.get(changes) - 1,
          changes == 0 ? initial : history.values.get(changes - 1));
    }
  }
}
