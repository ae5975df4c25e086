#include "tests/support/window_driver.h"

#include <QMenuBar>
#include <QTest>

using namespace tablemate;
using namespace tablemate::test;

class MenusTest : public QObject {
    Q_OBJECT

    static QStringList itemsOf(WindowDriver& app) {
        QStringList items;
        for (const QAction* title : app.window().menuBar()->actions())
            for (const QAction* item : title->menu()->actions())
                if (!item->isSeparator())
                    items << item->text().remove(u'&');
        return items;
    }

private slots:
    void initTestCase() { prepareApplication(); }

    void eachTabHasItsOwnFewItems() {
        WindowDriver app(2);
        const QStringList threeMan = itemsOf(app);
        QVERIFY(threeMan.size() <= 20);
        QVERIFY(threeMan.contains(u"Rematch") && !threeMan.contains(u"Tile faces"));
        app.press(Qt::Key_2, Qt::ControlModifier);
        QVERIFY(!itemsOf(app).contains(u"Rematch") && itemsOf(app).contains(u"Tile faces"));
        app.press(Qt::Key_1, Qt::ControlModifier);
        QCOMPARE(itemsOf(app), threeMan);
    }

    void shortcutsWorkWithoutTheirItems() {
        WindowDriver app(2);
        app.press(Qt::Key_R, Qt::ControlModifier);
        QCOMPARE(app.game().state().rolls, 1);
        app.press(Qt::Key_2, Qt::ControlModifier);
        app.press(Qt::Key_G, Qt::ControlModifier);
        QVERIFY(app.shows("historyTabs"));
    }
};

QTEST_MAIN(MenusTest)
#include "menus_test.moc"
