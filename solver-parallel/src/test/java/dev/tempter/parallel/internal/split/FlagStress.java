package dev.tempter.parallel.internal.split;

import dev.tempter.internal.bitboard.Walk;
import dev.tempter.internal.work.Techniques;
import dev.tempter.testing.Board;
import dev.tempter.testing.Enumerator;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Expect;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.ZZ_Result;

/** Every task of a small split has a walk, so they race to raise the flag. */
@JCStressTest
@Outcome(id = "true, true", expect = Expect.ACCEPTABLE, desc = "The owner gets YES, and one task's whole walk.")
@Outcome(expect = Expect.FORBIDDEN, desc = "A loser's stop hid the walk, or two walks were mixed.")
@State
public class FlagStress {
    @Actor
    public void owner(ZZ_Result result) {
        Walk walk = new Walk();
        result.r1 =
                HandOverStress.split(HandOverStress.job(Techniques.NONE), walk).equals("YES");
        result.r2 = Enumerator.isWalk(Board.empty(4, 4), 10, walk.moves(4));
    }
}
