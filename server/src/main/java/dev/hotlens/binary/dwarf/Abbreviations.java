package dev.hotlens.binary.dwarf;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import com.carrotsearch.hppc.LongObjectHashMap;
import dev.hotlens.io.Cursor;
import dev.hotlens.io.Limits;
import org.jspecify.annotations.Nullable;

/**
 * A unit's table of entry shapes, read only as far as the codes that are asked for. Safe for any
 * thread.
 */
final class Abbreviations {
  /**
   * @param size of all the values, or {@link Encoding#VARIABLE_SIZE}
   * @param endsWithSibling its size is fixed, and its last four bytes tell where its sibling is, as
   *     gcc has it
   */
  record Shape(
      int tag,
      boolean hasChildren,
      Attribute[] attributes,
      int[] forms,
      long[] constants,
      int size,
      boolean endsWithSibling) {}

  /** Values of no bytes would otherwise let a short unit take any time to read. */
  private static final int MAX_ATTRIBUTES = 256;

  private final Cursor table;
  private final Encoding encoding;

  /** Where the shapes start, as far as their codes count up from 1, as compilers write them. */
  private final IntArrayList positions = new IntArrayList();

  private final LongIntHashMap otherPositions = new LongIntHashMap();
  private final LongObjectHashMap<Shape> shapes = new LongObjectHashMap<>();
  private final @Nullable Shape[] common = new Shape[256];
  private int scanned;

  Abbreviations(Cursor table, Encoding encoding) {
    this.table = table;
    this.encoding = encoding;
  }

  Shape get(long code) {
    Shape shape = code >= 0 && code < common.length ? common[(int) code] : null;
    return shape != null ? shape : find(code);
  }

  private synchronized Shape find(long code) {
    Shape shape = shapes.get(code);
    if (shape == null) {
      shape = parse(table.at(positionOf(code)));
      if (code >= 0 && code < common.length) {
        common[(int) code] = shape;
      } else {
        shapes.put(code, shape);
      }
    }
    return shape;
  }

  private int positionOf(long wanted) {
    while (!isCounted(wanted)
        && (otherPositions.isEmpty() || !otherPositions.containsKey(wanted))) {
      Cursor in = table.seek(scanned);
      long code = in.uleb();
      if (code == 0) {
        throw in.error("abbreviation " + Long.toUnsignedString(wanted) + " is not defined");
      }
      int position = in.position();
      skipShape(in);
      scanned = in.position();
      if (code == positions.size() + 1L) {
        positions.add(position);
      } else {
        otherPositions.put(code, position);
      }
    }
    return isCounted(wanted) ? positions.get((int) wanted - 1) : otherPositions.get(wanted);
  }

  private boolean isCounted(long code) {
    return code > 0 && code <= positions.size();
  }

  /** Returns the number of attributes. */
  private static int skipShape(Cursor in) {
    in.uleb();
    in.u8();
    for (int count = skipPlainAttributes(in);
        count <= MAX_ATTRIBUTES;
        count += 1 + skipPlainAttributes(in)) {
      long attribute = in.uleb();
      long form = in.uleb();
      if (attribute == 0 && form == 0) {
        return count;
      }
      if (form == Encoding.IMPLICIT_CONST) {
        in.sleb();
      }
    }
    throw Limits.exceeded(in.file(), "the number of attributes of a DWARF entry", MAX_ATTRIBUTES);
  }

  /** Passes those whose name and form take a byte each, as most do, and returns how many. */
  private static int skipPlainAttributes(Cursor in) {
    byte[] bytes = in.array();
    int from = in.arrayIndex();
    int last = from + in.remaining() - 2;
    int at = from;
    while (at <= last
        && bytes[at] > 0
        && bytes[at + 1] > 0
        && bytes[at + 1] != Encoding.IMPLICIT_CONST) {
      at += 2;
    }
    in.skip(at - from);
    return (at - from) / 2;
  }

  private Shape parse(Cursor in) {
    int count = skipShape(in.at(in.position()));
    int tag = (int) in.uleb();
    boolean hasChildren = in.u8() != 0;
    Attribute[] attributes = new Attribute[count];
    int[] forms = new int[count];
    long[] constants = new long[count];
    int size = 0;
    for (int i = 0; i < count; i++) {
      attributes[i] = Attribute.of((int) in.uleb());
      forms[i] = (int) in.uleb();
      constants[i] = forms[i] == Encoding.IMPLICIT_CONST ? in.sleb() : 0;
      int own = encoding.sizeOf(forms[i]);
      size = size < 0 || own < 0 ? Encoding.VARIABLE_SIZE : size + own;
    }
    boolean endsWithSibling =
        size > 0 && attributes[count - 1] == Attribute.SIBLING && forms[count - 1] == Encoding.REF4;
    return new Shape(tag, hasChildren, attributes, forms, constants, size, endsWithSibling);
  }
}
