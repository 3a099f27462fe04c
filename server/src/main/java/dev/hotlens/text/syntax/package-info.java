/**
 * The structure of C, C++ and Rust source, as far as it shows without a compiler: statements,
 * definitions and directives. Any text parses; what is not understood becomes a plain statement.
 */
@NullMarked
package dev.hotlens.text.syntax;

import org.jspecify.annotations.NullMarked;
