package dev.tempter.internal.policy;

import dev.tempter.Engine;
import dev.tempter.Reason;
import dev.tempter.Verdict;
import dev.tempter.internal.bitboard.Edges;
import dev.tempter.internal.bitboard.Lengths;
import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.bitboard.Walk;
import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.chain.Block;
import dev.tempter.internal.chain.Chain;
import dev.tempter.internal.chain.Inquiry;
import dev.tempter.internal.chain.Schedule;
import dev.tempter.internal.methods.Stretch;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.stretch.Pushes;
import dev.tempter.internal.sweep.Numbering;
import dev.tempter.internal.work.Answer;
import dev.tempter.internal.work.MemoryLease;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Question;
import dev.tempter.internal.work.Stage;
import dev.tempter.internal.work.Technique;
import dev.tempter.internal.work.Techniques;
import org.jspecify.annotations.Nullable;

/** Answers questions on wide boards: it cuts a maze into a chain, and has the {@link Schedule} run one of the {@link Tables} on it. */
record WidePolicy(Settings settings, Workers workers, Meter meter, Walk walk) {
    /** On a larger block, a pass of the stretch takes more than some tenths of a second. */
    private static final int QUICK_PASS_CELLS = 1 << 21;

    /** What the stretch, the rules and their walks hold at once. Sweeps, covers and a split's helpers ask for their own. */
    private static final long BYTES_PER_CELL = 80;

    /** The search for blocks, and their lists of cells. */
    private static final long BYTES_PER_CELL_TO_CUT = 40;

    /** Decides one T, every length or the longest. For one T, only the verdict and the stage are of use. */
    Answer.AllLengths decide(Question question, Maze maze, int steps, boolean wantWalk) {
        if (maze.rows() * maze.columns() > 64 * Long.SIZE) {
            meter.expectLongCase();
        }
        try (MemoryLease lease = new MemoryLease(settings.memory(), meter)) {
            Answer.AllLengths answer = lease.run(() -> {
                lease.expect(BYTES_PER_CELL * maze.rows() * maze.columns());
                return decide(question, WideBoard.of(maze), stepsOf(question, maze, steps), wantWalk, lease);
            });
            return answer != null
                    ? answer
                    : new Answer.AllLengths(Verdict.UNKNOWN, Stage.LIMIT, Lengths.NONE, maze.openCells() - 1);
        }
    }

    private static int stepsOf(Question question, Maze maze, int steps) {
        boolean hasSteps = question == Question.SOLVE || question == Question.COUNT || question == Question.WALKS;
        return hasSteps ? steps : maze.openCells();
    }

    private Answer.AllLengths decide(
            Question question, WideBoard board, int steps, boolean wantWalk, MemoryLease lease) {
        int[] shortest = board.shortestWalk();
        if (shortest.length == 0) {
            return new Answer.AllLengths(Verdict.NO, Technique.REACH, Lengths.NONE, -1);
        }
        if (settings.has(Technique.DISTANCE) && shortest.length - 1 > steps) {
            return new Answer.AllLengths(Verdict.NO, Technique.DISTANCE, Lengths.NONE, board.openCells());
        }
        if (question == Question.SOLVE
                && settings.has(Technique.STRETCH)
                && pushesSuffice(board, shortest, steps, wantWalk ? walk : null, meter)) {
            return new Answer.AllLengths(Verdict.YES, Technique.STRETCH, Lengths.of(steps), board.openCells());
        }
        Chain chain = new Chain(board, steps, settings.techniques(), wantWalk);
        Inquiry inquiry = new Inquiry(chain, question, steps);
        Stage stage = new Schedule(settings, workers, lease, meter).settle(Tables.DECIDING, inquiry);
        if (question == Question.LONGEST && !inquiry.isAnswered()) {
            finishFirstWalks(inquiry);
        }
        int length = question == Question.SOLVE ? steps : chain.known().max();
        boolean exists = chain.known().contains(length);
        boolean shown = !exists || !wantWalk || trace(chain, length, lease);
        Answer.Decision decision = inquiry.isAnswered() && shown
                ? Answer.Decision.of(exists, stage != null ? stage : stageOfCut(inquiry))
                : Answer.Decision.UNKNOWN;
        return new Answer.AllLengths(
                decision.verdict(),
                decision.stage(),
                chain.known(),
                chain.possible().max());
    }

    /** Whether pushes make a shortest walk, if there is one, so many steps long. It then goes to {@code walk}, if that is given. */
    static boolean pushesSuffice(WideBoard board, int[] shortest, int steps, @Nullable Walk walk, Meter meter) {
        Edges edges = shortest.length == 0 ? null : Pushes.towards(board, shortest, steps);
        if (edges == null || !meter.counters().call(Technique.STRETCH, edges.count() == steps)) {
            return false;
        }
        if (walk != null) {
            walk.set(board.mazeCells(edges.toWalk()), steps + 1);
        }
        return true;
    }

    /** What gets the credit when the chain's first bounds answer. */
    private Stage stageOfCut(Inquiry inquiry) {
        if (inquiry.question() == Question.SOLVE
                && (inquiry.steps() + inquiry.chain().possible().min()) % 2 != 0) {
            return Technique.PARITY;
        }
        if (settings.has(Technique.BLOCKS)) {
            return Technique.BLOCKS;
        }
        return settings.has(Technique.COLOURS) ? Technique.COLOURS : Stage.CELLS;
    }

    /** However early the limit came, there is a walk to show. One who waited for a timeout gets a good one, for a pass more. */
    private void finishFirstWalks(Inquiry inquiry) {
        boolean spreads = meter.stop() == Reason.TIMEOUT && settings.has(Technique.STRETCH);
        for (Block block : inquiry.chain().blocks()) {
            if (block.known().isEmpty()) {
                block.learn(block.longestWalk());
            }
            int bound = block.possible().max();
            if (spreads && bound <= QUICK_PASS_CELLS && block.known().max() < bound / 4) {
                Stretch.lengthen(block, false, bound, meter);
            }
        }
        inquiry.chain().update();
    }

    /** The length is proved, so any method may find its walk, whatever the engine. */
    private boolean trace(Chain chain, int length, MemoryLease lease) {
        Schedule schedule = new Schedule(settings.withEngine(Engine.AUTO), workers, lease, meter);
        int[] cells = chain.walk(length, inquiry -> schedule.settle(Tables.DECIDING, inquiry));
        walk.set(cells, cells.length);
        return cells.length > 0;
    }

    /** Counts the walks of one length, of each, or of all together. */
    Answer.Counts count(Question question, Maze maze, int steps) {
        try (MemoryLease lease = new MemoryLease(settings.memory(), meter)) {
            return number(question, maze, steps, lease).answer();
        }
    }

    /**
     * A count, and the numbers of its walks if it found any.
     */
    record Numbered(Answer.Counts answer, @Nullable Numbering numbering) {}

    /** Counts, whatever the engine. It first decides whether there is a walk, since that is quicker and reaches further. */
    Numbered number(Question question, Maze maze, int steps, MemoryLease lease) {
        Settings auto = settings.withEngine(Engine.AUTO);
        boolean anyLength = question == Question.COUNT_BY_LENGTH || question == Question.COUNT_TOTAL;
        int least = anyLength ? 0 : steps;
        int most = stepsOf(question, maze, steps);
        Answer some = anyLength
                ? null
                : new WidePolicy(auto, workers, meter, walk).decide(Question.SOLVE, maze, steps, false);
        if (some != null && some.verdict() != Verdict.YES) {
            return new Numbered(meter.stopped() ? Answer.Counts.UNKNOWN : Answer.Counts.none(some.stage()), null);
        }
        // Samples depend on which method numbers the walks, so that must not depend on the threads or the rules.
        boolean samples = question == Question.WALKS;
        Schedule schedule = samples
                ? new Schedule(auto.withTechniques(Techniques.DEFAULT), Workers.ALONE, lease, meter)
                : new Schedule(auto, workers, lease, meter);
        Numbered numbered = lease.run(() -> {
            Chain chain;
            try (MemoryLease cutting = lease.part()) {
                cutting.expect(BYTES_PER_CELL_TO_CUT * maze.rows() * maze.columns());
                WideBoard board = WideBoard.of(maze);
                if (anyLength && board.shortestWalk().length == 0) {
                    return new Numbered(Answer.Counts.none(Technique.REACH), null);
                }
                chain = new Chain(board, most, schedule.settings().techniques(), false);
            }
            schedule.settle(samples ? Tables.NUMBERING : Tables.COUNTING, new Inquiry(chain, question, most));
            Numbering all = meter.stopped() ? null : chain.numbering(most, meter);
            return all == null
                    ? null
                    : new Numbered(Answer.Counts.of(all.counts().tailMap(least), Stage.SWEEP), all);
        });
        return numbered == null || meter.stopped() ? new Numbered(Answer.Counts.UNKNOWN, null) : numbered;
    }
}
