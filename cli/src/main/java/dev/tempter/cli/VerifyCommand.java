package dev.tempter.cli;

import static dev.tempter.common.Failure.refuseIf;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tempter.cli.output.Progress;
import dev.tempter.cli.output.Reporter;
import dev.tempter.cli.output.RunOptions;
import dev.tempter.cli.output.Share;
import dev.tempter.cli.verify.Findings;
import dev.tempter.cli.verify.ResultReader;
import dev.tempter.cli.verify.SecondOpinion;
import dev.tempter.cli.verify.Verification;
import dev.tempter.cli.verify.Verification.Depth;
import dev.tempter.common.Exit;
import dev.tempter.common.Failure;
import dev.tempter.common.FormOptions;
import dev.tempter.common.LimitChoices;
import dev.tempter.common.Source;
import dev.tempter.common.Streams;
import dev.tempter.internal.read.Dialect;
import dev.tempter.internal.read.Fault;
import dev.tempter.internal.read.Forms;
import dev.tempter.internal.read.Overrides;
import dev.tempter.internal.work.Limits;
import dev.tempter.parallel.internal.batch.Delivery;
import dev.tempter.parallel.internal.batch.Job;
import dev.tempter.parallel.internal.batch.Pipeline;
import dev.tempter.parallel.internal.batch.Sink;
import dev.tempter.parallel.internal.io.Input;
import dev.tempter.parallel.internal.pool.Pool;
import dev.tempter.parallel.internal.split.PoolWorkers;
import java.io.IOException;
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
        refuseIf(files.size() < 2, "verify needs the files of cases, and then the results");
        boolean limited = solving.timeout != null || solving.maxNodes != Limits.UNLIMITED;
        refuseIf(limited && !recheck && !complete, "--timeout and --max-nodes apply only with --recheck or --complete");
        Job job = Job.solve(solving.settings()).withDialect(new Dialect(false, form.concatenated, true, false));
        List<Source> inputs = Source.all(files);
        ResultReader results = new ResultReader(inputs.remove(inputs.size() - 1), streams);
        List<Share> shares = run.shard.sharesOf(inputs);
        Progress progress = new Progress(streams, shares, run.progress, false);
        Findings findings = new Findings(streams, progress::eraseBar);
        try (Pool pool = new Pool(solving.threads())) {
            Depth depth = new Depth(recheck, complete, new SecondOpinion(job.settings(), new PoolWorkers(pool)));
            Verification check = new Verification(results, inputs, depth, findings);
            Forms forms = form.forms(job.dialect(), form.steps != Overrides.NO_STEPS || check.needsSteps(), false);
            for (Share share : shares) {
                Input input = share.source().toInput(streams, forms.recogniser(share.source()));
                Share.Located part = share.locate(input, pool, job, true);
                Sink sink = new Reporter(part, delivery -> report(delivery, input, findings), progress, true);
                try {
                    new Pipeline(pool, job).run(part.input(), part.start(), check.tasksFor(input.name()), sink);
                } catch (IOException failure) {
                    throw Failure.reading(input.name(), failure);
                }
            }
            return check.sumUp();
        }
    }

    /** A faulty case may have its ERROR, but any other fault of the input ends the check. */
    private static void report(Delivery delivery, Input input, Findings findings) {
        findings.print(new String(delivery.bytes(), 0, (int) delivery.length(), UTF_8), Exit.REFUTED);
        for (Fault fault : delivery.faults()) {
            if (fault.caseNumber() == 0
                    || fault.caseNumber() > delivery.resumePoint().answered()) {
                throw Failure.at(fault.message(input.name()));
            }
        }
    }
}
