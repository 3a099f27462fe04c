package dev.hotlens.binary.coverage;

import dev.hotlens.binary.debug.SourceFile;
import dev.hotlens.io.Cursor;
import dev.hotlens.io.Decompress;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The source files that one translation unit's coverage records refer to by index. */
final class FileTable {
  private static final int FIRST_VERSION_WITH_DIRECTORY = 6;
  private static final int MAX_PATH_BYTES = 1 << 15;

  private final String[] paths;

  /** Units repeat their headers; {@code known} holds one string for each path. */
  FileTable(Cursor blob, int version, Map<String, String> known) {
    long count = blob.uleb();
    long plainSize = blob.uleb();
    long packedSize = blob.uleb();
    String what = "the coverage mapping's file names";
    Cursor names =
        packedSize == 0 ? blob : Decompress.zlib(blob.slice(packedSize, what), plainSize, what);
    paths = new String[names.count(count, 1, "file names")];
    String directory = "";
    for (int i = 0; i < paths.length; i++) {
      String path = readPath(names);
      if (i == 0 && version >= FIRST_VERSION_WITH_DIRECTORY) {
        directory = path;
      }
      paths[i] = known.computeIfAbsent(SourceFile.join(directory, path), same -> same);
    }
  }

  private static String readPath(Cursor names) {
    long length = names.uleb();
    if (length > MAX_PATH_BYTES) {
      throw names.error("a path is longer than the limit of " + MAX_PATH_BYTES + " bytes");
    }
    return names.string(length);
  }

  /** Reads the list of indexes with which a function's data starts. */
  List<String> readFiles(Cursor data) {
    int count = data.count(data.uleb(), 1, "files");
    List<String> files = new ArrayList<>(count);
    for (int i = 0; i < count; i++) {
      long index = data.uleb();
      if (index < 0 || index >= paths.length) {
        throw data.error("there is no file " + Long.toUnsignedString(index) + " in its unit");
      }
      files.add(paths[(int) index]);
    }
    return files;
  }
}
