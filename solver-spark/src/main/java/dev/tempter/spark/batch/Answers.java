package dev.tempter.spark.batch;

import java.io.Serializable;

/** A packet of lines, and how many of them say {@code UNKNOWN}. */
record Answers(Packet lines, int unknown) implements Serializable {}
