package dev.hotlens.lsp;

import static java.util.Objects.requireNonNullElse;

import dev.hotlens.io.Monitor;
import dev.hotlens.profile.ProfileFormat;
import dev.hotlens.protocol.Candidates;
import dev.hotlens.protocol.DoctorParams;
import dev.hotlens.protocol.Hottest;
import dev.hotlens.protocol.Jump;
import dev.hotlens.protocol.Requests;
import dev.hotlens.protocol.Text;
import dev.hotlens.report.CallLists;
import dev.hotlens.report.Jumps;
import dev.hotlens.report.Numbers;
import dev.hotlens.report.Ranking;
import dev.hotlens.report.WorkspaceView;
import dev.hotlens.report.contents.ProfilePages;
import dev.hotlens.report.doctor.Diagnosis;
import dev.hotlens.report.doctor.Doctor;
import dev.hotlens.report.review.Bases;
import dev.hotlens.report.review.ReviewView;
import dev.hotlens.review.RevisionUri;
import dev.hotlens.workspace.Discovery;
import dev.hotlens.workspace.LoadedProfile;
import dev.hotlens.workspace.LocalFiles;
import dev.hotlens.workspace.Snapshot;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Hotlens's own requests, which read and change nothing. */
final class Queries {
  private static final int DEFAULT_LIMIT = 50;
  private static final int MAX_CANDIDATES = 500;

  private interface Answer<P, R> {
    R of(P params, Moment moment, Monitor monitor);
  }

  private final Session session;
  private final Dispatcher dispatcher;

  Queries(Session session, Dispatcher dispatcher) {
    this.session = session;
    this.dispatcher = dispatcher;
  }

  void register() {
    on(
        Requests.STATUS,
        (params, moment, monitor) ->
            Statuses.of(
                params.folder() == null
                    ? moment.folders()
                    : List.of(moment.folder(params.folder()))));
    on(
        Requests.CANDIDATES,
        (params, moment, monitor) ->
            candidates(moment.folder(params.folder()).snapshot(), monitor));
    on(Requests.HOTTEST, this::hottest);
    on(Requests.JUMP, Queries::jump);
    on(
        Requests.CALLS,
        (params, moment, monitor) ->
            CallLists.around(moment.view(params.uri()), params.line() + 1));
    on(
        Requests.REVIEW,
        (params, moment, monitor) -> {
          WorkspaceView workspace = moment.workspace(moment.folder(params.folder()));
          String base =
              requireNonNullElse(params.base(), workspace.snapshot().options().reviewBase());
          return ReviewView.of(workspace, base, monitor).list(base);
        });
    on(
        Requests.REVISIONS,
        (params, moment, monitor) -> Bases.of(moment.folder(params.folder()).root()));
    on(
        Requests.REVISION_TEXT,
        (params, moment, monitor) -> {
          RevisionUri revision = RevisionUri.parse(params.uri());
          if (revision == null) {
            throw Params.invalid(params.uri() + " is not the base of a change");
          }
          return new Text(revision.text().text());
        });
    on(
        Requests.PROFILE_PAGE,
        (params, moment, monitor) -> {
          Path file = Uris.require(params.uri());
          Folder folder = moment.homeOf(file);
          return ProfilePages.of(file, moment.workspace(folder), folder.uri(), monitor);
        });
    on(
        Requests.DOCTOR,
        (params, moment, monitor) -> new Text(diagnose(params, moment, monitor).markdown()));
  }

  private <P, R> void on(dev.hotlens.protocol.Message<P, R> request, Answer<P, R> answer) {
    dispatcher.onRequest(
        request.name(),
        request.params(),
        session.threads.slow,
        params -> {
          Moment moment = session.now();
          return monitor -> answer.of(params, moment, monitor);
        });
  }

  private Hottest hottest(Hottest.Params params, Moment moment, Monitor monitor) {
    Folder folder = moment.folder(params.folder());
    WorkspaceView workspace = moment.workspace(folder);
    LoadedProfile profile = workspace.snapshot().active();
    if (profile == null) {
      return new Hottest(List.of(), List.of(), List.of());
    }
    Hottest hottest =
        new Ranking(workspace, profile, monitor)
            .hottest(Math.max(0, requireNonNullElse(params.limit(), DEFAULT_LIMIT)));
    session.announcer.askAbout(folder);
    return hottest;
  }

  static Jump jump(Jump.Params params, Moment moment, Monitor monitor) {
    String uri = params.uri();
    if (params.to().equals("workspace")) {
      Path file = uri == null ? null : Uris.fileOf(uri);
      return Jumps.hottestInWorkspace(
          moment.workspace(file == null ? moment.folder(null) : moment.showing(file)), monitor);
    }
    if (uri == null) {
      throw Params.invalid("\"uri\" is missing");
    }
    int line = requireNonNullElse(params.line(), 0) + 1;
    return switch (params.to()) {
      case "file" -> Jumps.hottestInFile(moment.view(uri));
      case "function" -> Jumps.hottestInFunction(moment.view(uri), line);
      case "next" -> Jumps.nextHot(moment.view(uri), line, 1);
      case "previous" -> Jumps.nextHot(moment.view(uri), line, -1);
      default -> throw Params.invalid("\"to\" must be workspace, file, function, next or previous");
    };
  }

  static Diagnosis diagnose(DoctorParams params, Moment moment, Monitor monitor) {
    Path file = params.uri() == null ? null : Uris.fileOf(params.uri());
    Folder folder =
        params.folder() == null && file != null
            ? moment.homeOf(file)
            : moment.folder(params.folder());
    return Doctor.examine(
        moment.workspace(folder),
        folder.notices(),
        file == null ? null : folder.localName(file),
        monitor);
  }

  static Candidates candidates(Snapshot snapshot, Monitor monitor) {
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
