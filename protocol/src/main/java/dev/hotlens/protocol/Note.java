package dev.hotlens.protocol;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that the user should know, in whole sentences.
 *
 * @param severity info, warning or error
 * @param actions buttons that mend it
 */
public record Note(String severity, String text, @Nullable List<Action> actions) {
  public Note(String severity, String text) {
    this(severity, text, null);
  }

  /**
   * A button. A client leaves out one whose kind it does not know.
   *
   * @param kind open (the target is a URI), setting (a key), selectProfile, selectBinary,
   *     loadOlderRun, record or reload
   */
  public record Action(String title, String kind, @Nullable String target) {}
}
