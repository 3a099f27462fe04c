package dev.hotlens.lsp.features;

import static java.util.Objects.requireNonNullElse;

import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.analysis.review.RevisionUri;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.io.Monitor;
import dev.hotlens.lsp.rpc.Dispatcher;
import dev.hotlens.lsp.rpc.Params;
import dev.hotlens.lsp.rpc.Uris;
import dev.hotlens.lsp.session.Folder;
import dev.hotlens.lsp.session.RequestContext;
import dev.hotlens.lsp.session.Session;
import dev.hotlens.lsp.session.Statuses;
import dev.hotlens.profile.ProfileFormat;
import dev.hotlens.protocol.Candidates;
import dev.hotlens.protocol.DoctorParams;
import dev.hotlens.protocol.Hottest;
import dev.hotlens.protocol.Jump;
import dev.hotlens.protocol.Requests;
import dev.hotlens.protocol.Text;
import dev.hotlens.report.compare.ChangesView;
import dev.hotlens.report.contents.ProfilePages;
import dev.hotlens.report.doctor.Diagnosis;
import dev.hotlens.report.doctor.Doctor;
import dev.hotlens.report.editor.CallLists;
import dev.hotlens.report.editor.Jumps;
import dev.hotlens.report.editor.ListRows;
import dev.hotlens.report.format.Numbers;
import dev.hotlens.report.notices.FrontEnd;
import dev.hotlens.report.review.Bases;
import dev.hotlens.report.review.ReviewView;
import dev.hotlens.workspace.load.Discovery;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.load.Snapshot;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Hotlens's own requests, which read and change nothing. */
public final class Queries {
  private static final int DEFAULT_LIMIT = 50;
  private static final int MAX_CANDIDATES = 500;

  private interface Answer<P, R> {
    R of(P params, RequestContext request, Monitor monitor);
  }

  private final Session session;
  private final Dispatcher dispatcher;

  public Queries(Session session, Dispatcher dispatcher) {
    this.session = session;
    this.dispatcher = dispatcher;
  }

  public void register() {
    on(
        Requests.STATUS,
        (params, request, monitor) ->
            Statuses.of(
                params.folder() == null
                    ? request.folders()
                    : List.of(request.folder(params.folder()))));
    on(
        Requests.CANDIDATES,
        (params, request, monitor) ->
            candidates(request.folder(params.folder()).snapshot(), monitor));
    on(Requests.HOTTEST, this::hottest);
    on(
        Requests.CHANGES,
        (params, request, monitor) ->
            ChangesView.of(request.workspace(request.folder(params.folder())), params, monitor));
    on(Requests.JUMP, Queries::jump);
    on(
        Requests.CALLS,
        (params, request, monitor) ->
            CallLists.around(request.view(params.uri()), params.line() + 1));
    on(
        Requests.REVIEW,
        (params, request, monitor) -> {
          WorkspaceView workspace = request.workspace(request.folder(params.folder()));
          String base =
              requireNonNullElse(params.base(), workspace.snapshot().options().reviewBase());
          return ReviewView.of(workspace, base, monitor).list(base);
        });
    on(
        Requests.REVISIONS,
        (params, request, monitor) ->
            Bases.of(request.folder(params.folder()).root(), session.environment));
    on(
        Requests.REVISION_TEXT,
        (params, request, monitor) -> {
          RevisionUri revision = RevisionUri.parse(params.uri());
          if (revision == null) {
            throw Params.invalid(params.uri() + " is not the base of a change");
          }
          return new Text(revision.text(session.environment).text());
        });
    on(
        Requests.PROFILE_PAGE,
        (params, request, monitor) -> {
          Path file = Uris.require(params.uri());
          Folder folder = request.homeOf(file);
          return ProfilePages.of(file, request.workspace(folder), folder.uri(), monitor);
        });
    on(
        Requests.DOCTOR,
        (params, request, monitor) -> new Text(diagnose(params, request, monitor).markdown()));
  }

  private <P, R> void on(dev.hotlens.protocol.Message<P, R> message, Answer<P, R> answer) {
    dispatcher.onRequest(
        message.name(),
        message.params(),
        session.threads.slow,
        params -> {
          RequestContext request = session.now();
          return monitor -> answer.of(params, request, monitor);
        });
  }

  private Hottest hottest(Hottest.Params params, RequestContext request, Monitor monitor) {
    if (params.by() != null && !Set.of("self", "total").contains(params.by())) {
      throw Params.invalid("\"by\" must be self or total");
    }
    Folder folder = request.folder(params.folder());
    WorkspaceView workspace = request.workspace(folder);
    LoadedProfile profile = workspace.snapshot().active();
    if (profile == null) {
      return new Hottest(List.of(), List.of(), List.of());
    }
    Hottest hottest =
        new ListRows(workspace, profile)
            .hottest(
                params, Math.max(0, requireNonNullElse(params.limit(), DEFAULT_LIMIT)), monitor);
    session.announcer.askAbout(folder);
    return hottest;
  }

  public static Jump jump(Jump.Params params, RequestContext request, Monitor monitor) {
    String uri = params.uri();
    if (params.to().equals("workspace")) {
      Path file = uri == null ? null : Uris.fileOf(uri);
      return Jumps.hottestInWorkspace(
          request.workspace(file == null ? request.folder(null) : request.showing(file)), monitor);
    }
    if (uri == null) {
      throw Params.invalid("\"uri\" is missing");
    }
    int line = requireNonNullElse(params.line(), 0) + 1;
    return switch (params.to()) {
      case "file" -> Jumps.hottestInFile(request.view(uri));
      case "function" -> Jumps.hottestInFunction(request.view(uri), line);
      case "next" -> Jumps.nextHot(request.view(uri), line, 1);
      case "previous" -> Jumps.nextHot(request.view(uri), line, -1);
      default -> throw Params.invalid("\"to\" must be workspace, file, function, next or previous");
    };
  }

  public static Diagnosis diagnose(DoctorParams params, RequestContext request, Monitor monitor) {
    Path file = params.uri() == null ? null : Uris.fileOf(params.uri());
    Folder folder =
        params.folder() == null && file != null
            ? request.homeOf(file)
            : request.folder(params.folder());
    return Doctor.examine(
        request.workspace(folder),
        folder.notices(),
        file == null ? null : folder.localName(file),
        FrontEnd.EDITOR,
        monitor);
  }

  public static Candidates candidates(Snapshot snapshot, Monitor monitor) {
    Discovery found = Discovery.search(snapshot.root(), monitor);
    Set<Path> loaded =
        snapshot.profiles().stream()
            .flatMap(
                profile -> Stream.concat(profile.paths().stream(), profile.binaries().stream()))
            .collect(Collectors.toSet());
    Function<Discovery.Candidate, Candidates.Candidate> describe =
        file -> {
          ProfileFormat.Family family = file.format().family();
          String what = file.format().description().replaceFirst("^(an?|the) ", "");
          return new Candidates.Candidate(
              Uris.of(file.path()),
              LocalFiles.nameOf(snapshot.root(), file.path()),
              family == ProfileFormat.Family.FOREIGN
                  ? "binary"
                  : family.name().toLowerCase(Locale.ROOT),
              what + " · " + Numbers.bytes(file.size()),
              loaded.contains(file.path()));
        };
    return new Candidates(
        found.profiles().stream().limit(MAX_CANDIDATES).map(describe).toList(),
        found.binaries().stream().limit(MAX_CANDIDATES).map(describe).toList());
  }
}
