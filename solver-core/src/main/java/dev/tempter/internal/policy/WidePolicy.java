package dev.tempter.internal.policy;

import dev.tempter.Engine;
import dev.tempter.internal.board.Edges;
import dev.tempter.internal.board.Lengths;
import dev.tempter.internal.board.Maze;
import dev.tempter.internal.board.WideBoard;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.stretch.Pushes;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Stage;
import dev.tempter.internal.work.Techniques;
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
    private final Answer answer;
    private final Question question;
    private final int steps;
    private final boolean wantWalk;
    private Stage stage = Stage.CELLS;

    WidePolicy(
            Settings settings,
            Workers workers,
            Meter meter,
            Answer answer,
            Question question,
            int steps,
            boolean wantWalk) {
        this.settings = settings;
        this.workers = workers;
        this.meter = meter;
        this.answer = answer;
        this.question = question;
        this.steps = steps;
        this.wantWalk = wantWalk;
    }

    void answer(Maze maze) {
        if (maze.rows() * maze.columns() > 64 * Long.SIZE) {
            meter.expectLongCase();
        }
        WideBoard board = WideBoard.of(maze);
        int[] shortest = board.shortestWalk();
        answer.setLengths(Lengths.NONE);
        answer.setLongest(-1, -1);
        if (shortest.length == 0) {
            answer.decide(false, Stage.REACH);
        } else if (question == Question.COUNT || question == Question.COUNT_BY_LENGTH) {
            new Counting(settings, workers, meter).count(board, question == Question.COUNT ? steps : -1, answer);
        } else if (question == Question.SOLVE && settings.has(Stage.DISTANCE) && shortest.length > steps + 1) {
            answer.decide(false, Stage.DISTANCE);
        } else if (question != Question.SOLVE || !pushesSuffice(board, shortest)) {
            Chain chain =
                    new Chain(board, settings.has(Stage.BLOCKS), part -> new Block(part, settings, workers, wantWalk));
            narrow(chain);
            report(chain);
        }
    }

    private boolean pushesSuffice(WideBoard board, int[] shortest) {
        if (!settings.has(Stage.STRETCH)) {
            return false;
        }
        Edges edges = new Edges(board);
        edges.lay(shortest, shortest.length);
        Pushes.lengthen(board, edges, steps);
        if (!meter.counters().call(Stage.STRETCH, edges.count() == steps)) {
            return false;
        }
        for (int cell : wantWalk ? edges.toWalk() : new int[0]) {
            answer.walk().add(board.mazeCell(cell));
        }
        answer.decide(true, Stage.STRETCH);
        return true;
    }

    private void narrow(Chain chain) {
        stage = settings.has(Stage.BLOCKS) ? Stage.BLOCKS : settings.has(Stage.COLOURS) ? Stage.COLOURS : Stage.CELLS;
        if (question == Question.SOLVE && (steps + chain.possible().min()) % 2 != 0) {
            stage = Stage.PARITY;
        }
        round(chain, Stage.STRETCH, (block, wanted, own) -> block.push());
        round(chain, Stage.DEGREES, (block, wanted, own) -> block.boundByDegrees(QUICK_FLOW_CELLS, own));
        Stage engine =
                settings.sweeps() ? Stage.SWEEP : settings.engine() == Engine.SEARCH ? Stage.SEARCH : Stage.SPLIT;
        round(chain, engine, (block, wanted, own) -> block.decideIfWord(own));
        if (settings.sweeps()) {
            // On strips this is quicker than the stretch that might spare it.
            round(chain, Stage.SWEEP, (block, wanted, own) -> block.sweepIfNarrow(wanted, own));
        }
        round(
                chain,
                Stage.STRETCH,
                (block, wanted, own) -> stretch(
                        chain,
                        block,
                        FIRST_PATIENCE,
                        FIRST_NODES_PER_CELL * block.board().size(),
                        own));
        round(chain, Stage.DEGREES, (block, wanted, own) -> block.boundByDegrees(Integer.MAX_VALUE, own));
        if (settings.sweeps()) {
            round(chain, Stage.SWEEP, (block, wanted, own) -> sweepIfCheap(block, wanted, own));
            sweepTheRest(chain);
        }
        if (settings.engine() == Engine.SWEEP && !isSettled(chain)) {
            meter.stopFor(undecided(chain).get(0).sweep().obstacle());
        }
        for (long nodes = TURN_NODES; !isSettled(chain); nodes *= 2) {
            takeTurns(chain, nodes);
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
        if (settings.engine() == Engine.AUTO) {
            round(chain, Stage.STRETCH, (block, wanted, own) -> {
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
        boolean auto = settings.engine() == Engine.AUTO;
        for (Block block : undecided(chain)) {
            if (isSettled(chain) || wanted(chain, block).isEmpty()) {
                continue;
            }
            stage = settings.engine() == Engine.SEARCH ? Stage.SEARCH : Stage.SPLIT;
            Lengths before = block.undecided();
            if (auto) {
                meter.capAfter(nodes * CELLS_PER_SEARCH_NODE / block.board().size() + 1);
            }
            block.search(wanted(chain, block).min(), meter);
            meter.uncap();
            chain.update();
            if (auto && settings.has(Stage.STRETCH) && before.equals(block.undecided())) {
                stage = Stage.STRETCH;
                stretch(chain, block, Long.MAX_VALUE, nodes, meter);
                chain.update();
            }
        }
    }

    private interface Technique {
        void apply(Block block, Lengths wanted, Meter meter);
    }

    /** Applies a technique, if it is on, to all blocks that matter at once. */
    private void round(Chain chain, Stage label, Technique technique) {
        if (isSettled(chain) || (Techniques.DEFAULT.has(label) && !settings.has(label))) {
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

    private void report(Chain chain) {
        int length = question == Question.SOLVE ? steps : chain.known().max();
        boolean exists = chain.known().contains(length);
        boolean shown = !exists || !wantWalk || chain.assemble(length, answer.walk(), meter);
        answer.setLengths(chain.known());
        answer.setLongest(shown ? chain.known().max() : -1, chain.possible().max());
        if (isAnswered(chain) && shown) {
            answer.decide(exists, stage);
        } else {
            answer.giveUp();
        }
    }
}
