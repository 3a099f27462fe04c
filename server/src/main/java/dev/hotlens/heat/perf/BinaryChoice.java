package dev.hotlens.heat.perf;

import dev.hotlens.binary.Binary;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Notice;
import dev.hotlens.profile.perf.MappedFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Picks, from the candidates for one mapped file, the first with code and with debug info. */
final class BinaryChoice {
  private final MappedFile file;
  private final InputFile recording;
  private @Nullable Binary code;
  private @Nullable Binary debug;
  private @Nullable BadInputException refusal;

  /** Whether the refusal is only that the program has been built again since. */
  private boolean foundRebuilt;

  BinaryChoice(MappedFile file, InputFile recording) {
    this.file = file;
    this.recording = recording;
  }

  /** {@code named} tells a file that the user chose from one that was found. */
  void offer(Binary binary, boolean named) {
    if (file.buildId() != null && !file.hasBuildId(binary.buildId())) {
      foundRebuilt |= !named && refusal == null;
      refuse(
          named
              ? file.rebuilt(binary.file().path(), binary.buildId(), recording.path())
              : new BadInputException(about(Notice.error("perf.rebuiltWithoutCopy"))));
      return;
    }
    // With no recorded id, a second file counts only if it is of the same build as the first.
    Binary first = code != null ? code : debug;
    if (first != null && (first.buildId() == null || !first.buildId().equals(binary.buildId()))) {
      return;
    }
    // The kernel is placed by a symbol, so its debug file is enough.
    if (code == null && (file.isKernel() || binary.object().hasCode())) {
      code = binary;
    }
    if (debug == null && binary.hasDebugInfo()) {
      debug = binary;
    }
  }

  void refuse(BadInputException cause) {
    refusal = refusal == null ? cause : refusal;
  }

  boolean wasOffered() {
    return code != null || debug != null || refusal != null;
  }

  boolean isSettled() {
    return code != null && debug != null;
  }

  @Nullable Binary code() {
    return code;
  }

  Binary debug(Binary otherwise) {
    return Objects.requireNonNullElse(debug, otherwise);
  }

  /** Why nothing with code was found. */
  BadInputException failure() {
    if (debug != null) {
      return new BadInputException(
          debug.file().name(),
          "it holds only debug info, which cannot place the samples of " + recording.name(),
          "Name " + file.baseName() + " itself too");
    }
    return refusal != null ? refusal : file.missing(recording.path());
  }

  List<Notice> doubts(Binary chosen) {
    List<Notice> doubts = new ArrayList<>();
    if (foundRebuilt) {
      doubts.add(about(Notice.info("perf.rebuiltSince")));
    } else if (refusal != null) {
      doubts.add(
          Notice.warning("perf.usingInstead")
              .with("cause", refusal.notice())
              .with("binary", chosen.file().name()));
    }
    if (file.buildId() == null) {
      doubts.add(file.unverified(chosen.file(), recording));
    }
    return doubts;
  }

  private Notice about(Notice notice) {
    return notice.with("name", file.baseName()).with("recording", recording.name());
  }
}
