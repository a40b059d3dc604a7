package org.luckbench.fit;

import java.util.stream.DoubleStream;

/**
 * Linear least squares by modified Gram-Schmidt, on bare columns that it overwrites. A search solves thousands of these,
 * where a matrix library's copying costs more than the arithmetic. A column that adds nothing gets the coefficient 0.
 */
final class LeastSquares {
    private static final double NOTHING_NEW = 1e-26;

    private final double[][] columns;
    private final double[][] overlaps;
    private final double[] squares;

    LeastSquares(double[][] columns) {
        this.columns = columns;
        overlaps = new double[columns.length][columns.length];
        squares = new double[columns.length];
        for (int j = 0; j < columns.length; j++) {
            double before = dot(columns[j], columns[j]);
            for (int i = 0; i < j; i++) {
                overlaps[i][j] = takeOut(i, columns[j]);
            }
            double after = dot(columns[j], columns[j]);
            squares[j] = after > NOTHING_NEW * before ? after : 0;
        }
    }

    static double dot(double[] a, double[] b) {
        double sum = 0;
        for (int i = 0; i < a.length; i++) {
            sum += a[i] * b[i];
        }
        return sum;
    }

    /** The best coefficients. What they miss by is left in {@code target}. */
    double[] solve(double[] target) {
        double[] solution = new double[columns.length];
        for (int j = 0; j < columns.length; j++) {
            solution[j] = takeOut(j, target);
        }
        for (int j = columns.length - 1; j >= 0; j--) {
            for (int i = 0; i < j; i++) {
                solution[i] -= overlaps[i][j] * solution[j];
            }
        }
        return solution;
    }

    /** The variance of this mix of the coefficients, as a multiple of the variance of one row. */
    double leverage(double[] mix) {
        double[] rest = mix.clone();
        double sum = 0;
        for (int j = 0; j < columns.length; j++) {
            for (int i = 0; i < j; i++) {
                rest[j] -= overlaps[i][j] * rest[i];
            }
            sum += squares[j] > 0 ? rest[j] * rest[j] / squares[j] : 0;
        }
        return sum;
    }

    /** The variance of one coefficient, as a multiple of the variance of one row. */
    double leverageOf(int coefficient) {
        double[] alone = new double[columns.length];
        alone[coefficient] = 1;
        return leverage(alone);
    }

    boolean everyColumnCounts() {
        return DoubleStream.of(squares).allMatch(square -> square > 0);
    }

    private double takeOut(int column, double[] from) {
        if (squares[column] == 0) {
            return 0;
        }
        double[] direction = columns[column];
        double share = dot(direction, from) / squares[column];
        // The columns of different groups have no row in common.
        for (int i = 0; share != 0 && i < from.length; i++) {
            from[i] -= share * direction[i];
        }
        return share;
    }
}
