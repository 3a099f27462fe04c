package dev.hotlens.protocol;

import java.util.List;

/** Likely bases for a review, the likeliest first. Empty outside a repository. */
public record Revisions(List<Revision> revisions) {
  /** {@code name} is what a review takes as its base. */
  public record Revision(String name, String description) {}
}
