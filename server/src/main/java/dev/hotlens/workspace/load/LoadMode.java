package dev.hotlens.workspace.load;

/** How a load treats files that are unfinished or left over. */
public enum LoadMode {
  /** No load follows, so it takes what is there. */
  ONCE,

  /** Another load follows when files change, so it waits for those that are being written. */
  FOLLOW,

  /** The same, and the user has accepted the run before a deleted one. */
  FOLLOW_WITH_OLDER_RUN
}
