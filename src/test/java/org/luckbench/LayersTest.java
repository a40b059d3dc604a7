package org.luckbench;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.luckbench.anydice.Program;
import org.luckbench.formula.Formula;
import org.luckbench.formula.Notation;
import org.luckbench.source.Mistake;

class LayersTest {
    private static final List<String> LAYERS = Stream.of(
                    "source",
                    "random",
                    "probability",
                    "pool",
                    "chain",
                    "mechanic",
                    "table",
                    "formula",
                    "anydice",
                    "analysis",
                    "tuning",
                    "fit",
                    "document",
                    "minecraft",
                    "code",
                    "compute",
                    "chart",
                    "export",
                    "cli",
                    "ui.model",
                    "ui.controls",
                    "ui.sheets",
                    "ui.editor",
                    "ui.odds",
                    "ui.fit",
                    "ui.shell",
                    "ui",
                    "app")
            .map(name -> "org.luckbench." + name)
            .toList();
    private static final JavaClasses MAIN = new ClassFileImporter()
            .importUrl(Mistake.class.getProtectionDomain().getCodeSource().getLocation());

    @Test
    void everyClassIsInALayer() {
        classes().should().resideInAnyPackage(LAYERS.toArray(String[]::new)).check(MAIN);
    }

    @Test
    void aLayerUsesOnlyThoseBeforeIt() {
        for (int i = 0; i + 1 < LAYERS.size(); i++) {
            noClasses()
                    .that()
                    .resideInAPackage(LAYERS.get(i))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(LAYERS.subList(i + 1, LAYERS.size()).toArray(String[]::new))
                    .check(MAIN);
        }
        noClasses()
                .that()
                .resideInAPackage("..ui..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("..cli")
                .check(MAIN);
    }

    @Test
    void onlyTheWindowUsesJavaFx() {
        noClasses()
                .that()
                .resideOutsideOfPackages("..ui..", "..app")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javafx..")
                .check(MAIN);
    }

    @Test
    void viewModelsKnowNoViews() {
        noClasses()
                .that()
                .resideInAPackage("..ui.model")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javafx.scene..")
                .check(MAIN);
    }

    @Test
    void theWindowAndTheCommandLineShareOneRoadToEachAnswer() {
        noClasses()
                .that()
                .resideInAnyPackage("..compute", "..chart", "..export", "..cli", "..ui..")
                .should()
                .callMethod(Formula.class, "read", String.class, Notation.class)
                .orShould()
                .callMethod(Formula.class, "read", String.class)
                .orShould()
                .callMethod(Program.class, "read", String.class)
                .because("a series is read by ReadSeries")
                .check(MAIN);
        noClasses()
                .that()
                .resideInAnyPackage("..export", "..cli", "..ui..")
                .should()
                .accessClassesThat()
                .haveNameMatching(".*\\.(Fitter|GroupFitter|Dependence|Tuning|Tuner)")
                .because("tables are fitted by Fitted, and sliders solved by Tuned and Aiming")
                .check(MAIN);
    }

    @Test
    void playingNeverUsesPlatformDependentMaths() {
        for (String method : List.of("log", "exp", "sin", "cos", "cbrt", "log10")) {
            noClasses()
                    .that()
                    .resideInAnyPackage("..random", "..mechanic")
                    .should()
                    .callMethod(Math.class, method, double.class)
                    .check(MAIN);
        }
    }

    /** The command line names the themes in its options, and must start quickly, even on a server with no fonts. */
    @Test
    void aThemeLoadsNoFonts() {
        noClasses()
                .that()
                .haveFullyQualifiedName("org.luckbench.chart.Theme")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(".*(Font|Typeface)")
                .check(MAIN);
    }
}
