package dev.tempter.internal.stretch;

import dev.tempter.internal.bitboard.Bits;
import dev.tempter.internal.bitboard.Edges;
import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.work.Meter;
import java.util.SplittableRandom;
import org.agrona.collections.IntArrayList;
import org.agrona.collections.IntArrayQueue;

/**
 * Simulated annealing on a walk, by flips of {@link Faces}. A move that loses steps is taken now and then, and less often as
 * the temperature falls. A window of the board is annealed at a time, and put back if it ends up worse.
 *
 * <p>A long walk meets most faces in two arcs. Flipping such a face cuts off a loop, so it is paired with the flip of a face
 * that joins the loop on elsewhere. Without pairs, the walk through a maze keeps the shape that it first took.
 */
final class Annealing {
    // These were picked on mazes with loops, rooms and scattered walls, of sides 63 to 199.

    /** Temperatures, in steps, as shares of the mean perimeter of a face. */
    private static final double HOTTEST = 1.0 / 2;

    private static final double WARM = 1.0 / 3;
    private static final double COLD = 1.0 / 16;

    private static final int FACES_PER_WINDOW = 80;
    private static final int LONGEST_LOOP = 128;
    private static final int VISITS_PER_POLL = 1 << 22;

    /** A pair costs about as much as this many flips, so it is tried as rarely. */
    private static final int PAIR_ODDS = 3;

    private final WideBoard board;
    private final Edges edges;
    private final Faces faces;
    private final SplittableRandom random;
    private final double meanPerimeter;

    /** The faces that are being annealed. */
    private final IntArrayList window = new IntArrayList();

    /** The faces that have been flipped since the window was as good as ever, and which of them an odd number of times. */
    private final IntArrayList flipped = new IntArrayList();

    private final long[] isListed;
    private final long[] isOdd;

    private final int[] loop = new int[LONGEST_LOOP];

    /** By face: its edges on the loop that is being joined on. Zero between moves. */
    private final byte[] onLoop;

    /** By loss: the chance that it is taken, out of the largest {@code int}. */
    private final int[] chances = new int[Long.SIZE];

    private long work;

    Annealing(WideBoard board, Edges edges, SplittableRandom random) {
        this.board = board;
        this.edges = edges;
        this.random = random;
        faces = new Faces(board, edges);
        isListed = Bits.create(faces.count());
        isOdd = Bits.create(faces.count());
        onLoop = new byte[faces.count()];
        long perimeters = 0;
        for (int face = 1; face < faces.count(); face++) {
            perimeters += Math.min(faces.perimeter(face), chances.length);
        }
        meanPerimeter = (double) perimeters / Math.max(1, faces.count() - 1);
    }

    /**
     * Spreads the walk over the board, by flipping each face that it comes to, once, unless that loses steps. Like pushes, this
     * is one pass, and worth finishing, so it looks at the limits only on a board of millions of cells.
     */
    void spread(int target, Meter meter) {
        faces.recount();
        long[] done = Bits.create(faces.count());
        IntArrayQueue pending = new IntArrayQueue();
        for (int face = 1; face < faces.count(); face++) {
            if (faces.hasOneArc(face)) {
                pending.addInt(face);
            }
        }
        for (int visits = 1; !pending.isEmpty() && edges.count() < target; visits++) {
            if (visits % VISITS_PER_POLL == 0 && meter.poll()) {
                return;
            }
            int face = pending.pollInt();
            if (faces.hasOneArc(face) && faces.loss(face) <= 0 && !Bits.get(done, face)) {
                Bits.set(done, face);
                faces.flip(face);
                for (int left = faces.perimeter(face), dart = faces.firstDart(face); left > 0; left--) {
                    pending.addInt(faces.leftOf(dart));
                    dart = faces.next(dart);
                }
            }
        }
    }

    /** Anneals the whole board, and then small windows all over it. Each face is visited about twice so many times. */
    void improve(int sweeps, int target, Meter meter) {
        faces.recount();
        anneal(0, 0, board.size(), WARM, sweeps, target, meter);
        int side = (int) Math.ceil(Math.sqrt((double) FACES_PER_WINDOW * board.size() / faces.count()));
        int shift = random.nextInt(side);
        for (int top = -random.nextInt(side); top <= board.rows(); top += side) {
            for (int left = -shift; left <= board.columns(); left += side) {
                anneal(top, left, side, random.nextDouble(COLD, HOTTEST), sweeps, target, meter);
            }
        }
    }

    /** The window is a square, which may overhang the board. Its rows and columns count the frame too. */
    private void anneal(int top, int left, int side, double heat, int sweeps, int target, Meter meter) {
        if (edges.count() >= target || meter.poll()) {
            return;
        }
        window.clear();
        for (int row = Math.max(0, top); row < top + side && row <= board.rows(); row++) {
            for (int column = Math.max(0, left); column < left + side && column <= board.columns(); column++) {
                int face = faces.filedAt(row * board.stride() + column);
                if (face != Faces.NONE) {
                    window.addInt(face);
                }
            }
        }
        int best = edges.count();
        for (int toGo = sweeps - 1; toGo >= 0 && edges.count() < target && !meter.tick(); toGo--) {
            double coldness = 1 / COLD + (1 / heat - 1 / COLD) * toGo / sweeps;
            sweep(meanPerimeter / coldness, target, meter);
            if (edges.count() >= best) {
                best = edges.count();
                forgetFlips(false);
            }
        }
        forgetFlips(true);
    }

    private void sweep(double temperature, int target, Meter meter) {
        double decay = Math.exp(-1 / temperature);
        // Taking every move that changes nothing would make the sweeps repeat themselves.
        double chance = 0.9 * Integer.MAX_VALUE;
        for (int loss = 0; loss < chances.length; loss++, chance *= decay) {
            chances[loss] = (int) chance;
        }
        for (int index = 0; index < window.size() && edges.count() < target; index++) {
            work = 0;
            int face = window.getInt(index);
            if (faces.hasOneArc(face) && takes(faces.loss(face), draw())) {
                flip(face);
            } else if (faces.contacts(face) == 2 && random.nextInt(PAIR_ODDS) == 0) {
                tryPair(face, (int) temperature);
            }
            if (meter.spend(work / WideBoard.DIRECTIONS + (index & 1))) {
                return;
            }
        }
    }

    private int draw() {
        return random.nextInt() >>> 1;
    }

    private boolean takes(int loss, int draw) {
        return loss < 0 || (loss < chances.length && draw < chances[loss]);
    }

    /** The first flip is not tried if it would need a partner that gains more than {@code hope}. */
    private void tryPair(int face, int hope) {
        int loss = faces.loss(face);
        int draw = draw();
        if (!takes(loss - hope, draw) || faces.perimeter(face) > 2 * LONGEST_LOOP) {
            return;
        }
        int first = freeArcAfter(faces.firstDart(face));
        int second = first < 0 ? first : freeArcAfter(first);
        if (second == first || second < 0) {
            return;
        }
        flip(face);
        int size = traceLoop(first);
        int partner = bestJoin(size > 0 ? size : traceLoop(second), face);
        flip(partner != Faces.NONE && takes(loss + faces.loss(partner), draw) ? partner : face);
    }

    /** The next dart round a face at which the walk leaves it, or -1 if the walk only touches the face there. */
    private int freeArcAfter(int from) {
        for (int before = from; ; work++) {
            int dart = faces.next(before);
            if (edges.sides(dart >> 2) != 0 && !edges.has(dart >> 2, dart & 3)) {
                return edges.has(before >> 2, before & 3) ? dart : -1;
            }
            before = dart;
        }
    }

    /** Returns the darts of the loop that begins with one, or 0 if it is long or no loop. */
    private int traceLoop(int first) {
        int dart = first;
        for (int size = 0; size < loop.length; ) {
            loop[size++] = dart;
            int cell = (dart >> 2) + board.offset(dart & 3);
            int onward = edges.sides(cell) & ~(1 << (dart & 3 ^ 2));
            if (onward == 0 || cell == first >> 2) {
                work += size / 2;
                return onward == 0 ? 0 : size;
            }
            dart = cell << 2 | Integer.numberOfTrailingZeros(onward);
        }
        work += loop.length / 2;
        return 0;
    }

    /** Of the faces with one arc on the loop and one on the walk, one whose flip loses least. */
    private int bestJoin(int size, int barred) {
        for (int index = 0; index < size; index++) {
            onLoop[faces.rightOf(loop[index])]++;
            onLoop[faces.leftOf(loop[index])]++;
        }
        int best = Faces.NONE;
        int ties = 0;
        for (int index = 0; index < 2 * size; index++) {
            int face = index < size ? faces.rightOf(loop[index]) : faces.leftOf(loop[index - size]);
            int shared = Byte.toUnsignedInt(onLoop[face]);
            onLoop[face] = 0;
            if (shared > 0 && shared < faces.edgesInUse(face) && faces.contacts(face) == 2 && face != barred) {
                int worse = best == Faces.NONE ? -1 : faces.loss(face) - faces.loss(best);
                ties = worse < 0 ? 0 : ties;
                best = worse <= 0 && random.nextInt(++ties) == 0 ? face : best;
            }
        }
        work += size;
        return best;
    }

    private void flip(int face) {
        faces.flip(face);
        work += faces.perimeter(face);
        isOdd[face >> 6] ^= 1L << face;
        if (!Bits.get(isListed, face)) {
            Bits.set(isListed, face);
            flipped.addInt(face);
        }
    }

    /** Flips commute, so they can be undone in any order. */
    private void forgetFlips(boolean undo) {
        while (!flipped.isEmpty()) {
            int face = flipped.popInt();
            if (undo && Bits.get(isOdd, face)) {
                faces.flip(face);
            }
            Bits.clear(isOdd, face);
            Bits.clear(isListed, face);
        }
    }
}
