package dev.hotlens.protocol;

/** A request, notification or command: its name and the types of its JSON. */
public record Message<P, R>(String name, Class<P> params, Class<R> result) {}
