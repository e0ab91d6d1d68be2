package dev.tempter.bench.report;

import static dev.tempter.bench.report.Columns.MEASUREMENT;
import static dev.tempter.bench.view.Chart.Kind.BARS;
import static java.util.Objects.requireNonNull;

import com.google.gson.GsonBuilder;
import dev.tempter.bench.report.Gate.Verdict;
import dev.tempter.bench.result.Figures;
import dev.tempter.bench.result.Labels;
import dev.tempter.bench.result.Measurement;
import dev.tempter.bench.result.Metric;
import dev.tempter.bench.result.Ratio;
import dev.tempter.bench.result.Results;
import dev.tempter.bench.result.Score;
import dev.tempter.bench.view.Cell;
import dev.tempter.bench.view.Column;
import dev.tempter.bench.view.View;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Two studies, A and B: what got faster or slower, whether that passes a gate, and what else differs between them. */
public final class Comparison {
    private static final int JSON_VERSION = 1;

    private final Entrant before;
    private final Entrant after;
    private final String sideA;
    private final String sideB;
    private final @Nullable Gate gate;
    private final List<Pair> pairs = new ArrayList<>();
    private final Set<String> differences = new LinkedHashSet<>();
    private final boolean lacksRows;
    private final boolean signaturesDisagree;

    public Comparison(Entrant before, Entrant after, @Nullable Gate gate) {
        this.before = before;
        this.after = after;
        this.gate = gate;
        sideA = "A (" + before.name() + ")";
        sideB = "B (" + after.name() + ")";
        Results first = before.results();
        Results second = after.results();
        signaturesDisagree = !first.signedAnswers().equals(second.signedAnswers());

        Map<String, Measurement> bases = first.byName();
        Map<String, Measurement> owns = second.byName();
        listLone("only in A: ", bases, owns);
        listLone("only in B: ", owns, bases);
        differ(first.facts(), second.facts());
        lacksRows = bases.keySet().retainAll(owns.keySet());
        String run = first.fact(Results.TURN_ABOUT);
        boolean tookTurns = !run.isEmpty() && run.equals(second.fact(Results.TURN_ABOUT));
        bases.forEach((name, base) -> {
            Measurement own = requireNonNull(owns.get(name));
            boolean paired = tookTurns && base.forks().size() == own.forks().size();
            // The rows share the risk, or one in twenty would cry wolf.
            pairs.add(new Pair(sideB + " against " + sideA, base, own, paired, Ratio.RISK / bases.size()));
            differ(base.facts(), own.facts());
        });
    }

    private void listLone(String words, Map<String, Measurement> rows, Map<String, Measurement> others) {
        rows.keySet().stream().filter(name -> !others.containsKey(name)).forEach(name -> differences.add(words + name));
    }

    private void differ(Map<String, String> first, Map<String, String> second) {
        Set<String> keys = new TreeSet<>(first.keySet());
        keys.addAll(second.keySet());
        for (String key : keys) {
            String inA = first.getOrDefault(key, "");
            String inB = second.getOrDefault(key, "");
            if (!inA.equals(inB)) {
                differences.add(key + ": A has '" + inA + "', B has '" + inB + "'");
            }
        }
    }

    /** Whether the two have no measurement in common. */
    public boolean isEmpty() {
        return pairs.isEmpty();
    }

    /** The gravest of any row, where what B did not measure is undecided. Without a gate, anything passes. */
    public Verdict verdict() {
        if (gate == null) {
            return Verdict.PASS;
        }
        List<Verdict> verdicts =
                new ArrayList<>(pairs.stream().map(gate::verdict).toList());
        verdicts.add(lacksRows ? Verdict.UNDECIDED : Verdict.PASS);
        return signaturesDisagree ? Verdict.DIFFERENT_ANSWERS : Collections.max(verdicts);
    }

    /** What does not apply is null. */
    public String json() {
        String warning = Warnings.aboutScores(before, after);
        Map<String, @Nullable Object> saved = new LinkedHashMap<>();
        saved.put("format", "tempter-compare");
        saved.put("version", JSON_VERSION);
        saved.put("nameA", before.name());
        saved.put("nameB", after.name());
        saved.put("failAbove", gate == null ? null : gate.threshold());
        saved.put("on", gate == null ? null : Labels.of(gate.basis()));
        saved.put("verdict", gate == null ? null : Labels.of(verdict()));
        saved.put("measurements", pairs.stream().map(this::saved).toList());
        saved.put("differences", differences);
        saved.put("warning", warning.isEmpty() ? null : warning);
        GsonBuilder json = new GsonBuilder().setPrettyPrinting().serializeNulls();
        return json.disableHtmlEscaping().create().toJson(saved) + "\n";
    }

    /** The ratio is B's time for a case over A's, and the nodes are given only if exact. */
    private Map<String, @Nullable Object> saved(Pair pair) {
        Map<String, @Nullable Object> saved = new LinkedHashMap<>();
        saved.put("name", pair.own().name());
        saved.put("ratio", Figures.orNull(pair.time().value()));
        saved.put("low", Figures.orNull(pair.time().low()));
        saved.put("high", Figures.orNull(pair.time().high()));
        saved.put("finding", finding(pair));
        saved.put("nodesA", pair.base().exactNodes());
        saved.put("nodesB", pair.own().exactNodes());
        saved.put("verdict", gate == null ? null : Labels.of(gate.verdict(pair)));
        saved.put("forksNeeded", gate == null ? null : gate.forksNeeded(pair));
        return saved;
    }

    /** A gate on nodes leaves out the times, which were not measured with care. */
    public String text() {
        if (gate == null) {
            return times().text();
        }
        boolean onTime = gate.basis() == Gate.Basis.TIME;
        View<Pair> judged = onTime ? judged(gate) : withDifferences(judged(gate));
        judged.note("Verdict: " + Labels.of(verdict()) + ".");
        return (onTime ? times().text() : "") + judged.text();
    }

    View<Pair> times() {
        String sides = sideB + " against " + sideA;
        Column<Pair> ratio = new Column<>("B/A", pair -> withInterval(pair.time()));
        View<Pair> view = new View<>("Time per case: " + sides, pairs)
                .add(MEASUREMENT, new Column<>(sideA, pair -> timePerCase(pair.base())))
                .add(new Column<>(sideB, pair -> timePerCase(pair.own())), ratio)
                .add(Column.of("95% low", Figures::ratio, pair -> pair.time().low()))
                .add(Column.of("95% high", Figures::ratio, pair -> pair.time().high()))
                .add(Column.words("B is", Comparison::finding))
                .chart(BARS, "Time of " + sides + ", with its 95% interval", Pair::study, MEASUREMENT, ratio);
        Map<String, Integer> counts = new TreeMap<>();
        pairs.forEach(pair -> counts.merge(finding(pair), 1, Integer::sum));
        StringJoiner summary = new StringJoiner(", ", sides + ": ", ".");
        counts.forEach((finding, count) -> summary.add(count + " " + finding));
        view.note(counts.keySet().equals(Set.of("noise")) ? "Every difference is noise." : summary.toString());
        pairs.forEach(pair -> view.note(Warnings.about(pair.time().finding())));

        noteSide(view, sideA, before.results());
        noteSide(view, sideB, after.results());
        return withDifferences(view.note(Warnings.aboutScores(before, after)));
    }

    private static void noteSide(View<Pair> view, String side, Results results) {
        Score score = results.score();
        Score.KINDS.forEach(kind -> view.note(score == null ? "" : kind + " of " + side + ": " + score.text(kind)));
        view.note(Warnings.aboutNoise(results, "for " + side + ", "));
    }

    private View<Pair> judged(Gate by) {
        String allowance = Figures.percent(by.threshold()) + " more " + Labels.of(by.basis());
        return new View<>("Gate: " + sideB + " may take " + allowance + " than " + sideA, pairs)
                .add(MEASUREMENT, new Column<>("nodes of " + sideA, pair -> nodes(pair.base())))
                .add(new Column<>("nodes of " + sideB, pair -> nodes(pair.own())))
                .add(new Column<>(Labels.of(by.basis()) + " B/A", pair -> withInterval(by.ratio(pair))))
                .add(Column.words("verdict", pair -> Labels.of(by.verdict(pair))), Column.words("needs", by::need))
                .note(lacksRows ? "What only A has measured is undecided." : "")
                .note(signaturesDisagree ? "The signatures' checksums differ, so one build gives wrong answers." : "");
    }

    private View<Pair> withDifferences(View<Pair> view) {
        view.note(differences.isEmpty() ? "Machine, build, options and workloads are the same." : "Differences:");
        differences.forEach(difference -> view.note("  " + difference));
        return view;
    }

    private static String finding(Pair pair) {
        return Labels.of(pair.time().finding());
    }

    private static Cell withInterval(Ratio ratio) {
        return Cell.of(ratio.value(), Figures::ratio).between(ratio.low(), ratio.high());
    }

    private static Cell timePerCase(Measurement side) {
        return Columns.atLeast(side, side.seconds() / side.cases(), Figures::time);
    }

    private static Cell nodes(Measurement side) {
        boolean exact = side.exactNodes() != null;
        return Columns.atLeast(side, side.metric(Metric.NODES), exact ? Figures::plain : Figures::amount);
    }
}
