package dev.tempter.cli.verify;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tempter.common.Failure;
import dev.tempter.common.Source;
import dev.tempter.common.Streams;
import dev.tempter.internal.work.Question;
import dev.tempter.internal.write.Style;
import dev.tempter.parallel.internal.batch.ChunkTask;
import dev.tempter.parallel.internal.batch.Worker;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;

/** Runs a batch beside an earlier result of it: each decided line is kept, and the other cases are answered. */
public final class Retry implements AutoCloseable {
    private static final int RECORDS_PER_SKIP = 1 << 16;
    private static final List<String> FIELDS_BY_QUESTION =
            List.of("id", "lengths", "longest", "count", "counts", "steps", "walk", "nanos");

    private final ResultReader results;
    private final Style style;
    private final Pattern decidedText;
    private final Set<String> columns;

    /** Goes on after so many lines, which a resumed run has written already. */
    public Retry(Source earlier, Style style, long linesDone, Streams streams) {
        this.results = new ResultReader(earlier, streams);
        this.style = style;
        String walk = style.walks() ? "(?: [UDLR]+|(?<=\\b0|YES))" : "";
        decidedText = Pattern.compile(
                switch (style.question()) {
                    case SOLVE -> "NO|YES" + walk;
                    case LONGEST -> "-|\\d+" + walk;
                    case LENGTHS -> "-|\\d[\\d ]*";
                    case COUNT_BY_LENGTH -> "-|\\d+:[\\d: ]+";
                    default -> "\\d+";
                });
        String heading =
                new Style(style.question(), Style.Syntax.CSV, style.walks(), style.times(), style.ids()).heading();
        columns = Set.of(heading.strip().split(","));
        if (results.format() != style.syntax()) {
            throw Failure.at(results.name() + ": the results are in another format; give --format "
                    + results.format().name().toLowerCase(Locale.ROOT));
        }
        for (long left = linesDone; left > 0; left -= RECORDS_PER_SKIP) {
            results.take((int) Math.min(left, RECORDS_PER_SKIP));
        }
    }

    public static Style.Syntax syntaxOf(Source earlier, Streams streams) {
        try (ResultReader first = new ResultReader(earlier, streams)) {
            return first.format();
        }
    }

    public ChunkTask.Source tasksFor(String input) {
        return (from, to) -> {
            ResultReader.Block block = results.take(to - from);
            if (block.size() < to - from) {
                throw Failure.at(results.name() + ": there are fewer results than cases; are they of another batch?");
            }
            return cursor -> handle(cursor, block, cursor.index() - from, input);
        };
    }

    /** After the last case. */
    public void requireEnd() {
        if (results.take(1).size() > 0) {
            throw Failure.at(results.name() + ": there are more results than cases; are they of another batch?");
        }
    }

    private long handle(Worker cursor, ResultReader.Block block, int place, String input) {
        try {
            if (block.isUnterminated(place)) {
                throw new IllegalArgumentException("the line is cut short");
            }
            if (!results.parse(block, place, record -> isDecided(record, cursor, input))
                    || cursor.cases().isSkipped(cursor.index())) {
                return cursor.answer();
            }
        } catch (IllegalArgumentException misfit) {
            throw Failure.at(results.name() + ":" + block.line(place) + ": cannot retry: " + misfit.getMessage());
        }
        cursor.output().put(block.record(place).getBytes(UTF_8)).put('\n');
        cursor.moveTo(cursor.index() + 1);
        return 1;
    }

    /** Throws {@link IllegalArgumentException} if the record shows itself to be of another question or case. */
    private boolean isDecided(String record, Worker cursor, String input) {
        boolean decided;
        String walk;
        if (results.syntax() instanceof ClaimSyntax.Records records) {
            ClaimSyntax.Fields fields = ClaimSyntax.ofThisVersion(records.fields(record));
            for (String name : FIELDS_BY_QUESTION) {
                if (columns.contains(name) != (fields.get(name) != null)) {
                    throw new IllegalArgumentException(
                            name.equals("walk")
                                    ? "the results differ from this command in --path"
                                    : "the results are of another question or options, as their field " + name
                                            + " shows");
                }
            }
            ClaimSyntax.Origin.of(fields)
                    .require(input, cursor.caseNumber(), cursor.cases().label(cursor.index()));
            decided = "YES".equals(fields.get("verdict")) || "NO".equals(fields.get("verdict"));
            walk = Objects.requireNonNullElse(fields.get("walk"), "");
        } else {
            decided = decidedText.matcher(record).matches();
            if (!decided && !record.startsWith("UNKNOWN") && !record.equals("ERROR")) {
                throw new IllegalArgumentException("the line answers another question, or differs in --path");
            }
            walk = style.walks() && record.contains(" ") ? record.substring(record.lastIndexOf(' ') + 1) : "";
        }
        if (decided
                && style.walks()
                && !cursor.cases().isSkipped(cursor.index())
                && (!walk.isEmpty() || record.equals("YES"))) {
            long steps = style.question() == Question.SOLVE ? cursor.cases().steps(cursor.index()) : walk.length();
            ClaimCheck.replay(cursor.cases().maze(cursor.index()), steps, walk);
        }
        return decided;
    }

    @Override
    public void close() {
        results.close();
    }
}
