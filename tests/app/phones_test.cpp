#include "tests/support/probed_program.h"
#include "tests/support/raw_client.h"
#include "tests/support/test_list.h"

#include <QTcpServer>
#include <QTemporaryDir>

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
