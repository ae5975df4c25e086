#include "tests/support/test_list.h"
#include "tests/support/tour.h"

#include <QAccessible>

using namespace tablemate;
using namespace tablemate::test;

/// What a screen reader is told.
class SpeechTest : public QObject {
    Q_OBJECT

    static QStringList& heard() {
        static QStringList all;
        return all;
    }

    static void listen(QAccessibleEvent* event) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
        if (event->type() == QAccessible::Announcement)
            heard() << static_cast<QAccessibleAnnouncementEvent*>(event)->message();
#else
        if (event->type() == QAccessible::ObjectShow &&
            event->accessibleInterface()->role() == QAccessible::Notification)
            heard() << event->accessibleInterface()->text(QAccessible::Name);
#endif
    }

    static QString after(WindowDriver& app, const char* keys) {
        app.front();
        heard().clear();
        app.type(keys);
        return heard().join(u'|');
    }

private slots:
    void initTestCase() {
        prepareApplication();
        QAccessible::installUpdateHandler(listen);
    }

    void playIsSpokenOnce() {
        WindowDriver app(3);
        app.press(Qt::Key_B, Qt::ControlModifier);
        QCOMPARE(after(app, "16"), u"1 and 6. Seven: Cy, on Ana’s left, +1. Ana rolls again."_s);
        QCOMPARE(after(app, "16"), u"1 and 6. Seven: Cy, on Ana’s left, +1. Ana rolls again."_s);
        QCOMPARE(after(app, "x"), u"No pick is due. The last roll was 1-6."_s);
        heard().clear();
        app.clock().advance(threeman::TurnInput::kRemarkTime);
        app.front();
        QCOMPARE(heard(), QStringList());
        QCOMPARE(after(app, "\b"), u"Undid Ana’s 1-6."_s);
        QCOMPARE(after(app, "*"), u"Who has the dice?"_s);
        QCOMPARE(after(app, "\n"), u"Ben, 0 points, key B, chosen: Enter confirms."_s);
    }

    void aVerdictIsSpoken() {
        WindowDriver app;
        app.press(Qt::Key_2, Qt::ControlModifier);
        app.type("459");
        QVERIFY(after(app, "9").startsWith(u"Ready: 2 winning digits."));
    }

    void nothingCarriesMarkup() {
        WindowDriver app;
        QStringList marked;
        tour(app, [&](const QString&) {
            for (QWidget* widget : app.front().findChildren<QWidget*>())
                for (const QAccessible::Text part : {QAccessible::Name, QAccessible::Description})
                    if (const QString text = QAccessible::queryAccessibleInterface(widget)->text(part);
                        text.contains(u"<qt>"))
                        marked << text;
        });
        QCOMPARE(marked, QStringList());
    }
};

TABLEMATE_TEST(SpeechTest)
#include "speech_test.moc"
