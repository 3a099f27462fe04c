package dev.hotlens.binary.debug;

import dev.hotlens.io.Notice;
import java.util.List;

/**
 * The functions that some source files declare.
 *
 * @param definitions by line, then linkage name
 * @param notices why some may be missing: a broken unit, a missing .dwo, -gline-tables-only
 */
public record Declarations(List<Definition> definitions, List<Notice> notices) {}
