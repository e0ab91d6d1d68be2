package dev.tempter.spark.batch;

import java.io.Serializable;

/**
 * One task's share of a block: first its cases, as {@link PackedCases} has them, and later their lines. Shuffling these
 * rather than single cases keeps Spark's cost for a record off the easy ones.
 */
@SuppressWarnings("ArrayRecordComponent") // Written once and read once.
record Share(CaseBlock block, int task, byte[] bytes) implements Serializable {}
