/** The sweep on boards of any shape, by hashed states that threads share out in independent groups. */
package dev.tempter.internal.sweep.wide;
