package org.luckbench.chart;

import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.luckbench.analysis.Answer;
import org.luckbench.analysis.Measure;
import org.luckbench.document.BoardAim;
import org.luckbench.probability.Method;
import org.luckbench.source.Mistake;
import org.luckbench.tuning.Aim;

/** The design goals that have a place on the histogram's axis: a dotted line for each, under a flag that is ticked or crossed. */
final class AimMarks {
    private static final double FLAG_HEIGHT = 15;
    private static final double SIGN_WIDTH = 16;

    private record Mark(Trace trace, Aim.Standing standing, double place) {}

    private final Figure figure;
    private final List<Mark> marks;

    AimMarks(Figure figure) {
        this.figure = figure;
        marks = figure.frame().results().study().aims().stream()
                .filter(goal -> figure.axes().labels().isEmpty()
                        && hasAPlace(goal.aim().measure())
                        && goal.asks(figure.query()))
                .flatMap(goal -> markOf(goal).stream())
                .sorted(Comparator.comparingDouble(Mark::place))
                .toList();
    }

    private static boolean hasAPlace(Measure measure) {
        return !measure.kind().isLongRun()
                && measure.kind() != Measure.Kind.SD
                && measure.text().isEmpty();
    }

    private Optional<Mark> markOf(BoardAim goal) {
        Aim aim = goal.aim();
        try {
            int id = goal.subjectIn(
                            figure.frame().results().study(), figure.frame().results()::outputsOf)
                    .id();
            return figure.live(trace -> trace.series().id() == id).stream()
                    .findFirst()
                    .map(trace -> {
                        Answer answer = trace.solved().answer();
                        return new Mark(
                                trace,
                                aim.standing(answer.rule(), goal.query(), _ -> answer),
                                aim.measure().isAChance()
                                        ? aim.measure().at()
                                        : aim.target().doubleValue());
                    });
        } catch (Mistake toldInTheListOfGoals) {
            return Optional.empty();
        }
    }

    Stream<Double> places() {
        return marks.stream().map(Mark::place);
    }

    /** The flags stand in a line of their own above the chart, where they hide nothing. */
    void makeRoom(Page page) {
        if (!marks.isEmpty()) {
            page.skip(FLAG_HEIGHT);
        }
    }

    void draw(Graphics2D g, List<Drawing.Panel> panels) {
        g.setFont(Typeface.TEXT);
        for (int seat = 0; seat < panels.size(); seat++) {
            int own = seat;
            drawOn(
                    g,
                    panels.get(seat),
                    marks.stream()
                            .filter(mark -> own
                                    == (panels.size() == figure.rows().size()
                                            ? mark.trace.seatAmong(figure.rows())
                                            : 0))
                            .toList());
        }
    }

    /** From the right, each flag pushed left by those before it. Where they cannot all fit, only their signs are drawn. */
    private void drawOn(Graphics2D g, Drawing.Panel panel, List<Mark> own) {
        Rectangle2D area = panel.area();
        ToDoubleFunction<Mark> wide = mark -> SIGN_WIDTH + g.getFontMetrics().stringWidth(words(mark)) + 10;
        double needed = own.stream().mapToDouble(wide).sum();
        boolean worded = needed <= area.getWidth()
                && !figure.isCrowded()
                && !figure.view().sideBySide();
        double limit = area.getMaxX();
        double y = area.getY() - FLAG_HEIGHT / 2 - 2;
        for (Mark mark : own.reversed()) {
            double x = panel.placeOf(mark.place);
            double width = worded ? wide.applyAsDouble(mark) : SIGN_WIDTH;
            needed -= wide.applyAsDouble(mark);
            limit = Math.min(limit - width, Math.max(area.getX() + (worded ? needed : 0), x - width / 2));
            g.setColor(figure.theme().ink(mark.trace.colour(figure.theme())));
            if (x >= area.getX() && x <= area.getMaxX()) {
                g.setStroke(new BasicStroke(
                        1.5f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND, 1, new float[] {0.1f, 4}, 0));
                g.draw(new Line2D.Double(x, area.getY(), x, area.getMaxY()));
            }
            if (worded) {
                Lettering.draw(g, words(mark), limit + SIGN_WIDTH, y, 0);
            }
            sign(g, mark.standing.isMet(), limit + SIGN_WIDTH / 2, y);
        }
    }

    private static String words(Mark mark) {
        return mark.standing.goal().inWords()
                + (mark.standing.reading().method() == Method.SIMULATED ? " (simulated)" : "");
    }

    /** Drawn, since the typeface may have no tick. */
    private void sign(Graphics2D g, boolean met, double x, double y) {
        g.setColor(figure.theme().ink(figure.theme().series(met ? "#1a7f37" : "#d1242f")));
        g.setStroke(new BasicStroke(2, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        g.draw(
                met
                        ? new Line2D.Double(x - 4, y, x - 1, y + 3.5)
                        : new Line2D.Double(x - 3.5, y - 3.5, x + 3.5, y + 3.5));
        g.draw(new Line2D.Double(x - (met ? 1 : 3.5), y + 3.5, x + (met ? 4.5 : 3.5), y - 3.5));
    }
}
