package org.luckbench.ui.model;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Duration;
import org.luckbench.chart.CurveFigure;
import org.luckbench.chart.FitHeadline;
import org.luckbench.chart.Theme;
import org.luckbench.compute.CurveResults;
import org.luckbench.compute.Fitted;
import org.luckbench.document.Binder;
import org.luckbench.document.Curve;
import org.luckbench.document.FitData;
import org.luckbench.document.FitView;
import org.luckbench.document.Fitting;
import org.luckbench.document.Series;
import org.luckbench.document.Setting;
import org.luckbench.document.SharedLaw;
import org.luckbench.document.Slider;
import org.luckbench.document.Study;
import org.luckbench.fit.GroupLaws;
import org.luckbench.fit.Groups;
import org.luckbench.fit.Law;
import org.luckbench.fit.Laws;
import org.luckbench.probability.Bounds;
import org.luckbench.source.Mistake;
import org.luckbench.table.DataTable;

/** Keeps the open study's table fitted and its curves worked out, in the background. */
public final class FitModel {
    private record Worked(CurveResults results, String headline, boolean early) {
        static Worked of(CurveResults results, boolean early) {
            return new Worked(results, early ? "Looking for the law…" : FitHeadline.of(results), early);
        }
    }

    private final StudyModel studies;
    private final ObservableValue<Theme> theme;
    private final Consumer<Mistake> warn;
    private final Search fitting = new Search();
    /** Most tables are fitted so soon that their first laws would only flicker, so those wait a moment. */
    private final PauseTransition patience = new PauseTransition(Duration.millis(400));

    private final Search working = new Search();
    private final Background reading = new Background("luckbench-curves");
    private final ReadOnlyObjectWrapper<CurveResults> results = new ReadOnlyObjectWrapper<>(CurveResults.NONE);
    private final ReadOnlyObjectWrapper<CurveFigure> figure = new ReadOnlyObjectWrapper<>();
    private final StringProperty workedOut = new SimpleStringProperty("");
    private final ObservableValue<String> headline;
    private Fitted.Task task = Fitted.Task.of(Fitting.EMPTY);
    private Optional<Fitted> fitted = Optional.of(Fitted.NONE);
    private boolean fittedEarly;
    private boolean shownEarly;
    private volatile double progress;

    public FitModel(StudyModel studies, ObservableValue<Theme> theme, Consumer<Mistake> warn) {
        this.studies = studies;
        this.theme = theme;
        this.warn = warn;
        ObservableValue<String> own = studies.studyProperty()
                .map(study -> study.view().get(Setting.HEADLINE).strip());
        headline = own.flatMap(text -> text.isEmpty() ? workedOut : own);
        studies.openingsProperty().addListener((_, _, _) -> {
            working.cancel();
            show(Worked.of(CurveResults.NONE, false));
            Platform.runLater(this::follow);
        });
        studies.studyProperty().map(Study::fitting).subscribe(_ -> follow());
        results.subscribe(_ -> draw());
        theme.subscribe(_ -> draw());
    }

    private void follow() {
        Fitting now = fitting();
        Fitted.Task wanted = Fitted.Task.of(now);
        if (!wanted.equals(task)) {
            task = wanted;
            fitted = Optional.empty();
            progress = 0;
            working.cancel();
            patience.stop();
            if (isNew(now.data())) {
                fitting.start(
                        wanted::firstLaws,
                        first -> {
                            fitAll();
                            patience.setOnFinished(_ -> use(first, true));
                            patience.playFromStart();
                        },
                        _ -> fitAll());
            } else {
                fitAll();
            }
        }
        fitted.ifPresent(known -> {
            boolean early = fittedEarly;
            working.start(() -> Worked.of(CurveResults.of(now, known), early), this::show, warn);
        });
    }

    /** After a mere edit, the last full ranking is a better stand-in than the first laws. */
    private boolean isNew(FitData data) {
        FitData shown = results.get().fitting().data();
        return !data.table().rows().isEmpty()
                && data.by().isEmpty()
                && (shown.x() != data.x()
                        || shown.y() != data.y()
                        || !shown.table().headings().equals(data.table().headings())
                        || Math.abs(shown.table().rows().size()
                                        - data.table().rows().size())
                                > 1);
    }

    private void fitAll() {
        Fitted.Task wanted = task;
        fitting.start(
                () -> wanted.run(share -> progress = share),
                all -> use(all, false),
                mistake -> use(wanted.abandoned(mistake), false));
    }

    /** Whether the results are of the first laws only, while the rest are tried. */
    public boolean isEarly() {
        return shownEarly;
    }

    private void show(Worked worked) {
        shownEarly = worked.early();
        results.set(worked.results());
        workedOut.set(worked.headline());
    }

    /** The designer's own if there is one. */
    public ObservableValue<String> headline() {
        return headline;
    }

    private void use(Fitted found, boolean early) {
        patience.stop();
        fittedEarly = early;
        fitted = Optional.of(found);
        follow();
    }

    private void draw() {
        figure.set(CurveFigure.of(results.get(), theme.getValue()));
    }

    public Fitting fitting() {
        return studies.study().fitting();
    }

    public ObservableValue<Fitting> fittingProperty() {
        return studies.studyProperty().map(Study::fitting);
    }

    public CurveResults results() {
        return results.get();
    }

    public ReadOnlyObjectProperty<CurveResults> resultsProperty() {
        return results.getReadOnlyProperty();
    }

    public ReadOnlyObjectProperty<CurveFigure> figureProperty() {
        return figure.getReadOnlyProperty();
    }

    public ReadOnlyBooleanProperty busyProperty() {
        return fitting.runningProperty();
    }

    public double progress() {
        return progress;
    }

    public void cancel() {
        fitting.cancel();
        use(task.abandoned(new Mistake("Cancelled. Change the table or a setting to fit it again.")), false);
    }

    public void edit(UnaryOperator<Fitting> change) {
        edit("", change);
    }

    /** Edits with the same {@code gesture} are one step to undo, until {@link #endStep}. */
    public void edit(String gesture, UnaryOperator<Fitting> change) {
        studies.edit(gesture, study -> study.withFitting(change.apply(study.fitting())));
    }

    /** Makes a curve in the background, and puts it on the board that asked, even if another is open by then. */
    public void put(Supplier<Curve> making, BiFunction<Fitting, Curve, Fitting> putting, Consumer<Mistake> refused) {
        int file = studies.files();
        int board = studies.binder().open();
        Fitting asked = fitting();
        reading.run(
                making,
                curve -> {
                    List<Study> boards = studies.binder().boards();
                    if (file == studies.files() && board < boards.size() && hasSameCards(boards.get(board), asked)) {
                        studies.editBoards(now ->
                                now.changing(board, one -> one.withFitting(putting.apply(one.fitting(), curve))));
                    }
                },
                refused);
    }

    private static boolean hasSameCards(Study board, Fitting then) {
        return board.isFit() && board.fitting().kept().size() >= then.kept().size();
    }

    /** Reads a curve and writes it out in the background. */
    public void write(Curve curve, Function<Law, String> writing, Consumer<String> written) {
        reading.run(() -> writing.apply(curve.law()), written, warn);
    }

    /** The table's groups, if the curve tells them apart. */
    public Optional<Groups> groupsOf(Curve curve) {
        return results()
                .fitted()
                .groups()
                .filter(_ -> curve.sliders().stream()
                        .anyMatch(slider -> slider.name().equals(Groups.Z)));
    }

    /** Adds the curve to the shared definitions, and hands over the name of its function. */
    public void share(Curve curve, Consumer<String> shared) {
        int file = studies.files();
        Binder asked = studies.binder();
        boolean hasZ = groupsOf(curve).isPresent();
        reading.run(
                () -> hasZ
                        ? SharedLaw.of(asked, curve.name(), GroupLaws.INPUTS, GroupLaws.formula(curve.law()))
                        : SharedLaw.of(
                                asked, curve.name(), List.of("x"), curve.law().formula()),
                law -> {
                    if (file != studies.files()) {
                        return;
                    }
                    if (studies.binder().shared().text().equals(asked.shared().text())) {
                        studies.editBoards(now -> now.withShared(now.shared().withText(law.text())));
                        shared.accept(law.name());
                    } else {
                        share(curve, shared);
                    }
                },
                warn);
    }

    /** Into the open curve fit, or else a new one. */
    public void load(DataTable table) {
        if (studies.study().isFit() && !studies.binder().overview()) {
            edit(now -> now.loading(table));
        } else {
            studies.editBoards(now -> now.adding(Study.EMPTY.withFitting(Fitting.EMPTY.loading(table))));
        }
    }

    public void endStep() {
        studies.endStep();
    }

    public void editData(UnaryOperator<FitData> change) {
        edit(now -> now.withData(change.apply(now.data())));
    }

    public void editWish(UnaryOperator<Fitting.Wish> change) {
        edit(now -> now.withWish(change.apply(now.wish())));
    }

    public void editLook(UnaryOperator<FitView> change) {
        edit(now -> now.withLook(change.apply(now.look())));
    }

    /** Puts a point of the chart into the fit if it is out, and out if it is in. */
    public void toggle(int point) {
        CurveResults now = results.get();
        if (now.fitting().data().table().equals(fitting().data().table())
                && point < now.fitted().pairs().rows().size()) {
            editData(data -> data.withRow(
                    now.fitted().pairs().rows().get(point), now.leftOut().contains(point)));
        }
    }

    /** The curve with another value for one coefficient. */
    public Curve moving(Curve curve, Slider slider, BigDecimal value) {
        return results.get().lines().stream()
                .filter(line ->
                        groupsOf(curve).isEmpty() && line.curve().formula().equals(curve.formula()))
                .findFirst()
                .map(line -> curve.moving(line.law().expression(), slider, value))
                .orElseGet(() -> curve.withValue(slider, value));
    }

    /** Drags a break of the fit to the step of its slider that is nearest to x. */
    public void dragBreak(String name, double x) {
        fitting()
                .tuned()
                .or(results.get()::main)
                .ifPresent(curve -> curve.sliders().stream()
                        .filter(slider -> slider.name().equals(name))
                        .findFirst()
                        .map(slider -> moving(
                                curve,
                                slider,
                                slider.step()
                                        .multiply(BigDecimal.valueOf(
                                                Math.rint(x / slider.step().doubleValue())))))
                        .ifPresent(moved -> edit("break", now -> now.withTuned(Optional.of(moved)))));
    }

    /** Puts the curve on a new board as the shape of a roll, and turns to it. */
    public void roll(Curve curve) {
        Bounds range = results.get().shown();
        Optional<Groups> groups = groupsOf(curve);
        reading.run(
                () -> groups.map(some -> IntStream.range(0, some.count())
                                .mapToObj(group -> Series.of(
                                        some.label(group),
                                        Laws.asSeries(
                                                GroupLaws.at(
                                                        curve.law(), some.zs().get(group)),
                                                range)))
                                .toList())
                        .orElseGet(() -> List.of(Series.of(curve.name(), Laws.asSeries(curve.law(), range)))),
                all -> studies.editBoards(
                        now -> now.adding(all.stream().reduce(Study.EMPTY, Study::adding, (first, _) -> first))),
                warn);
    }
}
