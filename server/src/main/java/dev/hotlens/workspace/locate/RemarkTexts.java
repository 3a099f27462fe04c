package dev.hotlens.workspace.locate;

import static java.util.Objects.requireNonNull;

import dev.hotlens.heat.Fingerprint.Token;
import dev.hotlens.heat.RecordedFile;
import dev.hotlens.io.CacheFolder;
import dev.hotlens.text.Document;
import dev.hotlens.text.FunctionOutline;
import dev.hotlens.vcs.History;
import dev.hotlens.vcs.History.Version;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the version of one source file that each remark file is about. Remarks have no checksum, so
 * their columns decide, and times set the order in which texts are tried. For one thread.
 */
public final class RemarkTexts {
  /** Macros and code that the compiler made up put a few columns between tokens. */
  private static final double MIN_FIT = 0.85;

  private static final String OWNER = KeptTexts.digest("remarks");

  private final Path path;
  private final @Nullable ProfiledFile profiled;
  private final TextSources sources;
  private final @Nullable Version onDisk;
  private final @Nullable Version asProfiled;
  private final Map<ByteBuffer, RemarkText> texts = new HashMap<>();
  private final Map<RemarkText, FunctionOutline> outlines = new HashMap<>();
  private final Set<RemarkText> kept = new HashSet<>();
  private final @Nullable RemarkText profiledText;

  /**
   * @param profiled null if the profile knows nothing of the file
   */
  public RemarkTexts(
      Path root, History history, CacheFolder cache, Path path, @Nullable ProfiledFile profiled) {
    this.path = path;
    this.profiled = profiled;
    sources = new TextSources(root, history, new KeptTexts(cache), null, SavedTexts.NONE);
    onDisk = sources.onDisk(List.of(path));
    byte[] bytes = profiled == null ? null : profiled.profiledBytes();
    asProfiled = bytes == null ? null : new Version("the profiled text", Instant.EPOCH, bytes);
    profiledText =
        profiled == null ? null : new RemarkText(path, profiled.profiledText(), profiled);
  }

  /** Whether a file is the user's, and not part of a toolchain or a downloaded package. */
  public static boolean isEditable(Path root, Path file) {
    return file.startsWith(root)
        || !FileCandidates.isForeign(new RecordedFile(file.toString(), null));
  }

  /**
   * Null if no version fits.
   *
   * @param written when the remark file was
   * @param ofProfiledBuild as far as times tell
   * @param isSurelyThisFile the recorded path can be no other
   */
  public @Nullable RemarkText find(
      Instant written, boolean ofProfiledBuild, boolean isSurelyThisFile, List<Token> tokens) {
    Version unchanged = onDisk == null || onDisk.time().isAfter(written) ? null : onDisk;
    if (isSurelyThisFile && ofProfiledBuild && unchanged != null && isProfiled(unchanged)) {
      return profiledText;
    }
    List<Path> names = List.of(path);
    Stream<Supplier<Stream<Version>>> candidates =
        Stream.of(
            () -> Stream.ofNullable(ofProfiledBuild ? asProfiled : null),
            () -> Stream.ofNullable(unchanged),
            () -> Stream.ofNullable(ofProfiledBuild ? null : sources.kept().foundFor(OWNER, names)),
            () -> sources.around(new History.Moment(written, null), names).stream(),
            () -> Stream.ofNullable(asProfiled));
    Version found =
        candidates
            .flatMap(Supplier::get)
            .filter(version -> fits(textOf(version), tokens))
            .findFirst()
            .orElse(null);
    if (found == null) {
      return null;
    }
    RemarkText text = textOf(found);
    if (!text.wasProfiled() && profiled != null && kept.add(text)) {
      sources.keep(List.of(OWNER), path, found);
    }
    return text;
  }

  /** Of a file that the profile knows. */
  public RemarkText profiledText() {
    return requireNonNull(profiledText);
  }

  /** Whether the text that was profiled was saved between these times. */
  public boolean wasSavedBetween(Instant from, Instant to) {
    return onDisk != null
        && onDisk.time().isAfter(from)
        && !onDisk.time().isAfter(to)
        && isProfiled(onDisk);
  }

  private boolean isProfiled(Version version) {
    return asProfiled != null && Arrays.equals(version.bytes(), asProfiled.bytes());
  }

  private RemarkText textOf(Version version) {
    return isProfiled(version)
        ? requireNonNull(profiledText)
        : texts.computeIfAbsent(
            ByteBuffer.wrap(version.bytes()),
            bytes -> new RemarkText(path, Document.of(version.bytes()), null));
  }

  private boolean fits(RemarkText text, List<Token> tokens) {
    FunctionOutline outline =
        profiled != null && text.wasProfiled()
            ? profiled.profiledOutline()
            : outlines.computeIfAbsent(text, key -> FunctionOutline.of(path, key.document()));
    return tokens.stream().filter(token -> TokenCheck.fits(token, outline, 0)).count()
        >= MIN_FIT * tokens.size();
  }
}
