package dev.hotlens.analysis.code;

import dev.hotlens.analysis.annotate.AnnotatedFile;
import dev.hotlens.analysis.annotate.AnnotatedFunction;
import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.heat.Place;
import dev.hotlens.heat.RecordedFile;
import dev.hotlens.heat.code.CodeFrame;
import dev.hotlens.heat.code.ProgramCode;
import dev.hotlens.heat.code.Routine;
import dev.hotlens.heat.code.RoutineSearch;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.locate.ProfiledFile;
import dev.hotlens.workspace.locate.TrackedFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds the copies of a function or a line, or says why there are none. */
public final class CodeFinder {
  /** At least one copy, for a {@link CodeLister}. */
  public static final class Found {
    final List<CodeCopy> copies;

    /** Tells which frames of the copies' own function were asked for. */
    final Predicate<CodeFrame> asked;

    final Listing.@Nullable Source line;
    final List<Notice> notices;

    private Found(
        List<CodeCopy> copies,
        Predicate<CodeFrame> asked,
        Listing.@Nullable Source line,
        List<Notice> notices) {
      this.copies = copies;
      this.asked = asked;
      this.line = line;
      this.notices = notices;
    }
  }

  private final WorkspaceView workspace;
  private final LoadedProfile profile;
  private final RoutineSearch search;
  private final List<Notice> doubts = new ArrayList<>();

  public CodeFinder(WorkspaceView workspace, LoadedProfile profile, Monitor monitor) {
    this.workspace = workspace;
    this.profile = profile;
    List<ProgramCode> code = profile.source().code();
    if (code.isEmpty()) {
      code =
          profile.spec().binaries().stream()
              .map(file -> ProgramCode.open(file, profile.spec().options()))
              .toList();
      doubts.add(Notice.warning("asm.buildNotChecked"));
    }
    if (code.isEmpty()) {
      throw new BadInputException(Notice.error("asm.noBinary"));
    }
    if (profile.measure().isTraining()) {
      doubts.add(Notice.info("asm.instrumented"));
    }
    search = new RoutineSearch(code, monitor);
  }

  /** Its out-of-line copies or, if it has none, the inlined ones. */
  public Found function(String name) {
    List<CodeCopy> copies = search.named(name).stream().map(CodeCopy::whole).toList();
    if (copies.isEmpty()) {
      RoutineSearch.Inlined inlined = search.inlined(name);
      copies =
          copiesIn(
              inlined.hosts(),
              frame -> inlined.linkageNames().contains(frame.function().linkageName()));
    }
    if (copies.isEmpty()) {
      throw notFound(Notice.error("asm.noFunction").with("name", name));
    }
    return new Found(copies, frame -> true, null, doubts);
  }

  /** For a line with no code of its own, the function around it. */
  public Found line(Path path, int line) {
    String name = workspace.nameOf(path);
    ProfiledFile file = profile.fileAsBuilt(path);
    if (file == null) {
      throw notFound(Notice.error("asm.foreignFile").with("file", name));
    }
    TrackedFile tracked = workspace.track(file);
    if (line < 1 || line > tracked.document().lineCount()) {
      throw new BadInputException(
          Notice.error("asm.noSuchLine").with("file", name).with("line", line));
    }
    int then = tracked.profiledLine(line);
    if (then != 0) {
      Found own = at(file.recordedLines().placeOf(then), CodeFrame::place);
      if (!own.copies.isEmpty()) {
        var place = new Listing.Source("", path, name, line, "", tracked.isStale(then));
        return new Found(own.copies, own.asked, place, doubts);
      }
    }
    AnnotatedFunction around = new AnnotatedFile(profile, tracked).functionAround(line);
    Found whole =
        around == null ? null : at(around.recorded(), frame -> frame.function().declaration());
    Notice why =
        (then == 0 ? Notice.error("asm.newLine") : Notice.error("asm.lineWithoutCode"))
            .with("file", name)
            .with("line", line);
    if (whole == null || whole.copies.isEmpty()) {
      throw notFound(why);
    }
    doubts.add(Notice.info("asm.functionInstead").with("cause", why));
    return whole;
  }

  private Found at(Place wanted, Function<CodeFrame, @Nullable Place> placeOf) {
    Set<RecordedFile> spellings = spellingsOf(wanted.file());
    Predicate<CodeFrame> isThere =
        frame -> {
          Place place = placeOf.apply(frame);
          return place != null && place.line() == wanted.line() && spellings.contains(place.file());
        };
    return new Found(copiesIn(search.using(spellings), isThere), isThere, null, doubts);
  }

  private Set<RecordedFile> spellingsOf(RecordedFile file) {
    Path local = profile.localPath(file);
    return search.filesNamed(file.baseName()).stream()
        .filter(
            each -> each.equals(file) || (local != null && local.equals(profile.localPath(each))))
        .collect(Collectors.toSet());
  }

  private List<CodeCopy> copiesIn(List<Routine> hosts, Predicate<CodeFrame> test) {
    List<CodeCopy> copies = new ArrayList<>();
    for (Routine host : hosts) {
      search.monitor().checkCancelled();
      copies.addAll(CodeCopy.in(host, test));
    }
    return copies;
  }

  /** A stripped binary is the likelier cause, where the whole program is. */
  private BadInputException notFound(Notice otherwise) {
    List<String> stripped = search.strippedBinaries();
    return new BadInputException(
        stripped.size() == search.binaries().size()
            ? Notice.error("asm.stripped").with("binaries", String.join(", ", stripped))
            : otherwise);
  }
}
