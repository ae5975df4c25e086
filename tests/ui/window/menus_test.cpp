#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"

#include <QMenuBar>
#include <QTest>

using namespace tablemate;
using namespace tablemate::test;

class MenusTest : public QObject {
    Q_OBJECT

    /// With `depth` 0, only the items of the menu itself. Each one more goes into the next level of submenus.
    static QStringList itemsOf(const QWidget& menu, int depth) {
        QStringList items;
        for (const QAction* item : menu.actions()) {
            if (!item->isSeparator() && item->isVisible())
                items << item->text().remove(u'&');
            if (item->menu() != nullptr && depth > 0)
                items << itemsOf(*item->menu(), depth - 1);
        }
        return items;
    }

    static QStringList itemsOf(WindowDriver& app) { return itemsOf(*app.window().menuBar(), 2); }

private slots:
    void initTestCase() { prepareApplication(); }

    void eachTabHasItsOwnFewItems() {
        WindowDriver app(2);
        const QStringList threeMan = itemsOf(app);
        const QMenuBar& bar = *app.window().menuBar();
        QVERIFY(itemsOf(bar, 1).size() - itemsOf(bar, 0).size() <= 20);
        QVERIFY2(threeMan.size() <= 50, qPrintable(threeMan.join(u", ")));
        QCOMPARE(itemsOf(bar, 3), threeMan);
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

TABLEMATE_TEST(MenusTest)
#include "menus_test.moc"
