package dev.hotlens.heat.drift;

import dev.hotlens.binary.demangle.Demangler;
import dev.hotlens.heat.FunctionRef;
import dev.hotlens.profile.Suffixes;
import java.util.List;

/** A function as a profile knows it. Each is made once, so they are compared by identity. */
public final class ProfiledFunction {
  private final String linkageName;
  private final List<FunctionRef> definitions;
  final long guid;
  final long hash;

  /**
   * @param guid the hash of its name in the profile, which for a static function holds its file
   * @param hash of its control flow; 0 in a line-based profile
   * @param definitions empty if no binary tells where it is; several for namesakes
   */
  public ProfiledFunction(String linkageName, long guid, long hash, List<FunctionRef> definitions) {
    this.linkageName = Suffixes.stem(linkageName);
    this.guid = guid;
    this.hash = hash;
    this.definitions = definitions.stream().filter(each -> each.declaration() != null).toList();
  }

  /** Without the suffixes that a compiler adds. */
  public String linkageName() {
    return linkageName;
  }

  public List<FunctionRef> definitions() {
    return definitions;
  }

  /** For people. */
  public String name() {
    return definitions.isEmpty()
        ? Demangler.demangle(List.of(linkageName)).getOrDefault(linkageName, linkageName)
        : definitions.get(0).name();
  }
}
