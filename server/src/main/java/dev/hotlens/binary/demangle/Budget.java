package dev.hotlens.binary.demangle;

/**
 * Bounds the work on one symbol. Back-references let a short symbol stand for a name of exponential
 * length, or for one that contains itself.
 */
final class Budget {
  /** Low enough for the smallest thread stack. */
  static final int MAX_DEPTH = 256;

  static final int MAX_NAME_LENGTH = 1 << 16;
  private static final int MAX_STEPS = 1 << 18;

  private static final int MAX_CHARACTERS = 1 << 20;

  private int characters;
  private int depth;
  private int steps;

  void enter() {
    NotMangled.unless(++depth <= MAX_DEPTH && ++steps <= MAX_STEPS);
  }

  void leave() {
    depth--;
  }

  /** Counts characters that were read again or printed, whether or not they stay in the name. */
  void spend(int count) {
    characters += count;
    NotMangled.unless(characters <= MAX_CHARACTERS);
  }
}
