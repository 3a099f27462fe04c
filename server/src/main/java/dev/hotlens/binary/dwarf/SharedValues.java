package dev.hotlens.binary.dwarf;

import dev.hotlens.binary.debug.SourceFile;
import dev.hotlens.binary.debug.SourceFunction;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * One copy of what many units repeat: each names the same headers and their inline functions again.
 * Safe for any thread.
 */
final class SharedValues {
  private final Map<String, String> folders = new ConcurrentHashMap<>();
  private final Map<SourceFile, SourceFile> files = new ConcurrentHashMap<>();
  private final Map<SourceFunction, Identity> functions = new ConcurrentHashMap<>();

  /** As {@link SourceFile#join} gives it. */
  String folder(String parent, String name) {
    String key = parent + '\0' + name;
    String known = folders.get(key);
    if (known == null) {
      known = SourceFile.join(parent, name);
      folders.put(key, known);
    }
    return known;
  }

  SourceFile file(SourceFile file) {
    SourceFile known = files.putIfAbsent(file, file);
    return known == null ? file : known;
  }

  /** Equal functions may still be spelled differently for people. */
  Identity identity(Identity identity) {
    Identity known = functions.putIfAbsent(identity.function(), identity);
    return known != null
            && known.external() == identity.external()
            && known.function().name().equals(identity.function().name())
        ? known
        : identity;
  }
}
