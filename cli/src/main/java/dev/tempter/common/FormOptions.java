package dev.tempter.common;

import static dev.tempter.common.Failure.refuseIf;

import dev.tempter.internal.read.Dialect;
import dev.tempter.internal.read.Forms;
import dev.tempter.internal.read.Legend;
import dev.tempter.internal.read.Overrides;
import java.io.Serializable;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;

/** The options that say how to read an input, and complete one that lacks a start, a door or a T. */
public final class FormOptions implements Serializable {
    private static final long serialVersionUID = 1;

    @Option(
            names = "--input-format",
            paramLabel = "RECORDS",
            description = "Read records with the fields maze, steps and id: jsonl or csv.")
    public Forms.@Nullable Records records;

    @Option(
            names = "--steps",
            paramLabel = "T",
            converter = Steps.class,
            description = "The T of every case, or all for a walk through every open cell.")
    public int steps = Overrides.NO_STEPS;

    @Option(names = "--start", paramLabel = "ROW,COL", description = "The start in every grid or map, counted from 0.")
    private Overrides.@Nullable Cell start;

    @Option(names = "--door", paramLabel = "ROW,COL", description = "The door, likewise.")
    private Overrides.@Nullable Cell door;

    @Option(
            names = "--legend",
            paramLabel = "LIST",
            description =
                    "What other symbols mean, as in open=0,wall=-1,start=1,door=2. A key may repeat, and space names the blank.")
    private @Nullable Legend legend;

    @Option(names = "--concatenated", description = "Read on after 0 0 0, as for files joined by cat.")
    public boolean concatenated;

    public Forms forms(Dialect dialect, boolean needsSteps, boolean keepsUndecided) {
        refuseIf(steps != Overrides.NO_STEPS && !needsSteps, "--steps does not apply to a question that ignores T");
        boolean clash = dialect.strict() && (records != null || legend != null);
        refuseIf(clash, "--strict takes only the judge's layout, so it excludes --input-format and --legend");
        return new Forms(
                new Overrides(legend == null ? Legend.USUAL : legend, start, door, steps, needsSteps),
                dialect,
                records,
                keepsUndecided);
    }

    /** Checkpoints store this text, so a later version must produce the same for the same options. */
    public String fingerprint() {
        String given = steps == Overrides.NO_STEPS ? "null" : Integer.toString(steps);
        boolean none = start == null && door == null && steps == Overrides.NO_STEPS;
        return (none ? "" : " map=" + describe(start) + "," + describe(door) + "," + given)
                + (legend == null ? "" : " legend=" + legend)
                + (records == null ? "" : " input=" + records);
    }

    private static String describe(Overrides.@Nullable Cell cell) {
        return cell == null ? "marked" : cell.row() + "," + cell.column();
    }

    /** A number from 0, or {@code all}. */
    static final class Steps implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            if (text.equalsIgnoreCase("all")) {
                return Overrides.ALL_CELLS;
            }
            Values.require(!text.matches("-\\d+"), text, "is negative");
            Values.require(text.matches("\\+?\\d{1,19}"), text, "is neither a number nor all");
            return new BigInteger(text)
                    .min(BigInteger.valueOf(Integer.MAX_VALUE))
                    .intValue();
        }
    }
}
