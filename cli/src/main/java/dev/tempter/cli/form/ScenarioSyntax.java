package dev.tempter.cli.form;

import dev.tempter.frontend.IoCauses;
import dev.tempter.frontend.Streams;
import dev.tempter.internal.board.Maze;
import dev.tempter.internal.text.Dialect;
import dev.tempter.internal.text.Ending;
import dev.tempter.internal.text.Phase;
import dev.tempter.parallel.internal.input.Decoding;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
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

    private final Path folder;
    private final Map<String, Terrain> maps = new ConcurrentHashMap<>();

    /** Maps are looked for in the folder. */
    ScenarioSyntax(Completion completion, Dialect dialect, Path folder) {
        super(completion, dialect);
        this.folder = folder;
    }

    static boolean begins(List<String> lines) {
        return !lines.isEmpty() && VERSION.matcher(lines.get(0)).matches();
    }

    @Override
    Phase readItem(Item item, Phase phase) {
        String line = item.lines.next();
        if (line != null
                && !line.replace('\032', ' ').isBlank()
                && !VERSION.matcher(line).matches()) {
            item.add(() -> completion.addTo(item.cases, maze(line), Completion.NO_STEPS));
        }
        return Phase.CASES;
    }

    private Maze maze(String line) {
        Matcher fields = fieldsOf(line)
                .orElseThrow(() -> new Flaw(
                        0, "expected a bucket, a map, its width and height, and x and y of the start and of the goal"));
        if (completion.start() != null || completion.door() != null) {
            throw new Flaw(0, "--start and --door do not apply to a scenario, which gives its own");
        }
        int[] numbers = IntStream.rangeClosed(2, 7)
                .map(group -> Integer.parseInt(fields.group(group)))
                .toArray();
        Terrain map = maps.computeIfAbsent(fields.group(1), this::load);
        if (map.columns() != numbers[0] || map.rows() != numbers[1]) {
            throw new Flaw(
                    0,
                    "the map is " + map.columns() + " wide and " + map.rows() + " high, not " + numbers[0] + " and "
                            + numbers[1]);
        }
        return map.toMaze(
                map.place(new Completion.Cell(numbers[3], numbers[2]), "the start at row and column"),
                map.place(new Completion.Cell(numbers[5], numbers[4]), "the goal at row and column"));
    }

    /** The maps that a scenario's lines name, as far as they exist. */
    static List<Path> mapsOf(Stream<String> lines, Path folder) {
        return lines.map(ScenarioSyntax::fieldsOf)
                .flatMap(Optional::stream)
                .map(fields -> fields.group(1))
                .distinct()
                .flatMap(name -> find(name, folder).stream())
                .toList();
    }

    private static Optional<Matcher> fieldsOf(String line) {
        return Optional.of(CASE.matcher(line))
                .filter(fields -> line.length() <= Recogniser.MAX_HEAD_BYTES / 16 && fields.matches());
    }

    /** The published scenarios name a map with the folders of their author, so its bare name is tried too. */
    private static Optional<Path> find(String name, Path folder) {
        String bare = name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1);
        File given = new File(name).isAbsolute() ? new File(name) : new File(folder.toFile(), name);
        return Stream.of(given, new File(folder.toFile(), bare))
                .filter(File::isFile)
                .map(File::toPath)
                .findFirst();
    }

    private Terrain load(String name) {
        Path file = find(name, folder)
                .orElseThrow(() -> new Flaw(
                        0,
                        "there is no map " + Streams.printable(name) + " in " + folder
                                + "; put it beside the scenario"));
        try (InputStream text = Decoding.decode(Files.newInputStream(file))) {
            byte[] bytes = text.readNBytes(MAX_CASE_BYTES);
            return MapSyntax.read(new Lines(bytes, 0, bytes.length, Ending.END_OF_INPUT));
        } catch (IOException failure) {
            throw new Flaw(0, file + ": " + IoCauses.describe(failure));
        } catch (Flaw inMap) {
            throw new Flaw(0, file + ":" + (inMap.line + 1) + ": " + inMap.cause());
        }
    }
}
