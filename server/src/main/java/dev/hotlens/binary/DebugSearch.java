package dev.hotlens.binary;

import static java.util.Objects.requireNonNull;

import dev.hotlens.binary.dwarf.DebugFile;
import dev.hotlens.binary.dwarf.SplitUnits;
import dev.hotlens.binary.object.BinaryKind;
import dev.hotlens.binary.object.MachOFile;
import dev.hotlens.binary.object.ObjectFile;
import dev.hotlens.binary.object.PdbLink;
import dev.hotlens.binary.object.PeFile;
import dev.hotlens.binary.object.Section;
import dev.hotlens.binary.pdb.PdbFile;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Cursor;
import dev.hotlens.io.FileChangedException;
import dev.hotlens.io.Folders;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Lazy;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.io.Notice;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * Finds where a binary's debug info is: in itself, in a debug file, in a .dSYM, in its object files
 * or in a PDB.
 */
final class DebugSearch {
  private static final Path SYSTEM_FOLDER = Path.of("/usr/lib/debug");

  private final ObjectFile object;
  private final Path path;
  private final DebugPlaces named;
  private final List<Path> debugPaths;
  private final Set<Path> consulted = ConcurrentHashMap.newKeySet();
  private final List<Path> mismatched = new CopyOnWriteArrayList<>();
  private final Lazy<Optional<ObjectFile>> holder = new Lazy<>(this::findHolderAndSupplement);
  private final Lazy<Optional<PdbFile>> pdb = new Lazy<>(this::findPdb);
  private volatile @Nullable BadInputException damagedPdb;
  private volatile @Nullable ObjectFile supplement;
  private final List<Notice> notices = new CopyOnWriteArrayList<>();

  DebugSearch(ObjectFile object, DebugPlaces named) {
    this.object = object;
    this.path = object.file().path().toAbsolutePath();
    this.named = named;
    this.debugPaths = named.folders();
  }

  /** The one file that has all the DWARF, if there is such a file. */
  Optional<ObjectFile> holder() {
    return holder.get();
  }

  /** The PDB of an image that has no DWARF, which tells more. */
  Optional<PdbFile> pdb() {
    return pdb.get();
  }

  private Optional<PdbFile> findPdb() {
    if (!(object instanceof PeFile image) || holder().isPresent()) {
      return Optional.empty();
    }
    try {
      return Optional.ofNullable(PdbSearch.find(image, folders(), this::open, mismatched::add));
    } catch (FileChangedException e) {
      throw e;
    } catch (BadInputException damaged) {
      // A coverage mapping is of use without it.
      damagedPdb = damaged;
      return Optional.empty();
    }
  }

  boolean findsAny() {
    return holder().isPresent()
        || pdb().isPresent()
        || (object instanceof MachOFile image && !image.debugMap().isEmpty());
  }

  List<DebugFile> files() {
    var split = new SplitUnits(path, debugPaths, this::openSplit);
    if (object.kind() == BinaryKind.OBJECT) {
      throw new BadInputException(
          object.file().name(),
          "it is an object file that has not been linked",
          "Name the executable or shared library that was profiled");
    }
    if (holder().isPresent()) {
      return List.of(new DebugFile(holder().get(), supplement, split));
    }
    if (object instanceof MachOFile image && !image.debugMap().isEmpty()) {
      return new DebugMap(image, folders(), this::open).files(split, notices::add);
    }
    BadInputException damaged = damagedPdb;
    if (damaged != null) {
      throw damaged;
    }
    String wanted = debugFileName();
    String link = wanted.isEmpty() ? "" : ", and its debug file " + wanted + " was not found";
    String others =
        mismatched.isEmpty() ? link : ", and " + mismatched.get(0) + " is from another build";
    throw new BadInputException(
        object.file().name(),
        "it has no debug info" + others,
        others.isEmpty()
            ? "Build it with -g (Cargo: CARGO_PROFILE_RELEASE_DEBUG=true) and do not strip it, or name the folder of its debug file in debugPaths"
            : "Put the debug file of this build beside it, or name its folder in debugPaths");
  }

  /** The file that the binary says its debug info is in; empty if it names none. */
  private String debugFileName() {
    Cursor link = debugLink();
    PdbLink pdbLink = object instanceof PeFile image ? image.pdbLink() : null;
    return link != null ? link.cString() : pdbLink != null ? PdbSearch.nameOf(pdbLink) : "";
  }

  List<Path> consulted() {
    return List.copyOf(consulted);
  }

  List<Notice> notices() {
    return notices;
  }

  private @Nullable InputFile open(Path place) {
    consulted.add(place);
    return Files.isRegularFile(place) ? InputFile.open(place) : null;
  }

  private @Nullable InputFile openSplit(Path place) {
    Path dwarfPackage = named.dwarfPackage();
    return dwarfPackage != null && place.equals(path.resolveSibling(path.getFileName() + ".dwp"))
        ? InputFile.open(dwarfPackage)
        : open(place);
  }

  /** Both at once, so that {@link #consulted} has them before anything is decoded. */
  private Optional<ObjectFile> findHolderAndSupplement() {
    Optional<ObjectFile> found = findHolder();
    try {
      supplement = found.map(this::findSupplement).orElse(null);
    } catch (FileChangedException e) {
      throw e;
    } catch (BadInputException damaged) {
      notices.add(damaged.notice().asWarning());
    }
    return found;
  }

  private Optional<ObjectFile> findHolder() {
    if (named.file() != null) {
      return Optional.of(namedHolder(InputFile.open(named.file())));
    } else if (object.has(".debug_info")) {
      return Optional.of(object);
    }
    for (Path place : object instanceof MachOFile ? bundlePlaces() : elfPlaces()) {
      InputFile file = place.equals(path) ? null : open(place);
      if (file != null && BinaryKind.sniff(file.head(BinaryKind.HEAD_BYTES)) != BinaryKind.OTHER) {
        for (ObjectFile candidate : ObjectFile.readAll(file)) {
          if (candidate.has(".debug_info") && isSameBuild(candidate)) {
            return Optional.of(candidate);
          }
        }
        if (place.toString().contains(String.valueOf(path.getFileName())) || debugLink() != null) {
          mismatched.add(place);
        }
      }
    }
    return Optional.empty();
  }

  private ObjectFile namedHolder(InputFile file) {
    for (ObjectFile candidate : ObjectFile.readAll(file)) {
      if (candidate.has(".debug_info")
          && (object.buildId() == null ? hasSameCode(candidate) : isSameBuild(candidate))) {
        return candidate;
      }
    }
    throw new BadInputException(
        file.name(),
        "it does not hold the debug info of this build of " + object.file().name(),
        "Name the file that was split from the profiled binary, or the binary before it was stripped");
  }

  /** All that tells two builds apart if they have no id: where their code is, and its size. */
  private boolean hasSameCode(ObjectFile candidate) {
    return object.sections().stream()
        .filter(Section::executable)
        .allMatch(
            code ->
                candidate.sections(code.name()).stream()
                    .anyMatch(
                        other -> other.address() == code.address() && other.size() == code.size()));
  }

  /** Null if none is needed, or with a warning: the line tables are of use without it. */
  private @Nullable ObjectFile findSupplement(ObjectFile debugFile) {
    SupplementLink link = SupplementLink.in(debugFile);
    if (link == null) {
      return null;
    }
    List<Path> folders = folders();
    folders.add(SYSTEM_FOLDER);
    // An unpacked debug package has it in .dwz, two folders above a file named by its build id.
    Path above = debugFile.file().path().toAbsolutePath().getParent();
    for (int up = 0; up < 3 && above != null; up++, above = above.getParent()) {
      folders.add(above);
    }
    Notice notice = Notice.warning("binary.supplementMissing").with("supplement", link.path());
    for (Path place : link.places(debugFile.file().path(), folders)) {
      InputFile file = open(place);
      if (file != null && BinaryKind.sniff(file.head(BinaryKind.HEAD_BYTES)) != BinaryKind.OTHER) {
        ObjectFile candidate = ObjectFile.readAll(file).get(0);
        if (link.leadsTo(candidate)) {
          return candidate;
        }
        notice = Notice.warning("binary.supplementOfOtherBuild").with("supplement", place);
      }
    }
    notices.add(notice.with("file", object.file().name()));
    return null;
  }

  private boolean isSameBuild(ObjectFile candidate) {
    String id = object.buildId();
    Cursor link = debugLink();
    if (id != null || link == null) {
      return id != null && id.equals(candidate.buildId());
    }
    link.skipCString();
    link.align(4);
    try (var in =
        new java.util.zip.CheckedInputStream(
            new BufferedInputStream(candidate.file().stream(), 1 << 20), new CRC32())) {
      in.transferTo(OutputStream.nullOutputStream());
      return in.getChecksum().getValue() == link.u32();
    } catch (IOException e) {
      throw BadInputException.cannot("read", candidate.file().name(), e);
    }
  }

  private @Nullable Cursor debugLink() {
    Section section = object.section(".gnu_debuglink");
    return section == null || !section.hasBytes() ? null : object.read(section);
  }

  private List<Path> folders() {
    List<Path> folders = new ArrayList<>(debugPaths);
    folders.add(requireNonNull(path.getParent()));
    return folders;
  }

  static Path placeOfId(Path folder, String id) {
    return folder.resolve(".build-id/" + id.substring(0, 2) + "/" + id.substring(2) + ".debug");
  }

  private List<Path> elfPlaces() {
    Cursor link = debugLink();
    String linked = link == null ? "" : link.cString();
    String name =
        linked.isEmpty()
            ? path.getFileName() + ".debug"
            : linked.substring(linked.lastIndexOf('/') + 1);
    String id = object.buildId();
    List<Path> folders = folders();
    folders.add(path.resolveSibling(".debug"));
    folders.add(SYSTEM_FOLDER);
    List<Path> places = new ArrayList<>();
    for (Path folder : folders) {
      if (id != null) {
        places.add(placeOfId(folder, id));
      }
      Path mirrored =
          folder.resolve(requireNonNull(path.getRoot()).relativize(path).toString()).getParent();
      Stream.of(folder, requireNonNull(mirrored))
          .flatMap(each -> Stream.ofNullable(LocalFiles.resolve(each, name)))
          .forEach(places::add);
    }
    return places;
  }

  /** Any bundle near the binary may be its own, since the UUID decides. */
  private List<Path> bundlePlaces() {
    List<Path> bundles = new ArrayList<>();
    for (Path owner = path;
        owner != null && owner.getFileName() != null;
        owner = owner.getParent()) {
      bundles.add(owner.resolveSibling(owner.getFileName() + ".dSYM"));
    }
    consulted.add(bundles.get(0));
    for (Path folder : folders()) {
      bundles.add(folder);
      Folders.list(folder).stream()
          .filter(entry -> entry.toString().endsWith(".dSYM"))
          .forEach(bundles::add);
    }
    return bundles.stream()
        .distinct()
        .flatMap(bundle -> Folders.list(bundle.resolve("Contents/Resources/DWARF")).stream())
        .toList();
  }
}
