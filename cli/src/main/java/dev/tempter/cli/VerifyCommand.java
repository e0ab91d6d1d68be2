package dev.tempter.cli;

import dev.tempter.cli.verify.ListVerification;
import dev.tempter.cli.verify.ResultReader;
import dev.tempter.cli.verify.SecondOpinion;
import dev.tempter.cli.verify.Verification;
import dev.tempter.common.Failure;
import dev.tempter.common.FormOptions;
import dev.tempter.common.Source;
import dev.tempter.common.Streams;
import dev.tempter.internal.experiments.Settings;
import dev.tempter.internal.read.Dialect;
import dev.tempter.internal.read.Overrides;
import dev.tempter.internal.work.Limits;
import dev.tempter.parallel.internal.batch.Job;
import dev.tempter.parallel.internal.batch.Pipeline;
import dev.tempter.parallel.internal.io.Input;
import dev.tempter.parallel.internal.pool.Pool;
import dev.tempter.parallel.internal.split.PoolWorkers;
import java.io.IOException;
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
    @Parameters(index = "0", paramLabel = "CASES", description = "The case file.")
    String cases = "";

    @Parameters(
            index = "1",
            paramLabel = "RESULTS",
            description = "What solve, longest or walks printed for it, in any format.")
    String results = "";

    @Option(
            names = "--recheck",
            description = "Decide each NO again with a different engine, and find a walk for each bare YES.")
    boolean recheck;

    @Option(
            names = "--complete",
            description = "RESULTS are from walks, and must hold every walk exactly once; this counts them to see.")
    boolean complete;

    @Mixin
    SolvingOptions solving = new SolvingOptions();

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
        List<Source> sources = Source.all(List.of(cases, results));
        Source caseSource = sources.get(0);

        try (Pool pool = new Pool(solving.threads());
                ResultReader claims = new ResultReader(sources.get(1), streams)) {
            Dialect dialect = new Dialect(false, form.concatenated, true, false);
            boolean lists = complete || claims.beginsWithWalks();
            boolean needsSteps = lists || form.steps != Overrides.NO_STEPS || !claims.beginsWithLongest();
            Input input = caseSource.toInput(streams, form.forms(dialect, needsSteps, false));
            Job job = Job.solve(Settings.DEFAULT).withDialect(dialect);
            SecondOpinion second =
                    recheck || complete ? new SecondOpinion(solving.limits(), new PoolWorkers(pool)) : null;
            Pipeline pipeline = new Pipeline(pool, job);
            return lists
                    ? new ListVerification(claims, pool, second, complete, streams).run(pipeline, input)
                    : new Verification(claims, second).run(pipeline, input, streams);
        } catch (IOException failure) {
            throw Failure.reading(caseSource.name(), failure);
        }
    }
}
