/** The folders and open documents, and what follows in the background when they change. */
@NullMarked
package dev.hotlens.lsp.session;

import org.jspecify.annotations.NullMarked;
