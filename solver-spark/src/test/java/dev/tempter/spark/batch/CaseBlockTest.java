package dev.tempter.spark.batch;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.api.Test;

class CaseBlockTest {
    private static final int TASKS = 16;
    private static final CaseBlock BLOCK = new CaseBlock(3, "cases.txt", 1001, 100_000);

    @Test
    void aRunOfHardCasesIsSharedEvenly() {
        assertThat(Arrays.stream(shares(500, 1, 20 * TASKS))).allMatch(share -> Math.abs(share - 20) <= 1);
    }

    @Test
    void hardCasesInStepWithTheHandsAreSharedToo() {
        assertThat(Arrays.stream(shares(5, TASKS, 200 * TASKS))).allMatch(share -> Math.abs(share - 200) < 60);
    }

    private static int[] shares(int first, int interval, int hardCases) {
        int[] shares = new int[TASKS];
        for (int i = 0; i < hardCases; i++) {
            shares[BLOCK.taskOf(first + i * interval, TASKS)]++;
        }
        return shares;
    }
}
