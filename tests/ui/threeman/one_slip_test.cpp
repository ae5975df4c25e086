#include "tests/support/dump.h"
#include "tests/support/random_game.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"

#include <QAbstractButton>
#include <QTest>

using namespace tablemate;
using namespace tablemate::test;
using namespace tablemate::threeman;

namespace {

enum class Slip : std::uint8_t { WholeName, StrayWord, MissedKey, DoubledKey, WrongPick, LongPause, Restart, Count };

/// Plays a true game beside the window, and enters each move through real key and mouse events, at a person's pace.
/// A slip must leave the game right, or show on the screen. Only then does the typist mend it, and counts the actions.
class ClumsyTypist {
public:
    ClumsyTypist(unsigned seed, const RuleSetPtr& rules)
        : random_(seed), truth_({seatPeople(u"Ana Ben Sally Bella Cy"_s.split(u' ')), rules}) {
        app_.restart(truth_.setup());
    }

    const State& truth() const { return truth_.state(); }
    int below(int count) { return random_.below(count); }
    WindowDriver& app() { return app_; }
    /// The actions that the latest slip took to mend.
    int actions() const { return actions_; }

    /// Says whether the window has the true game, with nothing left open.
    bool isRight() {
        return dump(app_.game().state()) == dump(truth()) && app_.scorekeeper().input.half().isEmpty() &&
               !app_.shows("offer");
    }

    QString screen() {
        return QStringList{app_.text("prompt"), app_.text("story"), app_.text("padStep"),
                           app_.shows("question") ? app_.text("question") : QString(),
                           app_.column("log").mid(0, 3).join(u'\n')}
            .join(u'\n');
    }

    void playCleanly() {
        enter(nextMove());
        wait(kBetweenMoves);
    }

    /// Returns false, and plays nothing, if the slip cannot be made on the move that is due.
    bool playWith(Slip slip) {
        actions_ = 0;
        const bool picks = isPick(truth().due());
        if (!picks && (slip == Slip::WholeName || slip == Slip::WrongPick))
            return false;
        if (picks)
            slipOnPick(slip);
        else
            slipOnRoll(slip, std::get<Roll>(nextMove()).dice);
        wait(kBetweenMoves);
        return true;
    }

private:
    static constexpr Time kBetweenKeys = 300;
    static constexpr Time kBetweenMoves = 5'000;

    void wait(Time time) {
        app_.clock().advance(time);
        app_.front();
    }

    void type(const QByteArray& keys, Time gap = kBetweenKeys) {
        for (const char key : keys) {
            wait(gap);
            app_.type(QByteArray(1, key).constData());
        }
    }

    void typeDie(int face, Time gap = kBetweenKeys) { type(QByteArray::number(face), gap); }
    void clickDie(int face) { app_.click(("die" + QByteArray::number(face)).constData()); }
    void clickSeat(PlayerId player) { app_.click(("seat" + QByteArray::number(player)).constData()); }
    QByteArray nameOf(PlayerId player) const {
        return QByteArray::fromStdString(truth().player(player).name).toLower();
    }

    const char* strayWord() {
        return std::array{"lol", "wait", "hello", "sally", "oops", "leave", "cheers"}.at(below(7));
    }

    Move nextMove() {
        const Move move = random_.move(truth());
        truth_.add(toAction(move), 0);
        return move;
    }

    void enter(const Move& move) {
        const bool byMouse = below(3) == 0;
        if (const auto* pick = std::get_if<Pick>(&move)) {
            type(pick->split ? "/" : "");
            if (byMouse)
                clickSeat(pick->player);
            else
                type(nameOf(pick->player));
            return;
        }
        for (const int face : {std::get<Roll>(move).dice.first, std::get<Roll>(move).dice.second}) {
            if (byMouse)
                clickDie(face);
            else
                typeDie(face);
        }
    }

    /// Throws unless the label is showing and has these words.
    void read(const char* label, const QString& words) {
        if (!app_.text(label).contains(words))
            throw std::runtime_error(
                ("the screen does not say \"" + words.toUtf8() + "\" but " + app_.text(label).toUtf8()).toStdString());
    }

    void mend(const std::function<void()>& action) {
        ++actions_;
        action();
    }

    void answer(const QString& label) {
        const QList<QWidget*> choices = app_.all("choice");
        const auto found =
            std::ranges::find(choices, label, [](const QWidget* each) { return each->property("text").toString(); });
        if (found == choices.end())
            throw std::runtime_error(
                ("the screen does not offer " + label.toUtf8() + ": " + screen().toUtf8()).toStdString());
        mend([&] { app_.click(**found); });
    }

    /// Undoes the picks that stray letters made. The log names each of them.
    void undoStrayPicks(int stepsWanted) {
        while (app_.game().timeline().size() > stepsWanted) {
            if (!app_.column("log").first().contains(toText(truth().player(app_.game().lastPick()->player).name)))
                throw std::runtime_error("the log does not name the stray pick");
            mend([this] { app_.click("undo"); });
        }
        if (!app_.scorekeeper().input.half().isEmpty()) {
            read("story", u"fits"_s);
            mend([this] { app_.press(Qt::Key_Escape); });
        }
    }

    void slipOnPick(Slip slip) {
        const int steps = app_.game().timeline().size();
        const State before = truth();
        const Pick pick = std::get<Pick>(nextMove());
        const QByteArray split = pick.split ? "/" : "";
        switch (slip) {
        case Slip::WholeName: type(split + nameOf(pick.player) + (below(2) == 0 ? "\n" : "")); return;
        case Slip::StrayWord:
            type(strayWord());
            wait(kBetweenMoves);
            undoStrayPicks(steps);
            break;
        case Slip::MissedKey:
            if (pick.split || isPick(truth().due()))
                break;
            enter(nextMove());
            read("story", u"Pick first"_s);
            mend([&] { enter(pick); });
            return;
        case Slip::DoubledKey:
            type(split + nameOf(pick.player) + nameOf(pick.player).back());
            wait(kBetweenMoves);
            undoStrayPicks(steps + 1);
            return;
        case Slip::WrongPick: pickWrongly(before, pick); return;
        case Slip::LongPause: type(split + nameOf(pick.player), kMinute); return;
        case Slip::Restart: app_.restart(); break;
        case Slip::Count: break;
        }
        enter(pick);
    }

    void pickWrongly(const State& before, Pick pick) {
        PlayerId wrong = pick.player;
        while (wrong == pick.player || !before.canPick(wrong))
            wrong = below(before.playerCount());
        enter(Pick{wrong, pick.answers, pick.split});
        wait(kBetweenMoves);
        read("story", toText(truth().player(wrong).name));
        if (isPick(truth().due()) || below(2) == 0) {
            mend([this] { type("*"); });
            mend([&] { type(nameOf(pick.player)); });
        } else {
            mend([&] { clickSeat(pick.player); });
            mend([this] { app_.click("pickInstead"); });
        }
    }

    void slipOnRoll(Slip slip, Dice dice) {
        const bool byMouse = below(2) == 0 && (slip == Slip::LongPause || slip == Slip::Restart);
        const auto enterDie = [&](int face) { byMouse ? clickDie(face) : typeDie(face); };
        const bool isSplit = app_.game().state().isSplitRollDue();
        if (slip == Slip::StrayWord)
            type(strayWord());
        enterDie(dice.first);
        if (slip == Slip::MissedKey && !isSplit) {
            missSecondDie(dice);
            return;
        }
        if (slip == Slip::LongPause)
            wait(11'000 + below(600'000));
        if (slip == Slip::Restart)
            app_.restart();
        if (slip == Slip::DoubledKey && !isSplit && below(2) == 0) {
            typeDie(dice.first, 120);
            typeDie(dice.second);
            wait(kBetweenMoves);
            answer(u"Take back 1 roll"_s);
            mend([&] { enter(Roll{dice}); });
            return;
        }
        enterDie(dice.second);
        if (slip == Slip::DoubledKey && !isSplit)
            typeDie(dice.second, 120);
    }

    /// The typist either looks up and sees the lone die, or goes on to the next roll first.
    void missSecondDie(Dice dice) {
        wait(kBetweenMoves);
        read("story", u"Only one die so far"_s);
        if (isPick(truth().due()) || below(2) == 0) {
            mend([&] { typeDie(dice.second); });
            return;
        }
        const Dice next = std::get<Roll>(nextMove()).dice;
        typeDie(next.first);
        typeDie(next.second);
        wait(2 * kBetweenMoves); // After slow typing, the program waits up to 9 s for a fourth die before it asks.
        answer(fillIn(u"%1-%2"_s, dice.first, dice.second));
    }

    RandomGame random_;
    Game truth_;
    WindowDriver app_;
    int actions_ = 0;
};

} // namespace

class OneSlipTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    /// TABLEMATE_SLIP_GAMES sets how many games are played.
    void twoActionsMendAnySlip() {
        constexpr int kSlips = static_cast<int>(Slip::Count);
        const unsigned games = std::max(6, qEnvironmentVariableIntValue("TABLEMATE_SLIP_GAMES"));
        std::array<int, kSlips> made{};
        for (unsigned seed = 0; seed < games; ++seed) {
            ClumsyTypist typist(seed, presets().at(seed % presets().size()));
            for (int move = 1; typist.truth().rolls < 100; ++move) {
                const bool isSlipDue = move % 3 == 0;
                const int slip = typist.below(kSlips);
                const QByteArray where =
                    fillIn(u"game %1, after roll %2, slip %3"_s, seed, typist.truth().rolls, slip).toUtf8();
                try {
                    if (isSlipDue && typist.playWith(static_cast<Slip>(slip)))
                        ++made.at(slip);
                    else
                        typist.playCleanly();
                } catch (const std::runtime_error& error) {
                    QFAIL((where + ": " + error.what()).constData());
                }
                QVERIFY2(typist.isRight(), (where + ": " + typist.screen().toUtf8()).constData());
                QVERIFY2(typist.actions() <= 2, where.constData());
                QCOMPARE(typist.app().game().state().playing(), (std::vector{0, 1, 2, 3, 4}));
            }
            typist.app().finishGame();
            QVERIFY(typist.app().game().state().ended);
            QCOMPARE(pointsOf(typist.app().game().state()), pointsOf(typist.truth()));
        }
        QVERIFY(std::ranges::min(made) >= 5);
    }
};

TABLEMATE_TEST(OneSlipTest)
#include "one_slip_test.moc"
