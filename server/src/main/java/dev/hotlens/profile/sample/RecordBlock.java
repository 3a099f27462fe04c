package dev.hotlens.profile.sample;

import dev.hotlens.io.Cursor;
import dev.hotlens.io.Limits;
import dev.hotlens.io.Monitor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Records in LLVM's binary encoding, with the name table that they refer to. Profiles of every
 * format are held so, at about seven bytes a count. Safe for any thread.
 */
final class RecordBlock {

  /** The optional parts of the encoding. */
  record Shape(boolean vtables, boolean checksums, boolean attributes, boolean inlineeMetadata) {
    static final Shape PLAIN = new Shape(false, false, false, false);
    static final Shape FULL = new Shape(true, true, true, true);
  }

  private static final int MAX_PLAIN_LINE_BYTES = 12;

  private final FunctionName[] names;
  private final Cursor bodies;
  private final Cursor metadata;
  private final Shape shape;
  private final boolean sum;

  /** Null unless the block has been {@linkplain #list listed}. */
  private @Nullable Mentions mentions;

  RecordBlock(FunctionName[] names, Cursor bodies, Cursor metadata, Shape shape) {
    this(names, bodies, metadata, shape, false);
  }

  private RecordBlock(
      FunctionName[] names, Cursor bodies, Cursor metadata, Shape shape, boolean sum) {
    this.sum = sum;
    this.names = names;
    this.bodies = bodies;
    this.metadata = metadata;
    this.shape = shape;
  }

  /** Of bodies that a {@link NumberSum} wrote with this table. */
  static RecordBlock ofSums(NameTable table, Cursor bodies) {
    return new RecordBlock(table.names(), bodies, new ByteSink().cursor(), Shape.PLAIN, true);
  }

  /** Whether its names and all entries are known to be in order. */
  boolean isSum() {
    return sum;
  }

  /** Not to be changed. */
  FunctionName[] names() {
    return names;
  }

  long size() {
    return (long) bodies.size() + metadata.size();
  }

  boolean hasVtables() {
    return shape.vtables();
  }

  Cursor body(int bodyAt) {
    return bodies.at(bodyAt);
  }

  RecordBlock renamed(UnaryOperator<FunctionName> rename) {
    FunctionName[] renamed = Arrays.stream(names).map(rename).toArray(FunctionName[]::new);
    var block = new RecordBlock(renamed, bodies, metadata, shape);
    block.mentions = mentions;
    return block;
  }

  /** Checks and lists all the records; {@code contexts} is null if they are keyed by name. */
  List<StoredRecord> list(@Nullable List<Context> contexts, Monitor monitor) {
    Map<Context, Integer> metadataAt = listMetadata(contexts);
    List<StoredRecord> records = new ArrayList<>();
    var noted = new Mentions(names.length);
    for (Cursor in = bodies.at(0); in.hasMore(); ) {
      monitor.checkCancelled();
      records.add(listRecord(in, contexts, metadataAt, noted));
    }
    mentions = noted;
    return records;
  }

  private StoredRecord listRecord(
      Cursor in,
      @Nullable List<Context> contexts,
      Map<Context, Integer> metadataAt,
      Mentions noted) {
    long head = in.uleb();
    int keyIndex = contexts == null ? nameIndex(in) : StoredRecord.UNLISTED;
    Context key = contexts == null ? Context.of(names[keyIndex]) : key(in, contexts);
    int at = in.position();
    noted.startBody(at);
    long total = skipBody(in, noted, 0);
    return new StoredRecord(
        key,
        keyIndex,
        total,
        head,
        this,
        at,
        in.position(),
        metadataAt.getOrDefault(key, StoredRecord.NO_METADATA));
  }

  /** Checks the metadata and finds where each key's begins. */
  private Map<Context, Integer> listMetadata(@Nullable List<Context> contexts) {
    Map<Context, Integer> positions = new HashMap<>();
    for (Cursor in = metadata.at(0); in.hasMore(); ) {
      positions.put(key(in, contexts), in.position());
      readMetadata(in, null, 0);
    }
    return positions;
  }

  void decode(int bodyAt, int metadataAt, SampleRecord into) {
    addBody(bodyAt, into, new Addition(1));
    if (metadataAt != StoredRecord.NO_METADATA) {
      readMetadata(metadata.at(metadataAt), into, 0);
    }
  }

  void addBody(int bodyAt, SampleRecord into, Addition addition) {
    readBody(bodies.at(bodyAt), into, addition);
  }

  /** How many names {@link #scanNames} gives for all bodies; 0 if that is not known. */
  int mentionCount() {
    return mentions == null ? 0 : mentions.count();
  }

  void scanNames(int bodyAt, IntConsumer visitor) {
    if (mentions != null) {
      mentions.forEachIn(bodyAt, visitor);
    } else {
      skipBody(bodies.at(bodyAt), visitor, 0);
    }
  }

  static long location(Cursor in) {
    long offset = in.uleb();
    long discriminator = in.uleb();
    if (offset >>> 16 != 0 || discriminator >>> 32 != 0) {
      throw in.error("a line offset or a discriminator is out of range");
    }
    return Location.of((int) offset, (int) discriminator);
  }

  static int index(Cursor in, int tableSize, String what) {
    long index = in.uleb();
    if (index < 0 || index >= tableSize) {
      throw in.error(
          "%s %s is not among the %d of the table"
              .formatted(what, Long.toUnsignedString(index), tableSize));
    }
    return (int) index;
  }

  private Context key(Cursor in, @Nullable List<Context> contexts) {
    return contexts == null
        ? Context.of(names[nameIndex(in)])
        : contexts.get(index(in, contexts.size(), "context"));
  }

  private int nameIndex(Cursor in) {
    return index(in, names.length, "name");
  }

  private static int entries(Cursor in) {
    return entries(in, in.uleb());
  }

  static int entries(Cursor in, long count) {
    if (count < 0 || count > SampleRecord.MAX_ENTRIES) {
      throw in.error(
          "%s entries in one function are past the limit of %d"
              .formatted(Long.toUnsignedString(count), SampleRecord.MAX_ENTRIES));
    }
    return (int) count;
  }

  static void checkDepth(Cursor in, int depth) {
    if (depth > Limits.MAX_NESTING) {
      throw in.error("the depth of inlining is past the limit of " + Limits.MAX_NESTING);
    }
  }

  /** Makes every check, so that decoding a listed record cannot fail. Returns the total. */
  private long skipBody(Cursor in, IntConsumer visitor, int depth) {
    checkDepth(in, depth);
    long total = in.uleb();
    for (int left = skipPlainLines(in, entries(in));
        left > 0;
        left = skipPlainLines(in, left - 1)) {
      location(in);
      in.uleb();
      skipNameCounts(in, visitor);
    }
    for (int left = entries(in); left > 0; left--) {
      location(in);
      visitor.accept(nameIndex(in));
      skipBody(in, visitor, depth + 1);
    }
    for (int left = shape.vtables() ? entries(in) : 0; left > 0; left--) {
      location(in);
      skipNameCounts(in, visitor);
    }
    return total;
  }

  /**
   * Passes the lines that need no check, as most do: an offset and a discriminator of a byte each,
   * a count of up to nine bytes, and no call targets. Returns how many lines are left.
   */
  private static int skipPlainLines(Cursor in, int lines) {
    byte[] bytes = in.array();
    int at = in.arrayIndex();
    int last = at + in.remaining() - MAX_PLAIN_LINE_BYTES;
    int left = lines;
    for (; left > 0 && at <= last && (bytes[at] | bytes[at + 1]) >= 0; left--) {
      int countEnd = at + 2;
      while (bytes[countEnd] < 0 && countEnd < at + MAX_PLAIN_LINE_BYTES - 2) {
        countEnd++;
      }
      if (bytes[countEnd] < 0 || bytes[countEnd + 1] != 0) {
        break;
      }
      at = countEnd + 2;
    }
    in.skip(at - in.arrayIndex());
    return left;
  }

  private void skipNameCounts(Cursor in, IntConsumer visitor) {
    for (int left = entries(in); left > 0; left--) {
      visitor.accept(nameIndex(in));
      in.uleb();
    }
  }

  private void readBody(Cursor in, SampleRecord into, Addition addition) {
    into.setTotal(addition.apply(into.total(), in.uleb()));
    int bodySize = (int) in.uleb();
    into.reserveBody(bodySize - into.bodySize());
    for (int i = 0; i < bodySize; i++) {
      long location = location(in);
      into.addCount(i, location, in.uleb(), addition);
      for (long left = in.uleb(); left > 0; left--) {
        into.targetsAt(location).add(names[nameIndex(in)], in.uleb(), addition);
      }
    }
    int inlinees = (int) in.uleb();
    into.reserveInlinees(inlinees - into.inlineeCount());
    for (int i = 0; i < inlinees; i++) {
      readBody(in, into.inlinee(i, location(in), names[nameIndex(in)]), addition);
    }
    for (long sites = shape.vtables() ? in.uleb() : 0; sites > 0; sites--) {
      long location = location(in);
      for (long left = in.uleb(); left > 0; left--) {
        into.vtablesAt(location).add(names[nameIndex(in)], in.uleb(), addition);
      }
    }
  }

  private void readMetadata(Cursor in, @Nullable SampleRecord into, int depth) {
    checkDepth(in, depth);
    long checksum = shape.checksums() ? in.uleb() : 0;
    int attributes = shape.attributes() ? (int) in.uleb() : 0;
    if (into != null) {
      into.setChecksum(checksum);
      into.setAttributes(attributes);
    }
    for (int left = shape.inlineeMetadata() ? entries(in) : 0; left > 0; left--) {
      long site = location(in);
      FunctionName callee = names[nameIndex(in)];
      int index = into == null ? -1 : into.indexOfInlinee(site, callee);
      readMetadata(in, into == null || index < 0 ? null : into.inlinee(index), depth + 1);
    }
  }
}
