/** Questions put to a rule, answered by computing and by simulation. Uses {@code formula} and what it uses. */
@NullMarked
package org.luckbench.analysis;

import org.jspecify.annotations.NullMarked;
