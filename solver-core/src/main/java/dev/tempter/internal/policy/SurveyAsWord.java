package dev.tempter.internal.policy;

import dev.tempter.Engine;
import dev.tempter.internal.bitboard.Grid;
import dev.tempter.internal.bitboard.Lengths;
import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.bitboard.Walk;
import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.chain.Block;
import dev.tempter.internal.chain.BlockTechnique;
import dev.tempter.internal.chain.Inquiry;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.sweep.narrow.NarrowSweep;
import dev.tempter.internal.work.Limits;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Stage;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Hands a block that fits one word to the word policy, which decides all its lengths. */
final class SurveyAsWord implements BlockTechnique {
    @Override
    public @Nullable Stage stage(Settings settings) {
        if (settings.forceWide()) {
            return null;
        }
        return settings.sweeps() ? Stage.SWEEP : settings.engine() == Engine.SEARCH ? Stage.SEARCH : Stage.SPLIT;
    }

    @Override
    public void apply(Block block, Inquiry inquiry, Meter meter) {
        WideBoard board = block.board();
        if (board.rows() * board.columns() <= Long.SIZE) {
            Maze maze = board.toMaze();
            WordPolicy word = new WordPolicy(block.settings(), block.workers(), meter, new Walk());
            Lengths found = Lengths.ofBits(word.survey(maze.word(), maze.header(0), 0, false, false));
            block.learn(found, (length, unused) -> walk(board, length));
            block.ruleOut(meter.stopped() ? Lengths.NONE : block.undecided());
        }
    }

    /** The length is already proved and a word board is quick, so neither the engine nor the limits apply. */
    private static int[] walk(WideBoard board, int length) {
        Maze maze = board.toMaze();
        long start = 1L << maze.start();
        long door = 1L << maze.door();
        long free = maze.word() ^ start ^ door;
        Walk walk = new Walk();
        NarrowSweep.ofThisThread()
                .lengths(Grid.of(maze.columns()), free, start, door, length, length, new Meter(Limits.NONE), walk);
        return Arrays.stream(walk.toArray())
                .map(cell -> board.at(cell / board.columns(), cell % board.columns()))
                .toArray();
    }
}
