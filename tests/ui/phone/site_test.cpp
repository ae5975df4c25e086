#include "tests/support/random_game.h"
#include "tests/support/scorekeeper_driver.h"
#include "tests/support/test_list.h"
#include "tests/support/window_driver.h"
#include "ui/phone/site.h"
#include "ui/phone/snapshot.h"
#include "ui/style/theme.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

using namespace tablemate;
using namespace tablemate::phone;
using namespace tablemate::test;
using namespace tablemate::threeman;

/// A site with no sockets, and a phone that asks it.
struct SharedTable : ScorekeeperDriver {
    using ScorekeeperDriver::ScorekeeperDriver;

    HttpResponse ask(const QByteArray& method, const QString& target, const QByteArray& body = {}) {
        HttpResponse response{Status::NoContent};
        site.handle({method, target.toUtf8(), body}, [&](const HttpResponse& given) { response = given; });
        return response;
    }
    QJsonObject get(const QString& name) {
        return QJsonDocument::fromJson(ask("GET", u'/' + secrets.watch + u'/' + name).body).object();
    }
    QString position() { return get(u"snapshot"_s)[u"position"].toString(); }
    QByteArray request(const QByteArray& entry, const QString& at = {}) {
        return R"({"phone":"p","id":")" + QByteArray::number(++requests) + R"(","position":")" +
               (at.isEmpty() ? position() : at).toUtf8() + R"(","entry":)" + entry + '}';
    }
    QJsonObject post(const QByteArray& body) {
        return QJsonDocument::fromJson(ask("POST", u'/' + secrets.play + u"/enter"_s, body).body).object();
    }
    bool takes(const QByteArray& entry) { return post(request(entry))[u"taken"].toBool(); }

    LinkSecrets secrets;
    Site site{scorekeeper(), clock(), secrets};
    int requests = 0;
};

namespace {

constexpr auto kRoll = R"({"type":"roll","die1":4,"die2":5})";
constexpr auto kUndo = R"({"type":"undo"})";

QByteArray compact(const QJsonValue& object) {
    return QJsonDocument(object.toObject()).toJson(QJsonDocument::Compact);
}

} // namespace

class SiteTest : public QObject {
    Q_OBJECT

private slots:
    void withoutAKeyNothingIsGivenOut() {
        SharedTable table(3);
        const QString key = table.secrets.play;
        const QByteArray nothing = table.ask("GET", u"/"_s).body;
        QVERIFY(!nothing.contains("Ana") && nothing.contains("no longer works"));
        for (const QString& target :
             QStringList{u""_s, u"/snapshot"_s, u"//snapshot"_s, u'/' + key.chopped(1) + u"/snapshot"_s,
                         u'/' + key + u"x/snapshot"_s, u"/?/"_s + key, key + u'/' + key + u'/',
                         u'/' + key + u"/../page.css"_s}) {
            QCOMPARE(table.ask("GET", target).status, Status::NotFound);
            QCOMPARE(table.ask("GET", target).body, nothing);
        }
        for (const QString& name :
             {u"tsconfig.json"_s, u"..%2Fphone%2Fpage.css"_s, u"expired.html"_s, u"why?player=3"_s, u"why?player=-1"_s})
            QCOMPARE(table.ask("GET", u'/' + key + u'/' + name).status, Status::BadRequest);
        QCOMPARE(table.ask("GET", u'/' + key).status, Status::Redirect);
        QVERIFY(LinkSecrets().areSound() && LinkSecrets().play != key);
    }

    void theWatchLinkChangesNothing() {
        SharedTable table(3);
        QCOMPARE(table.ask("POST", u'/' + table.secrets.watch + u"/enter"_s, table.request(kRoll)).status,
                 Status::Forbidden);
        QCOMPARE(table.game().timeline().size(), 0);
        const QByteArray page = table.ask("GET", u'/' + table.secrets.watch + u'/').body;
        QVERIFY(page.contains(R"("canPlay":false)") && !page.contains(table.secrets.play.toUtf8()));
    }

    void theSecondEntryForAPositionIsToldWhatCameFirst() {
        SharedTable table(3);
        const QString start = table.position();
        table.type("26");
        const QJsonObject answer = table.post(table.request(kRoll, start));
        QCOMPARE(answer[u"message"].toString(), u"Not entered: Ana’s 2-6 came first."_s);
        QCOMPARE(table.game().state().rolls, 1);
    }

    void aResentRequestNeverCountsTwice() {
        SharedTable table(3);
        const QByteArray request = table.request(kRoll);
        QVERIFY(table.post(request)[u"taken"].toBool());
        QVERIFY(table.post(request)[u"taken"].toBool());
        QVERIFY(table.takes(kUndo));
        for (int count = 0; count < 300; ++count)
            QVERIFY(!table.takes("{}"));
        QVERIFY(!table.post(request)[u"taken"].toBool());
        QCOMPARE(table.game().state().rolls, 0);
    }

    void aStaleUndoTakesBackNothing() {
        SharedTable table(3);
        table.type("45");
        const QString seen = table.position();
        table.type("\b26");
        QCOMPARE(table.post(table.request(kUndo, seen))[u"message"].toString(),
                 u"Nothing was undone: the game has moved on meanwhile."_s);
        QCOMPARE(table.game().state().rolls, 1);
    }

    void anEntryForTheLastGameIsNotTakenByItsRematch() {
        SharedTable table(3);
        const QByteArray request = table.request(kRoll);
        table.store().rematch();
        QVERIFY(!table.post(request)[u"taken"].toBool());
        QCOMPARE(table.get(u"snapshot"_s)[u"prompt"].toString(), u"Ben rolls"_s);
    }

    void phonesOnlyPlay() {
        SharedTable table(3);
        table.type("+a");
        for (const char* entry : {kUndo, R"({"type":"end"})", R"({"type":"adjust","player":0,"points":-1,"reason":""})",
                                  R"({"type":"roll","die1":7,"die2":1})", R"({"type":"roll","die1":1.5})",
                                  R"({"type":"pick","player":99})", R"({"type":"press","rule":-1})", "3"}) {
            const QJsonObject answer = table.post(table.request(entry));
            QVERIFY2(!answer[u"taken"].toBool() && !answer[u"message"].toString().isEmpty(), entry);
        }
        QCOMPARE(table.game().timeline().size(), 1);
    }

    /// A phone that knows no rules can play any game to its end.
    void whateverThePadOffersIsTaken() {
        int splits = 0;
        for (unsigned seed = 0; seed < 25; ++seed) {
            RandomGame random(seed);
            SharedTable table;
            table.store().start(random.setup());
            for (int turn = 0; turn < 60; ++turn) {
                const QJsonObject pad = table.get(u"snapshot"_s)[u"pad"].toObject();
                QByteArrayList offered;
                if (pad[u"takesDice"].toBool())
                    offered.fill(compact(QJsonObject{{u"type"_s, u"roll"_s},
                                                     {u"die1"_s, 1 + random.below(6)},
                                                     {u"die2"_s, 1 + random.below(6)}}),
                                 9);
                const bool split = pad.contains(u"splitPrompt") && random.below(2) == 0;
                for (const auto& seat : pad[u"seats"].toArray())
                    offered << compact(
                        QJsonObject{{u"type"_s, u"pick"_s}, {u"player"_s, seat.toInt()}, {u"split"_s, split}});
                QVERIFY(!offered.isEmpty() || table.game().state().ended);
                for (const auto& button : pad[u"buttons"].toArray())
                    offered << compact(button.toObject()[u"entry"]);
                if (pad[u"canUndo"].toBool())
                    offered << kUndo;
                const QByteArray entry = offered.value(random.below(static_cast<int>(offered.size())));
                QVERIFY2(table.takes(entry), entry.constData());
                splits += table.game().state().isSplitRollDue() ? 1 : 0;
            }
        }
        QVERIFY(splits > 0);
    }

    void aWaitingPhoneHearsOfChangesAndOfSilence() {
        SharedTable table(3);
        table.game().submit(SetGoal{{Goal::Unit::Minutes, 5}});
        QList<HttpResponse> heard;
        const auto wait = [&] {
            const QString tag = table.get(u"snapshot?phone=p"_s)[u"tag"].toString();
            table.site.handle({"GET", fillIn(u"/%1/snapshot?phone=p&seen=%2"_s, table.secrets.watch, tag).toUtf8()},
                              [&](const HttpResponse& response) { heard << response; });
        };
        wait();
        table.clock().advance(100);
        QVERIFY(heard.isEmpty());
        table.type("45");
        table.clock().advance(1);
        QVERIFY(heard.value(0).body.contains("Ben rolls"));
        wait();
        table.clock().advance(Feed::kHeartbeat);
        QCOMPARE(heard.value(1).status, Status::NoContent);
        QCOMPARE(table.site.feed().phoneCount(), 1);
        table.clock().advance(kMinute);
        QCOMPARE(table.site.feed().phoneCount(), 0);
        QVERIFY(table.get(u"snapshot"_s)[u"progress"].toString().startsWith(u"1 of 5"));
    }

    void aLongGameHasASmallSnapshotAndReasonsThatAddUp() {
        SharedTable table;
        table.store().startCopy(longGame(6, 1500));
        QVERIFY(compact(table.get(u"snapshot"_s)).size() <= kSnapshotBytes);
        const auto sum = [](const QJsonValue& rows) {
            Points total = 0;
            for (const auto& row : rows.toArray())
                total += row.toObject()[u"points"].toString().toInt();
            return total;
        };
        const Points points = table.game().state().player(2).points;
        QJsonObject page = table.get(u"why?player=2"_s);
        QCOMPARE(sum(page[u"causes"]), points);
        Points listed = sum(page[u"rows"]);
        while (page[u"rest"].toInt() > 0) {
            page = table.get(u"why?player=2&before="_s + toText(page[u"rest"].toInt()));
            listed += sum(page[u"rows"]);
        }
        QCOMPARE(listed, points);
    }

    void thePageIsSmallAndHasEveryWordThatItAsksFor() {
        SharedTable table;
        QString all;
        for (QDirIterator each(u":/phone"_s); each.hasNext();) {
            QFile file(each.next());
            QVERIFY(file.open(QIODevice::ReadOnly));
            all += QString::fromUtf8(file.readAll());
            if (!file.fileName().endsWith(u".html"))
                QCOMPARE(table.ask("GET", u'/' + table.secrets.watch + u'/' + each.fileName()).status, Status::Ok);
        }
        QVERIFY(all.toUtf8().size() + compact(pageWords()).size() < 60'000);
        for (const QRegularExpressionMatch& use : QRegularExpression(uR"re(say\("(\w+)")re"_s).globalMatch(all))
            QVERIFY2(pageWords().contains(use.captured(1)), qPrintable(use.captured(1)));
        for (const QString& word : pageWords().keys())
            QVERIFY2(all.contains(u'"' + word + u'"'), qPrintable(word));
    }

    void thePageHasTheWindowsColours() {
        QFile file(u":/phone/page.css"_s);
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QString css = QString::fromUtf8(file.readAll()).simplified();
        const QJsonArray standings = SharedTable(kMaxSeats).get(u"snapshot"_s)[u"standings"].toArray();
        for (int colour = 0; colour < kMaxSeats; ++colour)
            QCOMPARE(standings[colour][u"colour"].toString(), ui::playerColor(colour).name());
        for (const bool dark : {false, true}) {
            ui::setDarkTheme(dark);
            const ui::Colors& theme = ui::colors();
            for (const QColor& colour :
                 {theme.window, theme.card, theme.raised, theme.line, theme.text, theme.muted, theme.danger,
                  theme.accent, theme.accentInk, theme.accentWash, theme.felt, theme.pointsFelt})
                QVERIFY2(css.contains(colour.name()), qPrintable(colour.name()));
        }
    }
};

TABLEMATE_TEST(SiteTest)
#include "site_test.moc"
