package dev.tempter.cli.verify;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tempter.common.Failure;
import dev.tempter.common.Source;
import dev.tempter.common.Streams;
import dev.tempter.internal.cases.Labels;
import dev.tempter.internal.work.Question;
import dev.tempter.parallel.internal.batch.ChunkTask;
import dev.tempter.parallel.internal.batch.Worker;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/**
 * The join of cases with their results, under both {@code verify} and {@code --retry}. The pipeline's serial section only
 * deals each chunk a line for each case; a list of walks is folded into one. The workers parse them, and hold each to its case and to the one
 * question of the whole file. A line that does not fit throws {@link IllegalArgumentException} with the cause.
 */
public abstract class Join {
    public final ResultReader results;

    // The serial section's own.
    long caseCount;
    long dealt;

    private final Set<Question> accepted;
    private final List<String> inputs;

    /** By the name that a record gives its file: the inputs that it may mean. */
    private final Map<String, Set<String>> meanings = new ConcurrentHashMap<>();

    /** The questions that all the lines so far could answer. The first few lines settle it. */
    private volatile Set<Question> possible = EnumSet.allOf(Question.class);

    /**
     * Results of any other question than those accepted end the command.
     *
     * @param inputs all the run's inputs; none if a record may name any file
     */
    Join(ResultReader results, Set<Question> accepted, List<Source> inputs) {
        this.results = results;
        this.accepted = accepted;
        this.inputs = inputs.stream().map(Source::name).toList();
    }

    /** A line for each of some consecutive cases, as far as there are any. */
    abstract List<Line> take(Case first, int count);

    /** Has a look at a chunk before any of its cases is handled. */
    abstract void survey(Case first, List<Line> lines);

    /** Deals with a case and its line, and moves the worker on; returns as {@link ChunkTask#handle}. */
    abstract long handle(Worker worker, Case of, Line line);

    /** What is done in place of answering the cases of an input. */
    public ChunkTask.Source tasksFor(String input) {
        return (cases, from, to, number) -> {
            Case first = new Case(input, cases, from, number);
            List<Line> lines = take(first, to - from);
            caseCount += to - from;
            dealt += lines.size();
            return new Pairs(this, first, lines);
        };
    }

    private record Pairs(Join join, Case first, List<Line> lines) implements ChunkTask {
        @Override
        public void prepare(Worker worker) {
            join.survey(first, lines);
        }

        @Override
        public long handle(Worker worker) {
            int place = worker.index() - first.index();
            if (place < lines.size()) {
                return join.handle(worker, first.plus(place), lines.get(place));
            }
            worker.moveTo(worker.end());
            return 1;
        }
    }

    boolean mayAnswer(Question question) {
        return possible.contains(question);
    }

    /** What a line claims of its case. */
    Claim read(Line line, Case of) {
        Claim claim = read(line);
        requireOrigin(claim, of);
        return claim;
    }

    Claim read(Line line) {
        Claim claim = line.folded() != null ? line.folded() : Grammar.parse(line, results);
        if (!claim.questions().containsAll(possible)) {
            narrow(claim.questions(), line);
        }
        return claim;
    }

    private synchronized void narrow(Set<Question> questions, Line line) {
        Set<Question> left = EnumSet.copyOf(possible);
        left.retainAll(questions);
        if (left.isEmpty()) {
            throw new IllegalArgumentException("the line is no result of " + names(possible) + ", as others are");
        }
        if (Collections.disjoint(left, accepted)) {
            throw refusal(line, left);
        }
        possible = left;
    }

    Failure refusal(Line line, Set<Question> answered) {
        return refusal(line, "these answer another question: " + names(answered) + ", and not " + names(accepted));
    }

    Failure refusal(Line line, String cause) {
        return Failure.at(results.placeOf(line) + cause);
    }

    private static String names(Set<Question> questions) {
        String names = questions.stream().map(Question::name).collect(Collectors.joining(" or "));
        return names.toLowerCase(Locale.ROOT).replace("count_", "count --").replace('_', '-');
    }

    void requireOrigin(Claim claim, Case of) {
        String id = claim.fields().get("id");
        Labels labels = of.chunk().labels();
        boolean hasId = !labels.isEmpty() && !of.chunk().isSkipped(of.index());
        String own = hasId ? labels.text(of.index(), Labels.TEXT_ID) : "";
        String cause = "";
        if (!isOf(claim, of.input())) {
            cause = "the line is a result of " + claim.fields().get("file");
        } else if (claim.caseNumber() != 0 && claim.caseNumber() != of.number()) {
            cause = "the line is the result of case " + claim.caseNumber();
        } else if (id != null && hasId && !isWrittenAs(own, id)) {
            cause = "the line has the id " + id + ", its case " + own;
        }
        Claim.require(cause.isEmpty(), cause);
    }

    /** Files move, so a record is of the input whose path ends most like the one that it states. */
    boolean isOf(Claim claim, String input) {
        String file = inputs.isEmpty() ? null : claim.fields().get("file");
        return file == null
                || file.equals(input)
                || meanings.computeIfAbsent(file, this::inputsLike).contains(input);
    }

    private Set<String> inputsLike(String file) {
        int best = inputs.stream().mapToInt(input -> likeness(file, input)).reduce(1, Math::max);
        return inputs.stream().filter(input -> likeness(file, input) == best).collect(Collectors.toSet());
    }

    /** Standard input is a little like any file, and each name that two paths end in counts for more. */
    private static int likeness(String file, String input) {
        String[] stated = ("/" + file).split("[/\\\\]", -1);
        String[] given = ("/" + input).split("[/\\\\]", -1);
        int same = 0;
        while (same < Math.min(stated.length, given.length)
                && isWrittenAs(given[given.length - 1 - same], stated[stated.length - 1 - same])) {
            same++;
        }
        return same == 0 && (file.equals(Streams.STDIN) || input.equals(Streams.STDIN)) ? 1 : 2 * same;
    }

    /** UTF-8 has no lone surrogates, and CSV puts an apostrophe before text that a spreadsheet would run. */
    private static boolean isWrittenAs(String original, String stated) {
        String encoded = new String(original.getBytes(UTF_8), UTF_8);
        return stated.equals(original) || stated.equals(encoded) || stated.equals("'" + encoded);
    }
}
