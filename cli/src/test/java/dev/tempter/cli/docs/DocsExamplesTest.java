package dev.tempter.cli.docs;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs the examples in the README and in {@code docs/}, each page in a folder of its own.
 *
 * <ul>
 *   <li>In a {@code console} block, the lines that begin with {@code "$ "} are a script, and the others its output.
 *   <li>A {@code java} block with a {@code main} method is a program, and the {@code text} block after it its output.
 * </ul>
 *
 * In an output, {@code ...} stands for any text if it is a whole line, or ends one after a space.
 */
@DisabledOnOs(OS.WINDOWS)
class DocsExamplesTest {
    private static final Path ROOT = Path.of("..");
    private static final String PROMPT = "$ ";
    private static final String ELLIPSIS = "...";

    @TestFactory
    List<DynamicTest> examplesPrintWhatTheDocsSay(@TempDir Path scratch) throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (Path page : pages()) {
            Sandbox sandbox = new Sandbox(scratch, ROOT.resolve("examples"));
            List<CodeBlock> blocks = CodeBlock.allIn(page);
            for (int i = 0; i < blocks.size(); i++) {
                CodeBlock block = blocks.get(i);
                List<CodeBlock> later = blocks.subList(i + 1, blocks.size());
                String place = ROOT.relativize(page) + ":" + block.line();
                if (block.language().equals("console")) {
                    tests.add(dynamicTest(place, () -> checkTranscript(place, block, sandbox)));
                } else if (block.language().equals("java") && block.text().contains("void main(")) {
                    tests.add(dynamicTest(place, () -> checkProgram(place, block, later, sandbox)));
                }
            }
        }
        assertThat(tests).isNotEmpty();
        return tests;
    }

    private static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.walk(ROOT.resolve("docs"))) {
            return Stream.concat(Stream.of(ROOT.resolve("README.md")), docs.sorted())
                    .filter(file -> file.toString().endsWith(".md"))
                    .toList();
        }
    }

    private static void checkTranscript(String place, CodeBlock block, Sandbox sandbox)
            throws IOException, InterruptedException {
        String script = block.text()
                .lines()
                .filter(line -> line.startsWith(PROMPT))
                .map(line -> line.substring(PROMPT.length()))
                .collect(joining("\n"));
        assertThat(script).as("the commands at %s", place).isNotEmpty();
        assertThat(sandbox.runShell(script).output())
                .as(place)
                .matches(pattern(block.text().lines().filter(line -> !line.startsWith(PROMPT))));
    }

    private static void checkProgram(String place, CodeBlock block, List<CodeBlock> later, Sandbox sandbox)
            throws IOException, InterruptedException {
        assertThat(later)
                .as("the output of %s", place)
                .first()
                .extracting(CodeBlock::language)
                .isEqualTo("text");
        Sandbox.Outcome outcome = sandbox.runJava(block.text());
        assertThat(outcome.output())
                .as(place)
                .matches(pattern(later.get(0).text().lines()));
        assertThat(outcome.status()).as(place).isZero();
    }

    private static String pattern(Stream<String> lines) {
        return lines.map(DocsExamplesTest::linePattern).collect(joining());
    }

    private static String linePattern(String line) {
        if (line.equals(ELLIPSIS)) {
            return "(?s:.*)";
        }
        boolean open = line.endsWith(" " + ELLIPSIS);
        return open
                ? Pattern.quote(line.substring(0, line.length() - ELLIPSIS.length())) + ".*\n"
                : Pattern.quote(line) + " *\n";
    }
}
