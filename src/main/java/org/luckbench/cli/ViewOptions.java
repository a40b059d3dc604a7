package org.luckbench.cli;

import org.jspecify.annotations.Nullable;
import org.luckbench.analysis.Goal;
import org.luckbench.analysis.Query;
import org.luckbench.analysis.Question;
import org.luckbench.document.View;
import org.luckbench.probability.Numerals;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of the time views, for a subcommand that is about just one view. */
final class ViewOptions extends QueryOptions {
    @Option(
            names = "--view",
            paramLabel = "VIEW",
            description = "outcomes (the default), gap, first, hits, drought, streak or goal.")
    private @Nullable Question question;

    @Mixin
    private GoalOptions goal = new GoalOptions();

    @Override
    View applyTo(View view) {
        return goal.applyTo(super.applyTo(view));
    }

    boolean isGiven() {
        return question != null || hit().isPresent() || rolls().isPresent() || goal.setsTheGoal();
    }

    Question questionOr(Question usual) {
        return question == null ? usual : question;
    }

    /** For where a target is given, and no heading says what it is about. */
    void warnAboutATarget(Input input, Query query) {
        if (rolls().isEmpty() && query.question().isAboutASession()) {
            input.warn("With no --rolls, a session is " + Numerals.grouped(query.rolls()) + " rolls.");
        }
        warnOfACost(input);
    }

    void warnOfACost(Input input) {
        if (goal.setsACost()) {
            input.warn("--cost changes nothing here: these figures count tries. Divide a budget by the cost of one.");
        }
    }

    /** Of options that were given in vain, or are missing. */
    void warnIfUnused(Input input, boolean countsHits, Question asked) {
        if (hit().isPresent() && !countsHits) {
            input.warn("--hit changes nothing here: this is about the outcomes themselves. Choose another --view.");
        }
        if (goal.setsTheGoal() && asked != Question.GOAL) {
            input.warn("--until, --since, --start and --owned change nothing here: only --view goal has a goal.");
        }
        if (asked == Question.GOAL && !input.isStudy() && goal.namesTheGoal() == input.hasItsOwnGoal()) {
            input.warn(
                    goal.namesTheGoal()
                            ? "--until and --owned change nothing here: this formula has its own goal."
                            : "With no --until, the goal is " + Goal.USUAL.amount() + " hits.");
        }
        if (rolls().isPresent() && !asked.isAboutASession()) {
            input.warn("--rolls changes nothing here: only --view hits, drought and streak have a session.");
        }
    }
}
