package dev.hotlens.cli;

import dev.hotlens.io.Md5;
import dev.hotlens.lsp.Server;
import java.lang.reflect.Field;
import picocli.CommandLine.Mixin;

/**
 * Some parts of the JDK and of libraries take tens of milliseconds on their first use. Another core
 * meets them while the first starts the command.
 */
final class WarmUp implements Runnable {
  private final Subcommand command;

  private WarmUp(Subcommand command) {
    this.command = command;
  }

  static void start(Subcommand command) {
    var thread = new Thread(new WarmUp(command), "hotlens-warm-up");
    thread.setDaemon(true);
    thread.start();
  }

  @Override
  public void run() {
    if (command instanceof ServeCommand) {
      Server.warmUp();
    } else {
      readAnnotations(command.getClass());
    }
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
