package dev.hotlens.binary;

import dev.hotlens.binary.debug.DecodeErrors;
import dev.hotlens.binary.debug.SourceFile;
import dev.hotlens.binary.object.PdbLink;
import dev.hotlens.binary.object.PeFile;
import dev.hotlens.binary.pdb.PdbFile;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.LocalFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds the PDB of a PE image: the one with the image's GUID and age, whatever its name. */
final class PdbSearch {
  private PdbSearch() {}

  /**
   * Null if none is found. Throws if the only candidates are damaged.
   *
   * @param open gives null for a file that is not there
   * @param mismatched gets the PDBs of other builds
   */
  static @Nullable PdbFile find(
      PeFile image,
      List<Path> folders,
      Function<Path, @Nullable InputFile> open,
      Consumer<Path> mismatched) {
    PdbLink link = image.pdbLink();
    if (link == null || link.path().isEmpty()) {
      return null;
    }
    var damage = new DecodeErrors();
    List<PdbFile> found = new ArrayList<>();
    for (Path place : places(image.file().path(), link, folders)) {
      damage.attempt(
          () -> {
            InputFile file = open.apply(place);
            PdbFile pdb = file == null ? null : new PdbFile(file, image);
            if (pdb != null && pdb.isOf(link)) {
              found.add(pdb);
            } else if (pdb != null) {
              mismatched.accept(place);
            }
          });
      if (!found.isEmpty()) {
        return found.get(0);
      }
    }
    damage.throwFirst();
    return null;
  }

  static String nameOf(PdbLink link) {
    return new SourceFile(SourceFile.join("", link.path()), null).baseName();
  }

  private static Set<Path> places(Path image, PdbLink link, List<Path> folders) {
    String recorded = nameOf(link);
    String likeImage = String.valueOf(image.getFileName()).replaceFirst("\\.[^.]*$", "") + ".pdb";
    Set<Path> places = new LinkedHashSet<>();
    for (Path folder : folders) {
      for (String name :
          List.of(recorded, likeImage, recorded + "/" + link.storeKey() + "/" + recorded)) {
        Optional.ofNullable(LocalFiles.resolve(folder, name)).ifPresent(places::add);
      }
    }
    // Joining makes a network path a local one, so a binary cannot have us call on a server.
    Optional.ofNullable(
            LocalFiles.resolve(folders.get(folders.size() - 1), SourceFile.join("", link.path())))
        .ifPresent(places::add);
    return places;
  }
}
