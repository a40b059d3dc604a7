package org.luckbench.ui.fit;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableList;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.luckbench.compute.CurveResults;
import org.luckbench.compute.Fitted;
import org.luckbench.document.Curve;
import org.luckbench.document.FitData;
import org.luckbench.document.Fitting;
import org.luckbench.fit.Expression;
import org.luckbench.fit.Family;
import org.luckbench.fit.Fit;
import org.luckbench.fit.Joining;
import org.luckbench.fit.Law;
import org.luckbench.fit.Rounding;
import org.luckbench.fit.Tidy;
import org.luckbench.probability.Numerals;
import org.luckbench.source.Mistake;
import org.luckbench.ui.controls.Controls;
import org.luckbench.ui.controls.EntryField;
import org.luckbench.ui.controls.Notices;
import org.luckbench.ui.controls.RevealingScroll;
import org.luckbench.ui.model.FitModel;

/** The laws that fit, best first; the one in use, with its sliders; and the curves that are kept beside it. */
final class LawList extends RevealingScroll {
    private static final int MOST_NAMED = 5;
    private static final int FIRST_LAWS = 4;
    private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");

    private final FitModel model;
    private final Notices notices;
    private final Label verdict = Controls.paragraph("");
    private final Label leftOut = Controls.paragraph("", "muted", "small-print");
    private final Label modelProblem = Controls.paragraph("", "problem");
    private final Button tidy =
            Controls.styled(Controls.button("use-tidy", "", Feather.CHECK, this::useTidy), Styles.SMALL, "fix");
    private final Button refit;
    private final VBox mainCard = new VBox();
    private final VBox ranked = new VBox();
    private final VBox kept = Controls.styled(new VBox(), "cards");
    private final Button more =
            Controls.styled(Controls.button("more-laws", "", this::unfold), Styles.FLAT, Styles.SMALL);
    private boolean unfolded;
    private List<Fit> listed = List.of();

    LawList(FitModel model, Notices notices) {
        this.model = model;
        this.notices = notices;
        verdict.setId("fit-verdict");
        leftOut.setId("left-out");
        modelProblem.setId("model-problem");
        tidy.setWrapText(true);
        tidy.setMinSize(0, USE_PREF_SIZE);
        refit = Controls.icon(
                "refit",
                "Back to the fitted values",
                Feather.ROTATE_CCW,
                () -> model.edit(now -> now.withTuned(Optional.empty())));
        Button add = Controls.described(
                Controls.button("", "Add a formula", Feather.PLUS, this::addFormula),
                "add-curve",
                "Add a curve of your own, to compare or to make a table from");
        add.setMaxWidth(Double.MAX_VALUE);
        setContent(Controls.styled(
                new VBox(verdict, mainCard, tidy, leftOut, new VBox(ranked, more), ownModel(), kept, add),
                "series-column"));
        setMinWidth(244);
        getStyleClass().add("series-list");
        model.resultsProperty().subscribe(this::show);
        model.fittingProperty().map(Fitting::kept).subscribe(this::showKept);
    }

    private void addFormula() {
        model.put(LawList::firstFormula, Fitting::keeping, notices::warn);
    }

    private static Curve firstFormula() {
        Expression power = Expression.read("k*x^a");
        return Curve.of("", new Law(power, Map.of("k", 10.0, "a", 1.5), Rounding.NONE, 1))
                .withExpression(power);
    }

    private VBox ownModel() {
        ObservableValue<Fitting.Wish> wish = model.fittingProperty().map(Fitting::wish);
        EntryField own = CurveCard.formulaField(
                "own-model",
                "An expression in x to fit. Its other names are the coefficients.",
                typed -> model.editWish(now -> now.withModel(typed, now.starts())));
        EntryField starts = CurveCard.formulaField(
                "own-starts",
                "Starting values, if the fit needs them",
                typed -> model.editWish(now -> now.withModel(now.model(), typed)));
        own.setPromptText("Fit your own: a*x/(x+b)");
        starts.setPromptText("Start from: a=1, b=10");
        wish.subscribe(now -> {
            own.display(now.model());
            starts.display(now.starts());
            Controls.show(starts, !now.model().isBlank());
        });
        VBox box = new VBox(
                6,
                own,
                starts,
                modelProblem,
                Controls.check(
                        "relative",
                        "Fit relative error",
                        "Count a miss by its share of the value, so that early rows matter as much as late ones",
                        wish.map(Fitting.Wish::relative),
                        on -> model.editWish(now -> now.withRelative(on))));
        model.fittingProperty()
                .subscribe(now -> Controls.show(box, !now.data().table().rows().isEmpty()));
        return box;
    }

    private static String verdictOn(Fitted fitted, FitData data) {
        if (!fitted.dependent() && fitted.isTooShortToTell()) {
            return Fitted.TOO_SHORT;
        }
        Optional<String> lack = fitted.dependent()
                ? fitted.setByHand()
                : Optional.of("This looks like noise: " + data.yName() + " does not follow from " + data.xName()
                        + " by any of these laws.");
        return lack.map(words ->
                        words + data.groupingHint().map(hint -> " " + hint).orElse(""))
                .orElse("");
    }

    private void show(CurveResults results) {
        Fitted fitted = results.fitted();
        Controls.say(
                verdict,
                model.isEarly()
                        ? "These are the first laws. The rest are being tried…"
                        : fitted.problem()
                                .map(Mistake::getMessage)
                                .orElseGet(() ->
                                        verdictOn(fitted, results.fitting().data())));
        Controls.say(
                modelProblem, fitted.modelProblem().map(Mistake::getMessage).orElse(""));
        Optional<Tidy> offer = results.fit()
                .flatMap(Fit::tidy)
                .filter(one -> !results.main().equals(Optional.of(Curve.of("Fit", one.law()))));
        offer.ifPresent(one -> {
            String words = one.inWords(fitted.formula(one.law()));
            tidy.setText("Use " + words);
            Controls.describe(tidy, "Use the tidy form " + words);
        });
        Controls.show(tidy, offer.isPresent());
        List<String> off = results.leftOutInWords();
        Controls.say(
                leftOut,
                off.isEmpty()
                        ? ""
                        : "Left out (click a point to put it in or out):\n"
                                + off.stream().limit(MOST_NAMED).collect(Collectors.joining("\n"))
                                + (off.size() > MOST_NAMED ? "\nand " + (off.size() - MOST_NAMED) + " more" : ""));
        showMain(results);
        showKept(model.fitting().kept());
        if (!fitted.fits().equals(listed)) {
            listed = fitted.fits();
            ranked.getChildren().setAll(listed.stream().map(this::row).toList());
        }
        showRanked();
    }

    private void unfold() {
        unfolded = !unfolded;
        showRanked();
    }

    /** The laws that lost clearly wait behind a button, unless one is in use or is the designer's own. */
    private void showRanked() {
        int chosen = model.results().fit().map(listed::indexOf).orElse(-1);
        int folded = 0;
        for (int i = 0; i < listed.size(); i++) {
            ranked.getChildren().get(i).pseudoClassStateChanged(CHOSEN, i == chosen);
            boolean always = i < FIRST_LAWS
                    || i == chosen
                    || listed.get(i).rival()
                    || listed.get(i).family() == Family.CUSTOM;
            Controls.show(ranked.getChildren().get(i), always || unfolded);
            folded += always ? 0 : 1;
        }
        more.setText(unfolded ? "Fewer laws" : folded + (folded == 1 ? " more law" : " more laws"));
        Controls.describe(more, unfolded ? "Hide the laws that rank lower" : "Show the laws that rank lower");
        Controls.show(more, folded > 0);
        Controls.show(ranked, !listed.isEmpty());
    }

    private void showMain(CurveResults results) {
        // The study may be a step ahead of its results during a drag.
        Optional<Curve> main = model.fitting().tuned().or(results::main);
        Controls.show(mainCard, main.isPresent());
        Controls.show(refit, model.fitting().tuned().isPresent());
        if (main.isPresent() && mainCard.getChildren().isEmpty()) {
            Button keep = Controls.icon("keep-curve", "Keep a copy to compare", Feather.COPY, this::keepMain);
            mainCard.getChildren()
                    .add(new CurveCard(
                            "fit",
                            main.get(),
                            model,
                            notices,
                            (now, curve) -> now.withTuned(Optional.of(curve)),
                            refit,
                            keep));
        }
        main.ifPresent(curve -> ((CurveCard) mainCard.getChildren().getFirst()).show(curve));
    }

    private void keepMain() {
        model.results().main().ifPresent(curve -> model.edit(now -> now.keeping(curve)));
    }

    private void useTidy() {
        model.results()
                .fit()
                .flatMap(Fit::tidy)
                .ifPresent(offer -> model.edit(now -> now.withTuned(Optional.of(Curve.of("Fit", offer.law())))));
    }

    private Button row(Fit fit) {
        Fitted fitted = model.results().fitted();
        Joining joining = fitted.joining(fit);
        String family = fitted.label(fit);
        String miss = "misses by " + (fit.rmse() < 1e-9 ? "0" : Numerals.grouped(Numerals.significant(fit.rmse(), 2)));
        Button row = Controls.described(
                Controls.button(
                        "",
                        "",
                        () -> model.editWish(
                                now -> now.withFamily(Optional.of(fit.family())).withJoining(joining))),
                "law-" + (joining == Joining.GROUPS ? fit.family().key() : joining.key()),
                family + ": " + fitted.formula(fit.law()) + ", which typically " + miss);
        HBox words = Controls.row(
                Controls.label(family),
                Controls.styled(
                        new Label(
                                fit.equals(listed.getFirst()) && !model.isEarly()
                                        ? "best"
                                        : fit.rival() ? "close" : ""),
                        "muted",
                        "small-print"),
                Controls.spacer(),
                Controls.label(miss, "muted", "small-print"));
        // A column's heading can make the name too long for the row.
        ((Label) words.getChildren().getFirst()).setMinWidth(0);
        words.maxWidthProperty().bind(ranked.widthProperty().subtract(16));
        words.setSpacing(4);
        row.setGraphic(words);
        row.setMinWidth(0);
        row.setMaxWidth(Double.MAX_VALUE);
        return Controls.styled(row, Styles.FLAT, "law");
    }

    private CurveCard keptCard(int index, Curve first) {
        Button remove = Controls.icon(
                "remove-curve-" + (index + 1),
                "Remove",
                Feather.TRASH_2,
                () -> model.edit(now -> now.replacing(index, Optional.empty())));
        return new CurveCard(
                "c" + (index + 1),
                first,
                model,
                notices,
                (now, curve) -> now.replacing(index, Optional.of(curve)),
                remove);
    }

    private void showKept(List<Curve> curves) {
        ObservableList<Node> cards = kept.getChildren();
        cards.remove(Math.min(curves.size(), cards.size()), cards.size());
        for (int i = 0; i < curves.size(); i++) {
            if (i == cards.size()) {
                cards.add(keptCard(i, curves.get(i)));
            }
            ((CurveCard) cards.get(i)).show(curves.get(i));
        }
        Controls.show(kept, !curves.isEmpty());
    }
}
