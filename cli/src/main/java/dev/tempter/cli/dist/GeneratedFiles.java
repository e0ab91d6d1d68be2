package dev.tempter.cli.dist;

import static java.util.Objects.requireNonNull;

import dev.tempter.cli.TempterCommand;
import dev.tempter.common.Streams;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import picocli.AutoComplete;
import picocli.CommandLine;

/** Writes the completion script, the man page and the jar's checksum. */
public final class GeneratedFiles {
    private GeneratedFiles() {}

    /** Takes the runnable jar, and the folder that stands for the tarball's root. */
    public static void main(String[] arguments) throws IOException, NoSuchAlgorithmException {
        byte[] digest = MessageDigest.getInstance("SHA-256").digest(Files.readAllBytes(Path.of(arguments[0])));
        Path root = Path.of(arguments[1]);
        CommandLine tempter = TempterCommand.model(Streams.standard());
        write(root.resolve("lib/tempter.jar.sha256"), HexFormat.of().formatHex(digest) + "  tempter.jar\n");
        write(root.resolve("share/bash-completion/completions/tempter"), AutoComplete.bash("tempter", tempter));
        write(root.resolve("share/man/man1/tempter.1"), ManPage.of(tempter));
    }

    private static void write(Path file, String text) throws IOException {
        Files.createDirectories(requireNonNull(file.getParent()));
        Files.writeString(file, text);
    }
}
