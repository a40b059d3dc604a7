/**
 * The window: JavaFX views over view models. Classes named {@code *Model} import nothing of {@code javafx.scene}. Uses
 * {@code export} and what it uses, never {@code cli}.
 */
@NullMarked
package org.luckbench.ui;

import org.jspecify.annotations.NullMarked;
