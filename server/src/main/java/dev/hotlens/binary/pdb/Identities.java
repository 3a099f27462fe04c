package dev.hotlens.binary.pdb;

import static java.util.Objects.requireNonNull;

import dev.hotlens.binary.debug.SourceFile;
import dev.hotlens.binary.debug.SourceFunction;
import dev.hotlens.binary.debug.SourceFunction.Missing;
import dev.hotlens.binary.demangle.Demangler;
import dev.hotlens.binary.demangle.PlainNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Tells which function each body is a copy of. A PDB has the declaration line only for inlined
 * copies, and the linkage name only for public out-of-line ones, so each borrows from the other.
 */
final class Identities {
  /** What the copies of one function have in common. Instantiations of a template may share it. */
  private record Key(String plainName, long type, @Nullable SourceFile file) {}

  private final Map<Long, List<String>> publicsAt = new HashMap<>();
  private final Map<String, String> plainNames = new HashMap<>();
  private final Map<Key, Set<Integer>> declarationLines = new HashMap<>();
  private final Map<Key, Set<String>> linkageNames = new HashMap<>();

  private final Set<Key> templates = new HashSet<>();

  Identities(List<PdbFile.Public> publics, List<Module> modules) {
    for (PdbFile.Public symbol : publics) {
      publicsAt.computeIfAbsent(symbol.address(), key -> new ArrayList<>(1)).add(symbol.name());
    }
    for (Module module : modules) {
      for (Module.Code code : module.code()) {
        for (Body body : code.bodies()) {
          learn(code, body);
        }
      }
    }
  }

  private void learn(Module.Code code, Body body) {
    Row anchor = body.anchor();
    if (!body.isInlined()) {
      if (body.id().name().endsWith(">")) {
        templates.add(keyOf(body));
      }
      String name = publicNameOf(code);
      if (name != null) {
        linkageNames.computeIfAbsent(keyOf(body), key -> new HashSet<>(2)).add(name);
      }
    } else if (anchor != null) {
      declarationLines.computeIfAbsent(keyOf(body), key -> new HashSet<>(2)).add(anchor.line());
    }
  }

  SourceFunction functionOf(Module module, Module.Code code, Body body) {
    Key key = keyOf(body);
    Row anchor = body.anchor();
    int line = anchor == null ? 0 : anchor.line();
    // The instantiations and specialisations of a template share a key, so they borrow nothing.
    Integer declared = only(declarationLines.get(key));
    boolean mayBorrow = declared != null && !templates.contains(key);
    boolean borrowsLine = mayBorrow && !body.isInlined();
    String linkageName =
        !body.isInlined() ? publicNameOf(code) : mayBorrow ? only(linkageNames.get(key)) : null;
    return new SourceFunction(
        linkageName != null ? linkageName : key.plainName,
        linkageName != null ? body.id().name() : key.plainName,
        key.file,
        borrowsLine ? requireNonNull(declared) : line,
        new Missing(linkageName == null && !module.isC(), !body.isInlined() && !borrowsLine));
  }

  /**
   * The other functions whose public symbols the linker gave this code. They have no lines left.
   */
  List<SourceFunction> foldedInto(Module.Code code) {
    String own = publicNameOf(code);
    String plain = keyOf(code.bodies().get(0)).plainName;
    return publicsAt.getOrDefault(code.range().start(), List.of()).stream()
        // "??_" starts the functions that the compiler makes, some under several names.
        .filter(
            name ->
                !name.equals(own)
                    && !name.startsWith("??_")
                    && !PlainNames.ofSymbol(name).equals(plain))
        .map(name -> new SourceFunction(name, Demangler.name(name), null, 0))
        .toList();
  }

  /** Of several symbols at the address, the one that is named like the function. */
  private @Nullable String publicNameOf(Module.Code code) {
    List<String> names = publicsAt.getOrDefault(code.range().start(), List.of());
    if (names.size() == 1 && code.external()) {
      return names.get(0);
    }
    String plain = keyOf(code.bodies().get(0)).plainName;
    return names.stream()
        .filter(name -> plainNames.computeIfAbsent(name, PlainNames::ofSymbol).equals(plain))
        .findFirst()
        .orElse(null);
  }

  private Key keyOf(Body body) {
    Row anchor = body.anchor();
    return new Key(
        plainNames.computeIfAbsent(body.id().name(), PlainNames::ofSymbol),
        body.id().type(),
        anchor == null ? null : anchor.file());
  }

  private static <T> @Nullable T only(@Nullable Set<T> values) {
    return values != null && values.size() == 1 ? values.iterator().next() : null;
  }
}
