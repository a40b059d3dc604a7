package org.luckbench.ui.controls;

import javafx.scene.input.KeyEvent;

/** Where an arrow key points; both are 0 for any other key. */
public record Arrow(int right, int down) {
    public static Arrow of(KeyEvent key) {
        return switch (key.getCode()) {
            case RIGHT -> new Arrow(1, 0);
            case LEFT -> new Arrow(-1, 0);
            case DOWN -> new Arrow(0, 1);
            case UP -> new Arrow(0, -1);
            default -> new Arrow(0, 0);
        };
    }
}
