package org.luckbench.export;

import org.luckbench.chart.Poster;
import org.luckbench.chart.SpreadChart;
import org.luckbench.compute.Results;

final class SpreadView extends OddsView {
    SpreadView() {
        super("spread", "Spread", Group.COMPARE, "A chart of mean and spread across the series", Need.ROOM);
    }

    @Override
    public Content workOut(Results results) {
        return Content.of(SpreadChart::new, Poster.Tab.Kind.NAMED, _ -> SummaryView.numbers(results), ONE_CHART);
    }
}
