package dev.tempter.cli.verify;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.tempter.Verdict;
import dev.tempter.cli.output.Plan;
import dev.tempter.common.Failure;
import dev.tempter.common.Source;
import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.bitboard.Walk;
import dev.tempter.internal.policy.Policy;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.Answer;
import dev.tempter.internal.work.Question;
import dev.tempter.internal.write.AnswerWriter;
import dev.tempter.internal.write.LineBuffer;
import dev.tempter.internal.write.Style;
import dev.tempter.parallel.internal.batch.ChunkTask;
import dev.tempter.parallel.internal.batch.Worker;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.LongSupplier;

/**
 * Runs a batch beside an earlier result of it: each decided line is kept, and the other cases are answered. No line says
 * all of its question, such as the {@code --steps} that it had. So before any line of a chunk is kept, a sample of the
 * chunk is answered again.
 */
public final class Retry implements Plan.Earlier {
    /** What a sampled case may take. One that needs more tells nothing. */
    private static final Settings CHEAPLY =
            Settings.DEFAULT.withMaxNodes(200_000).withTimeout(Duration.ofSeconds(1));

    /** The nodes for the first chunk's sample, some tenths of a second, and for each later one's. */
    private static final long FIRST_SAMPLE_NODES = 4_000_000;

    private static final long LATER_SAMPLE_NODES = 64_000;

    /** What a sampled case is charged even if it takes no node. */
    private static final long NODES_PER_CASE = 2_000;

    /** A prime, so that steps of this size visit every case of a chunk once, and far apart. */
    private static final long STRIDE = 2_654_435_761L;

    private final ResultReader results;
    private final Join join;
    private final Style style;
    private final ThreadLocal<AnswerWriter> samplers;
    private long sampleNodes = FIRST_SAMPLE_NODES;

    public Retry(ResultReader results, Style style, List<Source> inputs) {
        this.results = results;
        this.style = style;
        join = new Join(
                results,
                EnumSet.of(style.question()),
                inputs.stream().map(Source::name).toList());
        samplers = ThreadLocal.withInitial(() -> new AnswerWriter(new Policy(CHEAPLY, Workers.ALONE), style));
        if (results.peek().isEmpty()) {
            // An empty shard has no format to speak of.
            return;
        }
        if (results.syntax() != style.syntax()) {
            throw misfit("the results are in another format; give --format "
                    + results.syntax().name().toLowerCase(Locale.ROOT));
        }
        if (!String.join(",", results.columns()).equals(style.heading().strip())) {
            throw misfit("the results are of another question or options, as their columns show");
        }
    }

    @Override
    public Source source() {
        return results.source;
    }

    @Override
    public void skip(long lines) {
        results.skip(lines);
    }

    @Override
    public ChunkTask.Source tasksFor(String input) {
        return (cases, from, to, firstNumber) -> {
            List<Line> lines = results.take(to - from);
            if (lines.size() < to - from) {
                throw misfit("there are fewer results than cases; are they of another batch?");
            }
            long nodes = sampleNodes;
            sampleNodes = lines.isEmpty() ? nodes : LATER_SAMPLE_NODES;
            return new Join.Pairs<>(
                    new Case(input, cases, from, firstNumber),
                    lines,
                    pairs -> sample(pairs, nodes),
                    (worker, of, line) -> at(line, () -> handle(worker, of, line)));
        };
    }

    @Override
    public void requireEnd() {
        if (!results.peek().isEmpty()) {
            throw misfit("there are more results than cases; are they of another batch?");
        }
    }

    private void sample(Join.Pairs<Line> pairs, long nodes) {
        int size = pairs.results().size();
        for (long turn = 0, spent = 0; turn < size && spent < nodes; turn++) {
            int place = (int) (turn * STRIDE % size);
            Line line = pairs.results().get(place);
            spent += at(line, () -> answerAgain(pairs.first().plus(place), line));
        }
    }

    /** The new answer is written and read back, so that it is compared in the terms of the old; returns the work. */
    private long answerAgain(Case of, Line line) {
        Claim earlier = read(line, of);
        if ((!earlier.isDecided() && earlier.found() < 0) || of.maze() == null) {
            return 0;
        }
        AnswerWriter sampler = samplers.get();
        LineBuffer text = new LineBuffer();
        sampler.write(sampler.answer(of.chunk(), of.index()), of.number(), style.formatFor(of.input()), text);
        Claim now = Grammar.parse(new Line(text.array(), 0, text.length() - 1, 0, true), results);
        boolean agree = earlier.isDecided() && now.isDecided()
                ? earlier.verdict() == now.verdict()
                        && earlier.found() == now.found()
                        && digitsOf(earlier).equals(digitsOf(now))
                : earlier.found() <= boundOf(now) && now.found() <= boundOf(earlier);
        requireAgreement(agree, of);
        return NODES_PER_CASE + sampler.nodes();
    }

    private static String digitsOf(Claim claim) {
        return claim.value().replaceAll("\\D+", " ");
    }

    private static long boundOf(Claim claim) {
        return claim.isDecided() || claim.bound() >= 0 ? claim.bound() : Integer.MAX_VALUE;
    }

    private static void requireAgreement(boolean agree, Case of) {
        if (!agree) {
            throw new IllegalArgumentException("case " + of.number()
                    + " has another answer; are the results of another question, options or batch?");
        }
    }

    private long handle(Worker worker, Case of, Line line) {
        Claim earlier = read(line, of);
        Maze maze = of.maze();
        if (maze == null || !earlier.isDecided()) {
            return worker.answer(now -> maze != null && now instanceof Answer.Longest range
                    ? narrowed(range, earlier, of, maze, worker.walk())
                    : now);
        }
        String kept = new String(line.block(), line.from(), line.to() - line.from(), ISO_8859_1);
        if (style.syntax() == Style.Syntax.JSONL && earlier.fields().get("reason") == null) {
            // Releases up to the third left it out, and readers need the same fields in every line.
            kept = kept.replaceFirst(",\"v\":1}$", ",\"reason\":null$0");
        }
        worker.output().put(kept.getBytes(ISO_8859_1)).put('\n');
        worker.moveTo(of.index() + 1);
        return 1;
    }

    /** The range of {@code longest} that both runs together have proved, with the longer of their walks. */
    private static Answer narrowed(Answer.Longest now, Claim earlier, Case of, Maze maze, Walk walk) {
        int found = (int) Math.max(now.found(), earlier.found());
        int bound = (int) (now.bound() < 0 ? earlier.bound() : Math.min(now.bound(), boundOf(earlier)));
        requireAgreement(found <= bound, of);
        if (found > now.found()) {
            walk.clear();
            walk.add(maze.start());
            int[] changes = {-maze.columns(), maze.columns(), -1, 1};
            Objects.toString(earlier.walk(), "")
                    .chars()
                    .forEach(move -> walk.add(walk.cell(walk.steps()) + changes["UDLR".indexOf(move)]));
        }
        return new Answer.Longest(
                found >= 0 && found == bound ? Verdict.YES : Verdict.UNKNOWN, now.stage(), found, bound);
    }

    /** A line must have what this run's lines have, and its walk must be right. */
    private Claim read(Line line, Case of) {
        Claim.require(line.isEnded(), "the line is cut short");
        Claim claim = join.read(line, of);
        Maze maze = of.maze();
        if (style.syntax() == Style.Syntax.JSONL) {
            Claim.require((claim.fields().get("id") != null) == style.ids(), "the results differ in --input-format");
            Claim.require((claim.fields().get("nanos") != null) == style.times(), "the results differ in --time");
        }
        boolean samePath = style.syntax() == Style.Syntax.TEXT
                ? style.walks() || claim.walk() == null
                : style.walks() == (claim.walk() != null);
        if (maze != null && (style.question() == Question.SOLVE || style.question() == Question.LONGEST)) {
            samePath &= claim.replay(maze, of.steps()) || !claim.assertsWalk() || !style.walks();
        }
        Claim.require(samePath, "the results differ in --path");
        return claim;
    }

    private long at(Line line, LongSupplier work) {
        try {
            return work.getAsLong();
        } catch (IllegalArgumentException misfit) {
            throw Failure.at(results.placeOf(line) + "cannot retry: " + misfit.getMessage());
        }
    }

    private Failure misfit(String cause) {
        return Failure.at(results.source.name() + ": " + cause);
    }
}
