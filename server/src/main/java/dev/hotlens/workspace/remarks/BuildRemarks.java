package dev.hotlens.workspace.remarks;

import dev.hotlens.io.Notice;
import dev.hotlens.remarks.Remark;
import dev.hotlens.workspace.locate.RemarkText;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/**
 * The remarks of some files, on the versions of the source files that they were made on.
 *
 * @param files those that could be read
 * @param total how many remarks they hold, kept or not
 * @param unplaced those that have no place, or one in a file that is not here
 * @param compiled the names of all functions that the files mention as compiled
 */
public record BuildRemarks(
    List<Path> files,
    long total,
    List<OnText> texts,
    List<Remark> unplaced,
    Supplier<Set<String>> compiled,
    List<Notice> notices) {
  /**
   * The remarks on one version of one file.
   *
   * @param isEditable the file is the user's, and no toolchain's
   * @param ofOtherBuild than the one that was profiled
   */
  public record OnText(
      RemarkText text, boolean isEditable, boolean ofOtherBuild, List<Located> remarks) {}

  /**
   * A remark at a 1-based line of its text.
   *
   * @param isInlined the remark names a library's line, which was inlined into this one
   */
  public record Located(Remark remark, int line, boolean isInlined) {
    /** Whether a loop may be named by a line of its body, as gcc names it by its exit. */
    public boolean mayBeInBody() {
      return !isInlined && remark.header().isOfGccVectorizer();
    }
  }

  public List<Path> editableSources() {
    return texts.stream()
        .filter(OnText::isEditable)
        .map(each -> each.text.path())
        .distinct()
        .toList();
  }

  public static BuildRemarks none(Notice why) {
    return new BuildRemarks(List.of(), 0, List.of(), List.of(), Set::of, List.of(why));
  }
}
