package dev.hotlens.heat.perf;

import dev.hotlens.binary.Binary;
import dev.hotlens.binary.object.Segment;
import dev.hotlens.binary.object.StubSymbols;
import dev.hotlens.binary.object.Symbol;
import dev.hotlens.binary.object.SymbolTable;
import dev.hotlens.binary.unwind.UnwindTable;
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
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the binary for each mapped file that a stack holds: among those that were named, at the
 * recorded path, beside the recording, or in perf's build-id cache.
 */
final class BinaryFinder {
  private final List<Recording> recordings;
  private final List<Path> debugPaths;
  private final Environment environment;
  private final List<Binary> named = new ArrayList<>();
  private final boolean anyNamedFits;
  private final Map<String, MappedBinary> found = new HashMap<>();
  private final Set<MappedBinary> used = new LinkedHashSet<>();
  private final KernelFiles kernelFiles;

  BinaryFinder(List<Recording> recordings, List<Path> binaries, HeatOptions options) {
    this.recordings = recordings;
    this.debugPaths = options.debugPaths();
    this.environment = options.environment();
    this.kernelFiles = new KernelFiles(environment);
    for (Path path : binaries) {
      named.add(Binary.open(InputFile.open(path), debugPaths));
    }
    anyNamedFits = named.stream().anyMatch(this::fitsAny);
  }

  List<Binary> named() {
    return named;
  }

  /** Those that the stacks hold, in the order of the stacks. */
  Collection<MappedBinary> all() {
    return used;
  }

  /** Safe for any thread. */
  synchronized MappedBinary of(MappedFile file, Recording recording) {
    return found.computeIfAbsent(
        file.path() + '\0' + file.buildId(), unused -> find(file, recording));
  }

  /** Adds one to {@link #all}. Threads that unwind meet them in no fixed order, so they do not. */
  synchronized void markUsed(MappedBinary mapped) {
    used.add(mapped);
  }

  /** For after the recordings have been read. */
  List<Notice> notices() {
    List<Notice> all = new ArrayList<>();
    used.forEach(mapped -> all.addAll(mapped.doubts));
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

  private MappedBinary find(MappedFile file, Recording recording) {
    var mapped = new MappedBinary(file);
    try {
      if (file.isVdso()) {
        kernelFiles.vdso(file, recording).ifPresent(vdso -> describe(mapped, vdso, vdso, false));
      } else if (file.isBinary() && !file.isPlaced() && !file.isKernel()) {
        mapped.problem = file.unplaced(recording.file().path());
      } else if (file.isBinary()) {
        search(mapped, recording.file());
      }
    } catch (FileChangedException e) {
      throw e;
    } catch (BadInputException e) {
      mapped.problem = e;
    }
    if (mapped.binaries.isEmpty()) {
      kernelFiles.addSymbols(mapped, recording);
    }
    return mapped;
  }

  private void search(MappedBinary mapped, InputFile recording) {
    MappedFile file = mapped.file;
    var choice = new BinaryChoice(file, recording);
    for (Binary binary : named) {
      if (fits(file, binary) || (file.isNamedLike(path(binary)) && !fitsAny(binary))) {
        choice.offer(binary, true);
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
      mapped.problem = wanted ? choice.failure() : null;
      return;
    }
    if (wanted) {
      mapped.doubts.addAll(choice.doubts(code));
    }
    describe(mapped, code, choice.debug(code), wanted);
  }

  private void offerAll(List<Path> places, BinaryChoice choice) {
    for (Path place : places) {
      if (!choice.isSettled() && Files.isRegularFile(place)) {
        try {
          choice.offer(Binary.open(InputFile.open(place), debugPaths), false);
        } catch (BadInputException e) {
          choice.refuse(e);
        }
      }
    }
  }

  private static void describe(MappedBinary mapped, Binary code, Binary debug, boolean wanted) {
    mapped.binaries.addAll(code.equals(debug) ? List.of(code) : List.of(code, debug));
    // Sorting the symbols is what finds any damage in them.
    SymbolTable symbols = debug.symbols();
    symbols.functions();
    var stubs = new StubSymbols(code.object());
    Map<Symbol, Symbol> aliases = Collections.synchronizedMap(new IdentityHashMap<>());
    mapped.symbols =
        address -> {
          Symbol stub = stubs.stubAt(address);
          Symbol symbol = stub != null ? stub : symbols.functionAt(address);
          return symbol == null || stub != null || wanted
              ? symbol
              : aliases.computeIfAbsent(symbol, same -> publicAlias(same, symbols));
        };
    String anchor = mapped.file.anchor();
    if (anchor == null) {
      List<Segment> segments = code.object().segments();
      mapped.addresses = offset -> addressOf(offset, segments);
      mapped.unwindTable = UnwindTable.of(code, debug);
    } else {
      long base = anchor.isEmpty() ? 0 : addressOf(anchor, debug);
      mapped.addresses = offset -> OptionalLong.of(base + offset);
    }
    // The system's debug packages take long to unpack, and their source is rarely at hand.
    if (wanted || debug.object().has(".debug_info")) {
      mapped.debugInfo = debug.debugInfo();
    }
  }

  /**
   * The system's libraries have several names for a function, of which programs call the plainest.
   */
  private static Symbol publicAlias(Symbol symbol, SymbolTable symbols) {
    // The vDSO's plain names are also those of libc's wrappers, so its own are the clearer.
    return symbols.functionsStartingAt(symbol.address()).stream()
        .filter(alias -> alias.size() == symbol.size())
        .min(
            Comparator.comparing((Symbol alias) -> !alias.name().startsWith("__vdso_"))
                .thenComparing(alias -> alias.name().startsWith("_"))
                .thenComparing(alias -> alias.name().contains("@")))
        .orElse(symbol);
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

  /**
   * Its files as the user knows them. A copy in a cache, called "elf", goes by the recorded path.
   */
  List<Path> pathsToShow(MappedBinary mapped) {
    List<Path> copies = mapped.file.cachedPlaces(environment);
    return mapped.binaries.stream()
        .map(BinaryFinder::path)
        .flatMap(
            path ->
                copies.contains(path)
                    ? mapped.file.likelyPlaces(path).stream().limit(1)
                    : Stream.of(path))
        .toList();
  }
}
