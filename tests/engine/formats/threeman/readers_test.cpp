#include "engine/formats/threeman/scenario_text.h"
#include "engine/scorekeeper/wording/game_csv.h"
#include "tests/support/games.h"
#include "tests/support/test_registry.h"

#include <QRandomGenerator>
#include <QStringEncoder>
#include <QTest>

using namespace tablemate;
using namespace tablemate::test;
using namespace tablemate::threeman;

class ReadersTest : public QObject {
    Q_OBJECT

private slots:
    void scenarios_data() {
        QTest::addColumn<QByteArray>("text");
        const auto add = [](const char* name, const QByteArray& text) { QTest::newRow(name) << text; };
        const QByteArray plain = "rolls1: {1, 2, 3}\nrolls2: {4, 5, 6}\npickValues: {0, 2}\nN: 3\n";
        add("plain", plain);
        add("order and case", "n = 3\nPICKVALUES=[0;2]\nRolls2 = 4 5 6\nrolls1:1\t2\t3");
        add("wrapped", "rolls1: 1, 2,\n  3,\nrolls2: {4,\n5\n,6};\n\npickValues:\n0\n\n2\nN:\n3");
        add("prose", "Game 7, where n = 9 was wrong\nN: the players\n\n" + plain + "returns: 1\n3 players took part.");
        add("prose after a list", "N: 3 players\nrolls1: 1 2 3\nrolls2: 4 5 6\npickValues: 0 2\n\n2 notes follow");
        add("one line", "rolls1 = {1,2,3}, rolls2 = {4,5,6}, pickValues = {0,2}, N = 3.");
        add("json", R"({"rolls1": [1,2,3], "rolls2": [4,5,6], "pickValues": [0,2], "N": 3})");
        add("spreadsheet rows", "rolls1;1;2;3\nrolls2;4;5;6\npickValues;0;2;\nN;3;;\n");
        add("spreadsheet cells", "\"rolls1: {1, 2, 3}\",\n\"rolls2: {4, 5, 6}\",\n\"pickValues: {0, 2}\",\nN: 3,\n");
        add("mail", "> " + QByteArray(plain).replace("\n", "\r\n> "));
        add("Windows-1252", "Caf\xE9\n" + plain);
        add("no labels", "{1, 2, 3}\n{4, 5, 6}\n{0, 2}\n3\nReturns: 1");
        add("a call", "Example 2, with n = 3:\nwhoWins([1,2,3], [4,5,6], [0,2], 3);");
        add("no labels, fenced", "# Game 7\n```text\n{1, 2, 3}\n{4, 5, 6}\n{0, 2}\n3\n```\n");
        add("fenced", "Try this:\n\n```cpp\n" + plain + "```\n");
        add("bullets", "- **rolls1:** `{1, 2, 3}`\n- **rolls2**: `4, 5, 6`\n* _pickValues_: \\[0, 2\\]\n+ `N = 3`");
        add("numbered", "1. rolls1: 1 2 3\n2. rolls2: 4 5 6\n3. pickValues: 0 2\n4. N: 3");
        add("headings", "## rolls1\n1 2 3\n\n## rolls2\n4 5 6\n## pickValues\n0 2\n\n## N\n3\n\n---\n");
        add("a row for each roll", "rolls1,rolls2,pickValues,N\n1,4,0,3\n2,5,2,\n3,6,,\n");
        add("columns from a spreadsheet",
            "Friday;;;;\r\n\"Roll\";\" N \";Rolls 1;Rolls 2;Pick values\r\n1;3;1;4;0\r\n;;;;\r\n2;3;2;5;\r\n3;3; 3 "
            ";6;2\r\n\r\nSent from home\r\n");
        add("columns in a mail", "> rolls1,rolls2,pickValues,N\n> 1,4,0,3\n> 2,5,2,\n> 3,6,,\n>\n");
        add("columns in a code block", "```csv\nrolls1,rolls2,pickValues,N\n1,4,0,3\n2,5,2,\n3,6,,\n```\nThat is all.");
        add("a heading of two lines", "rolls1,rolls2,\"Note\n(if any)\",pickValues,N\n1,4,,0,3\n2,5,,2,\n3,6,,,\n");
        add("notes with no heading", "rolls1,rolls2,pickValues,N\n1,4,0,3,good, very\n2,5,2,,5\" die\n3,6,,\n");
        add("decimal points", ",rolls1,rolls2,pickValues,N\n0,1,4,0.0,3.0\n1,2,5,2.0,\n2,3,6,,\n");
        add("the labels as a title",
            "rolls1, rolls2, pickValues, N\nrolls1: 1, 2, 3\nrolls2: 4, 5, 6\npickValues: 0, 2\nN: 3\n");
        add("a title above bare lists", "rolls1, rolls2, pickValues, N\n{1, 2, 3}\n{4, 5, 6}\n{0, 2}\n3\n");
        add("lists in quoted cells", "rolls1,rolls2,pickValues,N\n\"1,2,3\",\"4, 5, 6\", \"{0,2}\",3\n");
        add("spaces round the labels", " rolls1 ,1,2,3\n\" rolls2 \",4,5,6\npickValues ; 0;2\n N , 3\n");
        add("table rows",
            "| Name | Value |\n|---|:-:|\n| rolls1 | 1 2 3 |\n| rolls2 | {4,5,6} |\n| pickValues | 0, 2 |\n|N|3|");
        add("table columns", "| N | rolls1 | rolls2 | pickValues | Winner |\r\n| --- | --- | --- | --- | --- |\r\n"
                             "| 3 | 1 2 3 | {4, 5, 6} | 0 2 | 1 |\r\n\r\nThat is all.");
        add("UTF-8 mark", "\xEF\xBB\xBF" + plain);
        for (const auto encoding : {QStringConverter::Utf16LE, QStringConverter::Utf16BE})
            add(QStringConverter::nameForEncoding(encoding),
                QStringEncoder(encoding, QStringConverter::Flag::WriteBom).encode(QString::fromUtf8(plain)));
    }

    void scenarios() {
        QFETCH(const QByteArray, text);
        QCOMPARE(readScenario(text), (Scenario{{1, 2, 3}, {4, 5, 6}, {0, 2}, 3}));
    }

    void aColumnOfNotesNeverChangesTheScenario() {
        const QByteArrayList pieces{"(",    ")",   "{",   "[", ",",          ";",     "\t",      "\n",
                                    "\r\n", "\"",  "|",   " ", "4",          "late",  "rolls1",  "N: 5",
                                    "- ",   "```", "---", ">", "\x8ER\x96{", "\x83|", "Caf\xE9", "山本"};
        const Scenario scenario{{1, 2, 2, 4, 5}, {4, 1, 5, 5, 5}, {0, 2, 1}, 3};
        const QList<QByteArrayList> rows{{"rolls1", "rolls2", "pickValues", "N"},
                                         {"1", "4", "0", "3"},
                                         {"2", "1", "2", ""},
                                         {"2", "5", "1", ""},
                                         {"4", "5", "", ""},
                                         {"5", "5", "", ""},
                                         {"", "", "", ""}};
        QRandomGenerator random(35);
        for (int sheet = 0; sheet < 3000; ++sheet) {
            const char separator = ",;\t"[sheet % 3];
            const int column = random.bounded(5);
            const bool quotesEverything = random.bounded(4) == 0;
            QByteArray text;
            for (QByteArrayList cells : rows) {
                QByteArray note = text.isEmpty() ? "Note " : "";
                for (int count = random.bounded(5); count > 0; --count)
                    note += pieces[random.bounded(pieces.size())];
                cells.insert(column, note);
                for (QByteArray& cell : cells)
                    if (quotesEverything || cell.contains(separator) || cell.contains('\n') || cell.contains('"'))
                        cell = '"' + cell.replace("\"", "\"\"") + '"';
                text += cells.join(separator) + (sheet % 2 == 0 ? "\n" : "\r\n");
            }
            try {
                QVERIFY2(readScenario(text) == scenario, text.constData());
            } catch (const InputError& error) {
                QFAIL((error.what() + ('\n' + text)).constData());
            }
        }
    }

    void aFieldMayRepeatItsLabel() {
        QCOMPARE(readScenarioFields({u"rolls1: {1}"_s, u" Rolls2 = 4"_s, u"0"_s, u"n=2"_s}).scenario,
                 (Scenario{{1}, {4}, {0}, 2}));
    }

    void badScenarios_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("message");
        const auto add = [](const char* from, const QByteArray& to, const char* message) {
            QTest::newRow(message) << QByteArray("rolls1: 1 2\nrolls2: 4 5\npickValues: 0\nN: 3\n").replace(from, to)
                                   << QString::fromUtf8(message);
        };
        QTest::newRow("empty") << QByteArray("\n") << u"The file is empty"_s;
        QTest::newRow("four lists") << QByteArray("{1} {2} {3} {0} 2") << u"more values"_s;
        QTest::newRow("two numbers") << QByteArray("{1} {2} {0} 2, 3") << u"more values"_s;
        QTest::newRow("two games") << QByteArray("{1} {2} {0} 2\n{1} {2} {0} 3") << u"more values"_s;
        QTest::newRow("two lists") << QByteArray("{1} {2} 2") << u"three bracketed lists"_s;
        QTest::newRow("bad die, no labels") << QByteArray("{1} {9} {0} 2") << u"rolls2: value 1 is 9"_s;
        QTest::newRow("two rows") << QByteArray("|rolls1|rolls2|pickValues|N|\n|1|2|0|2|\n|1|2|0|3|")
                                  << u"Line 3: Another"_s;
        const QByteArray headings = "rolls1,rolls2,pickValues,N\n";
        const auto addRows = [](const QByteArray& table, const char* message) {
            QTest::newRow(table.constData()) << table << QString::fromUtf8(message);
        };
        addRows(headings + "1,,0,2\n,2\n", "Line 2: rolls1 and rolls2");
        addRows(headings + "1,2,0,2\nx,y\n3,4\n", "Line 3: rolls1: value 1, \"x\"");
        addRows(headings + "1,2,0,2\nfour,four\n", "Line 3: rolls1: value 1, \"four\"");
        addRows(headings + "four,four\n1,2,0,2\n", "Line 2: rolls1");
        addRows(headings + "1,2,0,2\n',',,\n", "Line 3: rolls1: \"'\" is not a number");
        addRows(headings + "1,2,0,2\n>3,4\n", "Line 3");
        addRows(headings + "1,2,0,2\n\n3,7\n", "Line 4: rolls2: value 2 is 7");
        addRows(headings + "1,2,0,\n3,4,2,\n5,6,,2\n", "Line 3: pickValues: value 2 is 2");
        addRows(headings + "1,2,0,\n", "The column N is empty");
        addRows(headings + "1 2,2 3,0,2\n1 2,2 3,0,2\n", "Line 3: Another");
        addRows(headings + "{1,2},{2,3},{0},2\n", "Line 2: rolls1 opens with");
        addRows("rolls1," + headings + "1,1,2,0,2\n", "Line 1: Two columns");
        addRows("Note," + headings + "\"a\nb\",1,2,0,2\n,x,4\n", "Line 4");
        addRows("Note," + headings + ",1,2,0,2\n\"oops,3,4,,\n,5,6,,\n", "Line 3: A cell starts");
        addRows("Note," + headings + ",1,2,0,2\n\",3,4,,\n\",5,6,,\n", "Line 3: A cell starts");
        addRows("Note," + headings + ",1,2,0,2\nround 3, 4,2,1,,\n", "Line 3: There are more cells");
        addRows("|rolls1|rolls2|pickValues|N|\n|1|2|0|2|\nthree four\n|5|6|||", "Line 3: There are words");
        QTest::newRow("Shift-JIS digits")
            << QByteArray(headings + "\x82P,\x82S,\x82O,\x82R\n2,1,2,3\n") << u"not UTF-8"_s;
        QTest::newRow("a Shift-JIS colon") << QByteArray("rolls1\x81"
                                                         "F {1}")
                                           << u"not UTF-8"_s;
        QTest::newRow("UTF-16 with no mark") << QByteArray("N\0:\0"
                                                           "3\0",
                                                           6)
                                             << u"not UTF-8"_s;
        QTest::newRow("a workbook") << QByteArray("PK\x03\x04\x14\0\0\0", 8) << u".xlsx file, and not text. Save"_s;
        add("N: 3", "", "N is missing");
        add("1 2", "1 7", "rolls1: value 2 is 7");
        add("1 2", "1 x", "rolls1: value 2, \"x\"");
        add("1 2", "1\xA0 2", "rolls1: value 1, \"1\xEF\xBF\xBD\"");
        add("1 2", "1,,2", "rolls1: value 2 is empty");
        add("1 2", "{1 2", "never closed");
        add("1 2", "{1 2} 3", "\"3\" on line 1");
        add("1 2", "1 2\nx 3", "\"x 3\" on line 2");
        add("1 2", "99999999999 1", "too large");
        add("1 2", QByteArray("1 ").repeated(200'001), "limit of 200000");
        add("4 5", "4", "lengths are 2 and 1");
        add(": 0", ": -1", "value 1 is -1");
        add(": 0", ":", "pickValues needs at least one");
        add("N: 3", "N: 3.5", "\"3.5\"");
        add("N: 3", "N: 3 4", "one number");
        add("N: 3", "N: 21", "N is 21");
        add("N: 3", "N: 3\nN: 4", "lines 4 and 5");
    }

    void badScenarios() {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, message);
        try {
            readScenario(text);
            QFAIL("accepted");
        } catch (const InputError& error) {
            QVERIFY2(error.message().contains(message), error.what());
        }
    }

    void namesAreToldApartAndGetKeys() {
        QStringList seated;
        for (const Person& person : seatPeople({u"Ana"_s, u" ana "_s, u"Ben"_s, {}, u"Émile"_s, u"李"_s, u"Łucja"_s}))
            seated << QLatin1Char(person.key) + toText(person.name);
        QCOMPARE(seated.join(u'|'), u"AAna|Nana (2)|BBen|PPlayer 4|EÉmile|C李|LŁucja"_s);
    }

    void namesAreLimitedInCharacters() {
        QCOMPARE(nameFault(u"👩‍🚀"_s.repeated(40)), QString());
        QVERIFY(nameFault(QString(41, u'x')).contains(u"40 characters"));
    }

    void theScoreSheetKeepsNamesAsText() {
        Game game({.people = seatPeople({u"=1+1"_s, u"Zoë, \"Z\""_s})});
        play(game, "16 22 B 12");
        game.add(Join{{"007", 'C'}, 2, {2, true}}, 0);
        QCOMPARE(scoreSheetCsv(game.timeline()), "\xEF\xBB\xBFRoll,Roller,Die 1,Die 2,'=1+1,\"Zoë, \"\"Z\"\"\",'007\r\n"
                                                 "1,'=1+1,1,6,0,1,\r\n2,'=1+1,2,2,0,1,\r\n"
                                                 "3,\"Zoë, \"\"Z\"\"\",1,2,0,4,2\r\n");
    }

    void spreadsheetsGetTheirLocalesSeparator() {
        Game game({.people = seatPeople({u"Ana"_s, u"a;b"_s})});
        play(game, "16");
        const auto lastRow = [&](const char* locale, const QString& listSeparator = {}) {
            return scoreSheetCsv(game.timeline(), CsvDialect(QLocale(QString::fromLatin1(locale)), listSeparator))
                .mid(3);
        };
        QCOMPARE(lastRow("de_DE"), "Roll;Roller;Die 1;Die 2;Ana;\"a;b\"\r\n1;Ana;1;6;0;1\r\n");
        QCOMPARE(lastRow("de_CH"), lastRow("de_DE"));
        QCOMPARE(lastRow("en_US", u";"_s), lastRow("de_DE"));
        QCOMPARE(lastRow("de_DE", u","_s), lastRow("de_DE"));
        QCOMPARE(lastRow("de_CH", u","_s), lastRow("en_US"));
        for (const char* locale : {"en_US", "ja_JP"})
            QCOMPARE(lastRow(locale), scoreSheetCsv(game.timeline()).mid(3));
    }

    void namesThatSpreadsheetsWouldConvertAreGuarded() {
        for (const QString& name :
             u"=A1|+1|-Jo|@x| =1|007|.5|5 march|5. Mai|(5)|$5|€5|5 pm|5月5日|５|#N/A"_s.split(u'|'))
            QCOMPARE(textCell(name), u'\'' + name);
        for (const QString& name : u"May|Player 5|Ana (2)|R2-D2|李|🎲|"_s.split(u'|'))
            QCOMPARE(textCell(name), name);
    }
};

TABLEMATE_TEST(ReadersTest)
#include "readers_test.moc"
