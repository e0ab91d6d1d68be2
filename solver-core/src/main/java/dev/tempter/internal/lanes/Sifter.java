package dev.tempter.internal.lanes;

import dev.tempter.internal.bitboard.ByteColumns;
import dev.tempter.internal.bitboard.Grid;
import dev.tempter.internal.bitboard.PackedPuzzle;
import dev.tempter.internal.cases.CaseList;
import dev.tempter.internal.rules.Screen;
import dev.tempter.internal.work.Counters;
import dev.tempter.internal.work.Sifting;
import dev.tempter.internal.work.Stage;
import dev.tempter.internal.work.Technique;
import dev.tempter.internal.work.Techniques;
import org.jspecify.annotations.Nullable;

/**
 * The order of techniques for many word boards at once. Each pass takes the boards that the one before left open, so
 * the lanes stay full, and none has a branch that depends on a board.
 *
 * <ol>
 *   <li>The screen, {@code colours} included.
 *   <li>A shortest walk, which gives {@code distance}, and the stretch from it.
 *   <li>The rules that trim the board.
 *   <li>Restarts of the stretch, through cells that its last walk left free.
 * </ol>
 */
public final class Sifter {
    // These were picked on judge, live6 and live8.

    /** The boards that are gathered before the passes run. */
    private static final int CAPACITY = 16 * Lanes.SIZE;

    /** Fewer boards than this are quicker one by one, above all before the JIT has seen the lanes. */
    public static final int MIN_BOARDS = 64;

    /** Rounds of pushes, and then turns of flips, for a shortest walk; a restart gets two turns for each kind of corner. */
    static final int PUSH_ROUNDS = 2;

    private static final int FIRST_TURNS = 2;
    static final int RESTART_TURNS = 8;

    /** About how many restarts cost as much as the search that one may spare. They go on while they do better than that. */
    private static final int RESTARTS_PER_SEARCH = 12;

    /** Each restart looks for a free cell from this many cells further on, which spreads them over the board. */
    static final int WAYPOINT_STRIDE = 39;

    static final long EVEN_CELLS = 0xAA55AA55AA55AA55L;

    private final Techniques techniques;
    private final Screen screen;
    private final Counters counters;
    private final Lanes lanes = new Lanes();

    // The boards that are still open: their indices in the list, and their cells at a stride of eight.
    private final int[] indices = new int[CAPACITY];
    private final int[] steps = new int[CAPACITY];
    private final long[] free = new long[CAPACITY];
    private final long[] start = new long[CAPACITY];
    private final long[] door = new long[CAPACITY];
    private final long[] leftover = new long[CAPACITY];
    private int boards;

    /** By lane: the steps of a restart's walk before it is stretched, or -1 if it has none. */
    private final int[] laid = new int[Lanes.SIZE];

    private byte[] siftings = {};

    private boolean stretches;

    /** A list for the same reason as in {@code CleanCases}: the JIT then compiles each pass only once. */
    private final Runnable[] passes = {
        this::layShortest,
        trimming(Technique.DEAD_ENDS, lanes::dropDeadEnds),
        trimming(Technique.REACH, lanes::dropUnreached),
        trimming(Technique.BLOCKS, lanes::dropBehindDoor),
        this::restartWhileItPays
    };

    /** Where the walks go, if they are wanted. */
    private long @Nullable [] walks;

    public Sifter(Techniques techniques, Screen screen, Counters counters) {
        this.techniques = techniques;
        this.screen = screen;
        this.counters = counters;
    }

    public void sift(CaseList cases, int from, int to, Sifting.Aim aim) {
        walks = aim == Sifting.Aim.WALKS ? cases.found() : null;
        stretches = techniques.has(Technique.STRETCH) && aim != Sifting.Aim.REFUTATIONS;
        siftings = cases.siftings();
        for (int next = from; next < to; ) {
            boards = 0;
            while (next < to && boards < CAPACITY - Lanes.SIZE) {
                int end = Math.min(to, next + CAPACITY - boards);
                screen(cases, next, end);
                next = end;
            }
            gather(cases);
            for (int pass = boards < MIN_BOARDS ? passes.length : 0; pass < passes.length; pass++) {
                passes[pass].run();
            }
        }
    }

    private void restartWhileItPays() {
        for (int restart = 0, found = boards; stretches && found * RESTARTS_PER_SEARCH > boards; restart++) {
            found = restart(restart);
        }
        for (int board = 0; stretches && board < boards; board++) {
            siftings[indices[board]] = Sifting.STUBBORN;
        }
    }

    /** Only {@code cells} and {@code parity}, which leave few for the rest. Boards of other layouts are left alone. */
    private void screen(CaseList cases, int from, int to) {
        long[] opens = cases.storedOpens();
        long[] headers = cases.storedHeaders();
        byte[] marks = siftings;
        int[] kept = indices;
        int count = boards;
        int byCells = 0;
        int byParity = 0;
        for (int index = from; index < to; index++) {
            long header = headers[index];
            int length = PackedPuzzle.steps(header);
            int fits = PackedPuzzle.byteColumnsBit(header);
            int lacks = Screen.lacksCells(Long.bitCount(opens[index]), length) & fits;
            int odd = screen.hasWrongParity(
                            ByteColumns.colour(PackedPuzzle.start(header) ^ PackedPuzzle.door(header)), length)
                    & fits
                    & ~lacks;
            marks[index] = (byte) ((Sifting.no(Stage.CELLS) & -lacks) | (Sifting.no(Technique.PARITY) & -odd));
            byCells += lacks;
            byParity += odd;
            kept[count] = index;
            count += fits - lacks - odd;
        }
        boards = count;
        counters.addDecided(Stage.CELLS, byCells);
        counters.addDecided(Technique.PARITY, byParity);
    }

    /** Unpacks the boards that are left, and applies {@code manhattan} and {@code colours}. */
    private void gather(CaseList cases) {
        int coloursOn = techniques.has(Technique.COLOURS) ? 1 : 0;
        int kept = 0;
        int byManhattan = 0;
        for (int board = 0; board < boards; board++) {
            int index = indices[board];
            long header = cases.storedHeaders()[index];
            int length = PackedPuzzle.steps(header);
            long first = 1L << PackedPuzzle.start(header);
            long last = 1L << PackedPuzzle.door(header);
            long cells = cases.storedOpens()[index] ^ first ^ last;
            int far = screen.isTooFar(
                    ByteColumns.manhattan(PackedPuzzle.start(header), PackedPuzzle.door(header)), length);
            int lacks = lacksColours(cells, first, length) & coloursOn & ~far;
            siftings[index] =
                    (byte) ((Sifting.no(Technique.MANHATTAN) & -far) | (Sifting.no(Technique.COLOURS) & -lacks));
            indices[kept] = index;
            steps[kept] = length;
            free[kept] = cells;
            start[kept] = first;
            door[kept] = last;
            byManhattan += far;
            kept += 1 - far - lacks;
        }
        counters.addDecided(Technique.MANHATTAN, byManhattan);
        counters.addDecided(Technique.COLOURS, boards - kept - byManhattan);
        boards = kept;
    }

    private void layShortest() {
        if (!stretches && !techniques.has(Technique.DISTANCE)) {
            return;
        }
        int kept = 0;
        for (int first = 0; first < boards; first += Lanes.SIZE) {
            int count = load(first);
            lanes.layShortest();
            if (stretches) {
                lanes.stretch(PUSH_ROUNDS, FIRST_TURNS);
            }
            kept = judgeShortest(first, count, kept, stretches ? 1 : 0);
        }
        boards = kept;
    }

    private int judgeShortest(int first, int count, int keptBefore, int stretchOn) {
        int distanceOn = techniques.has(Technique.DISTANCE) ? 1 : 0;
        int kept = keptBefore;
        int refuted = 0;
        for (int lane = 0, board = first; lane < count; lane++, board++) {
            int shortest = Long.bitCount(lanes.route(lane)) - 1;
            int far = (shortest | (steps[board] - shortest)) >>> 31;
            int found = reaches(board, lane, shortest) & stretchOn;
            far &= distanceOn;
            siftings[indices[board]] =
                    (byte) ((Sifting.no(Technique.DISTANCE) & -far) | (Sifting.yes(Technique.STRETCH) & -found));
            move(board, kept, lanes.free(lane));
            refuted += far;
            kept += 1 - far - found;
        }
        counters.addDecided(Technique.DISTANCE, refuted);
        counters.addDecided(Technique.STRETCH, count - refuted - (kept - keptBefore));
        counters.addFound(count - refuted - (kept - keptBefore));
        return kept;
    }

    /** Pushes can be made one by one, so every length from the walk as it was laid to the stretched one, in twos, has a walk. */
    private int reaches(int board, int lane, int laid) {
        int stretched = Long.bitCount(free[board] ^ lanes.free(lane)) + 1;
        int length = steps[board];
        int reaches = ~(laid | (length - laid) | (stretched - length)) >>> 31 & ~(length ^ laid);
        return walks == null || lanes.copyWalk(lane, (stretched - length) * reaches, walks, 2 * indices[board])
                ? reaches
                : 0;
    }

    private Runnable trimming(Technique rule, Runnable drop) {
        return () -> trim(rule, drop);
    }

    private void trim(Technique rule, Runnable drop) {
        if (!techniques.has(rule)) {
            return;
        }
        int kept = 0;
        for (int first = 0; first < boards; first += Lanes.SIZE) {
            int count = load(first);
            drop.run();
            kept = judgeTrimmed(first, count, kept, Sifting.no(rule));
        }
        counters.addDecided(rule, boards - kept);
        boards = kept;
    }

    private int judgeTrimmed(int first, int count, int keptBefore, int refuted) {
        int coloursOn = techniques.has(Technique.COLOURS) ? 1 : 0;
        int kept = keptBefore;
        for (int lane = 0, board = first; lane < count; lane++, board++) {
            long cells = lanes.free(lane);
            int lacks = Screen.lacksCells(Long.bitCount(cells) + 2, steps[board])
                    | (lacksColours(cells, start[board], steps[board]) & coloursOn);
            siftings[indices[board]] = (byte) (refuted & -lacks);
            free[board] = cells;
            move(board, kept, leftover[board] & cells);
            kept += 1 - lacks;
        }
        return kept;
    }

    /** Returns how many boards it decided. */
    private int restart(int number) {
        pickWaypoints((number + 1) * WAYPOINT_STRIDE);
        int kept = 0;
        for (int first = 0; first < boards; first += Lanes.SIZE) {
            int count = load(first);
            lanes.layThrough(leftover, first);
            noteLaid(first, count);
            lanes.stretch(PUSH_ROUNDS, RESTART_TURNS);
            kept = judgeRestarted(first, count, kept);
        }
        int found = boards - kept;
        counters.addDecided(Technique.STRETCH, found);
        counters.addFound(found);
        boards = kept;
        return found;
    }

    private void noteLaid(int first, int count) {
        for (int lane = 0; lane < count; lane++) {
            int noRoute = (Long.bitCount(lanes.route(lane)) - 1) >> 31;
            laid[lane] = (Long.bitCount(free[first + lane] ^ lanes.free(lane)) + 1) | noRoute;
        }
    }

    private void pickWaypoints(int turn) {
        for (int board = 0; board < boards; board++) {
            leftover[board] = Long.rotateLeft(Grid.first(Long.rotateRight(leftover[board], turn)), turn);
        }
    }

    private int judgeRestarted(int first, int count, int keptBefore) {
        int kept = keptBefore;
        for (int lane = 0, board = first; lane < count; lane++, board++) {
            int found = reaches(board, lane, laid[lane]);
            siftings[indices[board]] = (byte) (Sifting.yes(Technique.STRETCH) & -found);
            move(board, kept, lanes.free(lane));
            kept += 1 - found;
        }
        return kept;
    }

    private int load(int first) {
        int count = Math.min(Lanes.SIZE, boards - first);
        lanes.load(free, start, door, first, count);
        return count;
    }

    /** Every board is moved down, and one that is decided is then overwritten by the next. */
    private void move(int from, int to, long leftFree) {
        indices[to] = indices[from];
        steps[to] = steps[from];
        free[to] = free[from];
        start[to] = start[from];
        door[to] = door[from];
        leftover[to] = leftFree;
    }

    private static int lacksColours(long cells, long first, int length) {
        long own = EVEN_CELLS ^ (Long.bitCount(EVEN_CELLS & first) - 1L);
        return ((Long.bitCount(cells & own) - ((length - 1) >> 1)) | (Long.bitCount(cells & ~own) - (length >> 1)))
                >>> 31;
    }
}
