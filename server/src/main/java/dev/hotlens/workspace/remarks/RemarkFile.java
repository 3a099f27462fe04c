package dev.hotlens.workspace.remarks;

import static java.util.Objects.requireNonNull;

import dev.hotlens.binary.object.SymbolTable;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.FileStamps;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Lazy;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.remarks.Remark;
import dev.hotlens.remarks.RemarkFormat;
import dev.hotlens.remarks.RemarkSink;
import dev.hotlens.remarks.Topic;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What was kept of one version of a remark file. Not changed once it is read. */
final class RemarkFile {
  final Path path;
  final String stamp;
  final Instant written;

  /** By the path that they record. Every recorded path is a key, even if none was kept for it. */
  final Map<String, List<Remark>> bySource = new LinkedHashMap<>();

  /** The functions that were compiled. */
  final Set<String> functions = new HashSet<>();

  @Nullable Notice failure;
  long total;

  private final Map<String, Boolean> wanted = new HashMap<>();
  private final Lazy<Set<String>> readableFunctions =
      new Lazy<>(() -> functions.stream().map(Remark::readable).collect(Collectors.toSet()));
  private int kept;

  private RemarkFile(Path path) {
    this.path = path;
    stamp = FileStamps.of(path);
    written = Instant.ofEpochMilli(LocalFiles.modifiedMillis(path));
  }

  /**
   * A bad file has a failure and no remarks.
   *
   * @param room how many more remarks may be kept of all files
   */
  static RemarkFile read(
      Path path, Scope scope, Predicate<String> wantsSource, AtomicLong room, Monitor monitor) {
    var file = new RemarkFile(path);
    try {
      RemarkFormat.read(InputFile.open(path), file.sink(scope, wantsSource, room), monitor);
    } catch (BadInputException e) {
      file.failure = e.notice();
      file.bySource.clear();
      file.functions.clear();
      file.total = 0;
      room.addAndGet(file.kept);
      file.kept = 0;
    }
    return file;
  }

  /** Whether reading it now would keep nothing that this lacks. */
  boolean isEnoughFor(Predicate<String> sources) {
    return failure == null
        && stamp.equals(FileStamps.of(path))
        && wanted.entrySet().stream()
            .allMatch(was -> was.getValue() || !sources.test(was.getKey()));
  }

  /** Another compile may name a clone of the function or, as gcc's inliner does, not mangle it. */
  boolean hasCompiled(String function) {
    String original = SymbolTable.beforeSuffix(function);
    return functions.contains(function)
        || functions.contains(original)
        || readableFunctions.get().contains(original);
  }

  int kept() {
    return kept;
  }

  private RemarkSink sink(Scope scope, Predicate<String> wantsSource, AtomicLong room) {
    return new RemarkSink() {
      @Override
      public boolean wants(Remark.Header header) {
        total++;
        functions.add(header.function());
        Boolean wantsFile = wanted.get(header.file());
        if (wantsFile == null) {
          wantsFile = wantsSource.test(header.file());
          wanted.put(header.file(), wantsFile);
          bySource.put(header.file(), new ArrayList<>());
        }
        Topic topic = header.topic();
        // A library's loop may have been inlined into a hot line.
        return scope.takes(topic) && (wantsFile || topic == Topic.LOOP);
      }

      @Override
      public void add(Remark remark) {
        if (!scope.keeps(remark)) {
          return;
        }
        kept++;
        if (room.decrementAndGet() < 0) {
          throw new BadInputException(
              Notice.error("remarks.tooMany")
                  .with("file", path)
                  .with("limit", RemarkLoader.MAX_KEPT));
        }
        requireNonNull(bySource.get(remark.header().file())).add(remark);
      }
    };
  }
}
