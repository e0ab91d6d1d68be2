import org.jspecify.annotations.NullMarked;

/** Tempter's single-threaded solver. */
@NullMarked
@SuppressWarnings({"module", "requires-automatic"}) // The parallel module is built later; Agrona has no descriptor.
module dev.tempter {
    requires org.agrona;
    requires transitive org.jspecify;
    requires static com.fasterxml.jackson.core;
    requires static com.github.luben.zstd_jni;
    requires static de.siegmar.fastcsv;

    exports dev.tempter;
    exports dev.tempter.internal.bitboard to
            dev.tempter.parallel;
    exports dev.tempter.internal.cases to
            dev.tempter.parallel;
    exports dev.tempter.internal.decode to
            dev.tempter.parallel;
    exports dev.tempter.internal.library to
            dev.tempter.parallel;
    exports dev.tempter.internal.policy to
            dev.tempter.parallel;
    exports dev.tempter.internal.read to
            dev.tempter.parallel;
    exports dev.tempter.internal.search to
            dev.tempter.parallel;
    exports dev.tempter.internal.settings to
            dev.tempter.parallel;
    exports dev.tempter.internal.walks to
            dev.tempter.parallel;
    exports dev.tempter.internal.work to
            dev.tempter.parallel;
    exports dev.tempter.internal.write to
            dev.tempter.parallel;
}
