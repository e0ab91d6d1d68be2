package dev.tempter.internal.read;

import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.decode.Decoding;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A Moving AI {@code .scen} file: on each line a bucket, a map, its width and height, and x and y of a start and a goal. */
final class ScenarioSyntax extends LineSyntax {
    private static final Pattern VERSION = Pattern.compile("(?i)\\s*version\\s+\\d+(\\.\\d+)?[\\s,;]*");
    private static final Pattern CASE =
            Pattern.compile("\\s*\\d+\\s+(\\S.*?)" + "\\s+(\\d{1,9})".repeat(6) + "(\\s+[\\d.,eE+-]+)?\\s*");

    private final Forms.Maps folder;
    private final Map<String, MapSyntax.Chart> maps = new ConcurrentHashMap<>();

    ScenarioSyntax(Overrides overrides, Dialect dialect, Forms.Maps folder) {
        super(overrides, dialect);
        this.folder = folder;
    }

    static boolean begins(List<String> lines) {
        return !lines.isEmpty() && VERSION.matcher(lines.get(0)).matches();
    }

    @Override
    public int firstSureCut(byte[] text, int from, int limit) {
        return firstCut(text, from, limit);
    }

    @Override
    Phase readItem(Item item, Phase phase) {
        String line = item.text.nextLine();
        if (line != null
                && !line.replace('\032', ' ').isBlank()
                && !VERSION.matcher(line).matches()) {
            item.add(() -> overrides.addTo(item.cases, maze(line, item), item.line));
        }
        return Phase.CASES;
    }

    private Maze maze(String line, Item item) {
        Matcher fields = fieldsOf(line)
                .orElseThrow(() -> item.fault(
                        "expected a bucket, a map, its width and height, and x and y of the start and of the goal"));
        if (overrides.start() != null || overrides.door() != null) {
            throw item.fault("--start and --door do not apply to a scenario, which gives its own");
        }
        int[] numbers = IntStream.rangeClosed(2, 7)
                .map(group -> Integer.parseInt(fields.group(group)))
                .toArray();
        MapSyntax.Chart map = maps.computeIfAbsent(fields.group(1), name -> load(name, item));
        if (map.columns() != numbers[0] || map.rows() != numbers[1]) {
            throw item.fault("the map is " + map.columns() + " wide and " + map.rows() + " high, not " + numbers[0]
                    + " and " + numbers[1]);
        }
        return map.maze(
                new Overrides.Cell(numbers[3], numbers[2]),
                "the start at row and column",
                new Overrides.Cell(numbers[5], numbers[4]),
                "the goal at row and column",
                item.line);
    }

    /** The names under which the maps of a scenario's lines are looked for. */
    static List<String> mapsOf(Stream<String> lines) {
        return lines.map(ScenarioSyntax::fieldsOf)
                .flatMap(Optional::stream)
                .map(fields -> fields.group(1))
                .distinct()
                .flatMap(name -> namesToTry(name).stream())
                .toList();
    }

    private static Optional<Matcher> fieldsOf(String line) {
        return Optional.of(CASE.matcher(line))
                .filter(fields -> line.length() <= Recogniser.MAX_HEAD_BYTES / 16 && fields.matches());
    }

    /** The published scenarios name a map with the folders of their author, so its bare name is tried too. */
    private static List<String> namesToTry(String name) {
        return List.of(name, name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1));
    }

    private MapSyntax.Chart load(String name, Item item) {
        String shown = name.replaceAll("\\p{Cc}", "?");
        for (String tried : namesToTry(name)) {
            try (InputStream file = folder.open(tried)) {
                if (file != null) {
                    byte[] bytes = Decoding.decode(file).readNBytes(MAX_CASE_BYTES);
                    return MapSyntax.read(new Scanner().open(bytes, 0, bytes.length, Ending.END_OF_INPUT));
                }
            } catch (IOException failure) {
                throw item.fault(shown + ": " + failure.getMessage());
            } catch (Malformed inMap) {
                throw item.fault(shown + ":" + (inMap.line() + 1) + ": " + inMap.reason());
            }
        }
        throw item.fault("there is no map " + shown + "; put it beside the scenario");
    }
}
