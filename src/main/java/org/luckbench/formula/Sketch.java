package org.luckbench.formula;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.luckbench.mechanic.Points;
import org.luckbench.mechanic.Rule;
import org.luckbench.probability.Numerals;
import org.luckbench.probability.Outline;
import org.luckbench.source.Span;

/** A formula that is a {@code points(...)} of plain numbers, as something to reshape and write back. */
public record Sketch(List<Sketch.Point> points, boolean smooth) {
    public record Point(double x, double height) {
        String written() {
            return Numerals.inFull(x) + ": " + Numerals.inFull(height);
        }
    }

    public Sketch {
        points = List.copyOf(points);
    }

    public static Optional<Sketch> of(Rule rule) {
        if (!(rule.root() instanceof Points curve)) {
            return Optional.empty();
        }
        List<Point> points = pointsOf(curve);
        return Rule.fixedValue(curve.smooth())
                .filter(_ -> points.stream().noneMatch(point -> Double.isNaN(point.x() + point.height())))
                .map(smooth -> new Sketch(points, smooth.isTrue()));
    }

    /** Whether the formula holds its points itself, and does not get them from a function. It reads no more than the first word. */
    public static boolean isWrittenIn(String formula) {
        return formula.matches("(?is)(\\s|#[^\\n]*+)*+points\\s*\\(.*");
    }

    /** With NaN for what is no plain number. */
    private static List<Point> pointsOf(Points curve) {
        return IntStream.range(0, curve.xs().size())
                .mapToObj(i -> new Point(
                        Guessing.numberIn(curve.xs().get(i), Double.NaN),
                        Guessing.numberIn(curve.heights().get(i), Double.NaN)))
                .toList();
    }

    public Outline outline() {
        return new Outline(
                points.stream().mapToDouble(Point::x).toArray(),
                points.stream()
                        .mapToDouble(point -> Math.max(0, point.height()))
                        .toArray(),
                smooth);
    }

    /** Whether it is a curve that can be rolled. */
    public boolean isSound() {
        return points.size() > 1
                && points.stream().anyMatch(point -> point.height() > 0)
                && IntStream.range(1, points.size())
                        .allMatch(i -> points.get(i - 1).x() < points.get(i).x());
    }

    /** How many points lie to the left of {@code x}. */
    public int countBefore(double x) {
        return (int) points.stream().filter(point -> point.x() < x).count();
    }

    public Sketch adding(Point point) {
        List<Point> more = new ArrayList<>(points);
        more.add(countBefore(point.x()), point);
        return new Sketch(more, smooth);
    }

    public Sketch moving(int index, Point point) {
        List<Point> moved = new ArrayList<>(points);
        moved.set(index, point);
        return new Sketch(moved, smooth);
    }

    public Sketch removing(int index) {
        List<Point> fewer = new ArrayList<>(points);
        fewer.remove(index);
        return new Sketch(fewer, smooth);
    }

    public String formula() {
        return "points(" + written(points) + (smooth ? ", smooth=1)" : ")");
    }

    /** The formula of another sketch with these points instead. Its comments, its layout and the numbers that stay are kept. */
    public String writtenInto(String formula) {
        Syntax.Call tree = (Syntax.Call) Parser.parse(formula, Span.OWN_TEXT, Notation.PLAIN);
        List<Point> old = pointsOf(
                (Points) Lowering.of(tree, Notation.PLAIN, RowValues.NONE).root());
        List<Syntax.Argument> places = tree.arguments().stream()
                .filter(argument -> argument.weight().isPresent())
                .toList();
        int paired = Math.min(old.size(), points.size());
        int alikeAtEnd = 0;
        while (alikeAtEnd < paired
                && old.reversed().get(alikeAtEnd).equals(points.reversed().get(alikeAtEnd))) {
            alikeAtEnd++;
        }
        // The points before this place are paired off, and those that come or go follow them.
        int split = paired - alikeAtEnd;
        String text = formula;
        if (points.size() > paired) {
            String added = written(points.subList(split, points.size() - alikeAtEnd));
            int at = split == 0 ? places.getFirst().start().start() : endOf(places.get(split - 1), text);
            text = text.substring(0, at) + (split == 0 ? added + ", " : ", " + added) + text.substring(at);
        }
        for (int i = old.size() - alikeAtEnd - 1; i >= split; i--) {
            text = without(places.get(i), text);
        }
        for (int i = split - 1; i >= 0; i--) {
            Syntax.Argument place = places.get(i);
            text = set(
                    place.weight().orElseThrow().value(),
                    old.get(i).height(),
                    points.get(i).height(),
                    text);
            text = set(place.value(), old.get(i).x(), points.get(i).x(), text);
        }
        return text;
    }

    private static String set(Syntax numeral, double was, double now, String text) {
        Span span = numeral.span();
        return was == now ? text : text.substring(0, span.start()) + Numerals.inFull(now) + text.substring(span.end());
    }

    /** A point goes with the comma after it; the last argument has none, and takes the one before. */
    private static String without(Syntax.Argument point, String text) {
        List<Token> code = Token.withoutComments(Draft.of(text).tokens());
        int start = point.start().start();
        int end = endOf(point, text);
        Token next =
                code.stream().filter(token -> token.start() >= end).findFirst().orElseThrow();
        if (next.is(",")) {
            return text.substring(0, start) + text.substring(next.end()).replaceFirst("^[ \\t]+", "");
        }
        Token comma =
                code.stream().filter(token -> token.end() <= start).toList().getLast();
        return text.substring(0, comma.start())
                + text.substring(comma.end(), start).replaceFirst("[ \\t]+\\z", "")
                + text.substring(end);
    }

    /** With any brackets around its height. */
    private static int endOf(Syntax.Argument point, String text) {
        int end = point.start().start();
        int depth = 0;
        for (Token token : Token.withoutComments(Draft.of(text).tokens())) {
            if (token.start() >= end) {
                depth += token.is("(") ? 1 : token.is(")") ? -1 : 0;
                if (depth < 0 || token.is(",")) {
                    break;
                }
                end = token.end();
            }
        }
        return end;
    }

    private static String written(List<Point> some) {
        return some.stream().map(Point::written).collect(Collectors.joining(", "));
    }
}
