package dev.tempter.cli.output;

import static dev.tempter.common.Failure.refuseIf;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tempter.common.Draft;
import dev.tempter.common.Failure;
import dev.tempter.common.Output;
import dev.tempter.common.Source;
import dev.tempter.common.Streams;
import dev.tempter.internal.write.Style;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** All that a run writes. It is checked against all that the whole run reads, and locked, before any work starts. */
final class Outputs implements AutoCloseable {
    /** A lock is an open file, of which a process may have only so many. Further results are locked in their turn. */
    private static final int MAX_LOCKS = 500;

    /** One for all inputs, or one for each; and those of them that are files. */
    final List<Result> results = new ArrayList<>();

    final List<JournaledResult> files = new ArrayList<>();

    /** Every file that the run may write or delete. */
    final List<Output> written;

    /** Whether the same command would go on from where this one stops. */
    final boolean resumable;

    private final Plan plan;
    private final OutputOptions options;
    private final Streams streams;
    private final List<Output> places;
    private final List<Draft> drafts = new ArrayList<>();

    // The file of the unknown cases, and whether anything has been written to it.
    private @Nullable Draft undecided;
    private boolean undecidedBegun;

    Outputs(Plan plan, Streams streams) {
        this.plan = plan;
        this.streams = streams;
        options = plan.outputs();
        places = options.results(plan.sources(), plan.job().style().syntax());
        written = new ArrayList<>(places);
        if (options.undecided != null) {
            written.add(options.undecided);
        }
        if (options.trace != null) {
            written.add(options.trace);
        }
        // Looking for a scenario's maps opens each input, which a run that replaces no file can spare.
        boolean replaces = false;
        for (Output output : written) {
            replaces |= output.isFile();
        }
        resumable = replaces
                && places.stream().allMatch(Output::isFile)
                && plan.sources().stream().allMatch(source -> source.size() >= 0);
        boolean futile = options.resume && !resumable;
        refuseIf(futile, "--resume needs regular files, both as inputs and for -o or --output-dir");
        for (Output place : places) {
            for (SideFiles left : place.isFile() ? SideFiles.left(place.path()) : List.<SideFiles>of()) {
                left.all().forEach(file -> written.add(Output.of(file)));
            }
        }
        Output.check(written, replaces ? withMaps(plan.sources()) : plan.sources());
        // A retry may replace the result that it reads, but nothing else may.
        Output.requireApart(written.subList(places.get(0).isFile() ? 1 : 0, written.size()), retried());
    }

    private List<Source> withMaps(List<Source> sources) {
        return sources.stream()
                .flatMap(each -> each.filesRead(streams).stream())
                .toList();
    }

    private List<Source> retried() {
        return plan.retried() == null ? List.of() : List.of(plan.retried().results.source);
    }

    /** Takes the locks, and finds the earlier runs to go on from. */
    void open(List<Share> shares, Consumer<String> say) {
        undecided = options.undecided == null ? null : draftOf(options.undecided);
        for (Output place : places) {
            Draft draft = draftOf(place);
            if (place.isFile()) {
                Identity identity = identityOf(options.folder == null ? shares : List.of(shares.get(results.size())));
                JournaledResult file = new JournaledResult(place, draft, plan.job(), this::addUndecided, identity);
                file.resume(options.resume, say);
                files.add(file);
                results.add(file);
            } else {
                results.add(new Result(place, draft, plan.job(), this::addUndecided));
            }
        }
    }

    private Draft draftOf(Output output) {
        try {
            Draft draft = output.open(streams);
            drafts.add(draft);
            if (drafts.size() <= MAX_LOCKS) {
                draft.lock();
            }
            return draft;
        } catch (IOException failure) {
            throw Failure.writing(output.name(), failure);
        }
    }

    /** Records name their file, so there a renamed input would change the output. */
    private Identity identityOf(List<Share> shares) {
        List<Source> sources = shares.stream().map(Share::source).toList();
        List<Source> read = new ArrayList<>(withMaps(sources));
        read.addAll(retried());
        int names = sources.stream().map(Source::name).toList().hashCode();
        String named = plan.job().style().syntax() == Style.Syntax.TEXT ? "" : " names=" + names;
        return new Identity(plan.fingerprint() + named, Identity.digest(read), sources.size());
    }

    /** The heading of the unknown cases is known only once an input has been read. */
    private void addUndecided(byte[] cases) {
        Output output = requireNonNull(options.undecided);
        Failure.whileWriting(output.name(), () -> {
            if (!undecidedBegun) {
                undecidedBegun = true;
                requireNonNull(undecided)
                        .write(output.compression().compress(plan.forms().undecidedHeading()));
            }
            requireNonNull(undecided).write(output.compression().compress(cases, cases.length));
        });
    }

    /** After all results are finished: gathers the unknown cases, and clears up if nothing is left to resume. */
    void finish(boolean allRead, Consumer<String> say) {
        Output output = options.undecided;
        if (output != null) {
            files.forEach(JournaledResult::passOnUndecided);
            boolean whole = allRead && !results.stream().allMatch(result -> result.tally.isBlank());
            Failure.whileWriting(output.name(), () -> finishUndecided(output, requireNonNull(undecided), whole, say));
        }
        if (!files.isEmpty() && files.stream().allMatch(file -> file.isWhole() && !file.isPartial())) {
            files.forEach(JournaledResult::forget);
        }
    }

    /** Unless every input was read to its end, the terminator is left off and an earlier file is not replaced. */
    private void finishUndecided(Output output, Draft draft, boolean allRead, Consumer<String> say) throws IOException {
        if (allRead || !output.isFile() || !Files.exists(output.path())) {
            addUndecided((allRead ? plan.forms().undecidedTerminator() : "").getBytes(UTF_8));
            draft.publish();
        } else if (undecidedBegun && !resumable) {
            say.accept("tempter: " + output.name() + " is as it was; this run's UNKNOWN cases are in " + draft.keep());
        }
    }

    @Override
    public void close() {
        drafts.forEach(draft -> Failure.whileWriting("an output", draft::close));
    }
}
