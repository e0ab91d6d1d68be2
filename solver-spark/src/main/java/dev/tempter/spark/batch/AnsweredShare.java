package dev.tempter.spark.batch;

import java.io.Serializable;

/** The result lines of a {@link Share}, and how many of them say {@code UNKNOWN}. */
@SuppressWarnings("ArrayRecordComponent") // Written once and read once.
record AnsweredShare(CaseBlock block, int[] indices, String lines, int unknown) implements Serializable {}
