#include "tests/support/random_game.h"
#include "tests/support/scorekeeper_driver.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"
#include "ui/phone/page_words.h"
#include "ui/phone/site.h"
#include "ui/phone/snapshot.h"
#include "ui/style/theme.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTest>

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
    /// A tap made on the game as it stands.
    QJsonObject tapOf(const QByteArray& json) {
        QJsonObject tap = QJsonDocument::fromJson(json).object();
        tap.insert(u"phone"_s, u"p"_s);
        tap.insert(u"name"_s, toText(++taps));
        tap.insert(u"position"_s, view().value(u"position"_s));
        return tap;
    }
    HttpResponse post(const QJsonObject& tap, const QString& key = {}) const {
        return ask("POST", u'/' + (key.isEmpty() ? secrets.play : key) + u"/enter"_s, QJsonDocument(tap).toJson());
    }
    QString refusalOf(const QJsonObject& tap) const {
        return QJsonDocument::fromJson(post(tap).body)[u"refusal"].toString(u"no answer"_s);
    }
    bool takes(const QByteArray& json) { return refusalOf(tapOf(json)).isEmpty(); }
    void restartWithSite() {
        site.reset();
        restart();
        site = std::make_unique<Site>(scorekeeper(), clock(), secrets);
    }

    int taps = 0;
    LinkSecrets secrets;
    std::unique_ptr<Site> site = std::make_unique<Site>(scorekeeper(), clock(), secrets);
};

namespace {

constexpr auto kTakeOver = R"({"type":"takeOver"})";
constexpr auto kPass = R"({"type":"pass"})";

QByteArray compact(const QJsonValue& object) {
    return QJsonDocument(object.toObject()).toJson(QJsonDocument::Compact);
}

/// Null stands for a button that is disabled.
QJsonArray tapsOfferedBy(const QJsonObject& view, RandomGame& random) {
    const QJsonObject pad = view[u"pad"].toObject();
    QJsonArray offered;
    if (view[u"you"][u"undo"].isString())
        offered << QJsonObject{{u"type"_s, u"undo"_s}};
    if (view[u"you"][u"mayRedo"].toBool())
        offered << QJsonObject{{u"type"_s, u"redo"_s}};
    for (const auto& each : pad[u"buttons"].toArray()) {
        const QJsonObject button = each.toObject();
        QJsonObject tap = button[u"tap"].toObject();
        if (button.contains(u"asks"))
            tap.insert(u"player"_s, pad[u"playing"][0]);
        offered << (button.contains(u"dimmed") ? QJsonValue() : tap);
    }
    const bool split = pad.contains(u"splitPrompt") && random.below(2) == 0;
    const QJsonArray picks = pad[u"picks"].toArray();
    for (const auto& seat : picks)
        offered << QJsonObject{{u"type"_s, u"pick"_s}, {u"player"_s, seat.toInt()}, {u"split"_s, split}};
    for (int face = 1; face <= 12 && picks.isEmpty() && pad[u"phase"] != u"over"_s; ++face)
        offered << QJsonObject{{u"type"_s, u"roll"_s},
                               {u"die1"_s, 1 + face % 6},
                               {u"die2"_s, 1 + random.below(6)},
                               {u"hasOwners"_s, true}};
    return offered;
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
        for (const QString& name : {u"tsconfig.json"_s, u"..%2Fphone%2Fpage.css"_s, u"expired.html"_s,
                                    u"rows?player=3"_s, u"rows?player=-1"_s})
            QCOMPARE(table.ask("GET", u'/' + key + u'/' + name).status, Status::BadRequest);
        QCOMPARE(table.ask("GET", u'/' + key).status, Status::Redirect);
        QVERIFY(LinkSecrets().areSound() && LinkSecrets().play != key);
    }

    void theWatchLinkChangesNothing() {
        SharedTable table(3);
        QCOMPARE(table.post(table.tapOf(kTakeOver), table.secrets.watch).status, Status::Forbidden);
        QVERIFY(!table.get(u"snapshot?phone=p&me=Ben&own=1"_s).contains(u"you"));
        table.type("0");
        QCOMPARE(table.scoring().scorer(), kLaptop);
        const QByteArray page = table.ask("GET", u'/' + table.secrets.watch + u'/').body;
        QVERIFY(page.contains(R"("canPlay":false)") && !page.contains(table.secrets.play.toUtf8()));
    }

    void aTapThatIsSentAgainCountsOnce() {
        for (const char* json :
             {kPass, R"({"type":"undo"})", R"({"type":"fix","entry":1,"part":0,"die1":4,"die2":5})"}) {
            SharedTable table(3);
            table.type("26 26");
            QVERIFY(table.takes(kTakeOver));
            const QJsonObject tap = table.tapOf(json);
            const int before = table.game().revision();
            QCOMPARE(table.refusalOf(tap), QString());
            table.clock().advance(kMinute);
            QCOMPARE(table.refusalOf(tap), QString());
            table.restartWithSite();
            QVERIFY(table.takes(kTakeOver));
            QCOMPARE(table.refusalOf(tap), QString());
            QCOMPARE(table.game().revision(), before + 1);
        }
    }

    void noClockMatters() {
        SharedTable table(3);
        QVERIFY(table.takes(kTakeOver));
        for (const Time step : {5'000, -5'000, 11'000}) {
            const QJsonObject tap = table.tapOf(R"({"type":"roll","die1":1,"die2":6})");
            table.clock().jump(step);
            QCOMPARE(table.refusalOf(tap), QString());
        }
        QCOMPARE(table.rolls(), "16 16 16");
    }

    void aPhoneSaysWhoseItIsWithEachRequest() {
        SharedTable table;
        table.store().start({.people = {{"Ana", 'A'}, {"Jo + Zoë & 50%", 'J'}}});
        table.ask("GET", u'/' + table.secrets.play + u"/snapshot?phone=q&me=Jo%20%2B%20Zo%C3%AB%20%26%2050%25&own=1"_s);
        table.type("0");
        QCOMPARE(table.get(u"snapshot"_s)[u"scorer"].toString(), u"Jo + Zoë & 50%’s phone keeps score"_s);
        table.site.reset();
        QCOMPARE(table.scoring().scorer(), kLaptop);
    }

    void aTapForTheLastGameIsNotTakenByItsRematch() {
        SharedTable table(3);
        QVERIFY(table.takes(kTakeOver));
        QVERIFY(!table.takes(R"({"type":"rematch"})"));
        QVERIFY(table.takes(R"({"type":"end"})"));
        const QJsonObject second = table.tapOf(R"({"type":"rematch"})");
        QVERIFY(table.takes(R"({"type":"rematch"})"));
        QCOMPARE(table.refusalOf(second), u"Another game had begun."_s);
        QCOMPARE(table.gameFiles().size(), 2);
        QCOMPARE(table.view()[u"prompt"].toString(), u"Ben rolls"_s);
    }

    void phonesLeaveTheTableAndItsRulesAlone() {
        SharedTable table(3);
        table.submit(SitOut{2});
        QVERIFY(table.takes(kTakeOver));
        for (const char* tap :
             {R"({"type":"undo"})", R"({"type":"leave","player":0})", R"({"type":"roll","die1":7,"die2":1})",
              R"({"type":"roll","die1":1.5,"die2":1})", R"({"type":"pick","player":99})",
              R"({"type":"hasDice","player":2})", R"({"type":"plus","player":-1})", R"({"type":"press","rule":-1})",
              R"({"type":"delete","entry":1,"part":0})", R"({"type":"accept","offer":0,"choice":0})", "3"})
            QVERIFY2(!table.takes(tap), tap);
        QCOMPARE(table.game().timeline().size(), 1);
        for (const char* body : {"", "{}", R"({"phone":"<p>","name":"1"})", R"({"phone":"p"})"})
            QCOMPARE(table.ask("POST", u'/' + table.secrets.play + u"/enter"_s, body).status, Status::BadRequest);
    }

    /// A phone that knows no rules can play any game to its end.
    void whateverThePadOffersIsTaken() {
        int splits = 0;
        for (unsigned seed = 0; seed < 25; ++seed) {
            RandomGame random(seed);
            SharedTable table;
            table.store().start(random.setup());
            QVERIFY(table.takes(kTakeOver));
            for (int turn = 0; turn < 100; ++turn) {
                const QJsonArray offered = tapsOfferedBy(table.view(), random);
                const QJsonValue tap = offered[random.below(static_cast<int>(offered.size()))];
                if (!tap.isObject())
                    continue;
                QCOMPARE(table.refusalOf(table.tapOf(compact(tap))), QString());
                splits += table.game().state().isSplitRollDue() ? 1 : 0;
            }
        }
        QVERIFY(splits > 0);
    }

    void aRollOfSplitDiceMustSayWhoseDieIsWhose() {
        SharedTable table(3, preset("Doubles bounce back"));
        table.type("22/bc");
        QVERIFY(table.takes(kTakeOver));
        QVERIFY(
            table.refusalOf(table.tapOf(R"({"type":"roll","die1":2,"die2":5})")).startsWith(u"The dice are split."));
        QVERIFY(table.takes(R"({"type":"roll","die1":5,"die2":2,"hasOwners":true})"));
        QCOMPARE(table.points(), "0 5 2");
    }

    void rollsAreTintedByTheRulesInPlay() {
        const auto tints = [](const char* rules) {
            QByteArray all;
            const QJsonArray rolls = SharedTable(3, preset(rules)).view().value(u"pad")[u"rolls"].toArray();
            for (const auto& rule : rolls)
                all += rule.toInt() < 0 ? '.' : 'x';
            return all;
        };
        QCOMPARE(tints("Classic"), "xxxx.x"
                                   "xx.x."
                                   "xxxx"
                                   "x.."
                                   "xx"
                                   "x");
        QCOMPARE(tints("Nine across"), "xxx..x"
                                       "xx.x."
                                       "xxxx"
                                       "xxx"
                                       "xx"
                                       "x");
    }

    void earlierRollsCanBeAskedFor() {
        SharedTable table;
        table.store().startCopy(longGame(6, 400));
        QCOMPARE(table.get(u"snapshot"_s).value(u"log")[0][u"number"].toInt(), 400);
        const QJsonObject latest = table.get(u"rows?from=0"_s);
        QCOMPARE(latest[u"rows"][0][u"number"].toInt(), 400);
        const QJsonArray rest =
            table.get(u"rows?from=0&before="_s + toText(latest[u"rest"].toInt())).value(u"rows").toArray();
        QCOMPARE(latest[u"rows"].toArray().size() + rest.size(), table.game().timeline().size());
        QCOMPARE(rest.last()[u"number"].toInt(), 1);
    }

    void aWaitingPhoneHearsOfChangesAndOfSilence() {
        SharedTable table(3);
        table.submit(SetGoal{{Goal::Unit::Minutes, 5}});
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
        QVERIFY(table.get(u"snapshot"_s)[u"progress"].toString().startsWith(u"4 minute"));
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
        QJsonObject page = table.get(u"rows?player=2"_s);
        QCOMPARE(sum(page.value(u"why")[u"causes"]), points);
        Points listed = sum(page[u"rows"]);
        while (page[u"rest"].toInt() > 0) {
            page = table.get(u"rows?player=2&before="_s + toText(page[u"rest"].toInt()));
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
        QVERIFY(all.toUtf8().size() + compact(pageWords()).size() < 80'000);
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
