package dev.hotlens.profile.pprof;

import dev.hotlens.io.BadInputException;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** The functions that a profile's patterns leave out of its stacks, such as an allocator's own. */
final class DroppedFrames {
  private static final int MAX_PATTERN_LENGTH = 64 << 10;

  /** A pattern can backtrack without end, so each name gets a number of steps. */
  private static final int MAX_STEPS = 1_000_000;

  private static final Pattern PARAMETERS =
      Pattern.compile("(?<!operator)\\((?!anonymous namespace\\))");

  private final String file;
  private final @Nullable Pattern drop;
  private final @Nullable Pattern keep;
  private final Map<String, Boolean> known = new HashMap<>();

  DroppedFrames(String file, String drop, String keep) {
    this.file = file;
    this.drop = compile(drop);
    this.keep = compile(keep);
  }

  boolean includes(String function) {
    return drop != null && !function.isEmpty() && known.computeIfAbsent(function, this::decide);
  }

  private boolean decide(String function) {
    String name = function.startsWith(".") ? function.substring(1) : function;
    Matcher parameters = PARAMETERS.matcher(name);
    String plain = parameters.find() ? name.substring(0, parameters.start()) : name;
    return matches(drop, plain) && !matches(keep, plain);
  }

  private boolean matches(@Nullable Pattern pattern, String name) {
    try {
      return pattern != null && pattern.matcher(new Metered(name)).matches();
    } catch (StackOverflowError e) {
      throw refusal("is too complex");
    }
  }

  private @Nullable Pattern compile(String pattern) {
    if (pattern.length() > MAX_PATTERN_LENGTH) {
      throw refusal("is too long");
    }
    try {
      return pattern.isEmpty() ? null : Pattern.compile(pattern);
    } catch (PatternSyntaxException e) {
      throw refusal("is no regular expression");
    }
  }

  private BadInputException refusal(String problem) {
    return new BadInputException(
        file, "its pattern of frames to drop or keep " + problem, BadInputException.DAMAGED);
  }

  private final class Metered implements CharSequence {
    private final String text;
    private int steps;

    Metered(String text) {
      this.text = text;
    }

    @Override
    public char charAt(int index) {
      step();
      return text.charAt(index);
    }

    @Override
    public int length() {
      return text.length();
    }

    @Override
    public CharSequence subSequence(int start, int end) {
      return text.subSequence(start, end);
    }

    @Override
    public String toString() {
      return text;
    }

    private void step() {
      if (++steps > MAX_STEPS) {
        throw refusal("is too complex");
      }
    }
  }
}
