package dev.hotlens.binary.dwarf;

import dev.hotlens.binary.debug.AnnotatedVariable;
import dev.hotlens.io.Cursor;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;

/** Reads the variables to which clang attaches counter descriptions. */
final class Annotations {
  private Annotations() {}

  static List<AnnotatedVariable> read(Unit unit, String namePrefix) {
    UnitValues values = unit.entryValues();
    List<AnnotatedVariable> found = new ArrayList<>();
    AnnotatedVariable current = null;
    Entries entry = values.header.entries();
    while (entry.next()) {
      if (entry.tag() == Dw.TAG_VARIABLE && entry.hasChildren()) {
        entry.read();
        String name = values.string(entry.text(Attribute.NAME));
        current = null;
        if (name.startsWith(namePrefix) && entry.has(Attribute.LOCATION)) {
          current =
              new AnnotatedVariable(
                  name,
                  address(entry.block(Attribute.LOCATION), values),
                  new HashMap<>(),
                  new HashMap<>());
          found.add(current);
        }
      } else if (entry.tag() == Dw.TAG_LLVM_ANNOTATION && current != null) {
        entry.read();
        String key = values.string(entry.text(Attribute.NAME));
        if (Encoding.isString(entry.form(Attribute.CONST_VALUE))) {
          current.texts().put(key, values.string(entry.text(Attribute.CONST_VALUE)));
        } else {
          current.numbers().put(key, entry.value(Attribute.CONST_VALUE));
        }
      } else {
        current = null;
        entry.skip();
      }
    }
    return found;
  }

  private static long address(Cursor expression, UnitValues values) {
    return switch (expression.u8()) {
      case Dw.OP_ADDR -> expression.unsigned(values.header.encoding().addressSize());
      case Dw.OP_ADDRX -> values.indexedAddress(expression.uleb());
      default -> 0;
    };
  }
}
