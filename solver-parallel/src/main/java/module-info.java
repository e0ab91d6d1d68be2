/** Tempter's multi-threaded solver. */
@SuppressWarnings("requires-automatic") // Agrona has no descriptor.
module dev.tempter.parallel {
    requires transitive dev.tempter;
    requires org.agrona;
    requires org.jctools.core;
    requires static com.github.luben.zstd_jni;
    requires static org.apache.commons.compress;

    exports dev.tempter.parallel;
}
