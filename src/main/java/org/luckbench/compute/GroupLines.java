package org.luckbench.compute;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;
import org.luckbench.document.Curve;
import org.luckbench.document.Series;
import org.luckbench.fit.GroupLaws;
import org.luckbench.fit.Groups;

/** A curve in x and z as one line for each group, which is then charted, looked up and tabulated like any other. */
final class GroupLines {
    private GroupLines() {}

    /** The main curve's lines have their groups' colours. A kept curve keeps its own, and is one line unless it reads z. */
    static List<CurveResults.Line> of(CurveResults.Line whole, boolean isMain, Groups groups) {
        if (!isMain && !whole.law().coefficients().containsKey(Groups.Z)) {
            return List.of(whole);
        }
        Curve curve = whole.curve();
        return IntStream.range(0, groups.count())
                .mapToObj(group -> {
                    double z = groups.zs().get(group);
                    Curve named = isMain
                            ? curve.named(groups.label(group), Series.PALETTE.get(group))
                            : curve.named(curve.name() + ", " + groups.label(group), curve.colour());
                    Curve own = curve.sliders().stream()
                            .filter(slider -> slider.name().equals(Groups.Z))
                            .findFirst()
                            .map(slider -> named.withValue(slider, BigDecimal.valueOf(z)))
                            .orElse(named);
                    return new CurveResults.Line(own, GroupLaws.at(whole.law(), z));
                })
                .toList();
    }
}
