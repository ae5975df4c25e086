#include "engine/base/text.h"
#include "tests/support/test_registry.h"
#include "ui/sound/caller.h"

#include <QLocalServer>
#include <QLocalSocket>
#include <QTemporaryDir>
#include <QTest>
#include <QThread>

using namespace tablemate;
using ui::Caller;

namespace {

/// Stands in for Speech Dispatcher. It notes what it is told, and ends a call only when asked to.
class FakeDispatcher : public QObject {
public:
    explicit FakeDispatcher(const QString& path) {
        server_.listen(path);
        connect(&server_, &QLocalServer::newConnection, this, [this] {
            client_ = server_.nextPendingConnection();
            connect(client_, &QLocalSocket::readyRead, this, [this] {
                while (client_->canReadLine())
                    client_->write(answerTo(client_->readLine().trimmed()));
            });
        });
    }

    void endCall() {
        if (!spoken.isEmpty())
            client_->write("702-1\r\n702-1\r\n702 END\r\n");
    }

    QByteArrayList commands;
    QByteArrayList spoken;

private:
    QByteArray answerTo(const QByteArray& line) {
        if (isReceiving_ && line != ".") {
            spoken << line;
            return {};
        }
        if (std::exchange(isReceiving_, line.toUpper() == "SPEAK"))
            return "225-1\r\n225 OK\r\n701-1\r\n701-1\r\n701 BEGIN\r\n";
        commands << line;

        if (line.startsWith("LIST OUTPUT_MODULES"))
            return "250-fake\r\n250 OK\r\n";
        if (line.startsWith("LIST SYNTHESIS_VOICES"))
            return "249-Voice\ten-US\tnone\r\n249 OK\r\n";
        if (line.startsWith("GET"))
            return line == "GET OUTPUT_MODULE" ? "251-fake\r\n251 OK\r\n" : "251-0\r\n251 OK\r\n";
        return line.startsWith("HISTORY") ? "245-1\r\n245 OK\r\n" : "200 OK\r\n";
    }

    QLocalServer server_;
    QLocalSocket* client_ = nullptr;
    bool isReceiving_ = false;
};

} // namespace

class CallerTest : public QObject {
    Q_OBJECT

private slots:
    void theAccentDoesNotDependOnTheOrderOffered() {
        const auto best = [](const QString& offered, const QString& user) {
            QList<QLocale> locales;
            for (const QString& name : offered.split(u' '))
                locales << QLocale(name);
            const std::optional<QLocale> found = Caller::bestAccent(locales, QLocale(u"en"_s), QLocale(user));
            std::ranges::reverse(locales);
            const bool isSteady = found == Caller::bestAccent(locales, QLocale(u"en"_s), QLocale(user));
            return isSteady ? found.value_or(QLocale::c()).name() : u"it varies"_s;
        };
        QCOMPARE(best(u"en_JM en_GB en_US de_DE"_s, u"en_GB"_s), u"en_GB"_s);
        QCOMPARE(best(u"en_JM en_GB en_US de_DE"_s, u"de_DE"_s), u"en_US"_s);
        QCOMPARE(best(u"en_JM en_GB"_s, u"de_DE"_s), u"en_GB"_s);
        QCOMPARE(best(u"de_DE"_s, u"de_DE"_s), u"C"_s);
    }

    void aNameStaysText() {
        QCOMPARE(Caller::plainFor(u"sapi"_s, u"Jo <3 & Al"_s), u"Jo &lt;3 &amp; Al"_s);
        QCOMPARE(Caller::plainFor(u"speechd"_s, u"Jo <3"_s), u"Jo <3"_s);
    }

    void aCallNeverCancelsSpeech_data() {
        QTest::addColumn<QString>("locale");
        QTest::addColumn<QByteArrayList>("heard");
        QTest::newRow("with a voice") << u"en_US"_s << QByteArrayList{"One", "Three"};
        QTest::newRow("with an engine that fails to start") << u"zu_ZA"_s << QByteArrayList();
    }

    void aCallNeverCancelsSpeech() {
        QFETCH(const QString, locale);
        QFETCH(const QByteArrayList, heard);
        QLocale::setDefault(QLocale(locale));
        if (!QTextToSpeech::availableEngines().contains(u"speechd"))
            QSKIP("This Qt has no engine for Speech Dispatcher.");
        const QTemporaryDir folder;
        FakeDispatcher dispatcher(folder.filePath(u"socket"_s));
        qputenv("SPEECHD_ADDRESS", "unix_socket:" + QFile::encodeName(folder.filePath(u"socket"_s)));
        QThread thread;
        auto* caller = new Caller;
        caller->moveToThread(&thread);
        connect(&thread, &QThread::finished, caller, &QObject::deleteLater);
        thread.start();
        const auto say = [&](const QString& words) {
            QMetaObject::invokeMethod(caller, [=] {
                caller->chooseVoice(QLocale(u"en"_s));
                caller->say(words, 1);
            });
            QTest::qWait(300); // For the call to begin.
        };
        say(u"One"_s);
        QTRY_COMPARE(dispatcher.spoken, heard.mid(0, 1));
        QTest::qWait(300);
        say(u"Two"_s);
        say(u"Three"_s);
        dispatcher.endCall();
        QTRY_COMPARE(dispatcher.spoken, heard);
        QTest::qWait(300);
        dispatcher.endCall();
        QTest::qWait(300);
        thread.quit();
        QTRY_VERIFY(thread.isFinished());
        QCOMPARE(dispatcher.spoken, heard);
        QVERIFY(!dispatcher.commands.join('\n').toUpper().contains("\nCANCEL"));
    }
};

TABLEMATE_TEST(CallerTest)
#include "caller_test.moc"
