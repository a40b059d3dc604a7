/**
 * The tree that a formula compiles to, and the two separate routes through it: computing and playing. Uses {@code
 * pool}, {@code chain} and what they use.
 */
@NullMarked
package org.luckbench.mechanic;

import org.jspecify.annotations.NullMarked;
