#include "engine/base/files.h"
#include "tests/support/test_list.h"
#include "tests/support/window_driver.h"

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
};

TABLEMATE_TEST(NamesTest)
#include "names_test.moc"
