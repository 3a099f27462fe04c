/** The language server. The only package that knows LSP4J, and that counts lines from 0. */
@NullMarked
package dev.hotlens.lsp;

import org.jspecify.annotations.NullMarked;
