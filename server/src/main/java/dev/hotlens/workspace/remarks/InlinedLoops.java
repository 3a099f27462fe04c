package dev.hotlens.workspace.remarks;

import static java.util.Objects.requireNonNull;

import dev.hotlens.binary.debug.DebugInfo;
import dev.hotlens.binary.debug.Definition;
import dev.hotlens.binary.debug.Frame;
import dev.hotlens.binary.debug.FunctionCode;
import dev.hotlens.binary.debug.SourceFile;
import dev.hotlens.heat.DebugInfos;
import dev.hotlens.heat.Place;
import dev.hotlens.remarks.Remark;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.locate.ProfiledFile;
import dev.hotlens.workspace.locate.RemarkTexts;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the user's line into which a library's loop was inlined. Rust's loops are nearly all an
 * iterator's, so their remarks name a line of the standard library.
 */
final class InlinedLoops {
  private final LoadedProfile profile;
  private final Path root;
  private final Map<String, FunctionCode> functions = new HashMap<>();
  private final Map<String, List<FunctionCode.Span>> spans = new HashMap<>();
  private final Map<SourceFile, Boolean> editable = new HashMap<>();

  /** Knows the functions that these files declare. */
  InlinedLoops(LoadedProfile profile, Path root, List<ProfiledFile> files) {
    this.profile = profile;
    this.root = root;
    List<SourceFile> spellings =
        files.stream()
            .flatMap(file -> file.recorded().stream())
            .map(DebugInfos::sourceFile)
            .toList();
    for (DebugInfo info : profile.source().compiledFiles().debugInfos()) {
      for (Definition definition : info.functionsIn(spellings).definitions()) {
        FunctionCode code =
            definition.presence() == Definition.Presence.OUT_OF_LINE
                ? info.functionAt(definition.address())
                : null;
        if (code != null) {
          functions.put(definition.function().linkageName(), code);
        }
      }
    }
  }

  /** Whether there is debug info in which to look for the loop. */
  boolean hasCodeOf(Remark loop) {
    return functions.containsKey(loop.header().function());
  }

  /** Null unless the debug info leaves just one line. */
  @Nullable Place placeOf(Remark loop) {
    Set<Place> places = placesOf(loop.header());
    for (Remark reason : loop.reasons()) {
      // A reason names a statement of the loop's body, which is as good a place as its head.
      Set<Place> ofBody = places.size() == 1 ? Set.of() : placesOf(reason.header());
      if (!Collections.disjoint(places, ofBody)) {
        places.retainAll(ofBody);
      } else if (!ofBody.isEmpty()) {
        places = ofBody;
      }
    }
    return places.size() == 1 ? places.iterator().next() : null;
  }

  private Set<Place> placesOf(Remark.Header remark) {
    FunctionCode code = functions.get(remark.function());
    Set<Place> places = new HashSet<>();
    if (code != null) {
      for (FunctionCode.Span span : spans.computeIfAbsent(remark.function(), key -> code.spans())) {
        span.stack().stream()
            .dropWhile(frame -> !isAt(frame, remark))
            .filter(frame -> frame.file() != null && isEditable(frame.file()))
            .findFirst()
            .filter(frame -> frame.line() != 0)
            .ifPresent(
                frame ->
                    places.add(
                        new Place(
                            DebugInfos.recorded(requireNonNull(frame.file())), frame.line())));
      }
    }
    return places;
  }

  private static boolean isAt(Frame frame, Remark.Header remark) {
    return frame.line() == remark.line()
        && frame.file() != null
        && SourcePaths.endsIn(frame.file().path(), remark.file());
  }

  private boolean isEditable(SourceFile file) {
    return editable.computeIfAbsent(
        file,
        key -> {
          Path local = profile.localPath(DebugInfos.recorded(key));
          return local != null && RemarkTexts.isEditable(root, local);
        });
  }
}
