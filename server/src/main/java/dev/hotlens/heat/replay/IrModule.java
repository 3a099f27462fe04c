package dev.hotlens.heat.replay;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One printing of a unit's IR, read line by line. */
final class IrModule {
  private static final Pattern DEFINE = Pattern.compile("define (.*?)@" + IrText.NAME + "\\(");
  private static final Pattern ALIAS =
      Pattern.compile("@" + IrText.NAME + " = [\\w ]*alias [^@]*@" + IrText.NAME);

  final IrMetadata metadata = new IrMetadata();

  /** By symbol. */
  final Map<String, IrFunction> functions = new LinkedHashMap<>();

  private final Map<String, String> aliases = new HashMap<>();
  private @Nullable IrFunction open;
  private String unit = "";

  /** Returns false for a line that may be something else than IR. */
  boolean accept(String line) {
    if (open != null) {
      if (line.equals("}")) {
        open = null;
      } else {
        open.accept(line);
      }
    } else if (line.startsWith("!")) {
      metadata.accept(line);
    } else if (line.startsWith("source_filename = ")) {
      unit = IrText.quoted(line, "source_filename = ");
    } else if (line.startsWith("@")) {
      Matcher alias = ALIAS.matcher(line);
      if (alias.lookingAt()) {
        aliases.put(IrText.unquote(alias.group(1)), IrText.unquote(alias.group(2)));
      }
    } else {
      Matcher define = DEFINE.matcher(line);
      if (!define.lookingAt()) {
        return Stream.of("declare ", "attributes #", "%", "$", ";").anyMatch(line::startsWith);
      }
      open =
          new IrFunction(
              IrText.unquote(define.group(2)), define.group(1).startsWith("internal"), line);
      functions.put(open.symbol, open);
    }
    return true;
  }

  /** What the names of local functions start with in a profile. */
  String unit() {
    return unit;
  }

  /** The symbol that an alias stands for; any other symbol itself. */
  String resolve(String symbol) {
    return aliases.getOrDefault(symbol, symbol);
  }
}
