package dev.hotlens.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteOrder;
import java.util.HexFormat;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Test;

class CursorTest {
  private static Cursor bytes(String hex) {
    return InputFile.of("a.bin", HexFormat.of().parseHex(hex)).readAll();
  }

  private static Cursor deflated(int zeros) throws IOException {
    var packed = new ByteArrayOutputStream();
    try (var out = new DeflaterOutputStream(packed)) {
      out.write(new byte[zeros]);
    }
    return InputFile.of("a.bin", packed.toByteArray()).readAll();
  }

  @Test
  void readsBothByteOrdersUnsigned() {
    assertThat(bytes("010000ff").u32()).isEqualTo(0xff000001L);
    assertThat(bytes("010000ff").order(ByteOrder.BIG_ENDIAN).u32()).isEqualTo(0x010000ffL);
    assertThat(bytes("010203").order(ByteOrder.BIG_ENDIAN).unsigned(3)).isEqualTo(0x010203);
  }

  @Test
  void readsLeb128ToTheFull64Bits() {
    assertThat(bytes("b964").uleb()).isEqualTo(12857);
    assertThat(bytes("ff7e").sleb()).isEqualTo(-129);
    assertThat(bytes("ffffffffffffffffff01").uleb()).isEqualTo(Unsigned.MAX);
    assertThatThrownBy(() -> bytes("ffffffffffffffffff02").uleb())
        .hasMessageContaining("larger than 64 bits");
  }

  @Test
  void aSliceCannotReadPastItsEndAndLocatesTheError() {
    Cursor file = bytes("000102030405060708");
    file.skip(2);
    Cursor record = file.slice(3, "a record");
    record.u8();
    assertThatThrownBy(record::u32)
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith("a.bin: at 0x3: a field needs 4 bytes, but 2 are left");
    assertThat(file.u8()).isEqualTo(5);
  }

  @Test
  void aStoredCountIsCheckedBeforeAnythingIsAllocated() {
    assertThat(bytes("00000000").count(2, 2, "items")).isEqualTo(2);
    for (long count : new long[] {3, Long.MAX_VALUE, Unsigned.MAX}) {
      assertThatThrownBy(() -> bytes("00000000").count(count, 2, "items"))
          .isInstanceOf(BadInputException.class);
    }
  }

  @Test
  void decompressionHoldsToTheStatedSize() throws IOException {
    assertThat(Decompress.zlib(deflated(3_000_000), 3_000_000, ".debug_info").size())
        .isEqualTo(3_000_000);
    assertThatThrownBy(() -> Decompress.zlib(deflated(100), 99, ".debug_info"))
        .hasMessageContaining(".debug_info does not decompress to its stated 99 bytes");
    assertThatThrownBy(() -> Decompress.zstd(bytes("28b52ffdffffff"), 99, ".debug_info"))
        .hasMessageContaining(".debug_info cannot be decompressed");
  }

  @Test
  void aBombIsRefusedByItsClaim() {
    assertThatThrownBy(() -> Decompress.zlib(deflated(100), 1L << 30, ".debug_info"))
        .hasMessageContaining("1073741824 bytes when decompressed");
  }
}
