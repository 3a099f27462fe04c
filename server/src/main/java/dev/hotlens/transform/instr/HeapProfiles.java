package dev.hotlens.transform.instr;

import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Cursor;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Notice;
import dev.hotlens.profile.ProfileFormat;
import java.util.regex.Pattern;

/** MemProf's heap profiles, which Hotlens cannot write and so must never take into an output. */
public final class HeapProfiles {
  private static final int HEAD_BYTES = 4096;
  private static final Pattern YAML_KEY =
      Pattern.compile("(?m)^(HeapProfileRecords|DataAccessProfiles):");

  private HeapProfiles() {}

  /** Whether the file is one in raw or YAML form. An indexed profile tells by a flag. */
  public static boolean isOne(InputFile file) {
    Cursor head = file.head(HEAD_BYTES);
    return ProfileFormat.of(file) == ProfileFormat.MEMPROF_RAW
        || YAML_KEY.matcher(head.string(head.size())).find();
  }

  public static BadInputException refusal(String file) {
    return new BadInputException(Notice.error("merge.memProfWouldBeLost").with("file", file));
  }
}
