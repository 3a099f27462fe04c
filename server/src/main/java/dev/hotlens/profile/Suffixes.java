package dev.hotlens.profile;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotlens.io.Md5;
import java.math.BigInteger;

/** What compilers append to a function's name: .llvm.N, .__uniq.N, .part.N, .cold, .resume. */
public final class Suffixes {
  public static final String UNIQUE = ".__uniq.";

  private Suffixes() {}

  /** The name without any. Rust's legacy mangling has dots of its own, as ".." and ".$". */
  public static String stem(String name) {
    for (int dot = name.indexOf('.', 1);
        dot > 0 && dot + 1 < name.length();
        dot = name.indexOf('.', dot + 1)) {
      char next = name.charAt(dot + 1);
      if (name.charAt(dot - 1) != '.' && (next == '_' || Character.isLetterOrDigit(next))) {
        return name.substring(0, dot);
      }
    }
    return name;
  }

  /** The name's ".__uniq.N"; empty if it has none. */
  public static String unique(String name) {
    int start = name.indexOf(UNIQUE);
    int end = start < 0 ? -1 : name.indexOf('.', start + UNIQUE.length());
    return start < 0 ? "" : name.substring(start, end < 0 ? name.length() : end);
  }

  /** What -funique-internal-linkage-names appends in a file, named as on the command line. */
  public static String uniqueFor(String sourcePath) {
    byte[] path = sourcePath.getBytes(UTF_8);
    return UNIQUE + new BigInteger(1, Md5.digest(path, 0, path.length));
  }

  /** The name with only the suffix that tells it from its namesakes. */
  public static String canonical(String name) {
    return stem(name) + unique(name);
  }
}
