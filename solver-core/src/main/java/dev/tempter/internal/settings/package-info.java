/** What a user chooses about solving, and the names by which it is chosen. */
package dev.tempter.internal.settings;
