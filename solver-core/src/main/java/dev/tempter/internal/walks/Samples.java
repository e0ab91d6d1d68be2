package dev.tempter.internal.walks;

import dev.tempter.internal.bitboard.Walk;
import dev.tempter.internal.count.WalkSampler;
import java.util.ArrayList;
import java.util.List;

/**
 * The samples of a seed with the numbers from {@code first} to below {@code end}.
 *
 * @param pace how many were drawn before the last pause
 */
record Samples(WalkSampler sampler, int columns, long seed, long first, long end, long pace) implements Piece {
    /** How many pieces are cut from samples that have paused. */
    private static final int DIVISIONS = 64;

    @Override
    public void run(Lister lister) {
        Walk walk = new Walk();
        WalkLines lines = lister.lines();
        long next = first;
        do {
            sampler.sample(seed, next++, walk);
            lines.setMoves(walk, columns);
            lines.add();
        } while (!lister.meter().spend(walk.steps()) && next < end && lines.room() > 0);
        if (next < end) {
            lister.leave(List.of(new Samples(sampler, columns, seed, next, end, next - first)));
        }
    }

    @Override
    public List<Piece> divided() {
        List<Piece> pieces = new ArrayList<>();
        for (long from = first; from < end; ) {
            long to = pieces.size() == DIVISIONS || pace == 0 ? end : from + Math.min(end - from, pace);
            pieces.add(new Samples(sampler, columns, seed, from, to, 0));
            from = to;
        }
        return pieces;
    }
}
