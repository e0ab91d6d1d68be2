package dev.tempter.internal.cover;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tempter.Verdict;
import dev.tempter.internal.work.Answer;
import dev.tempter.internal.work.Limits;
import dev.tempter.internal.work.Meter;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntPredicate;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class MatchingTest {
    private static final int IMPOSSIBLE = 1000;

    @Property(seed = "1", tries = 3000)
    void findsTheCheapestMatchingAsEdgesGoAndComeBack(@ForAll Random random) {
        int vertices = 2 * random.nextInt(1, 9);
        int edges = random.nextInt(vertices, 4 * vertices);
        int dearest = random.nextInt(1, 12);
        Graph graph = new Graph(vertices, edges);
        for (int vertex = 0; vertex < vertices; vertex++) {
            graph.addVertex();
        }
        for (int edge = 0; edge < edges; edge++) {
            int from = random.nextInt(vertices);
            graph.connect(from, (from + random.nextInt(1, vertices)) % vertices, random.nextInt(dearest + 1));
        }
        Matching matching = new Matching(graph, random.nextBoolean() ? 50 : 100_000);
        matching.suggest(random.nextInt(2 * edges));

        examine(graph, matching, List.of(), random, 4);
    }

    /** The edges that are removed come in the order in which they went. */
    private static void examine(Graph graph, Matching matching, List<Integer> removed, Random random, int depth) {
        IntPredicate isLeft = arc -> !removed.contains(arc / 2);
        int cheapest = cheapest(graph, isLeft);
        int limit = random.nextInt(4) == 0 ? random.nextInt(20) : IMPOSSIBLE / 4;

        Verdict verdict = matching.solve(limit, new Meter(Limits.NONE));

        assertThat(verdict).isEqualTo(Answer.verdictOf(cheapest <= limit));
        BitSet reasons = matching.reasons();
        int withWhatDoesNotMatter = cheapest(graph, isLeft.or(arc -> !reasons.get(removed.indexOf(arc / 2))));
        assertThat(matching.lowerBound()).isLessThanOrEqualTo(withWhatDoesNotMatter);
        if (verdict != Verdict.YES) {
            return;
        }
        assertThat(matching.lowerBound()).isEqualTo(cheapest);
        assertThat(cheapest(graph, arc -> matching.has(arc) && matching.has(arc ^ 1) && isLeft.test(arc)))
                .isEqualTo(cheapest);
        assertThat(matching.removals()).isEqualTo(removed.size());
        for (int branch = 0; branch < 2 && depth > 0; branch++) {
            List<Integer> more = new ArrayList<>(removed);
            for (int arc :
                    random.ints(random.nextInt(1, 4), 0, 2 * graph.edges()).toArray()) {
                matching.remove(arc);
                more.add(arc / 2);
            }
            examine(graph, matching, more.stream().distinct().toList(), random, depth - 1);
            if (!matching.undo(removed.size())) {
                return;
            }
        }
    }

    private static int cheapest(Graph graph, IntPredicate allowed) {
        return cheapest(graph, allowed, (1 << graph.vertices()) - 1, new HashMap<>(Map.of(0, 0)));
    }

    /** Tries every partner for the lowest vertex that is left. */
    private static int cheapest(Graph graph, IntPredicate allowed, int left, Map<Integer, Integer> known) {
        if (known.containsKey(left)) {
            return known.get(left);
        }
        int vertex = Integer.numberOfTrailingZeros(left);
        int best = IMPOSSIBLE;
        for (int arc = graph.firstArc(vertex); arc != Graph.NONE; arc = graph.nextArc(arc)) {
            if (allowed.test(arc) && (left >> graph.head(arc) & 1) != 0) {
                int rest = left ^ 1 << vertex ^ 1 << graph.head(arc);
                best = Math.min(best, graph.cost(arc) + cheapest(graph, allowed, rest, known));
            }
        }
        known.put(left, best);
        return best;
    }
}
