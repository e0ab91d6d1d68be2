package dev.tempter.cli;

import dev.tempter.cli.form.Completion;
import dev.tempter.cli.form.Forms;
import dev.tempter.cli.form.Legend;
import dev.tempter.frontend.Failure;
import dev.tempter.internal.text.Dialect;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how to read an input, and complete one that lacks a start, a door or a T. */
final class FormOptions {
    @Option(
            names = "--input-format",
            paramLabel = "RECORDS",
            description = "Read records with the fields maze, steps and id: jsonl or csv.")
    Forms.@Nullable Records records;

    @Option(
            names = "--steps",
            paramLabel = "T",
            converter = Converters.Steps.class,
            description = "The T of every case, or all for a walk through every open cell.")
    int steps = Completion.NO_STEPS;

    @Option(
            names = "--start",
            paramLabel = "ROW,COL",
            converter = Converters.Place.class,
            description = "The start in every grid or map, counted from 0.")
    Completion.@Nullable Cell start;

    @Option(
            names = "--door",
            paramLabel = "ROW,COL",
            converter = Converters.Place.class,
            description = "The door, likewise.")
    Completion.@Nullable Cell door;

    @Option(
            names = "--legend",
            paramLabel = "LIST",
            converter = Converters.Symbols.class,
            description =
                    "What other symbols mean, as in open=0,wall=-1,start=1,door=2. A key may repeat, and space names the blank.")
    @Nullable
    Legend legend;

    @Option(names = "--concatenated", description = "Read on after 0 0 0, as for files joined by cat.")
    boolean concatenated;

    Forms forms(Dialect dialect, boolean needsSteps, boolean keepsUndecided) {
        if (steps != Completion.NO_STEPS && !needsSteps) {
            throw Failure.usage("--steps does not apply to a question that ignores T");
        }
        if (dialect.strict() && (records != null || legend != null)) {
            throw Failure.usage("--strict takes only the judge's layout, so it excludes --input-format and --legend");
        }
        return new Forms(
                new Completion(legend == null ? Legend.USUAL : legend, start, door, steps, needsSteps),
                dialect,
                records,
                keepsUndecided);
    }

    /** Checkpoints store this text, so a later version must produce the same for the same options. */
    String fingerprint() {
        String given = steps == Completion.NO_STEPS ? "null" : Integer.toString(steps);
        boolean none = start == null && door == null && steps == Completion.NO_STEPS;
        return (none ? "" : " map=" + describe(start) + "," + describe(door) + "," + given)
                + (legend == null ? "" : " legend=" + legend)
                + (records == null ? "" : " input=" + records);
    }

    private static String describe(Completion.@Nullable Cell cell) {
        return cell == null ? "marked" : cell.row() + "," + cell.column();
    }
}
