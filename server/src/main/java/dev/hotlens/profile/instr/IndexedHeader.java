package dev.hotlens.profile.instr;

import dev.hotlens.io.Cursor;
import java.util.Set;

/** The start of an indexed profile. Offsets count from the start of the file; 0 means absent. */
final class IndexedHeader {
  static final long MAGIC = 0x8169666f72706cffL;
  static final int MAX_BYTES = 72;

  final int version;
  final Set<InstrFlag> flags;
  final long buckets;
  final long memProf;
  final long binaryIds;
  final long traces;
  final long vtableNames;

  IndexedHeader(Cursor in) {
    in.skip(Long.BYTES);
    long word = in.u64();
    InstrReader.checkVersion(
        in, "an indexed", word & 0xffffffffL, IndexedVersion.OLDEST, IndexedVersion.NEWEST);
    version = (int) word;
    flags = InstrFlag.decode(word, in);
    in.skip(Long.BYTES);
    if (in.u64() != 0) {
      throw in.error("names are hashed with something other than MD5");
    }
    buckets = in.u64();
    memProf = version >= IndexedVersion.MEMPROF ? in.u64() : 0;
    binaryIds = version >= IndexedVersion.BINARY_IDS ? in.u64() : 0;
    traces = version >= IndexedVersion.TRACES ? in.u64() : 0;
    vtableNames = version >= IndexedVersion.VTABLES ? in.u64() : 0;
  }
}
