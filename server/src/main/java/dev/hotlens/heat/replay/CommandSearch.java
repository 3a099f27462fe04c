package dev.hotlens.heat.replay;

import dev.hotlens.binary.debug.CompilationUnit;
import dev.hotlens.binary.debug.SourceFile;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Folders;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Finds the commands that compile a file: its own or, for a header or module, those of its units.
 */
record CommandSearch(Path root, List<Path> binaries) {
  /** A header's lines are complete only with every unit that uses it, but each costs a compile. */
  static final int MAX_UNITS = 8;

  List<CompileCommand> find(Path file, List<CompilationUnit> units) {
    Set<String> mainFiles = new HashSet<>();
    units.forEach(
        unit ->
            mainFiles.add(
                SourceFile.join(unit.directory(), unit.name().replaceFirst("/@/.*", ""))));
    Set<String> baseNames =
        mainFiles.stream()
            .map(path -> new SourceFile(path, null).baseName())
            .collect(Collectors.toSet());
    for (Path database : databases()) {
      List<CompileCommand> commands =
          CompileCommand.read(
              database,
              entry ->
                  entry.equals(file) || baseNames.contains(String.valueOf(entry.getFileName())));
      // Of several builds of one file, the instrumented one is that which was trained.
      commands.sort(
          Comparator.comparing(
              command ->
                  command.words().stream().noneMatch(word -> word.contains("profile-generate"))));
      Set<CompileCommand> chosen = new LinkedHashSet<>();
      commands.stream()
          .filter(command -> command.file().equals(file))
          .limit(1)
          .forEach(chosen::add);
      for (String main : chosen.isEmpty() ? new TreeSet<>(mainFiles) : Set.<String>of()) {
        commands.stream()
            .max(
                Comparator.comparingInt(
                    command -> SourceFile.sharedEnding(main, command.file().toString())))
            .filter(command -> SourceFile.sharedEnding(main, command.file().toString()) > 0)
            .ifPresent(chosen::add);
      }
      if (!chosen.isEmpty()) {
        return List.copyOf(chosen);
      }
    }
    CompileCommand cargo = file.toString().endsWith(".rs") ? cargoCommand(file, mainFiles) : null;
    if (cargo == null) {
      throw new BadInputException(
          file.toString(),
          "no "
              + CompileCommand.DATABASE
              + " in the workspace or beside the binary has a command for it",
          "Have the training build write one, as cmake -DCMAKE_EXPORT_COMPILE_COMMANDS=ON or bear does");
    }
    return List.of(cargo);
  }

  List<Path> databases() {
    Set<Path> folders = new LinkedHashSet<>();
    for (Path binary : binaries) {
      for (Path up = binary.toAbsolutePath().getParent();
          up != null && up.startsWith(root);
          up = up.getParent()) {
        folders.add(up);
      }
    }
    folders.add(root);
    folders.addAll(Folders.list(root));
    return folders.stream()
        .map(folder -> folder.resolve(CompileCommand.DATABASE))
        .filter(Files::isRegularFile)
        .toList();
  }

  /**
   * Cargo's names for symbols depend on the profile and the target, which the binary's path tells.
   */
  private @Nullable CompileCommand cargoCommand(Path file, Set<String> crateRoots) {
    Path crate = file.getParent();
    while (crate != null && !Files.isRegularFile(crate.resolve("Cargo.toml"))) {
      crate = crate.getParent();
    }
    Path binary =
        Path.of(
            binaries
                .get(0)
                .toAbsolutePath()
                .toString()
                .replaceFirst("/deps/([^/]+)-\\p{XDigit}{16}$", "/$1"));
    if (crate == null || binary.getNameCount() < 3) {
      return null;
    }
    String profile = binary.getName(binary.getNameCount() - 2).toString();
    String above = binary.getName(binary.getNameCount() - 3).toString();
    List<String> words =
        new ArrayList<>(
            List.of(
                "cargo",
                "rustc",
                "--frozen",
                "--quiet",
                "--profile=" + (profile.equals("debug") ? "dev" : profile)));
    if (above.matches("\\w+(-\\w+){2,3}")) {
      words.add("--target=" + above);
    }
    words.add(
        crateRoots.stream().anyMatch(path -> path.endsWith("lib.rs"))
            ? "--lib"
            : "--bin=" + binary.getFileName());
    return new CompileCommand(crate, file, words);
  }
}
