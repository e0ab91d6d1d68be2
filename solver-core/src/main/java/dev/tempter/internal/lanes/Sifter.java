package dev.tempter.internal.lanes;

import dev.tempter.internal.bitboard.ByteColumns;
import dev.tempter.internal.bitboard.PackedPuzzle;
import dev.tempter.internal.cases.CaseList;
import dev.tempter.internal.cases.Findings;
import dev.tempter.internal.rules.Screen;
import dev.tempter.internal.work.Counters;
import dev.tempter.internal.work.Counters.Tally;
import dev.tempter.internal.work.Question;
import dev.tempter.internal.work.Sifting;
import dev.tempter.internal.work.Stage;
import dev.tempter.internal.work.Technique;
import dev.tempter.internal.work.Techniques;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The order of techniques for many boards at once, whatever the question and the kind of {@link Lanes}. Each pass takes the boards
 * that the one before left open, so the lanes stay full, and none has a branch that depends on a board. For a T, they are:
 *
 * <ol>
 *   <li>The screen, {@code colours} included.
 *   <li>A shortest walk, which gives {@code distance}, and the stretch from it.
 *   <li>The rules that trim the board.
 *   <li>Restarts of the stretch, through cells that its last walk left free.
 * </ol>
 *
 * <p>A <em>survey</em>, for {@code lengths} or {@code longest}, trims first, and the bound of {@code colours} takes the place of T.
 */
@SuppressWarnings("UnnecessaryLambda") // The steps are made once, so that sifting allocates next to nothing.
public final class Sifter {
    /** Fewer cases than this are quicker one by one, above all before the JIT has seen the lanes. */
    public static final int MIN_CASES = 64;

    /** Row boards up to this width go through the lanes apart from wider ones, which would waste their room. */
    private static final int NARROW = 16;

    /** A loop takes so many cases in one call, since the JIT waits for a thousand calls of a method, however long they are. */
    private static final int PER_CALL = 256;

    /**
     * How hard to try; picked on judge and on live boards of sides 6 to 32.
     *
     * @param firstTurns of flips for a shortest walk, and {@code restartTurns} for a restart
     * @param restartsPerSearch about how many restarts cost as much as the search that one may spare
     */
    private record Effort(int minBoards, int firstTurns, int restartTurns, int restartsPerSearch) {
        static final Effort WORDS = new Effort(MIN_CASES, 4, 8, 20);
        static final Effort WORD_SURVEY = new Effort(1, 6, 8, 6);
        static final Effort ROWS = new Effort(8, 8, 12, 60);
        static final Effort ROW_SURVEY = new Effort(8, 8, 12, 30);
    }

    private final Techniques techniques;
    private final Screen screen;
    private final Counters counters;
    private final boolean byColours;
    private final WordLanes words = new WordLanes();
    private @Nullable RowLanes rows;
    private Lanes lanes = words;
    private Effort effort = Effort.WORDS;

    // By board: its index in the list, and its T or its bound.
    private final int[] indices = new int[Lanes.BOARDS];
    private final int[] steps = new int[Lanes.BOARDS];

    /** The boards that are still open. A pass moves every one down, and one that is decided is overwritten by the next. */
    private final int[] open = new int[Lanes.BOARDS];

    private int boards;
    private int kept;

    /** By lane: the steps of the walk before it is stretched, or -1 if there is none. */
    private final int[] laid = new int[Lanes.BOARDS];

    /** The loaded group: where its boards begin in {@link #open}, and how many they are. */
    private int first;

    private int count;

    // A pass is a list of steps. Called from one place, they are too many for the JIT to inline, so it compiles each
    // only once.
    private final Runnable load = () -> count = lanes.load(open, first, boards);
    private final Runnable dropDeadEnds = () -> lanes.dropDeadEnds();
    private final Runnable dropUnreached = () -> lanes.dropUnreached(true);
    private final Runnable dropBehindDoor = () -> lanes.dropUnreached(false);
    private final Runnable layShortest = () -> lanes.layShortest();
    private final Runnable keepTrimmed = this::keepTrimmed;
    private final Runnable noteLaid = this::noteLaid;
    private final Runnable stretch = this::stretch;
    private final Runnable[] screening = {() -> count = Math.min(PER_CALL, boards - first), this::admit};

    /** The passes that the question begins with, and then the one of a restart. */
    private final List<Runnable[]> passes = new ArrayList<>();

    private CaseList cases = new CaseList();
    private byte[] siftings = {};
    private @Nullable Question question;
    private boolean surveys;
    private boolean stretches;
    private boolean wantsWalks;

    private int restarts;

    public Sifter(Techniques techniques, Screen screen, Counters counters) {
        this.techniques = techniques;
        this.screen = screen;
        this.counters = counters;
        byColours = techniques.has(Technique.COLOURS);
    }

    /** Marks what it decides in {@link CaseList#siftings}. Of a count or a list of walks, that is only a NO. Earlier findings are lost. */
    public void sift(Question asked, CaseList list, int from, int to, boolean withWalks) {
        surveys = asked.surveys();
        if (surveys ? !techniques.canSurvey() : asked == Question.COUNT_BY_LENGTH || asked == Question.COUNT_TOTAL) {
            return;
        }
        cases = list;
        siftings = list.siftings();
        stretches = techniques.has(Technique.STRETCH) && (surveys || asked == Question.SOLVE);
        wantsWalks = withWalks && stretches;
        if (asked != question) {
            question = asked;
            planPasses();
        }
        list.findings().begin(surveys || wantsWalks ? to : 0);
        for (int next = from; next < to; ) {
            for (boards = 0; next < to && boards < Lanes.BOARDS - PER_CALL; next += PER_CALL) {
                gatherWords(next, Math.min(to, next + PER_CALL));
            }
            runPasses(words, surveys ? Effort.WORD_SURVEY : Effort.WORDS);
        }
        for (int least = 1; list.hasRowBoards() && least <= CaseList.MAX_ROW_SIDE; least += NARROW) {
            rows = rows != null ? rows : new RowLanes();
            for (int next = from; next < to; ) {
                next = gatherRows(next, to, least);
                runPasses(rows, surveys ? Effort.ROW_SURVEY : Effort.ROWS);
            }
        }
    }

    /** Applies only {@code cells} and {@code parity}, which leave few for the rest. Boards of other layouts are left alone. */
    private void gatherWords(int from, int to) {
        long[] opens = cases.storedOpens();
        long[] headers = cases.storedHeaders();
        byte[] marks = siftings;
        int[] gathered = indices;
        int screens = surveys ? 0 : 1;
        int next = boards;
        int byCells = 0;
        int byParity = 0;
        for (int index = from; index < to; index++) {
            long header = headers[index];
            int length = PackedPuzzle.steps(header);
            int fits = -PackedPuzzle.rows(header) >>> 31;
            int colours = ByteColumns.colour(PackedPuzzle.start(header) ^ PackedPuzzle.door(header));
            int lacks = Screen.lacksCells(Long.bitCount(opens[index]), length) & fits & screens;
            int odd = screen.hasWrongParity(colours, length) & fits & screens & ~lacks;
            marks[index] = (byte) ((Sifting.no(Stage.CELLS) & -lacks) | (Sifting.no(Technique.PARITY) & -odd));
            byCells += lacks;
            byParity += odd;
            gathered[next] = index;
            next += fits - lacks - odd;
        }
        boards = next;
        counters.addDecided(Stage.CELLS, byCells);
        counters.addDecided(Technique.PARITY, byParity);
    }

    /** Likewise for the row boards of one class of widths; returns the index at which it stopped. */
    private int gatherRows(int from, int to, int leastColumns) {
        int index = from;
        for (boards = 0; index < to && boards < Lanes.BOARDS; index++) {
            if (cases.isRowBoard(index) && Integer.compareUnsigned(cases.columns(index) - leastColumns, NARROW) < 0) {
                Stage refuter = surveys
                        ? null
                        : screen.refuter(cases.openCells(index), RowLanes.manhattan(cases, index), cases.steps(index));
                if (refuter == null) {
                    indices[boards++] = index;
                } else {
                    siftings[index] = (byte) Sifting.no(refuter);
                    counters.addDecided(refuter, 1);
                }
            }
        }
        return index;
    }

    private void planPasses() {
        Runnable judge = surveys ? this::judgeSurveys : this::judgeVerdicts;
        passes.clear();
        if (surveys) {
            plan(
                    load,
                    dropDeadEnds,
                    dropUnreached,
                    dropBehindDoor,
                    keepTrimmed,
                    layShortest,
                    this::noteBounds,
                    stretch,
                    judge);
        } else {
            if (stretches || techniques.has(Technique.DISTANCE)) {
                plan(load, layShortest, noteLaid, stretch, judge);
            }
            planTrim(Technique.DEAD_ENDS, dropDeadEnds);
            planTrim(Technique.REACH, dropUnreached);
            planTrim(Technique.BLOCKS, dropBehindDoor);
        }
        plan(load, this::pickWaypoints, () -> lanes.layThroughWaypoint(), noteLaid, stretch, judge);
    }

    private void plan(Runnable... pass) {
        passes.add(pass);
    }

    private void planTrim(Technique rule, Runnable drop) {
        if (techniques.has(rule)) {
            plan(load, drop, keepTrimmed, () -> judgeTrimmed(rule));
        }
    }

    private void runPasses(Lanes kind, Effort its) {
        lanes = kind;
        effort = its;
        run(screening);
        if (boards < effort.minBoards()) {
            return;
        }
        int restart = passes.size() - 1;
        for (int pass = 0, done = 0; boards > 0 && (pass < restart || stretches); pass++) {
            restarts = Math.max(0, pass + 1 - restart);
            if (restarts > 1 && done * effort.restartsPerSearch() <= boards) {
                break;
            }
            done = run(passes.get(Math.min(pass, restart)));
        }
        for (int place = 0; stretches && place < boards; place++) {
            siftings[indices[open[place]]] = Sifting.STUBBORN;
        }
    }

    /** Hands the gathered cases to the lanes, and applies {@code manhattan} and {@code colours}. */
    private void admit() {
        int coloursOn = byColours ? 1 : 0;
        int next = kept;
        int byManhattan = 0;
        for (int board = first; board < first + count; board++) {
            int index = indices[board];
            int length = cases.steps(index);
            int distance = lanes.admit(board, cases, index);
            int far = surveys ? 0 : screen.isTooFar(distance, length);
            int lacks = surveys ? 0 : (lanes.mostSteps(board, true) - length) >>> 31 & coloursOn & ~far;
            siftings[index] =
                    (byte) ((Sifting.no(Technique.MANHATTAN) & -far) | (Sifting.no(Technique.COLOURS) & -lacks));
            steps[board] = length;
            open[next] = board;
            byManhattan += far;
            next += 1 - far - lacks;
        }
        counters.addDecided(Technique.MANHATTAN, byManhattan);
        counters.addDecided(Technique.COLOURS, count - (next - kept) - byManhattan);
        kept = next;
    }

    /** Takes the steps of a pass on each group in turn; returns how many boards that decided. */
    private int run(Runnable[] pass) {
        int before = boards;
        kept = 0;
        for (first = 0; first < before; first += count) {
            for (Runnable step : pass) {
                step.run();
            }
        }
        boards = kept;
        return before - kept;
    }

    private void keepTrimmed() {
        for (int lane = 0; lane < count; lane++) {
            lanes.keepTrimmed(lane, open[first + lane]);
        }
    }

    private void judgeTrimmed(Technique rule) {
        int refuted = Sifting.no(rule);
        int next = kept;
        for (int lane = 0; lane < count; lane++) {
            int board = open[first + lane];
            int lacks = (lanes.mostSteps(board, byColours) - steps[board]) >>> 31;
            siftings[indices[board]] = (byte) (refuted & -lacks);
            open[next] = board;
            next += 1 - lacks;
        }
        counters.addDecided(rule, count - (next - kept));
        kept = next;
    }

    private void pickWaypoints() {
        for (int lane = 0; lane < count; lane++) {
            lanes.pickWaypoint(lane, open[first + lane], restarts - 1);
        }
    }

    private void noteLaid() {
        for (int lane = 0; lane < count; lane++) {
            laid[lane] = lanes.measure(lane, open[first + lane]);
        }
    }

    /** Notes the shortest walks too. The bound has the parity of the shortest walk, and is -1 if there is none. */
    private void noteBounds() {
        for (int lane = 0; lane < count; lane++) {
            int board = open[first + lane];
            int most = lanes.mostSteps(board, true);
            laid[lane] = lanes.measure(lane, board);
            steps[board] = (most - ((most ^ laid[lane]) & 1)) | laid[lane] >> 31;
            cases.findings().setShortest(indices[board], laid[lane]);
        }
    }

    /** Pushes can be made one by one, so every length from the walk as it was laid to the stretched one, in twos, has a walk. */
    private void stretch() {
        if (stretches) {
            lanes.stretch(restarts == 0 ? effort.firstTurns() : effort.restartTurns());
        }
    }

    private void judgeVerdicts() {
        int distanceOn = restarts == 0 && techniques.has(Technique.DISTANCE) ? 1 : 0;
        int stretchOn = stretches ? 1 : 0;
        int next = kept;
        int refuted = 0;
        for (int lane = 0; lane < count; lane++) {
            int board = open[first + lane];
            int slack = steps[board] - laid[lane];
            int excess = lanes.measure(lane, board) - steps[board];
            int far = (laid[lane] | slack) >>> 31 & distanceOn;
            int found = ~(slack | excess) >>> 31 & ~slack & stretchOn;
            if (wantsWalks && found != 0 && !keepWalk(lane, board, excess)) {
                found = 0;
            }
            siftings[indices[board]] =
                    (byte) ((Sifting.no(Technique.DISTANCE) & -far) | (Sifting.yes(Technique.STRETCH) & -found));
            open[next] = board;
            refuted += far;
            next += 1 - far - found;
        }
        counters.addDecided(Technique.DISTANCE, refuted);
        keepUpTo(next, count - refuted, count - refuted - (next - kept));
    }

    private void judgeSurveys() {
        Findings findings = cases.findings();
        int next = kept;
        int found = 0;
        for (int lane = 0; lane < count; lane++) {
            int board = open[first + lane];
            int index = indices[board];
            findings.addRun(index, laid[lane], lanes.measure(lane, board));
            int reached = question == Question.LONGEST ? findings.longest(index) : findings.reach(index);
            int done = ~(reached - steps[board]) >>> 31;
            int exists = ~reached >>> 31 & done;
            if (wantsWalks && exists != 0) {
                keepWalk(lane, board, 0);
            }
            siftings[index] = (byte) ((Sifting.no(Technique.STRETCH) | exists) & -done);
            open[next] = board;
            found += exists;
            next += 1 - done;
        }
        keepUpTo(next, count, found);
    }

    /** Credits the stretch with those of so many boards that are not kept. */
    private void keepUpTo(int next, int judged, int withWalks) {
        counters.addDecided(Technique.STRETCH, judged - (next - kept));
        counters.add(Tally.FOUND, withWalks);
        kept = next;
    }

    private boolean keepWalk(int lane, int board, int excess) {
        int at = cases.findings().reserveWalk(indices[board], steps[board]);
        return lanes.writeMoves(
                lane, board, steps[board], excess, cases.findings().moves(), at);
    }
}
