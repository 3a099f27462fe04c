package dev.hotlens.lsp.session;

import dev.hotlens.io.Notice;
import dev.hotlens.lsp.rpc.Uris;
import dev.hotlens.protocol.Note;
import dev.hotlens.protocol.Note.Action;
import dev.hotlens.report.notices.Notes;
import dev.hotlens.workspace.settings.SettingsReader;
import java.util.List;

/** Gives each notice of a folder the buttons that mend it. */
record NoteActions(Folder folder) {
  private static final Action SELECT_PROFILE = new Action("Select Profile", "selectProfile", null);
  private static final Action SELECT_BINARY = new Action("Select Binary", "selectBinary", null);
  private static final Action RELOAD = new Action("Reload", "reload", null);

  /** Only notices about settings name their source. */
  static boolean isAboutSettings(Notice notice) {
    return notice.fields().containsKey("source");
  }

  Note noteOf(Notice notice) {
    Note plain = Notes.of(List.of(notice)).get(0);
    List<Action> actions = of(notice);
    return actions.isEmpty() ? plain : new Note(plain.severity(), plain.text(), actions);
  }

  private List<Action> of(Notice notice) {
    Object setting = notice.fields().get("setting");
    Object source = notice.fields().get("source");
    boolean inFile =
        source != null
            ? source.equals(SettingsReader.FILE_NAME)
            : setting != null
                && !folder.settings.gives(setting.toString())
                && folder.snapshot().fileSettings().containsKey(setting.toString());
    if (inFile) {
      return List.of(
          new Action("Open " + SettingsReader.FILE_NAME, "open", uriOf(SettingsReader.FILE_NAME)));
    }
    if (setting != null) {
      return List.of(new Action("Open Setting", "setting", setting.toString()));
    }
    return switch (notice.code()) {
      case "workspace.onlyOlderRun" -> List.of(new Action("Load It", "loadOlderRun", null));
      case "workspace.binaryPinned", "workspace.noBinaryFits", "perf.binaryMissing" ->
          List.of(SELECT_BINARY);
      case "perf.noFramePointers", "perf.someWithoutFramePointers" ->
          List.of(new Action("Record", "record", null));
      case "editor.unloaded", "editor.loadCancelled" -> List.of(RELOAD);
      default ->
          notice.severity() == Notice.Severity.ERROR && source == null
              ? List.of(SELECT_PROFILE, SELECT_BINARY)
              : List.of();
    };
  }

  private String uriOf(String file) {
    return Uris.of(folder.root().resolve(file));
  }
}
