package dev.tempter.common;

import dev.tempter.internal.settings.Catalog;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.Technique;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The solver's options for a question that chooses its own engine. */
public class RuleChoices extends LimitChoices {
    private static final long serialVersionUID = 1;

    @Option(
            names = "--rules",
            paramLabel = "LIST",
            completionCandidates = TechniqueNames.class,
            description =
                    "The techniques in use, as in none or parity,manhattan or default,-blocks. There are: ${COMPLETION-CANDIDATES}.")
    public @Nullable String rules;

    static final class TechniqueNames implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Catalog.switchable().stream().map(Technique::label).iterator();
        }
    }

    @Override
    public Settings settings() {
        Settings limited = super.settings();
        String list = rules;
        return list == null ? limited : named("--rules", () -> limited.withRules(list));
    }
}
