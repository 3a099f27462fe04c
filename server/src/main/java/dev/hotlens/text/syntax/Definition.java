package dev.hotlens.text.syntax;

import java.util.List;
import java.util.Set;

/**
 * A name that a file defines or declares.
 *
 * @param owners the names of the type that it is a member of; empty if it is none's
 * @param type its tokens before any initializer, which tell a change of type from one of value
 */
public record Definition(
    String name, Kind kind, Set<String> owners, Lines lines, List<String> type, Set<Trait> traits) {

  public enum Kind {
    MACRO,
    /** A struct, class, union or enum. */
    TYPE,
    ALIAS,
    /** A variable, a parameter, a constant or an enumerator. */
    VALUE,
    FIELD,
    PROTOTYPE,
    FUNCTION
  }

  public enum Trait {
    /** Declared constant, or given a value that holds no call and no variable. */
    CONSTANT,
    /** Says only that the name is defined elsewhere. */
    EXTERN,
    STATIC,
    /** Its {@code type} holds its value too. */
    ENUMERATOR,
    /** A macro with parameters, or a field that points to a function. */
    CALLABLE,
    /** A macro that expands to no code. */
    EMPTY
  }

  /** 1-based and inclusive. */
  public record Lines(int first, int last) {
    public boolean holds(int line) {
      return line >= first && line <= last;
    }
  }

  public boolean is(Trait trait) {
    return traits.contains(trait);
  }

  public boolean isMember() {
    return !owners.isEmpty();
  }
}
