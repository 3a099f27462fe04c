package dev.hotlens.heat.perf;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.hotlens.io.Cursor;
import dev.hotlens.io.InputFile;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What Linux says of itself. On another system, or where that is hidden, the answers are empty. */
final class RunningKernel {
  static final Path SYMBOLS = Path.of("/proc/kallsyms");

  private static final int NOTE_BUILD_ID = 3;
  private static final int MAX_FILE_BYTES = 256 << 20;

  private RunningKernel() {}

  static String release() {
    return new String(bytesOf(Path.of("/proc/sys/kernel/osrelease")), ISO_8859_1).strip();
  }

  static @Nullable String buildId() {
    Cursor in =
        InputFile.of("notes", bytesOf(Path.of("/sys/kernel/notes")))
            .readAll()
            .order(ByteOrder.nativeOrder());
    while (in.remaining() >= 12) {
      long nameSize = in.u32();
      long size = in.u32();
      int type = in.s32();
      String owner = in.string(Math.min(nameSize, in.remaining()));
      in.align(4);
      byte[] content = in.bytes(Math.min(size, in.remaining()));
      in.align(4);
      if (type == NOTE_BUILD_ID && owner.equals("GNU\0")) {
        return HexFormat.of().formatHex(content);
      }
    }
    return null;
  }

  /** The vDSO is in no file, but this process has it in memory like any other. */
  static Optional<InputFile> vdso() {
    String maps = new String(bytesOf(Path.of("/proc/self/maps")), ISO_8859_1);
    Matcher range =
        Pattern.compile("(?m)^(\\p{XDigit}+)-(\\p{XDigit}+) .* \\[vdso]$").matcher(maps);
    if (!range.find()) {
      return Optional.empty();
    }
    long start = Long.parseUnsignedLong(range.group(1), 16);
    byte[] image = new byte[(int) (Long.parseUnsignedLong(range.group(2), 16) - start)];
    try (var memory = new RandomAccessFile("/proc/self/mem", "r")) {
      memory.seek(start);
      memory.readFully(image);
      return Optional.of(InputFile.of("[vdso]", image));
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  /** Files under /proc claim to be empty, so this reads until the end. None if that fails. */
  static byte[] bytesOf(Path path) {
    if (!Files.isRegularFile(path)) {
      return new byte[0];
    }
    try (var in = Files.newInputStream(path)) {
      return in.readNBytes(MAX_FILE_BYTES);
    } catch (IOException e) {
      return new byte[0];
    }
  }
}
