#include "tests/support/test_registry.h"
#include "tests/support/tour.h"

#include <QClipboard>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTest>

using namespace tablemate;
using namespace tablemate::test;

class PastingTest : public QObject {
    Q_OBJECT

    static void paste(WindowDriver& app, const QString& text) {
        if (text.isNull())
            QGuiApplication::clipboard()->clear();
        else
            QGuiApplication::clipboard()->setText(text);
        app.press(Qt::Key_V, Qt::ControlModifier);
    }

private slots:
    void initTestCase() { prepareApplication(); }

    void aScenarioBoxKeepsItsTextThroughAnEmptyOrHugePaste() {
        WindowDriver app;
        app.press(Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier);
        app.type("1 2");
        paste(app, {});
        paste(app, QString(1'000'000, u'7'));
        QCOMPARE(app.find<QPlainTextEdit>("rolls1").toPlainText(), u"1 2"_s);
        QVERIFY(app.text("rolls1Error").startsWith(u"That is too long"));
        paste(app, QString(99'000, u'7'));
        QVERIFY(app.text("rolls1Error").contains(u"too large"));
    }

    void aWholeScenarioThatIsTooLongToShowIsPlayed() {
        WindowDriver app;
        app.press(Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier);
        paste(app, u"{%1} {%2} {0} 2"_s.arg(u"1,"_s.repeated(30'000), u"6,"_s.repeated(30'000)));
        app.click("toEnd");
        QCOMPARE(app.standings(), u"Player 0 0, Player 1 30000"_s);
    }

    void noFieldMindsAnEmptyOrHugePaste() {
        int fields = 0;
        WindowDriver app;
        tour(app, [&](const QString& stop) {
            for (const QPointer<QLineEdit> field : app.front().findChildren<QLineEdit*>()) {
                if (field == nullptr || !field->isVisible() || !field->isEnabled())
                    continue;
                const QPointer<QWidget> focused = QApplication::focusWidget();
                const QString before = field->text();
                const QSize size = app.front().size();
                field->setFocus();
                field->deselect();
                paste(app, {});
                QCOMPARE(field->text(), before);
                paste(app, QString(1'000'000, u'7'));
                app.front().grab();
                QVERIFY2(app.front().width() == size.width(), qPrintable(stop + u": "_s + field->objectName()));
                if (field->text() != before)
                    app.press(Qt::Key_Z, Qt::ControlModifier);
                if (focused != nullptr)
                    focused->setFocus();
                ++fields;
            }
        });
        QVERIFY(fields > 10);
    }
};

TABLEMATE_TEST(PastingTest)
#include "pasting_test.moc"
