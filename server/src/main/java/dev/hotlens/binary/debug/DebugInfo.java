package dev.hotlens.binary.debug;

import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The debug info of one program, decoded on demand. Safe for any thread. Addresses are link-time
 * ones. A unit that cannot be read is left out and gives a notice; a file that changes meanwhile
 * throws.
 */
public interface DebugInfo {
  /** The main file of each unit. */
  List<SourceFile> mainFiles();

  /** The files with this last path part. Decodes no functions. */
  List<SourceFile> filesNamed(String baseName);

  /** The main files of the first few units that name this file. Decodes no functions. */
  List<SourceFile> mainFilesUsing(SourceFile file, int limit);

  /**
   * The paths that the file has below other roots, where the compile and the link recorded
   * different ones. Decodes no functions.
   */
  List<SourceFile> otherSpellingsOf(SourceFile file);

  /** The functions that these files declare. Decodes only the units that mention them. */
  Declarations functionsIn(Collection<SourceFile> files);

  /** Decodes every unit, once, on all cores. After this, {@link #functionsIn} is quick. */
  FunctionIndex index(Monitor monitor);

  /** The last line of the function's file that has code of it. */
  int lastLine(Definition definition);

  /** The distinct places in the function's own file at which one copy of it has code. */
  List<LineRow> rowsOf(Definition definition);

  /**
   * The inline stack, innermost first; empty if debug info does not cover the address. Code that
   * has lines but no entry of its own, such as assembly, gets a function named after its symbol,
   * with no place.
   */
  List<Frame> stackAt(long address);

  /** The unit that holds the address. Decodes nothing. */
  @Nullable CompilationUnit unitAt(long address);

  /** The functions of the unit that holds the address, inlined ones too. Decodes only that unit. */
  List<Definition> functionsOfUnitAt(long address);

  @Nullable FunctionCode functionAt(long address);

  /**
   * The functions that the linker folded into the code at this address; empty if it is one
   * function's own.
   */
  List<FunctionCode> foldedAt(long address);

  /**
   * The functions that the linker folded into one, this among them; empty if its code is its own.
   */
  List<FunctionCode> foldedWith(Definition definition);

  /** Every out-of-line function that the linker kept. */
  List<FunctionCode> allCode(Monitor monitor);

  /** At least the out-of-line functions that have code from these files. */
  default List<FunctionCode> codeUsing(Collection<SourceFile> files, Monitor monitor) {
    return allCode(monitor);
  }

  List<AnnotatedVariable> annotatedVariables(String namePrefix, Monitor monitor);

  /**
   * Throws, naming the flag or file that mends it, unless some function has a declaration line.
   * Sample and IR profiles need those; perf recordings do not.
   */
  void requireDeclarations();

  /** The parts that could not be read so far. */
  List<Notice> notices();
}
