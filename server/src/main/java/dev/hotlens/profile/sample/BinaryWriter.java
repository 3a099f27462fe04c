package dev.hotlens.profile.sample;

import com.carrotsearch.hppc.LongArrayList;
import dev.hotlens.io.Cursor;
import dev.hotlens.io.Monitor;
import dev.hotlens.profile.Summary;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;

/** Writes the binary and extbinary formats. */
final class BinaryWriter {
  /** Enough for the head count and the key of most records. */
  private static final long HEADER_BYTES = 8;

  private record Section(int type, long flags, ByteSink content) {}

  /** Encoded records, and for each the index of its key above the offset at which it begins. */
  private record Functions(ByteSink bodies, LongArrayList offsets) {
    Functions(long expectedBytes) {
      this(new ByteSink(expectedBytes), new LongArrayList());
    }
  }

  private final SampleProfile profile;
  private final List<StoredRecord> records;
  private final Monitor monitor;
  private final boolean contextSensitive;
  private final NameTable nameTable;
  private final List<FunctionName> names;
  private final List<Context> contexts;
  private final NumberSum numbers;
  private final CompletableFuture<Summary> summary;

  /** The records are the profile's, in the order to write. */
  BinaryWriter(SampleProfile profile, List<StoredRecord> records, Monitor monitor) {
    this.profile = profile;
    this.records = records;
    this.monitor = monitor;
    summary = CompletableFuture.supplyAsync(profile::summary);
    contextSensitive = profile.is(Trait.CONTEXT_SENSITIVE);
    nameTable = NameTable.usedBy(profile);
    names = Arrays.asList(nameTable.names());
    numbers = new NumberSum(nameTable);
    contexts =
        contextSensitive ? records.stream().map(StoredRecord::key).sorted().toList() : List.of();
  }

  void writePlain(OutputStream out) throws IOException {
    Functions functions = new Functions(expectedBytes());
    RecordEncoder encoder = new RecordEncoder(nameTable::indexOf, RecordBlock.Shape.PLAIN);
    for (StoredRecord stored : records) {
      encode(stored, encoder, functions);
    }
    for (ByteSink piece :
        List.of(start(BinaryLayout.BINARY_MAGIC), summary(), names(false), functions.bodies)) {
      piece.drainTo(out);
    }
  }

  void writeExtensible(boolean compress, boolean split, OutputStream out) throws IOException {
    boolean checksums = profile.is(Trait.PROBE_BASED);
    boolean attributes = contextSensitive || profile.is(Trait.PRE_INLINED) || hasCopies();
    RecordEncoder encoder =
        new RecordEncoder(
            nameTable::indexOf,
            new RecordBlock.Shape(
                profile.is(Trait.VTABLES), checksums, attributes, !contextSensitive));
    Functions main = new Functions(expectedBytes());
    Functions flat = new Functions(0);
    ByteSink metadata = new ByteSink();
    for (StoredRecord stored : records) {
      encode(stored, encoder, split && stored.decode().inlineeCount() == 0 ? flat : main);
      if (checksums || attributes) {
        metadata.uleb(keyIndex(stored));
        encoder.metadata(stored.decode(), metadata);
      }
    }
    long metadataFlags =
        (checksums ? BinaryLayout.METADATA_CHECKSUMS : 0)
            | (attributes ? BinaryLayout.METADATA_ATTRIBUTES : 0);
    List<Section> table = new ArrayList<>();
    table.add(
        new Section(BinaryLayout.SUMMARY, BinaryLayout.summaryFlags(profile.traits()), summary()));
    table.add(nameSection());
    if (!split) {
      table.add(new Section(BinaryLayout.CONTEXTS, 0, contexts()));
    }
    addFunctions(main, 0, table);
    if (split) {
      addFunctions(flat, BinaryLayout.FLAT_HALF, table);
    }
    table.add(
        new Section(BinaryLayout.SYMBOL_LIST, 0, strings(profile.symbolList(), new ByteSink())));
    table.add(new Section(BinaryLayout.METADATA, metadataFlags, metadata));
    if (compress) {
      table = table.parallelStream().map(BinaryWriter::compressed).toList();
    }
    // An offset table is listed before its functions but stored after them.
    int[] fileOrder = split ? new int[] {0, 1, 3, 2, 5, 4, 6, 7} : new int[] {0, 1, 2, 4, 5, 3, 6};
    writeSections(table, fileOrder, out);
  }

  /** Without their attribute, such inlinees would count twice. LLVM drops it all the same. */
  private boolean hasCopies() {
    return records.stream().anyMatch(record -> record.hasMetadata() && hasCopy(record.decode()));
  }

  private static boolean hasCopy(SampleRecord record) {
    return record.isCopiedToBase()
        || IntStream.range(0, record.inlineeCount()).anyMatch(i -> hasCopy(record.inlinee(i)));
  }

  private void encode(StoredRecord stored, RecordEncoder encoder, Functions into) {
    monitor.checkCancelled();
    int key = keyIndex(stored);
    into.offsets.add((long) key << Integer.SIZE | into.bodies.size());
    into.bodies.uleb(stored.head());
    into.bodies.uleb(key);
    if (!encoder.writesVtables() && nameTable.isWrittenWith(stored)) {
      Cursor body = stored.body();
      into.bodies.bytes(body.array(), body.arrayIndex(), stored.bodyBytes());
    } else if (!encoder.writesVtables() && numbers.start(stored)) {
      numbers.writeTo(into.bodies);
    } else {
      encoder.body(stored.decode(), into.bodies);
    }
  }

  private long expectedBytes() {
    return records.stream().mapToLong(record -> record.bodyBytes() + HEADER_BYTES).sum();
  }

  private int keyIndex(StoredRecord record) {
    return contextSensitive
        ? Collections.binarySearch(contexts, record.key())
        : nameTable.keyIndex(record);
  }

  private void addFunctions(Functions functions, long flags, List<Section> table) {
    long[] entries = functions.offsets.toArray();
    if (contextSensitive) {
      Arrays.sort(entries);
    }
    ByteSink offsets = new ByteSink();
    offsets.uleb(entries.length);
    for (long entry : entries) {
      offsets.uleb(entry >>> Integer.SIZE);
      offsets.uleb(entry & Integer.MAX_VALUE);
    }
    long ordered = contextSensitive ? BinaryLayout.OFFSETS_ORDERED : 0;
    table.add(new Section(BinaryLayout.OFFSETS, flags | ordered, offsets));
    table.add(new Section(BinaryLayout.FUNCTIONS, flags, functions.bodies));
  }

  private static ByteSink start(long magic) {
    ByteSink out = new ByteSink();
    out.uleb(magic);
    out.uleb(BinaryLayout.VERSION);
    return out;
  }

  private ByteSink summary() {
    Summary computed = summary.join();
    ByteSink out = new ByteSink();
    out.uleb(computed.totalCount());
    out.uleb(computed.maxCount());
    out.uleb(computed.maxFunctionCount());
    out.uleb(computed.numCounts());
    out.uleb(computed.numFunctions());
    out.uleb(computed.entries().size());
    for (Summary.Entry entry : computed.entries()) {
      out.uleb(entry.cutoff());
      out.uleb(entry.minCount());
      out.uleb(entry.numCounts());
    }
    return out;
  }

  private Section nameSection() {
    boolean md5 = profile.is(Trait.MD5_NAMES);
    boolean unique = md5 ? profile.is(Trait.UNIQUE_NAMES) : SampleReader.hasUniqueName(names);
    long flags =
        (md5 ? BinaryLayout.NAMES_MD5 | BinaryLayout.NAMES_FIXED_LENGTH : 0)
            | (unique ? BinaryLayout.NAMES_UNIQUE : 0);
    return new Section(BinaryLayout.NAMES, flags, names(md5));
  }

  private ByteSink names(boolean md5) {
    ByteSink out = new ByteSink();
    out.uleb(names.size());
    if (!md5) {
      return strings(names, out);
    }
    names.forEach(name -> out.u64(name.guid()));
    return out;
  }

  private static ByteSink strings(List<FunctionName> strings, ByteSink out) {
    for (FunctionName string : strings) {
      out.bytes(string.bytes());
      out.u8(0);
    }
    return out;
  }

  private ByteSink contexts() {
    ByteSink out = new ByteSink();
    out.uleb(contexts.size());
    for (Context context : contexts) {
      out.uleb(context.size());
      for (int frame = 0; frame < context.size(); frame++) {
        out.uleb(nameTable.indexOf(context.name(frame)));
        RecordEncoder.location(context.site(frame), out);
      }
    }
    return out;
  }

  private static Section compressed(Section section) {
    ByteSink out = new ByteSink();
    int plainSize = section.content.size();
    if (plainSize > 0) {
      var packed = new ByteArrayOutputStream();
      Deflater deflater = new Deflater(Deflater.BEST_COMPRESSION);
      try (var stream = new DeflaterOutputStream(packed, deflater, 1 << 16)) {
        section.content.drainTo(stream);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      } finally {
        deflater.end();
      }
      out.uleb(plainSize);
      out.uleb(packed.size());
      out.bytes(packed.toByteArray());
    }
    return new Section(section.type, section.flags | BinaryLayout.COMPRESSED, out);
  }

  private static void writeSections(List<Section> table, int[] fileOrder, OutputStream out)
      throws IOException {
    ByteSink header = start(BinaryLayout.EXTBINARY_MAGIC);
    header.u64(table.size());
    long[] offsets = new long[table.size()];
    long next = header.size() + (long) table.size() * BinaryLayout.SECTION_HEADER_BYTES;
    for (int index : fileOrder) {
      offsets[index] = next;
      next += table.get(index).content.size();
    }
    for (int index = 0; index < table.size(); index++) {
      Section section = table.get(index);
      header.u64(section.type);
      header.u64(section.flags);
      header.u64(offsets[index]);
      header.u64(section.content.size());
    }
    header.drainTo(out);
    for (int index : fileOrder) {
      table.get(index).content.drainTo(out);
    }
  }
}
