package org.luckbench.ui.editor;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.beans.value.ObservableValue;
import javafx.scene.TraversalDirection;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.fxmisc.richtext.CodeArea;
import org.kordamp.ikonli.feather.Feather;
import org.luckbench.anydice.Program;
import org.luckbench.document.Definitions;
import org.luckbench.document.Series;
import org.luckbench.document.Slider;
import org.luckbench.formula.Draft;
import org.luckbench.formula.NewSlider;
import org.luckbench.formula.Notation;
import org.luckbench.formula.PastedRows;
import org.luckbench.formula.TableTree;
import org.luckbench.formula.Token;
import org.luckbench.source.Mistake;
import org.luckbench.source.Span;
import org.luckbench.ui.controls.Controls;
import org.luckbench.ui.controls.Sheets;
import org.luckbench.ui.model.Search;
import org.luckbench.ui.model.StudyModel;

/** A series' formula, with help while it is typed, and beneath it its mistake, or its meaning where words are plainer. */
final class FormulaEditor extends VBox {
    private static final double TALLEST = 260;
    private static final double LOWEST_PROGRAM = 84;
    private static final double TALLEST_PROGRAM = 300;
    private final StudyModel studies;
    private final Sheets sheets;
    private final int id;
    private final CodeField field;
    private final CodeArea area;
    private final CaretHint hint;
    private final MistakeBox mistakes;
    private final Button rows;
    private final Search pasting = new Search();
    /** A mistake would flicker if it went with each key, but must not stand beside a new text that takes long. */
    private final PauseTransition outdated = new PauseTransition(Duration.millis(500));

    private final Label words = Controls.paragraph("", "muted", "read-back");
    private String typed = "";
    private Optional<Mistake> marked = Optional.empty();
    private String markedText = "";
    private String shown = "";
    private boolean program;
    private Series around = Series.of("", "");
    private Notation notation = Notation.PLAIN;

    FormulaEditor(StudyModel studies, int id, Sheets sheets, Runnable widen) {
        this.studies = studies;
        outdated.setOnFinished(_ -> mark(Optional.empty()));
        this.id = id;
        this.sheets = sheets;
        field = Controls.styled(
                new CodeField(
                        "formula-" + id,
                        "Formula",
                        "such as 2d6 + bonus",
                        TALLEST,
                        text -> Reading.ofFormula(text, Series.of("", ""), Notation.PLAIN),
                        this::type),
                "formula");
        area = field.area();
        hint = new CaretHint(id, area, this::makeSliderAtCaret, widen);
        mistakes = new MistakeBox(id, area);
        rows = Controls.styled(
                Controls.described(
                        Controls.button("", "Edit as rows", Feather.LIST, this::editRows),
                        "rows-" + id,
                        "Edit the loot table or deck row by row, or paste it"),
                Styles.SMALL);
        words.setId("words-" + id);
        Controls.show(words, false);
        Controls.show(rows, false);
        new Completions(field);
        field.onPaste(this::paste);
        field.readingProperty().addListener((_, before, now) -> learn(before, now));
        field.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (CaretHint.MAKE_SLIDER.match(key)) {
                makeSliderAtCaret();
                key.consume();
            }
        });
        area.addEventFilter(KeyEvent.KEY_PRESSED, this::enter);
        area.caretPositionProperty().addListener((_, _, _) -> showHint());
        area.focusedProperty().addListener((_, _, _) -> showHint());
        getChildren()
                .addAll(
                        field,
                        hint,
                        words,
                        mistakes,
                        rows,
                        new SliderChip("make-slider-" + id, area, this::draft, this::makeSlider));
        setSpacing(4);
    }

    /** At the end of a finished one-line formula, Enter means that it is done. With Shift it always adds a line. */
    private void enter(KeyEvent key) {
        if (key.isConsumed() || key.getCode() != KeyCode.ENTER) {
            return;
        }
        if (key.isShiftDown()) {
            area.replaceSelection("\n");
            key.consume();
        } else if (!program
                && area.getParagraphs().size() == 1
                && area.getCaretPosition() == area.getLength()
                && !area.getText().strip().endsWith(";")
                && field.readingProperty().get().words().isPresent()) {
            area.requestFocusTraversal(TraversalDirection.NEXT);
            key.consume();
        }
    }

    private void type(String text) {
        typed = text;
        studies.setFormula(id, text);
    }

    private void learn(Reading before, Reading now) {
        Controls.say(words, now.readBack());
        // The answer to the new text may be long in coming.
        if (now.words().isPresent() && !program && !now.text().equals(markedText)) {
            mark(Optional.empty());
        }
        Controls.show(rows, now.table().isPresent());
        // A formula turns into a program only as it first comes to look like one, so that turning it back lasts.
        if (!program
                && now.canOnlyBeAProgram()
                && !before.canOnlyBeAProgram()
                && now.text().equals(typed)) {
            studies.recogniseProgram(id);
        }
    }

    /** Blank while the reading is behind the text. */
    private Draft draft() {
        Reading latest = field.readingProperty().get();
        return (latest.text().equals(area.getText()) ? latest : Reading.NONE).draft();
    }

    void editRows() {
        field.whenRead(reading -> tableSheet(reading).open());
    }

    ObservableValue<Optional<TableTree>> table() {
        return field.readingProperty().map(Reading::table);
    }

    ObservableValue<Boolean> looksLikeAProgram() {
        return field.readingProperty().map(Reading::looksLikeAProgram);
    }

    private void paste(String text) {
        if (program || (!text.contains("\n") && !text.contains("\t"))) {
            area.replaceSelection(text);
            return;
        }
        pasting.start(
                () -> !Program.looksLikeOne(text) && PastedRows.areIn(text),
                isTable -> {
                    if (isTable) {
                        field.whenRead(reading -> tableSheet(reading).openWith(text));
                    } else {
                        area.replaceSelection(text);
                    }
                },
                _ -> area.replaceSelection(text));
    }

    private void showHint() {
        field.whenRead(reading -> {
            if (area.isFocused() && !program) {
                hint.show(reading.draft(), area.getCaretPosition());
            }
        });
    }

    void focus() {
        area.requestFocus();
        area.moveTo(area.getLength());
    }

    void show(Series series) {
        String formula = series.formula();
        boolean asProgram = series.isProgram();
        Series context = Series.of("", "")
                .withShared(Definitions.of(series.shared().text()))
                .withTables(series.tables());
        Notation wanted = studies.study().notation();
        if (formula.equals(shown) && wanted == notation && asProgram == program && context.equals(around)) {
            return;
        }
        if (asProgram != program) {
            if (asProgram) {
                getChildren().remove(hint);
            } else {
                getChildren().add(1, hint);
            }
            field.setHeights(asProgram ? LOWEST_PROGRAM : 0, asProgram ? TALLEST_PROGRAM : TALLEST);
        }
        if (asProgram != program || wanted != notation || !context.equals(around)) {
            field.readAs(asProgram ? Reading::ofProgram : text -> Reading.ofFormula(text, context, wanted));
        }
        outdated.playFromStart();
        shown = formula;
        program = asProgram;
        notation = wanted;
        around = context;
        if (program) {
            field.showInPlace(formula);
        } else {
            field.show(formula);
            showHint();
        }
    }

    boolean hasMistake() {
        return marked.isPresent();
    }

    /** At the end of this editor, or of another part of its card. */
    void showMistakesIn(VBox place) {
        if (!place.equals(mistakes.getParent())) {
            place.getChildren().add(mistakes);
        }
    }

    /** The mistake belongs to the text as it stands. An empty formula is only waiting to be typed. */
    void mark(Optional<Mistake> found) {
        outdated.stop();
        Optional<Mistake> mistake = found.filter(_ -> !shown.isBlank());
        field.mark(mistake);
        if (!mistake.equals(marked) || !shown.equals(markedText)) {
            marked = mistake;
            markedText = shown;
            mistakes.show(mistake, fixed -> studies.rewrite(id, fixed, List.of()));
        }
    }

    private void makeSliderAtCaret() {
        field.whenRead(
                reading -> reading.draft().numberAt(area.getCaretPosition()).ifPresent(this::makeSlider));
    }

    private void makeSlider(Token number) {
        try {
            NewSlider made = NewSlider.of(draft(), number);
            studies.rewrite(
                    id,
                    made.formula(),
                    List.of(new Slider(
                            made.name(), made.value(), made.min(), made.max(), made.step(), made.percent(), false)));
            area.moveTo(made.caret());
        } catch (Mistake mistake) {
            mark(Optional.of(new Mistake(mistake.getMessage(), new Span(number.start(), number.end()))));
        }
    }

    private TableSheet tableSheet(Reading reading) {
        return new TableSheet(
                sheets,
                reading.table().orElse(TableTree.EMPTY),
                studies.study().find(id).map(studies::withSlidersInUse).orElse(around),
                notation,
                formula -> studies.rewrite(id, formula, List.of()));
    }
}
