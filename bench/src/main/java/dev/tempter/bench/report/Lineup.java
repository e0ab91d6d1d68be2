package dev.tempter.bench.report;

import dev.tempter.bench.result.Measurement;
import dev.tempter.bench.result.Ratio;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The studies of one kind, side by side. The first is the baseline. */
record Lineup(List<Entrant> entrants) {
    Entrant baseline() {
        return entrants.get(0);
    }

    /** Each measurement against the first of its workload in its study. */
    List<Pair> rows() {
        List<Pair> rows = new ArrayList<>();
        for (Entrant study : entrants) {
            Map<String, Measurement> firsts = new HashMap<>();
            for (Measurement own : study.results().measurements()) {
                Measurement first = firsts.computeIfAbsent(own.workload().name(), name -> own);
                rows.add(new Pair(study.name(), first, own, false, Ratio.RISK));
            }
        }
        return rows;
    }

    Map<String, List<Pair>> byWorkload() {
        return rows().stream().collect(Collectors.groupingBy(Pair::workload, LinkedHashMap::new, Collectors.toList()));
    }

    /** What goes before the name of a series, or a note, to say whose it is. */
    String prefix(String study) {
        return entrants.size() > 1 ? study + ": " : "";
    }
}
