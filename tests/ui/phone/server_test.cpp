#include "engine/base/text.h"
#include "tests/support/raw_client.h"
#include "tests/support/test_registry.h"
#include "ui/phone/network/server.h"
#include "ui/phone/network/system_network.h"

#include <QRegularExpression>
#include <QTest>

#include <list>

using namespace tablemate;
using namespace tablemate::phone;
using namespace tablemate::test;
using namespace std::chrono_literals;

/// The limits, over real sockets on loopback.
class ServerTest : public QObject {
    Q_OBJECT

    static void echo(const HttpRequest& request, const Reply& reply) {
        reply({Status::Ok, "text/plain", '<' + request.target + request.body + '>'});
    }
    static Server serve(Limits limits = {}, Handler handler = echo) {
        return {u"127.0.0.1"_s, 0, std::move(handler), limits};
    }

private slots:
    void requestsAreReadHoweverTheyAreCut() {
        const Server server = serve();
        const QByteArray three =
            "GET /a HTTP/1.1\r\n\r\nPOST /b HTTP/1.1\r\nContent-Length: 2\r\n\r\nxy"
            "POST /c HTTP/1.1\r\nTransfer-Encoding: chunked\r\nConnection: close\r\n\r\n1\r\nz\r\n0\r\n\r\n";
        for (const qsizetype step : {1, 7, 1000}) {
            RawClient client(server.port());
            for (qsizetype at = 0; at < three.size(); at += step) {
                client.send(three.mid(at, step));
                QCoreApplication::processEvents();
            }
            QVERIFY(client.getsDropped());
            QVERIFY2(QString::fromLatin1(client.received).contains(QRegularExpression(u"(?s)</a>.*</bxy>.*</cz>$"_s)),
                     client.received.constData());
        }
    }

    void aRequestThatCameBeforeItsConnectionWasAcceptedIsAnswered() {
        Server server = serve();
        RawClient client(server.port());
        client.send("GET /early HTTP/1.1\r\n\r\n");
        QVERIFY(server.waitForNewConnection(30'000));
        QVERIFY(server.findChild<QTcpSocket*>()->waitForReadyRead());
        QTRY_VERIFY(client.received.endsWith("</early>"));
    }

    void badRequestsAreRefused_data() {
        QTest::addColumn<QByteArray>("request");
        QTest::addColumn<int>("status");
        QTest::newRow("not HTTP") << QByteArray("\x16\x03\x01 hello\r\n\r\n") << 400;
        QTest::newRow("long header") << QByteArray("GET / HTTP/1.1\r\nA: " + QByteArray(9000, 'a') + "\r\n\r\n") << 413;
        QTest::newRow("long target") << QByteArray("GET /" + QByteArray(9000, 'a')) << 413;
        QTest::newRow("long body") << QByteArray("POST / HTTP/1.1\r\nContent-Length: 1025\r\n\r\n") << 413;
        QTest::newRow("endless chunk header")
            << ("POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n1;" + QByteArray(20'000, 'a')).left(16'384)
            << 413;
    }

    void badRequestsAreRefused() {
        QFETCH(const QByteArray, request);
        const Server server = serve();
        RawClient client(server.port());
        client.send(request);
        QVERIFY(client.getsDropped());
        QTEST(client.received.mid(9, 3).toInt(), "status");
    }

    void silentAndSlowClientsAreDropped() {
        const Server server = serve({.transferTime = 200ms, .idleTime = 1h});
        const RawClient silent(server.port());
        RawClient slow(server.port());
        slow.send("GET /");
        for (int sent = 0; sent < 1000 && slow.isOpen(); ++sent) {
            slow.send("a");
            QTest::qWait(20);
        }
        QVERIFY(!slow.isOpen());
        QVERIFY(silent.getsDropped());
    }

    void anIdleClientIsDropped() {
        const Server server = serve({.transferTime = 1h, .idleTime = 100ms});
        RawClient idle(server.port());
        QCOMPARE(idle.get("/"), 200);
        QVERIFY(idle.getsDropped());
    }

    void aClientThatNeverReadsHoldsOneAnswerAndIsDropped() {
        int answers = 0;
        const Server server = serve({.transferTime = 500ms}, [&](const HttpRequest&, const Reply& reply) {
            ++answers;
            reply({Status::Ok, {}, QByteArray(64 << 20, 'a')});
        });
        RawClient deaf(server.port());
        deaf.stopReading();
        deaf.send(QByteArray("GET / HTTP/1.1\r\n\r\n").repeated(50));
        QTRY_VERIFY(answers > 0);
        QTRY_COMPARE(server.connectionCount(), 0);
        QVERIFY(answers <= 2); // Windows takes one write whole, whatever its size.
    }

    void aFloodIsCutOff() {
        int answers = 0;
        const Server server = serve({.requestsPerSecond = 0, .requestsInABurst = 10},
                                    [&](const HttpRequest& request, const Reply& reply) {
                                        ++answers;
                                        echo(request, reply);
                                    });
        RawClient flood(server.port());
        flood.send(QByteArray("GET / HTTP/1.1\r\n\r\n").repeated(500));
        QVERIFY(flood.getsDropped());
        QCOMPARE(RawClient(server.port()).get("/"), 0);
        QCOMPARE(answers, 9);
    }

    void strangersCannotCrowdTheTableOut_data() {
        QTest::addColumn<int>("inAll");
        QTest::addColumn<int>("perAddress");
        QTest::newRow("in all") << 4 << 99;
        QTest::newRow("for one address") << 99 << 4;
    }

    void strangersCannotCrowdTheTableOut() {
        QFETCH(const int, inAll);
        QFETCH(const int, perAddress);
        const Server server = serve({.connections = inAll, .connectionsPerAddress = perAddress, .transferTime = 1h});
        RawClient first(server.port());
        QCOMPARE(first.get("/"), 200);
        std::list<RawClient> others;
        for (int count = 0; count < 12; ++count)
            others.emplace_back(server.port());
        for (int count = 0; count < 3; ++count)
            QCOMPARE(others.emplace_back(server.port()).get("/"), 200);
        QCOMPARE(server.connectionCount(), 4);
        QCOMPARE(RawClient(server.port()).get("/"), 0);
        QCOMPARE(first.get("/"), 200);
    }

    void aLateAnswerToAClientThatHasGoneIsHarmless() {
        Reply kept;
        const Server server = serve({}, [&](const HttpRequest&, Reply reply) { kept = std::move(reply); });
        {
            RawClient client(server.port());
            client.send("GET / HTTP/1.1\r\n\r\n");
            QTRY_VERIFY(kept);
        }
        QTRY_COMPARE(server.connectionCount(), 0);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        kept({});
    }

    void addressesAreRankedByHowLikelyTheyReachAPhone() {
        const auto kind = [](QNetworkInterface::InterfaceType type, const char* name, const char* number) {
            return kindOfAddress(type, QString::fromUtf8(name), QHostAddress(QString::fromUtf8(number)));
        };
        using enum QNetworkInterface::InterfaceType;
        QCOMPARE(kind(Wifi, "wlp3s0", "192.168.1.5"), Address::Kind::WiFi);
        QCOMPARE(kind(Ethernet, "enp0s1", "10.0.0.5"), Address::Kind::Cable);
        QCOMPARE(kind(Ethernet, "docker0", "172.17.0.1"), Address::Kind::Virtual);
        QCOMPARE(kind(Ethernet, "vEthernet (WSL)", "172.20.0.1"), Address::Kind::Virtual);
        QCOMPARE(kind(Wifi, "Wi-Fi", "169.254.3.4"), Address::Kind::Virtual);
        QCOMPARE(kind(Loopback, "lo", "127.0.0.1"), Address::Kind::ThisComputer);
    }
};

TABLEMATE_TEST(ServerTest)
#include "server_test.moc"
