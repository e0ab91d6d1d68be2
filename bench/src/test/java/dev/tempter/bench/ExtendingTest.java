package dev.tempter.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The manual's experiments, as a reader would paste them into files. */
class ExtendingTest {
    @Test
    void everyClassCompilesAsShown(@TempDir Path folder) throws IOException {
        Matcher snippet = Pattern.compile("(?s)```java\n([^`]*?final class (\\w+)[^`]*)```")
                .matcher(Files.readString(Path.of("../docs/extending.md")));
        String classPath = System.getProperty("java.class.path");
        List<String> arguments = new ArrayList<>(List.of("-proc:none", "-cp", classPath, "-d", folder.toString()));
        List<String> names = new ArrayList<>();
        while (snippet.find()) {
            names.add(snippet.group(2));
            arguments.add(Files.writeString(folder.resolve(snippet.group(2) + ".java"), snippet.group(1))
                    .toString());
        }
        ByteArrayOutputStream errors = new ByteArrayOutputStream();

        int status = ToolProvider.getSystemJavaCompiler().run(null, errors, errors, arguments.toArray(String[]::new));

        assertThat(names).containsExactly("Forks", "Backwards", "HalfSchedule");
        assertThat(status).as(errors.toString(UTF_8)).isZero();
    }
}
