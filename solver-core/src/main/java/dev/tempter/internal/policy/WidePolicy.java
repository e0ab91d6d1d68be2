package dev.tempter.internal.policy;

import dev.tempter.internal.board.Edges;
import dev.tempter.internal.board.Lengths;
import dev.tempter.internal.board.Maze;
import dev.tempter.internal.board.Walk;
import dev.tempter.internal.board.WideBoard;
import dev.tempter.internal.chain.Block;
import dev.tempter.internal.chain.Chain;
import dev.tempter.internal.config.EngineChoice;
import dev.tempter.internal.config.Settings;
import dev.tempter.internal.question.Answer;
import dev.tempter.internal.question.Question;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.stretch.Pushes;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Outcome;
import dev.tempter.internal.work.Stage;
import dev.tempter.internal.work.Technique;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The order of techniques on a wide board: reduce it to a chain, then narrow the gap between the known and the possible
 * lengths of its blocks, cheapest technique first, until the question has its answer.
 */
final class WidePolicy {
    /** Rounds of the first stretch that may pass without a gain; picked on boards of sides 9 to 12. */
    private static final int FIRST_PATIENCE = 4;

    /** And its work in all, so that a trickle of gains on a huge board does not hold up the bound. */
    private static final long FIRST_NODES_PER_CELL = 200;

    /** On a larger block the flow of {@code degrees} takes seconds, unless it starts from a well stretched walk. */
    private static final int QUICK_FLOW_CELLS = 20_000;

    /** A sweep of this many states, a millisecond's work, is not worth trying to avoid. */
    private static final double CHEAP_SWEEP = 30_000;

    /** Before a dearer sweep, the stretch gets this share of its expected work; picked on boards of sides 9 to 12. */
    private static final double STRETCH_SHARE = 1.0 / 20;

    /** About a second's work: the most that is spent on avoiding a sweep, and the first turn of the search. */
    private static final long TURN_NODES = 16 << 20;

    /** A wide search's node costs about as much as this many cells of the stretch or states of the sweep, for each cell. */
    private static final int CELLS_PER_SEARCH_NODE = 2;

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

    /** For one T, only the outcome and the stage are of use. */
    Answer.AllLengths answer(Maze maze) {
        if (maze.rows() * maze.columns() > 64 * Long.SIZE) {
            meter.expectLongCase();
        }
        WideBoard board = WideBoard.of(maze);
        int[] shortest = board.shortestWalk();
        if (shortest.length == 0) {
            return new Answer.AllLengths(Outcome.REFUTED, Technique.REACH, Lengths.NONE, -1);
        }
        if (question == Question.SOLVE && settings.has(Technique.DISTANCE) && shortest.length > steps + 1) {
            return new Answer.AllLengths(Outcome.REFUTED, Technique.DISTANCE, Lengths.NONE, board.openCells());
        }
        if (question == Question.SOLVE && pushesSuffice(board, shortest)) {
            return new Answer.AllLengths(Outcome.FOUND, Technique.STRETCH, Lengths.of(steps), board.openCells());
        }
        Chain chain =
                new Chain(board, settings.has(Technique.BLOCKS), part -> new Block(part, settings, workers, wantWalk));
        narrow(chain);
        return report(chain);
    }

    private boolean pushesSuffice(WideBoard board, int[] shortest) {
        if (!settings.has(Technique.STRETCH)) {
            return false;
        }
        Edges edges = new Edges(board);
        edges.lay(shortest, shortest.length);
        Pushes.lengthen(board, edges, steps);
        if (!meter.counters().call(Technique.STRETCH, edges.count() == steps)) {
            return false;
        }
        for (int cell : wantWalk ? edges.toWalk() : new int[0]) {
            walk.add(board.mazeCell(cell));
        }

        return true;
    }

    private void narrow(Chain chain) {
        stage = settings.has(Technique.BLOCKS)
                ? Technique.BLOCKS
                : settings.has(Technique.COLOURS) ? Technique.COLOURS : Stage.CELLS;
        if (question == Question.SOLVE && (steps + chain.possible().min()) % 2 != 0) {
            stage = Technique.PARITY;
        }
        round(chain, Technique.STRETCH, (block, wanted, own) -> block.push());
        round(chain, Technique.DEGREES, (block, wanted, own) -> block.boundByDegrees(QUICK_FLOW_CELLS, own));
        Stage engine =
                settings.sweeps() ? Stage.SWEEP : settings.engine() == EngineChoice.SEARCH ? Stage.SEARCH : Stage.SPLIT;
        round(chain, engine, (block, wanted, own) -> decideIfWord(block, own));
        if (settings.sweeps()) {
            // On strips this is quicker than the stretch that might spare it.
            round(chain, Stage.SWEEP, (block, wanted, own) -> block.sweepIfNarrow(wanted, own));
        }
        round(
                chain,
                Technique.STRETCH,
                (block, wanted, own) -> stretch(
                        chain,
                        block,
                        FIRST_PATIENCE,
                        FIRST_NODES_PER_CELL * block.board().size(),
                        own));
        round(chain, Technique.DEGREES, (block, wanted, own) -> block.boundByDegrees(Integer.MAX_VALUE, own));
        if (settings.sweeps()) {
            round(chain, Stage.SWEEP, (block, wanted, own) -> sweepIfCheap(block, wanted, own));
            sweepTheRest(chain);
        }
        if (settings.engine() == EngineChoice.SWEEP && !isSettled(chain)) {
            meter.stopFor(undecided(chain).get(0).sweep().obstacle());
        }
        for (long nodes = TURN_NODES; !isSettled(chain); nodes *= 2) {
            takeTurns(chain, nodes);
        }
    }

    private void decideIfWord(Block block, Meter own) {
        if (block.fitsWord()) {
            Lengths found = new WordPolicy(settings, workers, own, new Walk())
                    .survey(block.board().toMaze(), false, false)
                    .known();
            block.learn(found, !own.stopped());
        }
    }

    private void sweepIfCheap(Block block, Lengths wanted, Meter own) {
        if (block.sweepIfNarrow(wanted, own)) {
            return;
        }
        block.sweep().plan(CHEAP_SWEEP, Workers.ALONE, own);
        if (block.sweep().cost() <= CHEAP_SWEEP) {
            block.sweep(wanted, own);
        }
    }

    /** One block at a time with all threads, cheapest first, since each result narrows the windows of the rest. */
    private void sweepTheRest(Chain chain) {
        if (isSettled(chain)) {
            return;
        }
        meter.expectLongCase();
        if (settings.engine() == EngineChoice.AUTO) {
            round(chain, Technique.STRETCH, (block, wanted, own) -> {
                block.sweep().plan(TURN_NODES, workers, own);
                stretch(
                        chain,
                        block,
                        Long.MAX_VALUE,
                        (long) Math.min(
                                TURN_NODES, STRETCH_SHARE * block.sweep().cost()),
                        own);
            });
        }
        List<Block> blocks = undecided(chain);
        blocks.sort(Comparator.comparingDouble(block -> block.sweep().cost()));
        for (Block block : blocks) {
            if (!isSettled(chain) && !wanted(chain, block).isEmpty()) {
                stage = Stage.SWEEP;
                block.sweep().plan(Double.POSITIVE_INFINITY, workers, meter);
                block.sweep(wanted(chain, block), meter);
                chain.update();
            }
        }
    }

    /** What no sweep could decide goes to the search; in {@code auto} it takes turns with the stretch. */
    private void takeTurns(Chain chain, long nodes) {
        meter.expectLongCase();
        boolean auto = settings.engine() == EngineChoice.AUTO;
        for (Block block : undecided(chain)) {
            if (isSettled(chain) || wanted(chain, block).isEmpty()) {
                continue;
            }
            stage = settings.engine() == EngineChoice.SEARCH ? Stage.SEARCH : Stage.SPLIT;
            Lengths before = block.undecided();
            if (auto) {
                meter.capAfter(nodes * CELLS_PER_SEARCH_NODE / block.board().size() + 1);
            }
            block.search(wanted(chain, block).min(), meter);
            meter.uncap();
            chain.update();
            if (auto && settings.has(Technique.STRETCH) && before.equals(block.undecided())) {
                stage = Technique.STRETCH;
                stretch(chain, block, Long.MAX_VALUE, nodes, meter);
                chain.update();
            }
        }
    }

    private interface Step {
        void apply(Block block, Lengths wanted, Meter meter);
    }

    /** Applies a technique, if it is on, to all blocks that matter at once. */
    private void round(Chain chain, Stage label, Step technique) {
        if (isSettled(chain) || (label instanceof Technique switchable && !settings.has(switchable))) {
            return;
        }
        stage = label;
        List<Block> blocks = undecided(chain);
        workers.forEach(blocks.size(), meter, (index, own) -> {
            if (!own.poll()) {
                technique.apply(blocks.get(index), wanted(chain, blocks.get(index)), own);
            }
        });
        chain.update();
    }

    private List<Block> undecided(Chain chain) {
        List<Block> blocks = new ArrayList<>();
        for (Block block : chain.blocks()) {
            if (!wanted(chain, block).isEmpty()) {
                blocks.add(block);
            }
        }
        return blocks;
    }

    /** The block's undecided lengths that could change the answer. */
    private Lengths wanted(Chain chain, Block block) {
        return switch (question) {
            case SOLVE -> chain.share(block, steps, steps).without(block.known());
            case LONGEST -> block.possible().within(block.known().max() + 1, Integer.MAX_VALUE);
            default -> block.undecided();
        };
    }

    /** For one T, it goes no further than makes up what the chain's longest known walk lacks. */
    private void stretch(Chain chain, Block block, long patience, long nodes, Meter own) {
        int most = wanted(chain, block).max();
        int enough = block.known().max() + steps - chain.known().max();
        own.capAfter(nodes);
        block.stretch(question == Question.SOLVE ? Math.min(most, enough) : most, patience, own);
        own.uncap();
    }

    private boolean isSettled(Chain chain) {
        return isAnswered(chain) || meter.stopped();
    }

    private boolean isAnswered(Chain chain) {
        return switch (question) {
            case SOLVE -> chain.known().contains(steps) || !chain.possible().contains(steps);
            case LONGEST -> chain.known().max() == chain.possible().max();
            default -> chain.known().equals(chain.possible());
        };
    }

    private Answer.AllLengths report(Chain chain) {
        int length = question == Question.SOLVE ? steps : chain.known().max();
        boolean exists = chain.known().contains(length);
        boolean shown = !exists || !wantWalk || chain.assemble(length, walk, meter);
        Answer.Decision decision =
                isAnswered(chain) && shown ? Answer.Decision.of(exists, stage) : Answer.Decision.UNKNOWN;
        return new Answer.AllLengths(
                decision.outcome(),
                decision.stage(),
                chain.known(),
                chain.possible().max());
    }
}
