package dev.tempter.internal.read;

/**
 * How much of a stretch was read. The rest is an incomplete item, to be read again with what follows it.
 *
 * @param phase the phase after those bytes
 * @param finished whether nothing more of the input is to be read
 */
public record Extent(int bytes, int lines, Phase phase, boolean finished) {}
