package dev.hotlens.binary.demangle;

/** A symbol breaks its grammar or a limit. It is then shown as it is, so no message is needed. */
final class NotMangled extends RuntimeException {
  private static final long serialVersionUID = 1;

  NotMangled() {
    super(null, null, false, false);
  }

  static void unless(boolean condition) {
    if (!condition) {
      throw new NotMangled();
    }
  }
}
