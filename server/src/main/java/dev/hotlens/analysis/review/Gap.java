package dev.hotlens.analysis.review;

import dev.hotlens.io.Notice;
import java.nio.file.Path;

/**
 * Something that a review had to read and could not. It fails a gate.
 *
 * @param path the file or the submodule, or the root if the gap is not in one place
 */
public record Gap(Path path, Notice cause) {}
