#include "ui/majan/explore/hand_model.h"

#include "engine/formats/majan/ma_jan_settings.h"

#include <algorithm>

namespace tablemate::ui {

using namespace majan;

namespace {

void removeLatest(std::vector<int>& tiles, int digit) {
    if (const auto latest = std::ranges::find(tiles.rbegin(), tiles.rend(), digit); latest != tiles.rend())
        tiles.erase(std::next(latest).base());
}

HandTiles savedHand(const Settings& settings) {
    try {
        return readHand(settings.get(setting::kHand)).tiles;
    } catch (const InputError&) {
        return {};
    }
}

} // namespace

HandModel::HandModel(Settings& settings, Options options) : UndoStack(savedHand(settings)), options_(options) {
    connect(this, &HandModel::changed, this, [this, &settings] { settings.set(setting::kHand, handText(tiles())); });
}

bool HandModel::hasAnswer() const {
    const Hand hand = position().hand;
    return hand.fits(options_) && (hand.awaitsDraw() || hand.awaitsDiscard());
}

QString HandModel::refusalToTake(int digit) const {
    if (!options_.allows(digit))
        return tr("Tiles 1–9 have no 0.");
    if (position().hand.copiesLeft(digit) == 0)
        return fillIn(tr("All four %1s are in your hand. There is no fifth."), digit);
    if (position().gone().contains(digit))
        return fillIn(tr("All four %1s are held or seen. There is no fifth."), digit);
    return {};
}

QString HandModel::refusalToAdd(int digit) const {
    const QString refusal = refusalToTake(digit);
    return refusal.isEmpty() && tiles().held.size() == kMaxTiles ? tr("14 tiles is a full hand. Discard one first.")
                                                                 : refusal;
}

void HandModel::setTiles(const HandTiles& tiles, bool amend) {
    if (tiles != this->tiles())
        push(tiles, amend);
    else
        Q_EMIT changed();
}

void HandModel::add(Pile pile, int digit) {
    HandTiles next = tiles();
    (next.*pile).push_back(digit);
    setTiles(next);
}

void HandModel::remove(Pile pile, int digit) {
    HandTiles next = tiles();
    removeLatest(next.*pile, digit);
    setTiles(next);
}

void HandModel::swap(int draw, int discard) {
    HandTiles next = tiles();
    if (draw >= 0)
        next.held.push_back(draw);
    removeLatest(next.held, discard);
    next.discarded.push_back(discard);
    setTiles(next);
}

void HandModel::setOptions(Options options) {
    options_ = options;
    Q_EMIT changed();
}

} // namespace tablemate::ui
