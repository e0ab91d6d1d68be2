package dev.tempter.cli;

import dev.tempter.common.AmountConverter;
import dev.tempter.common.Failure;
import dev.tempter.common.Output;
import dev.tempter.common.RuleChoices;
import dev.tempter.common.SolverChoices;
import dev.tempter.common.Streams;
import dev.tempter.internal.work.Question;
import dev.tempter.internal.work.Selection;
import dev.tempter.parallel.internal.split.Schedule;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The commands that answer cases, each with the options that only it takes. */
final class Questions {
    private Questions() {}

    static @Nullable QuestionCommand named(String name, Streams streams) {
        return switch (name) {
            case "solve" -> new Solve(streams);
            case "lengths" -> new AllLengths(streams);
            case "longest" -> new Longest(streams);
            case "count" -> new Count(streams);
            case "walks" -> new Walks(streams);
            default -> null;
        };
    }

    /** A question with one line for each case. */
    abstract static class OneLineEach extends QuestionCommand {
        OneLineEach(Streams streams) {
            super(streams);
        }

        @Option(
                names = "--retry",
                paramLabel = "RESULTS",
                description =
                        "Keep the decided lines of an earlier result, and solve only its UNKNOWN and ERROR cases.")
        void retry(@Nullable String results) {
            retry = results;
        }

        @Option(names = "--time", description = "Add each case's time in nanoseconds to jsonl or csv.")
        void times(boolean wanted) {
            times = wanted;
        }
    }

    /** A question that any engine can answer. */
    abstract static class WithEngine extends OneLineEach {
        @Mixin
        SolverChoices solving = new SolverChoices();

        private final Question question;

        WithEngine(Question question, Streams streams) {
            super(streams);
            this.question = question;
        }

        @Option(
                names = "--trace",
                paramLabel = "FILE",
                description = "Save each thread's tasks in a split, for Perfetto.")
        void trace(@Nullable Output file) {
            trace = file;
        }

        @Override
        Question question() {
            return question;
        }

        @Override
        RuleChoices solving() {
            return solving;
        }

        @Override
        Schedule schedule() {
            if (trace != null) {
                solving.requireSplits(solving.settings(), "--trace");
            }
            return SolverChoices.schedule(solving.schedule);
        }
    }

    @Command(
            description = "Print YES or NO for each case: is there a walk of exactly T steps?",
            footer = {
                "%nExamples:",
                "  tempter solve cases.txt",
                "  tempter solve --path --timeout 5s --undecided hard.txt cases.txt",
                "  tempter solve -o answers.zst part-*.zst",
                "  tempter solve --engine split --rules parity,manhattan --stats hard.txt"
            })
    static final class Solve extends WithEngine {
        Solve(Streams streams) {
            super(Question.SOLVE, streams);
        }

        @Option(names = "--path", description = "Print a walk after each YES, as moves from UDLR.")
        void path(boolean wanted) {
            path = wanted;
        }
    }

    @Command(
            description = "Print every T that has a walk, or - if none has.",
            footer = {"%nExample:", "  tempter lengths cases.txt"})
    static final class AllLengths extends WithEngine {
        AllLengths(Streams streams) {
            super(Question.LENGTHS, streams);
        }
    }

    @Command(
            description = {
                "Print the greatest T that has a walk, or - if none has.",
                "Past a limit: UNKNOWN FOUND..BOUND, the longest walk found and a proved upper bound."
            },
            footer = {"%nExample:", "  tempter longest --path --timeout 1m --start 0,0 --door 31,31 room.map"})
    static final class Longest extends WithEngine {
        Longest(Streams streams) {
            super(Question.LONGEST, streams);
        }

        @Option(names = "--path", description = "Print the walk too, as moves from UDLR.")
        void path(boolean wanted) {
            path = wanted;
        }
    }

    @Command(
            description = "Print the exact number of walks of T steps.",
            footer = {"%nExample:", "  tempter count --by-length cases.txt"})
    static final class Count extends OneLineEach {
        @Option(
                names = "--by-length",
                description = "Ignore T, and print LENGTH:COUNT for every length that has a walk.")
        boolean byLength;

        @Option(names = "--total", description = "Ignore T, and print the number of walks of all lengths together.")
        boolean total;

        @Mixin
        RuleChoices solving = new RuleChoices();

        Count(Streams streams) {
            super(streams);
        }

        @Override
        RuleChoices solving() {
            return solving;
        }

        @Override
        Question question() {
            if (byLength && total) {
                throw Failure.usage("--by-length and --total exclude each other");
            }
            return total ? Question.COUNT_TOTAL : byLength ? Question.COUNT_BY_LENGTH : Question.COUNT;
        }
    }

    @Command(
            description = {
                "Print every walk of T steps as CASE:MOVES, in an order that threads do not change.",
                "Past a limit on time or nodes, a list ends in CASE:UNKNOWN."
            },
            footer = {
                "%nExamples:",
                "  tempter walks cases.txt",
                "  tempter walks --limit 2 cases.txt",
                "  tempter walks --sample 1000 --seed 7 cases.txt"
            })
    static final class Walks extends QuestionCommand {
        private static final long DEFAULT_SEED = 1;

        @Option(
                names = "--limit",
                paramLabel = "N",
                converter = AmountConverter.class,
                description = "Print at most N walks of a case. A case that has more is reported, with status 3.")
        @Nullable
        Long limit;

        @Option(
                names = "--sample",
                paramLabel = "N",
                converter = AmountConverter.class,
                description = "Print N walks of a case, drawn independently and uniformly.")
        @Nullable
        Long samples;

        @Option(names = "--seed", paramLabel = "S", description = "Fixes the samples, within one version. Default: 1.")
        @Nullable
        Long seed;

        @Mixin
        RuleChoices solving = new RuleChoices();

        Walks(Streams streams) {
            super(streams);
            path = true;
        }

        @Override
        RuleChoices solving() {
            return solving;
        }

        @Override
        Question question() {
            return Question.WALKS;
        }

        @Override
        Selection selection() {
            if (limit != null && samples != null) {
                throw Failure.usage("--limit and --sample exclude each other");
            }
            if (samples != null) {
                return Selection.sample(positive("--sample", samples), seed == null ? DEFAULT_SEED : seed);
            }
            if (seed != null) {
                throw Failure.usage("--seed needs --sample");
            }
            return limit == null ? Selection.ALL : Selection.first(positive("--limit", limit));
        }

        private static long positive(String option, long value) {
            if (value < 1) {
                throw Failure.usage(option + " must be at least 1");
            }
            return value;
        }
    }
}
