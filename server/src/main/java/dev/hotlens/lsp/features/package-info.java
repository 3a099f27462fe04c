/** Requests, which read the session and change nothing. */
@NullMarked
package dev.hotlens.lsp.features;

import org.jspecify.annotations.NullMarked;
