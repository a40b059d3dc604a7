/** What the user has made, as immutable values, and its file format. Uses {@code fit}, {@code tuning} and what they use. */
@NullMarked
package org.luckbench.document;

import org.jspecify.annotations.NullMarked;
