package dev.tempter.internal.config;

/** The exact method for what the techniques leave open, as {@code --engine} names it. */
public enum EngineChoice {
    AUTO,
    SEARCH,
    SPLIT,
    SWEEP
}
