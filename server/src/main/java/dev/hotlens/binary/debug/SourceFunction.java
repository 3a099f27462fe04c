package dev.hotlens.binary.debug;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A function of the source, or one instantiation of a template. Equal ones have the same linkage
 * name and place.
 *
 * @param linkageName as recorded, else the plain name: the key of profiles
 * @param name for people: with its namespaces and classes, and no parameters
 * @param file of its declaration; null if none is recorded
 * @param line of its declaration, from which sample offsets count; 0 if none is recorded
 * @param missing what the debug format does not record, so that something else stands in for it
 */
public record SourceFunction(
    String linkageName, String name, @Nullable SourceFile file, int line, Missing missing) {
  /**
   * What a PDB may lack of a function.
   *
   * @param linkageName the qualified name without template arguments stands in for the mangled one
   * @param declarationLine the first line that has code stands in for it
   */
  public record Missing(boolean linkageName, boolean declarationLine) {
    public static final Missing NOTHING = new Missing(false, false);
  }

  public SourceFunction(String linkageName, String name, @Nullable SourceFile file, int line) {
    this(linkageName, name, file, line, Missing.NOTHING);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SourceFunction function
        && line == function.line
        && linkageName.equals(function.linkageName)
        && Objects.equals(file, function.file);
  }

  @Override
  public int hashCode() {
    return linkageName.hashCode() * 31 + line;
  }
}
