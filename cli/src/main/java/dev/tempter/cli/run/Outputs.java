package dev.tempter.cli.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tempter.cli.form.Forms;
import dev.tempter.frontend.AtomicFile;
import dev.tempter.frontend.Failure;
import dev.tempter.frontend.IoCauses;
import dev.tempter.frontend.Source;
import dev.tempter.frontend.Streams;
import dev.tempter.internal.format.Style;
import dev.tempter.parallel.internal.input.Compression;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The destinations of a run, all checked before any work starts. */
final class Outputs {
    private final List<Destination> destinations = new ArrayList<>();
    private final List<ResultFile> files = new ArrayList<>();
    private final UndecidedFile undecided;

    Outputs(Plan plan, Streams streams) {
        Path output = plan.output();
        boolean direct = output != null && AtomicFile.isWrittenDirectly(output);
        List<Path> targets = direct ? List.of() : targets(plan);
        if (plan.resume() && (targets.isEmpty() || plan.sources().stream().anyMatch(source -> source.size() < 0))) {
            throw Failure.usage("--resume needs regular files, both as inputs and for -o or --output-dir");
        }
        // Looking for maps opens each input, which a run that replaces no file can spare.
        boolean replaces = !targets.isEmpty() || plan.undecided() != null;
        List<List<Source>> readByInput = new ArrayList<>();
        List<Source> allRead = new ArrayList<>();
        for (Source source : plan.sources()) {
            List<Source> read = replaces ? Forms.filesRead(source, streams) : List.of(source);
            readByInput.add(read);
            allRead.addAll(read);
        }
        requireSafe(plan, targets, allRead);

        Compression compression = plan.job().compression();
        byte[] text = plan.job().style().heading().getBytes(UTF_8);
        byte[] heading = text.length == 0 ? text : compression.compress(text, text.length);
        for (int index = 0; index < targets.size(); index++) {
            List<Source> sources =
                    output != null ? plan.sources() : List.of(plan.sources().get(index));
            String identity = Checkpoint.identify(output != null ? allRead : readByInput.get(index));
            files.add(new ResultFile(targets.get(index), sources, identity, plan, compression, heading));
        }
        destinations.addAll(files);
        undecided = new UndecidedFile(plan.undecided(), plan.forms());
        if (output != null && direct) {
            destinations.add(new DirectOutput(output.toString(), append(output), heading, undecided));
        } else if (targets.isEmpty()) {
            destinations.add(new DirectOutput(Streams.STDOUT, streams.out(), heading, undecided));
        }
    }

    /** One for all inputs, or one for each. */
    List<Destination> destinations() {
        return destinations;
    }

    /** After all destinations are closed: gathers the unknown cases, and clears up if nothing is left to resume. */
    void finish(boolean allRead) {
        boolean whole = true;
        for (ResultFile file : files) {
            file.copyUndecidedTo(undecided);
            whole &= file.isWhole();
        }
        undecided.close(allRead);
        for (ResultFile file : whole ? files : List.<ResultFile>of()) {
            file.forget();
        }
    }

    private static List<Path> targets(Plan plan) {
        Path folder = plan.outputFolder();
        Path output = plan.output();
        if (folder == null) {
            return output == null ? List.of() : List.of(writable(output));
        }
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
        return owners.keySet().stream().map(Outputs::writable).toList();
    }

    private static Path writable(Path target) {
        if (Files.isDirectory(target)) {
            throw Failure.usage(target + " is a folder; for a result for each input, use --output-dir");
        }
        try {
            return AtomicFile.replaceable(target);
        } catch (IOException failure) {
            throw Failure.usage("cannot write " + target + ": " + IoCauses.describe(failure));
        }
    }

    private static void requireSafe(Plan plan, List<Path> targets, List<Source> read) {
        List<Path> written = new ArrayList<>();
        for (Path target : targets) {
            written.addAll(ResultFile.filesOf(target));
        }
        if (targets.isEmpty()) {
            written.add(plan.output() != null ? plan.output() : Path.of("/dev/stdout"));
        }
        Path undecided = plan.undecided();
        if (undecided != null) {
            if (written.stream().map(Source::identity).anyMatch(Source.identity(undecided)::equals)
                    && !AtomicFile.isWrittenDirectly(undecided)) {
                throw Failure.usage("--undecided " + undecided + " is also where results go");
            }
            written.add(undecided);
        }
        Source.requireUntouched(read, written);
    }

    private static OutputStream append(Path device) {
        try {
            return new FileOutputStream(device.toFile(), true);
        } catch (IOException failure) {
            throw Failure.writing(device.toString(), failure);
        }
    }
}
