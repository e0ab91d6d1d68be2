package dev.tempter.internal.read;

/** A text that had to be sound throughout has a fault. */
public final class FaultException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    private final Fault fault;

    FaultException(Fault fault) {
        super("line " + fault.line() + ": " + fault.detail());
        this.fault = fault;
    }

    public Fault fault() {
        return fault;
    }
}
