package dev.hotlens.binary.pdb;

import dev.hotlens.binary.debug.AddressRange;
import dev.hotlens.io.Cursor;
import dev.hotlens.io.Limits;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** The functions that one object file gave to the program, and the calls inlined into them. */
final class ModuleSymbols {
  private static final int S_LPROC32 = 0x110f;
  private static final int S_GPROC32 = 0x1110;
  private static final int S_SEPCODE = 0x1132;
  private static final int S_COMPILE3 = 0x113c;
  private static final int S_BUILDINFO = 0x114c;
  private static final int S_INLINESITE = 0x114d;
  private static final int S_INLINESITE_END = 0x114e;
  private static final int S_INLINESITE2 = 0x115d;
  private static final int LANGUAGE_C = 0;

  /**
   * An out-of-line function.
   *
   * @param sites each after the one that it is nested in
   */
  record Procedure(
      String name, long type, AddressRange range, boolean external, List<InlineSite> sites) {}

  /**
   * An inlined call.
   *
   * @param parent its index among the procedure's sites; -1 if the procedure itself makes the call
   */
  record InlineSite(int parent, long inlinee, Cursor annotations) {}

  final List<Procedure> procedures = new ArrayList<>();
  String producer = "";
  long buildInfo;

  /** In C a function's name is its linkage name. */
  boolean isC;

  private final PdbFile pdb;
  private final Deque<Integer> openSites = new ArrayDeque<>();
  private List<InlineSite> sites = new ArrayList<>();

  ModuleSymbols(PdbFile pdb, PdbFile.ModuleEntry module, Cursor stream) {
    this.pdb = pdb;
    Cursor in = stream.at(0).slice(module.symbolBytes(), "the symbols");
    in.skip(Math.min(4, in.size()));
    while (in.hasMore()) {
      CodeViewRecord symbol = CodeViewRecord.next(in);
      Cursor fields = symbol.fields();
      switch (symbol.kind()) {
        case S_GPROC32, S_LPROC32 -> readProcedure(fields, symbol.kind() == S_GPROC32);
        case S_INLINESITE, S_INLINESITE2 -> readSite(fields, symbol.kind() == S_INLINESITE2);
        case S_INLINESITE_END -> openSites.poll();
        // The sites of a part that MSVC moved away do not count from the function's start.
        case S_SEPCODE -> startSites();
        case S_BUILDINFO -> buildInfo = fields.u32();
        case S_COMPILE3 -> {
          isC = fields.u8() == LANGUAGE_C;
          producer = fields.seek(24).cString();
        }
        default -> {}
      }
    }
  }

  private void startSites() {
    sites = new ArrayList<>();
    openSites.clear();
  }

  private void readProcedure(Cursor in, boolean external) {
    startSites();
    long size = in.seek(14).u32();
    long type = in.seek(26).u32();
    long start = pdb.readAddress(in);
    in.skip(1);
    if (start != 0 && size != 0) {
      procedures.add(
          new Procedure(
              in.cString(), type, new AddressRange(start, start + size), external, sites));
    }
  }

  private void readSite(Cursor in, boolean hasCallCount) {
    if (openSites.size() == Limits.MAX_NESTING) {
      throw Limits.exceeded(in.file(), "the depth of inlining", Limits.MAX_NESTING);
    }
    long inlinee = in.seek(10).u32();
    in.skip(hasCallCount ? 4 : 0);
    int parent = openSites.isEmpty() ? -1 : openSites.getFirst();
    openSites.push(sites.size());
    sites.add(
        new InlineSite(parent, inlinee, in.slice(in.remaining(), "the lines of an inlined call")));
  }
}
