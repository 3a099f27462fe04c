package dev.hotlens.workspace.record;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Environment;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.io.process.Outcome;
import dev.hotlens.io.process.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds flags for {@code perf record} that work on this machine, by trying them on a short run. */
final class PerfFlags {
  /** perf's own buffer holds only a few dozen copies of a stack. How much may be locked varies. */
  private static final List<String> BUFFERS = List.of("8M", "2M", "1M");

  /** Waiting for BPF events costs perf a second at its end. Before 5.1 it has no such flag. */
  private static final String NO_BPF = "--no-bpf-event";

  /** New kernels refuse an ordinary user call chains that may enter the kernel. Since perf 5.3. */
  private static final String USER_CHAINS = "--user-callchains";

  private static final Pattern PARANOID_LEVEL =
      Pattern.compile("(?:perf_event_paranoid setting|current value) is (-?\\d{1,3})");
  private static final int HIGHEST_LEVEL_THAT_RECORDS = 2;
  private static final Duration TIME_LIMIT = Duration.ofMinutes(1);
  private static final int QUOTED_LINES = 4;

  private final Environment environment;
  private final Sampling sampling;
  private final Deque<String> buffers = new ArrayDeque<>(BUFFERS);
  private String event;
  private final List<String> optional = new ArrayList<>(List.of(NO_BPF));
  private boolean seesKernel = true;
  private boolean copiesStacks = true;

  private PerfFlags(Environment environment, Sampling sampling) {
    this.environment = environment;
    this.sampling = sampling;
    this.event = sampling.event();
  }

  /**
   * Throws, with the fix, if perf cannot record at all.
   *
   * @param scratch a file to record into, which is deleted again
   */
  static PerfFlags find(Environment environment, Sampling sampling, Path scratch, Monitor monitor) {
    var flags = new PerfFlags(environment, sampling);
    while (true) {
      // This run also leaves the vDSO, libc and the kernel's symbols in perf's build-id cache.
      Outcome trial = flags.attempt(scratch, monitor);
      var unused = scratch.toFile().delete();
      if (trial.succeeded()) {
        return flags;
      }
      String complaint = trial.err() + trial.text();
      if (!flags.giveWayTo(complaint)) {
        throw new BadInputException(explain(complaint));
      }
    }
  }

  /** Records quietly, and copies nothing to perf's cache, which nothing ever empties. */
  List<String> recording(List<String> command, Path output) {
    return words(List.of("--quiet", "--no-buildid-cache"), command, output);
  }

  List<Notice> notices() {
    return copiesStacks ? List.of() : List.of(Notice.warning("record.noStackCopies"));
  }

  private List<String> words(List<String> more, List<String> command, Path output) {
    List<String> words =
        new ArrayList<>(
            List.of("perf", "record", "-e", event, "-F", String.valueOf(sampling.frequency())));
    words.addAll(List.of("--call-graph", copiesStacks ? "dwarf," + sampling.stackBytes() : "fp"));
    // Without it, a library that only calls others has no build id.
    words.add("--buildid-all");
    if (!buffers.isEmpty()) {
      words.addAll(List.of("-m", buffers.getFirst()));
    }
    words.addAll(optional);
    words.addAll(more);
    words.addAll(List.of("-o", output.toString(), "--"));
    words.addAll(command);
    return words;
  }

  private Outcome attempt(Path scratch, Monitor monitor) {
    try {
      List<String> words = words(List.of(), List.of("/bin/sh", "-c", ":"), scratch);
      return new Program(environment, words, TIME_LIMIT).run(monitor);
    } catch (IOException e) {
      throw new BadInputException(noPerf(), e);
    }
  }

  /** Asks for less of whatever perf complains of. False if there is nothing to give up. */
  private boolean giveWayTo(String complaint) {
    if (optional.removeIf(flag -> complaint.contains(flag.substring(2)))) {
      return true;
    }
    if (!buffers.isEmpty()
        && (complaint.contains("mapping pages") || complaint.contains("failed to mmap"))) {
      buffers.removeFirst();
    } else if (copiesStacks && complaint.contains("Unknown --call-graph option")) {
      copiesStacks = false;
    } else if (seesKernel && isRefusal(complaint)) {
      seesKernel = false;
      event += event.matches("[\\w.-]+") ? ":u" : "";
      optional.add(USER_CHAINS);
    } else {
      return false;
    }
    return true;
  }

  private static boolean isRefusal(String complaint) {
    return Stream.of("perf_event_paranoid", "No permission", "Operation not permitted")
        .anyMatch(complaint::contains);
  }

  private static Notice explain(String complaint) {
    // Debian's and Ubuntu's perf may be a script that looks for the running kernel's own.
    if (complaint.contains("perf not found for kernel")
        || complaint.matches("(?s).*linux-perf-\\S+ is not installed.*")) {
      return noPerf();
    }
    Matcher level = PARANOID_LEVEL.matcher(complaint);
    boolean levelAllows =
        level.find() && Integer.parseInt(level.group(1)) <= HIGHEST_LEVEL_THAT_RECORDS;
    if (complaint.contains("perf_event_paranoid") && !levelAllows) {
      return Notice.error("record.paranoid");
    }
    if (isRefusal(complaint)) {
      return Notice.error("record.forbidden");
    }
    String quote =
        complaint
            .lines()
            .map(String::strip)
            .filter(line -> !line.isEmpty() && !line.equals("Error:"))
            .limit(QUOTED_LINES)
            .collect(Collectors.joining(" "));
    return Notice.error("record.perfFailed")
        .with("complaint", quote.isEmpty() ? "it gave no reason" : quote.replaceFirst("\\.$", ""));
  }

  private static Notice noPerf() {
    if (!Files.isDirectory(Path.of("/proc/self"))) {
      return Notice.error("record.notLinux");
    }
    byte[] release = LocalFiles.readIfPresent(Path.of("/etc/os-release"));
    String command = release == null ? null : installCommand(new String(release, UTF_8));
    return command == null
        ? Notice.error("record.noPerf")
        : Notice.error("record.noPerfPackage").with("command", command);
  }

  /** For the text of os-release; null for a distribution that is not known. */
  static @Nullable String installCommand(String release) {
    // ID comes before ID_LIKE, which lists the nearest relative first.
    return Stream.of("ID=", "ID_LIKE=")
        .flatMap(
            key ->
                release
                    .lines()
                    .filter(line -> line.startsWith(key))
                    .map(line -> line.substring(key.length())))
        .flatMap(ids -> Pattern.compile("[\"'\\s]+").splitAsStream(ids))
        .map(
            id ->
                switch (id) {
                  case "ubuntu" -> "sudo apt install linux-tools-common linux-tools-$(uname -r)";
                  case "debian" -> "sudo apt install linux-perf";
                  case "fedora", "rhel" -> "sudo dnf install perf";
                  case "arch" -> "sudo pacman -S perf";
                  case "suse" -> "sudo zypper install perf";
                  case "alpine" -> "sudo apk add perf";
                  default -> "";
                })
        .filter(command -> !command.isEmpty())
        .findFirst()
        .orElse(null);
  }
}
