package dev.hotlens.binary.demangle;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** Readable names for C++ and Rust symbols. Any other text comes back as it is. */
public final class Demangler {
  /** Suffixes that only keep namesakes apart, and differ from build to build. */
  private static final Pattern BUILD_SUFFIX = Pattern.compile("\\.(llvm|__uniq)\\.\\d+");

  private Demangler() {}

  /** With return type and parameters, as llvm-cxxfilt prints it: {@code void f<int>(int)}. */
  public static String signature(String symbol) {
    return demangle(symbol, Form.SIGNATURE);
  }

  /** The qualified name alone, as debug info has it: {@code f<int>}. */
  public static String name(String symbol) {
    return demangle(symbol, Form.NAME);
  }

  /**
   * For those symbols that are mangled: C++ signatures, which tell overloads apart, and Rust names.
   */
  public static Map<String, String> demangle(Collection<String> symbols) {
    Map<String, String> readable = new HashMap<>();
    for (String symbol : symbols) {
      boolean overloadable = symbol.startsWith("_Z");
      String text = overloadable ? signature(symbol) : name(symbol);
      if (!text.equals(symbol)) {
        readable.put(symbol, text);
      }
    }
    return readable;
  }

  private static String demangle(String symbol, Form form) {
    if (symbol.startsWith("?") && symbol.length() <= Budget.MAX_NAME_LENGTH) {
      return MicrosoftNames.name(symbol);
    }
    boolean mangled = symbol.startsWith("_Z") || symbol.startsWith("_R");
    if (!mangled || symbol.length() > Budget.MAX_NAME_LENGTH) {
      return symbol;
    }
    // "@plt", or a version such as "@@GLIBCXX_3.4".
    int end = symbol.indexOf('@') < 0 ? symbol.length() : symbol.indexOf('@');
    var in = new SymbolReader(symbol.substring(0, end), 2);
    try {
      String name = symbol.startsWith("_R") ? RustV0.demangle(in, form) : RustLegacy.demangle(in);
      if (name == null) {
        in.seek(2);
        name = Itanium.demangle(in, form);
      }
      return name + suffix(in.rest(), form) + symbol.substring(end);
    } catch (NotMangled e) {
      return symbol;
    }
  }

  /** What a compiler appends to a part or a copy of a function, such as ".cold". */
  private static String suffix(String suffix, Form form) {
    NotMangled.unless(suffix.isEmpty() || suffix.startsWith("."));
    if (suffix.isEmpty()) {
      return "";
    }
    return form == Form.NAME ? BUILD_SUFFIX.matcher(suffix).replaceAll("") : " (" + suffix + ")";
  }
}
