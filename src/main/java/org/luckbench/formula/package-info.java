/** Reads a formula's text into a tree of mechanics, and finds its sliders. Uses {@code mechanic} and what it uses. */
@NullMarked
package org.luckbench.formula;

import org.jspecify.annotations.NullMarked;
