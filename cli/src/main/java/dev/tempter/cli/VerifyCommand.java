package dev.tempter.cli;

import dev.tempter.cli.output.RunOptions;
import dev.tempter.cli.verify.ResultReader;
import dev.tempter.cli.verify.Verification;
import dev.tempter.common.Failure;
import dev.tempter.common.FormOptions;
import dev.tempter.common.LimitChoices;
import dev.tempter.common.Source;
import dev.tempter.common.Streams;
import dev.tempter.internal.read.Dialect;
import dev.tempter.internal.read.Overrides;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.Limits;
import dev.tempter.parallel.internal.batch.Job;
import dev.tempter.parallel.internal.batch.PooledSolver;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Checks a result file against its cases. */
@Command(
        description = "Replay every walk in a result file, and check that it has a line for each case.",
        footer = {
            "%nExample:",
            "  tempter solve --path cases.txt -o out.txt && tempter verify --recheck cases.txt out.txt"
        })
final class VerifyCommand implements Callable<Integer> {
    @Parameters(
            arity = "2..*",
            paramLabel = "CASES... RESULTS",
            hideParamSyntax = true,
            description =
                    "The inputs that the question took, and then what solve, longest or walks printed, in any format.")
    List<String> files = new ArrayList<>();

    @Option(
            names = "--recheck",
            description =
                    "Prove each NO again, and that no walk is longer, by a plain method apart from the solver; and find a walk for each bare YES.")
    boolean recheck;

    @Option(
            names = "--complete",
            description = "RESULTS are from walks, and must hold every walk exactly once; this counts them to see.")
    boolean complete;

    @Mixin
    LimitChoices solving = new LimitChoices();

    @Mixin
    RunOptions run = new RunOptions();

    @Mixin
    FormOptions form = new FormOptions();

    private final Streams streams;

    VerifyCommand(Streams streams) {
        this.streams = streams;
    }

    @Override
    public Integer call() {
        if (!recheck && !complete && (solving.timeout != null || solving.maxNodes != Limits.UNLIMITED)) {
            throw Failure.usage("--timeout and --max-nodes apply only with --recheck or --complete");
        }
        List<Source> sources = Source.all(files);
        Settings settings = solving.settings();
        int threads = solving.threads();
        ResultReader results = new ResultReader(sources.remove(sources.size() - 1), streams);
        Verification.Depth depth = complete
                ? Verification.Depth.COMPLETE
                : recheck ? Verification.Depth.RECHECK : Verification.Depth.WALKS;
        Job job = Job.solve(settings).withDialect(new Dialect(false, form.concatenated, true, false));
        try (PooledSolver solver = new PooledSolver(settings, threads)) {
            Verification verification = new Verification(results, sources, run, depth, solver, job, streams);
            return verification.run(
                    form.forms(job.dialect(), form.steps != Overrides.NO_STEPS || verification.needsSteps(), false));
        }
    }
}
