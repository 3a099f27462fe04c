package dev.hotlens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import dev.hotlens.fixtures.Fixtures;
import dev.hotlens.fixtures.Tools;
import dev.hotlens.io.Environment;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.stream.Stream;

/** A temporary workspace, with the tools and Hotlens run in it. */
public record Sandbox(Path root) {
  public Sandbox with(String fixtureFolder) {
    Fixtures.copy(fixtureFolder, root);
    return this;
  }

  public Environment environment() {
    return Cli.environmentFor(root);
  }

  public Path path(String name) {
    return root.resolve(name);
  }

  public Path write(String name, String text) {
    return write(name, text.getBytes(UTF_8));
  }

  public Path write(String name, byte[] bytes) {
    try {
      Files.createDirectories(path(name).getParent());
      return Files.write(path(name), bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public byte[] bytes(String name) {
    try {
      return Files.readAllBytes(path(name));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public String read(String name) {
    return new String(bytes(name), UTF_8);
  }

  public void edit(String name, String old, String replacement) {
    assertThat(read(name)).containsOnlyOnce(old);
    write(name, read(name).replace(old, replacement));
  }

  /** Runs a shell command, and skips the test if its first word is not installed. */
  public String sh(String command) {
    Tools.require(command.split(" ", 2)[0]);
    return Tools.run(root, "sh", "-c", command);
  }

  public Sandbox commit() {
    sh(
        "git init -q -b main . && git add -A && git -c user.name=test -c user.email=test@example.org commit -qm change");
    return this;
  }

  /**
   * Splits at spaces. A word that starts with "./", also after "=" or ",", is a path in the
   * sandbox.
   */
  public Tools.Result attempt(String command) {
    return Cli.in(
        environment(),
        "",
        Stream.of(command.split(" ", -1))
            .map(word -> word.replaceFirst("(?<=^|[=,])\\./", Matcher.quoteReplacement(root + "/")))
            .toArray());
  }

  public Tools.Result run(String command) {
    Tools.Result result = attempt(command);
    assertThat(result.status()).as(result.err()).isZero();
    return result;
  }

  /** The message of a command that must fail for its input. */
  public String failure(String command) {
    Tools.Result result = attempt(command);
    assertThat(result.status()).as(result.err()).isEqualTo(1);
    assertThat(result.err()).doesNotContain("Exception", "internal error");
    return result.err();
  }

  public Annotated annotate(String flags) {
    Tools.Result result = run(("annotate --format json --root ./ " + flags).strip());
    return new Annotated(JsonParser.parseString(result.out()).getAsJsonObject(), result.err());
  }
}
