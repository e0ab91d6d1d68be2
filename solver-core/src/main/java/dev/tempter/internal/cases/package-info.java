/** The packed list of cases, which the reader fills, the lanes sift and the writers walk through. */
package dev.tempter.internal.cases;
