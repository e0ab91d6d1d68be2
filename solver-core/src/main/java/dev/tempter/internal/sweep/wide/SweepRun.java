package dev.tempter.internal.sweep.wide;

import dev.tempter.internal.bitboard.Edges;
import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.sweep.Frontier;
import dev.tempter.internal.work.MemoryLease;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.ParallelFor;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** One run of a wide sweep, segment by segment, and if need be the way back that recovers a walk. */
final class SweepRun {
    private final VertexPlan[] steps;
    private final StateValues values;
    private final MemoryLease lease;
    private final List<Segment> segments = new ArrayList<>();
    private final Queue<Stepper> idleSteppers = new ConcurrentLinkedQueue<>();

    SweepRun(VertexPlan[] steps, StateValues values, MemoryLease lease) {
        this.steps = steps;
        this.values = values;
        this.lease = lease;
    }

    /** The values of the complete walk. All 0 if there is no walk or the meter stopped. */
    long[] run(boolean keepSegments, ParallelFor threads, Meter meter) {
        Layer first = new Layer(lease, Layer.KEY_WORDS + values.words(), 1);
        first.appendEmptyWalk();
        List<Layer> layers = List.of(first);
        for (int step = 0; step < steps.length && !layers.isEmpty(); ) {
            Segment segment = new Segment(steps, step, layers);
            layers = runSegment(segment, threads, meter);
            step = segment.to;
            if (keepSegments) {
                segments.add(segment);
            } else {
                segment.release();
            }
        }
        return layers.isEmpty() ? new long[values.words()] : layers.get(0).firstRow();
    }

    private List<Layer> runSegment(Segment segment, ParallelFor threads, Meter meter) {
        segment.sortIntoGroups(threads, meter);
        List<Layer> results = Collections.synchronizedList(new ArrayList<>());
        threads.forEach(segment.groups(), meter, (group, own) -> {
            if (own.poll()) {
                return;
            }
            Stepper stepper = stepper();
            segment.gather(group, stepper.current());
            for (int step = segment.from;
                    step < segment.to && !own.spend(stepper.current().size());
                    step++) {
                stepper.take(steps[step], null, own);
                if (segment.groups() == 1 && stepper.current().size() > 2 * Segment.GROUP_STATES) {
                    segment.to = step + 1;
                }
            }
            if (stepper.current().size() > 0 && !own.isSpent()) {
                results.add(stepper.current().copy());
            }
            idleSteppers.add(stepper);
        });
        return meter.isSpent() ? List.of() : results;
    }

    /** A walk with so many even cells. Of each segment, only the one group that the walk passes through is swept again. None if the meter stopped. */
    int[] walk(WideBoard board, int evenCells, Meter meter) {
        Edges walk = new Edges(board);
        Stepper stepper = stepper();
        Stepper.Trace trace = new Stepper.Trace(Frontier.DONE, 0, evenCells, 0);
        while (!segments.isEmpty()) {
            Segment segment = segments.remove(segments.size() - 1);
            segment.gather(segment.groupOf(trace.low(), trace.high()), stepper.current());
            segment.release();
            Deque<Layer> layers = new ArrayDeque<>();
            for (int step = segment.from; step < segment.to; step++) {
                layers.push(stepper.current().copy());
                stepper.take(steps[step], null, meter);
            }
            if (meter.poll()) {
                return new int[0];
            }
            for (int step = segment.to - 1; step >= segment.from; step--) {
                Layer before = layers.pop();
                trace = stepper.predecessor(before, steps[step], trace);
                steps[step].lay(trace.choice(), walk);
                before.release();
            }
        }
        return walk.toWalk();
    }

    private Stepper stepper() {
        Stepper idle = idleSteppers.poll();
        return idle != null ? idle : new Stepper(values, lease);
    }
}
