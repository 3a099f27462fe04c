package dev.hotlens.lsp.features;

import dev.hotlens.analysis.annotate.FileView;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Failures;
import dev.hotlens.io.FileChangedException;
import dev.hotlens.lsp.rpc.Client;
import dev.hotlens.lsp.rpc.Dispatcher;
import dev.hotlens.lsp.rpc.Uris;
import dev.hotlens.lsp.session.Documents;
import dev.hotlens.lsp.session.Folder;
import dev.hotlens.lsp.session.RequestContext;
import dev.hotlens.lsp.session.Session;
import dev.hotlens.protocol.ClientCommands;
import dev.hotlens.protocol.Commands;
import dev.hotlens.protocol.DoctorParams;
import dev.hotlens.protocol.FileParams;
import dev.hotlens.protocol.HeatBands;
import dev.hotlens.protocol.LineParams;
import dev.hotlens.protocol.Requests;
import dev.hotlens.protocol.Supplement;
import dev.hotlens.report.editor.Bands;
import dev.hotlens.report.editor.Hints;
import dev.hotlens.report.editor.Hover;
import dev.hotlens.report.editor.Lenses;
import dev.hotlens.report.format.Escape;
import dev.hotlens.report.remarks.LineRemarks;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.CodeLensParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InlayHint;
import org.eclipse.lsp4j.InlayHintParams;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.jspecify.annotations.Nullable;

/** What is drawn on a document: hints, lenses, the hover and the heat beside the code. */
public final class Annotations {
  /** VS Code holds back other servers' hints until ours come, so it gets a refresh instead. */
  private static final int SHORT_WAIT_MILLIS = 300;

  private static final int LONG_WAIT_MILLIS = 15_000;

  private final Session session;
  private final Function<FileView, List<CodeLens>> moreLenses;
  private final Function<FileView, LineRemarks> remarks;

  public Annotations(
      Session session,
      Function<FileView, List<CodeLens>> moreLenses,
      Function<FileView, LineRemarks> remarks) {
    this.remarks = remarks;
    this.moreLenses = moreLenses;
    this.session = session;
  }

  public void register(Dispatcher dispatcher) {
    Executor quick = session.threads.quick;
    dispatcher.onRequest(
        "textDocument/inlayHint",
        InlayHintParams.class,
        quick,
        params -> {
          String uri = params.getTextDocument().getUri();
          return on(
              uri,
              List.of(),
              (view, document) -> {
                List<InlayHint> hints = hints(view, params.getRange());
                session.announcer.answeredHints(uri);
                return hints;
              });
        });
    dispatcher.onRequest(
        "textDocument/codeLens",
        CodeLensParams.class,
        quick,
        params -> on(params.getTextDocument().getUri(), List.of(), this::lenses));
    dispatcher.onRequest(
        "textDocument/hover",
        HoverParams.class,
        quick,
        params ->
            on(
                params.getTextDocument().getUri(),
                null,
                (view, document) -> {
                  int line = params.getPosition().getLine() + 1;
                  String markdown = Hover.of(view, line, remarks.apply(view).markdown(line));
                  return markdown == null
                      ? null
                      : new org.eclipse.lsp4j.Hover(
                          new MarkupContent(MarkupKind.MARKDOWN, markdown));
                }));
    dispatcher.onRequest(
        Requests.HEAT.name(),
        FileParams.class,
        quick,
        params ->
            on(
                params.uri(),
                new HeatBands(null, List.of()),
                (view, document) -> new HeatBands(document.version(), Bands.of(view))));
  }

  private interface Painter {
    @Nullable Object paint(FileView view, Documents.Open document);
  }

  /** An error here would pop up at every keystroke, so damage goes to the folder's status. */
  private Dispatcher.Job on(String uri, @Nullable Object nothing, Painter painter) {
    RequestContext request = session.now();
    return monitor -> {
      Path file = Uris.fileOf(uri);
      if (file == null
          || request.folders().isEmpty()
          || !(request.open().containsKey(uri) || Files.isRegularFile(file))) {
        return nothing;
      }
      Folder own = request.homeOf(file);
      own.awaitFirstLoad(
          session.client.can("workspace", "inlayHint", "refreshSupport")
              ? SHORT_WAIT_MILLIS
              : LONG_WAIT_MILLIS);
      try {
        return painter.paint(request.view(uri), request.document(uri));
      } catch (FileChangedException e) {
        return nothing; // The reload that follows ends in a refresh.
      } catch (BadInputException | OutOfMemoryError e) {
        own.report(Failures.describe(e));
        return nothing;
      }
    };
  }

  private List<InlayHint> hints(FileView view, Range range) {
    int last = Math.min(range.getEnd().getLine(), view.text().lineCount()) + 1;
    int first = Math.min(Math.max(0, range.getStart().getLine()), last) + 1;
    return Hints.of(view, first, last, remarks.apply(view).marks()).stream()
        .map(
            hint -> {
              var drawn =
                  new InlayHint(
                      new Position(hint.line() - 1, view.text().line(hint.line()).length()),
                      Either.forLeft(hint.label()));
              drawn.setPaddingLeft(true);
              return drawn;
            })
        .toList();
  }

  private List<CodeLens> lenses(FileView view, Documents.Open document) {
    Stream<CodeLens> verdicts =
        Lenses.of(view).stream()
            .filter(lens -> lens.line() <= view.text().lineCount())
            .map(
                lens ->
                    new CodeLens(
                        Client.startOf(lens.line() - 1),
                        command(lens, view, document.uri()),
                        null));
    return Stream.concat(verdicts, moreLenses.apply(view).stream()).toList();
  }

  private Command command(Lenses.Lens lens, FileView view, String uri) {
    boolean own = session.client.hasExtension();
    // VS Code draws $(name) as an icon.
    String title = Escape.terminal(lens.title()).replace("$(", "$ (");
    var line = new LineParams(uri, lens.line() - 1);
    return switch (lens.action()) {
      case SHOW_CALLS ->
          Menu.command(title, own ? ClientCommands.SHOW_CALLS : Commands.SHOW_CALLS, line);
      case REPLAY -> Menu.command(title, Commands.REPLAY, new FileParams(uri));
      case EXPLAIN ->
          Menu.command(
              title,
              own ? ClientCommands.DOCTOR : Commands.SHOW_DOCTOR,
              new DoctorParams(null, uri));
      case SUPPLEMENT -> {
        Supplement.Params loaded = SupplementInputs.at(view, lens.line());
        yield own && loaded != null
            ? Menu.command(title, ClientCommands.SUPPLEMENT, loaded)
            : Menu.command(title, Commands.SHOW_MENU, line);
      }
    };
  }
}
