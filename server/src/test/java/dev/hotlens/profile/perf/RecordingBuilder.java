package dev.hotlens.profile.perf;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Consumer;

/**
 * Writes a perf.data in pipe form, for what cannot be recorded here: hardware events, branch
 * stacks, other processors and newer kernels. The layouts are those of linux/perf_event.h. Events
 * come first, and are numbered from 0.
 */
public final class RecordingBuilder {
  public static final int HARDWARE = 0;
  public static final int SOFTWARE = 1;
  public static final long CONTEXT_KERNEL = -128;
  public static final long CONTEXT_USER = -512;
  public static final long CONTEXT_USER_DEFERRED = -640;

  /** The registers that perf asks for with {@code --call-graph dwarf}. */
  public static final long X86_64_REGISTERS = 0xff0fff;

  public static final long AARCH64_REGISTERS = 0x1ffffffffL;

  /** What the samples of an event hold besides their address, thread, time and period. */
  public enum Field {
    /** The values of a group of counters, which each thread has for itself. */
    GROUP_READ(1 << 4),
    CALL_CHAIN(1 << 5),
    BRANCHES(1 << 11),
    REGISTERS(1 << 12),
    STACK(1 << 13);

    private final long bit;

    Field(long bit) {
      this.bit = bit;
    }
  }

  private static final long IP_TID_TIME_PERIOD_AND_IDENTIFIER = 1 | 2 | 4 | 1 << 8 | 1 << 16;
  private static final long INHERIT_AND_SAMPLE_ID_ALL = 1 << 1 | 1 << 18;
  private static final long READ_ID_AND_GROUP = 4 | 8;
  private static final long ANY_USER_BRANCH = 1 | 1 << 3;
  private static final int ATTRIBUTE_BYTES = 128;
  private static final int MODE_KERNEL = 1;
  private static final int MODE_USER = 2;
  private static final int MISC_BUILD_ID = 1 << 14;
  private static final int PROCESS = 7;

  private final ByteBuffer out = ByteBuffer.allocate(16 << 20).order(ByteOrder.LITTLE_ENDIAN);
  private final List<List<Field>> events = new ArrayList<>();
  private long registerMask = X86_64_REGISTERS;
  private int stackBytes = 8192;
  private int thread = PROCESS;
  private long time;

  public RecordingBuilder() {
    out.put("PERFILE2".getBytes(UTF_8)).putLong(16);
  }

  /** Sets which registers, and how much of the stack, the samples of later events hold. */
  public RecordingBuilder copying(long registerMask, int stackBytes) {
    this.registerMask = registerMask;
    this.stackBytes = stackBytes;
    return this;
  }

  /**
   * Cycles are {@code HARDWARE} 0, cache misses {@code HARDWARE} 3, cpu-clock {@code SOFTWARE} 0.
   */
  public RecordingBuilder event(String name, int type, long config, Field... fields) {
    events.add(List.of(fields));
    long sampleType = Arrays.stream(fields).mapToLong(field -> field.bit).sum();
    int start = out.position() + 8;
    record(
        64,
        0,
        body ->
            body.putInt(start, type)
                .putInt(start + 4, ATTRIBUTE_BYTES)
                .putLong(start + 8, config)
                .putLong(start + 16, 1)
                .putLong(start + 24, sampleType | IP_TID_TIME_PERIOD_AND_IDENTIFIER)
                .putLong(start + 32, READ_ID_AND_GROUP)
                .putLong(start + 40, INHERIT_AND_SAMPLE_ID_ALL)
                .putLong(start + 72, ANY_USER_BRANCH)
                .putLong(start + 80, registerMask)
                .putInt(start + 88, stackBytes)
                .position(start + ATTRIBUTE_BYTES)
                .putLong(events.size()));
    return record(78, 0, body -> text(body.putLong(2).putLong(events.size()), name));
  }

  /** Names the processor as uname does. */
  public RecordingBuilder architecture(String name) {
    return record(80, 0, body -> text(body.putLong(6).putInt(name.length() + 1), name));
  }

  /** Later records are of this thread of the one process. */
  public RecordingBuilder thread(int id) {
    thread = id;
    return this;
  }

  /** Maps a file's code. The build id is in hex, or empty. */
  public RecordingBuilder map(String path, String buildId, long start, long length, long offset) {
    boolean kernel = start < 0;
    byte[] id = HexFormat.of().parseHex(buildId);
    return record(
        10,
        (kernel ? MODE_KERNEL : MODE_USER) | (id.length == 0 ? 0 : MISC_BUILD_ID),
        body -> {
          body.putInt(kernel ? -1 : PROCESS)
              .putInt(thread)
              .putLong(start)
              .putLong(length)
              .putLong(offset);
          body.putInt(id.length).put(Arrays.copyOf(id, 20)).putInt(5).putInt(2);
          trailer(text(body, path));
        });
  }

  /** The user's part of the call chains that ended in this cookie. */
  public RecordingBuilder deferredChain(long cookie, long... addresses) {
    return record(22, MODE_USER, body -> trailer(list(body.putLong(cookie), addresses)));
  }

  /** Starts a sample, which {@link SampleBuilder#add} ends. A negative address is the kernel's. */
  public SampleBuilder sample(int event, long address, long period) {
    return new SampleBuilder(event, address, period);
  }

  public byte[] bytes() {
    return Arrays.copyOf(out.array(), out.position());
  }

  /** Each part is written only if the event has that field. */
  public final class SampleBuilder {
    private final int event;
    private final long address;
    private final long period;
    private long[] counters = {};
    private long[] chain = {};
    private long[] branches = {};
    private long[] registers = {};
    private byte[] stack = {};

    private SampleBuilder(int event, long address, long period) {
      this.event = event;
      this.address = address;
      this.period = period;
    }

    /** The value of each event's counter so far. */
    public SampleBuilder counters(long... values) {
      counters = values;
      return this;
    }

    /** As the kernel writes it: a context, the sampled address, then the return addresses. */
    public SampleBuilder chain(long... entries) {
      chain = entries;
      return this;
    }

    /** Sources and targets in turn, newest first. */
    public SampleBuilder branches(long... ends) {
      branches = ends;
      return this;
    }

    /** One value for each bit of the mask. */
    public SampleBuilder registers(long... values) {
      registers = values;
      return this;
    }

    /** From the stack pointer upwards; it is cut to the size that the event copies. */
    public SampleBuilder stack(byte[] bytes) {
      stack = bytes;
      return this;
    }

    public RecordingBuilder add(int times) {
      for (int i = 0; i < times; i++) {
        record(9, address < 0 ? MODE_KERNEL : MODE_USER, this::write);
      }
      return RecordingBuilder.this;
    }

    private void write(ByteBuffer body) {
      body.putLong(event + 1L)
          .putLong(address)
          .putInt(PROCESS)
          .putInt(thread)
          .putLong(++time)
          .putLong(period);
      List<Field> fields = events.get(event);
      if (fields.contains(Field.GROUP_READ)) {
        body.putLong(counters.length);
        for (int i = 0; i < counters.length; i++) {
          body.putLong(counters[i]).putLong(i + 1L);
        }
      }
      if (fields.contains(Field.CALL_CHAIN)) {
        list(body, chain);
      }
      if (fields.contains(Field.BRANCHES)) {
        body.putLong(branches.length / 2);
        for (int i = 0; i < branches.length; i += 2) {
          body.putLong(branches[i]).putLong(branches[i + 1]).putLong(0);
        }
      }
      if (fields.contains(Field.REGISTERS)) {
        body.putLong(registers.length == 0 ? 0 : 2); // None, or those of 64-bit code.
        Arrays.stream(registers).forEach(body::putLong);
      }
      if (fields.contains(Field.STACK)) {
        body.putLong(stackBytes)
            .put(Arrays.copyOf(stack, stackBytes))
            .putLong(Math.min(stack.length, stackBytes));
      }
    }
  }

  private RecordingBuilder record(int type, int misc, Consumer<ByteBuffer> body) {
    int start = out.position();
    body.accept(out.putInt(type).putShort((short) misc).putShort((short) 0));
    out.putShort(start + 6, (short) (out.position() - start));
    return this;
  }

  private void trailer(ByteBuffer body) {
    body.putInt(PROCESS).putInt(thread).putLong(++time).putLong(1);
  }

  private static ByteBuffer list(ByteBuffer body, long[] values) {
    body.putLong(values.length);
    Arrays.stream(values).forEach(body::putLong);
    return body;
  }

  private static ByteBuffer text(ByteBuffer body, String text) {
    body.put((text + '\0').getBytes(UTF_8));
    return body.position((body.position() + 7) & ~7);
  }
}
