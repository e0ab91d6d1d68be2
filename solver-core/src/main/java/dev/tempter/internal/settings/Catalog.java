package dev.tempter.internal.settings;

import dev.tempter.Engine;
import dev.tempter.internal.experiments.Experiments;
import dev.tempter.internal.work.ExperimentalEngine;
import dev.tempter.internal.work.ExperimentalRule;
import dev.tempter.internal.work.Stage;
import dev.tempter.internal.work.Technique;
import dev.tempter.internal.work.Techniques;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/** The names by which users choose techniques and engines, experiments included. */
public final class Catalog {
    private Catalog() {}

    /** Every technique that {@code --rules} can switch. */
    public static List<Technique> switchable() {
        List<Technique> techniques = new ArrayList<>(Technique.STANDARD);
        for (ExperimentalRule.Registered rule : Experiments.rules()) {
            techniques.add(rule.technique());
        }
        return techniques;
    }

    /** Every stage that the statistics can mention. */
    public static List<Stage> stages() {
        List<Stage> stages = new ArrayList<>(switchable());
        for (ExperimentalEngine.Registered engine : Experiments.engines()) {
            stages.add(engine.stage());
        }
        stages.addAll(Stage.FIXED);
        return stages;
    }

    public static List<String> engines() {
        List<String> names = new ArrayList<>();
        for (Engine engine : Engine.values()) {
            names.add(engine.name().toLowerCase(Locale.ROOT));
        }
        for (ExperimentalEngine.Registered engine : Experiments.engines()) {
            names.add(engine.stage().label());
        }
        return names;
    }

    /**
     * Reads a list such as {@code none}, {@code parity,manhattan} or {@code default,-blocks}. One that begins by taking
     * a technique away starts from the default.
     */
    public static Techniques techniques(String list) {
        Techniques chosen = list.strip().startsWith("-") ? Techniques.DEFAULT : Techniques.NONE;
        for (String item : list.split(",", -1)) {
            String name = item.strip().toLowerCase(Locale.ROOT);
            if (name.equals("default")) {
                chosen = new Techniques(chosen.mask() | Techniques.DEFAULT.mask());
            } else if (name.startsWith("-")) {
                chosen = chosen.without(technique(name.substring(1)));
            } else if (!name.equals("none")) {
                chosen = chosen.with(technique(name));
            }
        }
        return chosen.mask() >>> Stage.FIRST_EXPERIMENT == 0
                ? chosen
                : new Techniques(chosen.mask(), Experiments.rules());
    }

    private static Technique technique(String name) {
        StringJoiner known = new StringJoiner(", ", "default, none, ", "");
        for (Technique technique : switchable()) {
            if (technique.label().equals(name)) {
                return technique;
            }
            known.add(technique.label());
        }
        throw new IllegalArgumentException("no technique is called '" + name + "'; choose from " + known);
    }
}
