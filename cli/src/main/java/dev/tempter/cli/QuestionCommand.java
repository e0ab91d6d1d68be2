package dev.tempter.cli;

import static dev.tempter.common.Failure.refuseIf;

import dev.tempter.cli.output.BatchRun;
import dev.tempter.cli.output.OutputOptions;
import dev.tempter.cli.output.Plan;
import dev.tempter.cli.output.RunOptions;
import dev.tempter.cli.verify.ResultReader;
import dev.tempter.cli.verify.Retry;
import dev.tempter.common.FormOptions;
import dev.tempter.common.SolverChoices;
import dev.tempter.common.Source;
import dev.tempter.common.Streams;
import dev.tempter.internal.read.Dialect;
import dev.tempter.internal.read.Forms;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.Question;
import dev.tempter.internal.work.Selection;
import dev.tempter.internal.write.Style;
import dev.tempter.parallel.internal.batch.Job;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Turns the options of a question into a plan, and has it carried out. It has the options of all questions. */
final class QuestionCommand implements Callable<Integer> {
    private static final long DEFAULT_SEED = 1;

    @Parameters(paramLabel = "FILE", description = "Case files, plain, gzip or zstd. None, or -, is standard input.")
    List<String> files = new ArrayList<>();

    @Option(names = "--path", description = "Print the walk too, as moves from UDLR.")
    boolean path;

    @Option(names = "--by-length", description = "Ignore T, and print LENGTH:COUNT for every length that has a walk.")
    boolean byLength;

    @Option(names = "--total", description = "Ignore T, and print the number of walks of all lengths together.")
    boolean total;

    @Option(
            names = "--limit",
            paramLabel = "N",
            description = "Print at most N walks of a case. A case that has more is reported, with status 3.")
    private @Nullable Long limit;

    @Option(
            names = "--sample",
            paramLabel = "N",
            description = "Print N walks of a case, drawn independently and uniformly.")
    private @Nullable Long samples;

    @Option(names = "--seed", paramLabel = "S", description = "Fixes the samples, within one version. Default: 1.")
    void seed(long value) {
        seed = value;
    }

    private @Nullable Long seed;

    @Mixin
    OutputOptions outputs = new OutputOptions();

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "text, jsonl or csv. Default: as -o says, or text.")
    Style.@Nullable Syntax chosenSyntax;

    @Mixin
    SolverChoices solving = new SolverChoices();

    @Mixin
    RunOptions run = new RunOptions();

    @Option(names = "--retry", paramLabel = "RESULTS", description = "Solve only their UNKNOWN and ERROR cases again.")
    private @Nullable String retry;

    @Option(names = "--time", description = "Add each case's time in nanoseconds to jsonl or csv.")
    boolean times;

    @Option(names = "--keep-going", description = "Print ERROR for a faulty case and go on; exit with 2 at the end.")
    boolean keepGoing;

    @Option(names = "--strict", description = "Take only the judge's own layout, and require the final 0 0 0.")
    boolean strict;

    @Mixin
    FormOptions form = new FormOptions();

    private final Question named;
    private final Streams streams;

    QuestionCommand(Question named, Streams streams) {
        this.named = named;
        this.streams = streams;
    }

    @Override
    public Integer call() {
        refuseIf(byLength && total, "--by-length and --total exclude each other");
        refuseIf(outputs.folder != null && outputs.file != null, "-o and --output-dir exclude each other");
        boolean oneResult = retry != null || run.shard.count() > 1;
        refuseIf(outputs.folder != null && oneResult, "--shard and --retry take -o and not --output-dir");
        refuseIf("-".equals(retry), "--retry needs a file");
        Settings settings = solving.settings();
        if (outputs.trace != null) {
            solving.requireSplits(settings, "--trace");
        }
        List<Source> sources = Source.all(files);
        ResultReader earlier = retry == null ? null : new ResultReader(Source.of(retry), streams);
        Question question = total ? Question.COUNT_TOTAL : byLength ? Question.COUNT_BY_LENGTH : named;
        boolean walks = path || question == Question.WALKS;
        Style style = new Style(question, syntax(earlier), walks, times, form.records != null);
        refuseIf(times && style.syntax() == Style.Syntax.TEXT, "--time needs --format jsonl or --format csv");
        boolean piped = sources.size() == 1 && sources.get(0).path() == null;
        boolean typed = piped && !form.concatenated && streams.isTerminal().test(0);
        Dialect dialect = new Dialect(strict, form.concatenated, keepGoing, typed);
        boolean needsSteps =
                Set.of(Question.SOLVE, Question.COUNT, Question.WALKS).contains(question);
        boolean keepsHard = outputs.undecided != null;
        Forms forms = form.forms(dialect, needsSteps, keepsHard);
        Job job = new Job(settings, dialect, style, outputs.compression(), keepsHard, Job.CHUNK_BYTES, selection());
        Retry retried = earlier == null ? null : new Retry(earlier, style, sources);
        String options = fingerprint(job) + run.shard.fingerprint(sources) + form.fingerprint();
        return BatchRun.execute(new Plan(job, solving, sources, forms, run, outputs, retried, options), streams);
    }

    private Style.Syntax syntax(@Nullable ResultReader earlier) {
        if (chosenSyntax != null) {
            return chosenSyntax;
        }
        if (outputs.file != null && outputs.file.isNamed("csv|jsonl|ndjson")) {
            return outputs.file.isNamed("csv") ? Style.Syntax.CSV : Style.Syntax.JSONL;
        }
        return earlier == null ? Style.Syntax.TEXT : earlier.syntax;
    }

    private Selection selection() {
        refuseIf(limit != null && samples != null, "--limit and --sample exclude each other");
        refuseIf(seed != null && samples == null, "--seed needs --sample");
        refuseIf(limit != null && limit < 1, "--limit must be at least 1");
        refuseIf(samples != null && samples < 1, "--sample must be at least 1");
        if (samples != null) {
            return Selection.sample(samples, seed == null ? DEFAULT_SEED : seed);
        }
        return limit == null ? Selection.ALL : Selection.first(limit);
    }

    /** Checkpoints store this text, so a later version must produce the same for the same options. */
    private String fingerprint(Job job) {
        Selection walks = job.selection();
        return (job.style().question() + " " + job.style().syntax()).toLowerCase(Locale.ROOT)
                + (job.style().walks() ? " path" : "")
                + (times ? " time" : "")
                + (strict ? " strict" : "")
                + (form.concatenated ? " concatenated" : "")
                + (keepGoing ? " keep-going" : "")
                + (job.keepUndecided() ? " undecided" : "")
                + (walks.sampled() ? " seed=" + walks.seed() : "")
                + (walks.most() != Selection.ALL.most() ? " most=" + walks.most() : "")
                + (retry != null ? " retry" : "");
    }
}
