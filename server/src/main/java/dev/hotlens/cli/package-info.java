/** The command line. The only package that knows picocli. */
@NullMarked
package dev.hotlens.cli;

import org.jspecify.annotations.NullMarked;
