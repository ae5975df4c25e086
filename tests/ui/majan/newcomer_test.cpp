#include "tests/support/ma_jan_driver.h"
#include "tests/support/test_registry.h"
#include "ui/majan/lists/arrangement_list.h"

#include <QTest>

using namespace tablemate;
using namespace tablemate::majan;
using namespace tablemate::test;

class NewcomerTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void theExampleIsCopiedByMouseAndTheScreenSaysWhyItWins() {
        MaJanDriver app;
        for (int count = 0; const int tile : {1, 1, 1, 2, 3, 4, 5, 6, 7, 8, 8, 8}) {
            app.clickTile(tile, "pad");
            QCOMPARE(app.text("verdict"), fillIn(u"%1 of 13 tiles"_s, ++count));
            QVERIFY(app.shows("winningHand") && !app.shows("chance"));
            if (count == 7)
                QCOMPARE(app.groups(), u"1 1 1, three alike. 2 3 4, three in a row. 5, left over."_s);
        }
        QCOMPARE(app.text("verdictDetail"), u"So far: 4 of 4 sets, and no pair."_s);
        app.clickTile(9, "pad");
        QVERIFY(app.text("verdict").startsWith(u"Ready") && app.groups().endsWith(u"needs 1, 4, 7, 8 or 9."));
        app.clickTile(9, "pad");
        QCOMPARE(app.text("padMessage"), u"Click it again to add it"_s);
        app.clickTile(9, "pad");
        QCOMPARE(app.text("verdict"), u"Finished. You win!"_s);
        QCOMPARE(app.groups(), u"1 1 1, three alike. 2 3 4, three in a row. 5 6 7, three in a row. "
                               "8 8 8, three alike. 9 9, a pair."_s);
    }

    void aShortHandIsAnsweredOnRequestOrWhenPasted() {
        MaJanDriver app;
        app.type("234");
        QVERIFY(!app.shows("shortAnswer"));
        app.type("5");
        app.click("shortAnswer");
        QCOMPARE(app.text("verdict"), u"Ready: 2 or 5 wins"_s);
        app.type("2");
        QCOMPARE(app.text("verdict"), u"A finished short hand"_s);
        app.type("77");
        QCOMPARE(app.text("verdict"), u"7 of 13 tiles"_s);

        app.paste("3334555");
        QCOMPARE(app.text("verdict"), u"Ready: 2, 3, 4, 5 or 6 wins"_s);
        app.click("clear");
        app.type("2345m");
        QCOMPARE(app.text("verdict"), u"4 of 13 tiles"_s);
        app.press(Qt::Key_A, Qt::ControlModifier);
        app.paste("1p");
        QCOMPARE(app.text("verdict"), u"Ready: 1p wins"_s);
    }

    void theRestIsFilledSoThatTheHandIsReady() {
        MaJanDriver app;
        for (const char* start : {"07", "0369", "19m5z", "2m[111z]"}) {
            app.click("clear");
            app.type(start);
            const auto held = [&] { return Hand::of(readHand(app.text("handField")).held); };
            const Hand before = held();
            app.click("fill");
            QVERIFY(app.text("verdict").startsWith(u"Ready") && held().holds(before));
        }
        app.enter("handField", "258m258p258s");
        QVERIFY(!app.find("fill").isEnabled() && app.text("invitation").startsWith(u"No filling"));
    }

    void pointingAtATileShowsWhatItWouldDo() {
        MaJanDriver app;
        app.paste("1112233444555");
        app.pointAtTile(6);
        QCOMPARE(app.text("trial"), u"Drawing 6 wins: every tile is in a group."_s);
        QVERIFY(app.groups().contains(u"4 5 6, three in a row") && !app.groups().contains(u"left over"));
        app.pointAtTile(9);
        QVERIFY(app.text("trial").startsWith(u"Drawing 9 brings it no closer") &&
                app.groups().endsWith(u"9, left over."));
        app.pointAt(app.find("verdict"));
        QVERIFY(!app.groups().contains(u'9'));
        QCOMPARE(app.rack().size(), kFullHand);

        app.press(Qt::Key_Escape);
        app.type("45");
        app.pointAtTile(6);
        QCOMPARE(app.text("trial"), u"Adding 6 gives 1 of 4 sets, and no pair."_s);
    }

    void pointingAtAGroupNamesIt() {
        MaJanDriver app;
        app.window().resize(1366, 768);
        app.type("1112345678889");
        auto& list = app.find<ui::ArrangementList>("answers");
        QStringList said;
        for (int x = 0; x < list.viewport()->width(); x += 5) {
            app.pointAt(*list.viewport(), QPoint(x, list.rowHeight(0) / 2));
            said << list.noteShownIn(0);
        }
        said.removeDuplicates();
        said.sort();
        QCOMPARE(said, (QStringList{u"1 1 1: three alike"_s, u"2 3: almost a row"_s, u"4 5 6: three in a row"_s,
                                    u"7 8 9: three in a row"_s, u"8 8: a pair"_s, u"Needs either end"_s}));
    }

    void aMissingTileLiesWhereItBelongs() {
        MaJanDriver app;
        app.paste("1146");
        app.clickRow("answers", 0);
        QVERIFY(app.find("tile4", "rack").x() < app.find("drawTile").x());
        QVERIFY(app.find("drawTile").x() < app.find("tile6", "rack").x());
    }

    void aDoubleClickActsOnceWhereTheScreenChangesUnderIt() {
        MaJanDriver app;
        app.doubleClick(app.find("tile7", "pad"));
        QCOMPARE(app.text("handField"), u"77"_s);
        app.doubleClick(app.find("tile7", "rack"));
        QCOMPARE(app.text("handField"), u"7"_s);
        app.paste("0013355778899");
        app.doubleClick(*app.find<QAbstractItemView>("answers").viewport(), QPoint(40, 15));
        QCOMPARE(readHand(app.text("handField")).discarded.size(), 1);
        app.doubleClick(app.find("drawTile"));
        QCOMPARE(app.text("river"), u"Your discards: "_s);
    }
};

TABLEMATE_TEST(NewcomerTest)
#include "newcomer_test.moc"
