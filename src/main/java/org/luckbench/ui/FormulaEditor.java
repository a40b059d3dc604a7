package org.luckbench.ui;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.TraversalDirection;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import org.luckbench.source.Mistake;
import org.luckbench.source.Span;

/** A formula's text, which grows as it is typed, with any mistake shown beneath it at its place. */
final class FormulaEditor extends VBox {
    private static final int CONTEXT = 14;
    private static final int LONGEST_MEASURED = 600;
    private static final double TALLEST = 180;

    private final TextArea text;
    private final VBox mistakeBox = Controls.styled(new VBox(), "mistake");
    private final Text ruler = new Text();
    private final int id;
    private Optional<Mistake> marked = Optional.empty();
    private boolean showing;

    FormulaEditor(int id, Consumer<String> typed) {
        this.id = id;
        text = Controls.styled(new TextArea(), "formula");
        text.setId("formula-" + id);
        text.setAccessibleText("Formula");
        text.setPromptText("such as 2d6 + bonus");
        text.setWrapText(true);
        text.setMinHeight(USE_PREF_SIZE);
        text.textProperty().addListener((_, _, now) -> {
            if (!showing) {
                typed.accept(now);
            }
        });
        text.prefHeightProperty()
                .bind(Bindings.createDoubleBinding(
                        this::heightNeeded, text.textProperty(), text.widthProperty(), text.fontProperty()));
        text.prefHeightProperty()
                .subscribe(height -> text.pseudoClassStateChanged(
                        PseudoClass.getPseudoClass("long"), height.doubleValue() >= TALLEST));
        text.addEventFilter(KeyEvent.KEY_PRESSED, this::leaveOnTab);
        Controls.show(mistakeBox, false);
        getChildren().addAll(text, mistakeBox);
        setSpacing(4);
    }

    private double heightNeeded() {
        ruler.setFont(text.getFont());
        ruler.setWrappingWidth(Math.max(100, text.getWidth() - 22));
        ruler.setText(text.getText(0, Math.min(text.getLength(), LONGEST_MEASURED)));
        return Math.min(TALLEST, Math.ceil(ruler.getLayoutBounds().getHeight()) + 18);
    }

    /** A text area would type a tab, and trap whoever has no mouse. */
    private void leaveOnTab(KeyEvent key) {
        if (key.getCode() == KeyCode.TAB && !key.isControlDown()) {
            text.requestFocusTraversal(key.isShiftDown() ? TraversalDirection.PREVIOUS : TraversalDirection.NEXT);
            key.consume();
        }
    }

    void focus() {
        text.requestFocus();
        text.end();
    }

    void show(String formula) {
        if (!text.getText().equals(formula)) {
            showing = true;
            text.setText(formula);
            text.end();
            showing = false;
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
        mistake.replacement()
                .ifPresent(fix -> parts.add(Controls.styled(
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
