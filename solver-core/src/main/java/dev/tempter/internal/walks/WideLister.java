package dev.tempter.internal.walks;

import dev.tempter.Verdict;
import dev.tempter.internal.bitboard.Bits;
import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.work.Limits;
import dev.tempter.internal.work.Meter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.agrona.collections.IntArrayList;
import org.jspecify.annotations.Nullable;

/**
 * Lists the walks of a wide board, where a search could be lost in one dead subtree for ever. The policy finds a walk.
 * Every other walk leaves that one at some step, by some move, and each such <i>turning</i> is a puzzle of its own. One
 * that fits a word goes to the {@link WordLister}. For any other the policy finds a walk, whose turnings are taken in
 * the same way. The last turnings come first, as they are the smallest.
 *
 * <p>A turning that is hard to decide is put off, and tried again with a larger budget after all the others. So a few
 * hard ones do not hide the easy walks behind them.
 */
final class WideLister {
    /** In the order of {@link WideBoard}'s directions. */
    private static final byte[] LETTERS = {'R', 'D', 'L', 'U'};

    // The first budget of a turning lets the policy's stretch finish. Each further try has eight times the last.
    private static final long BASE_NODES = 1 << 15;
    private static final long NODES_PER_CELL = 256;
    private static final int GROWTH_BITS = 3;
    private static final int MAX_EFFORT = 9;

    /** How many pieces are cut from turnings that have paused. */
    private static final int DIVISIONS = 16;

    /** What all the pieces of a case share. */
    @SuppressWarnings("ArrayRecordComponent") // Nothing changes the distances.
    record Terrain(WideBoard board, int[] toDoor) {}

    /** The first walk of a case, and then its turnings. */
    @SuppressWarnings("ArrayRecordComponent") // Nothing changes the moves.
    record FirstWalk(Maze maze, byte[] moves) implements Piece {
        @Override
        public void run(Lister lister) {
            WideBoard board = WideBoard.of(maze);
            listWalk(new Terrain(board, board.distancesFrom(board.door())), moves, 0, lister);
        }
    }

    /**
     * The turnings off a walk from below {@code top} down to {@code floor}. They are numbered four to a step.
     *
     * @param effort how often they have been put off
     * @param pace how many before them were taken since they were last divided
     */
    @SuppressWarnings("ArrayRecordComponent") // Nothing changes the moves.
    record Turnings(Terrain terrain, byte[] moves, int floor, int top, int effort, int pace) implements Piece {
        @Override
        public void run(Lister lister) {
            lister.wide().list(this, lister);
        }

        @Override
        public List<Piece> divided() {
            List<Piece> pieces = new ArrayList<>();
            int stride = Math.max(WideBoard.DIRECTIONS, pace / 2);
            for (int high = top; high > floor; ) {
                int low = pieces.size() == DIVISIONS ? floor : Math.max(floor, high - stride);
                pieces.add(new Turnings(terrain, moves, low, high, effort, 0));
                high = low;
            }
            return pieces;
        }

        List<Piece> below(int turning) {
            return turning == floor
                    ? List.of()
                    : List.of(new Turnings(terrain, moves, floor, turning, effort, pace + top - turning));
        }
    }

    private final Oracle oracle;
    private final Meter meter;
    private final IntArrayList region = new IntArrayList();

    // The position: the cells that the first moves of a walk have entered, and those that are still free.
    private final IntArrayList path = new IntArrayList();
    private @Nullable WideBoard board;
    private byte[] moves = {};
    private long[] free = {};

    WideLister(Oracle oracle, Meter meter) {
        this.oracle = oracle;
        this.meter = meter;
    }

    /** Writes a walk, and leaves its turnings from a step on. */
    private static void listWalk(Terrain terrain, byte[] moves, int firstStep, Lister lister) {
        lister.lines().setMoves(moves);
        lister.lines().add();
        int floor = WideBoard.DIRECTIONS * firstStep;
        lister.leave(List.of(new Turnings(terrain, moves, floor, WideBoard.DIRECTIONS * moves.length, 0, 0)));
    }

    /** Goes on until a turning gives work, or it is time to pause. */
    private void list(Turnings piece, Lister lister) {
        WideBoard whole = piece.terrain().board();
        moveTo(whole, piece.moves(), (piece.top() - 1) / WideBoard.DIRECTIONS);
        for (int turning = piece.top() - 1; turning >= piece.floor(); turning--) {
            int step = turning / WideBoard.DIRECTIONS;
            int direction = turning % WideBoard.DIRECTIONS;
            retreatTo(step);
            int head = path.getInt(step) + whole.offset(direction);
            int stepsLeft = moves.length - step - 1;
            if (LETTERS[direction] != moves[step] && flood(piece.terrain(), head, stepsLeft)) {
                lister.leave(piece.below(turning));
                take(
                        piece,
                        turning,
                        whole.crop(region.toIntArray(), head, whole.door()).toMaze(),
                        lister);
                return;
            }
            if (meter.tick()) {
                lister.leave(piece.below(turning));
                return;
            }
        }
    }

    private void take(Turnings piece, int turning, Maze rest, Lister lister) {
        int step = turning / WideBoard.DIRECTIONS;
        int stepsLeft = moves.length - step - 1;
        byte letter = LETTERS[turning % WideBoard.DIRECTIONS];
        if (WordLister.takes(rest)) {
            lister.leave(List.of(WordLister.whole(rest, stepsLeft, moves, letter)));
            return;
        }
        long budget = piece.effort() == MAX_EFFORT
                ? Limits.UNLIMITED
                : (BASE_NODES + NODES_PER_CELL * region.size()) << GROWTH_BITS * piece.effort();
        Verdict verdict = oracle.solve(rest, stepsLeft, budget).verdict();
        if (verdict == Verdict.YES) {
            byte[] other = moves.clone();
            other[step] = letter;
            oracle.moves(rest.columns(), other, step + 1);
            listWalk(piece.terrain(), other, step + 1, lister);
        } else if (verdict == Verdict.UNKNOWN) {
            lister.putOff(new Turnings(piece.terrain(), moves, turning, turning + 1, piece.effort() + 1, 0));
        }
    }

    /** Gathers the cells that a head can get to with steps enough left for the door; returns whether a walk may lie in them. */
    private boolean flood(Terrain terrain, int head, int stepsLeft) {
        WideBoard whole = terrain.board();
        if (!Bits.get(free, head) || head == whole.door() || terrain.toDoor()[head] > stepsLeft) {
            return false;
        }
        region.clear();
        gather(head);
        for (int next = 0, layerEnd = 1, left = stepsLeft - 1; next < region.size(); next++) {
            if (next == layerEnd) {
                layerEnd = region.size();
                left--;
            }
            int cell = region.getInt(next);
            for (int direction = 0; direction < WideBoard.DIRECTIONS && cell != whole.door(); direction++) {
                int neighbour = cell + whole.offset(direction);
                if (Bits.get(free, neighbour) && terrain.toDoor()[neighbour] <= left) {
                    gather(neighbour);
                }
            }
        }
        boolean reachesDoor = !Bits.get(free, whole.door());
        for (int index = 0; index < region.size(); index++) {
            Bits.set(free, region.getInt(index));
        }
        meter.count(region.size());
        return reachesDoor && region.size() > stepsLeft;
    }

    private void gather(int cell) {
        Bits.clear(free, cell);
        region.addInt(cell);
    }

    /** Takes up the position after so many steps of a walk, keeping what it shares with the one in hand. */
    @SuppressWarnings("ReferenceEquality") // A case has one board.
    private void moveTo(WideBoard wanted, byte[] walk, int steps) {
        if (wanted != board) {
            board = wanted;
            free = wanted.copyOfOpen();
            path.clear();
            enter(wanted.start());
        }
        int common = Math.min(steps, path.size() - 1);
        int differsAt = Arrays.mismatch(moves, 0, common, walk, 0, common);
        retreatTo(differsAt < 0 ? common : differsAt);
        moves = walk;
        for (int step = path.size() - 1; step < steps; step++) {
            enter(path.getInt(step) + wanted.offset(directionOf(walk[step])));
        }
    }

    private void enter(int cell) {
        Bits.clear(free, cell);
        path.addInt(cell);
    }

    private void retreatTo(int steps) {
        while (path.size() - 1 > steps) {
            Bits.set(free, path.popInt());
        }
    }

    private static int directionOf(byte letter) {
        int direction = 0;
        while (LETTERS[direction] != letter) {
            direction++;
        }
        return direction;
    }
}
