/** Reads the PDB files of Windows programs into the model of {@code binary.debug}. */
@NullMarked
package dev.hotlens.binary.pdb;

import org.jspecify.annotations.NullMarked;
