package dev.hotlens.binary.object;

import java.util.List;

/**
 * An object file that went into a Mach-O image, as the linker noted it.
 *
 * @param path for a member of a static library, {@code libx.a(member.o)}
 * @param modified in seconds since 1970; 0 in a reproducible build
 * @param symbols the functions and static variables that were kept, at their linked addresses
 */
public record DebugMapObject(String path, long modified, List<Symbol> symbols) {}
