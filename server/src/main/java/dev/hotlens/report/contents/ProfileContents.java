package dev.hotlens.report.contents;

import static java.util.stream.Collectors.joining;

import dev.hotlens.binary.demangle.Demangler;
import dev.hotlens.heat.Measure;
import dev.hotlens.heat.ProfileKind;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.profile.ProfileFormat;
import dev.hotlens.profile.Summary;
import dev.hotlens.profile.SummaryBuilder;
import dev.hotlens.profile.gcov.GcovUnit;
import dev.hotlens.profile.instr.Correlator;
import dev.hotlens.profile.instr.InstrFacts;
import dev.hotlens.profile.instr.InstrFlag;
import dev.hotlens.profile.instr.InstrName;
import dev.hotlens.profile.instr.InstrProfile;
import dev.hotlens.profile.perf.Event;
import dev.hotlens.profile.perf.RecordingDescription;
import dev.hotlens.profile.pprof.PprofProfile;
import dev.hotlens.profile.sample.FunctionName;
import dev.hotlens.profile.sample.SampleFile;
import dev.hotlens.profile.sample.SampleProfile;
import dev.hotlens.profile.sample.SampleReader;
import dev.hotlens.protocol.ProfilePage.Fact;
import dev.hotlens.report.format.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * What a profile file holds, told without any binary.
 *
 * @param summary null for a perf recording
 * @param hottest functions or, of a recording, the files that held the code
 */
public record ProfileContents(
    String name,
    ProfileKind kind,
    Measure.Unit unit,
    List<Fact> facts,
    @Nullable Summary summary,
    List<Top> hottest,
    List<String> symbols,
    List<Notice> notices) {
  /**
   * A row of the hottest.
   *
   * @param count what the thresholds apply to: the largest single count
   * @param total a sample record's, inlinees included
   */
  public record Top(String name, String linkageName, long count, OptionalLong total) {
    private Top named(Map<String, String> readable) {
      return new Top(readable.getOrDefault(linkageName, name), linkageName, count, total);
    }
  }

  private static final int MAX_TASKS = 8;

  public static ProfileContents read(
      InputFile file, int limit, Correlator correlator, Monitor monitor) {
    ProfileFormat format = ProfileFormat.of(file);
    List<Fact> facts =
        new ArrayList<>(
            List.of(new Fact("File", file.name()), new Fact("It is", format.description())));
    return switch (format.family()) {
      case SAMPLE -> ofSamples(SampleReader.read(file, monitor), format, facts, limit);
      case INSTRUMENTATION ->
          ofCounters(file, InstrProfile.read(file, correlator, monitor), format, facts, limit);
      case PERF -> ofRecording(file, RecordingDescription.of(file, monitor), format, facts, limit);
      case PPROF -> ofPprof(PprofProfile.read(file, monitor), format, facts, limit, monitor);
      case GCOV -> ofGcov(file, format, facts, limit, monitor);
      case FOREIGN -> throw format.mismatch(file.name(), "a profile");
    };
  }

  private static ProfileContents ofSamples(
      SampleFile file, ProfileFormat format, List<Fact> facts, int limit) {
    SampleProfile profile = file.profile();
    facts.add(new Fact("Consumed by", format.consumer()));
    file.facts().forEach(fact -> facts.add(new Fact(fact.getKey(), fact.getValue())));
    List<Top> hottest =
        profile.topRecords(limit).stream()
            .map(
                top ->
                    new Top(
                        top.key().toString(),
                        top.key().toString(),
                        top.maxCount(),
                        OptionalLong.of(top.total())))
            .toList();
    List<String> symbols = profile.symbolList().stream().map(FunctionName::toString).toList();
    return new ProfileContents(
        file.name(),
        ProfileKind.SAMPLE,
        Measure.Unit.SAMPLES,
        facts,
        profile.summary(),
        demangled(hottest),
        symbols,
        List.of());
  }

  private static ProfileContents ofCounters(
      InputFile file, InstrProfile profile, ProfileFormat format, List<Fact> facts, int limit) {
    facts.add(
        new Fact(
            "Consumed by",
            (format == ProfileFormat.INSTR_INDEXED ? "" : "hotlens merge, then ")
                + InstrFacts.consumer(profile)));
    InstrFacts.of(profile).forEach(fact -> facts.add(new Fact(fact.getKey(), fact.getValue())));
    List<Top> hottest =
        InstrFacts.hottest(profile, limit).stream()
            .map(
                record ->
                    new Top(
                        record.name(),
                        InstrName.of(record.name()).linkageName(),
                        record.maxCount(),
                        OptionalLong.empty()))
            .toList();
    ProfileKind kind = profile.is(InstrFlag.IR) ? ProfileKind.IR : ProfileKind.FRONTEND;
    return new ProfileContents(
        file.name(),
        kind,
        Measure.Unit.EXECUTIONS,
        facts,
        profile.summary(),
        demangled(hottest),
        List.of(),
        profile.notices());
  }

  private static ProfileContents ofRecording(
      InputFile file,
      RecordingDescription recording,
      ProfileFormat format,
      List<Fact> facts,
      int limit) {
    facts.add(new Fact("Consumed by", format.consumer()));
    for (Event event : recording.events()) {
      facts.add(
          new Fact(
              "Event",
              event.name()
                  + ": "
                  + Numbers.counted(event.samples(), "samples")
                  + (event.callChains() ? ", call chains" : "")
                  + (event.stackCopies() ? ", copies of the stack" : "")
                  + (event.branchStacks() ? ", branch stacks" : "")));
    }
    addTasks("Processes", recording.processes(), facts);
    addTasks("Threads", recording.threads(), facts);
    List<Top> hottest =
        recording.files().stream()
            .limit(limit)
            .map(
                each ->
                    new Top(
                        each.file().path(),
                        each.file().path(),
                        each.samples(),
                        OptionalLong.empty()))
            .toList();
    return new ProfileContents(
        file.name(),
        ProfileKind.PERF,
        Measure.Unit.SAMPLES,
        facts,
        null,
        hottest,
        List.of(),
        recording.notices());
  }

  private static void addTasks(
      String label, List<RecordingDescription.TaskSamples> tasks, List<Fact> facts) {
    if (!tasks.isEmpty()) {
      String listed =
          tasks.stream()
              .limit(MAX_TASKS)
              .map(
                  task ->
                      (task.name() + " " + task.id()).strip()
                          + " ("
                          + Numbers.exact(task.samples())
                          + ")")
              .collect(joining(", "));
      facts.add(
          new Fact(
              label,
              listed
                  + (tasks.size() > MAX_TASKS
                      ? " and " + (tasks.size() - MAX_TASKS) + " more"
                      : "")));
    }
  }

  private static List<Top> demangled(List<Top> tops) {
    Map<String, String> readable = Demangler.demangle(tops.stream().map(Top::linkageName).toList());
    return tops.stream().map(top -> top.named(readable)).toList();
  }

  private static ProfileContents ofPprof(
      PprofProfile profile, ProfileFormat format, List<Fact> facts, int limit, Monitor monitor) {
    facts.add(new Fact("Consumed by", format.consumer()));
    List<Top> hottest =
        OtherContents.ofPprof(profile, facts, monitor).stream().limit(limit).toList();
    return new ProfileContents(
        profile.name(),
        ProfileKind.PPROF,
        Measure.Unit.SAMPLES,
        facts,
        null,
        hottest,
        List.of(),
        List.of());
  }

  private static ProfileContents ofGcov(
      InputFile file, ProfileFormat format, List<Fact> facts, int limit, Monitor monitor) {
    facts.add(new Fact("Consumed by", format.consumer()));
    var summary = new SummaryBuilder();
    List<Top> hottest =
        OtherContents.ofGcov(GcovUnit.read(file.path(), monitor), facts, summary).stream()
            .limit(limit)
            .toList();
    return new ProfileContents(
        file.name(),
        ProfileKind.GCOV,
        Measure.Unit.EXECUTIONS,
        facts,
        summary.build(),
        demangled(hottest),
        List.of(),
        List.of());
  }
}
