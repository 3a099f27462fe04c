package dev.hotlens.protocol;

import java.util.List;

/** The profiles and binaries found in a workspace folder, newest first. */
public record Candidates(List<Candidate> profiles, List<Candidate> binaries) {
  /**
   * One file.
   *
   * @param path as a setting would name it
   * @param family sample, instrumentation, perf, pprof, gcov or binary
   */
  public record Candidate(
      String uri, String path, String family, String description, boolean loaded) {}
}
