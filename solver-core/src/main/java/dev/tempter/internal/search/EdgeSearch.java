package dev.tempter.internal.search;

import dev.tempter.Verdict;
import dev.tempter.internal.bitboard.Bits;
import dev.tempter.internal.bitboard.Grid;
import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.bitboard.WideEdges;
import dev.tempter.internal.bitboard.WideGrid;
import dev.tempter.internal.rules.EdgePosition;
import dev.tempter.internal.work.Meter;
import java.util.Arrays;
import org.agrona.collections.IntArrayList;

/**
 * Branch and bound for a long walk on a board of a few words. The flow of {@code degrees} gives the bound, and its edges are
 * nearly a walk. What spoils them is a <em>flaw</em>: a loop that cannot be spliced in, a stray strand, or a cell where a strand
 * breaks off. A walk leaves a flaw out, or uses one of its <em>exits</em>, the unchosen edges that lead away from it, and these are
 * the branches. So a few nodes do the work of the hundreds that a search takes step by step.
 */
public final class EdgeSearch {
    /** A stray strand with more exits is better mended where it breaks off; picked on live boards of sides 9 to 16. */
    private static final int MAX_STRAND_EXITS = 4;

    /** After so many failures, and then twice as many, it starts again, and takes first the flaws where it failed. */
    private static final int FIRST_FAILURES = 6;

    /** The search recurses, and this much fits any thread's stack. */
    private static final int MAX_DEPTH = 500;

    private final Meter meter;
    private final WideBoard board;
    private final WideGrid grid;
    private final EdgePosition position;
    private final WideEdges chosen;
    private final WideEdges loose;

    /** The exits of the flaw in hand. */
    private final IntArrayList exits = new IntArrayList();

    // The cells at which a strand breaks off, those with a chosen edge that have not been looked at, and those in hand.
    private final long[] broken;
    private final long[] unseen;
    private final long[] group;

    /** By cell: how often an edge of it was an exit of a flaw that could not be mended. */
    private final int[] blame;

    // The most urgent flaw so far: its exits, and its urgency, or 0 for none.
    private int[] urgent = {};
    private float urgency;

    private int target;
    private long failuresLeft;

    public EdgeSearch(WideBoard board, Meter meter) {
        this.board = board;
        this.meter = meter;
        grid = WideGrid.of(board);
        position = new EdgePosition(grid, board, meter);
        chosen = position.chosen;
        loose = position.loose;
        broken = grid.emptySet();
        unseen = grid.emptySet();
        group = grid.emptySet();
        blame = new int[grid.end() * Long.SIZE];
    }

    /** A bound on the walks, or less than {@code least} if none has so many steps. From now on, shorter walks may be missed. */
    public int bound(int least) {
        return position.mostSteps(least);
    }

    /** Whether there is a walk of at least so many steps. */
    public Verdict reaches(int steps) {
        long[] root = position.save();
        target = steps;
        for (long allowed = FIRST_FAILURES; ; allowed *= 2) {
            failuresLeft = allowed;
            Verdict verdict = visit(1);
            position.restore(root);
            if (verdict != Verdict.UNKNOWN || failuresLeft >= 0) {
                return verdict;
            }
        }
    }

    /** The board's cells along the walk, if the last answer was YES. */
    public int[] walk() {
        int[] walk = new int[Bits.count(group)];
        walk[0] = board.start();
        for (int index = 1, back = 0; index < walk.length; index++) {
            int direction = Integer.numberOfTrailingZeros(chosen.sides(grid.bit(walk[index - 1])) & ~back);
            walk[index] = walk[index - 1] + board.offset(direction);
            back = 1 << (direction ^ 2);
        }
        return walk;
    }

    private Verdict visit(int depth) {
        if (failuresLeft < 0 || meter.tick() || depth == MAX_DEPTH) {
            return Verdict.UNKNOWN;
        }
        if (position.mostSteps(target) < target) {
            return Verdict.NO;
        }
        urgency = 0;
        if (gatherStrands() && Bits.count(group) > target) {
            return Verdict.YES;
        }
        considerLoops();
        boolean atBreak = urgency == 0;
        for (int cell = Bits.next(broken, 0); atBreak && cell >= 0; cell = Bits.next(broken, cell + 1)) {
            consider(only(cell), WideBoard.DIRECTIONS);
        }
        return branch(depth, urgent, atBreak);
    }

    /**
     * Way k uses exit k and none before it, and the last way uses none. A break is most often mended by that one. A walk that
     * enters any other flaw must leave it again, so it never uses the last exit alone.
     */
    private Verdict branch(int depth, int[] edges, boolean atBreak) {
        long[] saved = position.save();
        int ways = edges.length + (atBreak ? 1 : 0);
        for (int turn = 0; turn < ways; turn++) {
            boolean usesNone = turn == (atBreak ? 0 : ways - 1);
            int way = usesNone ? edges.length : turn - (atBreak ? 1 : 0);
            position.restore(saved);
            for (int exit = 0; exit <= way && exit < edges.length; exit++) {
                position.decide(edges[exit], exit == way);
            }
            Verdict verdict = visit(depth + 1);
            if (verdict != Verdict.NO) {
                return verdict;
            }
        }
        failuresLeft--;
        for (int exit : edges) {
            blame[exit >> 1]++;
        }
        return Verdict.NO;
    }

    /** Gathers the strands, and splices in the loops that it can; returns whether that makes one walk. */
    private boolean gatherStrands() {
        long[] ends = position.ends;
        for (int word = grid.first(); word < grid.end(); word++) {
            unseen[word] = chosen.withOne(word) | ends[word];
            broken[word] = unseen[word] & ~chosen.filled(word, ends[word]);
            group[word] = ends[word];
        }
        follow();
        for (int cell = Bits.next(broken, 0); cell >= 0; cell = Bits.next(broken, cell + 1)) {
            if (Bits.get(unseen, cell)) {
                only(cell);
                consider(follow(), MAX_STRAND_EXITS);
            }
        }
        for (int word = grid.first(); word < grid.end(); word++) {
            group[word] = chosen.withOne(word) & ~unseen[word];
        }
        spliceLoops();
        return Bits.next(broken, 0) < 0;
    }

    private void considerLoops() {
        for (int cell; (cell = Bits.next(unseen, 0)) >= 0; ) {
            only(cell);
            follow();
            spliceLoops();
            consider(group, Integer.MAX_VALUE);
        }
    }

    private long[] only(int cell) {
        Arrays.fill(group, 0);
        Bits.set(group, cell);
        return group;
    }

    /** Adds to the group all that the chosen edges join to it. */
    private long[] follow() {
        chosen.flood(group);
        for (int word = grid.first(); word < grid.end(); word++) {
            unseen[word] &= ~group[word];
        }
        return group;
    }

    /** Turns over the squares in which a loop runs beside the group, so that opposite corners lie one in each. */
    private void spliceLoops() {
        int diagonal = grid.stride() + 1;
        for (int word = grid.first(); word < grid.end(); word++) {
            long between = (group[word] & WideGrid.lower(unseen, word, diagonal))
                    | (unseen[word] & WideGrid.lower(group, word, diagonal));
            long squares = between == 0 ? 0 : between & turnable(word);
            if (squares != 0) {
                int corner = word * Long.SIZE + Grid.index(squares);
                chosen.toggle(2 * corner);
                chosen.toggle(2 * corner + 1);
                chosen.toggle(2 * (corner + grid.stride()));
                chosen.toggle(2 * (corner + 1) + 1);
                follow();
                word = grid.first() - 1;
            }
        }
    }

    /** The squares with four loose sides, of which two opposite ones are chosen. */
    private long turnable(int word) {
        long level = chosen.across[word] & grid.up(chosen.across, word);
        long upright = chosen.along[word] & grid.left(chosen.along, word);
        long free = loose.across[word] & grid.up(loose.across, word) & loose.along[word] & grid.left(loose.along, word);
        return (level | upright) & free;
    }

    /** Keeps the exits of a flaw if it is the most urgent so far: if they are few, and have much blame on them. */
    private void consider(long[] flaw, int mostExits) {
        exits.clear();
        int blamed = 0;
        for (int word = grid.first(); word < grid.end(); word++) {
            long across = loose.across[word] & ~chosen.across[word] & (flaw[word] ^ grid.left(flaw, word));
            long along = loose.along[word] & ~chosen.along[word] & (flaw[word] ^ grid.up(flaw, word));
            blamed += addExits(across, word, 0) + addExits(along, word, 1);
        }
        float ways = exits.size() + 1;
        float own = (1 + blamed / ways) / ways;
        if (exits.size() <= mostExits && own > urgency) {
            urgency = own;
            urgent = exits.toIntArray();
        }
    }

    private int addExits(long edges, int word, int downwards) {
        int blamed = 0;
        for (long rest = edges; rest != 0; rest &= rest - 1) {
            int cell = word * Long.SIZE + Grid.index(rest);
            exits.addInt(2 * cell + downwards);
            blamed += blame[cell];
        }
        return blamed;
    }
}
