package dev.tempter.bench.report;

import dev.tempter.bench.result.Results;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;

/**
 * A study among others.
 *
 * @param name what headings and legends call it
 * @param origin its file, or the build that it measured
 */
public record Entrant(String name, String origin, Results results) {
    /** What can tell studies apart. Each trait is a list of items, which a study has or lacks. */
    private static final List<Function<Results, List<String>>> TRAITS = List.of(
            results -> List.of(results.machine()),
            results -> List.of(results.fact("jvm").replaceFirst(" OpenJDK.* VM ([^+]*).*", " JDK $1")),
            results -> options(results.fact("jvmFlags")),
            results -> List.of(results.fact("version"), "build " + results.fact("build")),
            results -> options(results.measurements().get(0).variant().options()));

    public Entrant(String origin, Results results) {
        this(results.machine(), origin, results);
    }

    /** Names each study by its machine, or where that does not tell them apart, by all that differs. */
    public static List<Entrant> toldApart(List<Entrant> all) {
        if (all.stream().map(Entrant::name).distinct().count() == all.size()) {
            return all;
        }
        List<String> differences =
                all.stream().map(entrant -> entrant.difference(all)).toList();
        // Nobody knows a build by its checksum alone.
        boolean suffice = Set.copyOf(differences).size() == all.size()
                && all.stream()
                                .map(entrant -> entrant.results.fact("build"))
                                .distinct()
                                .count()
                        == 1;
        List<Entrant> named = new ArrayList<>();
        for (Entrant entrant : all) {
            String difference = differences.get(named.size());
            String origin = difference.isEmpty() ? entrant.origin : entrant.origin + ", ";
            named.add(new Entrant(suffice ? difference : origin + difference, entrant.origin, entrant.results));
        }
        return named;
    }

    private String difference(List<Entrant> all) {
        StringJoiner words = new StringJoiner(", ");
        for (Function<Results, List<String>> trait : TRAITS) {
            List<List<String>> lists =
                    all.stream().map(Entrant::results).map(trait).toList();
            List<String> disputed = lists.stream()
                    .flatMap(List::stream)
                    .distinct()
                    .filter(item -> lists.stream().anyMatch(list -> !list.contains(item)))
                    .toList();
            List<String> own =
                    disputed.stream().filter(trait.apply(results)::contains).toList();
            if (!disputed.isEmpty()) {
                words.add(own.isEmpty() ? "without " + String.join(" ", disputed) : String.join(" ", own));
            }
        }
        return words.toString();
    }

    private static List<String> options(String line) {
        return line.isEmpty() ? List.of() : List.of(line.split(" (?=-)"));
    }
}
