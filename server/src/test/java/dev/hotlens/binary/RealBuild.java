package dev.hotlens.binary;

import static java.util.Objects.requireNonNullElse;

import dev.hotlens.binary.object.Segment;
import dev.hotlens.cli.Annotated;
import dev.hotlens.cli.Sandbox;
import dev.hotlens.io.InputFile;
import dev.hotlens.profile.perf.RecordingBuilder;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** A program that a test has compiled, with recordings of it that sample chosen addresses. */
public final class RealBuild {
  private static final long LOADED_AT = 0x5500_0000_0000L;

  private final Sandbox box;
  private final String name;
  private final Binary binary;

  public RealBuild(Sandbox box, String name) {
    this.box = box;
    this.name = name;
    binary = Binary.open(InputFile.open(box.path(name)), List.of());
  }

  /** The addresses of a function's instructions, by objdump. */
  public List<Long> instructionsOf(String symbol) {
    return disassembly(symbol).stream().map(RealBuild::addressOf).toList();
  }

  /** The address after each of a function's calls. */
  public List<Long> returnAddressesIn(String symbol) {
    List<String> code = disassembly(symbol);
    return IntStream.range(1, code.size())
        .filter(i -> code.get(i - 1).contains("\tcall"))
        .mapToObj(i -> addressOf(code.get(i)))
        .toList();
  }

  private List<String> disassembly(String symbol) {
    String[] row =
        box.sh("nm -S " + name)
            .lines()
            .map(line -> line.split(" ", -1))
            .filter(words -> words[words.length - 1].equals(symbol))
            .findFirst()
            .orElseThrow();
    long start = Long.parseLong(row[0], 16);
    return box.sh(
            "objdump -d --no-show-raw-insn --start-address=%d --stop-address=%d %s"
                .formatted(start, start + Long.parseLong(row[1], 16), name))
        .lines()
        .filter(line -> line.matches(" *\\p{XDigit}+:\t.*"))
        .toList();
  }

  private static long addressOf(String instruction) {
    return Long.parseLong(instruction.substring(0, instruction.indexOf(':')).strip(), 16);
  }

  /** How many of the addresses addr2line puts on each "name:line", with the file's base name. */
  public Map<String, String> linesByAddr2line(List<Long> addresses) {
    Map<String, String> counts = new TreeMap<>();
    box.sh(
            "llvm-addr2line-22 -s -e "
                + name
                + addresses.stream().map(" 0x%x"::formatted).collect(Collectors.joining()))
        .lines()
        .map(line -> line.split(" ", -1)[0])
        .filter(place -> !place.endsWith(":0"))
        .collect(Collectors.groupingBy(place -> place, Collectors.counting()))
        .forEach((place, count) -> counts.put(place, count.toString()));
    return counts;
  }

  /** Writes perf.data with one sample at each address, under the callers if there are any. */
  public void record(List<Long> addresses, long... returnAddresses) {
    var recording = new RecordingBuilder();
    if (returnAddresses.length == 0) {
      recording.event("cycles", RecordingBuilder.HARDWARE, 0);
    } else {
      recording.event("cycles", RecordingBuilder.HARDWARE, 0, RecordingBuilder.Field.CALL_CHAIN);
    }
    Segment code =
        binary.object().segments().stream().filter(Segment::executable).findFirst().orElseThrow();
    recording.map(
        box.path(name).toString(),
        requireNonNullElse(binary.buildId(), ""),
        LOADED_AT + code.address(),
        code.fileSize(),
        code.offsetOf(code.address()));
    for (long address : addresses) {
      LongStream chain =
          LongStream.concat(LongStream.of(address), LongStream.of(returnAddresses))
              .map(each -> LOADED_AT + each);
      recording
          .sample(0, LOADED_AT + address, 1000)
          .chain(LongStream.concat(LongStream.of(RecordingBuilder.CONTEXT_USER), chain).toArray())
          .add(1);
    }
    box.write("perf.data", recording.bytes());
  }

  /** The lines that have samples of their own, with the file's base name. */
  public static Map<String, String> sampledLines(Annotated shown) {
    Map<String, String> counts = new TreeMap<>();
    shown
        .counts()
        .forEach((place, count) -> counts.put(place.substring(place.lastIndexOf('/') + 1), count));
    counts.values().removeIf("0"::equals);
    return counts;
  }
}
