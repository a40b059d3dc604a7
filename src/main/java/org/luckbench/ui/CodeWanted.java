package org.luckbench.ui;

import java.util.function.Function;
import javafx.event.Event;
import javafx.event.EventType;
import org.luckbench.code.GameCode;
import org.luckbench.code.Language;

/** Travels up from a card to the window, which opens the {@link CodeSheet}. */
final class CodeWanted extends Event {
    static final EventType<CodeWanted> TYPE = new EventType<>("CODE_WANTED");

    private final String name;
    private final transient Function<Language, GameCode> writing;

    CodeWanted(String name, Function<Language, GameCode> writing) {
        super(TYPE);
        this.name = name;
        this.writing = writing;
    }

    void openIn(CodeSheet sheet) {
        sheet.open(name, writing);
    }
}
