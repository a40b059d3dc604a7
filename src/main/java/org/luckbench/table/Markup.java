package org.luckbench.table;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringEscapeUtils;
import org.apache.commons.lang3.StringUtils;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;
import org.luckbench.source.Work;

/** Tables in the source text of a wiki (MediaWiki) or of Markdown. */
final class Markup {
    private static final Pattern WIKI = Pattern.compile("(?m)^ *\\{\\|");
    private static final Pattern RULE = Pattern.compile("[-+=:| ]*[-=]{2}[-+=:| ]*|\\|[-:| ]*-[-:| ]*");
    private static final Pattern BAR = Pattern.compile("(?<!\\\\)\\|");
    private static final Pattern ESCAPED = Pattern.compile("\\\\(\\p{Punct})");
    private static final Pattern AMOUNT_OF = Pattern.compile(
            "(?i)\\{\\{(?!(?:formatnum|nts|ntsh|val|num|number|nowrap|sort)\\|)(\\p{L}{2,20})\\|([\\d.,]{1,20})}}");
    private static final Pattern WIKI_BAR = Pattern.compile("\\|\\||!!");
    private static final Pattern SPAN = Pattern.compile("(row|col)span *= *\"?(\\d{1,3})");
    private static final Pattern COMMENT = Pattern.compile("(?s)<!--.*?(-->|\\z)");
    private static final Pattern RAISED = Pattern.compile("<su[pb]>([^<]*)</su[pb]>");
    private static final Pattern JIRA_HEADINGS = Pattern.compile(" *(?:\\|\\|[^|]++){2,200}+\\|\\| *");
    private static final Pattern ICON_AFTER_A_NUMBER =
            Pattern.compile("(?<=\\d) ?\\[\\[(?:File|Image):([^\\[\\]|.]*)[^\\[\\]]*]]");
    private static final int LONGEST_LINE = 20_000;

    private Markup() {}

    static Optional<Lines> split(String text) {
        if (text.contains("{|") && WIKI.matcher(text).find()) {
            return Optional.of(wiki(uncommented(text).lines().iterator()));
        }
        List<String> top = text.lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .limit(50)
                .toList();
        boolean barred = 2 * top.stream().filter(line -> line.startsWith("|")).count() > top.size()
                || top.stream().anyMatch(line -> line.contains("|") && isRule(line));
        return barred
                ? Optional.of(Split.byLine(Lines.Parting.OTHER, uncommented(text), Markup::barred)
                        .lines())
                : Optional.empty();
    }

    /** The lines keep their numbers. */
    private static String uncommented(String text) {
        return COMMENT.matcher(text).replaceAll(comment -> comment.group().replaceAll(".+", ""));
    }

    private static boolean isRule(String line) {
        return line.length() < 2_000 && RULE.matcher(line).matches();
    }

    private static List<String> barred(String written) {
        String line = JIRA_HEADINGS.matcher(written).matches() ? written.strip().replace("||", "|") : written.strip();
        if (isRule(line)) {
            return List.of();
        }
        String[] cells = BAR.split(
                unmarked(line.startsWith("|") ? line.substring(1) : line), (int) Limit.TABLE_COLUMNS.most() + 1);
        return RawRow.trimmed(List.of(cells), String::isEmpty).stream()
                .map(cell -> ESCAPED.matcher(cell).replaceAll("$1"))
                .toList();
    }

    private static Lines wiki(Iterator<String> source) {
        Lines lines = new Lines(Lines.Parting.OTHER);
        WikiRow row = new WikiRow();
        for (int i = 0; source.hasNext(); i++) {
            Work.stopIfCancelled();
            String line = source.next().strip();
            if (line.startsWith("{|") || line.startsWith("|-") || line.startsWith("|}")) {
                row.end(lines);
            } else if (line.startsWith("|+")) {
                lines.add(new Line(
                        i + 1, List.of(Cell.words(unmarked(line.substring(2)).strip()))));
            } else if (line.startsWith("|") || line.startsWith("!")) {
                for (String cell : WIKI_BAR.split(unmarked(line.substring(1)), (int) Limit.TABLE_COLUMNS.most() + 1)) {
                    row.add(i + 1, cell);
                }
            } else if (row.cells.isEmpty()) {
                lines.add(Line.of(i + 1, List.of(line)));
            } else if (row.cells.getLast().length() > LONGEST_LINE) {
                throw new Mistake("A cell runs on past line " + i + ". End its row with |- and the table with |}.");
            } else {
                row.cells.add(row.cells.removeLast() + " " + unmarked(line));
            }
        }
        row.end(lines);
        return lines;
    }

    /** A cell that spans rows is repeated in each, so that the cells after it keep their columns. */
    private static final class WikiRow {
        private final List<String> cells = new ArrayList<>();
        private final Map<Integer, Deque<String>> fromAbove = new HashMap<>();
        private int firstLine;

        void add(int line, String cell) {
            if (cells.isEmpty()) {
                firstLine = line;
            }
            takeFromAbove();
            int bar = cell.indexOf('|');
            String text = cell.substring(bar + 1);
            Map<String, Integer> spans = new HashMap<>();
            SPAN.matcher(cell.substring(0, bar + 1))
                    .results()
                    .forEach(span -> spans.put(span.group(1), Math.max(1, Integer.parseInt(span.group(2)))));
            for (int i = 0; i < spans.getOrDefault("col", 1); i++) {
                fromAbove.put(
                        cells.size(),
                        new ArrayDeque<>(Collections.nCopies(spans.getOrDefault("row", 1) - 1, i == 0 ? text : "")));
                cells.add(i == 0 ? text : "");
            }
            Limit.TABLE_COLUMNS.check(cells.size());
        }

        void end(Lines lines) {
            if (!cells.isEmpty()) {
                takeFromAbove();
                lines.add(Line.of(firstLine, cells));
                cells.clear();
            }
        }

        private void takeFromAbove() {
            for (Deque<String> above = fromAbove.get(cells.size());
                    above != null && !above.isEmpty();
                    above = fromAbove.get(cells.size())) {
                cells.add(above.remove());
            }
        }
    }

    /** Keeps what a reader of the page would see. Numbers that stand apart there never run together, so 10² is not 102. */
    @SuppressWarnings("deprecation") // Its successor would be one more library, for one call.
    private static String unmarked(String text) {
        if (text.length() > LONGEST_LINE || text.chars().noneMatch(c -> "<[{*_`'&~".indexOf(c) >= 0)) {
            return text;
        }
        // A coin's picture or template is the unit of its number.
        String withUnits = ICON_AFTER_A_NUMBER
                .matcher(AMOUNT_OF.matcher(text).replaceAll(" $2 $1 "))
                .replaceAll(icon -> " " + icon.group(1).replaceAll("\\P{L}", "") + " ");
        String shown = RAISED.matcher(withUnits)
                .replaceAll(raised -> inSmallFigures(raised.group(1)))
                .replaceAll("<(span|div) [^<>]*(display: ?none|sortkey)[^<>]*>[^<]*</\\1>", "")
                .replaceAll("</?(s|del|strike)>", "~~")
                .replaceAll("~~[^~|]*~~ ?(→|->)?(?= *[^ |~])", "")
                .replaceAll("<ref[^<>]*/>|<ref[^<>]*>[^<]*</ref>|\\[\\[(?:File|Image):[^\\[\\]]*]]", "")
                .replaceAll("\\[\\[(?:[^\\[\\]|]*\\|)?([^\\[\\]]*)]]", "$1")
                .replaceAll("\\[([^\\[\\]]*)]\\([^()]*\\)", "$1")
                .replaceAll("\\{\\{[^{}|:]*[|:]([^{}|]*)}}", " $1 ")
                .replaceAll("\\|(?=[^{}]*}})", "/")
                .replaceAll("(?<=[\\d%)]) ?<br ?/?> ?(?=[-+(\\d])", " ↵ ")
                .replaceAll("(?<=\\d) ?(</?\\p{Alpha}[^<>]*> ?){1,4}(?=\\d)", " ↵ ")
                .replaceAll("<br ?/?>", " ")
                .replaceAll("</?\\p{Alpha}[^<>]*>|'{2,}|(?<!\\d)\\*\\*|\\*\\*(?!\\d)|__|`", "")
                .replace("&nbsp;", " ")
                .replace("&#124;", "¦");
        return StringEscapeUtils.unescapeHtml4(shown);
    }

    /** Raised digits may be a power or a footnote's mark; anything else that is raised is a mark. */
    private static String inSmallFigures(String raised) {
        return raised.matches("[-−]?\\d+") ? StringUtils.replaceChars(raised, "-−0123456789", "⁻⁻⁰¹²³⁴⁵⁶⁷⁸⁹") : "";
    }
}
