package dev.hotlens.protocol;

import java.util.List;

/** What a command that writes a profile did. A failure is the request's error instead. */
public record Outcome(String output, String summary, List<Note> notes) {}
