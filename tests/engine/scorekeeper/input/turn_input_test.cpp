#include "tests/support/scorekeeper_driver.h"
#include "tests/support/test_registry.h"
#include "tests/support/typist.h"

#include <QTest>

using namespace tablemate;
using namespace tablemate::test;
using namespace tablemate::threeman;

class InputTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installEnglishPlurals(); }

    void keysBecomeEntries_data() {
        QTest::addColumn<QByteArray>("keys");
        QTest::addColumn<QByteArray>("points");
        QTest::addColumn<QString>("prompt");
        QTest::addColumn<QString>("remark");
        const auto row = [](const char* keys, const char* points, const char* prompt, const char* remark = "") {
            QTest::newRow(QByteArray(keys).toPercentEncoding(" */+<>").constData())
                << QByteArray(keys) << QByteArray(points) << QString::fromUtf8(prompt) << QString::fromUtf8(remark);
        };
        row("0 16", "1 0 0", "Ben rolls again");
        row("*c 16", "0 1 0", "Cy rolls again");
        row("+b +b -a", "-1 2 0", "Ana rolls");
        row("+", "0 0 0", "Who gets a point?");
        row("+16", "0 0 1", "Ana rolls again");
        row("+<\n", "0 0 1", "Ana rolls");
        row("22 >>\n 12", "0 0 3", "Ana rolls");
        row("22 \n++-\n 12", "0 0 3", "Ana rolls");
        row("22 65 16 0", "0 0 0", "Ana picks who rolls for points",
            "Pick first. The dice that you entered are waiting.");
        row("22 65 16 0 b", "0 11 1", "Ben rolls");
        row("22 65 44 12 b", "0 11 0", "Ana picks who rolls for points");
        row("22 65 44 12 b c", "0 11 3", "Ana rolls");
        row("22 6 b 5", "0 11 0", "Ana rolls");
        row("22 65 \x1B", "0 0 0", "Ana picks who rolls for points", "Dropped 6-5.");
        row("22 65 \b b", "0 0 0", "Ben rolls for points");
        row("22 65 + \x1B b", "0 11 0", "Ana rolls");
        row("1 +b 6", "0 1 1", "Ana rolls again");
        row("1 + \b 6", "0 0 1", "Ana rolls again");
        row("1 *b", "0 0 0", "Ben rolls", "A lone 1 was left over.");
        row("22 *", "0 0 0", "Ana picks who rolls for points", "A player must be picked first.");
        row("22 b *c", "0 0 0", "Cy rolls for points", "Picked Cy instead of Ben.");
        row("22 b *cy *ana 65", "11 0 0", "Ana rolls again");
        row("22 b *c \b", "0 0 0", "Ana picks who rolls for points", "Undid the pick of Cy");
        row("33 b *c", "0 0 0", "Ana picks who rolls for points", "Picked Cy instead of Ben.");
        row("22 b +a *c", "1 0 0", "Ben rolls for points", "No pick is due. The last roll was 2-2");
        row("16 oops \b\b\b\b", "0 0 1", "Ana rolls again", "That key had not counted, so nothing was undone.");
        row("22 b 0", "0 0 0", "Ben rolls for points",
            "A roll for points needs both its faces. To go on without them, skip it.");
        row("22 0 16 b", "0 0 0", "Ben rolls for points",
            "A roll for points needs both its faces. To go on without them, skip it. Dropped a blank roll, 1-6.");
        row("26 45 c", "0 0 0", "Cy rolls", "No pick is due. The last roll was 4-5");
        row("1 x 7 0 6", "0 0 1", "Ana rolls again");
        row("26 45 \b", "0 0 0", "Ben rolls", "Undid Ben’s 4-5");
        row("16 5 \b", "0 0 1", "Ana rolls again", "Dropped 5.");
        row("-c \b", "0 0 0", "Ana rolls", "Undid −1 for Cy");
        row("\b", "0 0 0", "Ana rolls", "There is nothing to undo.");
        row("16 .\n 1", "0 0 1", "Ana wins with 0 points", "The game is over.");
    }

    void keysBecomeEntries() {
        QFETCH(const QByteArray, keys);
        ScorekeeperDriver table(3);
        table.type(keys.constData());
        QTEST(table.points(), "points");
        QTEST(table.headline().prompt, "prompt");
        QTEST(table.remark(), "remark");
    }

    void redoSaysWhatItDid() {
        ScorekeeperDriver table(3);
        table.type("22 c \b");
        table.input().submit(Redo{});
        QCOMPARE(table.remark(), u"Redid the pick of Cy"_s);
        table.clock().advance(Remark().lasts.value_or(0));
        QCOMPARE(table.remark(), QString());
    }

    void skippingDropsWhatIsOwedAndNothingElse() {
        ScorekeeperDriver table(3);
        table.type("22 b");
        QVERIFY(table.report("", SetRoller{2}).contains(u"skip it"));
        table.input().submit(Skip{});
        QCOMPARE(table.headline().prompt, u"Ana rolls"_s);
        QVERIFY(table.headline().story.startsWith(u"The points that were owed were skipped."));
        QVERIFY(table.report("", Skip{}).startsWith(u"Nothing is owed"));
    }

    void noClockChangesWhatAKeyMeans() {
        ScorekeeperDriver table(3, preset("Doubles bounce back"));
        table.type("+");
        table.clock().advance(10 * kMinute);
        table.type("a -");
        QCOMPARE(table.points(), "1 0 0");
        table.type("a");
        table.type("22 /bc 6");
        table.clock().advance(10 * kMinute);
        QCOMPARE(table.headline().prompt, u"Cy rolls the other die"_s);
        table.type("1");
        QCOMPARE(table.points(), "0 6 1");
    }

    void buttonRulesHaveKeys() {
        auto rules = std::make_shared<RuleSet>(*classic());
        for (int points = 1; points <= 4; ++points)
            rules->rules.push_back({"Call", {Trigger::Kind::Button}, Effect::Points, Target::Roller, points});
        ScorekeeperDriver table(2, rules);
        table.type("7 9");
        table.input().press({Key::Kind::Function, 2});
        table.input().press({Key::Kind::Function, 3});
        QCOMPARE(table.points(), "8 0");
        QCOMPARE(table.refusals, QStringList{u"No rule of this game has that key."_s});
    }

    void diceThatTheEndOvertakesAreNamed() {
        ScorekeeperDriver table(2);
        table.submit(SetGoal{{Goal::Unit::Rolls, 2}});
        table.type("22 65 14 b");
        table.restart();
        QVERIFY(table.headline().story.endsWith(u"Never played: 1-4."));
    }

    void aSlippingTypistEndsOnTheTrueScores() {
        std::array<int, Typist::SlipCount> slips{};
        for (unsigned seed = 0; seed < 12; ++seed) {
            const int players = 3 + static_cast<int>(seed % 5);
            const RuleSetPtr rules = preset(std::array{"Classic", "Nine across", "Doubles bounce back"}.at(seed % 3));
            ScorekeeperDriver table(players, rules);
            Typist typist(seed, setupFor(players, rules));
            while (typist.truth().state().rolls < 1100) {
                table.type(typist.next().c_str());
                QCOMPARE(table.points(), pointsOf(typist.truth()));
            }
            table.restart();
            QCOMPARE(table.points(), pointsOf(typist.truth()));
            for (std::size_t kind = 0; kind < slips.size(); ++kind)
                slips[kind] += typist.slips(static_cast<Typist::Slip>(kind));
        }
        QVERIFY(std::ranges::min(slips) > 50);
    }

    void noKeyIsIgnoredInSilence() {
        const std::string_view keys("0112233445566789abcdz/*+-.<>?\n\n\b\x1B");
        for (unsigned seed = 0; seed < 40; ++seed) {
            RandomGame random(seed);
            ScorekeeperDriver table(2 + random.below(3), random.rules());
            for (int count = 0; count < 400; ++count) {
                const auto shown = [&] {
                    return std::tuple(table.game().revision(), table.input().half(), table.choices());
                };
                const auto before = shown();
                const std::string key(1, keys[static_cast<std::size_t>(random.below(static_cast<int>(keys.size())))]);
                const bool isRestOfName = table.input().continuesName(ScorekeeperDriver::keyFor(key.front()));
                table.type(key.c_str());
                // A repeated command, or an arrow with one seat to go to, leaves its question on the screen.
                const bool asks =
                    table.input().half().choice != kNobody || table.input().half().command != HalfEntry::Command::None;
                const bool isQuietEscape = key == "\x1B" && table.game().state().ended;
                QVERIFY2(asks || isQuietEscape || isRestOfName || !table.remark().isEmpty() || before != shown(),
                         key.c_str());
            }
        }
    }
};

TABLEMATE_TEST(InputTest)
#include "turn_input_test.moc"
