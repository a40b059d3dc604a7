package org.luckbench.ui;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.luckbench.source.Mistake;
import org.luckbench.source.Span;

/** A formula's text, which grows as it is typed, with any mistake shown beneath it at its place. */
final class FormulaEditor extends VBox {
    private static final int CONTEXT = 14;

    private final GrowingText text;
    private final VBox mistakeBox = Controls.styled(new VBox(), "mistake");
    private final int id;
    private Optional<Mistake> marked = Optional.empty();

    FormulaEditor(int id, Consumer<String> typed) {
        this.id = id;
        text = Controls.styled(new GrowingText("formula-" + id, "Formula", "such as 2d6 + bonus", typed), "formula");
        Controls.show(mistakeBox, false);
        getChildren().addAll(text, mistakeBox);
        setSpacing(4);
    }

    void focus() {
        text.requestFocus();
        text.end();
    }

    void show(String formula) {
        if (!text.getText().equals(formula)) {
            text.show(formula);
            text.positionCaret(text.isFocused() ? formula.length() : 0);
        }
    }

    /** The mistake belongs to the text as it stands. An empty formula is only waiting to be typed. */
    void mark(Optional<Mistake> found) {
        Optional<Mistake> mistake = found.filter(_ -> !text.getText().isBlank());
        if (!mistake.equals(marked)) {
            marked = mistake;
            text.pseudoClassStateChanged(Styles.STATE_DANGER, mistake.isPresent());
            text.setAccessibleHelp(mistake.map(Mistake::getMessage).orElse(""));
            Controls.show(mistakeBox, mistake.isPresent());
            mistakeBox
                    .getChildren()
                    .setAll(mistake.map(one -> explain(one, text.getText())).orElse(List.of()));
        }
    }

    private List<Node> explain(Mistake mistake, String formula) {
        List<Node> parts = new ArrayList<>();
        Span span = mistake.span();
        if (span.isSomewhere() && span.end() <= formula.length()) {
            parts.add(excerpt(span, formula));
        }
        Label message = Controls.paragraph(mistake.getMessage(), "problem");
        message.setId("mistake-" + id);
        parts.add(message);
        mistake.fixes().stream()
                .map(Mistake.Fix::text)
                .forEach(fix -> parts.add(Controls.styled(
                        Controls.button(
                                "fix-" + id,
                                fix.isEmpty()
                                        ? "Remove it"
                                        : (span.start() == span.end() ? "Add " : "Change to ") + fix.strip(),
                                () -> {
                                    if (text.getText().equals(formula)) {
                                        text.replaceText(span.start(), span.end(), fix);
                                        text.requestFocus();
                                    }
                                }),
                        Styles.SMALL)));
        return parts;
    }

    private Node excerpt(Span span, String formula) {
        int from = Math.max(0, span.start() - CONTEXT);
        int to = Math.min(formula.length(), span.end() + CONTEXT);
        String spot = span.textIn(formula);
        Label culprit =
                code(spot.isEmpty() ? " " : spot.length() > 2 * CONTEXT ? spot.substring(0, 2 * CONTEXT) + "…" : spot);
        culprit.getStyleClass().add("culprit");
        culprit.setId("culprit-" + id);
        Label before = code((from > 0 ? "…" : "") + formula.substring(from, span.start()));
        before.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        culprit.setMinWidth(USE_PREF_SIZE);
        HBox line =
                new HBox(before, culprit, code(formula.substring(span.end(), to) + (to < formula.length() ? "…" : "")));
        line.setOnMouseClicked(_ -> {
            text.requestFocus();
            text.selectRange(span.start(), span.end());
        });
        return line;
    }

    private static Label code(String text) {
        return Controls.styled(new Label(text.replaceAll("\\s+", " ")), "code");
    }
}
