package dev.hotlens.profile.perf;

import com.carrotsearch.hppc.IntHashSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Keeps the processes or threads that the user named, by id or by their name at the time. */
final class TaskFilter {
  /** The kernel cuts a task's name to this length. */
  private static final int NAME_LENGTH = 15;

  private final Tasks tasks;
  private final IntHashSet ids = new IntHashSet();
  private final Set<String> names = new HashSet<>();

  TaskFilter(Tasks tasks, List<String> wanted) {
    this.tasks = tasks;
    for (String word : wanted) {
      String name = word.strip();
      names.add(name.substring(0, Math.min(name.length(), NAME_LENGTH)));
      if (name.matches("\\d{1,9}")) {
        ids.add(Integer.parseInt(name));
      }
    }
  }

  boolean keeps(int task, long time) {
    return names.isEmpty() || ids.contains(task) || names.contains(tasks.nameOf(task, time));
  }

  /** The task to take a sample for that names none. */
  int presumed() {
    return ids.size() == 1 ? ids.toArray()[0] : Tasks.UNNAMED;
  }
}
