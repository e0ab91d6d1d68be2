package dev.tempter.internal.chain;

import dev.tempter.internal.bitboard.Lengths;
import dev.tempter.internal.sweep.Numbering;
import java.math.BigInteger;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/** A part of a maze that every walk crosses once, with what is known so far of the steps that the crossing can take. */
interface Link {
    /** The lengths that are proved to have a walk. */
    Lengths known();

    /** The lengths that are not proved to have none. */
    Lengths possible();

    /** The maze's cells along a crossing of a known length, both ends included; none if the tracer was stopped. */
    int[] walk(int length, Consumer<Inquiry> tracer);

    /** The crossings in the maze's cells, once they have been counted. */
    Numbering numbering();

    /** Cells with one way through. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed.
    record Corridor(int[] cells, Lengths known) implements Link {
        @Override
        public Lengths possible() {
            return known;
        }

        @Override
        public int[] walk(int length, Consumer<Inquiry> tracer) {
            return cells;
        }

        @Override
        public Numbering numbering() {
            return new Numbering(new TreeMap<>(Map.of(known.min(), BigInteger.ONE)), (length, rank) -> cells);
        }
    }
}
