package dev.tempter.internal.walks;

import dev.tempter.internal.bitboard.Grid;
import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.rules.WordRules;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Technique;
import dev.tempter.internal.work.Techniques;
import java.util.ArrayList;
import java.util.List;

/**
 * Lists the walks of a word board in alphabetical order, by depth-first search. At a fork it trims the cells, and copies
 * the endings of a position that it has met before. Once it has gone a while without a walk, it has each fork decided
 * exactly, so it never wanders in a dead subtree.
 */
final class WordLister {
    /** With fewer steps left, a search is quicker than a look-up. This and the next matter little to ThreadsBenchmark. */
    private static final int MIN_STEPS_TO_REMEMBER = 6;

    /** Forks without a walk, after which the policy decides each one. They cost about as much as a few decisions. */
    private static final int PATIENCE = 64;

    /** A move whose walks are still to be listed: from the head into the exit. */
    private record Branch(long free, int head, long exit, int stepsLeft) {}

    /** What a pause has left: branches off the first moves of one line, the deepest first. */
    @SuppressWarnings("ArrayRecordComponent") // Nothing changes the moves.
    private record Branches(Grid grid, long door, byte[] moves, List<Branch> all) implements Piece.Series {
        @Override
        public List<Piece> list(long item, Lister lister) {
            lister.lines().setMoves(moves);
            return lister.word().list(grid, door, all.get((int) item));
        }
    }

    private final Oracle oracle;
    private final Meter meter;
    private final WalkLines lines;
    private final WordRules rules;
    private final Endings endings = new Endings();

    /** By steps left, the cells that are near enough to the door to be entered. */
    private final long[] inRange = new long[Long.SIZE];

    /** In the order of {@link WalkLines#LETTERS}. */
    private int[] offsets = {};

    private final List<Branch> unexplored = new ArrayList<>();
    private Grid grid = Grid.of(1);
    private long door;
    private int barrenForks;

    WordLister(Techniques techniques, Oracle oracle, Meter meter, WalkLines lines) {
        this.oracle = oracle;
        this.meter = meter;
        this.lines = lines;
        int cheap = Technique.COLOURS.bit() | Technique.DEAD_ENDS.bit() | Technique.REACH.bit();
        rules = new WordRules(new Techniques(techniques.mask() & cheap), meter.counters());
    }

    /** A single row of 64 cells is left out, since its {@link Grid} is that of a column. */
    static boolean takes(Maze maze) {
        return maze.fitsWord() && maze.columns() < Long.SIZE;
    }

    /** Lists the walks through a maze as endings of the line in hand; returns what is left if it pauses. */
    List<Piece> list(Maze maze, int steps) {
        begin(Grid.of(maze.columns()), 1L << maze.door(), steps);
        visit(maze.word() & ~(1L << maze.start()) & ~door, maze.start(), steps, 0);
        return leftOver();
    }

    private List<Piece> list(Grid itsGrid, long itsDoor, Branch branch) {
        begin(itsGrid, itsDoor, branch.stepsLeft());
        tryMoves(branch.free(), branch.head(), branch.exit(), branch.stepsLeft(), 0);
        return leftOver();
    }

    private void begin(Grid nextGrid, long nextDoor, int steps) {
        grid = nextGrid;
        door = nextDoor;
        offsets = new int[] {grid.width(), -1, 1, -grid.width()};
        long near = door;
        for (int stepsLeft = 1; stepsLeft <= steps; stepsLeft++) {
            inRange[stepsLeft] = near;
            near |= grid.neighbours(near);
        }
        rules.begin(grid, door);
        endings.beginSearch();
        unexplored.clear();
        barrenForks = 0;
    }

    private List<Piece> leftOver() {
        if (unexplored.isEmpty()) {
            return List.of();
        }
        Branches branches = new Branches(grid, door, lines.moves(), List.copyOf(unexplored));
        return List.of(new Piece(branches, 0, unexplored.size()));
    }

    /** Lists the walks from a position, which the packed moves lead to; returns whether it paused. */
    private boolean visit(long free, int head, int stepsLeft, long packed) {
        if (stepsLeft == 0) {
            lines.add();
            endings.add(packed);
            barrenForks = 0;
            return false;
        }
        long exits = grid.neighbours(1L << head) & (stepsLeft == 1 ? door : free & inRange[stepsLeft]);
        return stepsLeft < MIN_STEPS_TO_REMEMBER || Long.bitCount(exits) < 2
                ? tryMoves(free, head, exits, stepsLeft, packed)
                : visitFork(free, head, exits, stepsLeft, packed);
    }

    private boolean visitFork(long free, int head, long exits, int stepsLeft, long packed) {
        barrenForks++;
        if (rules.refute(withinReach(free, exits, stepsLeft), 1L << head, stepsLeft) != null) {
            return false;
        }
        long usable = rules.usable();
        int tag = Endings.tag(grid.width(), Grid.index(door), head, stepsLeft);
        int first = endings.written();
        int known = endings.find(usable, tag);
        if (known != Endings.ABSENT && known <= lines.room()) {
            copyEndings(known, stepsLeft, packed);
        } else if ((barrenForks < PATIENCE || !oracle.refutes(grid, usable, head, Grid.index(door), stepsLeft))
                && tryMoves(usable, head, exits & usable, stepsLeft, packed)) {
            return true;
        }
        endings.remember(usable, tag, first);
        return false;
    }

    /** The cells that the head can get to with steps enough left for the door. Others would only tell equal keys apart. */
    private long withinReach(long free, long exits, int stepsLeft) {
        long reached = exits;
        long before = 0;
        for (int left = stepsLeft - 1; reached != before; left--) {
            before = reached;
            reached |= grid.neighbours(reached) & free & inRange[left];
        }
        return reached;
    }

    private void copyEndings(int count, int steps, long packed) {
        // In two shifts, since one by 64 would be none.
        long before = packed << steps << steps;
        for (int index = 0; index < count; index++) {
            long ending = endings.ending(index, steps);
            endings.add(before | ending);
            lines.addWithEnding(ending, steps);
        }
        meter.count(count);
        barrenForks = count > 0 ? 0 : barrenForks;
    }

    private boolean tryMoves(long free, int head, long exits, int stepsLeft, long packed) {
        boolean paused = false;
        for (int moves = movesInto(exits, 1L << head); moves != 0; moves &= moves - 1) {
            int move = Integer.numberOfTrailingZeros(moves);
            int cell = head + offsets[move];
            paused = paused || lines.room() == 0 || meter.tick();
            if (paused) {
                unexplored.add(new Branch(free, head, 1L << cell, stepsLeft));
            } else {
                lines.setMove(stepsLeft, WalkLines.LETTERS[move]);
                paused = visit(free & ~(1L << cell), cell, stepsLeft - 1, packed << 2 | move);
            }
        }
        return paused;
    }

    /** A bit for each of {@link WalkLines#LETTERS} that leads into the cells. */
    private int movesInto(long cells, long head) {
        return Long.bitCount(grid.down(head) & cells)
                | Long.bitCount(grid.left(head) & cells) << 1
                | Long.bitCount(grid.right(head) & cells) << 2
                | Long.bitCount(grid.up(head) & cells) << 3;
    }
}
