package dev.tempter.internal.walks;

import java.util.List;

/** An immutable stretch of a case's list of walks, which any thread can work on. */
public interface Piece {
    /** Lists its first walks, and gives the lister what is left of it. */
    void run(Lister lister);

    /** The same stretch, in pieces for several threads. */
    default List<Piece> divided() {
        return List.of(this);
    }
}
