package dev.tempter.cli.verify;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.tempter.Verdict;
import dev.tempter.common.Failure;
import dev.tempter.common.Source;
import dev.tempter.internal.bitboard.Lengths;
import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.policy.Policy;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.Answer;
import dev.tempter.internal.work.Question;
import dev.tempter.internal.write.AnswerWriter;
import dev.tempter.internal.write.LineBuffer;
import dev.tempter.internal.write.Style;
import dev.tempter.parallel.internal.batch.Worker;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;

/**
 * Runs a batch beside an earlier result of it: each decided line is kept, and the other cases are answered. No line says
 * all of its question, such as the {@code --steps} that it had. So before any line of a chunk is kept, a sample of the
 * chunk is answered again.
 */
public final class Retry extends Join {
    /** What a sampled case may take. One that needs more tells nothing. */
    private static final Settings CHEAPLY =
            Settings.DEFAULT.withMaxNodes(200_000).withTimeout(Duration.ofSeconds(1));

    /** The nodes for the first chunk's sample, some tenths of a second, and for each later one's. */
    private static final long FIRST_SAMPLE_NODES = 4_000_000;

    private static final long LATER_SAMPLE_NODES = 256_000;

    /** What a sampled case is charged even if it takes no node. */
    private static final long NODES_PER_CASE = 2_000;

    /** A prime, so that steps of this size visit every case of a chunk once, and far apart. */
    private static final long STRIDE = 2_654_435_761L;

    private final Style style;
    private final ThreadLocal<AnswerWriter> samplers;
    private volatile long sampleNodes = FIRST_SAMPLE_NODES;

    public Retry(ResultReader results, Style style, List<Source> inputs) {
        super(results, EnumSet.of(style.question()), inputs);
        this.style = style;
        samplers = ThreadLocal.withInitial(() -> new AnswerWriter(new Policy(CHEAPLY, Workers.ALONE), style));
        // An empty shard has no format to speak of.
        boolean empty = results.peek().isEmpty();
        String format = results.syntax.name().toLowerCase(Locale.ROOT);
        require(empty || results.syntax == style.syntax(), "they are in another format; give --format " + format);
        String heading = String.join(",", results.columns);
        require(empty || heading.equals(style.heading().strip()), "their columns are of another question or options");
    }

    @Override
    List<Line> take(Case first, int count) {
        List<Line> lines = results.take(count);
        require(lines.size() == count, "there are fewer results than cases; are they of another batch?");
        return lines;
    }

    /** After the last case. */
    public void end() {
        require(results.peek().isEmpty(), "there are more results than cases; are they of another batch?");
    }

    /** Whichever chunks come before the first sample is over get a large one. */
    @Override
    void survey(Case first, List<Line> lines) {
        long nodes = sampleNodes;
        for (long turn = 0; turn < lines.size() && nodes > 0; turn++) {
            int place = (int) (turn * STRIDE % lines.size());
            nodes -= answerAgain(first.plus(place), lines.get(place));
        }
        sampleNodes = LATER_SAMPLE_NODES;
    }

    /** The new answer is written and read back, so that it is compared in the terms of the old; returns the work. */
    private long answerAgain(Case of, Line line) {
        Claim earlier = fitting(line, of);
        if ((!earlier.isDecided() && earlier.found() < 0) || of.maze() == null) {
            return 0;
        }
        AnswerWriter sampler = samplers.get();
        LineBuffer text = new LineBuffer();
        sampler.turnTo(of.input());
        sampler.write(sampler.answer(of.chunk(), of.index()), of.number(), text);
        Claim now = read(new Line(text.array(), 0, text.length() - 1, 0, true, null));
        boolean overlap = earlier.found() <= boundOf(now) && now.found() <= boundOf(earlier);
        boolean same = valueOf(earlier).equals(valueOf(now));
        requireAgreement(earlier.isDecided() && now.isDecided() ? same : overlap, line);
        return NODES_PER_CASE + sampler.nodes();
    }

    private static String valueOf(Claim claim) {
        return claim.verdict() + claim.value().replaceAll("\\D+", " ");
    }

    private static long boundOf(Claim claim) {
        return claim.isDecided() || claim.bound() >= 0 ? claim.bound() : Long.MAX_VALUE;
    }

    private void requireAgreement(boolean agree, Line line) {
        if (!agree) {
            throw refusal(line, "its case has another answer; are these of another question, options or batch?");
        }
    }

    @Override
    long handle(Worker worker, Case of, Line line) {
        Claim earlier = fitting(line, of);
        if (!earlier.isDecided() || of.chunk().isSkipped(of.index())) {
            boolean ranged = style.question() == Question.LONGEST;
            return worker.answer(now -> ranged ? narrowed((Answer.AllLengths) now, earlier, of, line, worker) : now);
        }
        String kept = new String(line.block(), line.from(), line.to() - line.from(), ISO_8859_1);
        if (style.syntax() == Style.Syntax.JSONL && !earlier.has("reason")) {
            // Releases up to the third left it out, and readers need the same fields in every line.
            kept = kept.replaceFirst(",\"v\":1}$", ",\"reason\":null$0");
        }
        worker.output().put(kept.getBytes(ISO_8859_1)).put('\n');
        worker.moveTo(of.index() + 1);
        return 1;
    }

    /** The range of {@code longest} that both runs together have proved, with the longer of their walks. */
    private Answer narrowed(Answer.AllLengths now, Claim earlier, Case of, Line line, Worker worker) {
        int found = (int) Math.max(now.found(), earlier.found());
        int bound = (int) (now.bound() < 0 ? earlier.bound() : Math.min(now.bound(), boundOf(earlier)));
        requireAgreement(found <= bound, line);
        if (found > now.found() && earlier.walk() != null) {
            Maze maze = of.chunk().maze(of.index());
            worker.walk().follow(maze.start(), earlier.walk(), maze.columns());
        }
        Verdict verdict = found >= 0 && found == bound ? Verdict.YES : Verdict.UNKNOWN;
        return new Answer.AllLengths(verdict, now.stage(), found < 0 ? Lengths.NONE : Lengths.of(found), bound);
    }

    /** A line must have what this run's lines have, and its walk must be right. */
    private Claim fitting(Line line, Case of) {
        try {
            Claim.require(line.isEnded(), "the line is cut short");
            Claim claim = read(line, of);
            if (style.syntax() == Style.Syntax.JSONL) {
                requireOption(claim.has("id") == style.ids(), "--input-format", style.ids());
                requireOption(claim.has("nanos") == style.times(), "--time", style.times());
                requireOption(claim.has("walk") == style.walks(), "--path", style.walks());
            }
            Maze maze = style.question() == Question.SOLVE || style.question() == Question.LONGEST ? of.maze() : null;
            boolean proved = maze == null || claim.replay(maze, of.steps()) || !claim.assertsWalk();
            requireOption(style.walks() ? proved : !claim.hasWalk(), "--path", style.walks());
            return claim;
        } catch (IllegalArgumentException misfit) {
            throw refusal(line, "cannot retry: " + misfit.getMessage());
        }
    }

    private static void requireOption(boolean fits, String option, boolean given) {
        if (!fits) {
            throw new IllegalArgumentException("the results differ in " + option + (given ? "; drop it" : "; add it"));
        }
    }

    private void require(boolean holds, String otherwise) {
        if (!holds) {
            throw Failure.at(results.source.name() + ": " + otherwise);
        }
    }
}
