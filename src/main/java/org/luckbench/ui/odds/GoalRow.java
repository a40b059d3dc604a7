package org.luckbench.ui.odds;

import atlantafx.base.theme.Styles;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import org.luckbench.analysis.Goal;
import org.luckbench.analysis.Question;
import org.luckbench.chart.Figure;
import org.luckbench.compute.Results;
import org.luckbench.document.Percentiles;
import org.luckbench.document.Price;
import org.luckbench.document.Setting;
import org.luckbench.document.Study;
import org.luckbench.document.View;
import org.luckbench.formula.Formula;
import org.luckbench.mechanic.Goals;
import org.luckbench.mechanic.HeadStart;
import org.luckbench.mechanic.Rule;
import org.luckbench.probability.Numerals;
import org.luckbench.source.Mistake;
import org.luckbench.ui.controls.Controls;
import org.luckbench.ui.controls.EntryField;
import org.luckbench.ui.model.LiveModel;
import org.luckbench.ui.model.StudyModel;

/** The goal, where the player starts, and what a try costs. Each part shows only while some series has a use for it. */
final class GoalRow extends FlowPane {
    private record Kind(String words, Goal.Kind kind) {
        @Override
        public String toString() {
            return words;
        }
    }

    private static final List<Kind> KINDS = List.of(
            new Kind("hits", Goal.Kind.HITS),
            new Kind("in total", Goal.Kind.TOTAL),
            new Kind("a whole set", Goal.Kind.SET));

    private final StudyModel studies;
    private final Label problem = Controls.label("", "problem");
    private final Map<EntryField, Function<View, String>> fields = new LinkedHashMap<>();
    private final Map<String, HBox> states = new HashMap<>();
    private final EntryField amount;
    private final ComboBox<Kind> kind = Controls.described(
            new ComboBox<>(FXCollections.observableArrayList(KINDS)), "goal-kind", "What the player is after");
    private final HBox goal;
    private final HBox pity;
    private final HBox owned;
    private final HBox spending;
    private final HBox percentiles;

    GoalRow(StudyModel studies, LiveModel live) {
        super(20, 4);
        this.studies = studies;
        amount = field(
                "goal-amount",
                "How many hits, or what total",
                54,
                "",
                view -> view.get(Setting.GOAL).amount().toPlainString(),
                typed -> editGoal(now -> now.withAmount(Formula.number(typed))));
        kind.valueProperty().addListener((_, _, chosen) -> editGoal(now -> now.withKind(chosen.kind())));
        goal = Controls.row(muted("Goal"), amount, kind);
        pity = Controls.row(
                muted("Current pity"),
                field(
                        "goal-pity",
                        "Misses since the last hit",
                        54,
                        "usual",
                        view -> view.get(Setting.GOAL).start().misses().stream()
                                .mapToObj(Integer::toString)
                                .findFirst()
                                .orElse(""),
                        typed -> editGoal(now -> now.withStart(now.start().withMisses(misses(typed))))));
        owned = Controls.row(
                muted("Already owned"),
                wordy(field(
                        "goal-owned",
                        "Pieces that are owned or not wanted, with commas between",
                        130,
                        "nothing",
                        view -> String.join(", ", view.get(Setting.GOAL).owned()),
                        typed -> editGoal(now -> now.withOwned(List.of(typed.split(",", -1)))))));
        spending = Controls.row(budget(live), price());
        percentiles = Controls.row(
                muted("Percentiles"),
                wordy(field(
                        "goal-percentiles",
                        "The shares of players that the headline tells of, such as 50, 90, 99",
                        74,
                        "",
                        view -> view.get(Setting.PERCENTILES).written(),
                        typed -> studies.editView(view -> view.with(Setting.PERCENTILES, Percentiles.read(typed))))));
        problem.setId("goal-problem");
        setId("goal-row");
        setPadding(new Insets(3, 0, 0, 0));
        getStyleClass().add("hit-row");
        studies.studyProperty().map(Study::view).subscribe(this::display);
        live.resultsProperty().subscribe(this::arrange);
    }

    private HBox budget(LiveModel live) {
        EntryField most = new EntryField("goal-budget", "What a player can spend, such as 200", 68, typed -> {
            List<Double> wanted =
                    number(typed).map(BigDecimal::doubleValue).stream().toList();
            if (wanted.stream().anyMatch(one -> one < 0 || one.isInfinite())) {
                throw new Mistake("A budget is a number from 0 up.");
            }
            studies.editView(
                    view -> view.withThresholds(wanted).withAtLeast(false).with(Setting.SHOW_THRESHOLD, true));
        });
        most.problemProperty().subscribe(why -> Controls.say(problem, why));
        live.figureProperty()
                .map(Figure::budget)
                .subscribe(now -> most.displayNumber(now.map(Numerals::plain).orElse("")));
        return Controls.row(muted("Budget"), most);
    }

    /** A cost is asked for only on request, since what is counted may be money already. */
    private HBox price() {
        HBox cost = cost();
        Button add = Controls.styled(
                Controls.button("goal-add-cost", "Add a price", () -> {
                    Controls.show(cost, true);
                    cost.lookup("#goal-cost").requestFocus();
                }),
                Styles.SMALL,
                Styles.FLAT,
                Styles.ACCENT);
        cost.visibleProperty().subscribe(shown -> Controls.show(add, !shown));
        Runnable offer = () -> {
            Price now = studies.study().view().get(Setting.PRICE);
            Controls.show(cost, now.each().signum() > 0 || !now.currency().isEmpty() || cost.isFocusWithin());
        };
        studies.studyProperty().subscribe(_ -> offer.run());
        return Controls.row(
                wordy(field(
                        "goal-unit",
                        "What is counted, such as pulls, runs or gold",
                        60,
                        "rolls",
                        view -> view.get(Setting.PRICE).unit(),
                        typed -> editPrice(now -> now.withUnit(typed)))),
                cost,
                add);
    }

    private HBox cost() {
        return Controls.row(
                muted("each costing"),
                field(
                        "goal-cost",
                        "What one try costs",
                        50,
                        "0",
                        view -> Optional.of(view.get(Setting.PRICE).each())
                                .filter(each -> each.signum() > 0)
                                .map(BigDecimal::toPlainString)
                                .orElse(""),
                        typed -> editPrice(now -> now.withEach(number(typed).orElse(BigDecimal.ZERO)))),
                wordy(field(
                        "goal-currency",
                        "The currency, such as gems",
                        68,
                        "currency",
                        view -> view.get(Setting.PRICE).currency(),
                        typed -> editPrice(now -> now.withCurrency(typed)))));
    }

    private HBox state(String name) {
        HBox row = Controls.row(
                muted(name + " starts at"),
                field(
                        "goal-state-" + name,
                        "The first value of " + name,
                        54,
                        "usual",
                        view -> Optional.ofNullable(
                                        view.get(Setting.GOAL).start().states().get(name))
                                .map(BigDecimal::toPlainString)
                                .orElse(""),
                        typed -> editGoal(now -> now.withStart(now.start().withState(name, number(typed))))));
        display(studies.study().view());
        return row;
    }

    private void display(View view) {
        fields.forEach((field, text) -> field.display(text.apply(view)));
        Goal.Kind wanted = view.get(Setting.GOAL).kind();
        kind.setValue(
                KINDS.stream().filter(one -> one.kind() == wanted).findFirst().orElseThrow());
        Controls.show(amount, wanted != Goal.Kind.SET);
    }

    private void arrange(Results results) {
        View view = results.study().view();
        Controls.show(this, results.areOfAGoal());
        if (!isVisible()) {
            return;
        }
        List<Rule> rules = results.series().stream()
                .flatMap(result -> result.solved().stream())
                .map(solved -> solved.answer().rule())
                .filter(rule -> !Goals.hasItsOwn(rule))
                .toList();
        // What was set stays in sight beside a mistake or a warning, which it may have caused.
        boolean unsolved = results.series().stream()
                .anyMatch(result ->
                        result.mistake().isPresent() && result.solved().isEmpty());
        List<Node> wanted = new ArrayList<>();
        if (view.question() == Question.GOAL
                && (unsolved
                        || !rules.isEmpty()
                        || !view.get(Setting.GOAL).start().equals(HeadStart.NONE))) {
            Goal now = view.get(Setting.GOAL);
            if (unsolved || !rules.isEmpty()) {
                wanted.add(goal);
            }
            if (now.start().misses().isPresent() || rules.stream().anyMatch(HeadStart::hasPity)) {
                wanted.add(pity);
            }
            Stream.concat(
                            rules.stream().flatMap(rule -> HeadStart.statesOf(rule).stream()),
                            now.start().states().keySet().stream())
                    .distinct()
                    .forEach(name -> wanted.add(states.computeIfAbsent(name, this::state)));
            if (now.kind() == Goal.Kind.SET) {
                wanted.add(owned);
            }
        }
        wanted.addAll(List.of(spending, percentiles, problem));
        // What stays is not touched, so that it keeps the focus.
        getChildren().retainAll(wanted);
        wanted.stream()
                .filter(part -> !getChildren().contains(part))
                .forEach(part -> getChildren().add(wanted.indexOf(part), part));
    }

    private EntryField field(
            String id,
            String description,
            double width,
            String prompt,
            Function<View, String> text,
            Consumer<String> accept) {
        EntryField field = new EntryField(id, description, width, accept);
        field.setPromptText(prompt);
        field.problemProperty().subscribe(why -> Controls.say(problem, why));
        fields.put(field, text);
        return field;
    }

    private static EntryField wordy(EntryField field) {
        return Controls.styled(field, "words");
    }

    private static Label muted(String text) {
        return Controls.label(text, "muted");
    }

    private static Optional<BigDecimal> number(String typed) {
        return typed.isBlank() ? Optional.empty() : Optional.of(Formula.number(typed));
    }

    private static OptionalInt misses(String typed) {
        try {
            return number(typed)
                    .map(count -> OptionalInt.of(count.intValueExact()))
                    .orElse(OptionalInt.empty());
        } catch (ArithmeticException notWhole) {
            throw new Mistake("The current pity is a whole number of misses.");
        }
    }

    private void editGoal(UnaryOperator<Goal> change) {
        studies.editView(view -> view.with(Setting.GOAL, change.apply(view.get(Setting.GOAL))));
    }

    private void editPrice(UnaryOperator<Price> change) {
        studies.editView(view -> view.with(Setting.PRICE, change.apply(view.get(Setting.PRICE))));
    }
}
