#include "engine/formats/majan/ma_jan_settings.h"
#include "engine/formats/majan/saved_play.h"
#include "engine/formats/window_settings.h"
#include "tests/support/hands.h"
#include "tests/support/ma_jan_driver.h"
#include "tests/support/test_registry.h"

#include <QMenu>
#include <QTest>

using namespace tablemate;
using namespace tablemate::majan;
using namespace tablemate::test;

namespace {

struct MatchDriver : MaJanDriver {
    explicit MatchDriver(const Match& match, bool hints = true) {
        settings().set(setting::kMatch, matchText(match));
        settings().set(setting::kHints, hints);
        settings().flush();
        open(Play);
    }

    /// From the file, as after a kill.
    Match saved() {
        const std::optional<Match> match = readMatch(Settings(path("settings.ini")).get(setting::kMatch));
        return match ? *match : throw std::runtime_error("no match is saved");
    }

    void waitForComputer() {
        if (!QTest::qWaitFor([this] { return !saved().awaitsComputer(); }, 60'000))
            throw std::runtime_error("the computer made no move");
    }

    void make(Move move, bool byMouse) {
        const auto kind = static_cast<std::size_t>(move.kind);
        if (move.kind == Move::Kind::Discard && byMouse)
            clickTile(move.tile, "rack");
        else if (move.kind == Move::Kind::Discard)
            type(textOf({move.tile}).c_str());
        else if (byMouse)
            click(std::array{"draw", "", "callWin", "goOn"}.at(kind));
        else
            type(std::array{" ", "", "v", "\n"}.at(kind));
        waitForComputer();
    }

    /// Everything that is written, spoken or can be clicked, but for the tiles themselves.
    QStringList controls() {
        QStringList states;
        for (const QWidget* widget : window().findChildren<QWidget*>())
            if (widget->isVisible() && !widget->objectName().startsWith(u"tile"))
                states << widget->objectName() + toText(int{widget->isEnabled()}) + widget->accessibleName() +
                              widget->accessibleDescription();
        return states.replaceInStrings(QRegularExpression(u"(?<=:|discards the)[ 0-9]+"_s), u" "_s);
    }
};

/// The first match of digits that reaches such a point, when the player goes by the rule of thumb.
template <typename Wanted>
Match matchWhere(Wanted isWanted, Options options = {}) {
    for (unsigned seed = 0;; ++seed)
        for (Match match(options, Opponent::Easy, seed); !match.winner();)
            if (match.play(nextMoveOf(match)); isWanted(match))
                return match;
}

Match withFirstOffer(bool wins) {
    return matchWhere([wins](const Match& match) {
        const PlayedHand& hand = match.round().hand(Side::Player);
        return match.moves().size() == 3 && hand.offered() && hand.canWin() == wins;
    });
}

} // namespace

class MatchWindowTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void playOpensOnAMatchWithHints() {
        MaJanDriver app(MaJanDriver::Play);
        QVERIFY(app.isTicked("hints") && !app.groups().isEmpty() && app.text("playStatus").startsWith(u"You drew"));
        QCOMPARE(app.text("theirRack"), u"13 tiles, face down"_s);
        QCOMPARE(app.text("draws"), u"13 tiles left"_s);
        QCOMPARE(app.text("ownScore"), u"You: 0 of 5 hands"_s);
    }

    void aWindowThatOpensPlayLaterKeepsTheOthersMatch() {
        MaJanDriver app;
        const auto saved = [&] { return Settings(app.path("settings.ini")).get(setting::kMatch); };
        Hand rack;
        app.inSecondWindow([&] {
            app.open(MaJanDriver::Play);
            app.clickTile(app.rack().tiles().front(), "rack");
            QTRY_VERIFY(!readMatch(saved()).value_or(Match({}, Opponent::Easy, 0)).awaitsComputer());
            rack = app.rack();
        });
        const QString played = saved();
        QVERIFY(!played.endsWith(u':'));
        app.open(MaJanDriver::Play);
        QCOMPARE(saved(), played);
        QCOMPARE(app.rack(), rack);
    }

    void aWindowThatIsBehindCatchesUpInsteadOfSaving_data() {
        QTest::addColumn<QString>("control");
        for (const char* control : {"rack", "newMatch", "opponent", "tileSet"})
            QTest::newRow(control) << QString::fromUtf8(control);
    }

    void aWindowThatIsBehindCatchesUpInsteadOfSaving() {
        QFETCH(const QString, control);
        const Match played = withFirstOffer(false);
        MatchDriver app({played.options(), played.opponent(), played.seed()});
        app.inSecondWindow([&] { app.make(played.moves().front(), true); });
        const QString newer = matchText(app.saved());
        QVERIFY(app.saved().moves().size() >= 3);
        if (control == u"rack")
            app.clickTile(app.rack().tiles().back(), "rack");
        else if (control == u"newMatch")
            app.click("newMatch");
        else
            app.choose(qPrintable(control), 1);
        QCOMPARE(matchText(app.saved()), newer);
        QCOMPARE(app.rack(), app.saved().round().hand(Side::Player).position().hand);
        QVERIFY(app.text("playDetail").contains(u"another window"));
    }

    void aMatchIsWonAndLost_data() {
        QTest::addColumn<bool>("isFull");
        QTest::addColumn<bool>("byMouse");
        QTest::addColumn<bool>("wins");
        for (int row = 0; row < 8; ++row)
            QTest::addRow("%s, %s, %s", row < 4 ? "digits" : "full", row % 4 < 2 ? "mouse" : "keys",
                          row % 2 == 0 ? "won" : "lost")
                << (row >= 4) << (row % 4 < 2) << (row % 2 == 0);
    }

    void aMatchIsWonAndLost() {
        QFETCH(const bool, isFull);
        QFETCH(const bool, byMouse);
        QFETCH(const bool, wins);
        const Match end = matchWhere(
            [=](const Match& match) {
                return match.winner() == (wins ? Side::Player : Side::Computer) && match.moves().size() < 80;
            },
            isFull ? kFullTiles : Options());
        MatchDriver app({end.options(), end.opponent(), end.seed()}, byMouse);
        app.window().resize(byMouse ? QSize(900, 480) : QSize(1920, 1080));
        for (std::size_t made = 0; made < end.moves().size(); made = app.saved().moves().size())
            app.make(end.moves()[made], byMouse);
        app.restart();
        QCOMPARE(app.saved(), end);
        QVERIFY(app.text("playStatus").startsWith(wins ? u"You win the match" : u"You lose the match"));
        QVERIFY(app.text("playDetail").contains(wins ? u"won 1 and lost 0." : u"won 0 and lost 1."));
        QVERIFY(app.text("playDetail").endsWith(byMouse ? u" Hints were used." : u" No hints were used."));
        QVERIFY(app.find(wins ? "rack" : "theirRack").accessibleDescription().contains(u"a pair"));
        QVERIFY(app.text("theirRack").startsWith(u"Hand:"));
        app.click("goOn");
        QVERIFY(app.saved().moves().empty() && app.saved().options() == Options());
    }

    void withoutHintsNothingGivesAwayAWin() {
        const QStringList losing = MatchDriver(withFirstOffer(false), false).controls();
        MatchDriver app(withFirstOffer(true), false);
        QCOMPARE(app.controls(), losing);
        app.tick("hints");
        QVERIFY(app.text("tableCaption").startsWith(u"You win on"));
        QVERIFY(app.text("tableCaption").contains(app.text("theirRiver").back()));
        QCOMPARE(app.text("playDetail"), u"That finishes your hand. Call the win!"_s);
        app.tick("hints");
        QVERIFY(app.settings().get(setting::kMatchUsedHints));
    }

    void aWrongCallLosesTheHandAndEachTurnCanBeLookedAt() {
        MatchDriver app(withFirstOffer(false), false);
        app.type("v ");
        QCOMPARE(app.text("playStatus"), u"You lose the hand"_s);
        QVERIFY(app.text("playDetail").startsWith(u"Wrong call") && app.groups().contains(u"needs"));
        QCOMPARE(app.text("theirScore"), u"Easy: 1 of 5 hands"_s);
        app.clickTile(app.text("river").back().digitValue(), "river");
        QVERIFY(app.text("turnShown").startsWith(u"Turn 1:") && app.lesson().startsWith(u"Best: discard"));
    }

    void aWinThatWasLetPassIsShownAtTheEnd() {
        MatchDriver app(withFirstOffer(true), false);
        const QChar passed = app.text("theirRiver").back();
        app.type(" v");
        QVERIFY2(app.lesson().startsWith(u"You let a win pass on "_s + passed), qPrintable(app.lesson()));
    }

    void whatCannotBeDoneSaysWhy() {
        MatchDriver app(withFirstOffer(false));
        app.clickTile(app.rack().tiles().front(), "rack");
        QCOMPARE(app.text("playDetail"), u"Draw first, or call the win."_s);
        app.type("v");
        QVERIFY(app.text("playDetail").startsWith(u"That is no win yet."));
        app.type("  ");
        QCOMPARE(app.text("playDetail"), u"Discard a tile first."_s);
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.text("playDetail"), u"There is no undo in a match."_s);
        QCOMPARE(app.saved().moves().size(), 4U);
    }

    void aKeyThatSkipsDoesNothingElse() {
        const Match offered = withFirstOffer(false);
        MatchDriver app({offered.options(), offered.opponent(), offered.seed()}, false);
        app.settings().set(setting::kSpeed, AnimationSpeed::Slow);
        app.type(textOf({offered.moves().front().tile}).c_str());
        QCOMPARE(app.text("playStatus"), u"The computer's turn"_s);
        app.type("v");
        app.waitForComputer();
        QCOMPARE(app.saved(), offered);
        QVERIFY(app.text("playStatus").startsWith(u"The computer discards"));
    }

    void aMatchThatWasKilledOnTheComputersTurnGoesOn() {
        MatchDriver app(matchWhere([](const Match& match) { return match.awaitsComputer(); }));
        app.waitForComputer();
        QVERIFY(app.saved().moves().size() > 1);
    }

    void aMatchUnderWayKeepsItsTilesUntilItIsGivenUp() {
        const Match match = withFirstOffer(false);
        MatchDriver app(match);
        app.chooseSet(TileSet::Full);
        QCOMPARE(app.set(), TileSet::Full);
        app.press(Qt::Key_N, Qt::ControlModifier);
        QCOMPARE(app.saved(), match);
        auto& menu = dynamic_cast<QMenu&>(app.front());
        app.click(menu, menu.actionGeometry(menu.actions().front()).center());
        app.choose("opponent", 1);
        QVERIFY(app.saved().options() == kFullTiles && app.saved().opponent() == Opponent::Sharp);
    }
};

TABLEMATE_TEST(MatchWindowTest)
#include "match_test.moc"
