package dev.hotlens.protocol;

/** What lenses run in a client that declares {@code experimental.hotlens}, which must have them. */
public final class ClientCommands {
  public static final Message<LineParams, Void> SHOW_CALLS =
      new Message<>("hotlens.ui.showCalls", LineParams.class, Void.class);

  /** With the loaded profiles filled in. */
  public static final Message<Supplement.Params, Void> SUPPLEMENT =
      new Message<>("hotlens.ui.supplement", Supplement.Params.class, Void.class);

  public static final Message<DoctorParams, Void> DOCTOR =
      new Message<>("hotlens.ui.doctor", DoctorParams.class, Void.class);

  public static final Message<Drift.Params, Void> DRIFT =
      new Message<>("hotlens.ui.drift", Drift.Params.class, Void.class);

  private ClientCommands() {}
}
