/** Messages to and from the editor, and the threads that they run on. */
@NullMarked
package dev.hotlens.lsp.rpc;

import org.jspecify.annotations.NullMarked;
