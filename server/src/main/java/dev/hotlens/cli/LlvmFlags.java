package dev.hotlens.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;

/** Lets a command take its flags as LLVM's tools spell them. */
final class LlvmFlags {
  private LlvmFlags() {}

  /**
   * For {@link Subcommand#prepare}. Any flag may have one dash or two, a switch may be given {@code
   * =0} or {@code =1}, a repeated flag's last value wins, and {@code @FILE} holds more arguments.
   *
   * @param lacking flags of the LLVM tool that the command refuses, without dashes, each with the
   *     reason or the alternative
   */
  static String[] respell(CommandLine parser, String[] arguments, Map<String, String> lacking) {
    parser.setOverwrittenOptionsAllowed(true).setExpandAtFiles(true);
    Map<String, OptionSpec> options = parser.getCommandSpec().optionsMap();
    List<String> words = new ArrayList<>();
    int next = 0;
    while (next < arguments.length && !arguments[next].equals("--")) {
      String word = arguments[next++];
      if (!word.startsWith("-") || word.equals("-")) {
        words.add(word);
        continue;
      }
      int equals = word.indexOf('=');
      String value = equals < 0 ? null : word.substring(equals + 1);
      String name =
          word.substring(word.startsWith("--") ? 2 : 1, equals < 0 ? word.length() : equals);
      OptionSpec option = options.getOrDefault("--" + name, options.get("-" + name));
      if (option == null) {
        words.add(joinedNumber(word, name, options, lacking));
      } else if (option.usageHelp()) {
        words.add(option.longestName());
      } else if (option.typeInfo().isBoolean()) {
        words.add(option.longestName() + "=" + truth(word, value));
      } else {
        if (value == null && option.arity().min() > 0 && next < arguments.length) {
          value = arguments[next++];
        }
        words.add(option.longestName() + (value == null ? "" : "=" + value));
      }
    }
    words.addAll(List.of(arguments).subList(next, arguments.length));
    return words.toArray(String[]::new);
  }

  /** The one way for an unknown word to be right: {@code -j4}. */
  private static String joinedNumber(
      String word, String name, Map<String, OptionSpec> options, Map<String, String> lacking) {
    if (lacking.containsKey(name)) {
      throw new UsageException("--" + name + " is not supported: " + lacking.get(name));
    } else if (!word.matches("-[a-z]\\d+") || !options.containsKey(word.substring(0, 2))) {
      throw new UsageException("there is no flag --" + name);
    }
    return word;
  }

  private static boolean truth(String word, @Nullable String value) {
    return switch (value == null ? "" : value.toLowerCase(Locale.ROOT)) {
      case "", "1", "true" -> true;
      case "0", "false" -> false;
      default -> throw new UsageException(word + ": the value must be true, false, 1 or 0");
    };
  }
}
