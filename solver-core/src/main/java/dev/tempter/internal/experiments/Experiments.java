package dev.tempter.internal.experiments;

import dev.tempter.internal.work.Stage;
import dev.tempter.internal.work.Techniques;
import java.util.ArrayList;
import java.util.List;

/** The register of experiments. A line here puts one in the options, the statistics, the ablation and the tests. */
public final class Experiments {
    /** A registered rule. */
    public record Rule(Stage stage, ExperimentalRule rule) {}

    /** A registered engine. */
    public record Engine(Stage stage, ExperimentalEngine engine) {}

    private Experiments() {}

    // Methods rather than constants, so that a run with no experiment loads none of their classes.

    private static List<ExperimentalRule> registeredRules() {
        return List.of(new Forks());
    }

    private static List<ExperimentalEngine> registeredEngines() {
        return List.of(new Backwards());
    }

    public static List<Rule> rules() {
        List<Rule> rules = new ArrayList<>();
        for (ExperimentalRule rule : registeredRules()) {
            rules.add(new Rule(stage(rules.size(), rule.name()), rule));
        }
        return rules;
    }

    public static List<Engine> engines() {
        List<Engine> engines = new ArrayList<>();
        for (ExperimentalEngine engine : registeredEngines()) {
            engines.add(new Engine(stage(registeredRules().size() + engines.size(), engine.name()), engine));
        }
        return engines;
    }

    /** The rules that are switched on: normally none. */
    public static Rule[] rulesIn(Techniques techniques) {
        if (techniques.mask() >>> Stage.FIRST_EXPERIMENT == 0) {
            return new Rule[0];
        }
        return rules().stream().filter(rule -> techniques.has(rule.stage())).toArray(Rule[]::new);
    }

    private static Stage stage(int position, String name) {
        if (Stage.FIRST_EXPERIMENT + position >= Stage.MAX_COUNT) {
            throw new IllegalStateException("too many experiments are registered");
        }
        return new Stage(Stage.FIRST_EXPERIMENT + position, name);
    }
}
