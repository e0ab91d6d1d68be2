package dev.tempter.internal.work;

import java.util.ArrayList;
import java.util.List;

/**
 * The techniques in use.
 *
 * @param mask a {@link Technique#bit} for each
 * @param experiments the rules on trial that the mask may switch on
 */
public record Techniques(int mask, List<ExperimentalRule.Registered> experiments) {
    public static final Techniques NONE = new Techniques(0);
    public static final Techniques DEFAULT = new Techniques((1 << Technique.STANDARD.size()) - 1);

    private static final int BLIND_TO_CELLS = Technique.PARITY.bit()
            | Technique.MANHATTAN.bit()
            | Technique.STRETCH.bit()
            | Technique.TABLE.bit()
            | Technique.ORDERING.bit();

    private static final int FOR_SURVEYS = Technique.COLOURS.bit()
            | Technique.DEAD_ENDS.bit()
            | Technique.DISTANCE.bit()
            | Technique.REACH.bit()
            | Technique.BLOCKS.bit()
            | Technique.STRETCH.bit();

    /** Standard techniques alone. */
    public Techniques(int mask) {
        this(mask, List.of());
    }

    public boolean has(Technique technique) {
        return technique.in(mask);
    }

    /** Whether any rule is on that needs more of a position than its head and its steps. */
    public boolean looksAtCells() {
        return (mask & ~BLIND_TO_CELLS) != 0;
    }

    /** Whether all are on that the lanes and the dive use at once, to close in on a board's lengths from both sides. */
    public boolean canSurvey() {
        return (mask & FOR_SURVEYS) == FOR_SURVEYS;
    }

    public Techniques with(Technique technique) {
        return new Techniques(mask | technique.bit(), experiments);
    }

    public Techniques without(Technique technique) {
        return new Techniques(mask & ~technique.bit(), experiments);
    }

    /** The rules on trial that are switched on: normally none. */
    public ExperimentalRule.Registered[] experimentsInUse() {
        List<ExperimentalRule.Registered> inUse = new ArrayList<>();
        for (ExperimentalRule.Registered experiment : experiments) {
            if (has(experiment.technique())) {
                inUse.add(experiment);
            }
        }
        return inUse.toArray(new ExperimentalRule.Registered[0]);
    }
}
