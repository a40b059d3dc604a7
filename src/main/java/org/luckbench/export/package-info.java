/** Pictures and tables for use outside Luckbench. Uses {@code chart} and what it uses. */
@NullMarked
package org.luckbench.export;

import org.jspecify.annotations.NullMarked;
