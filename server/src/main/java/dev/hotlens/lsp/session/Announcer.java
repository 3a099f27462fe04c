package dev.hotlens.lsp.session;

import static java.util.Objects.requireNonNullElse;

import dev.hotlens.io.Notice;
import dev.hotlens.lsp.rpc.Client;
import dev.hotlens.lsp.rpc.Threads;
import dev.hotlens.protocol.Notifications;
import dev.hotlens.protocol.Status;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;

/** Tells the editor that something has changed, each editor in the way that it can take. */
public final class Announcer {
  /** Long enough for another server's first answer to have been drawn. */
  private static final int SECOND_REFRESH_MILLIS = 500;

  /** A file that is still being written is no news: it will be read again. */
  private static final int SETTLE_MILLIS = 1_200;

  private final Client client;
  private final Threads threads;
  private final List<Folder> folders;
  private final Documents documents;
  private final Set<String> awaitingHints = ConcurrentHashMap.newKeySet();
  private final Map<Folder, Set<Notice>> told = new WeakHashMap<>();
  private final Set<String> asked = ConcurrentHashMap.newKeySet();

  Announcer(Client client, Threads threads, List<Folder> folders, Documents documents) {
    this.client = client;
    this.threads = threads;
    this.folders = folders;
    this.documents = documents;
  }

  /** Under the lock, so that an older status never overtakes a newer. */
  public synchronized void status() {
    if (client.hasExtension()) {
      client.notify(Notifications.STATUS_CHANGED.name(), Statuses.of(folders));
    }
  }

  void refresh() {
    refreshHints();
    client.refreshLenses();
  }

  void refreshHints() {
    documents.now().keySet().forEach(this::expectHints);
    client.refreshHints();
  }

  void expectHints(String uri) {
    if (!client.hasExtension()) {
      awaitingHints.add(uri);
    }
  }

  /**
   * Neovim draws only the first server's answer to an opened file, and the old hints if it redraws
   * before a refresh is answered, until it is told to ask again.
   */
  public void answeredHints(String uri) {
    if (awaitingHints.remove(uri)) {
      threads.after(SECOND_REFRESH_MILLIS, client::refreshHints);
    }
  }

  void tellNotices(Folder folder) {
    boolean hasError =
        folder.notices().stream().anyMatch(notice -> notice.severity() == Notice.Severity.ERROR);
    threads.after(
        hasError ? SETTLE_MILLIS : 0,
        () -> {
          if (!folder.isLoading()
              && !(hasError
                  && folder.snapshot().inputsChanged()
                  && folder.snapshot().hasErrors())) {
            tellNews(folder);
          }
        });
  }

  /** Puts each new question about a path to the user. */
  public void askAbout(Folder folder) {
    for (Status.Question question : Statuses.questions(folder.snapshot())) {
      if (!asked.add(question.text())) {
        continue;
      }
      status();
      if (!client.hasExtension()) {
        threads.slow.execute(
            () -> {
              int chosen =
                  client.ask(
                      question.text(),
                      question.answers().stream().map(Status.Answer::label).toList());
              if (chosen >= 0) {
                folder.settings.mapPaths(question.answers().get(chosen).pathMap());
                var unused = folder.reload(false);
              }
            });
      }
    }
  }

  /** On the timer's thread alone. The extension shows notices itself, from the status. */
  private void tellNews(Folder folder) {
    Set<Notice> now = new LinkedHashSet<>(folder.notices());
    Set<Notice> before = requireNonNullElse(told.put(folder, now), Set.of());
    for (Notice notice : now) {
      if (!before.contains(notice)) {
        client.log(notice);
        if (!client.hasExtension() && notice.severity() != Notice.Severity.INFO) {
          client.show(notice);
        }
      }
    }
  }
}
