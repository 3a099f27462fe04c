package dev.hotlens.binary.dwarf;

import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The DWARF of one program, decoded on demand. Safe for any thread. Addresses are link-time ones. A
 * unit that cannot be read is left out and gives a notice; a file that changes meanwhile throws.
 */
public interface DebugInfo {
  /** The main file of each unit. */
  List<SourceFile> mainFiles();

  /** Reads only the headers of the line tables. */
  List<SourceFile> filesNamed(String baseName);

  List<SourceFile> allFiles(Monitor monitor);

  /** Decodes only the units that mention one of the files. */
  Declarations functionsIn(Collection<SourceFile> files);

  /** Decodes every unit, once, on all cores. After this, {@link #functionsIn} is quick. */
  FunctionIndex index(Monitor monitor);

  /** The last line of its file that has code of the function; decodes a line table. */
  int lastLine(Definition definition);

  /**
   * Innermost first; empty if debug info does not cover the address. Code that has lines but no
   * entry of its own, such as assembly, gets a function named after its symbol, with no place.
   */
  List<Frame> stackAt(long address);

  @Nullable FunctionCode functionAt(long address);

  /** Every out-of-line function that the linker kept. */
  List<FunctionCode> allCode(Monitor monitor);

  List<AnnotatedVariable> annotatedVariables(String namePrefix, Monitor monitor);

  /**
   * Throws, naming the flag or file that mends it, unless some function has a declaration line.
   * Sample and IR profiles need those; perf recordings do not.
   */
  void requireDeclarations();

  /** The trouble met so far, summed up. */
  List<Notice> notices();
}
