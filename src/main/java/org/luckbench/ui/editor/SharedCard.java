package org.luckbench.ui.editor;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.Strings;
import org.kordamp.ikonli.feather.Feather;
import org.luckbench.compute.Printout;
import org.luckbench.compute.Result;
import org.luckbench.compute.Results;
import org.luckbench.document.Binder;
import org.luckbench.document.Definitions;
import org.luckbench.document.RowTable;
import org.luckbench.document.Slider;
import org.luckbench.formula.Notation;
import org.luckbench.formula.RowValues;
import org.luckbench.formula.Shared;
import org.luckbench.source.Mistake;
import org.luckbench.ui.controls.Controls;
import org.luckbench.ui.model.LiveModel;
import org.luckbench.ui.model.Search;
import org.luckbench.ui.model.StudyModel;

/** The file's shared text, its mistake and its sliders. It takes room only on a board that uses it, or where it is asked for. */
final class SharedCard extends VBox {
    private static final double TALLEST = 220;

    /** A text as a board reads it. */
    private record Source(String text, Notation notation) {}

    private final StudyModel studies;
    private final LiveModel live;
    private final CodeField field;
    private final MistakeBox mistakes;
    private final SliderColumn sliders;
    private final ToggleButton unfolded = new ToggleButton("Formula");
    private final Label help = Controls.paragraph(
            "Functions and named rolls for every series, on every board. Any other name becomes a slider that moves"
                    + " them all.",
            "muted",
            "read-back");
    private final Button close;
    private final Search reader = new Search();
    private Source source = new Source("", Notation.PLAIN);
    private List<Slider> inUse = List.of();
    private Set<String> defined = Set.of();
    private Optional<Mistake> unreadable = Optional.empty();
    private Optional<Mistake> marked = Optional.empty();
    private List<String> headings = List.of();
    private boolean asked;

    SharedCard(StudyModel studies, LiveModel live, Consumer<Slider> solve) {
        this.studies = studies;
        this.live = live;
        setId("shared");
        getStyleClass().addAll("series-card", "shared-card");
        field = Controls.styled(
                new CodeField(
                        "formula-" + Binder.NO_ID,
                        "Shared definitions",
                        "hit(bonus) = d20 + bonus >= armour;",
                        TALLEST,
                        text -> Reading.ofDefinitions(text, List.of()),
                        this::type),
                "formula");
        new Completions(field);
        mistakes = new MistakeBox(Binder.NO_ID, field.area());
        sliders = new SliderColumn(studies, Binder.NO_ID, solve);
        Controls.styled(Controls.described(unfolded, "fold-shared", "Show or fold away the definitions"), "fold");
        unfolded.setSelected(true);
        VBox text = Controls.styled(new VBox(field, help), "card-text");
        unfolded.selectedProperty().subscribe(on -> Controls.show(text, on));
        close = Controls.icon("close-shared", "Close this empty card", Feather.X, () -> {
            asked = false;
            refresh();
        });
        getChildren()
                .addAll(
                        Controls.styled(
                                Controls.row(
                                        Controls.label("Shared", "shared-name"), Controls.spacer(), unfolded, close),
                                "card-header"),
                        Controls.styled(new VBox(new Steady(text), sliders, new Steady(mistakes)), "card-body"));
        studies.openingsProperty().addListener((_, _, _) -> asked = false);
        studies.binderProperty().addListener((_, _, _) -> refresh());
        live.resultsProperty().subscribe(_ -> refresh());
    }

    /** Whether this card shows the mistake, in place of the series that met it. */
    static boolean owns(Mistake mistake) {
        return mistake.span().source().equals(Shared.SOURCE);
    }

    void write() {
        asked = true;
        unfolded.setSelected(true);
        refresh();
        field.area().requestFocus();
    }

    private void type(String text) {
        asked = true;
        studies.setShared(text);
    }

    private void refresh() {
        Definitions shared = studies.binder().shared();
        Source now = new Source(shared.text(), studies.study().notation());
        if (!now.equals(source)) {
            source = now;
            unreadable = Optional.empty();
            field.show(now.text());
            reader.start(
                    () -> {
                        Definitions read = Definitions.of(now.text());
                        return Map.entry(read.resolved(now.notation()).sliders(), read.names());
                    },
                    found -> {
                        inUse = found.getKey();
                        defined = found.getValue();
                        refresh();
                    },
                    mistake -> {
                        unreadable = Optional.of(mistake);
                        refresh();
                    });
        }
        List<String> columns = studies.binder().boards().stream()
                .flatMap(board -> board.series().stream())
                .flatMap(series -> series.headings().stream())
                .toList();
        if (!columns.equals(headings)) {
            headings = columns;
            field.readAs(text -> Reading.ofDefinitions(text, columns));
        }
        Controls.show(this, asked || unreadable.isPresent() || isUsedOnThisBoard());
        Controls.show(close, shared.text().isBlank());
        Controls.show(help, shared.text().isBlank());
        sliders.show(inUse.stream()
                .filter(this::canMoveASeries)
                .map(guessed -> shared.slider(guessed.name()).orElse(guessed))
                .toList());
        Optional<Mistake> mistake = unreadable.or(this::metBySeries);
        field.mark(mistake);
        if (!mistake.equals(marked)) {
            marked = mistake;
            mistakes.show(
                    mistake,
                    fixed -> studies.editBoards(
                            binder -> binder.withShared(binder.shared().withText(fixed))));
        }
    }

    /** By a glance at the texts, which at worst shows the card in vain. */
    private boolean isUsedOnThisBoard() {
        return studies.study().series().stream()
                .flatMap(series -> Stream.concat(
                        Stream.of(series.formula()), series.tables().stream().map(RowTable::text)))
                .anyMatch(text -> Stream.concat(defined.stream(), inUse.stream().map(Slider::name))
                        .anyMatch(name -> Strings.CI.contains(text, name)));
    }

    /** A heading stands in for the slider of its name. */
    private boolean canMoveASeries(Slider slider) {
        return headings.stream().map(RowValues::nameOf).noneMatch(slider.name()::equalsIgnoreCase)
                || live.resultsProperty().get().series().stream()
                        .anyMatch(
                                result -> result.series().slider(slider.name()).isPresent());
    }

    /** Some mistakes show only once a function is called, or at some values. One that only some rows meet is told with them. */
    private Optional<Mistake> metBySeries() {
        Results results = live.resultsProperty().get();
        return results.study().series().stream()
                .filter(series -> series.shared().text().equals(source.text()))
                .flatMap(series -> results
                        .program(series.id())
                        .map(Printout::mistake)
                        .orElseGet(() -> results.find(series.id()).flatMap(Result::mistake))
                        .stream())
                .filter(SharedCard::owns)
                .findFirst();
    }
}
