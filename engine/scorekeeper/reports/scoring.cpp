#include "engine/scorekeeper/reports/scoring.h"

#include <QRandomGenerator>

namespace tablemate::threeman {

PlayerId playerDue(const State& state) {
    if (state.ended)
        return kNobody;
    if (state.due() == Due::Roll)
        return state.turn.roller;
    return isPick(state.due()) ? state.turn.tasks.front().giver : state.turn.tasks.front().first;
}

Scoring::Scoring(const GameStore& store) : store_(store), handOvers_(QRandomGenerator::global()->generate64()) {
    connect(&store, &GameStore::gameChanged, this, &Scoring::followTurn);
    connect(&store, &GameStore::liveChanged, this, &Scoring::followTurn);
}

QString Scoring::sentence() const {
    if (scorer() == kLaptop)
        return phones_.empty() ? QString() : tr("The laptop keeps score");
    if (const auto phone = phones_.find(scorer()); phone != phones_.end() && store_.live() != nullptr)
        for (const Player& player : store_.live()->state().players)
            if (toText(player.name) == phone->second.owner)
                return fillIn(tr("%1’s phone keeps score"), player.name);
    return tr("A phone keeps score");
}

QString Scoring::position() const {
    return fillIn(u"%1.%2.%3"_s, QString::number(handOvers_, 36), store_.mark().game, store_.mark().revision);
}

void Scoring::introduce(const Device& device, const Phone& phone) {
    constexpr std::size_t kMostPhones = 256;
    const QString before = sentence();
    if (phones_.size() >= kMostPhones)
        phones_.clear(); // Those that are still there come again with their next request.
    phones_[device] = phone;
    if (sentence() != before)
        Q_EMIT changed();
}

void Scoring::takeOver(const Device& device) {
    // The phone may have gone home. If it has not, it repeats its wish long before its next turn.
    if (const auto phone = phones_.find(scorer()); forThisTurn_ && phone != phones_.end())
        phone->second.entersOwnRolls = false;
    if (forThisTurn_ || phoneOfPlayerDue(device) == device)
        forThisTurn_ = device;
    else
        usual_ = device;
    handOver();
}

void Scoring::forgetPhones() {
    phones_.clear();
    usual_ = kLaptop;
    forThisTurn_.reset();
    handOver();
}

void Scoring::followTurn() {
    const LiveGame* game = store_.live();
    const std::pair turn(store_.mark().game, game != nullptr ? playerDue(game->state()) : kNobody);
    if (std::exchange(turn_, turn) == turn)
        return;
    const Device before = scorer();
    forThisTurn_ = phoneOfPlayerDue(before);
    if (scorer() != before)
        handOver();
}

void Scoring::handOver() {
    ++handOvers_;
    Q_EMIT changed();
}

/// Finds a phone on which the player who is due enters their own rolls. They may have two.
std::optional<Device> Scoring::phoneOfPlayerDue(const Device& preferred) const {
    if (turn_.second == kNobody)
        return std::nullopt;
    const QString name = toText(store_.live()->state().player(turn_.second).name);
    std::optional<Device> found;
    for (const auto& [device, phone] : phones_)
        if (phone.entersOwnRolls && phone.owner == name && found != preferred)
            found = device;
    return found;
}

} // namespace tablemate::threeman
