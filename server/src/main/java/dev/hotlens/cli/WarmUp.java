package dev.hotlens.cli;

import dev.hotlens.io.Md5;
import java.lang.reflect.Field;
import picocli.CommandLine.Mixin;

/**
 * Some parts of the JDK take tens of milliseconds on their first use. Another core meets them while
 * the first loads the parser of flags.
 */
final class WarmUp implements Runnable {
  private final Class<?> command;

  private WarmUp(Class<?> command) {
    this.command = command;
  }

  static void start(Subcommand command) {
    var thread = new Thread(new WarmUp(command.getClass()), "hotlens-warm-up");
    thread.setDaemon(true);
    thread.start();
  }

  @Override
  public void run() {
    readAnnotations(command);
    var unused = "%d".formatted(Md5.guid(""));
  }

  /** Java makes a class for each kind of annotation, and keeps what it has read. */
  private static void readAnnotations(Class<?> flags) {
    var unused = flags.getAnnotations();
    for (Field field : flags.getDeclaredFields()) {
      if (field.isAnnotationPresent(Mixin.class)) {
        readAnnotations(field.getType());
      }
    }
  }
}
