package dev.hotlens.binary.dwarf;

import com.carrotsearch.hppc.LongIntHashMap;
import com.carrotsearch.hppc.LongObjectHashMap;
import dev.hotlens.io.Cursor;
import dev.hotlens.io.Limits;
import org.jspecify.annotations.Nullable;

/**
 * A unit's table of entry shapes, read only as far as the codes that are asked for. For one thread.
 */
final class Abbreviations {
  /**
   * @param size of all the values, or {@link Encoding#VARIABLE_SIZE}
   */
  record Shape(
      int tag,
      boolean hasChildren,
      Attribute[] attributes,
      int[] forms,
      long[] constants,
      int size) {}

  /** Values of no bytes would otherwise let a short unit take any time to read. */
  private static final int MAX_ATTRIBUTES = 256;

  private final Cursor table;
  private final Encoding encoding;
  private final LongIntHashMap positions = new LongIntHashMap();
  private final LongObjectHashMap<Shape> shapes = new LongObjectHashMap<>();
  private final @Nullable Shape[] common = new Shape[256];

  Abbreviations(Cursor table, Encoding encoding) {
    this.table = table;
    this.encoding = encoding;
  }

  Shape get(long code) {
    boolean isCommon = code >= 0 && code < common.length;
    Shape shape = isCommon ? common[(int) code] : shapes.get(code);
    if (shape == null) {
      shape = parse(table.at(positionOf(code)));
      if (isCommon) {
        common[(int) code] = shape;
      } else {
        shapes.put(code, shape);
      }
    }
    return shape;
  }

  private int positionOf(long wanted) {
    while (!positions.containsKey(wanted)) {
      long code = table.uleb();
      if (code == 0) {
        throw table.error("abbreviation " + Long.toUnsignedString(wanted) + " is not defined");
      }
      positions.put(code, table.position());
      skipShape(table);
    }
    return positions.get(wanted);
  }

  /** Returns the number of attributes. */
  private static int skipShape(Cursor in) {
    in.uleb();
    in.u8();
    for (int count = 0; count <= MAX_ATTRIBUTES; count++) {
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
    return new Shape(tag, hasChildren, attributes, forms, constants, size);
  }
}
