#include "tests/support/scorekeeper_driver.h"
#include "tests/support/test_registry.h"
#include "ui/phone/phone_input.h"

#include <QTest>

#include <map>

using namespace tablemate;
using namespace tablemate::phone;
using namespace tablemate::test;
using namespace tablemate::threeman;

namespace {

/// Two phones and the laptop, with a plain account of what each has done. Each has a blank roll of its own, so the
/// saved game shows whose tap counted. Every check throws.
class Table {
public:
    explicit Table(bool ownRolls) : ownRolls_(ownRolls) {}

    /// Phone a scores, and Ana has the dice.
    void begin() {
        if (games_++ % 20 == 0)
            driver_.store().start(setupFor(3));
        driver_.scoring().forgetPhones();
        driver_.submit(SetRoller{2});
        introducePhones();
        driver_.submit(SetRoller{0});
        driver_.scoring().takeOver(u"a"_s);
        scorer_ = u"a"_s;
        firstStep_ = steps();
        taps_.clear();
    }

    /// On a phone, T and R tap "Take over" and a roll, and > is the arrival of the last tap, for the first time or
    /// again. On the laptop, T and R do the same at once. K kills it and starts it again.
    void play(const Device& device, char event) {
        if (event == 'K')
            restart();
        else if (device == kLaptop)
            type(event);
        else if (event == '>')
            deliver(device, taps_[device].back());
        else
            taps_[device].push_back({jsonFor(device, event), scorer_ == device, steps()});
        require(driver_.scoring().scorer() == scorer_, "the wrong device scores");
    }

    /// Every request comes once more, however late.
    void finish() {
        const int before = steps();
        for (auto& [device, taps] : taps_)
            for (Tap& tap : taps)
                deliver(device, tap);
        require(steps() == before && driver_.scoring().scorer() == scorer_, "a late copy changed something");
    }

    int counted = 0;
    int refused = 0;

private:
    struct Tap {
        QJsonObject json;
        bool wasScorer = false;
        int stepsThen = 0;
        std::optional<bool> hasCounted;
    };

    static void require(bool holds, const char* fault) {
        if (!holds)
            throw std::runtime_error(fault);
    }
    static Dice diceOf(const Device& device) {
        return device == kLaptop ? Dice{4, 6} : Dice{2, device == u"a" ? 4 : 6};
    }

    int steps() { return driver_.game().timeline().size(); }

    int timesSaved(const Device& device) {
        int times = 0;
        for (int index = firstStep_; index < steps(); ++index)
            times += std::get<Roll>(driver_.game().timeline()[index].step.action).dice == diceOf(device) ? 1 : 0;
        return times;
    }

    QJsonObject jsonFor(const Device& device, char event) {
        return {{u"type"_s, event == 'T' ? u"takeOver"_s : u"roll"_s},
                {u"die1"_s, diceOf(device).first},
                {u"die2"_s, diceOf(device).second},
                {u"name"_s, toText(++tapCount_)},
                {u"position"_s, driver_.scoring().position()}};
    }

    void introducePhones() {
        driver_.scoring().introduce(u"a"_s, {u"Ana"_s, ownRolls_});
        driver_.scoring().introduce(u"b"_s, {u"Ben"_s, ownRolls_});
    }

    void restart() {
        input_.reset();
        driver_.restart();
        input_ = std::make_unique<PhoneInput>(driver_.scorekeeper());
        introducePhones();
        scorer_ = kLaptop;
    }

    /// Every roll here passes the dice.
    void passTurn() {
        const PlayerId roller = driver_.game().state().turn.roller;
        if (ownRolls_)
            scorer_ = roller == 2 ? usualScorer() : QString(roller == 0 ? u'a' : u'b');
    }
    /// Cy has no phone, and whoever scores for Cy is checked where scoring is not shared.
    Device usualScorer() { return driver_.scoring().scorer(); }

    void type(char event) {
        if (event == 'T') {
            driver_.type("\n");
            scorer_ = kLaptop;
        } else {
            const bool scores = scorer_ == kLaptop;
            driver_.type("46");
            require(timesSaved(kLaptop) == (scores ? 1 : 0), "the laptop's roll counted wrongly");
            require(scores || driver_.remark().startsWith(u"Not entered"), "the laptop was refused in silence");
            if (scores)
                passTurn();
        }
        introducePhones();
    }

    void deliver(const Device& device, Tap& tap) {
        const bool isFirst = !tap.hasCounted;
        const bool isRoll = tap.json.value(u"type") == u"roll"_s;
        const bool mayCount = tap.wasScorer && scorer_ == device && tap.stepsThen == steps();
        const bool counts = input_->enter(device, tap.json.value(u"name").toString(), tap.json).refusal.isEmpty();
        if (isRoll) {
            require(timesSaved(device) == (counts ? 1 : 0), "the answer is not what the saved game says");
            require(counts == tap.hasCounted.value_or(counts), "a resend got another answer");
            require(!isFirst || !counts || mayCount, "a tap counted from a device that did not score, or too late");
        }
        tap.hasCounted = counts;
        if (!isFirst)
            return;
        ++(counts ? counted : refused);
        if (counts && isRoll)
            passTurn();
        else if (counts)
            scorer_ = device;
        introducePhones();
    }

    bool ownRolls_;
    ScorekeeperDriver driver_;
    std::unique_ptr<PhoneInput> input_ = std::make_unique<PhoneInput>(driver_.scorekeeper());
    std::map<Device, std::vector<Tap>> taps_;
    Device scorer_;
    int firstStep_ = 0;
    int games_ = 0;
    int tapCount_ = 0;
};

} // namespace

class PhoneInputTest : public QObject {
    Q_OBJECT

private slots:
    /// The scripts are those of phone a, phone b, the laptop and the power switch. An arrival that is followed by
    /// another is one whose answer was lost.
    void inEveryOrderATapCountsAtMostOnce_data() {
        QTest::addColumn<QByteArrayList>("scripts");
        QTest::addColumn<bool>("ownRolls");
        QTest::newRow("take-overs") << QByteArrayList{"R>>", "T>R>", "TR", ""} << false;
        QTest::newRow("a take-over sent again") << QByteArrayList{"R>", "T>>", "T", "K"} << false;
        QTest::newRow("a restart") << QByteArrayList{"R>>", "T>R>", "R", "K"} << false;
        QTest::newRow("own rolls") << QByteArrayList{"R>>", "R>", "TR", "K"} << true;
    }

    void inEveryOrderATapCountsAtMostOnce() {
        QFETCH(const QByteArrayList, scripts);
        QFETCH(const bool, ownRolls);
        const std::array devices{u"a"_s, u"b"_s, kLaptop, kLaptop};
        std::vector<std::size_t> order;
        for (std::size_t actor = 0; const QByteArray& script : scripts)
            order.insert(order.end(), static_cast<std::size_t>(script.size()), actor++);
        Table table(ownRolls);
        do {
            QString story;
            std::array<qsizetype, 4> played{};
            try {
                table.begin();
                for (const std::size_t actor : order) {
                    const char event = scripts[static_cast<qsizetype>(actor)][played.at(actor)++];
                    story += devices.at(actor) + QLatin1Char(event) + u' ';
                    table.play(devices.at(actor), event);
                }
                table.finish();
            } catch (const std::runtime_error& fault) {
                QFAIL(qPrintable(story + QString::fromUtf8(fault.what())));
            }
        } while (std::ranges::next_permutation(order).found);
        QVERIFY(table.counted > 100 && table.refused > 100);
    }
};

TABLEMATE_TEST(PhoneInputTest)
#include "phone_input_test.moc"
