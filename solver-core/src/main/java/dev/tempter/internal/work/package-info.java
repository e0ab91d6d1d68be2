/**
 * What every technique shares: the questions and their answers, its own name and switch, the meter that counts and limits
 * its work, and other threads.
 */
package dev.tempter.internal.work;
