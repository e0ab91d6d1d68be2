import org.jspecify.annotations.NullMarked;

/** Tempter's multi-threaded solver. */
@NullMarked
@SuppressWarnings("requires-automatic") // Agrona has no descriptor.
module dev.tempter.parallel {
    requires transitive dev.tempter;
    requires org.agrona;
    requires org.jctools.core;

    exports dev.tempter.parallel;
}
