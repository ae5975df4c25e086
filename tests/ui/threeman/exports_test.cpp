#include "engine/base/files.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QTest>

using namespace tablemate;
using namespace tablemate::test;

class ExportsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void exportsAreWritten() {
        WindowDriver app(2);
        app.type("16");
        const auto exportAs = [&](int kind, const char* name, const char* suffix) {
            app.press(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
            app.choose("fileTypeCombo", kind);
            app.find<QLineEdit>("fileNameEdit").setText(app.path(name));
            dynamic_cast<QDialog&>(app.front()).accept();
            app.front();
            return readFile(app.path(name) + QString::fromUtf8(suffix));
        };
        QCOMPARE(exportAs(0, "copy", ".threeman"), readFile(app.gameFiles().first()));
        QVERIFY(exportAs(1, "sheet", ".csv").endsWith("1,Ana,1,6,0,1\r\n"));
        QVERIFY(exportAs(2, "events.csv", "").contains("Seven"));
        QCOMPARE(QImage::fromData(exportAs(0, "result.PNG", "")).size(), QSize(1800, 1300));
    }

    void anAddedSuffixReplacesNoFileUnasked() {
        WindowDriver app(2);
        QCOMPARE(writeFile(app.path("friday.threeman"), "last week"), QString());
        const auto saveAsFriday = [&] {
            app.press(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
            app.find<QLineEdit>("fileNameEdit").setText(app.path("friday"));
            dynamic_cast<QDialog&>(app.front()).accept();
        };
        saveAsFriday();
        QCOMPARE(app.front().windowTitle(), u"Replace friday.threeman?"_s);
        app.press(Qt::Key_Return);
        app.press(Qt::Key_Escape);
        QCOMPARE(readFile(app.path("friday.threeman")), "last week");
        saveAsFriday();
        app.click("confirm");
        QCOMPARE(readFile(app.path("friday.threeman")), readFile(app.gameFiles().first()));
    }

    void anExportHasTheRollsThatCameWhileItWasNamed() {
        WindowDriver app(2);
        app.press(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
        app.rollByPhone(1, 6);
        app.find<QLineEdit>("fileNameEdit").setText(app.path("copy.threeman"));
        dynamic_cast<QDialog&>(app.front()).accept();
        app.front();
        QCOMPARE(readFile(app.path("copy.threeman")), readFile(app.gameFiles().first()));
    }
};

TABLEMATE_TEST(ExportsTest)
#include "exports_test.moc"
