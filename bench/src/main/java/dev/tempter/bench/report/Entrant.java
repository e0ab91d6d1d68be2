package dev.tempter.bench.report;

import dev.tempter.bench.result.Results;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A study among others.
 *
 * @param name what headings and legends call it
 * @param origin its file, or the build that it measured
 */
public record Entrant(String name, String origin, Results results) {
    public Entrant(String origin, Results results) {
        this(results.machine(), origin, results);
    }

    /** Names each study by its machine; or by the traits that it alone has; or, where builds differ too, by its origin. */
    public static List<Entrant> toldApart(List<Entrant> all) {
        boolean oneBuild = distinct(all, entrant -> entrant.results.fact("build")) == 1;
        boolean suffices = oneBuild && distinct(all, entrant -> entrant.difference(all)) == all.size();
        Stream<Entrant> named = all.stream().map(entrant -> {
            String difference = entrant.difference(all);
            String origin = difference.isEmpty() ? entrant.origin : entrant.origin + ", ";
            return new Entrant(suffices ? difference : origin + difference, entrant.origin, entrant.results);
        });
        return distinct(all, Entrant::name) == all.size() ? all : named.toList();
    }

    private static long distinct(List<Entrant> all, Function<Entrant, Object> feature) {
        return all.stream().map(feature).distinct().count();
    }

    private String difference(List<Entrant> all) {
        Set<String> disputed = new LinkedHashSet<>();
        all.forEach(entrant -> disputed.addAll(entrant.traits()));
        disputed.removeIf(trait -> distinct(all, entrant -> entrant.traits().contains(trait)) == 1);
        String own = traits().stream().filter(disputed::contains).collect(Collectors.joining(" "));
        return own.isEmpty() && !disputed.isEmpty() ? "without " + String.join(" ", disputed) : own;
    }

    /** The machine, the JVM's version, and each of its flags and of the solver's options. */
    private List<String> traits() {
        String java = results.fact("jvm").replaceFirst(".* VM ([^+]*).*", "Java $1");
        String options = results.measurements().get(0).variant().options();
        List<String> traits = new ArrayList<>(List.of(results.machine(), java));
        Collections.addAll(
                traits, (results.fact("jvmFlags") + " " + options).strip().split(" (?=-)"));
        return traits;
    }
}
