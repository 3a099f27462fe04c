package dev.hotlens.analysis.code;

import dev.hotlens.analysis.annotate.AnnotatedFile;
import dev.hotlens.analysis.annotate.AnnotatedLine;
import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.heat.Place;
import dev.hotlens.heat.RecordedFile;
import dev.hotlens.heat.code.CodeFrame;
import dev.hotlens.io.Notice;
import dev.hotlens.text.Document;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.locate.TrackedFile;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/** Leads from the frames of instructions to the source as it is now, and to its counts. */
final class SourceLines {
  private final WorkspaceView workspace;
  private final LoadedProfile profile;
  private final Map<RecordedFile, Optional<TrackedFile>> built = new HashMap<>();
  private final Map<Path, Optional<AnnotatedFile>> counted = new HashMap<>();

  SourceLines(WorkspaceView workspace, LoadedProfile profile) {
    this.workspace = workspace;
    this.profile = profile;
  }

  List<Listing.Source> of(List<CodeFrame> stack) {
    return stack.stream().map(this::of).toList();
  }

  private Listing.Source of(CodeFrame frame) {
    String function = frame.function().name();
    Place place = frame.place();
    if (place == null) {
      return new Listing.Source(function, null, null, 0, "", false);
    }
    TrackedFile tracked = built.computeIfAbsent(place.file(), this::track).orElse(null);
    int then = tracked == null ? 0 : tracked.file().recordedLines().lineOf(place);
    if (tracked == null || then == 0) {
      return new Listing.Source(function, null, place.file().path(), place.line(), "", false);
    }
    Path file = tracked.file().path();
    Document compiled = tracked.file().profiledText();
    int now = tracked.currentLine(then);
    boolean isKnown = then <= compiled.lineCount() && (now != 0 || !tracked.file().isTextLost());
    return new Listing.Source(
        function,
        file,
        workspace.nameOf(file),
        now,
        isKnown ? compiled.line(then).strip() : "",
        now == 0 || tracked.isStale(then));
  }

  /** That of the innermost line. */
  OptionalLong countOf(List<Listing.Source> stack) {
    Path file = stack.isEmpty() ? null : stack.get(0).file();
    AnnotatedLine line =
        file == null || stack.get(0).line() == 0
            ? null
            : counted
                .computeIfAbsent(file, this::annotate)
                .map(annotated -> annotated.lineAt(stack.get(0).line()))
                .orElse(null);
    return line == null ? OptionalLong.empty() : OptionalLong.of(line.count());
  }

  /** What is in doubt about the texts of the files that were met. */
  List<Notice> notices() {
    return built.values().stream()
        .flatMap(Optional::stream)
        .flatMap(tracked -> tracked.file().textNotices().stream())
        .filter(notice -> notice.severity() != Notice.Severity.INFO)
        .distinct()
        .toList();
  }

  private Optional<TrackedFile> track(RecordedFile recorded) {
    return Optional.ofNullable(profile.localPath(recorded))
        .map(profile::fileAsBuilt)
        .map(workspace::track);
  }

  private Optional<AnnotatedFile> annotate(Path path) {
    return Optional.ofNullable(profile.file(path)).map(file -> workspace.annotate(profile, file));
  }
}
