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
import dev.tempter.internal.work.Counters.Tally;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Question;
import dev.tempter.internal.work.Sifting;
import dev.tempter.internal.work.Stage;
import java.math.BigInteger;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Answers one question after another on one thread, calling on the workers for hard cases. */
public final class Policy {
    private final Settings settings;
    private final Meter meter;
    private final Walk walk = new Walk();
    private final WordPolicy word;
    private final WidePolicy wide;
    private final Answer.InWord inWord = new Answer.InWord();
    private final Screen screen;
    private @Nullable Sifter sifter;

    public Policy(Settings settings, Workers workers) {
        this.settings = settings;
        this.meter = new Meter(settings.limits());
        this.word = new WordPolicy(settings, workers, meter, walk);
        this.wide = new WidePolicy(settings, workers, meter, walk);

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
        if (to - from >= Sifter.MIN_CASES) {
            sifter = sifter != null ? sifter : new Sifter(settings.techniques(), screen, meter.counters());
            sifter.sift(question, cases, from, to, wantWalks);
        }
    }

    /** Answers a case of a list, going on from where any sifting left it. The answer is valid until the next question. */
    public Answer answer(Question question, CaseList cases, int index, boolean wantWalk) {
        boolean surveys = question.surveys();
        if (cases.isSifted(index)) {
            Answer.Decision decision = Sifting.decision(cases.siftings()[index]);
            if (question == Question.SOLVE) {
                return decision;
            }
            if (!surveys || cases.isWord(index)) {
                return inWord.set(decision.stage(), surveys ? cases.findings().bits(index) : 0);
            }
            return Answer.AllLengths.proved(cases.findings().lengths(index), decision.stage());
        }
        boolean stubborn = cases.siftings()[index] == Sifting.STUBBORN;
        // The lanes keep no walk of a board that they leave open.
        boolean goesOn = stubborn && !wantWalk;
        if (cases.isWord(index)) {
            long found = surveys && goesOn ? cases.findings().bits(index) : 0;
            return onWord(question, cases.open(index), cases.header(index), stubborn, found, wantWalk);
        }
        Lengths found = surveys && goesOn ? cases.findings().lengths(index) : Lengths.NONE;
        return answer(question, cases.maze(index), cases.steps(index), goesOn ? found : null, wantWalk);
    }

    /** Decides a word puzzle, packed as in {@link PackedPuzzle}, without allocating. */
    public Answer solve(long open, long header, boolean wantWalk) {
        return onWord(Question.SOLVE, open, header, false, 0, wantWalk);
    }

    public Answer.Decision solve(Maze maze, int steps, boolean wantWalk) {
        return (Answer.Decision) answer(Question.SOLVE, maze, steps, null, wantWalk);
    }

    public Answer.AllLengths lengths(Maze maze) {
        return (Answer.AllLengths) answer(Question.LENGTHS, maze, 0, null, false);
    }

    public Answer.AllLengths longest(Maze maze, boolean wantWalk) {
        return (Answer.AllLengths) answer(Question.LONGEST, maze, 0, null, wantWalk);
    }

    public Answer.Counts count(Maze maze, int steps) {
        return count(Question.COUNT, maze, steps);
    }

    /** Answers any of the questions that count. */
    public Answer.Counts count(Question question, Maze maze, int steps) {
        return (Answer.Counts) answer(question, maze, steps, null, false);
    }

    /** The answer is never an {@link Answer.InWord}. The sifted lengths are as for {@link WidePolicy#decide}. */
    private Answer answer(Question question, Maze maze, int steps, @Nullable Lengths sifted, boolean wantWalk) {
        if (!maze.fitsWord()) {
            begin();
            return counted(onWide(question, maze, steps, sifted, wantWalk));
        }
        Answer answer = onWord(question, maze.word(), maze.header(steps), false, 0, wantWalk);
        if (!(answer instanceof Answer.InWord packed)) {
            return answer;
        }
        if (question.surveys()) {
            return Answer.AllLengths.proved(Lengths.ofBits(packed.value()), answer.stage());
        }
        BigInteger walks = BigInteger.valueOf(packed.value());
        return Answer.Counts.of(walks.signum() == 0 ? Map.of() : Map.of(steps, walks), answer.stage());
    }

    /**
     * Allocates nothing, but for a whole distribution or after a limit.
     *
     * @param stubborn whether the lanes have tried the screen and the stretch
     * @param found the lengths that they have found, as bits
     */
    private Answer onWord(Question question, long open, long header, boolean stubborn, long found, boolean wantWalk) {
        begin();
        if (question.surveys()) {
            return counted(word.survey(open, header, found, question == Question.LONGEST, wantWalk));
        }
        if (!question.hasSteps()) {
            return counted(word.countAll(open, header, question == Question.COUNT_BY_LENGTH));
        }
        int distance =
                Grid.of(PackedPuzzle.columns(header)).manhattan(PackedPuzzle.start(header), PackedPuzzle.door(header));
        Stage refuter = screen.refuter(Long.bitCount(open), distance, PackedPuzzle.steps(header));
        if (question == Question.COUNT) {
            return counted(refuter != null ? inWord.set(refuter, 0) : word.count(open, header));
        }
        return counted(
                refuter != null ? Answer.Decision.of(false, refuter) : word.solve(open, header, wantWalk, stubborn));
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

    private Answer onWide(Question question, Maze maze, int steps, @Nullable Lengths sifted, boolean wantWalk) {
        boolean screens = question.hasSteps() && !maze.startsAtDoor();
        Stage refuter = screens ? screen.refuter(maze.openCells(), maze.manhattan(), steps) : null;
        if (question.counts()) {
            return refuter != null
                    ? Answer.Counts.of(Map.of(), refuter)
                    : wide.count(question, maze, steps).answer();
        }
        return refuter != null
                ? Answer.Decision.of(false, refuter)
                : wide.decide(question.surveys() ? question : Question.SOLVE, maze, steps, sifted, wantWalk);
    }

    private void begin() {
        meter.begin();
        walk.clear();
    }

    private Answer counted(Answer answer) {
        meter.counters().addDecided(answer.stage(), 1);
        meter.counters().add(Tally.FOUND, answer.verdict() == Verdict.YES ? 1 : 0);
        meter.counters().add(Tally.NODES, meter.nodes());
        return answer;
    }
}
