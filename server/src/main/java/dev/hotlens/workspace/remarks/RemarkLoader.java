package dev.hotlens.workspace.remarks;

import dev.hotlens.heat.FileHeat;
import dev.hotlens.heat.Heat;
import dev.hotlens.heat.HeatScale;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.io.Parallel;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.load.Snapshot;
import dev.hotlens.workspace.locate.ProfiledFile;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Reads remark files for a profile. A later load reads only those that changed. For one thread. */
public final class RemarkLoader {
  /** Of all files together. Each takes about 100 bytes. */
  static final int MAX_KEPT = 10_000_000;

  private final Scope scope;
  private Map<Path, RemarkFile> earlier = Map.of();

  public RemarkLoader(Scope scope) {
    this.scope = scope;
  }

  public BuildRemarks load(
      Snapshot snapshot, LoadedProfile profile, List<Path> paths, Monitor monitor) {
    return load(snapshot, profile, Build.of(profile), paths, monitor);
  }

  BuildRemarks load(
      Snapshot snapshot, LoadedProfile profile, Build build, List<Path> paths, Monitor monitor) {
    Map<String, Boolean> byName = new ConcurrentHashMap<>();
    Queue<CompletableFuture<?>> searches = new ConcurrentLinkedQueue<>();
    // The remarks are placed on a hot file's text, which another core finds while they are read.
    Consumer<ProfiledFile> onHot =
        file ->
            searches.add(
                CompletableFuture.runAsync(file::profiledText)
                    .exceptionally(toldWhenPlacing -> null));
    Predicate<String> wantsSource =
        recorded ->
            scope == Scope.ALL
                || byName.computeIfAbsent(
                    SourcePaths.baseNameOf(recorded), name -> hasHeat(profile, name, onHot));
    var room = new AtomicLong(MAX_KEPT);
    var files = new RemarkFile[paths.size()];
    Parallel.forEach(
        files.length,
        monitor,
        () ->
            i -> {
              monitor.progress("Reading remarks", i, files.length);
              RemarkFile old = earlier.get(paths.get(i));
              if (old != null && old.isEnoughFor(wantsSource)) {
                room.addAndGet(-old.kept());
                files[i] = old;
              } else {
                files[i] = RemarkFile.read(paths.get(i), scope, wantsSource, room, monitor);
              }
            });
    earlier = Arrays.stream(files).collect(Collectors.toMap(file -> file.path, file -> file));
    BuildRemarks placed =
        new RemarkPlacer(snapshot, profile, build, scope, wantsSource)
            .place(List.of(files), monitor);
    searches.forEach(CompletableFuture::join);
    return placed;
  }

  public static boolean saysThereAreNone(Notice notice) {
    return notice.code().equals("remarks.none");
  }

  private boolean hasHeat(LoadedProfile profile, String baseName, Consumer<ProfiledFile> onHot) {
    Optional<ProfiledFile> hot =
        profile.source().filesNamed(baseName).stream()
            .map(profile::localPath)
            .filter(Objects::nonNull)
            .map(profile::file)
            .filter(file -> file != null && hasHeat(profile.scale(), file.heat()))
            .findFirst();
    hot.ifPresent(onHot);
    return hot.isPresent();
  }

  private boolean hasHeat(HeatScale scale, FileHeat heat) {
    return LongStream.concat(
            heat.declarations().stream().mapToLong(scale::rank),
            IntStream.range(0, heat.lines().size()).mapToLong(i -> scale.rank(heat.lines(), i)))
        .anyMatch(rank -> scope == Scope.HOT ? scale.heat(rank) == Heat.HOT : rank != 0);
  }
}
