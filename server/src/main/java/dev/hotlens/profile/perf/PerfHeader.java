package dev.hotlens.profile.perf;

import dev.hotlens.io.Cursor;
import dev.hotlens.io.InputFile;
import java.nio.ByteOrder;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/**
 * What a perf.data says about itself: where its records are, its events and its build ids. The pipe
 * form says the last two in records, which {@link #accept} takes.
 */
final class PerfHeader {
  private static final int PIPE_HEADER_BYTES = 16;
  private static final int FILE_HEADER_BYTES = 104;
  private static final int SECTION_BYTES = 16;
  private static final int MIN_ATTRIBUTES_BYTES = 64;
  private static final int FEATURE_BUILD_IDS = 2;
  private static final int FEATURE_KERNEL_RELEASE = 4;
  private static final int FEATURE_ARCHITECTURE = 6;
  private static final int FEATURE_EVENT_NAMES = 12;
  private static final int FEATURE_FOLDER = 24;
  private static final int UPDATE_NAME = 2;
  private static final int BUILD_ID_BYTES = 20;
  private static final int MISC_BUILD_ID_SIZE = 1 << 15;

  final EventTable events = new EventTable();
  final FileTable files;
  final ByteOrder order;
  long dataStart = PIPE_HEADER_BYTES;
  long dataEnd;
  boolean cutShort;
  String architecture = "";
  String kernelRelease = "";

  /** After {@code perf record --threads} the samples are in the files data.0, data.1 and so on. */
  boolean hasSiblings;

  private final InputFile file;

  PerfHeader(InputFile file) {
    this.file = file;
    files = new FileTable(file.name());
    dataEnd = file.size();
    Cursor in = file.head(FILE_HEADER_BYTES);
    String magic = in.string(8);
    if (magic.equals("PERFFILE")) {
      throw in.error("this format is from before Linux 3.4", "Record again with a newer perf");
    }
    order = magic.equals("PERFILE2") ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN;
    if (in.order(order).u64() != PIPE_HEADER_BYTES) {
      readFileForm(in);
    }
  }

  void accept(RecordStream record) {
    Cursor in = record.body();
    switch (record.type()) {
      case RecordStream.ATTRIBUTES -> events.add(in.slice(record.s32(4), "an event"), in);
      case RecordStream.BUILD_ID -> readBuildId(record.misc(), in);
      case RecordStream.FEATURE -> readFeature(in.u64(), in);
      case RecordStream.EVENT_UPDATE -> {
        if (in.u64() == UPDATE_NAME) {
          rename(events.indexOf(in.u64()), in);
        }
      }
      default -> {}
    }
  }

  /** The first {@code size} of the 20 bytes that perf sets aside, or null if they are empty. */
  static @Nullable String buildId(byte[] bytes, int size) {
    String hex = HexFormat.of().formatHex(bytes, 0, Math.min(size, BUILD_ID_BYTES));
    return hex.matches("0*") ? null : hex;
  }

  private void readFileForm(Cursor in) {
    long entryBytes = in.u64();
    if (entryBytes < MIN_ATTRIBUTES_BYTES + SECTION_BYTES) {
      throw in.error("an event's description cannot be " + entryBytes + " bytes long");
    }
    readEvents(section(in, "the list of events"), entryBytes);
    dataStart = in.u64();
    long size = in.u64();
    file.checkRange(dataStart, 0, "the data");
    // perf writes the size last, so it is 0 if perf was killed.
    cutShort = size <= 0 || size > file.size() - dataStart;
    in.skip(SECTION_BYTES);
    long features = in.u64();
    hasSiblings = (features >> FEATURE_FOLDER & 1) != 0;
    if (!cutShort) {
      dataEnd = dataStart + size;
      readFeatures(features);
    }
  }

  private void readEvents(Cursor entries, long entryBytes) {
    long idBytes = 0;
    while (entries.hasMore()) {
      Cursor attributes = entries.slice(entryBytes - SECTION_BYTES, "an event");
      Cursor ids = section(entries, "the ids of an event");
      idBytes += ids.size();
      if (idBytes > file.size()) {
        throw entries.error("the events' lists of ids overlap");
      }
      events.add(attributes, ids);
    }
  }

  /** After the data comes the place of each feature that the mask has. */
  private void readFeatures(long mask) {

    for (int feature :
        new int[] {
          FEATURE_BUILD_IDS, FEATURE_KERNEL_RELEASE, FEATURE_ARCHITECTURE, FEATURE_EVENT_NAMES
        }) {
      long entry = dataEnd + (long) SECTION_BYTES * Long.bitCount(mask & ((1L << feature) - 1));
      if ((mask >> feature & 1) == 0) {
        continue;
      }
      if (entry + SECTION_BYTES > file.size()) {
        cutShort = true;
        return;
      }
      Cursor place = file.read(entry, SECTION_BYTES, "a feature").order(order);
      if (place.u64() + place.u64() > file.size()) {
        cutShort = true;
        return;
      }
      readFeature(feature, section(place.seek(0), "a feature"));
    }
  }

  private void readFeature(long feature, Cursor in) {
    if (feature == FEATURE_BUILD_IDS) {
      while (in.hasMore()) {
        in.skip(4);
        int misc = in.u16();
        readBuildId(misc, in.slice(in.u16() - 8, "a build id"));
      }
    } else if (feature == FEATURE_KERNEL_RELEASE) {
      kernelRelease = in.slice(in.u32(), "the kernel's release").cString();
    } else if (feature == FEATURE_ARCHITECTURE) {
      architecture = in.slice(in.u32(), "the architecture").cString();
    } else if (feature == FEATURE_EVENT_NAMES) {
      int count = in.count(in.u32(), 8, "events");
      long attributeBytes = in.u32();
      for (int i = 0; i < count; i++) {
        in.skip(attributeBytes);
        long ids = in.u32();
        rename(i, in.slice(in.u32(), "an event's name"));
        in.skip(8 * ids);
      }
    }
  }

  private void rename(int event, Cursor name) {
    if (event >= 0 && event < events.size()) {
      events.get(event).rename(name.cString());
    }
  }

  private void readBuildId(int misc, Cursor in) {
    in.skip(4);
    byte[] bytes = in.bytes(BUILD_ID_BYTES + 4);
    int size = (misc & MISC_BUILD_ID_SIZE) != 0 ? bytes[BUILD_ID_BYTES] & 0xff : BUILD_ID_BYTES;
    String buildId = buildId(bytes, size);
    String name = in.cString();
    if (buildId != null) {
      // If perf found a vmlinux while recording, the kernel's id stands under that file's path.
      boolean vmlinux = (misc & SampleDecoder.MODE_MASK) == SampleDecoder.MODE_KERNEL;
      files.addBuildId(vmlinux && name.contains("vmlinux") ? MappedFile.KERNEL : name, buildId);
    }
  }

  private Cursor section(Cursor place, String what) {
    return file.read(place.u64(), place.u64(), what).order(order);
  }
}
