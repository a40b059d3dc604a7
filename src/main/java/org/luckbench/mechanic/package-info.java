/**
 * The tree that a formula compiles to, and the two separate routes through it: computing and playing. Uses {@code
 * source}, {@code random} and {@code probability}.
 */
@NullMarked
package org.luckbench.mechanic;

import org.jspecify.annotations.NullMarked;
