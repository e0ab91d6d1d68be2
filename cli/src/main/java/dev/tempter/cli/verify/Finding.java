package dev.tempter.cli.verify;

/** What checking one result can come to, as the summary lists it. */
enum Finding {
    REPLAYED("proved: walks replayed"),
    REPEATED("of those, repeats of an earlier walk, as samples may be"),
    WALK_FOUND("proved: YES, by a walk found and replayed now"),
    CONFIRMED("confirmed: NO, or that no walk is longer, by a plain method apart from the solver"),
    BY_OTHER_TECHNIQUES("confirmed: the same on larger mazes, by the solver with other techniques"),
    BY_SOLVER("confirmed: the same, but only by the solver's usual techniques on the maze turned round"),
    ALL_WALKS("confirmed: lists that hold every walk once, by counting"),
    SOME_WALKS("not checked: that a list holds every walk (add --complete)"),
    NOT_LONGER("not checked: that no walk is longer than the one from longest (add --recheck)"),
    BARE_YES("not checked: YES with no walk (ask for it with --path, or add --recheck)"),
    BARE_NO("not checked: NO (add --recheck)"),
    UNCONFIRMED("not checked: the second opinion met a limit"),
    UNKNOWN("left open: UNKNOWN"),
    ERROR("no answer: ERROR, for a faulty case"),
    FAULT("faults");

    final String summary;

    Finding(String summary) {
        this.summary = summary;
    }
}
