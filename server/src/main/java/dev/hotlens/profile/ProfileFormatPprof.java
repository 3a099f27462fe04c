package dev.hotlens.profile;

import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Cursor;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.zip.GZIPInputStream;

/** Recognises profile.proto, which has no magic number, by the shape of its first fields. */
final class ProfileFormatPprof {
  private static final int UNPACKED_BYTES = 4 << 10;
  private static final int SAMPLE_TYPE = 1;
  private static final int STRING = 6;
  private static final int LAST_FIELD = 16;

  /** A bit for each field that holds one number. */
  private static final int NUMBERS =
      1 << 7 | 1 << 8 | 1 << 9 | 1 << 10 | 1 << 12 | 1 << 14 | 1 << 15;

  private static final int COMMENT = 13;

  /** Some writers put the sample types last. This many well-formed records then stand in. */
  private static final int MANY_RECORDS = 64;

  private boolean hasSampleType;
  private int records;

  private ProfileFormatPprof() {}

  static boolean matches(byte[] head, boolean gzipped) {
    byte[] plain = gzipped ? unpack(head) : head;
    var shape = new ProfileFormatPprof();
    var in = new Cursor("", "", 0, plain, 0, plain.length);
    try {
      while (in.hasMore()) {
        if (!shape.readField(in)) {
          return false;
        }
      }
    } catch (BadInputException headEnds) {
      // The fields before the end decide.
    }
    return shape.records >= (shape.hasSampleType ? 2 : MANY_RECORDS);
  }

  private boolean readField(Cursor in) {
    long key = in.uleb();
    long field = key >>> 3;
    if (field == 0 || field > LAST_FIELD) {
      return false;
    }
    boolean isNumber = (NUMBERS >> field & 1) != 0;
    if ((key & 7) == 0) {
      in.uleb();
      return isNumber || field == COMMENT;
    }
    if ((key & 7) != 2 || isNumber) {
      return false;
    }
    Cursor body = in.slice(in.uleb(), "a field");
    if (field == STRING || field == COMMENT) {
      return true;
    }
    records++;
    hasSampleType |= field == SAMPLE_TYPE && body.hasMore();
    return isRecord(body, field == SAMPLE_TYPE);
  }

  private static boolean isRecord(Cursor body, boolean numbersOnly) {
    try {
      while (body.hasMore()) {
        long key = body.uleb();
        long value = body.uleb();
        if (key >>> 3 == 0 || key >>> 3 > LAST_FIELD) {
          return false;
        } else if ((key & 7) == 2 && !numbersOnly) {
          body.skip(value);
        } else if ((key & 7) != 0) {
          return false;
        }
      }
      return true;
    } catch (BadInputException malformed) {
      return false;
    }
  }

  private static byte[] unpack(byte[] head) {
    byte[] plain = new byte[UNPACKED_BYTES];
    int filled = 0;
    try (var in = new GZIPInputStream(new ByteArrayInputStream(head))) {
      for (int read = 0; read >= 0 && filled < plain.length; filled += Math.max(0, read)) {
        read = in.read(plain, filled, plain.length - filled);
      }
    } catch (IOException headEnds) {
      // What came out so far is enough.
    }
    return Arrays.copyOf(plain, filled);
  }
}
