package dev.tempter.internal.chain;

import dev.tempter.internal.search.Workers;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.MemoryLease;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Question;
import dev.tempter.internal.work.Stage;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Shares the time among the methods of a {@link Table}, until an {@link Inquiry} is answered.
 *
 * <p><b>An estimate may order or delay a method, but never remove it, and every run is capped while another method waits.</b>
 * A method answers, or overruns and is next due at four times the budget, or is impossible and drops out. So whatever any one
 * method settles, the schedule settles within a fixed multiple of that work. It gives up only at the user's limit, or when a
 * block has no method left. Each block has its {@link Agenda}, and the blocks keep in step.
 */
public record Schedule(Settings settings, Workers workers, MemoryLease lease, Meter meter) {
    /** Returns the stage of the method that ran last, or null if none had to. If no answer came, the meter has stopped. */
    public @Nullable Stage settle(Table table, Inquiry inquiry) {
        List<Agenda> open = new ArrayList<>();
        for (Block block : inquiry.chain().blocks()) {
            open.add(new Agenda(table, inquiry, block, settings));
        }
        Stage last = null;
        while (!isOver(inquiry)) {
            open.removeIf(agenda -> !agenda.isOpen());
            last = takeTurns(due(open, inquiry), inquiry);
        }
        return last;
    }

    private boolean isOver(Inquiry inquiry) {
        return inquiry.isAnswered() || meter.poll();
    }

    /** The agendas whose next turns are due at about the least scale; none if the question cannot be answered. */
    private List<Agenda> due(List<Agenda> open, Inquiry inquiry) {
        double least = Double.POSITIVE_INFINITY;
        Agenda stuck = null;
        for (Agenda agenda : open) {
            least = Math.min(least, agenda.plan());
            stuck = Double.isInfinite(agenda.due()) ? agenda : stuck;
        }
        // For one T, the other blocks may still decide.
        if (stuck != null && (Double.isInfinite(least) || inquiry.question() != Question.SOLVE)) {
            meter.stopFor(stuck.obstacle());
            return List.of();
        }
        double limit = 2 * least;
        List<Agenda> due = new ArrayList<>(open);
        due.removeIf(agenda -> agenda.due() > limit);
        return due;
    }

    private @Nullable Stage takeTurns(List<Agenda> due, Inquiry inquiry) {
        Chain chain = inquiry.chain();
        @Nullable Stage[] last = {null};
        List<Agenda> brief = new ArrayList<>();
        List<Agenda> lengthy = new ArrayList<>();
        for (Agenda agenda : due) {
            (agenda.isLong() ? lengthy : brief).add(agenda);
        }
        workers.forEach(brief.size(), meter, (index, own) -> {
            if (!own.poll()) {
                last[0] = brief.get(index).take(Workers.ALONE, lease, own);
            }
        });
        chain.update();
        for (Agenda agenda : lengthy) {
            if (agenda.isOpen() && !isOver(inquiry)) {
                meter.expectLongCase();
                last[0] = agenda.take(workers, lease, meter);
                chain.update();
            }
        }
        meter.noteRange(chain.known().max(), chain.possible().max());
        return last[0];
    }
}
