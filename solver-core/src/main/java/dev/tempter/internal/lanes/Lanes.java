package dev.tempter.internal.lanes;

import dev.tempter.internal.cases.CaseList;

/**
 * The stretch and the trimming rules on a group of boards at once; {@code WordStretch} and {@code WordRules} say why they hold.
 * A <em>board</em> is the number under which a case was admitted, and a <em>lane</em> is its place in the group that is loaded.
 */
interface Lanes {
    /** How many boards can be admitted at a time. */
    int BOARDS = 4096;

    /** Takes a case as a board; returns the Manhattan distance between its start and door. */
    int admit(int board, CaseList cases, int index);

    /** The most steps that a board's free cells allow, by their colours or by their number. */
    int mostSteps(int board, boolean byColours);

    /** Loads a group of the listed boards, from one place to below another at most; returns how many it took. */
    int load(int[] boards, int from, int to);

    void dropDeadEnds();

    /** Drops the free cells that the door cannot reach; or those that the start cannot, which lie behind the door. */
    void dropUnreached(boolean byDoor);

    /** Makes what was dropped in a lane stay dropped on its board. */
    void keepTrimmed(int lane, int board);

    void layShortest();

    /** Makes the lane's next walk go through a cell that its last left free. Each restart looks for one in another place. */
    void pickWaypoint(int lane, int board, int restart);

    /** Lays a shortest walk to the waypoint, and one from there to the door. A lane with no waypoint gets no walk. */
    void layThroughWaypoint();

    /** Pushes for some rounds; then in each turn flips the corners that point one way, and pushes again. */
    void stretch(int turns);

    /** The steps of a lane's walk, or -1 if it has none. The cells that it leaves free are noted for the next waypoint. */
    int measure(int lane, int board);

    /** Writes the letters of a lane's walk, less some steps that it loses by pulling in U-turns; false if it has too few. */
    boolean writeMoves(int lane, int board, int steps, int excess, byte[] into, int at);
}
