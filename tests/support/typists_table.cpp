#include "tests/support/model_table.h"

#include "tests/support/scorekeeper_driver.h"

#include <map>
#include <random>

namespace tablemate::test {

using namespace threeman;

namespace {

using Faces = std::pair<int, int>;

Faces facesOf(Dice dice) {
    return std::minmax(dice.first, dice.second);
}

/// One game of the model.
class Evening {
public:
    Evening(const ModelTable& model, unsigned seed) : model_(model), random_(seed), truth_(table_.game().state()) {
        QObject::connect(&intake(), &ReportIntake::remarked, [this](const Device&, const Remark& remark) {
            if (remark.kind >= Remark::Kind::PickFirst)
                warnings_.push_back(table_.clock().now());
        });
    }

    void play(int rolls, ModelTable::Tally& tally) {
        while (std::ssize(rolled_) < rolls || !keys_.empty() || !intake().waitingDice().empty()) {
            runFor(between(3'000, 10'000));
            // After a slip, the table follows the screen.
            if (truth_.due() == Due::Roll && isQuiet())
                truth_ = table_.game().state();
            if (isPick(truth_.due()))
                pick();
            else if (std::ssize(rolled_) < rolls || truth_.due() != Due::Roll)
                roll();
        }
        runFor(2 * DicePairer::kLongestWait);
        compare(tally);
    }

private:
    struct Stroke {
        int device;
        Key key;
    };

    ReportIntake& intake() { return table_.scorekeeper().intake; }
    static Device nameOf(int device) { return device == 0 ? Device() : toText(device); }
    int between(int low, int high) { return low + static_cast<int>(random_() % static_cast<unsigned>(high - low + 1)); }
    bool inPercent(int share) { return between(1, 100) <= share; }

    bool isQuiet() {
        for (int device = 0; device < model_.devices; ++device)
            if (intake().diceHeldFor(nameOf(device)).size() > 1)
                return false;
        return keys_.empty();
    }

    void roll() {
        const Dice dice{between(1, kFaces), between(1, kFaces)};
        apply(truth_, {.action = Roll{dice}});
        rolled_.push_back(facesOf(dice));
        rolledAt_.push_back(table_.clock().now());
        report({{Key::Kind::Digit, dice.first}, {Key::Kind::Digit, dice.second}});
    }

    void pick() {
        PlayerId player = kNobody;
        while (!truth_.canPick(player))
            player = between(0, truth_.playerCount() - 1);
        apply(truth_, {.action = Pick{player, truth_.due()}});
        report({{Key::Kind::Letter, 'A' + player}});
    }

    void report(const std::vector<Key>& keys) {
        const int reporters = between(1, (1 << model_.devices) - 1);
        for (int device = 0; device < model_.devices; ++device)
            if ((reporters >> device) % 2 == 1)
                schedule(device, keys);
    }

    void schedule(int device, std::vector<Key> keys) {
        if (inPercent(50))
            std::ranges::reverse(keys);
        if (model_.slips && inPercent(1))
            keys.pop_back();
        if (keys.empty())
            return;
        Time& last = lastKey_[device];
        last = std::max(table_.clock().now() + between(300, 2'000), last + 300);
        keys_.insert({last, {device, keys.front()}});
        if (keys.size() == 2) {
            last += inPercent(3) ? between(2'000, 3'000) : between(150, 900);
            keys_.insert({last, {device, keys.back()}});
        }
        if (model_.slips && inPercent(1)) {
            last += between(80, 250);
            keys_.insert({last, {device, keys.back()}});
        }
    }

    void runFor(Time time) {
        FakeClock& clock = table_.clock();
        const Time end = clock.now() + time;
        for (; !keys_.empty() && keys_.begin()->first <= end; keys_.erase(keys_.begin())) {
            clock.advance(keys_.begin()->first - clock.now());
            strike(keys_.begin()->second);
        }
        clock.advance(end - clock.now());
    }

    void strike(const Stroke& stroke) {
        const Origin origin{nameOf(stroke.device), table_.clock().now()};
        if (stroke.device == 0)
            table_.input().press(stroke.key);
        else if (stroke.key.kind == Key::Kind::Digit)
            intake().takeDie(origin, stroke.key.value);
        else if (isPick(table_.game().state().due())) // Or the phone has no names to tap.
            intake().take(origin, Action(Pick{stroke.key.value - 'A'}));
    }

    /// Lines the saved rolls up with the true ones, by their longest common subsequence.
    void compare(ModelTable::Tally& tally) {
        std::vector<Faces> saved;
        const Timeline& timeline = table_.game().timeline();
        for (int index = 0; index < timeline.size(); ++index)
            if (timeline[index].step.isCountedRoll())
                saved.push_back(facesOf(std::get<Roll>(timeline[index].step.action).dice));
        std::vector common(rolled_.size() + 1, std::vector<int>(saved.size() + 1));
        for (std::size_t real = rolled_.size(); real-- > 0;)
            for (std::size_t kept = saved.size(); kept-- > 0;)
                common[real][kept] = rolled_[real] == saved[kept]
                                         ? common[real + 1][kept + 1] + 1
                                         : std::max(common[real + 1][kept], common[real][kept + 1]);

        std::size_t real = 0;
        std::size_t kept = 0;
        const auto agree = [&] { return real < rolled_.size() && kept < saved.size() && rolled_[real] == saved[kept]; };
        for (; real < rolled_.size() || kept < saved.size(); ++real, ++kept) {
            const std::pair from(real, kept);
            while (!agree() && (real < rolled_.size() || kept < saved.size())) {
                const bool isMissing =
                    kept >= saved.size() || (real < rolled_.size() && common[real + 1][kept] == common[real][kept]);
                ++(isMissing ? real : kept);
            }
            const auto missing = static_cast<int>(real - from.first);
            const auto extra = static_cast<int>(kept - from.second);
            (wasWarned(from.first, real) ? tally.wrongWithWarning : tally.wrongInSilence) += std::max(missing, extra);
            tally.shifts += std::min(missing, extra) >= 3 ? 1 : 0;
        }
        tally.rolls += static_cast<int>(rolled_.size());
        tally.warnings += static_cast<int>(warnings_.size());
    }

    /// From the roll before the fault until the one after it has been entered. Of two equal rolls in a row, either may
    /// be the one that is missing.
    bool wasWarned(std::size_t first, std::size_t after) const {
        constexpr Time kTimeToEnter = 6'000;
        const Time from = rolledAt_[std::min(first, rolledAt_.size()) - (first > 0 ? 1 : 0)];
        const Time to = after < rolledAt_.size() ? rolledAt_[after] + kTimeToEnter : std::numeric_limits<Time>::max();
        return std::ranges::any_of(warnings_, [&](Time time) { return time >= from && time <= to; });
    }

    ModelTable model_;
    std::mt19937 random_;
    ScorekeeperDriver table_{6};
    State truth_;
    std::multimap<Time, Stroke> keys_;
    std::map<int, Time> lastKey_;
    std::vector<Faces> rolled_;
    std::vector<Time> rolledAt_;
    std::vector<Time> warnings_;
};

} // namespace

ModelTable::Tally ModelTable::play(int rolls, unsigned seed) const {
    constexpr int kRollsInAGame = 500;
    Tally tally;
    while (tally.rolls < rolls)
        Evening(*this, seed++).play(std::min(kRollsInAGame, rolls - tally.rolls), tally);
    return tally;
}

} // namespace tablemate::test
