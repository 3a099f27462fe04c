package dev.hotlens.protocol;

/** What the server tells a client that declares the capability {@code experimental.hotlens}. */
public final class Notifications {
  /** Whatever the client has painted may be out of date. */
  public static final Message<Status, Void> STATUS_CHANGED =
      new Message<>("hotlens/statusChanged", Status.class, Void.class);

  private Notifications() {}
}
