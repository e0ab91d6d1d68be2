package dev.tempter.internal.walks;

import dev.tempter.Verdict;
import dev.tempter.internal.bitboard.Bits;
import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.work.Limits;
import dev.tempter.internal.work.Meter;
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
    private static final String LETTERS = "RDLU";

    // The first budget of a turning lets the policy's stretch finish. Each further try has eight times the last.
    private static final long BASE_NODES = 1 << 15;
    private static final long NODES_PER_CELL = 256;
    private static final int GROWTH_BITS = 3;
    private static final int MAX_EFFORT = 9;

    /**
     * The turnings off a walk, numbered four to a step from its end.
     *
     * @param toDoor by cell, the steps to the door; like the board, all the turnings of a case share it
     * @param effort how often they have been put off
     */
    @SuppressWarnings("ArrayRecordComponent") // Nothing changes the arrays.
    private record Turnings(WideBoard board, int[] toDoor, byte[] moves, int effort) implements Piece.Series {
        @Override
        public List<Piece> list(long item, Lister lister) {
            return lister.wide().take(this, (int) item, lister);
        }
    }

    private final Oracle oracle;
    private final Meter meter;
    private final WalkLines lines;
    private final IntArrayList region = new IntArrayList();

    // The position: the cell that so many of a walk's moves lead to, and the cells that are then still free.
    private @Nullable WideBoard board;
    private byte[] moves = {};
    private int made;
    private int head;
    private long[] free = {};

    WideLister(Oracle oracle, Meter meter, WalkLines lines) {
        this.oracle = oracle;
        this.meter = meter;
        this.lines = lines;
    }

    /** Writes the first walk of a case; returns its turnings. */
    List<Piece> list(Maze maze, byte[] first) {
        WideBoard whole = WideBoard.of(maze);
        lines.setMoves(first);
        return listWalk(whole, whole.distancesFrom(whole.door()), first.length);
    }

    /** Writes the line in hand; returns the turnings off so many of its last steps. */
    private List<Piece> listWalk(WideBoard whole, int[] toDoor, int steps) {
        lines.add();
        return List.of(
                new Piece(new Turnings(whole, toDoor, lines.moves(), 0), 0, (long) WideBoard.DIRECTIONS * steps));
    }

    private List<Piece> take(Turnings turnings, int number, Lister lister) {
        WideBoard whole = turnings.board();
        int stepsLeft = number / WideBoard.DIRECTIONS;
        int direction = WideBoard.DIRECTIONS - 1 - number % WideBoard.DIRECTIONS;
        moveTo(whole, turnings.moves(), turnings.moves().length - stepsLeft - 1);
        int entered = head + whole.offset(direction);
        if (LETTERS.charAt(direction) == moves[made] || !flood(whole, turnings.toDoor(), entered, stepsLeft)) {
            return List.of();
        }
        Maze rest = whole.crop(region.toIntArray(), entered, whole.door()).toMaze();
        lines.setMoves(moves);
        lines.setMove(stepsLeft + 1, (byte) LETTERS.charAt(direction));
        if (WordLister.takes(rest)) {
            return lister.word().list(rest, stepsLeft);
        }
        Verdict verdict =
                oracle.solve(rest, stepsLeft, budget(turnings.effort())).verdict();
        if (verdict == Verdict.YES) {
            lines.setEnding(oracle.walk(), rest.columns());
            return listWalk(whole, turnings.toDoor(), stepsLeft);
        }
        if (verdict == Verdict.UNKNOWN) {
            Turnings again = new Turnings(whole, turnings.toDoor(), moves, turnings.effort() + 1);
            lister.putOff(new Piece(again, number, number + 1));
        }
        return List.of();
    }

    private long budget(int effort) {
        long first = BASE_NODES + NODES_PER_CELL * region.size();
        return effort == MAX_EFFORT ? Limits.UNLIMITED : first << GROWTH_BITS * effort;
    }

    /** Gathers what can be reached from a cell with steps enough left for the door; returns whether a walk may lie in it. */
    private boolean flood(WideBoard whole, int[] toDoor, int from, int stepsLeft) {
        if (!Bits.get(free, from) || from == whole.door() || toDoor[from] > stepsLeft) {
            return false;
        }
        region.clear();
        gather(from);
        for (int next = 0, layerEnd = 1, left = stepsLeft - 1; next < region.size(); next++) {
            if (next == layerEnd) {
                layerEnd = region.size();
                left--;
            }
            int cell = region.getInt(next);
            for (int direction = 0; direction < WideBoard.DIRECTIONS && cell != whole.door(); direction++) {
                int neighbour = cell + whole.offset(direction);
                if (Bits.get(free, neighbour) && toDoor[neighbour] <= left) {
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
            made = 0;
            head = wanted.start();
            Bits.clear(free, head);
        }
        int differsAt = Arrays.mismatch(moves, walk);
        while (made > steps || (differsAt >= 0 && made > differsAt)) {
            Bits.set(free, head);
            head -= wanted.offset(LETTERS.indexOf(moves[--made]));
        }
        moves = walk;
        while (made < steps) {
            head += wanted.offset(LETTERS.indexOf(moves[made++]));
            Bits.clear(free, head);
        }
    }
}
