package dev.tempter.internal.policy;

import dev.tempter.internal.chain.Table;
import dev.tempter.internal.chain.Table.Row;
import dev.tempter.internal.methods.BoundByDegrees;
import dev.tempter.internal.methods.BranchOnCover;
import dev.tempter.internal.methods.CountBySweep;
import dev.tempter.internal.methods.CountDensely;
import dev.tempter.internal.methods.CountShortWalks;
import dev.tempter.internal.methods.FindOrder;
import dev.tempter.internal.methods.Period;
import dev.tempter.internal.methods.PushFromShortest;
import dev.tempter.internal.methods.Search;
import dev.tempter.internal.methods.ShortWalks;
import dev.tempter.internal.methods.Shorten;
import dev.tempter.internal.methods.Stretch;
import dev.tempter.internal.methods.Sweep;
import dev.tempter.internal.methods.SweepIfNarrow;
import dev.tempter.internal.work.Stage;
import dev.tempter.internal.work.Technique;
import java.util.List;

/**
 * Which methods answer each question on a wide board, and with what budgets. The {@link Schedule} multiplies a method's budget
 * by four from run to run, so the first budgets are also the methods' shares of the time.
 */
final class Tables {
    /** For {@code solve}, {@code lengths} and {@code longest}; picked on boards of sides 9 to 200 of many kinds. */
    static final Table DECIDING = new Table(
            4,
            List.of(
                    // The stage, the method, the nanoseconds of a node, and the first budget: µs a cell, and ms at
                    // most.
                    new Row(Technique.STRETCH, PushFromShortest::new, 60, 1, 1000),
                    new Row(Technique.DEGREES, BoundByDegrees::new, 10, 2, 250),
                    new Row(Stage.SWEEP, SweepIfNarrow::new, 5, 50, 1000),
                    new Row(Technique.PARITY, Period::new, 60, 1, 1000),
                    new Row(Technique.STRETCH, Stretch::new, 60, 5, 1000),
                    new Row(Stage.SWEEP, Sweep::new, 80, 50, 250),
                    new Row(Stage.SWEEP, FindOrder::new, 1000, 40, 100),
                    new Row(Technique.COVER, BranchOnCover::new, 120, 120, 500),
                    new Row(Technique.STRETCH, Shorten::new, 60, 30, 1000),
                    new Row(Stage.SWEEP, ShortWalks::new, 30, 5, 50),
                    new Row(Stage.SPLIT, Search::new, 500, 20, 100)));

    /** For the counts, after a walk is known to exist. Every method has an estimate, and the least runs first. */
    static final Table COUNTING = new Table(
            32,
            List.of(
                    new Row(Stage.SWEEP, FindOrder::new, 1000, 0.03, 1000),
                    new Row(Stage.SWEEP, CountBySweep::new, 80, 1, 1000),
                    new Row(Stage.SWEEP, CountShortWalks::new, 30, 1, 1000),
                    new Row(Stage.SWEEP, CountDensely::new, 0.7, 1, 1000)));

    /** For samples. A dense sweep overwrites its counts, so it cannot number walks. */
    static final Table NUMBERING = new Table(COUNTING.doubt(), COUNTING.rows().subList(0, 3));

    private Tables() {}
}
