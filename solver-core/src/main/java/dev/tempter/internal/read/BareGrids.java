package dev.tempter.internal.read;

/** Grids with no header: rows up to an empty line, or a matrix in brackets. */
record BareGrids(Driver file, Lexer text, MazeBuilder maze, Row row, Header header, Matrix matrix) {
    private static final String PART_THEM = "; an empty line must part two mazes";
    private static final String ALSO_HEADER =
            "begins with a line that fits both as a header and as a row, and was read as a row";

    /** Reads on from the first row of a grid with no header, or from an empty line where blanks are cells. */
    void read() {
        if (row.width() == 0) {
            file.phase = file.phase.afterGap();
            return;
        }
        if (file.phase.isBelowRows() && row.isSound()) {
            throw file.fault(
                    "more rows follow than the header says; an empty line must come before a grid without one");
        }
        maze.add(row);
        readRest();
    }

    void readRest() {
        for (int comment = -1; ; ) {
            maze.addPlainRows(text, comment < 0 ? Integer.MAX_VALUE : 0, 0);
            if (text.peek() == Kind.LINE_END) {
                text.skipLineEnd();
                break;
            }
            long mark = text.mark();
            if (!row.readLine() && row.width() > 0) {
                text.reset(mark);
                Line line = new Line(text);
                if (line.isComment(maze.columns) && !line.fence) {
                    // A comment may close a grid, as NumPy's footer does.
                    comment = row.line;
                    continue;
                }
                text.reset(mark);
                if (line.fence || endsAtHeader(line)) {
                    break;
                }
                addOddRow();
            } else if (row.width() > 0) {
                maze.add(row);
            } else {
                break;
            }
            if (comment >= 0) {
                maze.reject(new Malformed(comment, "a comment stands between rows" + PART_THEM));
            }
        }
        addGrid(true);
    }

    /** The terminator may stand straight below a grid. Rows above any other header may be left over from a case. */
    private boolean endsAtHeader(Line line) {
        boolean numbers = line.tokens == 3 && line.digits == line.symbols;
        if (numbers && line.alphabet != 1L << '0') {
            maze.reject(file.fault("expected a header N M T above these rows, or an empty line below them"));
        }
        return numbers;
    }

    /** Rows that are printed one by one stand on consecutive lines, each in brackets of its own. */
    private void addOddRow() {
        int rows = maze.rows;
        if (!matrix.opens()) {
            row.readLine();
            maze.add(row);
            return;
        }
        int line = text.line;
        matrix.readGrid(true);
        matrix.finishLine();
        if (maze.rows != rows + 1) {
            throw new Malformed(line, "a matrix stands where a row should");
        }
    }

    void readMatrix() {
        if (matrix.entersListOfGrids()) {
            file.phase = Phase.IN_LIST;
            return;
        }
        int bracket = text.offset;
        boolean oneRow = matrix.readGrid(true) && text.line == file.itemLine && maze.rows == 1;
        if (oneRow
                && bracket > file.itemOffset
                && text.string(file.itemOffset, bracket).matches(".*(?<!\\[1)\\]\\s*\\[.*")) {
            throw file.fault("the array has rows, but its list does not; put braces round each row");
        }
        matrix.finishLine();
        if (oneRow) {
            readRest();
        } else {
            addGrid(false);
        }
    }

    void readInList() {
        if (matrix.skipSeparator()) {
            return;
        }
        if (matrix.leavesList()) {
            matrix.finishLine();
            file.phase = Phase.CASES;
        } else {
            // Where a bracket has been lost, each row looks like a matrix.
            boolean flat = matrix.readGrid(true) && maze.rows == 1 && maze.leastMarks() == 0;
            addGrid(flat);
        }
    }

    private String advice(boolean ambiguous) {
        if (header.numbers > 1 && header.rows() == 0 && header.columns() == 1) {
            return "; if the first line is a heading that numbers the columns, save the matrix without it";
        }
        return ambiguous ? "; it " + ALSO_HEADER : maze.mayBeSeveral() ? PART_THEM : "";
    }

    /** @param bare whether only empty lines say where the grid begins and ends */
    private void addGrid(boolean bare) {
        boolean ambiguous = header.fitsAbove(maze);
        try {
            file.addMaze(Overrides.NO_STEPS);
            if (ambiguous) {
                file.remark(ALSO_HEADER);
            }
        } catch (Malformed fault) {
            // Among cases with headers, rows with none may be the rest of the case above.
            boolean stray = file.phase.isJudges() || file.phase.isBelowRows() || file.phase == Phase.IN_LIST;
            Malformed explained = file.explained(fault).adding(advice(ambiguous));
            boolean marked = !maze.mayBeSeveral() && maze.mostMarks() > 0;
            file.skip(explained, file.dialect.keepGoing() && marked && (!bare || (!stray && !isHalfOfGrid())));
        }
        file.phase = file.finished || file.phase == Phase.IN_LIST ? file.phase : Phase.CASES;
    }

    /**
     * Whether the faulty grid in the builder may be half of one. An empty line too many parts a grid, and then the rows below
     * have just the mark that these lack.
     */
    private boolean isHalfOfGrid() {
        if (maze.leastMarks() > 0) {
            return false;
        }
        long mark = text.mark();
        int marks = maze.mostMarks();
        for (int line = Integer.MAX_VALUE; maze.mostMarks() == marks && text.next(); line = text.line) {
            if (text.line - 1 > line || text.token().startsWith("```")) {
                break;
            }
            if (text.isLegible() || !text.has(Kind.LOWER_CASE)) {
                maze.countMarks(text);
            }
        }
        text.reset(mark);
        return maze.leastMarks() > 0 && maze.mostMarks() == marks;
    }
}
