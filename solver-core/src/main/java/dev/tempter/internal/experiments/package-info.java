/** The place for rules and engines on trial, which are off unless asked for by name. */
package dev.tempter.internal.experiments;
