package dev.tempter.internal.policy;

import static dev.tempter.internal.chain.Capped.SECOND;

import dev.tempter.Engine;
import dev.tempter.Reason;
import dev.tempter.Verdict;
import dev.tempter.internal.bitboard.Edges;
import dev.tempter.internal.bitboard.Lengths;
import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.bitboard.Walk;
import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.chain.Block;
import dev.tempter.internal.chain.BlockTechnique;
import dev.tempter.internal.chain.BoundByDegrees;
import dev.tempter.internal.chain.BranchOnCover;
import dev.tempter.internal.chain.Capped;
import dev.tempter.internal.chain.Chain;
import dev.tempter.internal.chain.Inquiry;
import dev.tempter.internal.chain.PushFromShortest;
import dev.tempter.internal.chain.Search;
import dev.tempter.internal.chain.Shorten;
import dev.tempter.internal.chain.Stretch;
import dev.tempter.internal.chain.Sweep;
import dev.tempter.internal.chain.SweepIfNarrow;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.stretch.Pushes;
import dev.tempter.internal.work.Answer;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Question;
import dev.tempter.internal.work.Stage;
import dev.tempter.internal.work.Technique;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The order of techniques on a wide board: reduce it to a chain, then narrow the gap between the known and the possible
 * lengths of its blocks, cheapest technique first, until the question has its answer.
 */
final class WidePolicy {
    /** On a larger block the flow of {@code degrees} takes seconds, unless it starts from a well stretched walk. */
    private static final int QUICK_FLOW_CELLS = 20_000;

    /** On a larger block, a pass of the stretch takes more than some tenths of a second. */
    private static final int QUICK_PASS_CELLS = 1 << 21;

    /** What the stretch, the rules and their walks hold at once. Sweeps, covers and a split's helpers ask for their own. */
    private static final int BYTES_PER_CELL = 80;

    /** Each of these runs once. The budgets were picked on boards of sides 9 to 64. */
    private static final List<BlockTechnique> IN_ORDER = List.of(
            /* 1 */ new PushFromShortest(),
            /* 2 */ new BoundByDegrees(0, QUICK_FLOW_CELLS),
            /* 3 */ new SurveyAsWord(),
            /* 4 */ new SweepIfNarrow(), // On strips this is quicker than the stretch that might spare it.
            /* 5 */ Capped.perCell(200, SECOND, new Stretch(4)),
            /* 6 */ new BoundByDegrees(QUICK_FLOW_CELLS + 1, Integer.MAX_VALUE),
            /* 7 */ Sweep.IF_CORRIDORS,
            /* 8 */ Capped.perCell(1000, SECOND / 4, BranchOnCover.ALONE).ifLarge(),
            /* 9 */ Capped.perCell(500, 4 * SECOND, new Shorten(2)).ifLarge(),
            /* 10 */ Sweep.IF_CHEAP,
            /* 11 */ Capped.shareOfSweep(1.0 / 16, new Stretch(8)),
            /* 12 */ Capped.shareOfSweep(1.0 / 16, BranchOnCover.WITH_ALL_THREADS),
            /* 13 */ Capped.shareOfSweep(1.0 / 20, new Shorten(Long.MAX_VALUE)),
            /* 14 */ Sweep.AT_ANY_COST);

    /** A year's work, at which the budget stops doubling. */
    private static final long LONGEST_TURN = SECOND << 25;

    /** What is left goes to these, which take turns. */
    private static List<BlockTechnique> inTurns(long nodes) {
        return List.of(
                /* 15 */ Capped.turn(2 * nodes, BranchOnCover.WITH_ALL_THREADS),
                /* 16 */ Capped.turnOfPasses(nodes, new Search()),
                /* 17 */ Capped.turn(nodes, new Shorten(Long.MAX_VALUE)),
                /* 18 */ Capped.turn(4 * nodes, new Stretch(12)));
    }

    private final Settings settings;
    private final Workers workers;
    private final Meter meter;
    private final Walk walk;
    private final Question question;
    private final int steps;
    private final boolean wantWalk;
    private Stage stage = Stage.CELLS;

    WidePolicy(
            Settings settings,
            Workers workers,
            Meter meter,
            Walk walk,
            Question question,
            int steps,
            boolean wantWalk) {
        this.settings = settings;
        this.workers = workers;
        this.meter = meter;
        this.walk = walk;
        this.question = question;
        this.steps = steps;
        this.wantWalk = wantWalk;
    }

    /** For one T, only the verdict and the stage are of use. */
    Answer.AllLengths answer(Maze maze) {
        if (maze.rows() * maze.columns() > 64 * Long.SIZE) {
            meter.expectLongCase();
        }
        long bytes = (long) BYTES_PER_CELL * maze.rows() * maze.columns();
        Answer.AllLengths answer = settings.memory().admit(bytes, meter, () -> answer(WideBoard.of(maze)));
        if (answer == null) {
            walk.clear();
        }
        return answer != null
                ? answer
                : new Answer.AllLengths(Verdict.UNKNOWN, Stage.LIMIT, Lengths.NONE, maze.openCells() - 1);
    }

    private Answer.AllLengths answer(WideBoard board) {
        int[] shortest = board.shortestWalk();
        if (shortest.length == 0) {
            return new Answer.AllLengths(Verdict.NO, Technique.REACH, Lengths.NONE, -1);
        }
        if (question == Question.SOLVE && settings.has(Technique.DISTANCE) && shortest.length > steps + 1) {
            return new Answer.AllLengths(Verdict.NO, Technique.DISTANCE, Lengths.NONE, board.openCells());
        }
        if (question == Question.SOLVE
                && settings.has(Technique.STRETCH)
                && pushesSuffice(board, shortest, steps, wantWalk ? walk : null, meter)) {
            return new Answer.AllLengths(Verdict.YES, Technique.STRETCH, Lengths.of(steps), board.openCells());
        }
        Chain chain =
                new Chain(board, settings.has(Technique.BLOCKS), part -> new Block(part, settings, workers, wantWalk));
        Inquiry inquiry = new Inquiry(chain, question, steps);
        narrow(inquiry);
        return report(inquiry);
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

    private void narrow(Inquiry inquiry) {
        Chain chain = inquiry.chain();
        stage = settings.has(Technique.BLOCKS)
                ? Technique.BLOCKS
                : settings.has(Technique.COLOURS) ? Technique.COLOURS : Stage.CELLS;
        if (question == Question.SOLVE && (steps + chain.possible().min()) % 2 != 0) {
            stage = Technique.PARITY;
        }
        for (BlockTechnique technique : IN_ORDER) {
            run(technique, inquiry);
        }
        if (settings.engine() == Engine.SWEEP && !isSettled(inquiry)) {
            meter.stopFor(inquiry.openBlocks().get(0).sweep().obstacle());
        }
        while (settings.engine() != Engine.AUTO && !isSettled(inquiry)) {
            meter.expectLongCase();
            run(new Search(), inquiry);
        }
        for (long nodes = SECOND; !isSettled(inquiry); ) {
            meter.expectLongCase();
            List<Lengths> before = List.of(chain.known(), chain.possible());
            for (BlockTechnique technique : inTurns(nodes)) {
                run(technique, inquiry);
            }
            // A budget that gained something is large enough, and a larger one would keep the others waiting.
            if (before.equals(List.of(chain.known(), chain.possible()))) {
                nodes = Math.min(2 * nodes, LONGEST_TURN);
            }
        }
    }

    /** Applies a technique, if it is on, to the blocks that matter. */
    private void run(BlockTechnique technique, Inquiry inquiry) {
        Stage label = technique.stage(settings);
        if (label == null || isSettled(inquiry)) {
            return;
        }
        for (List<Block> group : technique.groups(inquiry.openBlocks())) {
            if (isSettled(inquiry)) {
                return;
            }
            stage = label;
            meter.noteRange(
                    inquiry.chain().known().max(), inquiry.chain().possible().max());
            workers.forEach(group.size(), meter, (index, own) -> {
                if (!own.poll() && !inquiry.wanted(group.get(index)).isEmpty()) {
                    technique.apply(group.get(index), inquiry, own);
                }
            });
            inquiry.chain().update();
        }
    }

    private boolean isSettled(Inquiry inquiry) {
        return inquiry.isAnswered() || meter.stopped();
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
                new Stretch(0).apply(block, inquiry, meter);
            }
        }
        inquiry.chain().update();
    }

    private Answer.AllLengths report(Inquiry inquiry) {
        Chain chain = inquiry.chain();
        if (question == Question.LONGEST && !inquiry.isAnswered()) {
            finishFirstWalks(inquiry);
        }
        int length = question == Question.SOLVE ? steps : chain.known().max();
        boolean exists = chain.known().contains(length);
        boolean shown = !exists || !wantWalk || chain.assemble(length, walk, meter);
        Answer.Decision decision =
                inquiry.isAnswered() && shown ? Answer.Decision.of(exists, stage) : Answer.Decision.UNKNOWN;
        return new Answer.AllLengths(
                decision.verdict(),
                decision.stage(),
                chain.known(),
                chain.possible().max());
    }
}
