package dev.tempter.internal.lanes;

import dev.tempter.internal.bitboard.Grid;
import dev.tempter.internal.bitboard.Lengths;
import dev.tempter.internal.bitboard.PackedPuzzle;
import dev.tempter.internal.cases.CaseList;
import dev.tempter.internal.work.Counters;
import dev.tempter.internal.work.Sifting;
import dev.tempter.internal.work.Technique;
import dev.tempter.internal.work.Techniques;

/**
 * Finds the lengths of many word boards at once. The trimming rules give each a bound, the stretch gives walks, and where
 * those meet, no engine need run. As in {@link Sifter}, each pass takes only the boards that are still open.
 */
public final class Surveyor {
    // These were picked on judge and live8.
    private static final int CAPACITY = 16 * Lanes.SIZE;
    private static final int FIRST_TURNS = 4;
    private static final int RESTARTS_PER_SEARCH = 6;

    private static final int NEEDED = Technique.COLOURS.bit()
            | Technique.DEAD_ENDS.bit()
            | Technique.DISTANCE.bit()
            | Technique.REACH.bit()
            | Technique.BLOCKS.bit()
            | Technique.STRETCH.bit();

    private final Counters counters;
    private final Lanes lanes = new Lanes();

    // The boards that are still open: their indices in the list, their cells, and the lengths that would settle them.
    private final int[] indices = new int[CAPACITY];
    private final long[] free = new long[CAPACITY];
    private final long[] start = new long[CAPACITY];
    private final long[] door = new long[CAPACITY];
    private final long[] leftover = new long[CAPACITY];
    private final long[] wanted = new long[CAPACITY];
    private int boards;

    /** By lane: the steps of the walk before it is stretched. */
    private final int[] laid = new int[Lanes.SIZE];

    private byte[] siftings = {};
    private long[] found = {};
    private boolean longestOnly;

    public Surveyor(Counters counters) {
        this.counters = counters;
    }

    /** Whether all the techniques that it uses are on. */
    public static boolean suits(Techniques techniques) {
        return (techniques.mask() & NEEDED) == NEEDED;
    }

    /** Leaves the lengths that it has found of each board in {@link CaseList#found}. */
    public void survey(CaseList cases, int from, int to, boolean onlyLongest) {
        siftings = cases.siftings();
        found = cases.found();
        longestOnly = onlyLongest;
        for (int first = from; first < to; first += CAPACITY) {
            gather(cases.storedOpens(), cases.storedHeaders(), first, Math.min(to, first + CAPACITY));
            int gathered = boards;
            pass(-1);
            for (int restart = 0, done = boards; done * RESTARTS_PER_SEARCH > boards; restart++) {
                done = pass(restart);
            }
            counters.addDecided(Technique.STRETCH, gathered - boards);
        }
    }

    private void gather(long[] opens, long[] headers, int from, int to) {
        int count = 0;
        for (int index = from; index < to; index++) {
            long header = headers[index];
            indices[count] = index;
            start[count] = 1L << PackedPuzzle.start(header);
            door[count] = 1L << PackedPuzzle.door(header);
            free[count] = opens[index] ^ start[count] ^ door[count];
            found[2 * index] = 0;
            count += PackedPuzzle.byteColumnsBit(header);
        }
        boards = count;
    }

    /** A shortest walk for -1, or else a restart; returns how many boards it finished. */
    private int pass(int restart) {
        int kept = 0;
        for (int first = 0; first < boards; first += Lanes.SIZE) {
            int count = Math.min(Lanes.SIZE, boards - first);
            lanes.load(free, start, door, first, count);
            if (restart < 0) {
                lanes.dropDeadEnds();
                lanes.dropUnreached();
                lanes.dropBehindDoor();
                keepTrimmed(first, count);
                lanes.layShortest();
            } else {
                pickWaypoints(first, count, (restart + 1) * Sifter.WAYPOINT_STRIDE);
                lanes.layThrough(leftover, first);
            }
            noteLaid(first, count);
            if (restart < 0) {
                noteWanted(first, count);
            }
            lanes.stretch(Sifter.PUSH_ROUNDS, restart < 0 ? FIRST_TURNS : Sifter.RESTART_TURNS);
            kept = judge(first, count, kept);
        }
        int done = boards - kept;
        boards = kept;
        return done;
    }

    private void keepTrimmed(int first, int count) {
        for (int lane = 0; lane < count; lane++) {
            free[first + lane] = lanes.free(lane);
        }
    }

    private void pickWaypoints(int first, int count, int turn) {
        for (int board = first; board < first + count; board++) {
            leftover[board] = Long.rotateLeft(Grid.first(Long.rotateRight(leftover[board], turn)), turn);
        }
    }

    private void noteLaid(int first, int count) {
        for (int lane = 0; lane < count; lane++) {
            int noRoute = (Long.bitCount(lanes.route(lane)) - 1) >> 31;
            laid[lane] = (Long.bitCount(free[first + lane] ^ lanes.free(lane)) + 1) | noRoute;
        }
    }

    /** From the shortest walk to the bound of {@code colours}, or that bound alone; nothing if there is no walk. */
    private void noteWanted(int first, int count) {
        for (int lane = 0, board = first; lane < count; lane++, board++) {
            int own = Long.bitCount(
                    free[board] & (Sifter.EVEN_CELLS ^ (Long.bitCount(Sifter.EVEN_CELLS & start[board]) - 1L)));
            int most = Math.min(2 * own + 2, 2 * (Long.bitCount(free[board]) - own) + 1);
            long lengths = Lengths.runOfBits(laid[lane], most) & ~(laid[lane] >> 31);
            wanted[board] = longestOnly ? Long.highestOneBit(lengths) : lengths;
        }
    }

    private int judge(int first, int count, int keptBefore) {
        int kept = keptBefore;
        int withWalks = 0;
        for (int lane = 0, board = first; lane < count; lane++, board++) {
            int index = indices[board];
            int stretched = Long.bitCount(free[board] ^ lanes.free(lane)) + 1;
            long lengths = found[2 * index] | (Lengths.runOfBits(laid[lane], stretched) & ~(laid[lane] >> 31));
            found[2 * index] = lengths;
            int open = Long.bitCount(Grid.first(wanted[board] & ~lengths));
            int decided = Sifting.no(Technique.STRETCH) | Long.bitCount(Grid.first(lengths));
            siftings[index] = (byte) ((decided & (open - 1)) | (Sifting.STUBBORN & -open));
            indices[kept] = index;
            free[kept] = free[board];
            start[kept] = start[board];
            door[kept] = door[board];
            wanted[kept] = wanted[board];
            leftover[kept] = lanes.free(lane);
            kept += open;
            withWalks += Sifting.yesBit(siftings[index]) & ~open;
        }
        counters.addFound(withWalks);
        return kept;
    }
}
