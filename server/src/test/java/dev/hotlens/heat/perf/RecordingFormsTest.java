package dev.hotlens.heat.perf;

import static dev.hotlens.profile.perf.RecordingBuilder.CONTEXT_KERNEL;
import static dev.hotlens.profile.perf.RecordingBuilder.CONTEXT_USER;
import static dev.hotlens.profile.perf.RecordingBuilder.CONTEXT_USER_DEFERRED;
import static dev.hotlens.profile.perf.RecordingBuilder.HARDWARE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.cli.Sandbox;
import dev.hotlens.profile.perf.RecordingBuilder;
import dev.hotlens.profile.perf.RecordingBuilder.Field;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What other kernels and processors record, on constructed recordings. */
class RecordingFormsTest {
  private static final long KERNEL = 0xffff_ffff_9a00_0000L;
  private static final String KERNEL_ID = "cd".repeat(20);
  private static final String COMPILE = "clang-22 --target=x86_64-linux-gnu -fuse-ld=lld -O0 a.c";

  private Sandbox box;
  private BuiltLibrary library;
  private long inner;
  private long outer;
  private long other;

  @BeforeEach
  void build(@TempDir Path folder) {
    box = new Sandbox(folder);
    box.write(
        "a.c",
        "void inner(void) {}\nvoid outer(void) { inner(); }\nvoid other(void) { inner(); }\n");
    use(new BuiltLibrary(box, "app", COMPILE + " -g"));
  }

  @Test
  void aDeferredChainJoinsTheSamplesOfItsThreadAndCookie() {
    RecordingBuilder recording =
        withKernel(new RecordingBuilder().event("cycles", HARDWARE, 0, Field.CALL_CHAIN));
    // Another CPU's records may come first in the file.
    recording.thread(8).deferredChain(5, inner, other);
    recording
        .thread(7)
        .sample(0, KERNEL, 1)
        .chain(CONTEXT_KERNEL, KERNEL, CONTEXT_USER_DEFERRED, 5)
        .add(2);
    recording.deferredChain(5, inner, outer);
    recording.thread(8).sample(0, inner, 1).chain(CONTEXT_USER_DEFERRED, 5).add(4);
    recording.sample(0, KERNEL, 1).chain(CONTEXT_KERNEL, KERNEL, CONTEXT_USER_DEFERRED, 6).add(8);

    Ranking found = Ranking.of(box, recording);

    assertThat(found.self()).isEqualTo(Map.of("[kernel]", 10L, "inner", 4L));
    assertThat(found.total())
        .isEqualTo(Map.of("[kernel]", 10L, "inner", 6L, "outer", 2L, "other", 4L));
  }

  @Test
  void aGroupsCountersGrowInEachThreadByThemselves() {
    RecordingBuilder recording =
        library.mapInto(
            new RecordingBuilder()
                .event("cycles", HARDWARE, 0, Field.GROUP_READ)
                .event("cache-misses", HARDWARE, 3, Field.GROUP_READ));
    recording.thread(7).sample(0, inner, 1).counters(1000, 50).add(1);
    recording.thread(8).sample(0, outer, 1).counters(1000, 10).add(1);
    recording.thread(7).sample(0, other, 1).counters(2000, 50).add(1);
    recording.thread(8).sample(0, outer, 1).counters(2000, 25).add(1);

    assertThat(Ranking.of(box, recording).self())
        .isEqualTo(Map.of("inner", 1L, "outer", 2L, "other", 1L));
    assertThat(Ranking.of(box, "--profile perf.data --event cache-misses").self())
        .isEqualTo(Map.of("inner", 1L, "outer", 2L));
    assertThat(box.annotate("--profile perf.data --event cache-misses").functions("share"))
        .containsEntry("a.c:1", String.valueOf(50 / 75.0))
        .containsEntry("a.c:2", String.valueOf(25 / 75.0));
  }

  @Test
  void theKindsOfCoreOfAHybridProcessorAreOneMeasure() {
    RecordingBuilder recording =
        library.mapInto(
            new RecordingBuilder()
                .event("cpu_atom/cycles/P", HARDWARE, 8L << 32)
                .event("cpu_atom/instructions/", HARDWARE, 8L << 32 | 1)
                .event("cpu_core/cycles/P", HARDWARE, 4L << 32));
    recording.sample(0, inner, 1).add(1).sample(1, other, 1).add(2).sample(2, outer, 1).add(4);

    Ranking found = Ranking.of(box, recording);

    assertThat(found.self()).isEqualTo(Map.of("inner", 1L, "outer", 4L));
    assertThat(found.messages()).contains("cycles:P, instructions; using cycles:P");
    assertThat(Ranking.of(box, "--profile perf.data --event cycles").self())
        .isEqualTo(found.self());
    assertThat(Ranking.of(box, "--profile perf.data --event cpu_core/cycles/P").self())
        .isEqualTo(Map.of("outer", 4L));
  }

  @Test
  void kernelFramesGetTheSymbolsThatPerfKeptAtAnotherBoot() throws IOException {
    keep(
        KERNEL_ID,
        "kallsyms",
        """
        ffffffff81000000 T _text
        ffffffff81000200 T do_syscall_64
        ffffffff81000100 t __do_sys_read
        ffffffff81000100 T __x64_sys_read
        ffffffff81000300 D some_table
        ffffffffc0000000 t ext4_read\t[ext4]
        """
            .getBytes(UTF_8));
    long module = 0xffff_ffff_c000_0000L;
    RecordingBuilder recording =
        withKernel(new RecordingBuilder().event("cycles", HARDWARE, 0, Field.CALL_CHAIN))
            .map("[ext4]", "", module, 0x1000, 0);
    recording
        .sample(0, module, 1)
        .chain(CONTEXT_KERNEL, module, KERNEL + 0x200, KERNEL + 0x210, CONTEXT_USER, inner)
        .add(1);

    // A module was elsewhere at that boot, so its symbols are not to be trusted.
    assertThat(Ranking.of(box, recording).total())
        .containsOnlyKeys("[ext4]", "__x64_sys_read", "do_syscall_64", "inner");
  }

  @Test
  void anAddressOfTheProgramIsNeverTheKernels() {
    RecordingBuilder recording =
        withKernel(new RecordingBuilder().event("cycles", HARDWARE, 0, Field.CALL_CHAIN));
    recording.sample(0, inner, 1).chain(CONTEXT_USER, inner, outer, KERNEL + 8).add(1);

    assertThat(Ranking.of(box, recording).total()).containsOnlyKeys("inner", "outer");
  }

  @Test
  void aShellThatRanBesideTheProgramIsListedButNotWarnedOf() {
    RecordingBuilder recording =
        oneSample().map("/usr/bin/some-shell", "ef".repeat(20), 0x10000, 0x1000, 0);
    recording.sample(0, inner, 1).add(8).sample(0, 0x10000, 1).add(1);
    box.write("perf.data", recording.bytes());

    assertThat(box.annotate("").messages()).contains("some-shell 1").doesNotContain("warning");
  }

  @Test
  void aRebuiltOrDeletedProgramIsCalledByItsName() throws IOException {
    String id = library.buildId();
    byte[] recorded = box.bytes("app");
    box.write("perf.data", oneSample().bytes());
    new BuiltLibrary(box, "app", COMPILE + " -g -O1");
    assertThat(box.failure("annotate --root ./"))
        .contains("app was rebuilt after", "no copy")
        .doesNotContain(id);

    keep(id, "elf", recorded);
    var rebuilt = box.run("annotate --root ./");
    assertThat(rebuilt.out()).contains("perf recording of app ");
    assertThat(rebuilt.err())
        .contains("app was rebuilt after", "earlier build")
        .doesNotContain(id.substring(2), "warning");

    Files.delete(box.path("app"));
    assertThat(box.run("annotate --root ./").out()).contains("perf recording of app ");
  }

  @Test
  void aProgramWithoutDebugInfoIsRankedButNotAnnotated() {
    use(new BuiltLibrary(box, "app", COMPILE));

    assertThat(Ranking.of(box, oneSample()).self()).isEqualTo(Map.of("inner", 1L));
    assertThat(box.failure("annotate --root ./")).contains("no debug info", "-g");
    assertThat(box.attempt("doctor --root ./").status()).isEqualTo(1);
  }

  private void use(BuiltLibrary built) {
    library = built;
    inner = library.address("inner") + 4;
    outer = library.address("outer") + 9;
    other = library.address("other") + 9;
  }

  private RecordingBuilder oneSample() {
    return library
        .mapInto(new RecordingBuilder().event("cycles", HARDWARE, 0))
        .sample(0, inner, 1)
        .add(1);
  }

  private RecordingBuilder withKernel(RecordingBuilder recording) {
    return library
        .mapInto(recording)
        .map("[kernel.kallsyms]_text", KERNEL_ID, KERNEL, 1 << 24, KERNEL);
  }

  /** Puts a file into perf's build-id cache. */
  private void keep(String buildId, String name, byte[] content) throws IOException {
    Path entry =
        box.environment()
            .home()
            .resolve(".debug/.build-id/" + buildId.substring(0, 2) + "/" + buildId.substring(2));
    Files.write(Files.createDirectories(entry).resolve(name), content);
  }
}
