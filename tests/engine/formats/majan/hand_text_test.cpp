#include "engine/formats/majan/hand_text.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace tablemate;

namespace {

/// The hand as it is written back, or the message.
QString readingOf(const QString& typed, StatedSet stated = {}) try {
    HandTiles tiles = readHand(typed, stated);
    std::ranges::sort(tiles.held, {}, majan::withoutRed);
    return handText(tiles);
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
             {"1112224588899m", "🀇🀇🀇🀈🀈🀈🀊🀋🀎🀎🀎🀏🀏", "<https://example.org/2/?x=1&q=111222%204588899m#top>"})
            addRow(typed, "1112224588899m");
        for (const char* typed :
             {"1112224088899m", "11122245mr88899m", "一一一二二二四赤五八八八九九萬子", "1112224r588899m"})
            addRow(typed, "1112224088899m");
        for (const char* typed :
             {"P111-222–45，888、99", "111p222p4588899P", "111p-222p-45p-888p-99p", "p111-p222-p45-p888-p99",
              "'1112224588899p'", "'1112224588899p", "111222458889p+9p", "p111,p222,p45,p888,p99"})
            addRow(typed, "1112224588899p");
        for (const char* typed :
             {"123m456p789s1122z", "123m456p789s東東南南", "m123p456s789z1122", "123m 456p 789s 11z 22z",
              "一二三④⑤⑥７８９東東南南", "🀇🀈🀉🀜🀝🀞🀖🀗🀘🀀🀀🀁🀁", "(123m)(456p)(789s)(11z)[22z]", "1m2m3m456p789s1122z",
              "123m456p789s EESS", "m123,p456,s789,z1122", "123萬456筒789索东东南南"})
            addRow(typed, "123m456p789s1122z");
        addRow(R"(["2m","3m","4p","5pr","6p","7s","8s","9s","E","E","C","C","C"])", "23m406p789s11777z");
        addRow("1113456666788P", "1113456666788p");
        addRow("ESWN PFC", "1234567z");
        addRow("https://example.org/?p=23m456p789s11777z", "23m456p789s11777z");
        for (const char* typed :
             {"23m456p789s11777h", "m23p456s789H11777", "https://example.org/2/?qd=23m456p789s11777z",
              "[a hand](https://example.org/2/?pd=23m456p789s11777z)", "„23m456p789s11777z“"})
            addRow(typed, "23m456p789s11777z");
        addRow("23m456p11h 789s chi", "23m456p11z [789s]");
        addRow("2345 (seen 22)", "2345 seen 22");
        addRow("m23p456s789z11777*", "23m456p789s11777z");
        addRow("23m456p11z # 777z 789s", "23m456p11z [777z] [789s]");
        addRow("23m456p789s11z [777z ポン]", "23m456p789s11z [777z]");
        addRow("23m456p789s11z pon 555z", "23m456p789s11z [555z]");
        addRow("23m456p789s11z 🀫🀅🀅🀫", "23m456p789s11z [6666z]");
        addRow("🀄🀅🀆🀆", "5567z");
        addRow("二三四(5)(6)(7)(8)(9)234東東", "234m56789p234s11z");
        addRow("二三（５）（５）[(7)(8)(9)][234]", "23m55p [789p] [234s]");
        addRow("(5)(6)(7)8", "5678");
        addRow("白發中中", "5677z");
        addRow("['1', '2', '3', '4']", "1234");
        addRow("111+222+45+888+99", "1112224588899");
        addRow("二二二三四五六七七七", "2223456777");
        addRow("②②②③④⑤⑥⑦⑦⑦", "2223456777");
        addRow("一萬二萬三萬四萬", "1234m");
        addRow("https://example.org/?q=2223456777m", "2223456777m");
        addRow("[1, 1, 1, 1]", "1111");
        for (const char* typed : {"1112345m[6666m][999m]", "m1112345,m6666,m999=", "m1112345, m666+6, m999-",
                                  "1112345m 0660m 9'99m", "1112345m+6666m+999m", "1112345m 6666m= 999-m"})
            addRow(typed, "1112345m [6666m] [999m]");
        addRow("1113m[234m][567m][999m]", "1113m [234m] [567m] [999m]");
        addRow("[999m] 1113m (406m) 2m", "11123m [999m] [406m]");
        addRow("(6666)1113", "1113 [6666]");
        addRow("1112345m 0660m 999m", "1112345999m [6666m]");
        addRow("m1112345,m6666", "1112345m [6666m]");
        addRow("2345678m-1'23m-99'9m", "2345678m [123m] [999m]");
        addRow("m23p55,s1-23,z777+", "23m55p [123s] [777z]");
        addRow("2345p 0110z", "2345p [1111z]");
        addRow("0660m", "6666m=");
        addRow("2345p seen 22", "2345p seen 22p");
        addRow("1113 Seen: 22 discarded 90", "1113 seen 22 discarded 90");
    }

    void handsAreRead() {
        QFETCH(const QString, typed);
        QTEST(readingOf(typed), "result");
    }

    void theRestIsRefused_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("result");
        addRow("123m456p789s1188z", "no 8z");
        addRow("23m456p789s11z pon 567z", "pon");
        addRow("23m456p11z # 77z", "#");
        addRow("123m456p789", "\"7\" at character 9 has no suit");
        addRow("二三四(567)234東東", "\"(\" at character 4 may mean dots");
        addRow("二三四[5][6][7]東", "\"[\" at character 4 may mean dots");
        addRow("二三四萬(5)(6)(7)東", "\"5\" at character 6 has no suit");
        addRow("123東東", "has no suit");
        addRow("m123 456p", "\"p\" at character 9 has no digits");
        addRow("123m456p seen 11", "have no suit");
        addRow("2345 seen 222p", "have no suit");
        addRow("2345678m12'4m", "\"'\" at character 11 may mark a called set");
        addRow("1112345=666m", "\"=\" at character 8 may mark a called set");
        addRow("2345m+567z", "\"+\" at character 6 may mark a called set");
        addRow("1111123456789", "five 1s");
        addRow("05555m", "five 5s");
        addRow("0555m1z seen 5m", "5 copies of 5m");
        addRow("111122233344455", "15 tiles");
        addRow("1112223334445[999]", "16 tiles, counting three for each called set");
        addRow("1166[666]", "only four 6s, but 2 are held and 3 seen");
        addRow("11122245888o9", "\"o\" at character 12 is not a digit");
        addRow("1 seen 2x", "\"x\" at character 9");
        addRow("1) 2345", "bracket \")\" at character 2 has no partner");
        addRow("１）２３４５", "at character 2 has no partner");
        addRow("1113m[234m", "bracket \"[\" at character 6 has no partner");
        addRow("2345 seen 1] 22", "at character 12 has no partner");
        addRow("12r3", "\"r\" at character 3");
        addRow("1⑩", "\"⑩\" at character 2");
        addRow("1.11222E+12", "\".\" at character 2");
        addRow("https://example.org/1234", "carries no hand");
    }

    void theRestIsRefused() {
        QFETCH(const QString, typed);
        QFETCH(const QString, result);
        const QString message = readingOf(typed);
        QVERIFY2(message.contains(result), qPrintable(message));
    }

    void aStatedRangeStands() {
        QVERIFY(readingOf(u"406m"_s, majan::TileSet::ZeroToNine).contains(u"ambiguous"));
        QCOMPARE(readingOf(u"406m"_s, majan::TileSet::OneToNine), u"406m"_s);
        QVERIFY(readingOf(u"406"_s, majan::TileSet::OneToNine).contains(u"the tiles are 1-9"));
        QVERIFY(readingOf(u"123m1z"_s, majan::TileSet::OneToNine).contains(u"several suits or an honour"));
    }
};

TABLEMATE_TEST(HandTextTest)
#include "hand_text_test.moc"
