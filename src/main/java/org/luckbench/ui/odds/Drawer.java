package org.luckbench.ui.odds;

import atlantafx.base.theme.Styles;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import org.controlsfx.control.ToggleSwitch;
import org.luckbench.document.Setting;
import org.luckbench.document.Study;
import org.luckbench.document.View;
import org.luckbench.export.OddsView;
import org.luckbench.export.OddsView.Group;
import org.luckbench.export.OddsView.Need;
import org.luckbench.export.OddsViews;
import org.luckbench.export.PathsView;
import org.luckbench.source.Mistake;
import org.luckbench.ui.controls.Choice;
import org.luckbench.ui.controls.Command;
import org.luckbench.ui.controls.Commands;
import org.luckbench.ui.controls.Controls;
import org.luckbench.ui.controls.EntryField;
import org.luckbench.ui.controls.Notices;
import org.luckbench.ui.controls.Sheets;
import org.luckbench.ui.model.LiveModel;
import org.luckbench.ui.model.StudyModel;

/** What is pulled out beneath the charts: one group of views at a time, and only those that apply. */
final class Drawer extends BorderPane {
    private static final double LOW = 190;
    private static final double TALL = 270;

    private final StudyModel studies;
    private final ObservableValue<View> view;
    private final ObservableValue<Optional<OddsView>> open;
    private final ObservableValue<List<OddsView>> offered;
    private final BooleanProperty filling = new SimpleBooleanProperty();
    private final Map<Group, OddsView> lastOpen = new EnumMap<>(Group.class);
    private final HBox handles = Controls.styled(new HBox(), "tabs", "drawer-handles");

    Drawer(StudyModel studies, LiveModel live, Commands commands, Sheets sheets, Notices notices) {
        this.studies = studies;
        view = studies.studyProperty().map(Study::view);
        open = view.map(now -> Optional.of(OddsViews.openIn(now)).filter(_ -> now.get(Setting.DRAWER_OPEN)));
        offered = live.figureProperty()
                .map(figure -> OddsViews.TABS.stream()
                        .filter(tab -> tab.obstacle(figure).isEmpty())
                        .toList());
        OddsViews.TABS.stream().map(OddsView::group).distinct().forEach(group -> addHandle(group, commands));
        HBox tabs = Controls.styled(new HBox(), "tabs");
        OddsViews.TABS.forEach(tab -> tabs.getChildren().add(tab(tab, commands)));
        Node sigmas = sigmaSwitch();
        Node trend = trendChoice();
        Node sweep = new SweepChoices(studies, live, sheets);
        Node grid = new GridChoices(studies, live);
        Node state = stateChoice(live);
        Node seed = seed();
        Node playtest = Controls.styled(commands.named("playtest").button(), Styles.SMALL);
        Node match = Controls.styled(commands.named("match-rates").button(), Styles.SMALL);
        HBox tools = Controls.row();
        tools.setMinWidth(USE_PREF_SIZE);
        setTop(Controls.styled(Controls.row(tabs, Controls.spacer(), tools), "tab-bar"));
        Command fill = commands.add(Command.Place.CHARTS
                .command("fill-drawer", "Fill the board with the drawer", () -> filling.set(!filling.get()))
                .tickedWhile(filling)
                .onlyWhile(open.map(Optional::isPresent)));
        Button back = Controls.styled(Controls.button("show-charts", "Show the charts", fill::give), Styles.SMALL);
        filling.subscribe(on -> Controls.show(back, on));
        open.subscribe(shown -> filling.set(filling.get() && shown.isPresent()));
        studies.openingsProperty().addListener((_, _, _) -> filling.set(false));
        Map<OddsView, ViewPane> panes = new HashMap<>();
        open.subscribe(shown -> shown.ifPresent(tab -> {
            lastOpen.put(tab.group(), tab);
            ViewPane pane = panes.computeIfAbsent(tab, _ -> {
                ViewPane made = new ViewPane(tab, live, notices, fill);
                if (tab.needs(Need.GRID)) {
                    new GridGestures(made.chart(), studies, live).listen();
                }
                return made;
            });
            setCenter(pane);
            setLeft(tab.needs(Need.SWEEP) ? sweep : tab.needs(Need.GRID) ? grid : null);
            Controls.show(sigmas, tab.needs(Need.SIGMAS));
            Controls.show(trend, tab.needs(Need.TREND));
            Controls.show(state, tab.needs(Need.STATE));
            Controls.show(seed, tab.group() == Group.SIMULATION || tab.needs(Need.STATE));
            Controls.show(playtest, tab.group() == Group.COMPARE);
            Controls.show(match, tab.group() == Group.WHAT_IF);
            tools.getChildren().setAll(sigmas, trend, state, seed, playtest, match, pane.copyButton(), back);
        }));
        getStyleClass().add("details");
        setMinHeight(90);
    }

    /** The buttons that open and close it. */
    Node handles() {
        return handles;
    }

    /** Whether it takes the room of the charts too. */
    ObservableValue<Boolean> filling() {
        return filling;
    }

    /** 0 while it is closed. */
    ObservableValue<Double> heightWanted() {
        return open.map(shown -> shown.map(tab -> heightOf(tab.group())).orElse(0.0));
    }

    /** One for all the views of a group, so that their tabs stay under the pointer. */
    private static double heightOf(Group group) {
        return OddsViews.TABS.stream().anyMatch(tab -> tab.group() == group && tab.needs(Need.ROOM)) ? TALL : LOW;
    }

    private void addHandle(Group group, Commands commands) {
        ObservableValue<Boolean> out =
                open.map(shown -> shown.filter(tab -> tab.group() == group).isPresent());
        String id = "drawer-" + group.inWords().toLowerCase(Locale.ROOT).replace(' ', '-');
        Command pull = commands.add(Command.Place.DRAWERS
                .command(
                        id,
                        group.inWords(),
                        () -> show(out.getValue() ? Optional.empty() : Optional.of(firstOf(group))))
                .tickedWhile(out));
        handles.getChildren().add(toggle(pull, out));
    }

    private OddsView firstOf(Group group) {
        return Stream.concat(Optional.ofNullable(lastOpen.get(group)).stream(), OddsViews.TABS.stream())
                .filter(tab -> tab.group() == group)
                .min(Comparator.comparing(tab -> !offered.getValue().contains(tab)))
                .orElseThrow();
    }

    private ToggleButton tab(OddsView tab, Commands commands) {
        ObservableValue<Boolean> chosen = open.map(Optional.of(tab)::equals);
        Command choose =
                commands.add(Command.Place.VIEWS.command(tab.word(), tab.name(), () -> show(Optional.of(tab))));
        ToggleButton button = toggle(choose, chosen);
        Controls.describe(button, tab.help());
        Runnable offer = () -> Controls.show(
                button,
                chosen.getValue()
                        || (offered.getValue().contains(tab)
                                && open.getValue()
                                        .filter(shown -> shown.group() == tab.group())
                                        .isPresent()));
        open.subscribe(offer);
        offered.subscribe(_ -> offer.run());
        return button;
    }

    private static ToggleButton toggle(Command command, ObservableValue<Boolean> on) {
        ToggleButton button = new ToggleButton(command.name()) {
            @Override
            public void fire() {
                command.give();
            }
        };
        button.setId(command.id());
        button.setMinWidth(USE_PREF_SIZE);
        on.subscribe(button::setSelected);
        return button;
    }

    /** A closed drawer goes back to the summary, which costs nothing to work out. */
    private void show(Optional<OddsView> tab) {
        studies.editView(now -> now.with(Setting.DRAWER_OPEN, tab.isPresent())
                .with(Setting.PANEL, tab.orElse(OddsViews.TABS.getFirst()).key()));
    }

    private Node seed() {
        EntryField seed = new EntryField("seed", "The same seed gives the same rolls", 72, typed -> {
            try {
                long number = Long.parseLong(typed.strip());
                studies.edit(study -> study.withSeed(number));
            } catch (NumberFormatException notWhole) {
                throw new Mistake("A seed is a whole number.");
            }
        });
        studies.studyProperty().subscribe(study -> seed.display(Long.toString(study.seed())));
        return Controls.row(HitRow.problemOf(seed), Controls.label("Seed", "muted"), seed);
    }

    private Node sigmaSwitch() {
        ToggleSwitch sigmas = Controls.described(
                new ToggleSwitch("Shade the spread"),
                "sigmas",
                "Shade one, two and three standard deviations around the mean, with the true share inside");
        view.subscribe(now -> sigmas.setSelected(now.sigmas()));
        sigmas.selectedProperty().addListener((_, _, on) -> studies.editView(now -> now.withSigmas(on)));
        return sigmas;
    }

    private Node trendChoice() {
        return new Choice<View.Trend>(chosen -> studies.editView(now -> now.withTrend(chosen)))
                .or(View.Trend.AVERAGE, "Average", "The running average closing on the mean: the law of averages")
                .or(View.Trend.DISTANCE, "Distance", "How far the simulation is from the computed answer, on log axes")
                .showing(view.map(View::trend))
                .node();
    }

    private Node stateChoice(LiveModel live) {
        NamePicker state = Controls.styled(
                new NamePicker(
                        "paths-state",
                        "The state to follow",
                        chosen -> studies.editView(now -> now.with(Setting.STATE, chosen))),
                Styles.SMALL);
        state.setMaxWidth(160);
        live.resultsProperty()
                .subscribe(results -> state.offer(PathsView.states(results), name -> name, PathsView.state(results)));
        return Controls.row(Controls.label("Follow", "muted"), state);
    }
}
