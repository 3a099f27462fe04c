package dev.hotlens.binary.object;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HexFormat;
import java.util.Locale;

/**
 * The record with which a PE image names its PDB.
 *
 * @param guid its 16 bytes as stored, in lower-case hex
 * @param age how often the linker has written the PDB under this GUID
 * @param path on the machine that linked it; empty if the record is only a build id
 */
public record PdbLink(String guid, long age, String path) {
  /**
   * The folder that a symbol store has for this build: the GUID as Windows prints it, and the age.
   */
  public String storeKey() {
    var bytes = ByteBuffer.wrap(HexFormat.of().parseHex(guid)).order(ByteOrder.LITTLE_ENDIAN);
    return "%08X%04X%04X%s%X"
        .formatted(
            bytes.getInt(),
            bytes.getShort(),
            bytes.getShort(),
            guid.substring(16).toUpperCase(Locale.ROOT),
            age);
  }
}
