#include "engine/base/files.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"

#include <QClipboard>
#include <QTest>
#include <QTextLayout>

using namespace tablemate;
using namespace tablemate::test;
using namespace tablemate::threeman;

class NamesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void rightToLeftNamesKeepTheirPlacesInASentence() {
        const QStringList names{u"דנה"_s, u"سارة"_s, u"נועה"_s};
        WindowDriver app;
        app.window().startGame({seatPeople(names)});
        app.type("34");
        app.click("seat1");
        app.type("16");
        const auto isInReadingOrder = [](const QString& sentence, const QStringList& parts) {
            QTextLayout layout(sentence);
            layout.beginLayout();
            const QTextLine line = layout.createLine();
            layout.endLayout();
            QList<qreal> places;
            for (const QString& part : parts)
                places << line.cursorToX(static_cast<int>(sentence.indexOf(part)) + 1);
            return !sentence.isRightToLeft() && std::ranges::is_sorted(places);
        };
        QVERIFY(isInReadingOrder(app.column("log").at(1), {names[0], u"picks"_s, names[1]}));
        QVERIFY(isInReadingOrder(app.text("story"), {u"Seven"_s, names[2], names[0], u"left"_s, u"+1"_s}));
        app.type(".\n");
        QVERIFY(isInReadingOrder(app.text("prompt"), {names[1], u"wins"_s}));
        QVERIFY(!readFile(app.gameFiles().first()).contains("\\u2068"));
    }

    void namesThatLookAlikeAreNumbered() {
        const QStringList typed{u"Zo\u00EB"_s,        u"Zoe\u0308"_s, u"Ana"_s,  u"Ana\u200B"_s,
                                u"\u202AAna\u202C"_s, u"ＡＮＡ"_s,    u"Al B"_s, u"Al\u00A0 B\uFE0F"_s,
                                u"\u3164"_s,          u"Zoe"_s};
        QStringList seen;
        for (const Person& person : seatPeople(typed))
            seen << comparableName(toText(person.name));
        QCOMPARE(seen.join(u'|'), u"zoë|zoë (2)|ana|ana (2)|ana (3)|ana (4)|al b|al b (2)|player 9|zoe"_s);
    }

    void aSavedGameWithLookalikesOpensAndCountsOnce() {
        const Setup setup{{{"Ana", 'A'}, {"Ana\xE2\x80\x8B", 'N'}, {"Ana (2)", 'B'}, {"Zo\xC3\xAB", 'Z'}}};
        const QByteArray saved = headerLine(setup) + entryLine({1, 0, Join{{"Zoe\xCC\x88", 'O'}, 4}}) +
                                 entryLine({2, 0, Roll{{5, 6}}}) + entryLine({3, 0, End{}});
        WindowDriver app;
        QCOMPARE(writeFile(app.path("games/old.threeman"), saved), QString());
        app.restart();
        QCOMPARE(comparableName(app.standings()), u"ana 0, ana (2) 0, zoë 0, zoë (2) 0, ana (3) 1"_s);
        app.press(Qt::Key_G, Qt::ControlModifier);
        app.clickTab("historyTabs", 1);
        QTRY_COMPARE(app.text("historyStatus"), u"1 saved game"_s);
        QCOMPARE(app.column("people", 1), QStringList(5, u"1"_s));
        QCOMPARE(readFile(app.path("games/old.threeman")), saved);
        QCOMPARE(readJournal(saved).content, saved);
    }

    void aPastedListFillsASeatWithEachName_data() {
        QTest::addColumn<QString>("pasted");
        QTest::newRow("lines") << u"Ana\nBen\nCy B\nDev"_s;
        QTest::newRow("from Windows") << u" Ana \r\n\r\nBen\r\nCy\tB\r\nDev\r\n"_s;
        QTest::newRow("a row of cells") << u"Ana\tBen\t\tCy B\tDev\n"_s;
    }

    void aPastedListFillsASeatWithEachName() {
        QFETCH(const QString, pasted);
        WindowDriver app;
        QGuiApplication::clipboard()->setText(pasted);
        app.press(Qt::Key_V, Qt::ControlModifier);
        app.type("\n");
        QCOMPARE(app.standings(), u"Ana 0, Ben 0, Cy B 0, Dev 0"_s);
    }

    void pastedNamesThatFindNoSeatAreNamed() {
        WindowDriver app;
        app.type("\nZed");
        app.press(Qt::Key_Up);
        QGuiApplication::clipboard()->setText(u"a b c d e f g h i j k l m n o p q r s t u"_s.replace(u' ', u'\n'));
        app.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(app.text("setupError"), u"A table has at most 20 players. Left out: t, u"_s);
        app.click("start");
        QVERIFY(app.standings().endsWith(u"s 0, Zed 0"));
    }
};

TABLEMATE_TEST(NamesTest)
#include "names_test.moc"
