/** Tables with charts, and their renderings as text, CSV, SVG and HTML. Nothing here knows what a study is. */
@NullMarked
package dev.tempter.bench.view;

import org.jspecify.annotations.NullMarked;
