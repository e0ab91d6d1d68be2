/** The one place that decides which technique a puzzle meets next, for every question and size of board. */
package dev.tempter.internal.policy;
