package dev.hotlens.transform.generate;

import dev.hotlens.binary.Binary;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Environment;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Lazy;
import dev.hotlens.io.Monitor;
import dev.hotlens.profile.perf.MappedFile;
import dev.hotlens.profile.perf.Recording;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The executables and libraries that a recording maps, and the files here that they are. */
public final class RecordedBinaries {
  /**
   * One mapped file.
   *
   * @param samples those that were taken in its own code
   * @param binary null if no file here is the build that was recorded
   */
  public record Mapped(MappedFile file, long samples, @Nullable Binary binary) {}

  /**
   * Where to look, apart from the recorded path, the recording's folder and perf's cache.
   *
   * @param selected the binaries that the user chose, which are tried first
   * @param others the rest of the workspace's binaries, asked for only if one is still missing
   */
  public record Search(Environment environment, List<Path> selected, Supplier<List<Path>> others) {
    public static Search usual(Environment environment) {
      return new Search(environment, List.of(), List::of);
    }
  }

  private static final Pattern LIBRARY = Pattern.compile(".*\\.(so(\\.[\\d.]+)?|dylib)");

  private final Recording recording;
  private final Search search;
  private final BinaryOptions options;
  private final Map<Path, Optional<Binary>> opened = new HashMap<>();
  private final List<Mapped> all = new ArrayList<>();

  public RecordedBinaries(
      Recording recording, Search search, GenerateOptions options, Monitor monitor) {
    this.recording = recording;
    this.search = new Search(search.environment(), search.selected(), new Lazy<>(search.others()));
    this.options = options.binary();
    var tally = new SampleTally(recording);
    recording.read(options.selection(), tally::countTaken, monitor);
    for (int i = 0; i < recording.files().size(); i++) {
      MappedFile file = recording.files().get(i);
      Binary selected = file.isBinary() ? firstThatIs(file, search.selected()) : null;
      if (this.options.kernel() ? file.isKernel() : selected != null || !file.isSystem()) {
        all.add(new Mapped(file, tally.takenIn(i), selected != null ? selected : find(file)));
      }
    }
    all.sort(Comparator.comparingLong(Mapped::samples).reversed());
  }

  /** Busiest first. The system's own are left out, unless the user selected them or the kernel. */
  public List<Mapped> all() {
    return all;
  }

  /**
   * The busiest executable comes first, even if a library was busier. A library leads where no
   * executable has debug info, as when an interpreter loaded it.
   */
  public List<Mapped> programFirst() {
    return all.stream()
        .sorted(
            Comparator.comparing((Mapped each) -> each.samples() == 0)
                .thenComparing(
                    each ->
                        each.binary() == null
                            ? each.file().path().startsWith("/usr/")
                            : !each.binary().hasDebugInfo())
                .thenComparing(each -> LIBRARY.matcher(each.file().baseName()).matches()))
        .toList();
  }

  /** The first of {@link #programFirst}. Throws if it is not here. */
  public Binary program() {
    if (all.isEmpty() && options.kernel()) {
      throw Trace.noKernel(recording);
    } else if (all.isEmpty()) {
      throw new BadInputException(
          recording.file().name(),
          "it names no program of yours",
          "Name the binary that was profiled");
    }
    Mapped best = programFirst().get(0);
    if (best.binary() == null) {
      throw whyMissing(best.file());
    }
    return best.binary();
  }

  /** The error for a mapped file that was not found: it was rebuilt, or is not there. */
  public BadInputException whyMissing(MappedFile file) {
    Path path = recording.file().path();
    return file.likelyPlaces(path).stream()
        .flatMap(place -> open(place).stream())
        .findFirst()
        .map(other -> file.rebuilt(other.file().path(), other.buildId(), path))
        .orElseGet(() -> file.missing(path));
  }

  private @Nullable Binary find(MappedFile file) {
    Binary found = firstThatIs(file, file.likelyPlaces(recording.file().path()));
    found = found != null ? found : firstThatIs(file, file.cachedPlaces(search.environment()));
    // Without a build id, a namesake from anywhere in the workspace would be a guess.
    return found != null || file.buildId() == null
        ? found
        : firstThatIs(file, search.others().get());
  }

  private @Nullable Binary firstThatIs(MappedFile file, List<Path> places) {
    return places.stream()
        .flatMap(place -> open(place).stream())
        .filter(binary -> binary.object().hasCode() || file.isKernel())
        .filter(binary -> recording.filesOf(binary.file().path(), binary.buildId()).contains(file))
        .findFirst()
        .orElse(null);
  }

  private Optional<Binary> open(Path place) {
    return opened.computeIfAbsent(
        place,
        key -> {
          try {
            return Optional.of(Binary.open(InputFile.open(place), options.debug().folders()));
          } catch (BadInputException absentOrNoBinary) {
            return Optional.empty();
          }
        });
  }
}
