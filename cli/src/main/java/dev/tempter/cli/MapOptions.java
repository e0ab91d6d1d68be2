package dev.tempter.cli;

import dev.tempter.frontend.Failure;
import dev.tempter.frontend.Source;
import dev.tempter.frontend.Streams;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that complete a Moving AI map. */
final class MapOptions {
    @Option(
            names = "--start",
            paramLabel = "ROW,COL",
            converter = Converters.Place.class,
            description = "Read the inputs as Moving AI maps, and start here; counted from 0.")
    MapFile.@Nullable Cell start;

    @Option(
            names = "--door",
            paramLabel = "ROW,COL",
            converter = Converters.Place.class,
            description = "The door on a map.")
    MapFile.@Nullable Cell door;

    @Option(names = "--steps", paramLabel = "T", description = "The T on a map, where the question has one.")
    @Nullable
    Long steps;

    /** The case that the options make of a map; or null if they are absent, and the source holds cases. */
    byte @Nullable [] toCase(Source source, Streams streams, boolean needsSteps) {
        if (start == null && door == null && steps == null && !isNamedLikeMap(source.name())) {
            return null;
        }
        if (start == null || door == null || (needsSteps && steps == null)) {
            throw Failure.usage(source.name() + ": a map needs --start ROW,COL and --door ROW,COL"
                    + (needsSteps ? " and --steps T" : ""));
        }
        if (steps != null && (!needsSteps || steps < 0)) {
            throw Failure.usage(
                    needsSteps ? "--steps is negative" : "--steps does not apply to a question that ignores T");
        }
        return MapFile.toCase(source, streams, start, door, steps == null ? 0 : steps);
    }

    private static boolean isNamedLikeMap(String name) {
        return name.endsWith(".map") || name.endsWith(".map.gz") || name.endsWith(".map.zst");
    }

    String fingerprint() {
        return start == null || door == null
                ? ""
                : " map=" + start.row() + "," + start.column() + "," + door.row() + "," + door.column() + "," + steps;
    }
}
