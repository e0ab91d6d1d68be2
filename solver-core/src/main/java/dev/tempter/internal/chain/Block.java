package dev.tempter.internal.chain;

import dev.tempter.internal.board.Edges;
import dev.tempter.internal.board.Grid;
import dev.tempter.internal.board.Lengths;
import dev.tempter.internal.board.Maze;
import dev.tempter.internal.board.Walk;
import dev.tempter.internal.board.WideBoard;
import dev.tempter.internal.config.EngineChoice;
import dev.tempter.internal.config.Settings;
import dev.tempter.internal.rules.WideDegrees;
import dev.tempter.internal.rules.WideRules;
import dev.tempter.internal.search.Prefixes;
import dev.tempter.internal.search.SearchJob;
import dev.tempter.internal.search.WideSearch;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.stretch.Pushes;
import dev.tempter.internal.stretch.WideStretch;
import dev.tempter.internal.sweep.narrow.NarrowSweep;
import dev.tempter.internal.sweep.wide.WideSweep;
import dev.tempter.internal.work.Limits;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Outcome;
import dev.tempter.internal.work.Technique;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A link with many ways through, and the techniques that narrow the gap between its known and possible lengths. */
public final class Block implements Link {
    /** A block that is thinner than this keeps no stretch between turns. */
    private static final int MAX_BOX_PER_OPEN_CELL = 16;

    /** A walk, and the least length to which pulling in its U-turns brings it. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and never shared.
    private record Witness(int[] cells, int shortest) {}

    private final WideBoard board;
    private final Settings settings;
    private final Workers workers;
    private final boolean wantWalks;
    private final List<Witness> witnesses = new ArrayList<>();
    private Lengths known = Lengths.NONE;
    private Lengths possible;
    private int[] longestWalk;
    private boolean bounded;
    private @Nullable WideStretch stretch;
    private @Nullable WideSweep sweep;

    /** The start must reach the door. */
    public Block(WideBoard board, Settings settings, Workers workers, boolean wantWalks) {
        this.board = board;
        this.settings = settings;
        this.workers = workers;
        this.wantWalks = wantWalks;
        longestWalk = board.shortestWalk();
        int shortest = longestWalk.length - 1;
        int least = settings.has(Technique.DISTANCE) ? shortest : 2 - shortest % 2;
        possible = Lengths.run(
                least, WideRules.mostSteps(board, board.copyOfOpen(), board.start(), settings.has(Technique.COLOURS)));
    }

    @Override
    public Lengths known() {
        return known;
    }

    @Override
    public Lengths possible() {
        return possible;
    }

    public Lengths undecided() {
        return possible.without(known);
    }

    public WideBoard board() {
        return board;
    }

    public boolean fitsWord() {
        return !settings.forceWide() && board.rows() * board.columns() <= Long.SIZE;
    }

    /** Takes in lengths that other code has found, and whether they are all that there are. */
    public void learn(Lengths found, boolean all) {
        known = known.union(found);
        possible = all ? known : possible;
    }

    /** Lengthens the shortest walk by pushes alone, which gives every length on the way. */
    public void push() {
        Edges edges = edgesOf(longestWalk);
        Pushes.lengthen(board, edges, possible.max());
        remember(edges.toWalk(), longestWalk.length - 1);
    }

    /** Applies the {@code degrees} bound once, and only if the block has at most so many cells. */
    public void boundByDegrees(int maxCells, Meter meter) {
        if (bounded || board.openCells() > maxCells) {
            return;
        }
        bounded = true;
        WideDegrees degrees = new WideDegrees(board);
        degrees.startFrom(longestWalk);
        int most = degrees.mostSteps(board.copyOfOpen(), board.start(), meter);
        meter.counters().call(Technique.DEGREES, most < possible.max());
        possible = possible.within(0, most);
    }

    public void stretch(int target, long patience, Meter meter) {
        if (longestWalk.length > target) {
            return;
        }
        WideStretch stretcher = stretch != null ? stretch : new WideStretch(board, longestWalk);
        // Its arrays span the bounding box, and the boxes of thin blocks can nest without limit.
        stretch = board.size() <= MAX_BOX_PER_OPEN_CELL * board.openCells() ? stretcher : null;
        int[] walk = stretcher.stretch(target, patience, meter);
        meter.counters().call(Technique.STRETCH, walk.length > target);
        if (walk.length > longestWalk.length) {
            remember(walk);
        }
    }

    public WideSweep sweep() {
        if (sweep == null) {
            sweep = new WideSweep(board, settings.memory());
        }
        return sweep;
    }

    /** Decides the wanted lengths, and those between them, unless the sweep is too large. */
    public void sweep(Lengths wanted, Meter meter) {
        WideSweep.Found found = sweep().lengths(wanted.min(), wanted.max(), wantWalks, workers, meter);
        if (found != null) {
            learn(wanted, found.lengths());
            if (found.longest().length > 0) {
                remember(found.longest());
            }
        }
    }

    /** Sweeps several times as fast, but only a narrow block, and keeps no walk. Returns whether it applied. */
    public boolean sweepIfNarrow(Lengths wanted, Meter meter) {
        if (settings.forceWide()
                || wantWalks
                || !NarrowSweep.suits(board.rows(), board.columns(), board.openCells(), wanted.min())) {
            return false;
        }
        Lengths found = NarrowSweep.ofThisThread().lengths(board.toMaze(), wanted.min(), wanted.max(), meter);
        if (!meter.stopped()) {
            learn(wanted, found);
        }
        return true;
    }

    private void learn(Lengths window, Lengths found) {
        known = known.union(found);
        possible = possible.without(Lengths.run(window.min(), window.max()).without(found));
    }

    /** Decides one length, unless the meter says stop first. */
    public void search(int length, Meter meter) {
        Walk walk = new Walk();
        SearchJob job = WideSearch.job(settings.techniques(), board, length);
        Outcome outcome = settings.engine() == EngineChoice.SEARCH
                ? job.search(Prefixes.WHOLE, meter, walk)
                : workers.split(job, settings.splitDepth(), meter, walk);
        if (outcome == Outcome.FOUND) {
            remember(walk.toArray());
        } else if (outcome == Outcome.REFUTED) {
            possible = possible.without(Lengths.of(length));
        }
    }

    @Override
    public int[] walk(int length, Meter meter) {
        int[] cells = walkOnBoard(length, meter).clone();
        for (int index = 0; index < cells.length; index++) {
            cells[index] = board.mazeCell(cells[index]);
        }
        return cells;
    }

    private int[] walkOnBoard(int length, Meter meter) {
        for (Witness witness : witnesses) {
            if (length < witness.cells().length && length >= witness.shortest()) {
                Edges edges = edgesOf(witness.cells());
                Pushes.shorten(board, edges, length);
                if (edges.count() == length) {
                    return edges.toWalk();
                }
                // Pushes need not come undone in the order in which they were made, but they can be made again.
                edges = edgesOf(board.shortestWalk());
                Pushes.lengthen(board, edges, length);
                return edges.toWalk();
            }
        }
        if (fitsWord()) {
            // A word board is quick whatever the engine and limits were, and the length is already proved.
            Maze maze = board.toMaze();
            long start = 1L << maze.start();
            long door = 1L << maze.door();
            Walk walk = new Walk();
            NarrowSweep.ofThisThread()
                    .lengths(
                            Grid.of(maze.columns()),
                            maze.word() ^ start ^ door,
                            start,
                            door,
                            length,
                            length,
                            new Meter(Limits.NONE),
                            walk);
            return Arrays.stream(walk.toArray())
                    .map(cell -> board.at(cell / board.columns(), cell % board.columns()))
                    .toArray();
        }
        WideSweep.Found found = sweep().lengths(length, length, true, workers, meter);
        if (found == null) {
            meter.stopFor(sweep().obstacle());
        }
        return found == null ? new int[0] : found.longest();
    }

    private void remember(int[] walk) {
        int shortest = walk.length - 1;
        if (settings.has(Technique.STRETCH)) {
            Edges edges = edgesOf(walk);
            Pushes.shorten(board, edges, 0);
            shortest = edges.count();
        }
        remember(walk, shortest);
    }

    private void remember(int[] walk, int shortest) {
        known = known.union(Lengths.run(shortest, walk.length - 1));
        longestWalk = walk.length > longestWalk.length ? walk : longestWalk;
        if (wantWalks) {
            witnesses.add(new Witness(walk, shortest));
        }
    }

    private Edges edgesOf(int[] walk) {
        Edges edges = new Edges(board);
        edges.lay(walk, walk.length);
        return edges;
    }
}
