package dev.hotlens.workspace.remarks;

import static java.util.Objects.requireNonNull;

import dev.hotlens.heat.Fingerprint.Token;
import dev.hotlens.heat.Heat;
import dev.hotlens.heat.HeatScale;
import dev.hotlens.heat.Place;
import dev.hotlens.io.Lazy;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.remarks.Remark;
import dev.hotlens.remarks.Topic;
import dev.hotlens.vcs.History;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.load.Snapshot;
import dev.hotlens.workspace.locate.ProfiledFile;
import dev.hotlens.workspace.locate.RemarkText;
import dev.hotlens.workspace.locate.RemarkTexts;
import dev.hotlens.workspace.remarks.BuildRemarks.Located;
import dev.hotlens.workspace.remarks.BuildRemarks.OnText;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts the remarks of some files on the local source files, for one profile. */
final class RemarkPlacer {
  /** Enough to tell one version of a text from another. */
  private static final int MAX_TOKENS = 400;

  private record Version(RemarkText text, boolean ofOtherBuild) {}

  /** What one remark file says under one recorded path. */
  private record Part(Origin origin, String recorded, List<Remark> remarks, boolean isSure) {}

  private final Snapshot snapshot;
  private final LoadedProfile profile;
  private final Scope scope;
  private final Predicate<String> wantsSource;
  private final Build build;
  private final History history;
  private final Map<Path, RemarkTexts> texts = new HashMap<>();
  private final Map<Path, List<Part>> parts = new TreeMap<>();
  private final Map<Version, List<Located>> located = new LinkedHashMap<>();
  private final List<Remark> libraryLoops = new ArrayList<>();
  private final List<Remark> unplaced = new ArrayList<>();
  private final Set<Notice> notices = new LinkedHashSet<>();

  RemarkPlacer(
      Snapshot snapshot,
      LoadedProfile profile,
      Build build,
      Scope scope,
      Predicate<String> wantsSource) {
    this.snapshot = snapshot;
    this.profile = profile;
    this.scope = scope;
    this.wantsSource = wantsSource;
    this.build = build;
    history = new History(snapshot.root(), snapshot.environment());
  }

  BuildRemarks place(List<RemarkFile> files, Monitor monitor) {
    for (RemarkFile file : files) {
      monitor.checkCancelled();
      if (file.failure != null) {
        notices.add(file.failure);
      }
      var origin = Origin.of(file, build);
      file.bySource.forEach((recorded, remarks) -> sort(origin, recorded, remarks));
    }
    parts.forEach(
        (path, own) -> {
          monitor.checkCancelled();
          own.forEach(part -> locate(path, part, own));
        });
    if (!libraryLoops.isEmpty()) {
      locateLibraryLoops(monitor);
    }
    List<RemarkFile> read = files.stream().filter(file -> file.failure == null).toList();
    long total = read.stream().mapToLong(file -> file.total).sum();
    if (files.isEmpty()) {
      notices.add(Notice.error("remarks.none").with("root", snapshot.root()));
    } else if (total == 0 && read.size() == files.size()) {
      notices.add(Notice.warning("remarks.empty"));
    } else if (total > 0 && read.stream().allMatch(RemarkPlacer::lacksPlaces)) {
      notices.add(Notice.warning("remarks.noPlaces"));
    }
    return new BuildRemarks(
        read.stream().map(file -> file.path).toList(),
        total,
        located.entrySet().stream().map(each -> onText(each.getKey(), each.getValue())).toList(),
        List.copyOf(unplaced),
        new Lazy<>(() -> namesIn(read)),
        List.copyOf(notices));
  }

  private static boolean lacksPlaces(RemarkFile file) {
    return file.bySource.keySet().stream().allMatch(String::isEmpty);
  }

  private static Set<String> namesIn(List<RemarkFile> files) {
    return files.stream()
        .flatMap(file -> file.functions.stream())
        .distinct()
        .map(Remark::readable)
        .collect(Collectors.toSet());
  }

  private OnText onText(Version version, List<Located> remarks) {
    return new OnText(version.text, isEditable(version.text.path()), version.ofOtherBuild, remarks);
  }

  private boolean isEditable(Path file) {
    return RemarkTexts.isEditable(snapshot.root(), file);
  }

  private void sort(Origin origin, String recorded, List<Remark> remarks) {
    boolean isWanted = !recorded.isEmpty() && wantsSource.test(recorded);
    if (!isWanted && remarks.isEmpty()) {
      return;
    }
    SourcePaths.Match match =
        recorded.isEmpty()
            ? new SourcePaths.Match(List.of(), false)
            : new SourcePaths(profile, snapshot.root()).of(origin.file().path, recorded);
    var part = new Part(origin, recorded, remarks, match.isSure());
    List<Path> files =
        match.files().stream()
            .filter(
                file ->
                    !isEditable(file)
                        || Crates.mayHaveCompiled(origin.file(), profile.fileForPlaces(file)))
            .filter(file -> match.files().size() == 1 || textOf(file, part) != null)
            .toList();
    if (files.size() > 1 && !remarks.isEmpty()) {
      notices.add(
          Notice.warning("remarks.ambiguous")
              .with("file", origin.file().path)
              .with("recorded", recorded));
    }
    boolean isOwn = files.size() == 1 && isEditable(files.get(0));
    if (files.size() == 1 && isWanted && (isOwn || scope == Scope.ALL)) {
      parts.computeIfAbsent(files.get(0), key -> new ArrayList<>()).add(part);
    } else if (scope == Scope.ALL) {
      unplaced.addAll(remarks);
    }
    if (!isOwn && !recorded.isEmpty() && origin.isOfBuild()) {
      remarks.stream()
          .filter(remark -> remark.header().topic() == Topic.LOOP)
          .forEach(libraryLoops::add);
    }
  }

  private void locate(Path path, Part part, List<Part> rivals) {
    List<Origin> better =
        rivals.stream().map(Part::origin).filter(rival -> rival.beats(part.origin)).toList();
    List<Remark> remarks =
        better.isEmpty()
            ? part.remarks
            : part.remarks.stream().filter(remark -> !isCompiledBy(better, remark)).toList();
    if (remarks.isEmpty()) {
      return;
    }
    RemarkText text = textOf(path, part);
    if (text == null) {
      if (part.isSure) {
        notices.add(
            Notice.warning("remarks.textLost")
                .with("file", LocalFiles.nameOf(snapshot.root(), path)));
      }
      return;
    }
    Instant written = part.origin.file().written;
    boolean ofOtherBuild =
        !part.origin.isOfBuild()
            || (!text.wasProfiled() && profile.fileForPlaces(path) != null)
            || textsOf(path).wasSavedBetween(written.plus(Build.SLACK), build.linked());
    var version = new Version(text, ofOtherBuild);

    List<Located> target = located.computeIfAbsent(version, key -> new ArrayList<>());
    IntUnaryOperator lines = linesOf(path, part.recorded);
    for (Remark remark : remarks) {
      int line = lines.applyAsInt(remark.header().line());
      if (line != 0) {
        target.add(new Located(remark, line, false));
      } else if (scope == Scope.ALL) {
        unplaced.add(remark);
      }
    }
  }

  private static boolean isCompiledBy(List<Origin> origins, Remark remark) {
    return origins.stream()
        .anyMatch(origin -> origin.file().hasCompiled(remark.header().function()));
  }

  private @Nullable RemarkText textOf(Path path, Part part) {
    IntUnaryOperator lines = linesOf(path, part.recorded);
    // Remarks on a whole function have column 0 or 1, wherever it starts.
    List<Remark.Header> places =
        part.remarks.stream().map(Remark::header).filter(each -> each.column() > 1).toList();
    int step = places.size() / MAX_TOKENS + 1;
    List<Token> tokens =
        IntStream.iterate(0, i -> i < places.size(), i -> i + step)
            .mapToObj(places::get)
            .map(each -> new Token(lines.applyAsInt(each.line()), each.column(), false))
            .filter(token -> token.line() != 0)
            .distinct()
            .toList();
    return textsOf(path)
        .find(part.origin.file().written, part.origin.isOfBuild(), part.isSure, tokens);
  }

  private RemarkTexts textsOf(Path path) {
    return texts.computeIfAbsent(
        path,
        key ->
            new RemarkTexts(
                snapshot.root(),
                history,
                snapshot.environment().cache(),
                key,
                profile.fileForPlaces(key)));
  }

  /** From recorded numbers to lines, which differ under {@code #line}. */
  private IntUnaryOperator linesOf(Path path, String recorded) {
    ProfiledFile file = profile.fileForPlaces(path);
    return Stream.ofNullable(file)
        .flatMap(known -> known.recorded().stream())
        .filter(spelling -> SourcePaths.endsIn(spelling.path(), recorded))
        .findFirst()
        .<IntUnaryOperator>map(
            spelling ->
                line -> requireNonNull(file).recordedLines().lineOf(new Place(spelling, line)))
        .orElse(IntUnaryOperator.identity());
  }

  private void locateLibraryLoops(Monitor monitor) {
    // The debug info has the lines of the build, which an older profile's text lacks.
    Map<Path, ProfiledFile> own =
        profile.allFiles(monitor).stream()
            .filter(file -> isEditable(file.path()))
            .filter(
                file -> wantsSource.test(file.recorded().get(0).path()) && !file.isOlderThanBuild())
            .collect(Collectors.toMap(ProfiledFile::path, file -> file));
    var inlined = new InlinedLoops(profile, snapshot.root(), List.copyOf(own.values()));
    for (Remark loop : libraryLoops) {
      Place place = inlined.placeOf(loop);
      ProfiledFile file = place == null ? null : own.get(profile.localPath(place.file()));
      if (place != null && file != null) {
        located
            .computeIfAbsent(
                new Version(textsOf(file.path()).profiledText(), false), key -> new ArrayList<>())
            .add(new Located(loop, file.recordedLines().lineOf(place), true));
      }
    }
    if (scope == Scope.HOT) {
      warnOfHiddenLoops(own.values(), inlined);
    }
  }

  /** Without this, a Rust program under an instrumentation profile would seem to miss nothing. */
  private void warnOfHiddenLoops(Collection<ProfiledFile> own, InlinedLoops inlined) {
    // By readable names, since rustc's hashes differ between an instrumented build and another.
    Set<String> hidden =
        libraryLoops.stream()
            .filter(loop -> loop.header().kind() == Remark.Kind.MISSED && !inlined.hasCodeOf(loop))
            .map(loop -> loop.header().function())
            .distinct()
            .map(Remark::readable)
            .collect(Collectors.toSet());
    if (hidden.isEmpty()) {
      return;
    }
    HeatScale scale = profile.scale();
    List<String> hot =
        own.stream()
            .flatMap(file -> file.heat().declarations().stream())
            .filter(declaration -> scale.heat(scale.rank(declaration)) == Heat.HOT)
            .flatMap(declaration -> declaration.functions().stream())
            .map(function -> Remark.readable(function.linkageName()))
            .filter(hidden::contains)
            .distinct()
            .sorted()
            .toList();
    if (!hot.isEmpty()) {
      notices.add(Notice.warning("remarks.hiddenLoops").withFirst("functions", hot));
    }
  }
}
