#include "tests/support/random_game.h"
#include "tests/support/scorekeeper_driver.h"
#include "tests/support/test_list.h"
#include "tests/support/window_driver.h"
#include "ui/phone/page_words.h"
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

    HttpResponse ask(const QByteArray& method, const QString& target, const QByteArray& body = {}) const {
        HttpResponse response{Status::NoContent};
        site->handle({method, target.toUtf8(), body}, [&](const HttpResponse& given) { response = given; });
        return response;
    }
    QJsonObject get(const QString& name) const {
        return QJsonDocument::fromJson(ask("GET", u'/' + secrets.watch + u'/' + name).body).object();
    }
    QJsonObject view() const {
        return QJsonDocument::fromJson(ask("GET", u'/' + secrets.play + u"/snapshot?phone=p"_s).body).object();
    }
    /// A tap made now, on a phone whose clock is an hour slow.
    QJsonObject tapOf(const QByteArray& json) {
        clock().advance(500);
        QJsonObject tap = QJsonDocument::fromJson(json).object();
        tap.insert(u"at"_s, phoneTime());
        tap.insert(u"game"_s, view().value(u"game"_s));
        return tap;
    }
    qint64 phoneTime() { return clock().now() - 60 * kMinute; }
    Status post(const QJsonArray& taps, const QString& key = {}) {
        const QJsonObject request{{u"phone"_s, u"p"_s}, {u"sent"_s, phoneTime()}, {u"taps"_s, taps}};
        return ask("POST", u'/' + (key.isEmpty() ? secrets.play : key) + u"/enter"_s, QJsonDocument(request).toJson())
            .status;
    }
    bool takes(const QByteArray& json) {
        post({tapOf(json)});
        return intake().remarkTo(u"p"_s).kind != Remark::Kind::Refused;
    }
    void restartWithSite() {
        site.reset();
        restart();
        site = std::make_unique<Site>(scorekeeper(), clock(), secrets);
    }

    LinkSecrets secrets;
    std::unique_ptr<Site> site = std::make_unique<Site>(scorekeeper(), clock(), secrets);
};

namespace {

constexpr auto kFour = R"({"type":"die","face":4})";
constexpr auto kFive = R"({"type":"die","face":5})";
constexpr auto kPass = R"({"type":"pass"})";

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
        QCOMPARE(table.post({table.tapOf(kPass)}, table.secrets.watch), Status::Forbidden);
        QVERIFY(!table.get(u"snapshot?phone=p"_s).contains(u"you"));
        QCOMPARE(table.game().timeline().size(), 0);
        const QByteArray page = table.ask("GET", u'/' + table.secrets.watch + u'/').body;
        QVERIFY(page.contains(R"("canPlay":false)") && !page.contains(table.secrets.play.toUtf8()));
    }

    void aTapThatIsSentAgainCountsOnce() {
        SharedTable table(3);
        const QJsonArray taps{table.tapOf(kFour), table.tapOf(kFive)};
        table.post(taps);
        table.post(taps);
        QCOMPARE(table.rolls(), "45");
        table.type("\b");
        table.restartWithSite();
        QCOMPARE(table.view().value(u"you")[u"heard"].toInteger(), taps[1][u"at"].toInteger());
        table.post(taps);
        QCOMPARE(table.rolls(), "");
    }

    void aDieThatARestartLostIsSentAgain() {
        SharedTable table(3);
        const QJsonArray taps{table.tapOf(kFour), table.tapOf(kFive)};
        table.post({taps[0]});
        table.clock().advance(kMinute);
        table.restartWithSite();
        QCOMPARE(table.view().value(u"you")[u"heard"].toInteger(), 0);
        table.post(taps);
        QCOMPARE(table.rolls(), "45");
    }

    void tapsKeepTheirRhythmHoweverLateTheyCome() {
        SharedTable table(3);
        QJsonArray taps{table.tapOf(kFour)};
        table.type("___");
        taps << table.tapOf(kFive) << table.tapOf(kFour);
        table.type("____________________");
        table.post(taps);
        table.type("_");
        QCOMPARE(table.rolls(), "54");
        QCOMPARE(table.view().value(u"you")[u"offer"][u"choices"][0][u"label"].toString(), u"4-1"_s);
    }

    void aLateCopyIsKnownByWhenItWasTapped() {
        SharedTable table(3);
        const QJsonArray taps{table.tapOf(kFour), table.tapOf(kFive)};
        table.type("45______26______16______");
        table.post(taps);
        QCOMPARE(table.view().value(u"you")[u"remark"].toString(), u"Counted already: Ana’s 4-5"_s);
        QCOMPARE(table.rolls(), "45 26 16");
    }

    void aTapForTheLastGameIsNotTakenByItsRematch() {
        SharedTable table(3);
        QVERIFY(!table.takes(R"({"type":"rematch"})"));
        QVERIFY(table.takes(R"({"type":"end"})"));
        const QJsonArray taps{table.tapOf(R"({"type":"rematch"})"), table.tapOf(R"({"type":"rematch"})"),
                              table.tapOf(kPass)};
        table.post(taps);
        QCOMPARE(table.gameFiles().size(), 2);
        QCOMPARE(table.view()[u"prompt"].toString(), u"Ben rolls"_s);
        QCOMPARE(table.remark("p"), u"Not entered: that was for another game."_s);
    }

    void phonesLeaveTheTableAndItsRulesAlone() {
        SharedTable table(3);
        table.game().submit(SitOut{2});
        for (const char* tap :
             {R"({"type":"undo","entry":1})", R"({"type":"undo","entry":0})", R"({"type":"leave","player":0})",
              R"({"type":"die","face":7})", R"({"type":"die","face":1.5})", R"({"type":"pick","player":99})",
              R"({"type":"hasDice","player":2})", R"({"type":"plus","player":-1})", R"({"type":"press","rule":-1})",
              R"({"type":"delete","entry":1,"part":0})", R"({"type":"accept","offer":0,"choice":0})", "3"})
            QVERIFY2(!table.takes(tap), tap);
        QCOMPARE(table.game().timeline().size(), 1);
        for (const char* body : {"", "{}", R"({"phone":"<p>","sent":1})", R"({"phone":"p"})"})
            QCOMPARE(table.ask("POST", u'/' + table.secrets.play + u"/enter"_s, body).status, Status::BadRequest);
    }

    /// A phone that knows no rules can play any game to its end.
    void whateverThePadOffersIsTaken() {
        int splits = 0;
        for (unsigned seed = 0; seed < 25; ++seed) {
            RandomGame random(seed);
            SharedTable table;
            table.store().start(random.setup());
            for (int turn = 0; turn < 100; ++turn) {
                const QJsonObject pad = table.view()[u"pad"].toObject();
                QJsonArray offered{pad[u"undo"][u"tap"], pad[u"redo"]};
                for (const auto& each : pad[u"buttons"].toArray()) {
                    const QJsonObject button = each.toObject();
                    QJsonObject tap = button[u"tap"].toObject();
                    if (!tap.isEmpty() && button.contains(u"asks"))
                        tap.insert(u"player"_s, pad[u"playing"][0]);
                    offered << (tap.isEmpty() ? QJsonValue() : tap);
                }
                const bool split = pad.contains(u"splitPrompt") && random.below(2) == 0;
                const QJsonArray picks = pad[u"picks"].toArray();
                for (const auto& seat : picks)
                    offered << QJsonObject{{u"type"_s, u"pick"_s}, {u"player"_s, seat.toInt()}, {u"split"_s, split}};
                for (int face = 1; face <= 12 && picks.isEmpty() && pad[u"phase"] != u"over"_s; ++face)
                    offered << QJsonObject{{u"type"_s, u"die"_s}, {u"face"_s, 1 + face % 6}};
                const QJsonValue tap = offered[random.below(static_cast<int>(offered.size()))];
                if (!tap.isObject())
                    continue;
                QVERIFY2(table.takes(compact(tap)), qPrintable(table.remark("p")));
                QVERIFY(table.intake().diceHeldFor(u"p"_s).empty() || table.takes(kFour));
                splits += table.game().state().isSplitRollDue() ? 1 : 0;
            }
        }
        QVERIFY(splits > 0);
    }

    void earlierRollsCanBeAskedFor() {
        SharedTable table;
        table.store().startCopy(longGame(6, 100));
        QCOMPARE(table.get(u"snapshot"_s).value(u"log")[0][u"number"].toInt(), 100);
        const QJsonArray rows = table.get(u"rolls?from=0"_s)[u"rows"].toArray();
        QCOMPARE(rows.size(), table.game().timeline().size());
        QCOMPARE(rows.last()[u"number"].toInt(), 1);
    }

    void aWaitingPhoneHearsOfChangesAndOfSilence() {
        SharedTable table(3);
        table.game().submit(SetGoal{{Goal::Unit::Minutes, 5}});
        QList<HttpResponse> heard;
        const auto wait = [&] {
            const QString tag = table.get(u"snapshot?phone=p"_s)[u"tag"].toString();
            table.site->handle({"GET", fillIn(u"/%1/snapshot?phone=p&seen=%2"_s, table.secrets.watch, tag).toUtf8()},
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
        QCOMPARE(table.site->feed().phoneCount(), 1);
        table.clock().advance(kMinute);
        QCOMPARE(table.site->feed().phoneCount(), 0);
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
        for (const QRegularExpressionMatch& use : QRegularExpression(u"say\\(\"(\\w+)"_s).globalMatch(all))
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
