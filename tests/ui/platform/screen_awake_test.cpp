#include "engine/base/files.h"
#include "tests/support/test_registry.h"
#include "ui/platform/screen_awake.h"

#include <QDBusConnection>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace tablemate;

/// Stands in for Xfce's screen saver, which is the second that is asked.
class FakeScreenSaver : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.xfce.ScreenSaver")

public:
    QList<uint> cookies;

public slots:
    // NOLINTBEGIN(readability-identifier-naming)
    uint Inhibit(const QString& /*program*/, const QString& /*reason*/) { return cookies.emplace_back(++last_); }
    void UnInhibit(uint cookie) { cookies.removeOne(cookie); }
    // NOLINTEND(readability-identifier-naming)

private:
    uint last_ = 40;
};

class ScreenAwakeTest : public QObject {
    Q_OBJECT

private slots:
    void theScreenIsKeptOnForJustAsLongAsIsWanted() {
        const QString daemon = QStandardPaths::findExecutable(u"dbus-daemon"_s);
        if (daemon.isEmpty())
            QSKIP("It needs dbus-daemon, for a bus of its own.");
        const QTemporaryDir folder;
        const QByteArray address = "unix:path=" + QFile::encodeName(folder.filePath(u"bus"_s));
        QCOMPARE(writeFile(folder.filePath(u"bus.conf"_s), "<busconfig><listen>" + address + R"(</listen>
            <policy context="default"><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy>
            </busconfig>)"),
                 QString());
        QProcess bus;
        const auto stopBus = qScopeGuard([&] { bus.kill(), bus.waitForFinished(); });
        bus.start(daemon, {u"--config-file"_s, folder.filePath(u"bus.conf"_s), u"--print-address"_s});
        QVERIFY(bus.waitForReadyRead());
        qputenv("DBUS_SESSION_BUS_ADDRESS", address);

        FakeScreenSaver saver;
        QDBusConnection desktop = QDBusConnection::connectToBus(QString::fromUtf8(address), u"desktop"_s);
        QVERIFY(desktop.registerObject(u"/org/xfce/ScreenSaver"_s, &saver, QDBusConnection::ExportAllSlots));
        QVERIFY(desktop.registerService(u"org.xfce.ScreenSaver"_s));
        ui::ScreenAwake awake;
        for (const uint cookie : {41U, 42U}) {
            awake.setWanted(true);
            QTRY_COMPARE(saver.cookies, QList{cookie});
            awake.setWanted(false);
            QTRY_VERIFY(saver.cookies.isEmpty());
        }
    }
};

TABLEMATE_TEST(ScreenAwakeTest)
#include "screen_awake_test.moc"
