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
import dev.tempter.internal.chain.Table;
import dev.tempter.internal.count.WalkSampler;
import dev.tempter.internal.methods.Stretch;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.stretch.Pushes;
import dev.tempter.internal.sweep.Numbering;
import dev.tempter.internal.work.Answer;
import dev.tempter.internal.work.Counters.Tally;
import dev.tempter.internal.work.MemoryLease;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Question;
import dev.tempter.internal.work.Stage;
import dev.tempter.internal.work.Technique;
import dev.tempter.internal.work.Techniques;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Answers questions on wide boards: it cuts a maze into a chain, and has the {@link Schedule} run one of the {@link Tables} on it. */
record WidePolicy(Settings settings, Workers workers, Meter meter, Walk walk) {
    /** On a larger block, a pass of the stretch takes more than some tenths of a second. */
    private static final int QUICK_PASS_CELLS = 1 << 21;

    /** What the stretch, the rules and their walks hold at once. Sweeps, covers and a split's helpers ask for their own. */
    private static final long BYTES_PER_CELL = 80;

    /** The search for blocks, and their lists of cells. */
    private static final long BYTES_PER_CELL_TO_CUT = 40;

    /** A count and, if the question was {@code WALKS} and there is one, the means to draw them. */
    record Counted(Answer.Counts answer, @Nullable WalkSampler sampler) {}

    /**
     * Decides one T, or else finds every length or the longest, as {@link Answer.AllLengths}.
     *
     * @param sifted null unless the lanes have tried the stretch; then the lengths that they found, which for one T are none
     */
    Answer decide(Question question, Maze maze, int steps, @Nullable Lengths sifted, boolean wantWalk) {
        meter.counters().add(Tally.WIDE_BOARDS, 1);
        if (maze.rows() * maze.columns() > 64 * Long.SIZE) {
            meter.expectLongCase();
        }
        Answer answer = MemoryLease.run(settings.memory(), meter, lease -> {
            lease.expect(BYTES_PER_CELL * maze.rows() * maze.columns());
            WideBoard board = WideBoard.of(maze);
            int most = question.hasSteps() ? steps : maze.openCells();
            boolean dives = Dive.suits(settings, board);
            Answer quick = dives && sifted != null ? null : byShortestWalk(question, board, most, wantWalk);
            if (quick == null && dives) {
                quick = new Dive(settings, board, meter, wantWalk ? walk : null).answer(question, most, sifted);
            }
            return quick != null ? quick : byChain(question, board, most, wantWalk, lease);
        });
        return answer != null ? answer : of(question, Answer.Decision.UNKNOWN, Lengths.NONE, maze.openCells() - 1);
    }

    private @Nullable Answer byShortestWalk(Question question, WideBoard board, int steps, boolean wantWalk) {
        int[] shortest = board.shortestWalk();
        if (shortest.length == 0 || (settings.has(Technique.DISTANCE) && shortest.length - 1 > steps)) {
            Stage refuter = shortest.length == 0 ? Technique.REACH : Technique.DISTANCE;
            return of(question, Answer.Decision.of(false, refuter), Lengths.NONE, -1);
        }
        if (question == Question.SOLVE && settings.has(Technique.STRETCH)) {
            // Pushes settle most large boards, in less time than cutting them takes.
            Edges pushed = Pushes.towards(board, shortest, steps);
            if (meter.counters().call(Technique.STRETCH, pushed.count() == steps)) {
                show(wantWalk ? board.mazeCells(pushed.toWalk()) : new int[0]);
                return Answer.Decision.of(true, Technique.STRETCH);
            }
        }
        return null;
    }

    private Answer byChain(Question question, WideBoard board, int steps, boolean wantWalk, MemoryLease lease) {
        // At a limit, the longest length that is known must have its walk at hand. A named sweep may have no room for
        // that walk and no method beside it, so there the length counts alone.
        Block.Walks walks = question == Question.LONGEST && settings.engine() != Engine.SWEEP
                ? Block.Walks.NEEDED
                : Block.Walks.WANTED;
        Chain chain = new Chain(board, steps, settings.techniques(), wantWalk ? walks : Block.Walks.UNWANTED);
        Inquiry inquiry = new Inquiry(chain, question, steps);
        Stage stage = new Schedule(settings, workers, lease, meter).settle(Tables.DECIDING, inquiry);
        if (question == Question.LONGEST && !inquiry.isAnswered()) {
            finishFirstWalks(chain);
        }
        int length = question == Question.SOLVE ? steps : chain.known().max();
        boolean exists = chain.known().contains(length);
        // The length is proved, so any method may find its walk, whatever the engine.
        Schedule tracing = new Schedule(settings.withEngine(Engine.AUTO), workers, lease, meter);
        boolean shown = !exists || !wantWalk || show(chain.walk(length, part -> tracing.settle(Tables.DECIDING, part)));
        Answer.Decision decision = inquiry.isAnswered() && shown
                ? Answer.Decision.of(exists, stage != null ? stage : stageOfCut(inquiry))
                : Answer.Decision.UNKNOWN;
        // A limit can come between proving a length and writing out its walk.
        return of(
                question,
                decision,
                shown ? chain.known() : Lengths.NONE,
                chain.possible().max());
    }

    private static Answer of(Question question, Answer.Decision decision, Lengths known, int bound) {
        return question == Question.SOLVE
                ? decision
                : new Answer.AllLengths(decision.verdict(), decision.stage(), known, bound);
    }

    private boolean show(int[] cells) {
        walk.set(cells);
        return cells.length > 0;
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
    private void finishFirstWalks(Chain chain) {
        boolean spreads = meter.stop() == Reason.TIMEOUT && settings.has(Technique.STRETCH);
        for (Block block : chain.blocks()) {
            if (block.known().isEmpty()) {
                block.learn(block.longestWalk());
            }
            int bound = block.possible().max();
            if (spreads && bound <= QUICK_PASS_CELLS && block.known().max() < bound / 4) {
                Stretch.lengthen(block, false, bound, meter);
            }
        }
        chain.update();
    }

    /** Counts or numbers walks, whatever the engine. It first decides whether there is one: that is quicker, and reaches further. */
    Counted count(Question question, Maze maze, int steps) {
        Settings auto = settings.withEngine(Engine.AUTO);
        if (question.hasSteps()) {
            Answer some = new WidePolicy(auto, workers, meter, walk).decide(Question.SOLVE, maze, steps, null, false);
            if (some.verdict() != Verdict.YES) {
                return new Counted(
                        meter.stopped() ? Answer.Counts.UNKNOWN : Answer.Counts.of(Map.of(), some.stage()), null);
            }
        }
        // Samples depend on which method numbers the walks, so that must not depend on the threads or the rules.
        WidePolicy counter = question == Question.WALKS
                ? new WidePolicy(auto.withTechniques(Techniques.DEFAULT), Workers.ALONE, meter, walk)
                : new WidePolicy(auto, workers, meter, walk);
        int most = question.hasSteps() ? steps : maze.openCells();
        Counted counted =
                MemoryLease.run(settings.memory(), meter, lease -> counter.count(question, maze, most, lease));
        return counted != null ? counted : new Counted(Answer.Counts.UNKNOWN, null);
    }

    /** Null if the meter stopped. */
    private @Nullable Counted count(Question question, Maze maze, int most, MemoryLease lease) {
        Chain chain;
        try (MemoryLease cutting = lease.part()) {
            cutting.expect(BYTES_PER_CELL_TO_CUT * maze.rows() * maze.columns());
            WideBoard board = WideBoard.of(maze);
            if (!question.hasSteps() && board.shortestWalk().length == 0) {
                return new Counted(Answer.Counts.of(Map.of(), Technique.REACH), null);
            }
            chain = new Chain(board, most, settings.techniques(), Block.Walks.UNWANTED);
        }
        Table table = question == Question.WALKS ? Tables.NUMBERING : Tables.COUNTING;
        new Schedule(settings, workers, lease, meter).settle(table, new Inquiry(chain, question, most));
        Numbering all = meter.stopped() ? null : chain.numbering(most, meter);
        if (all == null || meter.stopped()) {
            return null;
        }
        return new Counted(
                Answer.Counts.of(all.counts().tailMap(question.hasSteps() ? most : 0), Stage.SWEEP),
                question == Question.WALKS ? new WalkSampler(all, most, lease.keep()) : null);
    }
}
