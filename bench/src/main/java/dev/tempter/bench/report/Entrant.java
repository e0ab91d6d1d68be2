package dev.tempter.bench.report;

import dev.tempter.bench.result.Results;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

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
        // Nobody knows a build by its checksum alone.
        boolean oneBuild = distinct(all, entrant -> entrant.results.fact("build")) == 1;
        boolean suffices = oneBuild && distinct(all, entrant -> entrant.difference(all)) == all.size();
        Stream<Entrant> named = all.stream().map(entrant -> {
            List<String> words = entrant.difference(all);
            words.addAll(0, suffices ? List.of() : List.of(entrant.origin));
            return new Entrant(String.join(", ", words), entrant.origin, entrant.results);
        });
        return distinct(all, Entrant::name) == all.size() ? all : named.toList();
    }

    private static long distinct(List<Entrant> all, Function<Entrant, Object> feature) {
        return all.stream().map(feature).distinct().count();
    }

    private List<String> difference(List<Entrant> all) {
        List<String> words = new ArrayList<>();
        for (Function<Results, List<String>> trait : TRAITS) {
            Set<String> disputed = new LinkedHashSet<>();
            all.forEach(entrant -> disputed.addAll(trait.apply(entrant.results)));
            disputed.removeIf(item ->
                    distinct(all, entrant -> trait.apply(entrant.results).contains(item)) == 1);
            List<String> own = new ArrayList<>(trait.apply(results));
            own.retainAll(disputed);
            if (!disputed.isEmpty()) {
                words.add(own.isEmpty() ? "without " + String.join(" ", disputed) : String.join(" ", own));
            }
        }
        return words;
    }

    private static List<String> options(String line) {
        return line.isEmpty() ? List.of() : List.of(line.split(" (?=-)"));
    }
}
