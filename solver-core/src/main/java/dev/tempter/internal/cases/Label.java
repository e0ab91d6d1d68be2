package dev.tempter.internal.cases;

/**
 * What a case that came as a record takes along to its result.
 *
 * @param jsonId the id as a JSON value; empty if that is just the text as a string, or null for no text
 * @param textId the id as text, empty if there is none
 * @param source the whole record, without its line end; empty unless undecided cases are kept
 * @param fault why the case is faulty, or empty
 */
public record Label(String jsonId, String textId, String source, String fault) {}
