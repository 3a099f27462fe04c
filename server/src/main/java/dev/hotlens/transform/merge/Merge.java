package dev.hotlens.transform.merge;

import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Destination;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.profile.ProfileFormat;
import dev.hotlens.profile.instr.IncompatibleProfilesException;
import dev.hotlens.transform.SparedFiles;
import dev.hotlens.transform.instr.HeapProfiles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Takes each input in turn, reports on it, and writes the sum unless too many have failed. */
public final class Merge {
  /** When unreadable inputs fail the merge: if any is, or only if all are. */
  public enum FailureMode {
    ANY,
    ALL,
    WARN
  }

  /** The adding and writing of one kind of profile. */
  public interface Sum {
    /** Does the part of the work that needs no order. Any thread may call it. */
    Addend read(InputFile file);

    /** The most threads to use. */
    int threads();

    /** Returns what was written, in a few words. */
    String write(Destination output, Consumer<Notice> listener);
  }

  /** An input that is ready to be added. */
  public interface Addend {
    /**
     * Returns what words the file's content briefly. If {@code mayFail}, a damaged file adds
     * nothing.
     */
    Supplier<String> add(long weight, boolean mayFail);
  }

  /** Past this many inputs, only those with a fault are listed unless all are asked for. */
  private static final int MAX_LISTED = 10;

  private final List<MergeInput> files;
  private final FailureMode mode;
  private final boolean listsAll;
  private final Consumer<Notice> listener;
  private final Monitor monitor;

  public Merge(
      List<MergeInput> inputs,
      FailureMode mode,
      boolean verbose,
      Consumer<Notice> listener,
      Monitor monitor) {
    this.files = MergeInput.filesOf(inputs);
    this.mode = mode;
    this.listsAll = verbose || files.size() <= MAX_LISTED;
    this.listener = listener;
    this.monitor = monitor;
  }

  /** That of the first input that is a sample or instrumentation profile. */
  public ProfileFormat.Family family() {
    return files.stream()
        .map(input -> ProfileFormat.of(input.open()).family())
        .filter(
            family ->
                family == ProfileFormat.Family.SAMPLE
                    || family == ProfileFormat.Family.INSTRUMENTATION)
        .findFirst()
        .orElse(ProfileFormat.Family.INSTRUMENTATION);
  }

  /** Returns a sentence on what was done. */
  public String run(Sum sum, Destination output) {
    SparedFiles.refuseAsOutput(output, List.of());
    List<BadInputException> faults = new ArrayList<>();
    int merged = 0;
    var reader = new ReadAhead(files, sum);
    for (int i = 0; i < files.size(); i++) {
      monitor.checkCancelled();
      monitor.progress("Merging", i, files.size());
      InputFile file = null;
      try {
        ReadAhead.Opened opened = reader.next();
        file = opened.file();
        merged += add(opened, files.get(i).weight()) ? 1 : 0;
      } catch (IncompatibleProfilesException e) {
        throw e;
      } catch (BadInputException e) {
        // A lenient merge leaves out what is damaged, but this is sound data.
        if (file != null && !file.hasChanged() && HeapProfiles.isOne(file)) {
          throw HeapProfiles.refusal(file.name());
        }
        faults.add(e);
      }
    }
    boolean fails = merged == 0 || (mode == FailureMode.ANY && !faults.isEmpty());
    for (BadInputException fault :
        faults.subList(0, fails ? Math.max(0, faults.size() - 1) : faults.size())) {
      listener.accept(
          fails
              ? fault.notice()
              : Notice.warning("merge.inputLeftOut").with("cause", fault.notice()));
    }
    if (fails) {
      throw faults.isEmpty()
          ? ProfileFormat.EMPTY.mismatch(
              files.size() == 1
                  ? files.get(0).open().name()
                  : files.get(0).open().name() + ", like every other input",
              "a profile")
          : faults.get(faults.size() - 1);
    }
    String written = sum.write(output, listener);
    return "Merged %d%s %s into %s: %s"
        .formatted(
            merged,
            merged < files.size() ? " of " + files.size() : "",
            files.size() == 1 ? "file" : "files",
            output.name(),
            written);
  }

  private boolean add(ReadAhead.Opened opened, long weight) {
    InputFile file = opened.file();
    if (file.size() == 0) {
      listener.accept(Notice.warning("io.emptyFile").with("file", file.name()));
      return false;
    }
    Supplier<String> held = opened.addend().get().add(weight, mode != FailureMode.ANY);
    if (listsAll) {
      listener.accept(
          Notice.info("merge.inputAdded")
              .with("file", file.name())
              .with(
                  "content",
                  held.get() + (weight == 1 ? "" : ", weight " + Long.toUnsignedString(weight))));
    }
    return true;
  }
}
