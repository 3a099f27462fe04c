/** Commands, which change what is loaded, write files or ask the user. */
@NullMarked
package dev.hotlens.lsp.jobs;

import org.jspecify.annotations.NullMarked;
