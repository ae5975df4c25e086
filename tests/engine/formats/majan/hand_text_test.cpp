#include "engine/formats/majan/hand_text.h"
#include "tests/support/test_list.h"

using namespace tablemate;

namespace {

/// "1112345 seen 666 suit", or the message.
QString readingOf(const QString& typed, TileRange range) try {
    HandReading reading = readHand(typed, range);
    std::ranges::sort(reading.tiles.held);
    return handText(reading.tiles) + (reading.namesSuit ? u" suit"_s : QString());
} catch (const InputError& error) {
    return error.message();
}

void addRow(const char* typed, const char* result) {
    QTest::newRow(typed) << QString::fromUtf8(typed) << QString::fromUtf8(result);
}

} // namespace

class HandTextTest : public QObject {
    Q_OBJECT

private slots:
    void handsAreRead_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("result");
        for (const char* typed : {"111 222 45 888 99", "9,9,8,8,8,5,4,2,2,2,1,1,1", "１１１２２２４５８８８９９",
                                  "(111)(222)(888)(99)[45]", "١١١٢٢٢٤٥٨٨٨٩٩", "\"1112224588899\"\t", "`1112224588899`",
                                  "111 (222) (888) 99 [45]", "(111)(222)(888) 99 45", "[111][222][888][99][45]"})
            addRow(typed, "1112224588899");
        for (const char* typed :
             {"1112224588899m", "P111-222–45，888、99", "111s222s4588899S", "🀇🀇🀇🀈🀈🀈🀊🀋🀎🀎🀎🀏🀏", "1112224088899m",
              "1112224r588899p", "11122245mr88899m", "一一一二二二四赤五八八八九九萬子",
              "<https://example.org/2/?x=1&q=111222%204588899m#top>"})
            addRow(typed, "1112224588899 suit");
        addRow("二二二三四五六七七七", "2223456777");
        addRow("②②②③④⑤⑥⑦⑦⑦", "2223456777");
        addRow("一萬二萬三萬四萬", "1234 suit");
        addRow("https://example.org/?q=2223456777m", "2223456777 suit");
        addRow("[1, 1, 1, 1]", "1111");
        addRow("1112345m[6666m][999m]", "1112345 seen 6666999 suit");
        addRow("1113m[234m][567m][999m]", "1113 seen 234567999 suit");
        addRow("[999m] 1113m (406m) 2m", "11123 seen 999456 suit");
        addRow("(6666)1113", "1113 seen 6666");
        addRow("1113 Seen: 22 discarded 90", "1113 seen 22 discarded 90");
    }

    void handsAreRead() {
        QFETCH(const QString, typed);
        QTEST(readingOf(typed, TileRange::Unstated), "result");
    }

    void theRestIsRefused_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("result");
        addRow("123m456p789s1122z", "several suits");
        addRow("一二三④⑤⑥789", "several suits");
        addRow("1122z", "honour");
        addRow("123東東", "honour");
        addRow("1111123456789", "five 1s");
        addRow("05555m", "five 5s");
        addRow("111122233344455", "15 tiles");
        addRow("1112223334445[999]", "16 tiles, counting three for each called set");
        addRow("1166[666]", "only four 6s, but 2 are held and 3 seen");
        addRow("11122245888o9", "\"o\" at character 12 is not a digit");
        addRow("1 seen 2x", "\"x\" at character 9");
        addRow("12r3", "\"r\" at character 3");
        addRow("1⑩", "\"⑩\" at character 2");
        addRow("1.11222E+12", "\".\" at character 2");
        addRow("https://example.org/1234", "carries no hand");
    }

    void theRestIsRefused() {
        QFETCH(const QString, typed);
        QFETCH(const QString, result);
        const QString message = readingOf(typed, TileRange::Unstated);
        QVERIFY2(message.contains(result), qPrintable(message));
    }

    void aStatedRangeStands() {
        QVERIFY(readingOf(u"406m"_s, TileRange::ZeroToNine).contains(u"ambiguous"));
        QCOMPARE(readingOf(u"406m"_s, TileRange::OneToNine), u"456 suit"_s);
        QVERIFY(readingOf(u"406"_s, TileRange::OneToNine).contains(u"the tiles are 1-9"));
    }
};

TABLEMATE_TEST(HandTextTest)
#include "hand_text_test.moc"
