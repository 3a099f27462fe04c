package dev.hotlens.workspace.locate;

import dev.hotlens.io.Notice;
import dev.hotlens.vcs.History;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The outcome of a search for a file's profiled text.
 *
 * @param version null if the text is lost, so that {@code text} is only what could be made of
 *     others
 * @param verified it has the MD5 that the compiler recorded
 * @param lineThen of a declaration in the binaries; null unless the profile is of an earlier text
 */
record FoundText(
    ProfiledText text,
    History.@Nullable Version version,
    boolean verified,
    List<Notice> notices,
    @Nullable IntUnaryOperator lineThen) {

  FoundText(
      ProfiledText text,
      History.@Nullable Version version,
      boolean verified,
      List<Notice> notices) {
    this(text, version, verified, notices, null);
  }
}
