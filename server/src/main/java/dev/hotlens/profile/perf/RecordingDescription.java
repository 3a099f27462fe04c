package dev.hotlens.profile.perf;

import com.carrotsearch.hppc.LongObjectHashMap;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What a recording holds, told without any binary. The lists are of its first event, busiest first.
 *
 * @param events those that have samples
 */
public record RecordingDescription(
    List<Event> events,
    List<FileSamples> files,
    List<TaskSamples> processes,
    List<TaskSamples> threads,
    List<Notice> notices) {

  /** The samples that were taken in a file's own code. */
  public record FileSamples(MappedFile file, long samples) {}

  /** A process or thread under one of its names, which is empty if the recording does not tell. */
  public record TaskSamples(int id, String name, long samples) {}

  public static RecordingDescription of(InputFile file, Monitor monitor) {
    Recording recording = Recording.open(file, monitor);
    long[] byFile = new long[recording.files().size()];
    var processes = new TaskCounter(recording);
    var threads = new TaskCounter(recording);
    recording.read(
        Selection.DEFAULT,
        sample -> {
          byFile[sample.depth() == 0 ? Location.UNMAPPED : Location.file(sample.frame(0))] +=
              sample.count;
          processes.add(sample.pid, sample);
          threads.add(sample.tid, sample);
        },
        monitor);
    List<FileSamples> files = new ArrayList<>();
    for (int i = 0; i < byFile.length; i++) {
      if (byFile[i] != 0) {
        files.add(new FileSamples(recording.files().get(i), byFile[i]));
      }
    }
    files.sort(Comparator.comparingLong(FileSamples::samples).reversed());
    return new RecordingDescription(
        recording.events(),
        files,
        processes.busiestFirst(),
        threads.busiestFirst(),
        recording.notices(Selection.DEFAULT));
  }

  private static final class TaskCounter {
    private final Recording recording;
    private final LongObjectHashMap<Map<String, Long>> byTask = new LongObjectHashMap<>();

    TaskCounter(Recording recording) {
      this.recording = recording;
    }

    void add(int task, Sample sample) {
      if (task == Tasks.UNNAMED) {
        return;
      }
      if (!byTask.containsKey(task)) {
        byTask.put(task, new HashMap<>());
      }
      byTask.get(task).merge(recording.nameOf(task, sample.time), sample.count, Long::sum);
    }

    List<TaskSamples> busiestFirst() {
      List<TaskSamples> tasks = new ArrayList<>();
      for (var task : byTask) {
        int id = (int) task.key;
        task.value.forEach((name, samples) -> tasks.add(new TaskSamples(id, name, samples)));
      }
      tasks.sort(
          Comparator.comparingLong(TaskSamples::samples)
              .reversed()
              .thenComparingInt(TaskSamples::id));
      return tasks;
    }
  }
}
