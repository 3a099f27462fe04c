package dev.hotlens.protocol;

/** The ids of {@code workspace/executeCommand}. Each takes one JSON object as its argument. */
public final class Commands {
  /** Searches and loads anew; also ends an unload. */
  public static final Message<FolderParams, Void> RELOAD =
      new Message<>("hotlens.reload", FolderParams.class, Void.class);

  public static final Message<FolderParams, Void> UNLOAD =
      new Message<>("hotlens.unload", FolderParams.class, Void.class);

  /**
   * Shows the perf.data.old that is left of a deleted recording, until a newer profile is found.
   */
  public static final Message<FolderParams, Void> LOAD_OLDER_RUN =
      new Message<>("hotlens.loadOlderRun", FolderParams.class, Void.class);

  public static final Message<SelectParams, Void> SELECT_PROFILE =
      new Message<>("hotlens.selectProfile", SelectParams.class, Void.class);
  public static final Message<SelectParams, Void> SELECT_BINARY =
      new Message<>("hotlens.selectBinary", SelectParams.class, Void.class);
  public static final Message<SelectParams, Void> SELECT_BASELINE =
      new Message<>("hotlens.selectBaseline", SelectParams.class, Void.class);
  public static final Message<ActivateParams, Void> ACTIVATE =
      new Message<>("hotlens.activate", ActivateParams.class, Void.class);
  public static final Message<Calls.ContextParams, Void> SELECT_CONTEXT =
      new Message<>("hotlens.selectContext", Calls.ContextParams.class, Void.class);

  /** Runs the user's compiler to put an IR profile on this file's lines. */
  public static final Message<FileParams, Void> REPLAY =
      new Message<>("hotlens.replay", FileParams.class, Void.class);

  public static final Message<MergeParams, Outcome> MERGE =
      new Message<>("hotlens.merge", MergeParams.class, Outcome.class);
  public static final Message<Supplement.Params, Supplement> SUPPLEMENT =
      new Message<>("hotlens.supplement", Supplement.Params.class, Supplement.class);
  public static final Message<GenerateParams, Outcome> GENERATE =
      new Message<>("hotlens.generate", GenerateParams.class, Outcome.class);

  // The rest answer through LSP's own dialogs, for editors that have no Hotlens client.
  public static final Message<LineParams, Void> SHOW_CALLS =
      new Message<>("hotlens.showCalls", LineParams.class, Void.class);
  public static final Message<LineParams, Void> OPEN =
      new Message<>("hotlens.open", LineParams.class, Void.class);

  public static final Message<Jump.Params, Void> GO_TO =
      new Message<>("hotlens.goTo", Jump.Params.class, Void.class);
  public static final Message<DoctorParams, Void> SHOW_DOCTOR =
      new Message<>("hotlens.showDoctor", DoctorParams.class, Void.class);
  public static final Message<Review.Params, Void> SHOW_REVIEW =
      new Message<>("hotlens.showReview", Review.Params.class, Void.class);
  public static final Message<Drift.Params, Void> SHOW_DRIFT =
      new Message<>("hotlens.showDrift", Drift.Params.class, Void.class);
  public static final Message<Remarks.Params, Void> SHOW_REMARKS =
      new Message<>("hotlens.showRemarks", Remarks.Params.class, Void.class);

  public static final Message<MachineCode.Params, Void> SHOW_MACHINE_CODE =
      new Message<>("hotlens.showMachineCode", MachineCode.Params.class, Void.class);

  /** Offers all that can be done at a line. */
  public static final Message<LineParams, Void> SHOW_MENU =
      new Message<>("hotlens.showMenu", LineParams.class, Void.class);

  private Commands() {}
}
