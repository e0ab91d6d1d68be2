package dev.tempter.internal.policy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.tempter.internal.cases.CaseList;
import dev.tempter.internal.read.CaseReader;
import dev.tempter.internal.read.Dialect;
import dev.tempter.internal.read.Ending;
import dev.tempter.internal.read.Phase;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.Question;
import dev.tempter.testing.Boards;
import java.lang.management.ManagementFactory;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AllocationTest {
    private static final int CASES = 4000;

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", " \n\n"})
    void readingAndSolvingWordBoardsAllocatesNothingPerCase(String lineEnd) {
        Random random = new Random(1);
        StringBuilder file = new StringBuilder();
        for (int index = 0; index < CASES; index++) {
            file.append(Boards.scattered(random, 8, random.nextInt(2, 9)).text(random.nextInt(45)));
        }
        byte[] text = (file.toString().replace("\n", lineEnd) + " ".repeat(CaseReader.PADDING)).getBytes(UTF_8);
        CaseReader reader = new CaseReader(Dialect.DEFAULT);
        CaseList cases = new CaseList();
        Policy policy = new Policy(Settings.DEFAULT, Workers.ALONE);
        Runnable batch = () -> {
            reader.read(text, 0, text.length - CaseReader.PADDING, Ending.END_OF_INPUT, Phase.OPENING, cases);
            policy.sift(Question.SOLVE, cases, 0, cases.size(), false);
            for (int index = 0; index < cases.size(); index++) {
                policy.solve(cases.open(index), cases.header(index), true);
            }
        };
        // The first pass loads classes and grows the reusable buffers.
        batch.run();

        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        batch.run();
        long allocated = threads.getCurrentThreadAllocatedBytes() - before;

        assertThat(cases.size()).isEqualTo(CASES);
        assertThat(allocated).as("bytes allocated").isLessThan(CASES);
    }
}
