package dev.tempter.cli;

import dev.tempter.cli.output.BatchRun;
import dev.tempter.cli.output.OutputOptions;
import dev.tempter.cli.output.Plan;
import dev.tempter.cli.output.RunOptions;
import dev.tempter.cli.output.Share;
import dev.tempter.cli.verify.ResultReader;
import dev.tempter.cli.verify.Retry;
import dev.tempter.common.Failure;
import dev.tempter.common.FormOptions;
import dev.tempter.common.Output;
import dev.tempter.common.RuleChoices;
import dev.tempter.common.Source;
import dev.tempter.common.Streams;
import dev.tempter.internal.read.Dialect;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.Question;
import dev.tempter.internal.work.Selection;
import dev.tempter.internal.write.Style;
import dev.tempter.parallel.internal.batch.Job;
import dev.tempter.parallel.internal.split.Schedule;
import dev.tempter.parallel.internal.split.Schedules;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What the questions share: inputs, outputs and limits. */
abstract class QuestionCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "Case files, plain, gzip or zstd. None, or -, is standard input.")
    List<String> files = new ArrayList<>();

    @Mixin
    OutputOptions outputs = new OutputOptions();

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "text, jsonl or csv. Default: as the output's name says, or text.")
    Style.@Nullable Syntax chosenSyntax;

    @Mixin
    RunOptions run = new RunOptions();

    @Option(names = "--keep-going", description = "Print ERROR for a faulty case and go on; exit with 2 at the end.")
    boolean keepGoing;

    @Option(names = "--strict", description = "Take only the judge's own layout, and require the final 0 0 0.")
    boolean strict;

    @Mixin
    FormOptions form = new FormOptions();

    @Option(
            names = "--stats",
            description = "Print speeds, and each stage's share of the cases and of the time, on standard error.")
    boolean stats;

    // Each is an option of those questions that take it.
    boolean path;
    boolean times;

    @Nullable
    String retry;

    @Nullable
    Output trace;

    private final Streams streams;

    QuestionCommand(Streams streams) {
        this.streams = streams;
    }

    abstract Question question();

    abstract RuleChoices solving();

    Selection selection() {
        return Selection.ALL;
    }

    Schedule schedule() {
        return Schedules.DEFAULT;
    }

    @Override
    public Integer call() {
        if (outputs.folder != null && outputs.file != null) {
            throw Failure.usage("-o and --output-dir exclude each other");
        }
        if (outputs.folder != null && (retry != null || run.shard.count() > 1)) {
            throw Failure.usage("--shard and --retry make one result, so they take -o and not --output-dir");
        }
        if ("-".equals(retry)) {
            throw Failure.usage("--retry needs a file");
        }
        Settings settings = solving().settings();
        List<Source> sources = Source.all(files);
        ResultReader earlier = retry == null ? null : new ResultReader(Source.of(retry), streams);
        Style style = new Style(question(), syntax(earlier), path, times, form.records != null);
        if (times && style.syntax() == Style.Syntax.TEXT) {
            throw Failure.usage("--time needs --format jsonl or --format csv");
        }
        boolean typed = sources.size() == 1
                && sources.get(0).path() == null
                && streams.isTerminal().test(0);
        Dialect dialect = new Dialect(strict, form.concatenated, keepGoing, typed && !form.concatenated);
        boolean needsSteps =
                question() == Question.SOLVE || question() == Question.COUNT || question() == Question.WALKS;
        boolean keepsUndecided = outputs.undecided != null;
        Job job = new Job(
                settings, dialect, style, outputs.result().compression(), keepsUndecided, Job.CHUNK_BYTES, selection());
        Plan plan = new Plan(
                job,
                solving().threads(),
                schedule(),
                sources,
                form.forms(dialect, needsSteps, keepsUndecided),
                run,
                outputs,
                earlier == null ? null : new Retry(earlier, style, sources),
                trace,
                fingerprint(style, run.shard.sharesOf(sources)),
                stats);
        return BatchRun.execute(plan, streams);
    }

    private Style.Syntax syntax(@Nullable ResultReader earlier) {
        if (chosenSyntax != null) {
            return chosenSyntax;
        }
        if (outputs.file != null && outputs.file.isNamed("csv|jsonl|ndjson")) {
            return outputs.file.isNamed("csv") ? Style.Syntax.CSV : Style.Syntax.JSONL;
        }
        return earlier == null ? Style.Syntax.TEXT : earlier.syntax();
    }

    /** Checkpoints store this text, so a later version must produce the same for the same options. */
    private String fingerprint(Style style, List<Share> shares) {
        Selection walks = selection();
        String bytes =
                shares.get(0).from() + "-" + shares.get(shares.size() - 1).to();
        return (style.question() + " " + style.syntax()).toLowerCase(Locale.ROOT)
                + (path ? " path" : "")
                + (times ? " time" : "")
                + (strict ? " strict" : "")
                + (form.concatenated ? " concatenated" : "")
                + (keepGoing ? " keep-going" : "")
                + (outputs.undecided != null ? " undecided" : "")
                + (walks.sampled() ? " seed=" + walks.seed() : "")
                + (walks.most() != Selection.ALL.most() ? " most=" + walks.most() : "")
                + (retry != null ? " retry" : "")
                + (run.shard.count() > 1
                        ? " shard=" + run.shard.number() + "/" + run.shard.count() + " bytes=" + bytes
                        : "")
                + form.fingerprint();
    }
}
