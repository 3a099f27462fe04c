package dev.hotlens.protocol;

/** What a client may ask the server. */
public final class Requests {
  public static final Message<FolderParams, Status> STATUS =
      new Message<>("hotlens/status", FolderParams.class, Status.class);
  public static final Message<FolderParams, Candidates> CANDIDATES =
      new Message<>("hotlens/candidates", FolderParams.class, Candidates.class);
  public static final Message<FileParams, HeatBands> HEAT =
      new Message<>("hotlens/heat", FileParams.class, HeatBands.class);
  public static final Message<Hottest.Params, Hottest> HOTTEST =
      new Message<>("hotlens/hottest", Hottest.Params.class, Hottest.class);
  public static final Message<Changes.Params, Changes> CHANGES =
      new Message<>("hotlens/changes", Changes.Params.class, Changes.class);
  public static final Message<Jump.Params, Jump> JUMP =
      new Message<>("hotlens/jump", Jump.Params.class, Jump.class);
  public static final Message<LineParams, Calls> CALLS =
      new Message<>("hotlens/calls", LineParams.class, Calls.class);
  public static final Message<Review.Params, Review> REVIEW =
      new Message<>("hotlens/review", Review.Params.class, Review.class);
  public static final Message<FolderParams, Revisions> REVISIONS =
      new Message<>("hotlens/revisions", FolderParams.class, Revisions.class);

  /** The text of a {@link Review.Change#baseUri}. */
  public static final Message<FileParams, Text> REVISION_TEXT =
      new Message<>("hotlens/revisionText", FileParams.class, Text.class);

  public static final Message<FileParams, ProfilePage> PROFILE_PAGE =
      new Message<>("hotlens/profilePage", FileParams.class, ProfilePage.class);

  /** Markdown on why counts are missing. */
  public static final Message<DoctorParams, Text> DOCTOR =
      new Message<>("hotlens/doctor", DoctorParams.class, Text.class);

  /** The binaries here that a perf recording maps, the program first. */
  public static final Message<FileParams, Candidates> RECORDED_BINARIES =
      new Message<>("hotlens/recordedBinaries", FileParams.class, Candidates.class);

  public static final Message<Drift.Params, Drift> DRIFT =
      new Message<>("hotlens/drift", Drift.Params.class, Drift.class);

  public static final Message<MachineCode.Params, MachineCode> MACHINE_CODE =
      new Message<>("hotlens/machineCode", MachineCode.Params.class, MachineCode.class);

  public static final Message<Remarks.Params, Remarks> REMARKS =
      new Message<>("hotlens/remarks", Remarks.Params.class, Remarks.class);

  private Requests() {}
}
