package dev.hotlens.binary.code;

/**
 * Tells the length and the flow of x86-64 instructions, and nothing else. iced-x86 could, but would
 * add 0.3 s to each {@code generate}, mostly to set up its tables.
 */
final class X86Decoder {
  static final int MAX_LENGTH = 15;

  // What follows each opcode: m a ModRM operand, M that and a byte, Z that and a word or
  // doubleword, b a byte, w a word, d a doubleword, z either by the operand size, v a quadword
  // too, o an address, e a word and a byte, g and G a ModRM operand and, for TEST, an immediate.
  private static final String ONE_BYTE =
      "mmmmbz..mmmmbz..mmmmbz..mmmmbz..mmmmbz..mmmmbz..mmmmbz..mmmmbz.."
          + "...................................m....zZbM....bbbbbbbbbbbbbbbb"
          + "MZMMmmmmmmmmmmmm................oooo....bz......bbbbbbbbvvvvvvvv"
          + "MMw...MZe.w..b..mmmm....mmmmmmmmbbbbbbbbdd.b..........gG......mm";
  private static final String TWO_BYTES =
      "mmmm.........m.Mmmmmmmmmmmmmmmmmmmmm....mmmmmmmm................"
          + "mmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmMMMMmmm.mm..mmmm"
          + "ddddddddddddddddmmmmmmmmmmmmmmmm...mMmmm...mMmmmmmmmmmmmmmMmmmmm"
          + "mmMmMMMm........mmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmm";

  private final byte[] code;
  private int at;
  private boolean shortOperand;
  private boolean shortAddress;
  private boolean wide;
  private Flow flow = Flow.FALLS_THROUGH;

  X86Decoder(byte[] code) {
    this.code = code;
  }

  /** Of the instruction last decoded. */
  Flow flow() {
    return flow;
  }

  /** Returns the length; bytes that are no instruction give some length too. */
  int decode(int start) {
    at = start;
    shortOperand = false;
    shortAddress = false;
    wide = false;
    int opcode = next();
    while (at - start < MAX_LENGTH && takePrefix(opcode)) {
      opcode = next();
    }
    flow = flowOf(opcode, peek() >> 3 & 7);
    skipOperands(
        switch (opcode) {
          case 0x0f -> escaped(next());
          case 0xc5 -> vector(1, 1);
          case 0xc4 -> vector(peek() & 0x1f, 2);
          case 0x62 -> vector(peek() & 7, 3);
          case 0x8f -> (peek() & 0x1f) >= 8 ? vector(peek() & 0x1f, 2) : 'm';
          default -> ONE_BYTE.charAt(opcode);
        });
    return Math.min(MAX_LENGTH, at - start);
  }

  private boolean takePrefix(int value) {
    switch (value) {
      case 0x66 -> shortOperand = true;
      case 0x67 -> shortAddress = true;
      case 0x26, 0x2e, 0x36, 0x3e, 0x64, 0x65, 0xf0, 0xf2, 0xf3 -> wide = false;
      default -> {
        if (value >> 4 != 4) {
          return false;
        }
        wide = (value & 8) != 0;
      }
    }
    return true;
  }

  private static Flow flowOf(int opcode, int extension) {
    return switch (opcode) {
      case 0xe8 -> Flow.CALL;
      case 0xe9, 0xeb -> Flow.JUMP;
      case 0xc2, 0xc3, 0xca, 0xcb, 0xcf -> Flow.RETURN;
      case 0xff ->
          extension == 2 || extension == 3
              ? Flow.CALL
              : extension == 4 || extension == 5 ? Flow.JUMP : Flow.FALLS_THROUGH;
      default -> Flow.FALLS_THROUGH;
    };
  }

  private char escaped(int second) {
    if (second == 0x38 || second == 0x3a) {
      at++;
      return second == 0x38 ? 'm' : 'M';
    }
    return TWO_BYTES.charAt(second);
  }

  /** VEX, EVEX and XOP. */
  private char vector(int opcodeMap, int prefixBytes) {
    at += prefixBytes;
    int opcode = next();
    return switch (opcodeMap) {
      case 1 -> opcode == 0x77 ? '.' : TWO_BYTES.charAt(opcode) == 'M' ? 'M' : 'm';
      case 3, 8 -> 'M';
      case 10 -> 'Z';
      default -> 'm';
    };
  }

  private void skipOperands(char shape) {
    boolean isTest = (peek() >> 3 & 7) < 2;
    if ("mMZgG".indexOf(shape) >= 0) {
      skipModRm();
    }
    int word = shortOperand && !wide ? 2 : 4;
    at +=
        switch (shape) {
          case 'b', 'M' -> 1;
          case 'w' -> 2;
          case 'e' -> 3;
          case 'd' -> 4;
          case 'z', 'Z' -> word;
          case 'v' -> wide ? 8 : word;
          case 'o' -> shortAddress ? 4 : 8;
          case 'g' -> isTest ? 1 : 0;
          case 'G' -> isTest ? word : 0;
          default -> 0;
        };
  }

  private void skipModRm() {
    int modRm = next();
    int mode = modRm >> 6;
    int base = mode != 3 && (modRm & 7) == 4 ? next() & 7 : modRm & 7;
    at += mode == 1 ? 1 : mode == 2 || (mode == 0 && base == 5) ? 4 : 0;
  }

  private int peek() {
    return at < code.length ? code[at] & 0xff : 0;
  }

  private int next() {
    int value = peek();
    at++;
    return value;
  }
}
