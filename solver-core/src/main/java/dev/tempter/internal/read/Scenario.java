package dev.tempter.internal.read;

import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.decode.Decoding;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A Moving AI {@code .scen} file: on each line a bucket, a map, its width and height, and x and y of a start and a goal. */
final class Scenario extends Driver {
    private static final Pattern VERSION = Pattern.compile("(?i)\\s*version\\s+\\d+(\\.\\d+)?[\\s,;]*");
    private static final Pattern CASE =
            Pattern.compile("\\s*\\d+\\s+(\\S.*?)" + "\\s+(\\d{1,9})".repeat(6) + "(\\s+[\\d.,eE+-]+)?\\s*");
    private static final int MAX_LINE_LENGTH = 4096;

    /** {@code SXD} stands for a line whose start or goal is blocked, since the engines take both for open. */
    private static final Maze NO_WALK = new Maze(1, 3, new long[] {0b101}, 0, 2);

    private final Forms.Maps folder;
    private final Map<String, Chart> maps;

    /** @param maps those that any thread has loaded for the file, by name */
    Scenario(Overrides overrides, Dialect dialect, Forms.Maps folder, Map<String, Chart> maps) {
        super(overrides, dialect);
        this.folder = folder;
        this.maps = maps;
    }

    /** A title may name a version too, so a case must follow, if anything does. */
    static boolean begins(List<String> lines) {
        return lines.stream().anyMatch(VERSION.asMatchPredicate())
                && (lines.size() == 1 || lines.stream().anyMatch(Scenario::mayBeCase));
    }

    private static boolean mayBeCase(String line) {
        return line.contains(".map") || fieldsOf(line).isPresent();
    }

    @Override
    void readItem() {
        String line = Prose.skipIdleLine(text) ? "" : text.nextLine();
        if (VERSION.matcher(line).matches()) {
            phase = Phase.CASES;
        } else if (!line.isEmpty() && !isTitle(line)) {
            try {
                add(line);
            } catch (Malformed fault) {
                // Two lines that have run together have twice the fields.
                skip(explained(fault), line.split("\\s+\\d+(?=\\s)").length < 12);
            }
        }
    }

    private boolean isTitle(String line) {
        return phase == Phase.OPENING && !mayBeCase(line) && Prose.skipLine(Lexer.of(line, Legend.USUAL));
    }

    private void add(String line) {
        Matcher fields = fieldsOf(line)
                .orElseThrow(() -> fault(
                        "expected a bucket, a map, its width and height, and x and y of the start and of the goal"));
        if (overrides.start() != null || overrides.door() != null) {
            throw fault("--start and --door do not apply to a scenario, which gives its own");
        }
        int[] numbers = IntStream.rangeClosed(2, 7)
                .map(group -> Integer.parseInt(fields.group(group)))
                .toArray();
        Chart map = maps.computeIfAbsent(fields.group(1), this::load);
        if (map.columns != numbers[0] || map.rows != numbers[1]) {
            throw fault("the map is " + map.columns + " wide and " + map.rows + " high, not " + numbers[0] + " and "
                    + numbers[1]);
        }
        Maze grid = map.maze(
                new Overrides.Cell(numbers[3], numbers[2]),
                "the start at row and column",
                new Overrides.Cell(numbers[5], numbers[4]),
                "the goal at row and column",
                itemLine);
        boolean blocked = !grid.isOpen(grid.start()) || !grid.isOpen(grid.door());
        int openCells = overrides.steps() == Overrides.ALL_CELLS ? grid.openCells() : 0;
        cases.add(blocked ? NO_WALK : grid, Math.max(0, overrides.stepsFor(Overrides.NO_STEPS, openCells, itemLine)));
        if (blocked) {
            remark("starts or ends on a blocked cell, so it has no walk; nor has any other such case");
        }
    }

    /** The names under which the maps of a scenario's lines are looked for. */
    static List<String> mapsOf(Stream<String> lines) {
        return lines.map(Scenario::fieldsOf)
                .flatMap(Optional::stream)
                .map(fields -> fields.group(1))
                .distinct()
                .flatMap(name -> namesToTry(name).stream())
                .toList();
    }

    private static Optional<Matcher> fieldsOf(String line) {
        return Optional.of(CASE.matcher(line)).filter(fields -> line.length() <= MAX_LINE_LENGTH && fields.matches());
    }

    /** The published scenarios name a map with the folders of their author, so its bare name is tried too. */
    private static List<String> namesToTry(String name) {
        return List.of(name, name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1));
    }

    private Chart load(String name) {
        String shown = name.replaceAll("\\p{Cc}", "?");
        for (String tried : namesToTry(name)) {
            try (InputStream file = folder.open(tried)) {
                if (file != null) {
                    byte[] bytes = Decoding.decode(file).readNBytes(CaseSyntax.MAX_CASE_BYTES);
                    return new Chart(new Lexer(Legend.USUAL).open(bytes, 0, bytes.length, Ending.END_OF_INPUT));
                }
            } catch (IOException failure) {
                throw fault(shown + ": " + failure.getMessage());
            } catch (Malformed inMap) {
                throw fault(shown + ":" + (inMap.line + 1) + ": " + inMap.reason());
            }
        }
        throw fault("there is no map " + shown + "; put it beside the scenario");
    }
}
