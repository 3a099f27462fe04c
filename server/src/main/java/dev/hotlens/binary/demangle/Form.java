package dev.hotlens.binary.demangle;

/** How much of a symbol to spell out. */
enum Form {
  /** All of it, as llvm-cxxfilt does. */
  SIGNATURE,
  /** The qualified name alone, without return type, parameters and ABI tags. */
  NAME
}
