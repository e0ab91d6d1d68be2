package dev.tempter.cli.lab;

import dev.tempter.bench.result.Figures;
import dev.tempter.bench.workload.Generator;
import dev.tempter.bench.workload.Hunt;
import dev.tempter.common.Output;
import java.util.List;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code tempter bench hunt}. */
@Command(
        name = "hunt",
        description = "Hill-climb to the puzzles of at most 64 cells that cost auto the most, and write them.",
        footer = {"%nExample:", "  tempter bench hunt --climbs 200 --seed 2 -o worst.txt"})
final class HuntCommand extends LabCommand {
    private static final int MAX_COUNT = 1_000_000;

    @Option(names = "--climbs", paramLabel = "N", description = "Independent climbs. Default: ${DEFAULT-VALUE}.")
    int climbs = 64;

    @Option(names = "--moves", paramLabel = "N", description = "Changes in each climb. Default: ${DEFAULT-VALUE}.")
    int moves = 2000;

    @Option(names = "--keep", paramLabel = "N", description = "The most finds to write. Default: ${DEFAULT-VALUE}.")
    int keep = 32;

    @Option(names = "--seed", paramLabel = "S", description = "Default: 1.")
    long seed = 1;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Default: standard output.")
    Output output = Output.STANDARD;

    @Override
    void run() {
        within(1, MAX_COUNT, climbs, "--climbs");
        within(1, MAX_COUNT, moves, "--moves");
        within(1, MAX_COUNT, keep, "--keep");
        Output.check(List.of(output), List.of());
        List<Hunt.Find> finds = Hunt.best(keep, seed, climbs, moves);
        String texts = finds.stream().map(find -> find.puzzle().text()).collect(Collectors.joining());
        output.write(streams, texts + Generator.TERMINATOR);
        double slowest = finds.stream().mapToDouble(new Hunt()::warmSeconds).reduce(0, Math::max);
        String worst = finds.get(0).nodes() + "; the worst warm time: " + Figures.time(slowest);
        note(finds.size() + " finds; the most nodes: " + worst);
    }
}
