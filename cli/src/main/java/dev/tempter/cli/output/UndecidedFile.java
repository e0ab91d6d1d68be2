package dev.tempter.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tempter.common.Draft;
import dev.tempter.common.Failure;
import dev.tempter.common.Output;
import dev.tempter.internal.read.Forms;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.function.Consumer;

/** The unknown cases of a run, as a file that can be run again. A failed write throws {@link Failure}. */
final class UndecidedFile {
    private final Output output;
    private final Draft draft;
    private final OutputStream text;
    private final Forms forms;
    private boolean begun;

    UndecidedFile(Output output, Draft draft, Forms forms) {
        this.output = output;
        this.draft = draft;
        this.forms = forms;
        text = output.compression().compressing(draft);
    }

    /** The heading is known only once an input has been read. */
    void add(Output.Content cases) {
        Failure.whileWriting(output.name(), () -> {
            text.write((begun ? "" : forms.undecidedHeading()).getBytes(UTF_8));
            begun = true;
            cases.writeTo(text);
            text.flush();
        });
    }

    /**
     * Unless every input was read to its end, the terminator is left off and an earlier file is not replaced.
     *
     * @param keptElsewhere whether a resumed run would give these cases again
     */
    void finish(boolean whole, boolean keptElsewhere, Consumer<String> say) {
        Failure.whileWriting(output.name(), () -> {
            if (whole || !output.isFile() || !Files.exists(output.path())) {
                add(end -> end.write((whole ? forms.undecidedTerminator() : "").getBytes(UTF_8)));
                draft.publish();
            } else if (begun && !keptElsewhere) {
                say.accept(
                        "tempter: " + output.name() + " is as it was; this run's UNKNOWN cases are in " + draft.keep());
            }
        });
    }
}
