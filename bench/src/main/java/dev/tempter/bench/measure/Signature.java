package dev.tempter.bench.measure;

import dev.tempter.Engine;
import dev.tempter.bench.workload.Preset;
import dev.tempter.bench.workload.Workload;
import dev.tempter.internal.policy.Policy;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.Counters.Tally;
import java.util.HexFormat;
import java.util.zip.CRC32;

/**
 * A fingerprint of the solver: the nodes that it spends on a fixed workload on one thread, and a checksum of its answers.
 * The nodes change only when the search does, and the checksum never should.
 */
public final class Signature {
    private static final long SEED = 1;

    private final CRC32 answers = new CRC32();
    private long nodes;

    private Signature() {}

    public static String compute() {
        Signature signature = new Signature();
        signature.add(Preset.JUDGE, 20_000, Engine.AUTO);
        signature.add(Preset.LIVE6, 5_000, Engine.AUTO);
        signature.add(Preset.LIVE8, 2_000, Engine.AUTO);
        signature.add(Preset.EDGE8, 200, Engine.AUTO);
        signature.add(Preset.EDGE6, 500, Engine.SEARCH);
        signature.add(Preset.EDGE6, 500, Engine.SWEEP);
        return signature.nodes + " nodes, answers " + HexFormat.of().toHexDigits((int) signature.answers.getValue());
    }

    private void add(Preset preset, int cases, Engine engine) {
        Workload workload = preset.workload(cases, SEED);
        Policy policy = new Policy(Settings.DEFAULT.withEngine(engine), Workers.ALONE);
        for (int index = 0; index < cases; index++) {
            answers.update(Reference.letter(workload.solve(index, policy).verdict()));
        }
        nodes += policy.meter().counters().get(Tally.NODES);
    }
}
