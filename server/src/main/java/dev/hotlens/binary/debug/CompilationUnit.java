package dev.hotlens.binary.debug;

/**
 * One run of a compiler. What is not recorded is empty.
 *
 * @param name of the main file, as written; rustc adds "/@/" and the codegen unit
 * @param producer the compiler, its version and sometimes its flags
 */
public record CompilationUnit(String name, String directory, String producer) {}
