package dev.tempter.internal.policy;

import dev.tempter.Verdict;
import dev.tempter.internal.bitboard.Grid;
import dev.tempter.internal.bitboard.Lengths;
import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.bitboard.PackedPuzzle;
import dev.tempter.internal.bitboard.Walk;
import dev.tempter.internal.cases.CaseList;
import dev.tempter.internal.count.WalkSampler;
import dev.tempter.internal.lanes.Sifter;
import dev.tempter.internal.rules.Screen;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.Answer;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Question;
import dev.tempter.internal.work.Sifting;
import dev.tempter.internal.work.Stage;
import dev.tempter.internal.work.Stopwatch;
import java.math.BigInteger;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Answers one question after another on one thread, calling on the workers for hard cases. */
public final class Policy {
    private final Settings settings;
    private final Meter meter;
    private final Walk walk = new Walk();
    private final WordPolicy word;
    private final WidePolicy wide;
    private final Dive dive;
    private final Answer.InWord inWord = new Answer.InWord();
    private final Screen screen;
    private @Nullable Sifter sifter;

    public Policy(Settings settings, Workers workers) {
        this.settings = settings;
        this.meter = new Meter(settings.limits());
        this.word = new WordPolicy(settings, workers, meter, walk);
        this.wide = new WidePolicy(settings, workers, meter, walk);
        this.dive = new Dive(settings, meter, walk);
        this.screen = new Screen(settings.techniques());
    }

    /** The work on the latest question, and the statistics of all. */
    public Meter meter() {
        return meter;
    }

    /** The walk of the latest answer, if one was asked for and found. It is valid until the next question. */
    public Walk walk() {
        return walk;
    }

    /** Decides in bulk the easy ones among some cases, and marks them in {@link CaseList#siftings}. */
    public void sift(Question question, CaseList cases, int from, int to, boolean wantWalks) {
        if (!settings.forceWide() && to - from >= Sifter.MIN_CASES) {
            sifter = sifter != null ? sifter : new Sifter(settings.techniques(), screen, meter.counters());
            sifter.sift(question, cases, from, to, wantWalks);
        }
    }

    /** Answers a case of a list, going on from where any sifting left it. The answer is valid until the next question. */
    public Answer answer(Question question, CaseList cases, int index, boolean wantWalk) {
        boolean surveys = question == Question.LENGTHS || question == Question.LONGEST;
        if (cases.isSifted(index)) {
            Answer.Decision decision = Sifting.decision(cases.siftings()[index]);
            if (question == Question.SOLVE) {
                return decision;
            }
            if (!surveys || cases.isWord(index)) {
                return inWord.set(decision.stage(), surveys ? cases.findings().bits(index) : 0);
            }
            Lengths known = cases.findings().lengths(index);
            return as(question, new Answer.AllLengths(decision.verdict(), decision.stage(), known, known.max()), false);
        }
        // The lanes keep no walk of a board that they leave open.
        boolean surveyed = surveys && !wantWalk && cases.siftings()[index] == Sifting.STUBBORN;
        if (surveyed && !cases.isWord(index)) {
            return survey(question, cases.maze(index), cases.findings().lengths(index), false);
        }
        if (question == Question.SOLVE) {
            return solve(cases, index, wantWalk);
        }
        if (!cases.isWord(index) || settings.forceWide() || question == Question.WALKS) {
            return answer(question, cases.maze(index), cases.steps(index), wantWalk);
        }
        begin();
        if (!surveys) {
            return counted(countWord(question, cases.open(index), cases.header(index), true));
        }
        long found = surveyed ? cases.findings().bits(index) : 0;
        long lengths =
                word.survey(cases.open(index), cases.header(index), found, question == Question.LONGEST, wantWalk);
        return counted(meter.stopped() ? as(question, surveyed(lengths), wantWalk) : inWord.set(word.stage(), lengths));
    }

    /** Decides a puzzle of a list, going on from where any sifting left it. */
    public Answer.Decision solve(CaseList cases, int index, boolean wantWalk) {
        boolean stubborn = cases.siftings()[index] == Sifting.STUBBORN;
        if (!cases.isWord(index)) {
            Maze maze = cases.maze(index);
            if (!stubborn || maze.fitsWord()) {
                return solve(maze, cases.steps(index), wantWalk);
            }
            begin();
            return counted(solveWide(maze, cases.steps(index), wantWalk, !wantWalk));
        }
        if (!stubborn) {
            return solve(cases.open(index), cases.header(index), wantWalk);
        }
        begin();
        return counted(word.solve(cases.open(index), cases.header(index), wantWalk, true));
    }

    public Answer answer(Question question, Maze maze, int steps, boolean wantWalk) {
        return switch (question) {
            case SOLVE, WALKS -> solve(maze, steps, wantWalk);
            case LENGTHS, LONGEST -> survey(question, maze, Lengths.NONE, wantWalk);
            case COUNT, COUNT_BY_LENGTH, COUNT_TOTAL -> count(question, maze, steps);
        };
    }

    /** Decides a word puzzle, packed as in {@link PackedPuzzle}, without allocating. */
    public Answer.Decision solve(long open, long header, boolean wantWalk) {
        if (settings.forceWide()) {
            return solve(Maze.of(open, header), PackedPuzzle.steps(header), wantWalk);
        }
        begin();
        Stage refuter = screened(open, header);
        return counted(
                refuter != null ? Answer.Decision.of(false, refuter) : word.solve(open, header, wantWalk, false));
    }

    public Answer.Decision solve(Maze maze, int steps, boolean wantWalk) {
        if (isWord(maze)) {
            return solve(maze.word(), maze.header(steps), wantWalk);
        }
        begin();
        if (maze.startsAtDoor()) {
            walk.add(maze.start());
            return counted(Answer.Decision.of(steps == 0, Stage.CELLS));
        }
        Stage refuter = screen.refuter(maze.openCells(), maze.manhattan(), steps);
        if (refuter != null) {
            return counted(Answer.Decision.of(false, refuter));
        }
        return counted(solveWide(maze, steps, wantWalk, false));
    }

    private Answer.Decision solveWide(Maze maze, int steps, boolean wantWalk, boolean stretched) {
        String before = Stopwatch.turnTo(Stopwatch.DIVE);
        Answer.Decision quick = dive.solve(maze, steps, stretched, wantWalk);
        Stopwatch.turnTo(before);
        Answer answer = quick != null ? quick : wide.decide(Question.SOLVE, maze, steps, wantWalk);
        return Answer.Decision.of(answer.verdict(), answer.stage());
    }

    public Answer.AllLengths lengths(Maze maze) {
        return (Answer.AllLengths) survey(Question.LENGTHS, maze, Lengths.NONE, false);
    }

    public Answer.Longest longest(Maze maze, boolean wantWalk) {
        return (Answer.Longest) survey(Question.LONGEST, maze, Lengths.NONE, wantWalk);
    }

    /** Goes on from the lengths that the lanes have found, if any. */
    private Answer survey(Question question, Maze maze, Lengths found, boolean wantWalk) {
        begin();
        boolean longestOnly = question == Question.LONGEST;
        if (isWord(maze)) {
            long lengths = word.survey(maze.word(), maze.header(0), 0, longestOnly, wantWalk);
            return counted(as(question, surveyed(lengths), wantWalk));
        }
        String before = Stopwatch.turnTo(Stopwatch.DIVE);
        Answer.AllLengths some = dive.survey(maze, found, longestOnly, wantWalk);
        Stopwatch.turnTo(before);
        return counted(as(question, some != null ? some : wide.decide(question, maze, 0, wantWalk), wantWalk));
    }

    private Answer as(Question question, Answer.AllLengths some, boolean wantWalk) {
        // A limit can come between proving a length and writing out its walk.
        int found = wantWalk && walk.steps() < 0 ? -1 : some.known().max();
        return question == Question.LONGEST
                ? new Answer.Longest(some.verdict(), some.stage(), found, some.bound())
                : some;
    }

    private Answer.AllLengths surveyed(long lengths) {
        Lengths known = Lengths.ofBits(lengths);
        return meter.stopped()
                ? new Answer.AllLengths(Verdict.UNKNOWN, Stage.LIMIT, known, word.bound())
                : new Answer.AllLengths(Answer.verdictOf(lengths != 0), word.stage(), known, known.max());
    }

    /** With {@code briefly}, an answer that is one number is an {@link Answer.InWord}, which allocates nothing. */
    private Answer countWord(Question question, long open, long header, boolean briefly) {
        Stage refuter = question == Question.COUNT ? screened(open, header) : null;
        int least = question == Question.COUNT ? PackedPuzzle.steps(header) : 1;
        int most = question == Question.COUNT ? least : Long.bitCount(open) - 1;
        long lengths = refuter == null ? word.count(open, header, least, most) : 0;
        Stage stage = refuter == null ? word.stage() : refuter;
        SortedMap<Integer, BigInteger> counts =
                briefly && question != Question.COUNT_BY_LENGTH ? null : new TreeMap<>();
        long total = 0;
        for (long rest = lengths; rest != 0; rest &= rest - 1) {
            long count = word.counts().count(Grid.index(rest));
            total += count;
            if (counts != null) {
                counts.put(Grid.index(rest), BigInteger.valueOf(count));
            }
        }
        if (meter.stopped()) {
            return Answer.Counts.UNKNOWN;
        }
        return counts == null ? inWord.set(stage, total) : Answer.Counts.of(counts, stage);
    }

    private @Nullable Stage screened(long open, long header) {
        int distance =
                Grid.of(PackedPuzzle.columns(header)).manhattan(PackedPuzzle.start(header), PackedPuzzle.door(header));
        return screen.refuter(Long.bitCount(open), distance, PackedPuzzle.steps(header));
    }

    public Answer.Counts count(Maze maze, int steps) {
        return count(Question.COUNT, maze, steps);
    }

    /** Answers any of the questions that count. */
    public Answer.Counts count(Question question, Maze maze, int steps) {
        begin();
        if (isWord(maze)) {
            return (Answer.Counts) counted(countWord(question, maze.word(), maze.header(steps), false));
        }
        boolean screens = question == Question.COUNT && !maze.startsAtDoor();
        Stage refuter = screens ? screen.refuter(maze.openCells(), maze.manhattan(), steps) : null;
        return counted(
                refuter != null
                        ? Answer.Counts.without(Verdict.NO, refuter)
                        : wide.count(question, maze, steps).answer());
    }

    /**
     * Null if there is no walk, or the meter says that a limit was met. The limits cover building it, and not drawing from it.
     * It outlives later questions, and the caller closes it.
     */
    public @Nullable WalkSampler sampler(Maze maze, int steps) {
        begin();
        WidePolicy.Counted counted = wide.count(Question.WALKS, maze, steps);
        counted(counted.answer());
        return counted.sampler();
    }

    private boolean isWord(Maze maze) {
        return maze.fitsWord() && !settings.forceWide();
    }

    private void begin() {
        meter.begin();
        walk.clear();
    }

    private <A extends Answer> A counted(A answer) {
        meter.counters().addDecided(answer.stage(), 1);
        meter.counters().addFound(answer.verdict() == Verdict.YES ? 1 : 0);
        meter.counters().addNodes(meter.nodes());
        return answer;
    }
}
