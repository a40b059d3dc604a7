/** What the user has made, as immutable values, and its file format. Uses {@code analysis} and what it uses. */
@NullMarked
package org.luckbench.document;

import org.jspecify.annotations.NullMarked;
