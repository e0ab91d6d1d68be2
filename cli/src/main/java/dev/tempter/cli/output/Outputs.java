package dev.tempter.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tempter.common.Failure;
import dev.tempter.common.Output;
import dev.tempter.common.Source;
import dev.tempter.common.Streams;
import dev.tempter.internal.write.Style;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The destinations of a run, all checked before any work starts. */
final class Outputs {
    private final List<Destination> destinations = new ArrayList<>();
    private final List<ResultFile> files = new ArrayList<>();
    private final UndecidedFile undecided;
    private final boolean resumable;

    Outputs(Plan plan, Streams streams) {
        boolean shared = plan.outputFolder() == null;
        List<Output> results = shared ? List.of(plan.output()) : inFolder(requireNonNull(plan.outputFolder()), plan);
        boolean direct = !results.stream().allMatch(Output::isFile);
        resumable = !direct && plan.sources().stream().allMatch(source -> source.size() >= 0);
        if (plan.resume() && !resumable) {
            throw Failure.usage("--resume needs regular files, both as inputs and for -o or --output-dir");
        }
        List<Output> written = new ArrayList<>(results);
        Stream.of(plan.undecided(), plan.splitting().traceFile())
                .filter(Objects::nonNull)
                .forEach(written::add);
        // Looking for maps opens each input, which a run that replaces no file can spare.
        boolean replaces = !direct || written.size() > 1;
        List<List<Source>> readByInput = new ArrayList<>();
        List<Source> allRead = new ArrayList<>();
        for (Source source : plan.sources()) {
            List<Source> read = replaces ? source.filesRead(streams) : List.of(source);
            readByInput.add(read);
            allRead.addAll(read);
        }
        List<Source> identified = new ArrayList<>(allRead);
        Source retried = plan.retried();
        if (retried != null) {
            identified.add(retried);
        }
        Style style = plan.job().style();
        byte[] text = style.heading().getBytes(UTF_8);
        byte[] heading = text.length == 0 ? text : plan.job().compression().compress(text, text.length);
        for (int index = 0; index < results.size(); index++) {
            if (results.get(index).isFile()) {
                List<Source> sources = shared
                        ? plan.sources()
                        : List.of(plan.shares().get(index).source());
                String identity = Checkpoint.identify(shared ? identified : readByInput.get(index));
                ResultFile file = new ResultFile(results.get(index).path(), sources, identity, plan, heading);
                file.earlierFiles().forEach(earlier -> written.add(Output.of(earlier)));
                files.add(file);
            }
        }
        Output.check(written, allRead);
        // A retry may replace the result that it reads, but nothing else may.
        Output.check(retried == null ? List.of() : written.subList(1, written.size()), identified);
        undecided = new UndecidedFile(plan.undecided(), plan.forms(), streams);
        Iterator<ResultFile> next = files.iterator();
        for (Output result : results) {
            destinations.add(result.isFile() ? next.next() : new DirectOutput(result, streams, heading, undecided));
        }
    }

    /** Whether the same command would go on from where this one stops. */
    boolean isResumable() {
        return resumable;
    }

    /** A line for each result that goes on from an earlier run. */
    List<String> resumptions() {
        List<String> lines = new ArrayList<>();
        for (ResultFile file : files) {
            file.resumption().ifPresent(lines::add);
        }
        return lines;
    }

    /** One for all inputs, or one for each. */
    List<Destination> destinations() {
        return destinations;
    }

    /** After all destinations are closed: gathers the unknown cases, and clears up if nothing is left to resume. */
    void finish(boolean allRead, Consumer<String> say) {
        boolean whole = true;
        for (ResultFile file : files) {
            file.copyUndecidedTo(undecided);
            whole &= file.isWhole();
        }
        undecided.close(allRead, resumable).ifPresent(line -> say.accept("tempter: " + line));
        for (ResultFile file : whole ? files : List.<ResultFile>of()) {
            file.forget();
        }
    }

    private static List<Output> inFolder(Path folder, Plan plan) {
        Map<Path, String> owners = new LinkedHashMap<>();
        for (Source source : plan.sources()) {
            Path path = source.path();
            if (path == null) {
                throw Failure.usage("--output-dir names each result after its input, so it cannot take standard input");
            }
            String stem = path.getFileName().toString().replaceFirst("(?i)\\.(gz|zstd?)$", "");
            Style.Syntax syntax = plan.job().style().syntax();
            Path target = folder.resolve(stem + "."
                    + (syntax == Style.Syntax.TEXT ? "out" : syntax.name().toLowerCase(Locale.ROOT)));
            String other = owners.put(target, source.name());
            if (other != null) {
                throw Failure.usage(other + " and " + source.name() + " would both be answered in " + target);
            }
        }
        try {
            Files.createDirectories(folder);
        } catch (IOException failure) {
            throw Failure.usage("cannot make the folder " + folder);
        }
        return owners.keySet().stream().map(Output::of).toList();
    }
}
