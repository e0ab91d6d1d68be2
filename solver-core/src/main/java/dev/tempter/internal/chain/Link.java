package dev.tempter.internal.chain;

import dev.tempter.internal.bitboard.Lengths;
import dev.tempter.internal.work.Meter;

/** A part of a maze that every walk crosses once, with what is known so far of the steps that the crossing can take. */
interface Link {
    /** The lengths that are proved to have a walk. */
    Lengths known();

    /** The lengths that are not proved to have none. */
    Lengths possible();

    /** The maze's cells along a crossing of a known length, both ends included; none if the meter stopped. */
    int[] walk(int length, Meter meter);

    /** Cells with one way through. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and never shared.
    record Corridor(int[] cells) implements Link {
        @Override
        public Lengths known() {
            return Lengths.of(cells.length - 1);
        }

        @Override
        public Lengths possible() {
            return known();
        }

        @Override
        public int[] walk(int length, Meter meter) {
            return cells;
        }
    }
}
