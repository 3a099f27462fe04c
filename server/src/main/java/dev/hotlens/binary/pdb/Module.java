package dev.hotlens.binary.pdb;

import dev.hotlens.binary.debug.AddressRange;
import dev.hotlens.binary.debug.CompilationUnit;
import dev.hotlens.binary.debug.SourceFile;
import dev.hotlens.io.Cursor;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One object file's part of the program, decoded.
 *
 * @param isC whether the names of its functions are their linkage names
 */
record Module(CompilationUnit unit, boolean isC, Set<SourceFile> files, List<Code> code) {
  /**
   * An out-of-line function.
   *
   * @param bodies its own, then those inlined into it, each after its caller's
   */
  record Code(AddressRange range, boolean external, List<Body> bodies) {}

  static Module read(PdbFile pdb, Ids ids, PdbFile.ModuleEntry entry) {
    Cursor stream = pdb.read(entry);
    var symbols = new ModuleSymbols(pdb, entry, stream);
    var lines = new ModuleLines(pdb, entry, stream);
    return new Module(
        ids.unit(symbols.buildInfo, entry.name(), symbols.producer),
        symbols.isC,
        new LinkedHashSet<>(lines.files()),
        symbols.procedures.stream().map(each -> codeOf(each, lines, ids)).toList());
  }

  private static Code codeOf(ModuleSymbols.Procedure procedure, ModuleLines lines, Ids ids) {
    AddressRange range = procedure.range();
    List<Row> own = lines.takeRows(range.start());
    Row first = own.stream().filter(row -> row.line() != 0).findFirst().orElse(null);
    List<Body> bodies = new ArrayList<>();
    bodies.add(new Body(new Ids.FunctionId(procedure.name(), procedure.type()), -1, first, own));
    for (ModuleSymbols.InlineSite site : procedure.sites()) {
      Row declaration = lines.declarationOf(site.inlinee());
      List<Row> rows =
          declaration == null
              ? List.of()
              : InlineRows.read(site.annotations(), range, declaration, lines);
      bodies.add(new Body(ids.function(site.inlinee()), site.parent() + 1, declaration, rows));
    }
    return new Code(range, procedure.external(), bodies);
  }

  /** The file that was compiled; where the module does not say, its first. */
  @Nullable SourceFile mainFile() {
    String path = SourceFile.join(unit.directory(), unit.name());
    return files.stream()
        .filter(file -> file.path().equalsIgnoreCase(path))
        .findFirst()
        .or(() -> files.stream().findFirst())
        .orElse(null);
  }
}
