package dev.hotlens.heat.perf;

import static dev.hotlens.profile.perf.RecordingBuilder.AARCH64_REGISTERS;
import static dev.hotlens.profile.perf.RecordingBuilder.CONTEXT_USER;
import static dev.hotlens.profile.perf.RecordingBuilder.SOFTWARE;
import static dev.hotlens.profile.perf.RecordingBuilder.X86_64_REGISTERS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.cli.Sandbox;
import dev.hotlens.heat.perf.BuiltLibrary.Row;
import dev.hotlens.profile.perf.RecordingBuilder;
import dev.hotlens.profile.perf.RecordingBuilder.Field;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Unwinds stacks that are laid out from llvm-dwarfdump's reading of real compilers' tables. */
class UnwindingTest {
  private static final String X86 = "clang-22 --target=x86_64-linux-gnu -fuse-ld=lld";
  private static final String ARM = "clang-22 --target=aarch64-linux-gnu -fuse-ld=lld";
  private static final String DEBUG_FRAME = " -fno-asynchronous-unwind-tables -fno-unwind-tables";
  private static final String SOURCE =
      """
      volatile int sink;
      void outside(volatile void *);
      int leaf(int n) { return n * 31 + sink; }
      void small(int n) { outside(0); sink = n; }
      void large(int n) { volatile char a[900]; outside(a); sink = a[n]; }
      void dynamic(int n) { volatile char a[n]; outside(a); sink = a[0]; }
      int twoExits(int n) {
        if (sink) return 0;
        int a = sink, b = sink;
        outside(0);
        if (sink) return a + n;
        outside(0);
        return a * b;
      }
      #ifdef __aarch64__
      __asm__(".text; nop; trampoline: mov x8, #139; svc #0");
      #else
      __asm__(".text; nop; trampoline: mov $15, %rax; syscall");
      __asm__(".text; framed: push %rbp; mov %rsp, %rbp; nop; pop %rbp; ret");
      #endif
      __asm__(".text; bare: nop; nop; ret");
      __asm__(".text; .globl start; start: nop; nop");
      """;

  private Sandbox box;
  private BuiltLibrary library;
  private List<Row> rows;
  private boolean arm;

  @BeforeEach
  void writeSource(@TempDir Path folder) {
    box = new Sandbox(folder);
    box.write("a.c", SOURCE);
  }

  /** The recording is large enough to be read in several pieces. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "gcc",
        X86 + DEBUG_FRAME + " -gdwarf64 -fno-omit-frame-pointer",
        ARM + " -mbranch-protection=standard",
        ARM + DEBUG_FRAME + " -fomit-frame-pointer"
      })
  void everyRowOfEveryFunctionLeadsToItsCaller(String compiler) {
    RecordingBuilder recording = build(compiler, 8192);
    List<Row> callers = rows.stream().filter(this::canCall).toList();
    Map<String, Long> self = new TreeMap<>();
    Map<String, Long> total = new TreeMap<>();
    var random = new Random(1);
    for (int i = 0; i < 1100; i++) {
      var stack = new ConstructedStack(arm);
      Set<String> functions = new HashSet<>();
      for (int depth = random.nextInt(7); depth > 0; depth--) {
        Row caller = callers.get(random.nextInt(callers.size()));
        // A return address just past a row belongs to that row.
        stack.call(caller, caller.end());
        functions.add(caller.function());
      }
      Row running = rows.get(i % rows.size());
      stack
          .call(running, random.nextBoolean() ? running.start() : running.end() - 1)
          .addSamples(recording, 1);
      functions.add(running.function());
      self.merge(running.function(), 1L, Long::sum);
      functions.forEach(function -> total.merge(function, 1L, Long::sum));
    }

    Ranking found = Ranking.of(box, recording);

    assertThat(found.self()).hasSize(5).isEqualTo(self);
    assertThat(found.total()).isEqualTo(total);
    assertThat(found.messages()).doesNotContain("stacks");
  }

  @ParameterizedTest
  @ValueSource(strings = {X86, ARM})
  void stubsAndSignalFramesWithoutTablesAreUnwound(String compiler) {
    RecordingBuilder recording = build(compiler, 8192);
    calls("dynamic", "small").callFrameless(library.stub("outside"), 0).addSamples(recording, 1);
    // An x86 stub has pushed its number by its third instruction.
    calls("dynamic", "small")
        .callFrameless(library.stub("outside") + (arm ? 12 : 11), arm ? 0 : 1)
        .addSamples(recording, 2);
    Row handler = body("large");
    calls("dynamic", "twoExits")
        .callFrameless(library.address("leaf"), 0)
        .signal(library.address("trampoline"))
        .call(handler, handler.start())
        .addSamples(recording, 4);

    Ranking found = Ranking.of(box, recording);

    assertThat(found.total())
        .isEqualTo(
            Map.of(
                "dynamic",
                7L,
                "small",
                3L,
                "outside@plt",
                3L,
                "twoExits",
                4L,
                "leaf",
                4L,
                "trampoline",
                4L,
                "large",
                4L));
    assertThat(found.messages()).doesNotContain("stacks");
  }

  @Test
  void assemblyAndGeneratedCodeAreUnwoundOnlyByAFramePointer() {
    RecordingBuilder recording = build(X86, 8192).map("//anon", "", 0x10000, 0x1000, 0);
    var framed = new Row("", 0, 0, "RBP", 16, Map.of("RBP", -16, "RIP", -8), false);
    calls("small").call(framed, library.address("framed") + 4).addSamples(recording, 1);
    calls("small").call(framed, 0x10100).addSamples(recording, 2);
    calls("dynamic").callFrameless(library.address("bare"), 0).addSamples(recording, 4);

    Ranking found = Ranking.of(box, recording);

    assertThat(found.total())
        .isEqualTo(Map.of("small", 3L, "framed", 1L, "[generated code]", 2L, "bare", 4L));
    assertThat(found.messages())
        .contains("4 of the 7 stacks", "lib.so whose unwind information is missing");
  }

  @Test
  void anEntryPointWithoutTablesEndsAWholeStack() {
    RecordingBuilder recording = build(X86 + " -Wl,-e,start", 1024);
    Row callee = body("small");
    new ConstructedStack(false)
        .callFrameless(library.address("start") + 1, 0)
        .call(callee, callee.start())
        .addSamples(recording, 9);

    Ranking found = Ranking.of(box, recording);

    assertThat(found.total()).isEqualTo(Map.of("start", 9L, "small", 9L));
    assertThat(found.messages()).doesNotContain("stacks");
  }

  @Test
  void theOldProgramsRegistersDuringAnExecAreNoFault() {
    RecordingBuilder recording = build(X86, 1024);
    calls("dynamic", "small").addSamples(recording, 1);
    long[] registers = new long[20];
    Arrays.fill(registers, 0x5555_0000);
    recording.sample(0, 0xffff_ffff_8100_0000L, 1).registers(registers).add(9);

    assertThat(Ranking.of(box, recording).messages()).doesNotContain("stacks");
  }

  @Test
  void stacksThatAreCutShortNameTheSizeThatHoldsThem() {
    RecordingBuilder recording = build(ARM + " -fomit-frame-pointer", 4096);
    String[] deep = new String[16];
    Arrays.fill(deep, "large");
    deep[0] = "small";
    calls("small").addSamples(recording, 7);
    calls(deep).addSamples(recording, 3);
    assertThat(calls(deep).bytes()).isBetween(12_289, 16_384);

    Ranking found = Ranking.of(box, recording);

    assertThat(found.total()).isEqualTo(Map.of("small", 7L, "large", 3L));
    assertThat(found.messages())
        .contains("warning: 3 of the 10 stacks", "at 4096 bytes", "dwarf,16384");
  }

  @Test
  void aLibraryThatIsGoneOrDamagedCostsOnlyItsCallers() {
    RecordingBuilder recording =
        build(X86, 1024).map("/usr/lib/libgone.so", "ab".repeat(20), 0x10000, 0x1000, 0);
    calls("dynamic", "small").addSamples(recording, 1);
    calls("dynamic").callFrameless(0x10100, 0).addSamples(recording, 2);
    assertThat(Ranking.of(box, recording).messages())
        .contains("2 of the 3 stacks", "end in libgone.so");

    box.write("junk", "junkjunk");
    box.sh("llvm-objcopy-22 --update-section .eh_frame=junk lib.so");

    Ranking found = Ranking.of(box, recording);
    assertThat(found.total()).isEqualTo(Map.of("small", 1L, "[libgone.so]", 2L));
    assertThat(found.messages()).contains("of .eh_frame");
  }

  @Test
  void anotherProcessorsStacksAreSaidNotToBeUnwound() {
    RecordingBuilder recording = build(X86, 1024).architecture("riscv64");
    calls("dynamic", "small").addSamples(recording, 1);

    Ranking found = Ranking.of(box, recording);

    assertThat(found.total()).isEqualTo(Map.of("small", 1L));
    assertThat(found.messages()).contains("not unwound");
  }

  @Test
  void theLinkRegisterGivesALeafItsCallerInFramePointerStacks() {
    build(ARM, 0);
    RecordingBuilder recording =
        library.mapInto(
            new RecordingBuilder()
                .architecture("aarch64")
                .copying(1L << 30, 0)
                .event("cpu-clock", SOFTWARE, 0, Field.CALL_CHAIN, Field.REGISTERS));
    long leaf = library.address("leaf");
    long inSmall = body("small").end() - 4;
    long inLarge = body("large").end();
    recording.sample(0, leaf, 1).chain(CONTEXT_USER, leaf, inLarge).registers(inSmall + 4).add(2);
    // Here the register is left over from an earlier call.
    recording
        .sample(0, inSmall, 1)
        .chain(CONTEXT_USER, inSmall, inLarge)
        .registers(body("dynamic").end())
        .add(1);

    Ranking found = Ranking.of(box, recording);

    assertThat(found.total()).isEqualTo(Map.of("leaf", 2L, "small", 3L, "large", 3L));
    assertThat(found.messages()).doesNotContain("frame pointer");
  }

  private RecordingBuilder build(String compiler, int stackBytes) {
    arm = compiler.contains("aarch64");
    library = new BuiltLibrary(box, "lib.so", compiler + " -O2 -g a.c");
    rows = library.rows();
    return library.mapInto(
        new RecordingBuilder()
            .copying(arm ? AARCH64_REGISTERS : X86_64_REGISTERS, stackBytes)
            .event("cpu-clock", SOFTWARE, 0, Field.REGISTERS, Field.STACK));
  }

  /** A function makes calls only while all that it has saved is still on the stack. */
  private boolean canCall(Row row) {
    return row.slots().containsKey(arm ? "W30" : "RIP")
        && row.slots().values().stream()
            .allMatch(offset -> -offset <= row.cfaOffset() || !row.cfaRegister().endsWith("SP"));
  }

  /** The row that holds once the function's frame is complete. */
  private Row body(String function) {
    return rows.stream()
        .filter(row -> row.function().equals(function) && canCall(row))
        .max(Comparator.comparingLong(row -> row.end() - row.start()))
        .orElseThrow();
  }

  private ConstructedStack calls(String... outermostFirst) {
    var stack = new ConstructedStack(arm);
    for (String function : outermostFirst) {
      stack.call(body(function), body(function).end() - (arm ? 4 : 1));
    }
    return stack;
  }
}
