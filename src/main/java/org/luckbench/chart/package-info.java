/** Draws frames with JFreeChart and no JavaFX, so that window and exports agree. Uses {@code compute} and what it uses. */
@NullMarked
package org.luckbench.chart;

import org.jspecify.annotations.NullMarked;
