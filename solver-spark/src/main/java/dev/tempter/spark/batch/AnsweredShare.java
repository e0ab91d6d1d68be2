package dev.tempter.spark.batch;

import java.io.Serializable;

/** A share's result lines, and how many of them say {@code UNKNOWN}. */
record AnsweredShare(Share lines, int unknown) implements Serializable {}
