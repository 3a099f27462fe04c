package dev.hotlens.heat.stacks;

/**
 * An executable, a library, the kernel or generated code. Two of one name are different modules.
 */
public final class CodeModule {
  private final String name;

  /** The name is a file's base name, or a word in brackets such as {@code [kernel]}. */
  public CodeModule(String name) {
    this.name = name;
  }

  public String name() {
    return name;
  }
}
