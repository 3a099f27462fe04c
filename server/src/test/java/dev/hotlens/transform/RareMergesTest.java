package dev.hotlens.transform;

import static dev.hotlens.transform.MergeTest.records;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.cli.Cli;
import dev.hotlens.cli.Sandbox;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The less common inputs and flags of llvm-profdata. */
class RareMergesTest {
  private static final String CALLS =
      ":ir\nmain\n1\n1\n9\n1\n0\n1\n3\nc:4\na:3\nb:2\n\na\n2\n1\n3\nb\n2\n1\n2\nc\n5\n1\n4\n";

  private Sandbox box;

  @BeforeEach
  void copyCounters(@TempDir Path folder) {
    box = new Sandbox(folder).with("counters");
  }

  private void assertMergesAsLlvmDoes(String flags, String input) {
    assertThat(box.run("merge --text " + flags + " ./" + input).out())
        .isEqualTo(box.sh("llvm-profdata-22 merge --text " + flags + " " + input + " -o -"));
  }

  @Test
  void aDashIsStandardInput() {
    String samples = "f:10:1\n 1: 10\n";
    Path file = box.write("samples", samples);

    assertThat(Cli.withInput(samples, "merge", "--text", file, "--weighted-input=2,-").out())
        .isEqualTo("f:30:3\n 1: 30\n");
    assertThat(Cli.withInput("f\n1\n1\n5\n", "merge", "--text", "-").out())
        .contains("Values:\n5\n");
    assertThat(Cli.withInput(samples, "show", "-").out()).contains("standard input");
    assertThat(Cli.withInput(samples, "overlap", "-", file).out()).contains("100.000%");
    assertThat(Cli.withInput("", "merge", "--text", "-").err()).contains("standard input", "empty");
    assertThat(Cli.withInput("-\n", "merge", "--text", "-f", "-").err()).contains("both");
  }

  /** On Windows, seven bytes lie between the start of the section and the first counter. */
  @ParameterizedTest
  @ValueSource(strings = {"ir-22", "coverage-22", "temporal"})
  void countersNeedNotBeAligned(String name) {
    byte[] plain = box.bytes("profiles/" + name + ".profraw");
    ByteBuffer header = ByteBuffer.wrap(plain).order(ByteOrder.LITTLE_ENDIAN);
    int start = (int) (128 + header.getLong(16) + 64 * header.getLong(24) + header.getLong(32));
    int size = (int) (8 * header.getLong(40));
    header.putLong(40, header.getLong(40) + 1).putLong(80, header.getLong(80) - 7);
    ByteBuffer moved = ByteBuffer.allocate(plain.length + 8);
    moved.put(plain, 0, start).put(new byte[7]).put(plain, start, size).put((byte) 0);
    moved.put(plain, start + size, plain.length - start - size);
    box.write("windows", moved.array());

    assertThat(records(box.run("merge --text ./windows").out()))
        .isEqualTo(records(box.sh("llvm-profdata-22 merge --text windows -o -")))
        .isEqualTo(records(box.read("expected/" + name + ".proftext")));
  }

  @ParameterizedTest
  @ValueSource(ints = {7, 33, 63})
  void aSectionOfUnknownTypeIsSkipped(int type) {
    box.write("text", "main:100:1\n 1: 100\n");
    box.write("names", "other\n");
    box.sh("llvm-profdata-22 merge --sample --extbinary --prof-sym-list=names text -o known");
    byte[] bytes = box.bytes("known");
    int symbolListEntry = 18 + 5 * 32;
    assertThat(bytes[symbolListEntry]).isEqualTo((byte) 3);
    bytes[symbolListEntry] = (byte) type;
    box.write("unknown", bytes);

    assertMergesAsLlvmDoes("--sample", "unknown");
    assertThat(box.run("merge --text ./unknown").err()).contains("unknown type " + type);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 4, 6})
  void flatteningKeepsInlineesWithAttributes(int attributes) {
    box.write(
        "nested",
        "outer:90:2\n 1: 30\n 2: inner:60\n  1: 40\n  3: leaf:20\n   1: 20\n   !Attributes: %d\n  !Attributes: %d\n"
            .formatted(attributes, attributes));

    assertMergesAsLlvmDoes("--sample --convert-sample-profile-layout=flat", "nested");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "7 1 40 $0x2 0x3 0x9",
        "010 1 010 $02 011 0b101",
        "0b11 1 4 $0",
        "0o17 1 4 $1 255"
      })
  void hashesAndBitmapsAreInAnyRadix(String record) {
    box.write("text", ":ir\nchoose\n" + record.replace(' ', '\n') + "\n");

    assertMergesAsLlvmDoes("--instr", "text");
  }

  @Test
  void remappingAddsUpFunctionsThatGetOneName() {
    box.write("text", "a\n1\n2\n1\n2\nb\n1\n2\n10\n20\nc\n1\n1\n5\nd\n2\n1\n7\n");
    box.write("names", "# old new\na b\n\nc d\nd c\n");

    assertThat(box.run("merge --text -r ./names ./text").out())
        .isEqualTo(box.sh("llvm-profdata-22 merge --text -r names text -o -"));
  }

  @Test
  void remappingRenamesCallTargetsToo() {
    box.write("text", CALLS);
    box.write("names", "a n\r\nb n\r\n");

    assertThat(box.run("merge --text --remapping-file=./names ./text").out())
        .contains("\n2\nn:5\nc:4\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--failure-mode=any", "--failure-mode=warn", "--text"})
  void memProfDataStopsAMerge(String flag) {
    box.write(
        "heap.yaml",
        """
        ---
        HeapProfileRecords:
          - GUID: 0x1234
            AllocSites:
              - Callstack:
                  - { Function: 0x1234, LineOffset: 1, Column: 2, IsInlineFrame: false }
                MemInfoBlock:
                  AllocCount: 7
            CallSites: []
        ...
        """);
    box.sh("llvm-profdata-22 merge heap.yaml -o alone");
    box.sh("llvm-profdata-22 merge heap.yaml profiles/ir-22.profraw -o both");

    for (String heap : List.of("heap.yaml", "alone", "both")) {
      assertThat(box.failure("merge ./profiles/ir-22.profraw ./" + heap + " -o ./out " + flag))
          .contains(heap + " has MemProf");
    }
    assertThat(box.path("out")).doesNotExist();
    assertThat(box.run("show ./both").out()).contains("MemProf");
  }
}
