package dev.hotlens.report.top;

import static java.util.Objects.requireNonNull;

import dev.hotlens.cli.Sandbox;
import dev.hotlens.profile.perf.RecordingBuilder;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** A program and a library without source, for recordings whose every stack the test chooses. */
public final class ConstructedRun {
  public static final int SMALL_FUNCTIONS = 300;

  private static final long APP = 0x400000;
  private static final long LIBRARY = 0x7f0000000000L;
  private static final long SIZE = 0x100000;

  /** Past a function's first instruction, and so also a return address within it. */
  private static final int INSIDE = 4;

  private final Path app;
  private final Path library;
  private final Map<String, Long> addresses = new HashMap<>();

  public ConstructedRun(Sandbox box, Path elsewhere) {
    this(box, elsewhere, "gcc -g");
  }

  /** Each function stands on one line: big on 2, other on 3, main on 4. The library has crunch. */
  public ConstructedRun(Sandbox box, Path elsewhere, String compiler) {
    String small =
        IntStream.range(0, SMALL_FUNCTIONS)
            .mapToObj(i -> "void small" + i + "(void) {}\n")
            .collect(Collectors.joining());
    box.write(
        "a.c",
        "volatile int sink;\nvoid big(void) { sink++; }\nvoid other(void) { big(); }\nint main(void) { other(); }\n"
            + small);
    box.sh(compiler + " -O0 -no-pie a.c -o app");
    var outside = new Sandbox(elsewhere);
    outside.write("lib.cpp", "namespace lib { int crunch(int n) { return n * n; } }");
    outside.sh("gcc -O0 -shared -fPIC lib.cpp -o libfast.so");
    app = box.path("app");
    library = outside.path("libfast.so");
    readSymbols(box.sh("nm -C --defined-only app").replace("()", ""), 0);
    readSymbols(
        outside.sh("nm --defined-only libfast.so").replace("_ZN3lib6crunchEi", "crunch"), LIBRARY);
  }

  /** To be called once the events are declared. */
  public RecordingBuilder mapInto(RecordingBuilder recording) {
    return recording
        .map(app.toString(), "", APP, SIZE, 0)
        .map(library.toString(), "", LIBRARY, SIZE, 0);
  }

  public RecordingBuilder cycles() {
    return mapInto(
        new RecordingBuilder()
            .event("cycles", RecordingBuilder.HARDWARE, 0, RecordingBuilder.Field.CALL_CHAIN));
  }

  public long address(String function) {
    return requireNonNull(addresses.get(function)) + INSIDE;
  }

  /** A sample whose stack is written as "main;other;big". */
  public RecordingBuilder.SampleBuilder sample(
      RecordingBuilder recording, int event, long period, String stack) {
    long[] outermostFirst = Stream.of(stack.split(";", -1)).mapToLong(this::address).toArray();
    int last = outermostFirst.length - 1;
    long[] chain =
        LongStream.concat(
                LongStream.of(RecordingBuilder.CONTEXT_USER),
                IntStream.rangeClosed(0, last).mapToLong(i -> outermostFirst[last - i]))
            .toArray();
    return recording.sample(event, outermostFirst[last], period).chain(chain);
  }

  /** A recording of cycles, with this many samples of each stack. */
  public byte[] recording(Map<String, Integer> stacks) {
    RecordingBuilder recording = cycles();
    stacks.forEach((stack, samples) -> sample(recording, 0, 1000, stack).add(samples));
    return recording.bytes();
  }

  private void readSymbols(String listing, long base) {
    listing
        .lines()
        .map(line -> line.split(" ", -1))
        .forEach(
            words -> addresses.putIfAbsent(words[2], base + Long.parseUnsignedLong(words[0], 16)));
  }
}
