package dev.hotlens.binary.dwarf;

import dev.hotlens.io.Cursor;
import dev.hotlens.io.Limits;
import org.jspecify.annotations.Nullable;

/** Walks the entries of a unit in order. After {@link #next}, either read or skip the entry. */
final class Entries {
  /** Added to the offset of an entry that is in the supplementary file. */
  static final long IN_SUPPLEMENT = 1L << 62;

  private static final int ATTRIBUTES = Attribute.values().length;
  private static final Abbreviations.Shape BEFORE_FIRST =
      new Abbreviations.Shape(0, false, new Attribute[0], new int[0], new long[0], 0, false);

  private final Cursor in;
  private final long origin;
  private final UnitHeader header;
  private final Encoding encoding;
  private final Abbreviations abbreviations;
  private final long[] values = new long[ATTRIBUTES];
  private final int[] forms = new int[ATTRIBUTES];
  private Abbreviations.Shape shape = BEFORE_FIRST;
  private long present;
  private long offset;
  private int depth;
  private int leastDepth;

  /** {@code in} starts with the entry that is at {@code start} of the section. */
  Entries(UnitHeader header, Abbreviations abbreviations, long start, Cursor in) {
    this.header = header;
    this.encoding = header.encoding();
    this.origin = start;
    this.in = in;
    this.abbreviations = abbreviations;
  }

  boolean next() {
    if (shape.hasChildren() && ++depth > Limits.MAX_NESTING) {
      throw Limits.exceeded(in.file(), "the nesting of DWARF entries", Limits.MAX_NESTING);
    }
    while (in.hasMore()) {
      offset = origin + in.position();
      long code = in.uleb();
      if (code != 0) {
        shape = abbreviations.get(code);
        return true;
      }
      leastDepth = Math.min(leastDepth, --depth);
      if (depth <= 0) {
        break;
      }
    }
    return false;
  }

  int tag() {
    return shape.tag();
  }

  boolean hasChildren() {
    return shape.hasChildren();
  }

  /** 0 for the first entry. */
  int depth() {
    return depth;
  }

  /** The least depth of the entries that came since the last call, the present one included. */
  int takeLeastDepth() {
    int least = Math.max(0, Math.min(leastDepth, depth));
    leastDepth = shape.hasChildren() ? depth + 1 : depth;
    return least;
  }

  /** In the section. */
  long offset() {
    return offset;
  }

  void skip() {
    if (shape.size() >= 0) {
      in.skip(shape.size());
    } else {
      read();
    }
  }

  /** Skips the entry and, if it says where its sibling is, its children. */
  void skipTree() {
    if (!shape.hasChildren()) {
      skip();
    } else if (shape.endsWithSibling()) {
      in.skip(shape.size() - 4L);
      skipChildren(header.offset() + in.u32());
    } else {
      read();
      skipChildren(reference(Attribute.SIBLING));
    }
  }

  private void skipChildren(long sibling) {
    long target = sibling - origin;
    if (target > in.position() && target <= in.size()) {
      // The last child is followed by the 0 that closes the list.
      in.seek(target - 1);
    }
  }

  void read() {
    present = 0;
    int[] declared = shape.forms();
    Attribute[] attributes = shape.attributes();
    for (int i = 0; i < declared.length; i++) {
      int form = declared[i] == Encoding.INDIRECT ? (int) in.uleb() : declared[i];
      int slot = attributes[i].ordinal();
      values[slot] =
          form == Encoding.IMPLICIT_CONST ? shape.constants()[i] : encoding.read(in, form);
      forms[slot] = form;
      present |= 1L << slot;
    }
  }

  boolean has(Attribute attribute) {
    return (present >> attribute.ordinal() & 1) != 0;
  }

  /** 0 if the entry lacks the attribute. */
  int form(Attribute attribute) {
    return has(attribute) ? forms[attribute.ordinal()] : 0;
  }

  /** 0 if the entry lacks the attribute. */
  long value(Attribute attribute) {
    return has(attribute) ? values[attribute.ordinal()] : 0;
  }

  /**
   * The offset in the section of the entry referred to; -1 if there is none. See {@link
   * #IN_SUPPLEMENT}.
   */
  long reference(Attribute attribute) {
    int form = form(attribute);
    if (Encoding.isWithinUnit(form)) {
      return header.offset() + value(attribute);
    }
    if (Encoding.isIntoSupplement(form)) {
      return value(attribute) | IN_SUPPLEMENT;
    }
    return form == Encoding.REF_ADDR ? value(attribute) : -1;
  }

  /** A string that is decoded only if it is needed. */
  Text text(Attribute attribute) {
    return has(attribute) ? new Text(form(attribute), value(attribute), in) : Text.NONE;
  }

  Cursor block(Attribute attribute) {
    return in.at(value(attribute));
  }

  /**
   * @param inline the bytes that {@code value} points into if the string stands in line
   */
  record Text(int form, long value, @Nullable Cursor inline) {
    static final Text NONE = new Text(0, 0, null);

    boolean isPresent() {
      return form != 0;
    }
  }
}
