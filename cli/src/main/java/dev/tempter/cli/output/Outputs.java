package dev.tempter.cli.output;

import dev.tempter.common.Draft;
import dev.tempter.common.Failure;
import dev.tempter.common.Output;
import dev.tempter.common.Source;
import dev.tempter.common.Streams;
import dev.tempter.internal.write.Style;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that a run writes. It is checked against all that the whole run reads, and locked, before any work starts. */
final class Outputs implements AutoCloseable {
    /** A lock is an open file, of which a process may have only so many. Further results are locked in their turn. */
    private static final int MAX_LOCKS = 500;

    /** One for all inputs, or one for each. */
    final List<Result> results = new ArrayList<>();

    /** Every file that the run may write or delete. */
    final List<Output> written;

    /** Whether the same command would go on from where this one stops. */
    final boolean resumable;

    private final Plan plan;
    private final Streams streams;
    private final List<Output> places;
    private final List<Draft> drafts = new ArrayList<>();
    private final Map<Source, List<Source>> filesRead = new HashMap<>();
    private @Nullable UndecidedFile undecided;

    Outputs(Plan plan, Streams streams) {
        this.plan = plan;
        this.streams = streams;
        places = plan.outputs().results(plan.sources(), plan.job().style().syntax());
        resumable = places.stream().allMatch(Output::isFile)
                && plan.sources().stream().allMatch(source -> source.size() >= 0);
        if (plan.outputs().resume && !resumable) {
            throw Failure.usage("--resume needs regular files, both as inputs and for -o or --output-dir");
        }
        written = new ArrayList<>(places);
        Stream.of(plan.outputs().undecided, plan.trace())
                .filter(Objects::nonNull)
                .forEach(written::add);
        for (Output place : places) {
            for (SideFiles files : place.isFile() ? SideFiles.left(place.path()) : List.<SideFiles>of()) {
                files.all().forEach(file -> written.add(Output.of(file)));
            }
        }
        Output.check(written, read(plan.sources()));
        if (plan.retried() != null) {
            // A retry may replace the result that it reads, but nothing else may.
            Output.check(
                    written.subList(places.get(0).isFile() ? 1 : 0, written.size()),
                    List.of(plan.retried().source()));
        }
    }

    /** Looking for a scenario's maps opens each input, which a run that replaces no file can spare. */
    private List<Source> read(List<Source> sources) {
        boolean replaces = written.stream().anyMatch(Output::isFile);
        List<Source> files = new ArrayList<>();
        for (Source source : sources) {
            files.addAll(
                    replaces ? filesRead.computeIfAbsent(source, first -> source.filesRead(streams)) : List.of(source));
        }
        return files;
    }

    /** Takes the locks, and finds the earlier runs to go on from. */
    void open(List<Share> shares, Consumer<String> say) {
        Output hard = plan.outputs().undecided;
        undecided = hard == null ? null : new UndecidedFile(hard, draftOf(hard), plan.forms());
        List<Source> sources = shares.stream().map(Share::source).toList();
        for (Output place : places) {
            List<Source> own = plan.outputs().folder == null ? sources : List.of(sources.get(results.size()));
            Draft draft = draftOf(place);
            Journal journal = place.isFile() ? journalOf(place.path(), draft, own) : null;
            if (journal != null) {
                journal.resume(plan.outputs().resume, say);
            }
            results.add(new Result(place, draft, journal, own.size(), plan.job(), undecided));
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

    private Journal journalOf(Path target, Draft draft, List<Source> sources) {
        List<Source> madeFrom = read(sources);
        if (plan.retried() != null) {
            madeFrom.add(plan.retried().source());
        }
        // Records name their file, so there a renamed input would change the output.
        String names = plan.job().style().syntax() == Style.Syntax.TEXT
                ? ""
                : " names=" + sources.stream().map(Source::name).toList().hashCode();
        return new Journal(target, draft, plan.fingerprint() + names, Journal.identify(madeFrom), sources.size());
    }

    /** After all results are finished: gathers the unknown cases, and clears up if nothing is left to resume. */
    void finish(boolean allRead, Consumer<String> say) {
        if (undecided != null) {
            results.forEach(Result::passOnUndecided);
            undecided.finish(allRead, resumable, say);
        }
        if (results.stream().allMatch(Result::isDone)) {
            results.forEach(Result::forget);
        }
    }

    @Override
    public void close() {
        for (Draft draft : drafts) {
            Failure.whileWriting("an output", draft::close);
        }
    }
}
