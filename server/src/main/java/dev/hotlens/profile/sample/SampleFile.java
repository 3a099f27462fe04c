package dev.hotlens.profile.sample;

/**
 * A sample profile and how its file stored it.
 *
 * @param version as it is usually written, such as "103"; empty for text
 */
public record SampleFile(
    String name,
    SampleFormat format,
    String version,
    boolean compressed,
    boolean splitLayout,
    SampleProfile profile) {}
