package dev.hotlens.binary.object;

import dev.hotlens.io.Cursor;

/** What a file's first bytes say that it is. */
public enum BinaryKind {
  /** An executable or a shared library, or the separate debug file of an ELF or PE one. */
  PROGRAM,
  /** Compiled but not linked; also .dwo and .dwp files. */
  OBJECT,
  /** The DWARF file inside a .dSYM bundle. */
  DEBUG_COMPANION,

  OTHER;

  /** How many bytes {@link #sniff} looks at. */
  public static final int HEAD_BYTES = 32;

  /** Never throws, and leaves the cursor where it is. */
  public static BinaryKind sniff(Cursor head) {
    if (head.size() < HEAD_BYTES) {
      return OTHER;
    }
    if (ElfFile.matches(head)) {
      return ElfFile.kindOf(head);
    }
    if (MachOFile.matches(head)) {
      return MachOFile.kindOf(head);
    }
    return UniversalFile.matches(head) || PeFile.matches(head) ? PROGRAM : OTHER;
  }
}
