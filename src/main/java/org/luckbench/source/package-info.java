/** Places in a formula's text, mistakes, limits and cancellation. Uses no other package. */
@NullMarked
package org.luckbench.source;

import org.jspecify.annotations.NullMarked;
