package dev.tempter.internal.cover;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tempter.Verdict;
import dev.tempter.internal.work.Answer;
import dev.tempter.internal.work.Limits;
import dev.tempter.internal.work.Meter;
import java.util.HashMap;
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
        for (int edge = 0; edge < edges; edge++) {
            int from = random.nextInt(vertices);
            graph.connect(from, (from + random.nextInt(1, vertices)) % vertices, random.nextInt(dearest + 1));
        }
        Matching matching = new Matching(graph, random.nextBoolean() ? 50 : 100_000);
        matching.suggest(random.nextInt(2 * edges));

        examine(graph, matching, random, 4);
    }

    private static void examine(Graph graph, Matching matching, Random random, int depth) {
        int cheapest = cheapest(graph, arc -> !matching.isRemoved(arc));
        int limit = random.nextInt(4) == 0 ? random.nextInt(20) : IMPOSSIBLE / 4;

        Verdict verdict = matching.solve(limit, new Meter(Limits.NONE));

        assertThat(verdict).isEqualTo(Answer.verdictOf(cheapest <= limit));
        int withWhatDoesNotMatter = cheapest(graph, arc -> !matching.isRemoved(arc) || !matching.reliesOnRemoving(arc));
        assertThat(matching.lowerBound()).isLessThanOrEqualTo(withWhatDoesNotMatter);
        if (verdict != Verdict.YES) {
            return;
        }
        assertThat(matching.lowerBound()).isEqualTo(cheapest);
        assertThat(cheapest(graph, arc -> matching.has(arc) && matching.has(arc ^ 1) && !matching.isRemoved(arc)))
                .isEqualTo(cheapest);
        long mark = matching.mark();
        for (int branch = 0; branch < 2 && depth > 0; branch++) {
            random.ints(random.nextInt(1, 4), 0, 2 * graph.edges()).forEach(matching::remove);
            examine(graph, matching, random, depth - 1);
            if (!matching.undo(mark)) {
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
