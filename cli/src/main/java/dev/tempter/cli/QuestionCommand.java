package dev.tempter.cli;

import dev.tempter.cli.output.BatchRun;
import dev.tempter.cli.output.Plan;
import dev.tempter.cli.output.Shard;
import dev.tempter.cli.output.Share;
import dev.tempter.cli.output.Splitting;
import dev.tempter.cli.verify.Retry;
import dev.tempter.common.Failure;
import dev.tempter.common.FormOptions;
import dev.tempter.common.Output;
import dev.tempter.common.RuleChoices;
import dev.tempter.common.Source;
import dev.tempter.common.Streams;
import dev.tempter.common.TimeConverter;
import dev.tempter.internal.read.Dialect;
import dev.tempter.internal.read.Forms;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.Limits;
import dev.tempter.internal.work.Question;
import dev.tempter.internal.work.Selection;
import dev.tempter.internal.write.Style;
import dev.tempter.parallel.internal.batch.Job;
import dev.tempter.parallel.internal.split.Schedules;
import java.nio.file.Path;
import java.time.Duration;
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

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Write here; the file appears once it is whole. A name ending in .gz or .zst compresses.")
    @Nullable
    Output output;

    @Option(names = "--output-dir", paramLabel = "DIR", description = "Write a result for each input into this folder.")
    @Nullable
    Path outputFolder;

    @Option(
            names = "--resume",
            description = "Refuse to start afresh if the output has a checkpoint that does not match.")
    boolean resume;

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default), jsonl or csv.")
    Style.@Nullable Syntax chosenSyntax;

    @Option(
            names = "--shard",
            paramLabel = "I/N",
            converter = Shard.Converter.class,
            description = "Answer only share I of N, counted from 1. The shares are about equal in bytes.")
    Shard shard = Shard.WHOLE;

    @Option(
            names = "--retry",
            paramLabel = "RESULTS",
            description = "Keep the decided lines of an earlier result, and solve only its UNKNOWN and ERROR cases.")
    @Nullable
    String retry;

    @Option(names = "--time", description = "Add each case's time in nanoseconds to jsonl or csv.")
    boolean times;

    @Option(names = "--undecided", paramLabel = "FILE", description = "Save the UNKNOWN cases as a case file.")
    @Nullable
    Output undecided;

    @Option(names = "--keep-going", description = "Print ERROR for a faulty case and go on; exit with 2 at the end.")
    boolean keepGoing;

    @Option(names = "--strict", description = "Take only the judge's own layout, and require the final 0 0 0.")
    boolean strict;

    @Mixin
    FormOptions form = new FormOptions();

    @Option(
            names = "--progress",
            paramLabel = "TIME",
            converter = TimeConverter.class,
            description = "Log a progress line this often, such as 60s, instead of the bar that a terminal gets.")
    @Nullable
    Duration progress;

    @Option(
            names = "--stats",
            description = "Print speeds, and each stage's share of the cases and of the time, on standard error.")
    boolean stats;

    private final Streams streams;

    QuestionCommand(Streams streams) {
        this.streams = streams;
    }

    static @Nullable QuestionCommand named(String name, Streams streams) {
        return switch (name) {
            case "solve" -> new Questions.Solve(streams);
            case "lengths" -> new Questions.AllLengths(streams);
            case "longest" -> new Questions.Longest(streams);
            case "count" -> new Questions.Count(streams);
            case "walks" -> new Questions.Walks(streams);
            default -> null;
        };
    }

    abstract Question question();

    boolean wantsWalks() {
        return false;
    }

    Selection selection() {
        return Selection.ALL;
    }

    abstract RuleChoices solving();

    Splitting splitting() {
        return new Splitting(Schedules.DEFAULT, null);
    }

    @Override
    public Integer call() {
        Output file = output == null ? Output.STANDARD : output;
        checkCombination();
        Source retried = retry == null ? null : Source.of(retry);
        Style.Syntax syntax = chosenSyntax != null
                ? chosenSyntax
                : file.isNamed("csv")
                        ? Style.Syntax.CSV
                        : file.isNamed("jsonl|ndjson")
                                ? Style.Syntax.JSONL
                                : retried != null && retried.size() >= 0
                                        ? Retry.syntaxOf(retried, streams)
                                        : Style.Syntax.TEXT;
        if (times && syntax == Style.Syntax.TEXT) {
            throw Failure.usage("--time needs --format jsonl or --format csv");
        }
        Settings settings = solving().settings();
        int threads = solving().threads();
        List<Source> sources = Source.all(files);
        boolean typed = sources.size() == 1
                && sources.get(0).path() == null
                && streams.isTerminal().test(0);
        Dialect dialect = new Dialect(strict, form.concatenated, keepGoing, typed && !form.concatenated);
        boolean needsSteps =
                question() == Question.SOLVE || question() == Question.COUNT || question() == Question.WALKS;
        Forms forms = form.forms(dialect, needsSteps, undecided != null);
        List<Share> shares = shard.sharesOf(sources);
        Job job = new Job(
                settings,
                dialect,
                new Style(question(), syntax, wantsWalks(), times, form.records != null),
                file.compression(),
                undecided != null,
                Job.CHUNK_BYTES,
                selection());
        return BatchRun.execute(
                new Plan(
                        job,
                        threads,
                        splitting(),
                        shares,
                        retried,
                        forms,
                        file,
                        outputFolder,
                        undecided,
                        resume,
                        fingerprint(settings, syntax, shares),
                        progress,
                        stats),
                streams);
    }

    /** Checkpoints store this text, so a later version must produce the same for the same options. */
    private String fingerprint(Settings settings, Style.Syntax syntax, List<Share> shares) {
        return (question() + " " + syntax).toLowerCase(Locale.ROOT)
                + (wantsWalks() ? " path" : "")
                + (times ? " time" : "")
                + (strict ? " strict" : "")
                + (form.concatenated ? " concatenated" : "")
                + (keepGoing ? " keep-going" : "")
                + (undecided != null ? " undecided" : "")
                + (solving().timeout != null ? " timeout=" + settings.limits().timeoutNanos() + "ns" : "")
                + (solving().maxNodes != Limits.UNLIMITED ? " max-nodes=" + solving().maxNodes : "")
                + (selection().sampled() ? " seed=" + selection().seed() : "")
                + (selection().most() != Selection.ALL.most()
                        ? " most=" + selection().most()
                        : "")
                + (retry != null ? " retry" : "")
                + (shard.count() > 1
                        ? " shard=" + shard.number() + "/" + shard.count() + " bytes="
                                + shares.get(0).from() + "-"
                                + shares.get(shares.size() - 1).to()
                        : "")
                + form.fingerprint();
    }

    private void checkCombination() {
        if (output != null && outputFolder != null) {
            throw Failure.usage("-o and --output-dir exclude each other");
        }
        if (outputFolder != null && (retry != null || shard.count() > 1)) {
            throw Failure.usage("--shard and --retry make one result, so they take -o and not --output-dir");
        }
        if (retry != null && (question() == Question.WALKS || retry.equals("-"))) {
            throw Failure.usage("--retry needs a file with one line for each case, which walks does not write");
        }
    }
}
