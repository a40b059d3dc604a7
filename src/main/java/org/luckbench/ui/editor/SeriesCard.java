package org.luckbench.ui.editor;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.VBox;
import org.controlsfx.control.ToggleSwitch;
import org.luckbench.compute.Printout;
import org.luckbench.compute.Result;
import org.luckbench.compute.Results;
import org.luckbench.document.Series;
import org.luckbench.document.Slider;
import org.luckbench.source.Mistake;
import org.luckbench.ui.controls.Controls;
import org.luckbench.ui.controls.Sheets;
import org.luckbench.ui.model.LiveModel;
import org.luckbench.ui.model.Sketching;
import org.luckbench.ui.model.StudyModel;

/** One series: its name, its formula unless that is folded away, its sliders, and beneath them whatever there is to say. */
final class SeriesCard extends VBox {
    private static final PseudoClass HIDDEN = PseudoClass.getPseudoClass("hidden");
    private static final PseudoClass FAULTY = PseudoClass.getPseudoClass("faulty");
    private static final PseudoClass WARNED = PseudoClass.getPseudoClass("warned");

    private final StudyModel studies;
    private final int id;

    private final CardHeader header;
    private final FormulaEditor formula;
    private final ProgramBar language;
    private final VBox text;
    private final SliderColumn sliders;
    private final ToggleSwitch plain = new ToggleSwitch("Beside a plain roll of the same rate");
    private final Steady footer;
    private final Label warnings = Controls.paragraph("", "warning-note");
    private final OutputList outputs;
    private final RowTableBar tables;
    private final MenuItem addRows;
    private final Label waiting = Controls.paragraph("", "muted", "read-back");
    private final ElsewhereHint elsewhere;
    private final GhostRows ghosts;
    private final LadderRows ladder;
    private final ItemRows items;
    private final FreshOffer fresh;
    private final VBox body;

    private boolean remembers;

    SeriesCard(
            StudyModel studies,
            LiveModel live,
            Sketching sketching,
            int id,
            Sheets sheets,
            Consumer<Slider> solve,
            Runnable widen,
            RowTableBar tables,
            Runnable share) {
        this.tables = tables;
        sliders = new SliderColumn(studies, id, solve);
        this.studies = studies;
        this.id = id;
        setId("series-" + id);
        getStyleClass().add("series-card");
        header = new CardHeader(studies, sketching, id);
        addRows = header.offer("add-rows", "Rows from a table…", tables::add);
        header.offer("share", "Shared definitions", share);
        waiting.setId("waiting-" + id);
        Controls.show(waiting, false);
        formula = new FormulaEditor(studies, id, sheets, widen);
        language = new ProgramBar(studies, id, sheets, formula.looksLikeAProgram());
        text = Controls.styled(new VBox(language, formula), "card-text");
        outputs = new OutputList(id);
        elsewhere = new ElsewhereHint(studies, id);
        ghosts = new GhostRows(studies);
        ladder = new LadderRows(studies, live, id);
        items = new ItemRows(id, formula);
        fresh = new FreshOffer(studies, id);
        warnings.setId("warnings-" + id);
        Controls.show(warnings, false);
        Controls.described(plain, "plain-" + id, "Also chart a roll with the same long-run chances and no memory");
        plain.setMinWidth(0);
        plain.setMaxWidth(Double.MAX_VALUE);
        plain.selectedProperty()
                .addListener((_, _, on) -> studies.editSeries(id, series -> series.withBesidePlain(on)));
        footer = new Steady(waiting, plain, warnings, fresh, outputs, elsewhere, ghosts);
        body = Controls.styled(
                Controls.withPartsOnceShown(new VBox(), new Steady(text, tables), items, sliders, ladder, footer),
                "card-body");
        getChildren().addAll(header, body);
    }

    /** In the formula, or with that folded away, on the first slider. */
    void focus() {
        if (text.isVisible()) {
            formula.focus();
        } else {
            Optional.ofNullable(lookup(".slider")).ifPresent(Node::requestFocus);
        }
    }

    /** Does what the item of that name in its menu does. */
    void choose(String action) {
        header.choose(action);
    }

    void show(Series series, Results results) {
        setStyle(Controls.seriesColour(series.colour()));
        pseudoClassStateChanged(HIDDEN, !series.visible());
        header.show(series);
        Controls.show(body, !series.collapsed());
        Controls.show(text, !series.folded());
        formula.show(series);
        tables.show(series);
        addRows.setVisible(!series.isProgram());
        // Above the sliders, a mistake that a drag causes would push them away.
        if (series.folded() || !formula.hasMistake() || formula.isFocusWithin()) {
            formula.showMistakesIn(series.folded() || sliders.isFocusWithin() ? footer : formula);
        }
        Optional<Printout> printout = results.program(id)
                .filter(one -> series.isSeveral() && one.series().isProgram() == series.isProgram());
        Optional<Printout> current =
                printout.filter(one -> one.series().formula().equals(series.formula()));
        current.ifPresent(one -> mark(one.mistake()));
        Optional<Result> result = results.find(id)
                .filter(one -> !series.isSeveral()
                        && results.program(id).isEmpty()
                        && one.series().formula().equals(series.formula()));
        result.ifPresent(one -> mark(one.mistake()));
        result.flatMap(Result::solved)
                .ifPresent(solved -> remembers = solved.answer().rule().remembers());
        language.show(series, current.filter(_ -> series.isProgram()));
        printout.ifPresentOrElse(outputs::show, () -> Controls.show(outputs, false));
        if (printout.flatMap(Printout::mistake).isEmpty()) {
            header.showDot(printout.filter(Printout::isRamped).isEmpty());
        }
        sliders.show(
                series.sliders().stream().filter(slider -> !slider.shared()).toList());
        ladder.show(series);
        items.show(series);
        plain.setSelected(series.besidePlain());
        Controls.show(plain, remembers && !series.isSeveral());
        // Hints would flicker during a drag.
        if (!studies.draggingProperty().get()) {
            Controls.say(warnings, String.join("\n", results.warnings(id)));
            fresh.show(result);
            pseudoClassStateChanged(
                    WARNED, series.collapsed() && !warnings.getText().isEmpty());
            elsewhere.show(results);
            ghosts.show(series);
        }
    }

    private void mark(Optional<Mistake> mistake) {
        boolean shared = mistake.filter(SharedCard::owns).isPresent();
        Controls.say(waiting, shared ? "Waiting for the shared definitions to be put right." : "");
        formula.mark(mistake.filter(_ -> !shared));
        pseudoClassStateChanged(FAULTY, formula.hasMistake() && !body.isVisible());
    }
}
