package dev.hotlens.profile.perf;

import dev.hotlens.io.BadInputException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which samples of a recording to read.
 *
 * @param event a name, with or without its modifiers; null for the first that has samples
 * @param processes ids or command names; empty for all
 * @param threads ids or names; empty for all
 */
public record Selection(@Nullable String event, List<String> processes, List<String> threads) {
  public static final Selection DEFAULT = new Selection(null, List.of(), List.of());

  /** The error for when the processes and threads that were asked for have no samples. */
  public BadInputException leavesNothingOf(String recording) {
    List<String> wanted = new ArrayList<>();
    if (!processes.isEmpty()) {
      wanted.add("process " + String.join(" or ", processes));
    }
    if (!threads.isEmpty()) {
      wanted.add("thread " + String.join(" or ", threads));
    }
    return new BadInputException(
        recording,
        "it has no samples of " + String.join(" and ", wanted),
        "Choose among the processes and threads that hotlens show lists");
  }
}
