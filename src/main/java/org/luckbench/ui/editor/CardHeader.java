package org.luckbench.ui.editor;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import javafx.application.Platform;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.Dragboard;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.HBox;
import javafx.scene.paint.Color;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.luckbench.code.GameCode;
import org.luckbench.document.Binder;
import org.luckbench.document.Series;
import org.luckbench.formula.Notation;
import org.luckbench.ui.controls.Controls;
import org.luckbench.ui.model.Sketching;
import org.luckbench.ui.model.StudyModel;
import org.luckbench.ui.sheets.CodeWanted;

/**
 * A card's dot, name, formula switch and menu. The card is dragged to another board by it. The dot and the name
 * only tell which series it is, until the menu or a double-click opens them.
 */
final class CardHeader extends HBox {
    private static final int LONGEST_PROMPT = 60;

    private final StudyModel studies;
    private final int id;
    private final ColorPicker colour;
    private final TextField name;
    private final ToggleButton formula = new ToggleButton("Formula");
    private final Button reveal;
    private final Button expand;
    private final MenuItem hide;
    private final MenuItem collapse;
    private final MenuButton menu;
    private boolean showing;

    CardHeader(StudyModel studies, Sketching sketching, int id) {
        this.studies = studies;
        this.id = id;
        colour = Controls.styled(Controls.described(new ColorPicker(), "colour-" + id, "Colour"), "swatch");
        colour.getCustomColors().setAll(Series.PALETTE.stream().map(Color::web).toList());
        colour.valueProperty().addListener((_, _, chosen) -> type("colour", series -> series.withColour(hex(chosen))));
        name = Controls.styled(Controls.described(new TextField(), "name-" + id, "Name"), "series-name");
        name.setPrefColumnCount(4);
        colour.setMouseTransparent(true);
        colour.setFocusTraversable(false);
        name.setFocusTraversable(false);
        name.mouseTransparentProperty().bind(name.focusedProperty().not());
        name.textProperty().addListener((_, _, text) -> type("name", series -> series.withName(text)));
        name.focusedProperty()
                .subscribe(() ->
                        studies.study().find(id).map(studies::withSlidersInUse).ifPresent(this::show));
        Controls.styled(Controls.described(formula, "fold-" + id, "Show or fold away the formula"), "fold");
        formula.setMinWidth(USE_PREF_SIZE);
        formula.setOnAction(
                _ -> edit(series -> series.withFolded(!formula.isSelected()).withCollapsed(false)));
        hide = Controls.item("hide-" + id, "Hide", () -> edit(series -> series.withVisible(!series.visible())));
        collapse = Controls.item(
                "collapse-" + id, "Collapse", () -> edit(series -> series.withCollapsed(!series.collapsed())));
        reveal = Controls.icon("show-" + id, "Hidden: show it on the charts", Feather.EYE_OFF, hide::fire);
        expand = Controls.icon("expand-" + id, "Expand", Feather.CHEVRON_DOWN, collapse::fire);
        menu = menu(sketching);
        name.setOnAction(_ -> menu.requestFocus());
        colour.setOnHidden(_ -> {
            if (colour.isFocused()) {
                menu.requestFocus();
            }
        });
        getChildren().addAll(colour, Controls.growing(name), reveal, expand, formula, menu);
        setAlignment(Pos.CENTER_LEFT);
        getStyleClass().add("card-header");
        setOnMouseClicked(click -> {
            if (equals(click.getTarget()) && click.getButton() == MouseButton.SECONDARY) {
                menu.show();
            } else if (equals(click.getTarget()) && click.getClickCount() == 2) {
                choose(click.getX() < name.getLayoutX() ? "recolour" : "rename");
            }
        });
        addEventFilter(MouseEvent.DRAG_DETECTED, this::drag);
    }

    /** Does what the menu's item of that name does. */
    void choose(String action) {
        menu.getItems().stream()
                .filter(item -> (action + "-" + id).equals(item.getId()))
                .forEach(MenuItem::fire);
    }

    /** Adds an item to the menu, above the last. */
    MenuItem offer(String action, String text, Runnable chosen) {
        MenuItem item = Controls.item(action + "-" + id, text, chosen);
        menu.getItems().add(menu.getItems().size() - 2, item);
        return item;
    }

    private void rename() {
        name.requestFocus();
        name.selectAll();
    }

    private void recolour() {
        if (colour.isVisible()) {
            colour.requestFocus();
            colour.show();
        }
    }

    private static String hex(Color colour) {
        return "#" + colour.toString().substring(2, 8);
    }

    private void type(String field, UnaryOperator<Series> change) {
        if (!showing) {
            studies.type(field + " " + id, study -> study.changing(id, change));
        }
    }

    private void edit(UnaryOperator<Series> change) {
        studies.editSeries(id, change);
    }

    /** In a name that is being typed, a drag selects. */
    private void drag(MouseEvent start) {
        if (!name.isHover()) {
            Dragboard carried = startDragAndDrop(TransferMode.MOVE, TransferMode.COPY);
            carried.setContent(Map.of(SeriesList.DRAGGED, id));
            carried.setDragView(snapshot(null, null));
            start.consume();
        }
    }

    private MenuButton menu(Sketching sketching) {
        MenuItem byHand = Controls.item("edit-by-hand-" + id, "Edit by hand", () -> sketching.trace(id));
        MenuItem code = Controls.item(
                "code-" + id,
                "Game code…",
                () -> studies.study()
                        .find(id)
                        .ifPresent(series -> askForCode(
                                series.hasRows()
                                        ? studies.outputsOf(series).stream()
                                                .findFirst()
                                                .orElse(series)
                                        : series)));
        Menu codeOfRows = new Menu("Game code for");
        Menu move = new Menu("Move to");
        Menu copy = new Menu("Copy to");
        MenuItem recolour = Controls.item("recolour-" + id, "Colour…", () -> Platform.runLater(this::recolour));
        recolour.visibleProperty().bind(colour.visibleProperty());
        MenuButton more = new MenuButton(
                "",
                new FontIcon(Feather.MORE_HORIZONTAL),
                Controls.item("rename-" + id, "Rename", this::rename),
                recolour,
                hide,
                collapse,
                new SeparatorMenuItem(),
                Controls.item("duplicate-" + id, "Duplicate", () -> studies.duplicate(id)),
                move,
                copy,
                byHand,
                code,
                codeOfRows,
                new SeparatorMenuItem(),
                Controls.item("remove-" + id, "Remove", () -> studies.edit(study -> study.removing(id))));
        more.setOnShowing(_ -> {
            byHand.setVisible(sketching.canTrace(id));
            List<Series> rows = studies.study()
                    .find(id)
                    .filter(Series::hasRows)
                    .map(studies::outputsOf)
                    .orElse(List.of());
            codeOfRows
                    .getItems()
                    .setAll(rows.stream()
                            .map(row -> Controls.item(
                                    "code-" + id + "-" + row.name(), row.label() + "…", () -> askForCode(row)))
                            .toList());
            codeOfRows.setVisible(!rows.isEmpty());
            code.setVisible(rows.isEmpty());
            listBoards(move, "move", (binder, to) -> binder.moving(id, to));
            listBoards(copy, "copy", (binder, to) -> binder.copying(id, to));
        });
        return Controls.styled(
                Controls.described(more, "more-" + id, "Rename, colour, hide, move and more"),
                Styles.FLAT,
                "no-arrow",
                "more");
    }

    private void listBoards(Menu list, String verb, BiFunction<Binder, Integer, Binder> sending) {
        Binder now = studies.binder();
        list.setId(verb + "-" + id);
        list.getItems().clear();
        for (int i = 0; i <= now.boards().size(); i++) {
            int to = i;
            boolean fresh = to == now.boards().size();
            if (fresh || (to != now.open() && !now.boards().get(to).isFit())) {
                boolean foreign = !now.canSendTo(to);
                MenuItem item = Controls.item(
                        verb + "-" + id + "-to-" + (to + 1),
                        fresh
                                ? "A new board"
                                : Binder.nameOf(now.boards().get(to)) + (foreign ? " (another dice notation)" : ""),
                        () -> studies.editBoards(binder -> sending.apply(binder, to)));
                item.setDisable(foreign);
                list.getItems().add(item);
            }
        }
    }

    private void askForCode(Series series) {
        Notation notation = studies.study().notation();
        fireEvent(new CodeWanted(series.label(), language -> GameCode.of(series, notation, language)));
    }

    void showDot(boolean shown) {
        Controls.show(colour, shown);
    }

    void show(Series series) {
        showing = true;
        colour.setValue(Color.web(series.colour()));
        String called = name.isFocused() ? series.name() : series.filledName();
        if (!name.getText().equals(called)) {
            name.setText(called);
        }
        showing = false;
        String text = series.formula();
        name.setPromptText(
                series.isProgram()
                        ? "AnyDice program"
                        : text.isBlank() ? "Unnamed" : text.substring(0, Math.min(LONGEST_PROMPT, text.length())));
        formula.setSelected(!series.folded() && !series.collapsed());
        hide.setText(series.visible() ? "Hide" : "Show");
        collapse.setText(series.collapsed() ? "Expand" : "Collapse");
        Controls.show(reveal, !series.visible());
        Controls.show(expand, series.collapsed());
        Controls.show(formula, !series.collapsed());
    }
}
