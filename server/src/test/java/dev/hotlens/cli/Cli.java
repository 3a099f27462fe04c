package dev.hotlens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.hotlens.fixtures.Fixtures;
import dev.hotlens.fixtures.Tools;
import dev.hotlens.io.Environment;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.Arrays;

/** Runs the command line inside the test's JVM. Paths must be absolute. */
public final class Cli {
  private Cli() {}

  public static Tools.Result attempt(Object... words) {
    return withInput("", words);
  }

  public static Tools.Result withInput(String stdin, Object... words) {
    return in(environmentFor(Fixtures.projectRoot()), stdin, words);
  }

  /** The environment of whatever runs in a test's folder, with a home and a cache of its own. */
  public static Environment environmentFor(Path folder) {
    Path home = Tools.homeOf(folder);
    return new Environment(Tools.variables(home), home);
  }

  public static Tools.Result in(Environment environment, String stdin, Object... words) {
    var out = new ByteArrayOutputStream();
    var err = new ByteArrayOutputStream();
    var console =
        new Console(new ByteArrayInputStream(stdin.getBytes(UTF_8)), out, err, false, environment);
    int status =
        Main.run(console, Arrays.stream(words).map(String::valueOf).toArray(String[]::new));
    return new Tools.Result(status, out.toString(UTF_8), err.toString(UTF_8));
  }

  /** The standard output of a command that must succeed. */
  public static String run(Object... words) {
    Tools.Result result = attempt(words);
    assertThat(result.status()).as(result.err()).isZero();
    return result.out();
  }

  public static JsonObject json(Object... words) {
    return JsonParser.parseString(run(words)).getAsJsonObject();
  }
}
