#include "tests/support/probed_program.h"
#include "tests/support/raw_client.h"
#include "tests/support/test_registry.h"

#include <QTcpServer>
#include <QTemporaryDir>
#include <QTest>

#include <list>

using namespace tablemate;
using namespace tablemate::test;

/// The real program, on a real socket.
class PhonesFlagTest : public QObject {
    Q_OBJECT

private slots:
    void itPrintsTwoLinksThatWork() {
        const QTemporaryDir home;
        ProbedProgram program(APP_PATH, {u"--phones"_s, u"127.0.0.1:0"_s, u"--players=Ana,Ben"_s}, home.path(), false);
        for (const auto& [word, canPlay] : {std::pair("watch", "false"), std::pair("play", "true")}) {
            const QByteArrayList words = program.nextLine().split(' ');
            QCOMPARE(words.value(0), word);
            const QUrl link(QString::fromUtf8(words.value(1)));
            QCOMPARE(link.host(), u"127.0.0.1"_s);
            RawClient phone(link.port());
            QCOMPARE(phone.get(link.path().toUtf8()), 200);
            QTRY_VERIFY(phone.received.contains(QByteArray(R"("canPlay":)") + canPlay));
            QVERIFY(phone.received.contains("Content-Security-Policy: default-src 'none'"));
        }
    }

#ifdef Q_OS_LINUX
    void idleConnectionsLeaveRoomForSaving() {
        const QTemporaryDir home;
        ProbedProgram program("/bin/sh",
                              {u"-c"_s, uR"(ulimit -n 256 && exec "$0" --phones 127.0.0.1:0 --players Ana,Ben)"_s,
                               QString::fromUtf8(APP_PATH)},
                              home.path(), false);
        const QUrl link(QString::fromUtf8(program.nextLine().split(' ').value(1)));
        std::list<RawClient> crowd;
        for (quint32 count = 0; count < 300; ++count)
            crowd.emplace_back(link.port(), QHostAddress(0x7F00'0001 + count % 10)).get(link.path().toUtf8());
        const qsizetype openFiles =
            QDir(u"/proc/%1/fd"_s.arg(program.id())).entryList(QDir::AllEntries | QDir::System).size();
        QVERIFY2(openFiles > 128 && openFiles < 200, qPrintable(toText(openFiles)));
    }
#endif

    void aPlaceThatCannotBeUsedIsNamed() {
        const QTemporaryDir home;
        QTcpServer other;
        QVERIFY(other.listen(QHostAddress::LocalHost));
        for (const QString& place : {u"8080"_s, u"127.0.0.999:80"_s, u"127.0.0.1:"_s + toText(other.serverPort())}) {
            const auto [status, said] = ProbedProgram(APP_PATH, {u"--phones"_s, place}, home.path(), false).outcome();
            QCOMPARE(status, 1);
            QVERIFY2(said.contains(place.section(u':', 0, 0).toUtf8()), said.constData());
        }
    }
};

TABLEMATE_TEST(PhonesFlagTest)
#include "phones_test.moc"
