package dev.tempter.internal.lanes;

import dev.tempter.internal.cases.CaseList;
import dev.tempter.internal.rules.Screen;
import dev.tempter.internal.work.Counters;
import dev.tempter.internal.work.Sifting;
import dev.tempter.internal.work.Stage;
import dev.tempter.internal.work.Technique;
import dev.tempter.internal.work.Techniques;

/** {@link Sifter}'s passes for the boards of a list that it keeps as rows. Narrow and wide ones go through the lanes apart. */
public final class RowSifter {
    // These were picked on live boards of sides 9 to 32.
    private static final int MIN_BOARDS = 8;
    private static final int NARROW = 16;
    private static final int FIRST_TURNS = 8;
    private static final int RESTART_TURNS = 12;

    /** About how many restarts cost as much as the search that one may spare. They go on while they do better than that. */
    private static final int RESTARTS_PER_SEARCH = 40;

    private static final int EVEN_COLUMNS = 0x55555555;

    private enum Pass {
        SHORTEST,
        DEAD_ENDS,
        REACH,
        RESTART
    }

    private final Techniques techniques;
    private final Screen screen;
    private final Counters counters;
    private final RowLanes lanes = new RowLanes();
    private final int[] laid = new int[RowLanes.capacity(1)];

    /** As {@link CaseList#rowCells}: the free cells, and those that the last walk left free. */
    private int[] free = {};

    private int[] leftover = {};

    // The boards that are still open: their indices in the list, and how many free cells they have.
    private int[] indices = {};
    private int[] freeCount = {};
    private int boards;
    private int rows;
    private int columns;

    private CaseList cases = new CaseList();
    private boolean stretches;
    private int restarts;

    public RowSifter(Techniques techniques, Screen screen, Counters counters) {
        this.techniques = techniques;
        this.screen = screen;
        this.counters = counters;
    }

    /** These lanes give no walk, so they decide a YES only if its verdict is enough. */
    public void sift(CaseList list, int from, int to, boolean decidesYes) {
        cases = list;
        stretches = techniques.has(Technique.STRETCH) && decidesYes;
        if (free.length < cases.rowCells().length) {
            free = new int[cases.rowCells().length];
            leftover = new int[free.length];
        }
        if (indices.length < to - from) {
            indices = new int[cases.siftings().length];
            freeCount = new int[indices.length];
        }
        for (int least = 1; least <= CaseList.MAX_ROW_SIDE; least += NARROW) {
            gather(from, to, least);
            if (boards >= MIN_BOARDS) {
                runPasses();
            }
        }
    }

    /** Screens the boards of one class of widths, and keeps those that pass. */
    private void gather(int from, int to, int leastColumns) {
        boards = 0;
        rows = 1;
        columns = 1;
        for (int index = from; index < to; index++) {
            if (cases.isRowBoard(index) && Integer.compareUnsigned(cases.columns(index) - leastColumns, NARROW) < 0) {
                gather(index);
            }
        }
    }

    private void gather(int index) {
        int first = cases.firstRow(index);
        int open = 0;
        for (int row = first; row < first + cases.rowCount(index); row++) {
            free[row] = cases.rowCells()[row];
            open += Integer.bitCount(free[row]);
        }
        int start = cases.startPlace(index);
        int door = cases.doorPlace(index);
        int distance = Math.abs(CaseList.row(start) - CaseList.row(door))
                + Math.abs(CaseList.column(start) - CaseList.column(door));
        Stage refuter = screen.refuter(open, distance, cases.steps(index));
        if (refuter != null) {
            decide(index, false, refuter);
            return;
        }
        free[first + CaseList.row(start)] ^= 1 << start;
        free[first + CaseList.row(door)] ^= 1 << door;
        rows = Math.max(rows, cases.rowCount(index));
        columns = Math.max(columns, cases.columns(index));
        freeCount[boards] = open - 2;
        indices[boards++] = index;
    }

    private void runPasses() {
        if (stretches || techniques.has(Technique.DISTANCE)) {
            run(Pass.SHORTEST);
        }
        if (techniques.has(Technique.DEAD_ENDS)) {
            run(Pass.DEAD_ENDS);
        }
        if (techniques.has(Technique.REACH)) {
            run(Pass.REACH);
        }
        restarts = 0;
        for (int found = boards;
                stretches && boards >= MIN_BOARDS && found * RESTARTS_PER_SEARCH > boards;
                restarts++) {
            found = boards;
            run(Pass.RESTART);
            found -= boards;
        }
        for (int board = 0; stretches && board < boards; board++) {
            cases.siftings()[indices[board]] = Sifting.STUBBORN;
        }
    }

    private void run(Pass pass) {
        int kept = 0;
        for (int first = 0; first < boards; first += RowLanes.capacity(columns)) {
            int count = Math.min(boards - first, RowLanes.capacity(columns));
            load(first, count, pass == Pass.RESTART);
            switch (pass) {
                case DEAD_ENDS -> lanes.dropDeadEnds();
                case REACH -> lanes.dropUnreached();
                case SHORTEST -> lanes.layShortest();
                case RESTART -> lanes.layThroughWaypoint();
            }
            boolean lays = pass == Pass.SHORTEST || pass == Pass.RESTART;
            if (lays) {
                noteLaid(first, count);
            }
            if (lays && stretches) {
                lanes.stretch(2 + columns / 4, pass == Pass.SHORTEST ? FIRST_TURNS : RESTART_TURNS);
            }
            kept = keepOpen(pass, first, count, kept);
        }
        boards = kept;
    }

    private void load(int first, int count, boolean withWaypoints) {
        lanes.begin(rows, columns, count);
        for (int lane = 0; lane < count; lane++) {
            int index = indices[first + lane];
            lanes.load(
                    lane,
                    free,
                    cases.firstRow(index),
                    cases.rowCount(index),
                    cases.startPlace(index),
                    cases.doorPlace(index));
            if (withWaypoints) {
                setWaypoint(lane, cases.firstRow(index), cases.rowCount(index));
            }
        }
    }

    /** A cell that the last walk left free. Each restart looks from another row and column, which spreads them over the board. */
    private void setWaypoint(int lane, int first, int rowCount) {
        int turn = restarts * 5 % columns;
        for (int left = rowCount, row = restarts * 7 % rowCount;
                left > 0;
                left--, row = row + 1 == rowCount ? 0 : row + 1) {
            int cells = leftover[first + row] & free[first + row];
            if (cells != 0) {
                int column = Integer.numberOfTrailingZeros(Integer.rotateRight(cells, turn)) + turn;
                lanes.setWaypoint(lane, CaseList.place(row, CaseList.column(column)));
                return;
            }
        }
    }

    /** Notes the steps of each walk before it is stretched, or -1 if there is none. */
    private void noteLaid(int first, int count) {
        for (int lane = 0; lane < count; lane++) {
            laid[lane] =
                    lanes.isOnRoute(lane, cases.doorPlace(indices[first + lane])) ? length(lane, first + lane) : -1;
        }
    }

    private int length(int lane, int board) {
        int index = indices[board];
        return freeCount[board] - lanes.copyFree(lane, leftover, cases.firstRow(index), cases.rowCount(index)) + 1;
    }

    private int keepOpen(Pass pass, int first, int count, int keptBefore) {
        int kept = keptBefore;
        for (int lane = 0, board = first; lane < count; lane++, board++) {
            boolean decided = pass == Pass.SHORTEST || pass == Pass.RESTART
                    ? judgeWalk(lane, board, pass == Pass.SHORTEST)
                    : judgeTrimmed(lane, board, pass == Pass.REACH ? Technique.REACH : Technique.DEAD_ENDS);
            indices[kept] = indices[board];
            freeCount[kept] = freeCount[board];
            kept += decided ? 0 : 1;
        }
        return kept;
    }

    /** Pushes can be made one by one, so every length from the walk as it was laid to the stretched one, in twos, has a walk. */
    private boolean judgeWalk(int lane, int board, boolean shortest) {
        int index = indices[board];
        int steps = cases.steps(index);
        if (laid[lane] < 0 || laid[lane] > steps) {
            return shortest && techniques.has(Technique.DISTANCE) && decide(index, false, Technique.DISTANCE);
        }
        return stretches
                && length(lane, board) >= steps
                && (steps - laid[lane]) % 2 == 0
                && decide(index, true, Technique.STRETCH);
    }

    private boolean judgeTrimmed(int lane, int board, Technique rule) {
        int index = indices[board];
        int first = cases.firstRow(index);
        int all = lanes.copyFree(lane, free, first, cases.rowCount(index));
        freeCount[board] = all;
        int start = cases.startPlace(index);
        int own = 0;
        for (int row = 0; row < cases.rowCount(index); row++) {
            own += Integer.bitCount(free[first + row] & EVEN_COLUMNS << ((row ^ start ^ CaseList.row(start)) & 1));
        }
        int steps = cases.steps(index);
        boolean tooFew =
                techniques.has(Technique.COLOURS) ? own < (steps - 1) / 2 || all - own < steps / 2 : all < steps - 1;
        return tooFew && decide(index, false, rule);
    }

    /** Returns true. */
    private boolean decide(int index, boolean exists, Stage stage) {
        cases.siftings()[index] = (byte) (exists ? Sifting.yes(stage) : Sifting.no(stage));
        counters.addDecided(stage, 1);
        counters.addFound(exists ? 1 : 0);
        return true;
    }
}
