package dev.tempter.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;

/** Seeded case files: clean, in every form that the grammar allows, and damaged. */
public final class CaseFiles {
    private static final String[] LINE_ENDS = {"\n", "\n", "\r\n", "\r", " \n", "\n\n", "\n\t", " ", "\u2028", ";;\r\n"
    };
    private static final String[] GAPS = {" ", " ", "\t", ",", "; ", "\u00A0", "\u3000", "\",\""};
    private static final String[] TITLES = {
        "Sample input", "2024 finals, round 2", "\u8FF7\u5BAB", "\uFEFF", "\uD83D\uDE20 2"
    };
    private static final String[] COMMENTS = {"# next", "// 1 2 1 SD", "#1 2 1 SD", "//", "# 0 0 0", "# case 1 2 3"};
    private static final String[] CLOSINGS = {"", "", "NO\nYES\n", "\032", "written in 2024", "0 0 0\n"};
    private static final String[] DAMAGE = {
        "",
        "",
        " ",
        "\n",
        "\r",
        ".",
        "X",
        "S",
        "D",
        "#",
        "/",
        "-",
        "?",
        "0",
        "1",
        "9",
        "\u2026",
        "\0",
        "T",
        "\\",
        ":",
        "*",
        "\n0 0 0\n",
        "\n2\n",
        "\uD83D\uDE20"
    };

    private CaseFiles() {}

    /** In the judge's layout, with sides up to 9 and the terminator. */
    public static String clean(Random random, int cases) {
        StringBuilder file = new StringBuilder();
        for (int index = 0; index < cases; index++) {
            file.append(board(random, 9).text(random.nextInt(random.nextBoolean() ? 12 : 110)));
        }
        return file + "0 0 0\n";
    }

    /** Cases that are quick to solve, and often YES. */
    public static List<String> easyCases(Random random, int cases) {
        return Stream.generate(() -> board(random, 4).text(random.nextInt(1, 7)))
                .limit(cases)
                .toList();
    }

    /** The cases, given in the judge's layout, as a person might have saved them. */
    public static String loose(Random random, List<String> cases) {
        StringBuilder file = new StringBuilder();
        file.append(random.nextInt(3) == 0 ? pick(random, TITLES) + "\n" : "");
        file.append(random.nextInt(3) == 0 ? cases.size() + "\n" : "");
        for (String text : cases) {
            file.append(random.nextInt(4) == 0 ? pick(random, COMMENTS) + "\n" : "");
            file.append(random.nextBoolean() ? text : loosen(random, text));
        }
        return file + (random.nextInt(4) == 0 ? "" : "0 0 0\n" + pick(random, CLOSINGS));
    }

    private static String loosen(Random random, String text) {
        String gap = pick(random, GAPS);
        String lineEnd = pick(random, LINE_ENDS);
        String cells = text.substring(text.indexOf('\n') + 1);
        cells = random.nextInt(4) == 0 ? cells.replace('X', '#') : cells;
        cells = random.nextInt(4) == 0 ? cells.toLowerCase(Locale.ROOT) : cells;
        cells = switch (random.nextInt(4)) {
            case 0 -> cells.replaceAll("(?<=\\S)(?=\\S)", gap);
            case 1 -> cells.replace("...", "\u2026");
            default -> cells;
        };
        String header =
                text.substring(0, text.indexOf('\n') + 1).replace(" ", random.nextInt(4) == 0 ? gap + "0" : gap);
        return (header + cells).replace("\n", lineEnd);
    }

    /** With a few characters replaced, added or lost, or cut short. */
    public static String damaged(Random random, String file) {
        StringBuilder text = new StringBuilder(file);
        for (int edits = random.nextInt(1, 3); edits > 0; edits--) {
            int at = random.nextInt(text.length() + 1);
            text.replace(at, random.nextInt(12) == 0 ? text.length() : at + random.nextInt(2), pick(random, DAMAGE));
        }
        // An edit may have cut a surrogate pair.
        return new String(text.toString().getBytes(UTF_8), UTF_8);
    }

    private static Board board(Random random, int maxSide) {
        int height = random.nextInt(1, maxSide + 1);
        return Boards.scattered(random, height, random.nextInt(height == 1 ? 2 : 1, maxSide + 1));
    }

    private static String pick(Random random, String[] choices) {
        return choices[random.nextInt(choices.length)];
    }
}
