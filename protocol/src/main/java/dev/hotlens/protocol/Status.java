package dev.hotlens.protocol;

import java.util.List;
import java.util.Map;

/** What is loaded, or what is wrong, in each workspace folder. */
public record Status(List<Folder> folders) {
  /**
   * One workspace folder.
   *
   * @param state loading, ready, empty (no profile) or error (a last good profile may still show)
   * @param text a few words for a status bar
   * @param recording whether a profile is still being written; the counts before it may still show
   * @param fileSettings what {@code .hotlens.json} says, as JSON by key, such as "hints.show"
   */
  public record Folder(
      String uri,
      String state,
      String text,
      List<Profile> profiles,
      List<Note> notes,
      List<Question> questions,
      boolean recording,
      Map<String, String> fileSettings) {
    public Folder(
        String uri,
        String state,
        String text,
        List<Profile> profiles,
        List<Note> notes,
        List<Question> questions) {
      this(uri, state, text, profiles, notes, questions, false, Map.of());
    }
  }

  /**
   * One loaded profile.
   *
   * @param kind sample, frontend, ir, perf, pprof or gcov
   */
  public record Profile(
      String kind,
      String label,
      String description,
      List<String> files,
      List<String> binaries,
      boolean active,
      boolean baseline) {}

  /** A recorded path that fits several local files. */
  public record Question(String text, List<Answer> answers) {}

  /** Choosing it means adding these entries to the {@code pathMap} setting. */
  public record Answer(String label, Map<String, String> pathMap) {}
}
