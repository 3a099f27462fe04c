package dev.hotlens.binary.debug;

import dev.hotlens.io.Notice;
import java.util.List;
import java.util.stream.Stream;

/**
 * The functions that some source files declare.
 *
 * @param definitions by line, then linkage name
 * @param notices why some may be missing: a broken unit, a missing .dwo, -gline-tables-only
 */
public record Declarations(List<Definition> definitions, List<Notice> notices) {
  /** The notices for a profile that can be paired with functions only by their linkage names. */
  public List<Notice> noticesNeedingLinkageNames() {
    Stream<Notice> unpaired =
        definitions.stream()
            .map(Definition::function)
            .filter(function -> function.missing().linkageName())
            .limit(1)
            .map(Declarations::unpaired);
    return Stream.concat(notices.stream(), unpaired).distinct().toList();
  }

  /** Says that a function gets no counts for want of its linkage name. */
  public static Notice unpaired(SourceFunction function) {
    return Notice.warning("binary.noLinkageName").with("function", function.name());
  }
}
