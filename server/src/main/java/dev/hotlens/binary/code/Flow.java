package dev.hotlens.binary.code;

/** What an instruction does to the flow of control. A conditional branch may fall through. */
public enum Flow {
  FALLS_THROUGH,
  JUMP,
  CALL,
  RETURN
}
