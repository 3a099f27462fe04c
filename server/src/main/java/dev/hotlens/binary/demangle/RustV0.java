package dev.hotlens.binary.demangle;

import java.math.BigInteger;
import java.util.List;

/** Rust's v0 symbols, which are printed as they are read. Methods are named after the grammar. */
final class RustV0 {
  private static final String BASE_62 =
      "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

  /** By their letter, from a to z. */
  private static final List<String> BASIC_TYPES =
      List.of(
          "i8", "bool", "char", "f64", "str", "f32", "", "u8", "isize", "usize", "", "i32", "u32",
          "i128", "u128", "_", "", "", "i16", "u16", "()", "...", "", "i64", "u64", "!");

  private final SymbolReader in;
  private final Form form;

  /** Where back-references count from. */
  private final int origin;

  private final StringBuilder out = new StringBuilder();
  private final Budget budget = new Budget();
  private boolean silent;
  private long boundLifetimes;

  private RustV0(SymbolReader in, Form form) {
    this.in = in;
    this.form = form;
    this.origin = in.position();
  }

  /** Reads what follows {@code _R}, up to a suffix that starts with a dot. */
  static String demangle(SymbolReader in, Form form) {
    var parser = new RustV0(in, form);
    parser.path(true);
    if (Character.isUpperCase(in.peek())) {
      // The crate that instantiated it.
      parser.silently(() -> parser.path(false));
    }
    return parser.out.toString();
  }

  /** In a value's path, generic arguments follow "::". */
  private void path(boolean ofValue) {
    if (openPath(ofValue)) {
      print(">");
    }
  }

  /** Returns whether it left a list of generic arguments open. */
  private boolean openPath(boolean ofValue) {
    budget.enter();
    boolean[] open = {false};
    char tag = in.next();
    switch (tag) {
      case 'C' -> {
        optionalNumber('s');
        print(identifier());
      }
      case 'M', 'X', 'Y' -> implementation(tag);
      case 'N' -> nestedPath(ofValue);
      case 'I' -> {
        path(ofValue);
        print(ofValue && form == Form.SIGNATURE ? "::<" : "<");
        list(", ", this::genericArgument);
        open[0] = true;
      }
      case 'B' -> backReference(() -> open[0] = openPath(ofValue));
      default -> throw new NotMangled();
    }
    budget.leave();
    return open[0];
  }

  /** {@code <Type>} or {@code <Type as Trait>}. Where the impl block stands is not shown. */
  private void implementation(char tag) {
    if (tag != 'Y') {
      optionalNumber('s');
      silently(() -> path(false));
    }
    // Users write Vec<u8>::push, but need the brackets in <[u8]>::len.
    boolean bare = form == Form.NAME && tag == 'M' && atNamedType();
    print(bare ? "" : "<");
    type();
    if (tag != 'M') {
      print(" as ");
      path(false);
    }
    print(bare ? "" : ">");
  }

  private boolean atNamedType() {
    boolean[] named = {in.atAny("NIabcdefhijlmnostxy")};
    int start = in.position();
    if (in.skip('B')) {
      backReference(() -> named[0] = in.atAny("NI"));
    }
    in.seek(start);
    return named[0];
  }

  private void nestedPath(boolean ofValue) {
    char namespace = in.next();
    NotMangled.unless(Character.isLetter(namespace));
    path(ofValue);
    long number = optionalNumber('s');
    String name = identifier();
    if (Character.isUpperCase(namespace)) {
      String kind =
          namespace == 'C' ? "closure" : namespace == 'S' ? "shim" : String.valueOf(namespace);
      print(
          "::{"
              + kind
              + (name.isEmpty() ? "" : ":" + name)
              + "#"
              + Long.toUnsignedString(number)
              + "}");
    } else if (!name.isEmpty()) {
      print("::" + name);
    }
  }

  private void genericArgument() {
    if (in.skip('L')) {
      lifetime(number());
    } else if (in.skip('K')) {
      constant();
    } else {
      type();
    }
  }

  private void type() {
    budget.enter();
    char tag = in.next();
    switch (tag) {
      case 'A', 'S' -> {
        print("[");
        type();
        if (tag == 'A') {
          print("; ");
          constant();
        }
        print("]");
      }
      case 'T' -> {
        print("(");
        print(list(", ", this::type) == 1 ? ",)" : ")");
      }
      case 'R', 'Q' -> {
        print("&");
        long lifetime = in.skip('L') ? number() : 0;
        if (lifetime != 0) {
          lifetime(lifetime);
          print(" ");
        }
        print(tag == 'Q' ? "mut " : "");
        type();
      }
      case 'P', 'O' -> {
        print(tag == 'P' ? "*const " : "*mut ");
        type();
      }
      case 'F' -> withBinder(this::functionSignature);
      case 'D' -> traitObject();
      case 'B' -> backReference(this::type);
      default -> {
        String basic = tag >= 'a' && tag <= 'z' ? BASIC_TYPES.get(tag - 'a') : "";
        print(basic);
        if (basic.isEmpty()) {
          in.seek(in.position() - 1);
          path(false);
        }
      }
    }
    budget.leave();
  }

  private void functionSignature() {
    print(in.skip('U') ? "unsafe " : "");
    if (in.skip('K')) {
      print("extern \"" + (in.skip('C') ? "C" : identifier().replace('_', '-')) + "\" ");
    }
    print("fn(");
    list(", ", this::type);
    print(")");
    if (!in.skip('u')) {
      print(" -> ");
      type();
    }
  }

  private void traitObject() {
    print("dyn ");
    withBinder(() -> list(" + ", this::traitBound));
    in.expect('L');
    long lifetime = number();
    if (lifetime != 0) {
      print(" + ");
      lifetime(lifetime);
    }
  }

  private void traitBound() {
    boolean open = openPath(false);
    while (in.skip('p')) {
      print((open ? ", " : "<") + identifier() + " = ");
      open = true;
      type();
    }
    print(open ? ">" : "");
  }

  private void withBinder(Runnable rule) {
    long count = optionalNumber('G');
    NotMangled.unless(count >= 0 && count <= Budget.MAX_DEPTH);
    for (int i = 0; i < count; i++) {
      print(i == 0 ? "for<" : ", ");
      boundLifetimes++;
      lifetime(1);
    }
    print(count == 0 ? "" : "> ");
    rule.run();
    boundLifetimes -= count;
  }

  /** 0 is an erased lifetime, 1 the one that was bound last. */
  private void lifetime(long index) {
    NotMangled.unless(index >= 0 && index <= boundLifetimes);
    long depth = boundLifetimes - index;
    print(index == 0 ? "'_" : depth < 26 ? "'" + (char) ('a' + depth) : "'z" + (depth - 25));
  }

  private void constant() {
    budget.enter();
    switch (in.next()) {
      case 'B' -> backReference(this::constant);
      case 'p' -> print("_");
      case 'b' -> print(hexadecimal().signum() == 0 ? "false" : "true");
      case 'c' -> print(character(hexadecimal()));
      case 'a', 'h', 'i', 'j', 'l', 'm', 'n', 'o', 's', 't', 'x', 'y' -> {
        print(in.skip('n') ? "-" : "");
        BigInteger value = hexadecimal();
        print(value.bitLength() <= Long.SIZE ? value.toString() : "0x" + value.toString(16));
      }
      default -> throw new NotMangled();
    }
    budget.leave();
  }

  private static String character(BigInteger value) {
    int point = value.intValue();
    int escape = point < 128 ? "\t\r\n\\'".indexOf(point) : -1;
    String text =
        escape >= 0
            ? "\\" + "trn\\'".charAt(escape)
            : point >= ' ' && point <= '~'
                ? Character.toString(point)
                : "\\u{" + value.toString(16) + "}";
    return "'" + text + "'";
  }

  private BigInteger hexadecimal() {
    int start = in.position();
    while (in.atAny("0123456789abcdef")) {
      in.next();
    }
    String digits = in.since(start);
    NotMangled.unless(!digits.isEmpty() && digits.length() <= 32 && in.skip('_'));
    return new BigInteger(digits, 16);
  }

  private String identifier() {
    boolean encoded = in.skip('u');
    int length = in.skip('0') ? 0 : in.decimal();
    in.skip('_');
    String name = in.take(length);
    budget.spend(length);
    return encoded && !silent ? Punycode.decode(name) : name;
  }

  private long optionalNumber(char tag) {
    return in.skip(tag) ? number() + 1 : 0;
  }

  private long number() {
    if (in.skip('_')) {
      return 0;
    }
    long number = 0;
    while (!in.skip('_')) {
      int digit = BASE_62.indexOf(in.next());
      NotMangled.unless(digit >= 0);
      budget.spend(1);
      number = number * 62 + digit;
    }
    return number + 1;
  }

  /** Applies a rule until an E, and returns how often. */
  private int list(String separator, Runnable rule) {
    int count = 0;
    for (; !in.skip('E'); count++) {
      print(count == 0 ? "" : separator);
      rule.run();
    }
    return count;
  }

  private void backReference(Runnable rule) {
    int tagAt = in.position() - 1;
    long target = number();
    NotMangled.unless(target >= 0 && target < tagAt - origin);
    if (!silent) {
      int after = in.position();
      in.seek(origin + (int) target);
      rule.run();
      in.seek(after);
    }
  }

  private void silently(Runnable rule) {
    boolean outer = silent;
    silent = true;
    rule.run();
    silent = outer;
  }

  private void print(String text) {
    NotMangled.unless(out.length() + text.length() <= Budget.MAX_NAME_LENGTH);
    out.append(silent ? "" : text);
  }
}
