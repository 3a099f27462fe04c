package dev.hotlens.workspace.settings;

import static java.util.Objects.requireNonNullElse;

import dev.hotlens.protocol.Settings;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The settings in force, with the defaults filled in. An empty list means "work it out". */
public record Options(Settings settings) {
  public enum HintFormat {
    COMPACT,
    EXACT,
    PERCENT
  }

  public enum HintShow {
    NONZERO,
    ALL,
    HOT,
    NONE
  }

  public static final Options DEFAULT = new Options(Settings.NONE);

  public List<String> profiles() {
    return requireNonNullElse(settings.profiles(), List.of());
  }

  public List<String> binaries() {
    return requireNonNullElse(settings.binaries(), List.of());
  }

  public List<String> baseline() {
    return requireNonNullElse(settings.baseline(), List.of());
  }

  public List<String> baselineBinaries() {
    return requireNonNullElse(settings.baselineBinaries(), List.of());
  }

  public List<String> remarks() {
    return requireNonNullElse(settings.remarks(), List.of());
  }

  public List<String> debugPaths() {
    return requireNonNullElse(settings.debugPaths(), List.of());
  }

  public Map<String, String> pathMap() {
    return requireNonNullElse(settings.pathMap(), Map.of());
  }

  public @Nullable String revision() {
    return settings.revision();
  }

  public int hotCutoff() {
    return requireNonNullElse(settings.hotCutoff(), 990_000);
  }

  public int coldCutoff() {
    return requireNonNullElse(settings.coldCutoff(), 999_999);
  }

  public double perfHotPercent() {
    return requireNonNullElse(settings.perfHotPercent(), 1.0);
  }

  public @Nullable String perfEvent() {
    return settings.perfEvent();
  }

  public List<String> perfProcesses() {
    return requireNonNullElse(settings.perfProcesses(), List.of());
  }

  public List<String> perfThreads() {
    return requireNonNullElse(settings.perfThreads(), List.of());
  }

  public long symbolListCutoff() {
    return requireNonNullElse(settings.symbolListCutoff(), Long.MAX_VALUE);
  }

  public boolean sampleAccurate() {
    return requireNonNullElse(settings.sampleAccurate(), false);
  }

  public HintFormat hintFormat() {
    Settings.Hints hints = settings.hints();
    return constant(hints == null ? null : hints.format(), HintFormat.COMPACT);
  }

  public HintShow hintShow() {
    Settings.Hints hints = settings.hints();
    return constant(hints == null ? null : hints.show(), HintShow.NONZERO);
  }

  public boolean lenses() {
    return requireNonNullElse(settings.lenses(), true);
  }

  public boolean reviewDiagnostics() {
    return requireNonNullElse(settings.reviewDiagnostics(), false);
  }

  public String reviewBase() {
    return requireNonNullElse(settings.reviewBase(), "HEAD");
  }

  public boolean replay() {
    return requireNonNullElse(settings.replay(), false);
  }

  private static <E extends Enum<E>> E constant(@Nullable String name, E otherwise) {
    return name == null
        ? otherwise
        : Enum.valueOf(otherwise.getDeclaringClass(), name.toUpperCase(Locale.ROOT));
  }
}
