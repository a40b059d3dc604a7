package org.luckbench.document;

import java.math.BigDecimal;
import org.luckbench.analysis.Hit;
import org.luckbench.analysis.Measure;
import org.luckbench.analysis.Query;
import org.luckbench.analysis.Question;
import org.luckbench.probability.Operator;
import org.luckbench.tuning.Aim;

/** How a board's goals and locks are saved. */
final class AimJson {
    private static final Codec<Integer> ID = Codec.between(0, Integer.MAX_VALUE);
    private static final Codec<Aim> WANTED = Codec.TEXT.as(Aim::read, Aim::written);

    private static final Form<Query> QUERY = new Form<>(Query.OUTCOMES)
            .field("question", Codec.choice(Question.class), Query::question, Query::about)
            .field("hit", Codec.TEXT.as(Hit::read, Hit::written), Query::hit, Query::withHit)
            .field("rolls", ID, Query::rolls, Query::withRolls)
            .field("until", GoalJson.GOAL, Query::goal, Query::withGoal)
            .field("counted", Codec.TEXT, Query::counted, Query::counting);

    static final Codec<BoardAim> AIM = new Form<>(
                    new BoardAim(0, "", 0, Query.OUTCOMES, new Aim(Measure.RATE, Operator.EQUAL, BigDecimal.ONE)),
                    json -> new BoardAim(json.get("series", ID), "", 0, Query.OUTCOMES, json.get("wanted", WANTED)))
            .required("series", ID, BoardAim::series)
            .field("row", Codec.TEXT, BoardAim::row, BoardAim::withRow)
            .field("output", ID, BoardAim::output, BoardAim::withOutput)
            .including(QUERY, BoardAim::query, BoardAim::withQuery)
            .required("wanted", WANTED, BoardAim::aim)
            .codec();

    static final Codec<BoardAim.Lock> LOCK = new Form<>(
                    new BoardAim.Lock(0, ""),
                    json -> new BoardAim.Lock(json.get("series", ID), json.get("slider", Codec.TEXT)))
            .required("series", ID, BoardAim.Lock::series)
            .required("slider", Codec.TEXT, BoardAim.Lock::slider)
            .codec();

    private AimJson() {}
}
