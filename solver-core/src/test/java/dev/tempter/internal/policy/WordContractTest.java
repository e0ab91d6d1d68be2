package dev.tempter.internal.policy;

import dev.tempter.internal.search.Workers;
import dev.tempter.internal.settings.Settings;
import dev.tempter.testing.EngineContract;
import java.util.Random;

class WordContractTest extends EngineContract {
    @Override
    protected Workers workers() {
        return Workers.ALONE;
    }

    @Override
    protected Settings settings(Random random) {
        return Settings.DEFAULT;
    }

    @Override
    protected int exhaustiveCells() {
        return 12;
    }
}
