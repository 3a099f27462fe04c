package dev.hotlens.profile.sample;

/**
 * A place in a function, packed into a {@code long} that sorts as LLVM does: the line's offset from
 * the declaration (or a probe's id), then the discriminator.
 */
public final class Location {
  public static final int MAX_OFFSET = 0xffff;
  public static final long MAX_DISCRIMINATOR = 0xffff_ffffL;

  private Location() {}

  /** A negative offset wraps to 16 bits, as in LLVM. The discriminator is unsigned. */
  public static long of(int offset, int discriminator) {
    return (long) (offset & MAX_OFFSET) << 32 | Integer.toUnsignedLong(discriminator);
  }

  public static int offset(long location) {
    return (int) (location >>> 32);
  }

  public static long discriminator(long location) {
    return location & MAX_DISCRIMINATOR;
  }

  /** As in a text profile: "3" or "3.1". */
  public static String text(long location) {
    long discriminator = discriminator(location);
    return offset(location) + (discriminator == 0 ? "" : "." + discriminator);
  }
}
