package dev.hotlens.binary.object;

/** The instruction set. Only code that decodes instructions cares; debug info is read for all. */
public enum Architecture {
  X86,
  X86_64,
  ARM,
  AARCH64,
  OTHER
}
