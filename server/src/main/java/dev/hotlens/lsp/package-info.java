/** The language server: LSP's lifecycle, the open documents, background loading, and requests. */
@NullMarked
package dev.hotlens.lsp;

import org.jspecify.annotations.NullMarked;
