package dev.hotlens.profile.sample;

import dev.hotlens.io.Cursor;
import java.util.Comparator;
import java.util.function.IntConsumer;

/** A top-level record that is still encoded. Immutable. */
public final class StoredRecord {
  /** The order of files: by descending total, then by key. */
  public static final Comparator<StoredRecord> HOTTEST_FIRST =
      (a, b) ->
          a.total == b.total ? a.key.compareTo(b.key) : Long.compareUnsigned(b.total, a.total);

  static final int NO_METADATA = -1;

  /** A {@link #keyIndex}: the key is a context, or the block was made without its name. */
  static final int UNLISTED = -1;

  private final Context key;
  private final int keyIndex;
  private final long total;
  private final long head;
  private final RecordBlock block;
  private final int bodyAt;
  private final int bodyEnd;
  private final int metadataAt;

  StoredRecord(
      Context key,
      int keyIndex,
      long total,
      long head,
      RecordBlock block,
      int bodyAt,
      int bodyEnd,
      int metadataAt) {
    this.key = key;
    this.keyIndex = keyIndex;
    this.total = total;
    this.head = head;
    this.block = block;
    this.bodyAt = bodyAt;
    this.bodyEnd = bodyEnd;
    this.metadataAt = metadataAt;
  }

  public Context key() {
    return key;
  }

  /** 0 means that the record holds no data. */
  public long total() {
    return total;
  }

  public long head() {
    return head;
  }

  /** A fresh copy, which the caller may change. */
  public SampleRecord decode() {
    SampleRecord record = new SampleRecord(key.leaf());
    record.setHead(head);
    block.decode(bodyAt, metadataAt, record);
    return record;
  }

  /** Without a copy in between, unless checksums must be compared first. */
  void addTo(SampleRecord sum, Addition addition) {
    if (hasMetadata() || sum.checksum() != 0) {
      sum.add(decode(), addition);
    } else {
      sum.setHead(addition.apply(sum.head(), head));
      block.addBody(bodyAt, sum, addition);
    }
  }

  /** Reports each name below the key, by its index in the block's table, perhaps repeatedly. */
  void scanNames(IntConsumer visitor) {
    block.scanNames(bodyAt, visitor);
  }

  /** That of the key's name in the block's table, or {@link #UNLISTED}. */
  int keyIndex() {
    return keyIndex;
  }

  /** At the start of the encoded body. */
  Cursor body() {
    return block.body(bodyAt);
  }

  int bodyBytes() {
    return bodyEnd - bodyAt;
  }

  boolean hasMetadata() {
    return metadataAt != NO_METADATA;
  }

  RecordBlock block() {
    return block;
  }

  StoredRecord with(Context newKey, RecordBlock newBlock) {
    return new StoredRecord(newKey, keyIndex, total, head, newBlock, bodyAt, bodyEnd, metadataAt);
  }
}
