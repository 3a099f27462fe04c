package dev.hotlens.lsp.features;

import dev.hotlens.analysis.annotate.AnnotatedFile;
import dev.hotlens.analysis.annotate.FileView;
import dev.hotlens.heat.Heat;
import dev.hotlens.lsp.rpc.Uris;
import dev.hotlens.protocol.Supplement;
import dev.hotlens.workspace.load.LoadedProfile;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns what is loaded into the inputs of a supplement. */
public final class SupplementInputs {
  private SupplementInputs() {}

  /**
   * The supplement that lifts the function whose lens on this 1-based line says that training
   * missed it. Like the lens, it goes by all loaded runs, and by functions of any size.
   */
  static Supplement.@Nullable Params at(FileView view, int line) {
    List<AnnotatedFile> underEach = view.underEachProfile();
    List<LoadedProfile> loaded = view.workspace().snapshot().profiles();
    List<String> runs =
        filesOf(
            Stream.concat(having(Heat.COLD, underEach, line), loaded.stream())
                .filter(profile -> profile.measure().isTraining()));
    List<String> samples =
        filesOf(
            Stream.concat(having(Heat.HOT, underEach, line), loaded.stream())
                .filter(profile -> !profile.measure().isTraining()));
    return runs.isEmpty() || samples.isEmpty()
        ? null
        : new Supplement.Params(
            runs.get(0),
            samples.get(0),
            null,
            null,
            null,
            null,
            null,
            runs.subList(1, runs.size()),
            samples.subList(1, samples.size()),
            0);
  }

  private static Stream<LoadedProfile> having(Heat heat, List<AnnotatedFile> underEach, int line) {
    return underEach.stream()
        .filter(
            file ->
                Stream.ofNullable(file.functionAt(line))
                    .anyMatch(function -> function.heat() == heat))
        .map(AnnotatedFile::profile);
  }

  private static List<String> filesOf(Stream<LoadedProfile> bestFirst) {
    return bestFirst
        .filter(profile -> profile.source().servesLlvm())
        .limit(1)
        .flatMap(profile -> profile.paths().stream())
        .map(Uris::of)
        .toList();
  }

  public static List<Path> paths(String first, @Nullable List<String> more) {
    return Stream.concat(Stream.of(first), Stream.ofNullable(more).flatMap(List::stream))
        .map(Uris::require)
        .distinct()
        .toList();
  }
}
