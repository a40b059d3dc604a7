package org.luckbench.ui;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.luckbench.document.Gallery;
import org.luckbench.document.Series;
import org.luckbench.document.Study;

/** The series down the side of the window, and the button that adds one. */
final class SeriesList extends RevealingScroll {
    private final StudyModel studies;
    private final LiveModel live;
    private final Sheets sheets;
    private final VBox cards = Controls.styled(new VBox(), "cards");
    private final Map<Integer, SeriesCard> byId = new HashMap<>();

    SeriesList(StudyModel studies, LiveModel live, Shortcuts shortcuts, Sheets sheets) {
        this.studies = studies;
        this.sheets = sheets;
        this.live = live;
        GrowingText notes = Controls.styled(
                new GrowingText(
                        "notes", "Notes", "Notes", text -> studies.type("notes", study -> study.withNotes(text))),
                "notes");
        studies.studyProperty().map(Study::notes).subscribe(notes::show);
        setContent(Controls.styled(new VBox(notes, cards, shortcuts.add(addButton(), KeyCode.T)), "series-column"));

        setMinWidth(280);
        getStyleClass().add("series-list");
        studies.openingsProperty().addListener((_, _, _) -> {
            byId.clear();
            cards.getChildren().clear();
        });
        studies.studyProperty().addListener((_, _, _) -> refresh());
        studies.draggingProperty().addListener((_, _, _) -> refresh());
        live.resultsProperty().subscribe(_ -> refresh());
    }

    private MenuButton addButton() {
        MenuButton add = new MenuButton("Add series", new FontIcon(Feather.PLUS));
        add.setId("add-series");
        add.setMaxWidth(Double.MAX_VALUE);
        for (Series starter : Gallery.starters()) {
            MenuItem item = new MenuItem(starter.name().isEmpty() ? "Blank formula" : starter.name());
            item.setId("add-" + item.getText().toLowerCase(Locale.ROOT).replace(' ', '-'));
            item.setOnAction(_ -> {
                studies.edit(study -> study.adding(starter));
                Optional.ofNullable(byId.get(studies.study().series().getLast().id()))
                        .ifPresent(card -> Platform.runLater(card::focusFormula));
            });
            add.getItems().add(item);
        }
        return add;
    }

    private void refresh() {
        List<Series> all = studies.study().series();
        byId.keySet().retainAll(all.stream().map(Series::id).toList());
        List<Node> wanted = new ArrayList<>();
        for (Series series : all) {
            SeriesCard card = byId.computeIfAbsent(
                    series.id(),
                    id -> new SeriesCard(
                            studies, id, sheets, slider -> new SolveSheet(studies, sheets).openFor(id, slider)));
            card.show(studies.withSlidersInUse(series), live.resultsProperty().get());
            wanted.add(card);
        }
        if (!wanted.equals(cards.getChildren())) {
            cards.getChildren().setAll(wanted);
        }
    }
}
