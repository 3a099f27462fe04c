package dev.hotlens.report.review;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.Objects.requireNonNullElseGet;
import static java.util.stream.Collectors.joining;

import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.analysis.review.Change;
import dev.hotlens.analysis.review.Diff;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Environment;
import dev.hotlens.text.Document;
import dev.hotlens.vcs.Git;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Addresses of lines: on the web where a commit has the line and the repository's site is known,
 * and otherwise relative to the top of the repository.
 */
final class SourceLinks {
  /** An https, ssh or scp-like address. A user name or a token before the host is dropped. */
  private static final Pattern REMOTE =
      Pattern.compile(
          "(?:https?://(?:[^/]*@)?([\\w.-]+(?::\\d+)?)/|ssh://(?:[^/]*@)?([\\w.-]+)(?::\\d+)?/|[\\w.-]+@([\\w.-]+):/?)([\\w./~-]+?)(?:\\.git)?/?");

  private record Repository(Git git, @Nullable String site, @Nullable String head) {}

  private final WorkspaceView workspace;
  private final Environment environment;
  private final Map<Path, Repository> repositories = new HashMap<>();
  private final Map<String, Document> texts = new HashMap<>();

  SourceLinks(WorkspaceView workspace) {
    this.workspace = workspace;
    environment = workspace.snapshot().environment();
  }

  /** A path from the top of the outermost checkout, as code-scanning services want it too. */
  static String relativeUri(WorkspaceView workspace, Path file) {
    Git git = Git.containing(workspace.snapshot().root(), workspace.snapshot().environment());
    return encoded(git == null ? workspace.nameOf(file) : git.nameOf(file));
  }

  /** Deleted code is shown as it was. */
  String of(Change change) {
    Diff.File file = change.file();
    Diff.Commits commits = file.commits();
    Change.Focus focus = change.focus();
    String web =
        change.extent().kind() == Change.Kind.DELETED
            ? onTheWeb(
                file.oldPath(),
                commits == null ? null : commits.base(),
                focus.oldLine(),
                focus.text())
            : onTheWeb(
                file.path(),
                commits == null ? null : commits.head(),
                focus.line(),
                requireNonNull(file.after()).line(focus.line()));
    return requireNonNullElse(web, relativeUri(workspace, file.path()) + "#L" + focus.line());
  }

  String of(Change change, Change.Use use) {
    Diff.Commits commits = change.file().commits();
    boolean sameRepository =
        Objects.equals(repositoryOf(use.file()), repositoryOf(change.file().path()));
    String web =
        onTheWeb(
            use.file(),
            commits != null && sameRepository ? commits.head() : null,
            use.line(),
            use.text());
    return requireNonNullElse(web, relativeUri(workspace, use.file()) + "#L" + use.line());
  }

  /** Null unless the commit, by default HEAD, has this text on this line. */
  private @Nullable String onTheWeb(Path file, @Nullable String named, int line, String text) {
    Repository repository = repositoryOf(file);
    String commit = named != null || repository == null ? named : repository.head;
    if (repository == null || repository.site == null || commit == null) {
      return null;
    }
    String address = repository.site + "/" + commit + "/" + encoded(repository.git.nameOf(file));
    Document stored =
        texts.computeIfAbsent(
            address,
            key -> Document.of(requireNonNullElse(repository.git.show(commit, file), new byte[0])));
    return stored.line(line).strip().equals(text.strip()) ? address + "#L" + line : null;
  }

  private @Nullable Repository repositoryOf(Path file) {
    Git git = Git.containing(file, environment);
    return git == null
        ? null
        : repositories.computeIfAbsent(
            git.top(), top -> new Repository(git, siteOf(git), git.commit("HEAD")));
  }

  /**
   * What comes before a commit and a path. The CI's variables name the checkout, not its
   * submodules.
   */
  private @Nullable String siteOf(Git git) {
    Map<String, String> variables = environment.variables();
    Git checkout = Git.containing(workspace.snapshot().root(), environment);
    String address;
    if (checkout == null || !checkout.top().equals(git.top())) {
      address = origin(git);
    } else if (variables.containsKey("GITHUB_SERVER_URL")
        && variables.containsKey("GITHUB_REPOSITORY")) {
      address = variables.get("GITHUB_SERVER_URL") + "/" + variables.get("GITHUB_REPOSITORY");
    } else {
      address = requireNonNullElseGet(variables.get("CI_PROJECT_URL"), () -> origin(git));
    }
    Matcher remote = REMOTE.matcher(address);
    if (!remote.matches()) {
      return null;
    }
    String host =
        Stream.of(remote.group(1), remote.group(2), remote.group(3))
            .filter(Objects::nonNull)
            .findFirst()
            .orElseThrow();
    boolean isGitLab =
        host.contains("gitlab")
            || variables.getOrDefault("CI_PROJECT_URL", "").contains("//" + host + "/");
    return (address.startsWith("http:") ? "http://" : "https://")
        + host
        + "/"
        + remote.group(4)
        + (isGitLab ? "/-/blob" : "/blob");
  }

  private static String origin(Git git) {
    try {
      return git.run("config", "--get", "remote.origin.url").strip();
    } catch (BadInputException none) {
      return "";
    }
  }

  private static String encoded(String path) {
    return Stream.of(path.split("/", -1))
        .map(part -> URLEncoder.encode(part, UTF_8).replace("+", "%20"))
        .collect(joining("/"));
  }
}
