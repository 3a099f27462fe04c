package dev.hotlens.report.notices;

import dev.hotlens.io.Notice;
import dev.hotlens.protocol.Note;
import java.util.List;
import java.util.Locale;

/** Notices as the protocol carries them. */
public final class Notes {
  private Notes() {}

  public static List<Note> of(List<Notice> notices) {
    return notices.stream()
        .distinct()
        .map(
            notice ->
                new Note(
                    notice.severity().name().toLowerCase(Locale.ROOT),
                    FrontEnd.EDITOR.text(notice)))
        .toList();
  }
}
