package dev.hotlens.binary.dwarf;

import dev.hotlens.binary.debug.SourceFile;
import dev.hotlens.binary.debug.SourceFunction;
import dev.hotlens.binary.demangle.Demangler;
import dev.hotlens.binary.demangle.SourceNames;
import dev.hotlens.io.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * Works out which function an entry stands for, following its abstract origin and specification.
 */
record Identity(SourceFunction function, boolean external) {
  private static final int MAX_REFERENCES = 32;

  /** Outer scopes are left out of a qualified name once it is this long. */
  private static final int MAX_NAME_LENGTH = 4096;

  static final Identity UNKNOWN = new Identity(new SourceFunction("", "", null, 0), false);

  /** Each part comes from the first entry on the way that has it. */
  static Identity of(Subprograms start, long offset) {
    String linkageName = "";
    String plainName = "";
    String name = "";
    boolean scoped = false;
    SourceFile file = null;
    int line = 0;
    boolean external = false;
    Subprograms table = start;
    for (int hops = 0; offset >= 0; hops++) {
      if (hops == MAX_REFERENCES) {
        throw new BadInputException(
            start.unit.file.name(),
            "at 0x%x of .debug_info: the entries of a function refer to each other in a circle"
                .formatted(offset),
            BadInputException.DAMAGED);
      }
      table = table.holding(offset);
      Subprograms.Entry entry = table == null ? null : table.at(offset);
      if (table == null || entry == null) {
        break;
      }
      if (linkageName.isEmpty()) {
        linkageName = table.values.string(entry.linkageName);
      }
      if (plainName.isEmpty()) {
        plainName = table.values.string(entry.scope.name());
        name = qualified(plainName, entry.scope.parent(), table.values);
        scoped = entry.scope.parent() != null;
      }
      if (file == null && entry.file >= 0) {
        file = table.unit.sourceFile(entry.file, start.unit);
      }
      line = line == 0 ? entry.line : line;
      external |= entry.external;
      offset = entry.origin;
    }
    String key = linkageName.isEmpty() ? plainName : linkageName;
    String readable =
        name.isEmpty()
            ? Demangler.name(key)
            : scoped ? SourceNames.ofQualified(name, key) : SourceNames.ofUnscoped(name, key);
    return start.unit.file.shared.identity(
        new Identity(new SourceFunction(key, readable, file, line), external));
  }

  private static String qualified(
      String plainName, Subprograms.@Nullable Scope innermost, UnitValues values) {
    if (innermost == null || plainName.isEmpty()) {
      return plainName;
    }
    boolean isLambda = !innermost.name().isPresent() && plainName.startsWith("operator()");
    var name = new StringBuilder(isLambda ? "{lambda}::" + plainName : plainName);
    for (var scope = innermost;
        scope != null && name.length() < MAX_NAME_LENGTH;
        scope = scope.parent()) {
      if (scope.name().isPresent()) {
        name.insert(0, values.string(scope.name()) + "::");
      }
    }
    return name.toString();
  }
}
