package dev.hotlens.heat;

import dev.hotlens.binary.debug.DebugInfo;
import dev.hotlens.binary.debug.SourceFile;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** What debug info tells of how recorded files belong together. Safe for any thread. */
public record CompiledFiles(List<DebugInfo> debugInfos) {
  /** For counts whose lines do not come from debug info. */
  public static final CompiledFiles NONE = new CompiledFiles(List.of());

  private static final int UNITS_OF_EACH_BINARY = 8;

  /** The main files of some compiles that used this file. */
  public List<RecordedFile> mainFilesUsing(RecordedFile file) {
    return ofEach(info -> info.mainFilesUsing(DebugInfos.sourceFile(file), UNITS_OF_EACH_BINARY));
  }

  /** The file's paths below the other root, in a build that recorded two. */
  public List<RecordedFile> otherSpellingsOf(RecordedFile file) {
    return ofEach(info -> info.otherSpellingsOf(DebugInfos.sourceFile(file)));
  }

  private List<RecordedFile> ofEach(Function<DebugInfo, List<SourceFile>> query) {
    Set<RecordedFile> files = new LinkedHashSet<>();
    for (DebugInfo info : debugInfos) {
      query.apply(info).forEach(file -> files.add(DebugInfos.recorded(file)));
    }
    return List.copyOf(files);
  }
}
