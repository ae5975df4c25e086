#include "tests/support/test_registry.h"
#include "tests/support/tour.h"

#include <QAccessible>
#include <QTest>

using namespace tablemate;
using namespace tablemate::test;

/// What a screen reader is told.
class SpeechTest : public QObject {
    Q_OBJECT

    static QStringList& heard() {
        static QStringList all;
        return all;
    }

#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    void listen() {
        QAccessible::installUpdateHandler([](QAccessibleEvent* event) {
            if (event->type() == QAccessible::Announcement)
                heard() << static_cast<QAccessibleAnnouncementEvent*>(event)->message();
        });
    }
#else
    // With no reader running, Qt tells nobody that a notification was shown.
    void listen() { qApp->installEventFilter(this); }

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::Show && watched->isWidgetType())
            if (const auto* shown = QAccessible::queryAccessibleInterface(watched);
                shown->role() == QAccessible::Notification)
                heard() << shown->text(QAccessible::Name);
        return false;
    }
#endif

    static QString after(WindowDriver& app, const char* keys) {
        app.front();
        heard().clear();
        app.type(keys);
        return heard().join(u'|');
    }

private slots:
    void initTestCase() {
        prepareApplication();
        listen();
    }

    void playIsSpokenOnce() {
        WindowDriver app(3);
        app.press(Qt::Key_B, Qt::ControlModifier);
        QCOMPARE(after(app, "16"), u"1 and 6. Seven: Cy, on Ana’s left, +1. Ana rolls again."_s);
        QCOMPARE(after(app, "16"), u"1 and 6. Seven: Cy, on Ana’s left, +1. Ana rolls again."_s);
        QCOMPARE(after(app, "x"), u"No pick is due. The last roll was 1-6."_s);
        heard().clear();
        app.clock().advance(threeman::Remark().lasts.value_or(0));
        app.front();
        QCOMPARE(heard(), QStringList());
        QCOMPARE(after(app, "\b"), u"That key had not counted, so nothing was undone."_s);
        QCOMPARE(after(app, "\b"), u"Undid Ana’s 1-6."_s);
        QCOMPARE(after(app, "*"), u"Who has the dice?"_s);
        QCOMPARE(after(app, "\n"), u"Ben, 0 points, chosen: Enter confirms."_s);
    }

    void aVerdictIsSpoken() {
        WindowDriver app;
        app.press(Qt::Key_2, Qt::ControlModifier);
        app.type("11122245888");
        QVERIFY(after(app, "9").startsWith(u"12 of 13 tiles."));
        QVERIFY(after(app, "9").startsWith(u"Ready: 3 or 6 wins."));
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
