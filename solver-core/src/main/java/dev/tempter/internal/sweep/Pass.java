package dev.tempter.internal.sweep;

import dev.tempter.internal.board.Edges;
import dev.tempter.internal.work.Crew;
import dev.tempter.internal.work.Meter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** One run of a wide sweep, leg by leg, and if need be the way back that recovers a walk. */
final class Pass {
    private final Step[] steps;
    private final Values values;
    private final Lease lease;
    private final List<Leg> legs = new ArrayList<>();
    private final Queue<Stepper> idleSteppers = new ConcurrentLinkedQueue<>();

    Pass(Step[] steps, Values values, Lease lease) {
        this.steps = steps;
        this.values = values;
        this.lease = lease;
    }

    /**
     * The values of the complete walk, whose first element stands for the last step's least count. All 0 if there is no
     * walk or the meter stopped.
     */
    long[] run(boolean keepLegs, Crew crew, Meter meter) {
        Layer first = new Layer(lease, Layer.KEY_WORDS + values.words(), 1);
        first.records()[first.append(0, 0) + Layer.KEY_WORDS] = 1;
        List<Layer> layers = List.of(first);
        for (int step = 0; step < steps.length && !layers.isEmpty(); ) {
            Leg leg = new Leg(steps, step, layers);
            layers = runLeg(leg, crew, meter);
            step = leg.to();
            if (keepLegs) {
                legs.add(leg);
            } else {
                leg.release();
            }
        }
        for (Layer layer : layers) {
            for (int at = 0; at < layer.end(); at += Layer.KEY_WORDS + values.words()) {
                if (layer.records()[at] == Frontier.DONE) {
                    return Arrays.copyOfRange(
                            layer.records(), at + Layer.KEY_WORDS, at + Layer.KEY_WORDS + values.words());
                }
            }
        }
        return new long[values.words()];
    }

    private List<Layer> runLeg(Leg leg, Crew crew, Meter meter) {
        leg.sortIntoGroups(crew, meter);
        List<Layer> results = Collections.synchronizedList(new ArrayList<>());
        crew.forEach(leg.groups(), meter, (group, own) -> {
            if (own.poll()) {
                return;
            }
            Stepper stepper = stepper();
            stepper.load(leg, group);
            for (int step = leg.from();
                    step < leg.to() && !own.spend(stepper.current().size());
                    step++) {
                stepper.take(step);
                if (leg.groups() == 1 && stepper.current().size() > 2 * Leg.GROUP_STATES) {
                    leg.endAt(step + 1);
                }
            }
            if (stepper.current().size() > 0 && !own.stopped()) {
                results.add(stepper.current().copy());
            }
            idleSteppers.add(stepper);
        });
        return meter.stopped() ? List.of() : results;
    }

    /** A walk with so many even cells. Of each leg, only the one group that the walk passes through is swept again. */
    int[] walk(Graph graph, int evenCells) {
        Edges walk = new Edges(graph.board());
        Stepper stepper = stepper();
        Stepper.Trace trace = new Stepper.Trace(Frontier.DONE, 0, evenCells, 0);
        while (!legs.isEmpty()) {
            Leg leg = legs.remove(legs.size() - 1);
            stepper.load(leg, leg.groupOf(trace.low(), trace.high()));
            leg.release();
            Deque<Layer> layers = new ArrayDeque<>();
            for (int step = leg.from(); step < leg.to(); step++) {
                layers.push(stepper.current().copy());
                stepper.take(step);
            }
            for (int step = leg.to() - 1; step >= leg.from(); step--) {
                Layer before = layers.pop();
                trace = stepper.predecessor(before, step, trace);
                steps[step].lay(trace.choice(), graph, walk);
                before.release();
            }
        }
        return walk.toWalk();
    }

    private Stepper stepper() {
        Stepper idle = idleSteppers.poll();
        return idle != null ? idle : new Stepper(steps, values, lease);
    }
}
