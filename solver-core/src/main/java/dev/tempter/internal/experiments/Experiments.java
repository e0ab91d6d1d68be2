package dev.tempter.internal.experiments;

import dev.tempter.internal.work.ExperimentalEngine;
import dev.tempter.internal.work.ExperimentalRule;
import dev.tempter.internal.work.Stage;
import dev.tempter.internal.work.Technique;
import java.util.ArrayList;
import java.util.List;

/** The register of experiments. A line here puts one in the options, the statistics, the ablation and the tests. */
public final class Experiments {
    private Experiments() {}

    // Methods rather than constants, so that a run with no experiment loads none of their classes.

    private static List<ExperimentalRule> registeredRules() {
        return List.of(new Forks());
    }

    private static List<ExperimentalEngine> registeredEngines() {
        return List.of(new Backwards());
    }

    public static List<ExperimentalRule.Registered> rules() {
        List<ExperimentalRule.Registered> rules = new ArrayList<>();
        for (ExperimentalRule rule : registeredRules()) {
            rules.add(new ExperimentalRule.Registered(new Technique(id(rules.size()), rule.name()), rule));
        }
        return rules;
    }

    public static List<ExperimentalEngine.Registered> engines() {
        List<ExperimentalEngine.Registered> engines = new ArrayList<>();
        for (ExperimentalEngine engine : registeredEngines()) {
            Stage stage = new Stage.Fixed(id(registeredRules().size() + engines.size()), engine.name());
            engines.add(new ExperimentalEngine.Registered(stage, engine));
        }
        return engines;
    }

    private static int id(int position) {
        if (Stage.FIRST_EXPERIMENT + position >= Stage.MAX_COUNT) {
            throw new IllegalStateException("too many experiments are registered");
        }
        return Stage.FIRST_EXPERIMENT + position;
    }
}
