package dev.tempter.cli.verify;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tempter.frontend.Failure;
import dev.tempter.frontend.Source;
import dev.tempter.frontend.Streams;
import dev.tempter.internal.board.Maze;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the output of {@code solve} or {@code longest}, in any of its formats. */
public final class ResultReader implements AutoCloseable {
    /** Longer than the walk that fills the largest maze. */
    private static final int MAX_LINE = 2 * Maze.MAX_SIDE * Maze.MAX_SIDE;

    private static final Pattern TEXT = Pattern.compile(
            "(?:(YES|NO|ERROR|UNKNOWN)|([1-9]\\d{0,8}|-)|UNKNOWN (\\d{1,9})\\.\\.\\d+)(?:\\s+([A-Za-z]+))?");
    private static final Pattern JSON_FIELD =
            Pattern.compile("\"(\\w+)\"\\s*:\\s*(?:\"((?:[^\"\\\\]++|\\\\.)*+)\"|null|(\\d+))");

    private static final Pattern VERDICT = Pattern.compile("YES|NO|UNKNOWN|ERROR");
    private static final Pattern CASE_NUMBER = Pattern.compile("\\d{1,18}");
    private static final Pattern STEPS_OR_NOTHING = Pattern.compile("\\d{0,9}");

    private final String name;
    private final BufferedReader reader;
    private List<String> csvColumns = List.of();
    private long line;

    public ResultReader(Source source, Streams streams) {
        name = source.name();
        try {
            reader = new BufferedReader(new InputStreamReader(source.open(streams), UTF_8));
        } catch (IOException failure) {
            throw Failure.reading(name, failure);
        }
    }

    String name() {
        return name;
    }

    /** The next result, or null at the end. */
    @Nullable
    Claim next() {
        for (String text = readLine(); text != null; text = readLine()) {
            if (line == 1 && text.replace("\"", "").startsWith("file,case,")) {
                csvColumns = List.of(text.replace("\"", "").split(",", -1));
            } else if (!text.isEmpty()) {
                return text.startsWith("{")
                        ? fromFields(jsonFields(text))
                        : csvColumns.isEmpty() ? fromText(text) : fromFields(csvFields(text));
            }
        }
        return null;
    }

    private Claim fromText(String text) {
        Matcher parts = TEXT.matcher(text);
        if (!parts.matches()) {
            return new Claim(line, "", null, "", "", 0);
        }
        String walk = Objects.toString(parts.group(4), "");
        if (parts.group(1) != null) {
            return new Claim(line, parts.group(1), null, walk, "", 0);
        }
        if (parts.group(3) != null) {
            return new Claim(line, "UNKNOWN", Integer.valueOf(parts.group(3)), walk, "", 0);
        }
        boolean none = parts.group(2).equals("-");
        return new Claim(line, none ? "NO" : "YES", none ? -1 : Integer.parseInt(parts.group(2)), walk, "", 0);
    }

    private Claim fromFields(Map<String, String> fields) {
        String verdict = fields.getOrDefault("verdict", "");
        String number = fields.getOrDefault("case", "");
        String longest = fields.get("longest");
        boolean otherQuestion = Stream.of("lengths", "count", "counts").anyMatch(fields::containsKey);
        if (otherQuestion
                || !VERDICT.matcher(verdict).matches()
                || !CASE_NUMBER.matcher(number).matches()
                || (longest != null && !STEPS_OR_NOTHING.matcher(longest).matches())) {
            return new Claim(line, "", null, "", "", 0);
        }
        return new Claim(
                line,
                verdict,
                longest == null ? null : Integer.valueOf(longest.isEmpty() ? "-1" : longest),
                fields.getOrDefault("walk", ""),
                fields.getOrDefault("stage", ""),
                Long.parseLong(number));
    }

    private static Map<String, String> jsonFields(String text) {
        Map<String, String> fields = new HashMap<>();
        for (Matcher field = JSON_FIELD.matcher(text); field.find(); ) {
            fields.put(field.group(1), Objects.toString(field.group(2), Objects.toString(field.group(3), "")));
        }
        if (text.contains(",\"lengths\":") || text.contains(",\"counts\":")) {
            fields.put("lengths", "");
        }
        return fields;
    }

    /** Only the first field, the file's name, can hold a comma, so the rest are counted from the right. */
    private Map<String, String> csvFields(String text) {
        String[] values = text.replace("\"", "").split(",", -1);
        Map<String, String> fields = new HashMap<>();
        int surplus = values.length - csvColumns.size();
        for (int column = 1; surplus >= 0 && column < csvColumns.size(); column++) {
            fields.put(csvColumns.get(column), values[column + surplus]);
        }
        return fields;
    }

    private @Nullable String readLine() {
        StringBuilder text = new StringBuilder();
        try {
            int c = reader.read();
            if (c < 0) {
                return null;
            }
            line++;
            for (; c >= 0 && c != '\n'; c = reader.read()) {
                if (text.append((char) c).length() > MAX_LINE) {
                    throw Failure.at(name + ":" + line + ": the line is longer than any result");
                }
            }
        } catch (IOException failure) {
            throw Failure.reading(name, failure);
        }
        return text.toString().replace("\uFEFF", "").strip();
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }
}
