package dev.hotlens.heat.perf;

import dev.hotlens.binary.Binary;
import dev.hotlens.binary.object.Segment;
import dev.hotlens.binary.object.Symbol;
import dev.hotlens.heat.HeatOptions;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Environment;
import dev.hotlens.io.FileChangedException;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Notice;
import dev.hotlens.profile.perf.MappedFile;
import dev.hotlens.profile.perf.Recording;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * Finds the binary for each mapped file that a stack holds: among those that were named, at the
 * recorded path, beside the recording, or in perf's build-id cache.
 */
final class Images {
  private final List<Recording> recordings;
  private final List<Path> debugPaths;
  private final Environment environment;
  private final List<Binary> named = new ArrayList<>();
  private final boolean anyNamedFits;
  private final Map<String, Image> images = new LinkedHashMap<>();
  private final List<Notice> notices = new ArrayList<>();

  Images(List<Recording> recordings, List<Path> binaries, HeatOptions options) {
    this.recordings = recordings;
    this.debugPaths = options.debugPaths();
    this.environment = options.environment();
    for (Path path : binaries) {
      named.add(Binary.open(InputFile.open(path), debugPaths));
    }
    anyNamedFits = named.stream().anyMatch(this::fitsAny);
  }

  List<Binary> named() {
    return named;
  }

  Collection<Image> all() {
    return images.values();
  }

  Image of(MappedFile file, InputFile recording) {
    return images.computeIfAbsent(
        file.path() + '\0' + file.buildId(), unused -> find(file, recording));
  }

  /** For after the recordings have been read. */
  List<Notice> notices() {
    List<Notice> all = new ArrayList<>(notices);
    for (Binary binary : named) {
      if (!fitsAny(binary) && all().stream().noneMatch(m -> m.file.isNamedLike(path(binary)))) {
        all.add(stranger(binary).notice().asWarning());
      }
    }
    return all;
  }

  /** The refusal of a named binary that the recordings do not map, if there is one. */
  @Nullable BadInputException misnamed() {
    for (Binary binary : named) {
      if (!fitsAny(binary)) {
        return stranger(binary);
      }
    }
    return null;
  }

  private Image find(MappedFile file, InputFile recording) {
    var image = new Image(file);
    if (!file.isBinary()) {
      return image;
    }
    if (!file.isPlaced() && !file.isKernel()) {
      image.problem = file.unplaced(recording.path());
      return image;
    }
    try {
      search(image, recording);
    } catch (FileChangedException e) {
      throw e;
    } catch (BadInputException e) {
      image.problem = e;
    }
    return image;
  }

  private void search(Image image, InputFile recording) {
    MappedFile file = image.file;
    var choice = new BinaryChoice(file, recording);
    for (Binary binary : named) {
      if (fits(file, binary) || (file.isNamedLike(path(binary)) && !fitsAny(binary))) {
        choice.offer(binary);
      }
    }
    boolean wanted = choice.wasOffered() || !file.isSystem();
    // If the user named only wrong binaries, quietly using another would hide the mistake.
    if (named.isEmpty() || anyNamedFits || file.isSystem()) {
      offerAll(file.likelyPlaces(recording.path()), choice);
    }
    offerAll(file.cachedPlaces(environment), choice);
    Binary code = choice.code();
    if (code == null) {
      image.problem = wanted ? choice.failure() : null;
      return;
    }
    if (wanted) {
      notices.addAll(choice.doubts(code));
    }
    describe(image, code, choice.debug(code), wanted);
  }

  private void offerAll(List<Path> places, BinaryChoice choice) {
    for (Path place : places) {
      if (!choice.isSettled() && Files.isRegularFile(place)) {
        try {
          choice.offer(Binary.open(InputFile.open(place), debugPaths));
        } catch (BadInputException e) {
          choice.refuse(e);
        }
      }
    }
  }

  private static void describe(Image image, Binary code, Binary debug, boolean wanted) {
    image.binaries.addAll(code.equals(debug) ? List.of(code) : List.of(code, debug));
    // Sorting the symbols is what finds any damage in them.
    image.symbols = debug.symbols().functions().isEmpty() ? null : debug.symbols();
    String anchor = image.file.anchor();
    if (anchor == null) {
      List<Segment> segments = code.object().segments();
      image.addresses = offset -> addressOf(offset, segments);
    } else {
      long base = anchor.isEmpty() ? 0 : addressOf(anchor, debug);
      image.addresses = offset -> OptionalLong.of(base + offset);
    }
    // The system's debug packages take long to unpack, and their source is rarely at hand.
    if (wanted || debug.object().has(".debug_info")) {
      image.debugInfo = debug.debugInfo();
    }
  }

  private static OptionalLong addressOf(long offset, List<Segment> segments) {
    for (Segment segment : segments) {
      if (segment.executable() && segment.holdsOffset(offset)) {
        return OptionalLong.of(segment.addressOf(offset));
      }
    }
    return OptionalLong.empty();
  }

  private static long addressOf(String anchor, Binary kernel) {
    Symbol symbol = kernel.symbols().find(anchor);
    if (symbol == null) {
      throw new BadInputException(
          kernel.file().name(),
          "it lacks the symbol " + anchor + ", which tells where the kernel was loaded",
          "Name the unstripped vmlinux of the kernel that was running");
    }
    return symbol.address();
  }

  private boolean fits(MappedFile file, Binary binary) {
    for (Recording recording : recordings) {
      if (recording.filesOf(path(binary), binary.buildId()).contains(file)) {
        return true;
      }
    }
    return false;
  }

  private boolean fitsAny(Binary binary) {
    return recordings.stream().anyMatch(r -> !r.filesOf(path(binary), binary.buildId()).isEmpty());
  }

  private BadInputException stranger(Binary binary) {
    return recordings.get(0).refusalOf(path(binary), binary.buildId());
  }

  private static Path path(Binary binary) {
    return binary.file().path();
  }
}
