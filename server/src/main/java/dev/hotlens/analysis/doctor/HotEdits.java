package dev.hotlens.analysis.doctor;

import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.heat.Declaration;
import dev.hotlens.heat.FileHeat;
import dev.hotlens.heat.Heat;
import dev.hotlens.heat.HeatScale;
import dev.hotlens.heat.LineCounts;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Parallel;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.locate.ProfiledFile;
import dev.hotlens.workspace.locate.TrackedFile;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How much of a file's hot code has been edited since it was profiled.
 *
 * @param hot its hot lines or, where the profile has no lines, its hot functions
 * @param changed those of them that were edited or deleted
 */
public record HotEdits(ProfiledFile file, long hot, long changed) {
  /** One for each file of the workspace that has hot code. */
  public static List<HotEdits> of(WorkspaceView workspace, LoadedProfile profile, Monitor monitor) {
    List<ProfiledFile> files = profile.allFiles(monitor);
    @Nullable HotEdits[] edits = new HotEdits[files.size()];
    Parallel.forEach(
        edits.length, monitor, () -> i -> edits[i] = of(workspace, profile, files.get(i)));
    return Arrays.stream(edits).filter(Objects::nonNull).toList();
  }

  private static @Nullable HotEdits of(
      WorkspaceView workspace, LoadedProfile profile, ProfiledFile file) {
    int[] hot =
        file.path().startsWith(workspace.snapshot().root())
            ? hotLines(file.heat(), profile.scale())
            : new int[0];
    if (hot.length == 0) {
      return null;
    }
    TrackedFile now = workspace.track(file);
    // A sample's offset can lead past the end of the file, where there is no line to edit.
    int last = file.isTextLost() ? Integer.MAX_VALUE : file.profiledText().lineCount();
    int[] inText = IntStream.of(hot).filter(line -> line <= last).toArray();
    return new HotEdits(file, inText.length, IntStream.of(inText).filter(now::isStale).count());
  }

  private static int[] hotLines(FileHeat heat, HeatScale scale) {
    LineCounts lines = heat.lines();
    if (lines.size() == 0) {
      return heat.declarations().stream()
          .filter(each -> scale.heat(each.evidence(), scale.rank(each)) == Heat.HOT)
          .mapToInt(Declaration::line)
          .toArray();
    }
    return IntStream.range(0, lines.size())
        .filter(i -> lines.isRanked(i) && scale.heat(scale.rank(lines, i)) == Heat.HOT)
        .map(lines::line)
        .toArray();
  }
}
