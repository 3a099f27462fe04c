package dev.hotlens.binary.dwarf;

import java.util.Collection;
import java.util.List;

/** Every function of the program, by linkage name. Safe for any thread. */
public interface FunctionIndex {
  /** One for each place at which the name is defined: several for static functions of one name. */
  List<Definition> named(String linkageName);

  Collection<String> linkageNames();
}
