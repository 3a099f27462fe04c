package dev.hotlens.heat.replay;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Turns a training command into one that prints block counts and writes only to a scratch folder.
 */
final class ReplayFlags {
  static final String DEPENDENCIES = "replay.d";
  static final String IR = "replay.ll";

  private static final List<String> LLVM_OPTIONS =
      List.of("-pgo-view-raw-counts=text", "-print-after=inferattrs,pgo-instr-use");

  private static final Set<String> CLANG_WITH_VALUE =
      Set.of(
          "-o",
          "--output",
          "-MF",
          "-MT",
          "-MQ",
          "-MJ",
          "--serialize-diagnostics",
          "-serialize-diagnostics",
          "-dumpdir",
          "-gen-cdb-fragment-path");

  /** Those that ask for a profile, an output or a side file. */
  private static final Pattern CLANG_DROPPED =
      Pattern.compile(
          "-[cSE]|-o(?!bj).+|--output=.*|-M.*|-Wp,-M.*|-Werror|--?save-(temps|stats).*|--?coverage|-emit-.*|-f(cs-)?profile-(instr-)?(generate|use).*"
              + "|-f(coverage-mapping|test-coverage|profile-arcs|time-trace.*|stack-usage|syntax-only|save-optimization-record.*|optimization-record-file.*|proc-stat-report.*|module-output.*|thin-link-bitcode.*|color-diagnostics|diagnostics-color.*)"
              + "|-g(?!cc).*|-f(file|debug)-(prefix-map|compilation-dir)=.*");

  private static final Set<String> RUST_WITH_VALUE =
      Set.of("-o", "--out-dir", "--emit", "--error-format", "--json", "--remap-path-prefix");
  private static final Pattern RUST_DROPPED =
      Pattern.compile(
          "--(out-dir|emit|error-format|json|remap-path-prefix)=.*|-g|-C(profile-(generate|use)|codegen-units|incremental|debuginfo|split-debuginfo|save-temps).*");

  private ReplayFlags() {}

  static List<String> of(CompileCommand command, Path profile, Path scratch) {
    // Discriminators tell apart the blocks and calls of one line, as in a macro's expansion.
    List<String> printing =
        new ArrayList<>(List.of("-fprofile-use=" + profile, "-fdebug-info-for-profiling"));
    LLVM_OPTIONS.forEach(option -> printing.addAll(List.of("-mllvm", option)));
    return command.isRust()
        ? forRust(command, profile, scratch)
        : forClang(command.words(), printing, scratch);
  }

  /** Writes the IR, with {@code purpose} in place of the training command's profile flags. */
  static List<String> forClang(List<String> training, List<String> purpose, Path scratch) {
    List<String> words = new ArrayList<>(training.subList(0, 1));
    List<String> sources = new ArrayList<>();
    for (Iterator<String> rest = training.listIterator(1); rest.hasNext(); ) {
      String word = rest.next();
      if (word.equals("--")) {
        sources.add(word);
        rest.forEachRemaining(sources::add);
      } else if (CLANG_WITH_VALUE.contains(word) && rest.hasNext()) {
        rest.next();
      } else if ((word.equals("-mllvm") || word.startsWith("-X")) && rest.hasNext()) {
        words.addAll(List.of(word, rest.next()));
      } else if (!CLANG_DROPPED.matcher(word).matches()) {
        words.add(word);
      } else if (word.startsWith("-ffile-prefix-map=")) {
        words.add("-fmacro-prefix-map" + word.substring(word.indexOf('=')));
      }
    }
    words.addAll(
        List.of(
            "-gline-tables-only",
            "-fno-discard-value-names",
            "-fno-crash-diagnostics",
            "-Wno-unused-command-line-argument"));
    words.addAll(purpose);
    words.addAll(
        List.of(
            "-S",
            "-emit-llvm",
            "-o",
            scratch.resolve(IR).toString(),
            "-MD",
            "-MF",
            scratch.resolve(DEPENDENCIES).toString()));
    words.addAll(sources);
    return words;
  }

  private static List<String> forRust(CompileCommand command, Path profile, Path scratch) {
    List<String> words = new ArrayList<>();
    for (Iterator<String> rest = command.words().iterator(); rest.hasNext(); ) {
      String word = rest.next();
      word = word.equals("-C") && rest.hasNext() ? word + rest.next() : word;
      if (RUST_WITH_VALUE.contains(word) && rest.hasNext()) {
        rest.next();
      } else if (!RUST_DROPPED.matcher(word).matches()) {
        words.add(word);
      }
    }
    words.addAll(command.isCargo() ? List.of("--") : List.of("--out-dir", scratch.toString()));
    words.add("--emit=llvm-ir,dep-info=" + scratch.resolve(DEPENDENCIES));
    words.addAll(
        List.of("-Cdebuginfo=line-tables-only", "-Cprofile-use=" + profile, "-Ccodegen-units=1"));
    LLVM_OPTIONS.forEach(option -> words.add("-Cllvm-args=" + option));

    return words;
  }
}
