package dev.hotlens.profile.instr;

/**
 * A record's name, taken apart. A function with internal linkage has a prefix: {@code a.c:f},
 * {@code src/a.c;f}, or a Rust codegen unit's name and a semicolon.
 *
 * @param prefix without its separator; empty if there is none
 */
public record InstrName(String prefix, String linkageName) {
  public static InstrName of(String name) {
    // An Objective-C method, "-[Class with:and:]", has colons of its own.
    int method = name.endsWith("]") ? name.lastIndexOf('[') : name.length();
    int separator = name.lastIndexOf(';', method);
    if (separator < 0) {
      separator = name.lastIndexOf(':', method);
    }
    return separator <= 0 || name.charAt(separator - 1) == ':'
        ? new InstrName("", name)
        : new InstrName(name.substring(0, separator), name.substring(separator + 1));
  }
}
