package dev.tempter.cli.verify;

import dev.tempter.frontend.Exit;
import dev.tempter.frontend.Failure;
import dev.tempter.frontend.Streams;
import dev.tempter.internal.board.Maze;
import dev.tempter.internal.question.Answer;
import dev.tempter.internal.text.CaseStream;
import dev.tempter.internal.text.Fault;
import dev.tempter.internal.work.Outcome;
import dev.tempter.parallel.internal.pool.OrderedMap;
import dev.tempter.parallel.internal.pool.Pool;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Pairs cases with results, checks each pair on the pool, and sums up what was proved and what was not. */
public final class Verification {
    private enum Status {
        REPLAYED("proved: walks replayed"),
        WALK_FOUND("proved: YES, by a walk found and replayed now"),
        CONFIRMED("confirmed: NO, by a different engine"),
        NOT_LONGER("not checked: that no walk is longer than the one from longest"),
        BARE_YES("not checked: YES with no walk (solve with --path, or add --recheck)"),
        BARE_NO("not checked: NO (add --recheck)"),
        UNCONFIRMED("not checked: the second engine met a limit"),
        NO_ANSWER("not checked: UNKNOWN or ERROR"),
        FAULT("faults");

        private final String summary;

        Status(String summary) {
            this.summary = summary;
        }
    }

    /** A case, which has no maze if it is faulty, and its result. */
    private record Pair(long number, @Nullable Maze maze, int steps, Claim claim) {}

    private record Finding(Status status, String fault, boolean fromLongest) {}

    private final String casesName;
    private final CaseStream cases;
    private final ResultReader results;
    private final @Nullable SecondOpinion second;
    private int index;
    private long caseCount;
    private long resultCount;

    public Verification(String casesName, CaseStream cases, ResultReader results, @Nullable SecondOpinion second) {
        this.casesName = casesName;
        this.cases = cases;
        this.results = results;
        this.second = second;
    }

    /** Prints the faults and the summary; returns the exit status. */
    public int run(Pool pool, Streams streams) {
        long[] counts = new long[Status.values().length];
        Iterator<Pair> pairs = Stream.generate(this::nextPair)
                .takeWhile(Optional::isPresent)
                .map(Optional::orElseThrow)
                .iterator();
        new OrderedMap<>(pairs, this::check, pool).forEachRemaining(finding -> {
            counts[finding.status().ordinal()]++;
            counts[Status.NOT_LONGER.ordinal()] += finding.fromLongest() && finding.status() == Status.REPLAYED ? 1 : 0;
            if (finding.status() == Status.FAULT) {
                streams.print(finding.fault() + "\n");
            }
        });
        for (Fault fault : cases.faults()) {
            if (fault.caseNumber() == 0 || fault.caseNumber() > caseCount) {
                throw Failure.at(fault.message(casesName));
            }
        }
        if (caseCount != resultCount) {
            counts[Status.FAULT.ordinal()]++;
            streams.print(results.name() + ": " + resultCount + " results for " + caseCount + " cases\n");
        }
        streams.print(String.format(Locale.ROOT, "%,12d  cases\n", caseCount));
        for (Status status : Status.values()) {
            if (counts[status.ordinal()] > 0 || status == Status.FAULT) {
                streams.print(String.format(Locale.ROOT, "%,12d  %s\n", counts[status.ordinal()], status.summary));
            }
        }
        if (counts[Status.FAULT.ordinal()] > 0) {
            return Exit.REFUTED;
        }
        return counts[Status.UNCONFIRMED.ordinal()] > 0 ? Exit.UNKNOWN : Exit.OK;
    }

    /** The next pair; once either file ends, counts the rest of the other. */
    private Optional<Pair> nextPair() {
        try {
            while (true) {
                boolean hasCase = advance();
                Claim claim = results.next();
                caseCount += hasCase ? 1 : 0;
                resultCount += claim != null ? 1 : 0;
                if (hasCase && claim != null) {
                    return Optional.of(new Pair(
                            caseCount,
                            cases.cases().isSkipped(index)
                                    ? null
                                    : cases.cases().maze(index),
                            cases.cases().steps(index),
                            claim));
                }
                if (!hasCase && claim == null) {
                    return Optional.empty();
                }
            }
        } catch (IOException failure) {
            throw Failure.reading(casesName, failure);
        }
    }

    private boolean advance() throws IOException {
        for (index++; index >= cases.cases().size(); index = 0) {
            if (!cases.advance()) {
                return false;
            }
        }
        return true;
    }

    private Finding check(Pair pair) {
        Claim claim = pair.claim();
        Maze maze = pair.maze();
        if (claim.verdict().isEmpty()) {
            return fault(pair, "the line is no result of solve or longest");
        }
        if (claim.caseNumber() != 0 && claim.caseNumber() != pair.number()) {
            return fault(pair, "the line is the result of case " + claim.caseNumber());
        }
        if ((maze == null) != claim.verdict().equals("ERROR")) {
            return fault(
                    pair,
                    maze == null ? "the case is faulty, yet has an answer" : "the case is sound, yet is marked ERROR");
        }
        Integer longest = claim.longest();
        if (maze != null && !claim.walk().isEmpty()) {
            return claim.verdict().equals("YES") || (longest != null && longest >= 0)
                    ? replay(pair, maze, claim.walk(), Status.REPLAYED)
                    : fault(pair, "a walk follows " + claim.verdict());
        }
        if (maze == null || claim.verdict().equals("UNKNOWN")) {
            return finding(pair, Status.NO_ANSWER);
        }
        return claim.verdict().equals("YES") ? checkBareYes(pair, maze) : checkNo(pair, maze);
    }

    private Finding checkBareYes(Pair pair, Maze maze) {
        if (second == null) {
            return finding(pair, Status.BARE_YES);
        }
        Answer answer = second.solve(maze, stepsOf(pair));
        return switch (answer.outcome()) {
            case FOUND -> replay(pair, maze, second.moves(maze), Status.WALK_FOUND);
            case REFUTED ->
                fault(pair, "the result says that there is a walk of " + stepsOf(pair) + " steps, but there is none");
            case ABORTED -> finding(pair, Status.UNCONFIRMED);
        };
    }

    private Finding checkNo(Pair pair, Maze maze) {
        if (second == null) {
            return finding(pair, Status.BARE_NO);
        }
        Outcome verdict = pair.claim().longest() != null
                ? second.anyWalk(maze)
                : second.recheck(maze, pair.steps(), pair.claim().stage());
        return switch (verdict) {
            case FOUND -> fault(pair, "the result is NO, but a different engine finds a walk");
            case REFUTED -> finding(pair, Status.CONFIRMED);
            case ABORTED -> finding(pair, Status.UNCONFIRMED);
        };
    }

    private Finding replay(Pair pair, Maze maze, String walk, Status ifSound) {
        List<String> rows = maze.toText(0).lines().skip(1).toList();
        return Replay.fault(rows, stepsOf(pair), walk)
                .map(cause -> fault(pair, cause))
                .orElse(finding(pair, ifSound));
    }

    private static int stepsOf(Pair pair) {
        return Objects.requireNonNullElse(pair.claim().longest(), pair.steps());
    }

    private static Finding finding(Pair pair, Status status) {
        return new Finding(status, "", pair.claim().longest() != null);
    }

    private Finding fault(Pair pair, String cause) {
        return new Finding(
                Status.FAULT,
                results.name() + ":" + pair.claim().line() + ": case " + pair.number() + ": " + cause,
                false);
    }
}
