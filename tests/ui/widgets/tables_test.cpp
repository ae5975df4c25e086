#include "tests/support/ma_jan_driver.h"
#include "tests/support/model_watch.h"
#include "tests/support/test_registry.h"
#include "tests/support/tour.h"

#include <QClipboard>
#include <QTest>

using namespace tablemate;
using namespace tablemate::test;

class TablesTest : public QObject {
    Q_OBJECT

    static QString copied(WindowDriver& app) {
        QGuiApplication::clipboard()->setText(u"as it was"_s);
        app.press(Qt::Key_C, Qt::ControlModifier);
        return QGuiApplication::clipboard()->text();
    }

private slots:
    void initTestCase() { prepareApplication(); }

    void everyModelIsSoundAndCopyingNeverFails() {
        ModelWatch models;
        models.leftOut << u"hands"_s; // The tester would visit a million cells. It has a test of its own.
        WindowDriver app;
        tour(app, [&](const QString&) {
            for (QTableView* table : app.front().findChildren<QTableView*>()) {
                if (table->isVisible()) {
                    const QPersistentModelIndex current = table->currentIndex();
                    table->selectionModel()->clearCurrentIndex();
                    QTest::keyClick(table, Qt::Key_C, Qt::ControlModifier);
                    table->selectionModel()->setCurrentIndex(current, QItemSelectionModel::NoUpdate);
                }
            }
        });
        for (const QString& name :
             u"standings log scoreSheet pastGames people answers gallery levelScores"_s.split(u' '))
            QVERIFY2(models.watched.contains(name), qPrintable(name));
    }

    void theModelOfBrowseIsSound() {
        MaJanDriver app(MaJanDriver::Browse);
        app.choose("browseSize", 3);
        QTRY_COMPARE_WITH_TIMEOUT(app.text("handCount"), u"715 hands"_s, 60'000);
        const QAbstractItemModelTester tester(app.find<QTableView>("hands").model());
        app.enter("heldField", "111");
        QTRY_COMPARE(app.text("handCount"), u"10 hands"_s);
        app.enter("heldField", "x");
        QCOMPARE(app.column("hands"), QStringList());
    }

    void aRowIsCopiedWithItsNamesAsText() {
        WindowDriver app;
        app.type("=1+1\nBen\n\n");
        app.type("16-b");
        app.type("-b");
        app.clickRow("standings", 0, 1);
        QCOMPARE(copied(app).section(u'\t', 0, 2), u"1\tBen\t-1"_s);
        app.clickRow("standings", 1, 1);
        QCOMPARE(copied(app).section(u'\t', 0, 2), u"2\t'=1+1\t0"_s);
        app.press(Qt::Key_Escape);
        app.clickRow("log", 0);
        QCOMPARE(copied(app), u"Points by hand. Ben −1."_s);
    }

    void withNoRowNothingIsCopied() {
        WindowDriver app(2);
        for (const auto& [tab, list] : {std::pair(0, "log"), std::pair(1, "scoreSheet")}) {
            app.clickTab("details", tab);
            app.click(list);
            QCOMPARE(copied(app), u"as it was"_s);
        }
    }
};

TABLEMATE_TEST(TablesTest)
#include "tables_test.moc"
