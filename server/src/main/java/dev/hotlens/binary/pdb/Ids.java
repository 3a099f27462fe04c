package dev.hotlens.binary.pdb;

import dev.hotlens.binary.debug.CompilationUnit;
import dev.hotlens.io.Cursor;
import dev.hotlens.io.Lazy;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** What the indexes in symbols stand for: inlined functions and compiles. Safe for any thread. */
final class Ids {
  private static final int TPI_STREAM = 2;
  private static final int IPI_STREAM = 4;
  private static final int LF_CLASS = 0x1504;
  private static final int LF_STRUCTURE = 0x1505;
  private static final int LF_UNION = 0x1506;
  private static final int LF_INTERFACE = 0x1519;
  private static final int LF_FUNC_ID = 0x1601;
  private static final int LF_MFUNC_ID = 0x1602;
  private static final int LF_BUILDINFO = 0x1603;
  private static final int LF_STRING_ID = 0x1605;

  /** A function's qualified name, and the index of its type, which tells overloads apart. */
  record FunctionId(String name, long type) {}

  private final Streams streams;
  private final Lazy<TypeRecords> ids;
  private final Lazy<TypeRecords> types;
  private final Map<Long, FunctionId> functions = new ConcurrentHashMap<>();

  Ids(Streams streams) {
    this.streams = streams;
    ids = new Lazy<>(() -> new TypeRecords(streams.read(IPI_STREAM, "the IPI stream")));
    types = new Lazy<>(() -> new TypeRecords(streams.read(TPI_STREAM, "the TPI stream")));
  }

  /** The name is empty if the index stands for no function. */
  FunctionId function(long index) {
    return functions.computeIfAbsent(index, this::readFunction);
  }

  private FunctionId readFunction(long index) {
    CodeViewRecord id = ids.get().at(index);
    if (id == null || (id.kind() != LF_FUNC_ID && id.kind() != LF_MFUNC_ID)) {
      return new FunctionId("", 0);
    }
    Cursor in = id.fields();
    String scope = id.kind() == LF_FUNC_ID ? string(in.u32()) : className(in.u32());
    long type = in.u32();
    return new FunctionId(
        streams.counted((scope.isEmpty() ? "" : scope + "::") + in.cString()), type);
  }

  /** A compile's arguments are its folder, the compiler and the main file, in this order. */
  CompilationUnit unit(long buildInfo, String objectName, String producer) {
    CodeViewRecord id = buildInfo == 0 ? null : ids.get().at(buildInfo);
    if (id == null || id.kind() != LF_BUILDINFO || id.fields().u16() < 3) {
      return new CompilationUnit(objectName, "", producer);
    }
    String folder = string(id.fields().u32());
    id.fields().skip(4);
    return new CompilationUnit(string(id.fields().u32()), folder, producer);
  }

  private String string(long index) {
    CodeViewRecord id = ids.get().at(index);
    return id == null || id.kind() != LF_STRING_ID
        ? ""
        : streams.counted(id.fields().seek(6).cString());
  }

  private String className(long index) {
    CodeViewRecord type = types.get().at(index);
    if (type == null
        || !List.of(LF_CLASS, LF_STRUCTURE, LF_INTERFACE, LF_UNION).contains(type.kind())) {
      return "";
    }
    Cursor in = type.fields();
    in.skip(type.kind() == LF_UNION ? 8 : 16);
    // Its size in bytes: below 0x8000 the number itself, else the kind of number that follows.
    in.skip(
        switch (in.u16()) {
          case 0x8000 -> 1;
          case 0x8001, 0x8002 -> 2;
          case 0x8003, 0x8004 -> 4;
          case 0x8009, 0x800a -> 8;
          default -> 0;
        });
    return in.cString();
  }
}
