package dev.tempter.internal.policy;

import dev.tempter.Puzzle;
import dev.tempter.Result;
import dev.tempter.Solver;
import dev.tempter.internal.search.Workers;
import java.util.List;
import java.util.function.BooleanSupplier;

/** What the library's solver also is, so that the parallel module can put its threads behind one. */
public interface SharedSolver extends Solver {
    /** The same solver on other threads. The flag cancels its work, whatever options it is given later. */
    SharedSolver on(Workers workers, BooleanSupplier flag);

    /** Sifts some puzzles together, and then solves the rest. */
    List<Result> solveTogether(List<Puzzle> puzzles);
}
