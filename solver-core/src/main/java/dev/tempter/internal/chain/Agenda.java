package dev.tempter.internal.chain;

import static java.util.Objects.requireNonNull;

import dev.tempter.Engine;
import dev.tempter.Reason;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.MemoryBudget;
import dev.tempter.internal.work.MemoryLease;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Question;
import dev.tempter.internal.work.Stage;
import dev.tempter.internal.work.Stopwatch;
import dev.tempter.internal.work.Technique;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * When each method of a {@link Table} is next due on one block, and with what budget.
 *
 * <p>A method's <em>scale</em> is its budget as a multiple of its first one, and it is due when no other has a smaller scale.
 * An estimate above the budget delays it to the scale that would cover the estimate, but by no more than the table's doubt.
 * If that is far enough, the budget follows the estimate. If not, the method runs with the small budget that it had.
 */
final class Agenda {
    /** A method that overruns starts afresh, so each budget is several times the last. */
    private static final int GROWTH = 4;

    /** A run that is expected to finish may take so many times its estimate, since an overrun loses all of its work. */
    private static final int MARGIN = 8;

    /** Blocks take turns up to this long side by side, each on one thread. A longer turn has all the threads. */
    private static final double SHORT_NANOS = 2e7;

    /** A day's work. More memory would not help a method that expects to need this. */
    private static final double HOPELESS_NANOS = 1e14;

    /** A method that has not dropped out. */
    private final class Entry {
        private final Method method;
        private final Stage stage;
        private final double firstNanos;
        private final double nanosPerNode;
        private double scale = 1;
        private int runs;

        Entry(Table.Row row, Stage stage) {
            this.method = row.method().get();
            this.stage = stage;
            firstNanos = row.firstNanos(block);
            nanosPerNode = row.nanosPerNode();
        }

        double nanos(double nodes) {
            return nodes * nanosPerNode * method.weight(inquiry, block);
        }
    }

    private final Inquiry inquiry;
    private final Block block;
    private final Settings settings;
    private final double doubt;
    private final List<Entry> entries = new ArrayList<>();
    private Reason obstacle = Reason.WIDTH;

    // The next turn, as of the latest plan.
    private @Nullable Entry next;
    private double due;
    private double nanos;

    Agenda(Table table, Inquiry inquiry, Block block, Settings settings) {
        this.inquiry = inquiry;
        this.block = block;
        this.settings = settings;
        doubt = table.doubt();
        for (Table.Row row : table.rows()) {
            Stage stage = row.stageUnder(settings);
            if (stage != null) {
                entries.add(new Entry(row, stage));
            }
        }
    }

    boolean isOpen() {
        return !inquiry.wanted(block).isEmpty();
    }

    /** Chooses the next turn; returns the scale at which it is due, which is infinite if no method is left. */
    double plan() {
        due = Double.POSITIVE_INFINITY;
        next = null;
        for (Entry entry : entries) {
            if (entry.scale < due) {
                double needed = entry.nanos(entry.method.estimate(inquiry, block)) / entry.firstNanos;
                double latest = entry.method.isSure() ? Double.MAX_VALUE : doubt * entry.scale;
                double own = Math.max(entry.scale, Math.min(needed, latest));
                if (own < due) {
                    next = entry;
                    due = own;
                    nanos = entry.firstNanos * Math.max(entry.scale, needed <= latest ? MARGIN * needed : 0);
                }
            }
        }
        // The last method has nobody to make way for.
        nanos = entries.size() == 1 ? Double.POSITIVE_INFINITY : nanos;
        return due;
    }

    double due() {
        return due;
    }

    /** Whether the next turn is worth all the threads. Most first turns end long before their budgets. */
    boolean isLong() {
        return entries.size() == 1 || (due > 1 && nanos > SHORT_NANOS);
    }

    /** Why the block is still open when no method is left. */
    Reason obstacle() {
        return obstacle;
    }

    /** Takes the planned turn; returns its method's stage. Every run of every method passes through here. */
    Stage take(Workers threads, MemoryLease memory, Meter meter) {
        Entry entry = requireNonNull(next);
        boolean last = entries.size() == 1;
        boolean again = false;
        long before = meter.nodes();
        double nanosPerNode = entry.nanos(1);
        String activity = Stopwatch.turnTo(entry.stage.label());
        meter.capAfter((long) Math.ceil(nanos / nanosPerNode));
        try (MemoryLease lease = memory.part()) {
            again = entry.method.run(
                    new Turn(inquiry, block, entry.runs++, isLong(), last, settings, threads, lease, meter));
        } catch (MemoryBudget.Exceeded | OutOfMemoryError tooLarge) {
            obstacle = nanosPerNode * entry.method.estimate(inquiry, block) < HOPELESS_NANOS ? Reason.MEMORY : obstacle;
            if (inquiry.question() == Question.WALKS) {
                // Another method would number the walks differently, and samples must not depend on the memory.
                entries.clear();
            }
        } finally {
            meter.uncap();
            Stopwatch.turnTo(activity);
        }
        double spent = Math.min(nanos, nanosPerNode * (meter.nodes() - before));
        entry.scale = Math.max(entry.scale * (entry.method.isSure() ? 1 : GROWTH), GROWTH * spent / entry.firstNanos);
        // Whoever names an engine does not want it spared, so a technique then runs only once.
        boolean spares = entry.stage instanceof Technique && settings.engine() != Engine.AUTO;
        if (!again || spares || last) {
            entries.remove(entry);
        }
        return entry.stage;
    }
}
