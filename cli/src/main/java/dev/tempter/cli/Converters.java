package dev.tempter.cli;

import dev.tempter.internal.settings.Catalog;
import dev.tempter.internal.work.Technique;
import java.util.Iterator;

/** Option values with a syntax of their own. */
final class Converters {
    private Converters() {}

    /** The engines, for help and completion. */
    static final class EngineNames implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Catalog.engines().iterator();
        }
    }

    /** The techniques, for help and completion. */
    static final class TechniqueNames implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Catalog.switchable().stream().map(Technique::label).iterator();
        }
    }
}
