package dev.hotlens.binary.pdb;

import dev.hotlens.io.Cursor;

/** A symbol or a type, with a cursor at its first field. */
record CodeViewRecord(int kind, Cursor fields) {
  /** Consumes the next record of a stream. */
  static CodeViewRecord next(Cursor stream) {
    Cursor fields = stream.slice(stream.u16(), "a record");
    return new CodeViewRecord(fields.u16(), fields);
  }
}
