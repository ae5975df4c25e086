#include "ui/majan/explore/hand_model.h"

#include "engine/formats/majan/ma_jan_settings.h"
#include "ui/majan/wording.h"

#include <algorithm>

namespace tablemate::ui {

using namespace majan;

namespace {

void removeLatest(std::vector<int>& tiles, int tile) {
    if (const auto latest = std::ranges::find(tiles.rbegin(), tiles.rend(), tile); latest != tiles.rend())
        tiles.erase(std::next(latest).base());
}

HandTiles savedHand(const Settings& settings) {
    try {
        return readHand(settings.get(setting::kHand));
    } catch (const InputError&) {
        return {};
    }
}

} // namespace

HandModel::HandModel(Settings& settings, Options options) : UndoStack({savedHand(settings), options}) {
    connect(this, &HandModel::changed, this, [this, &settings] { settings.set(setting::kHand, handText(tiles())); });
}

bool HandModel::fits() const {
    const HandTiles now = tiles();
    return Hand::of(now.held).fits(options()) && (options().isFull() ? !now.hasZero() : !now.needFullSet());
}

bool HandModel::canBeAnswered() const {
    const Hand hand = position().hand;
    return fits() && (hand.awaitsDraw() || hand.awaitsDiscard());
}

bool HandModel::isFinished() const {
    return hasAnswer() && position().hand.awaitsDiscard() && majan::isFinished(position().hand, options());
}

QString HandModel::refusalToTake(int tile) const {
    if (!options().allows(tile))
        return tr("These tiles have no 0.");
    if (const HandTiles now = tiles(); now.areReal() != options().isFull() && !now.all().empty())
        return tr("This hand is of other tiles. Clear it first.");
    if (position().hand.copiesLeft(tile) == 0)
        return fillIn(tr("You hold every %1. There is no fifth."), tileName(tile));
    if (position().gone().contains(tile))
        return fillIn(tr("Every %1 is held or seen. There is no fifth."), tileName(tile));
    return {};
}

QString HandModel::refusalToAdd(int tile) const {
    const QString refusal = refusalToTake(tile);
    return refusal.isEmpty() && tiles().size() == kMaxTiles ? tr("14 tiles is a full hand. Discard one first.")
                                                            : refusal;
}

bool HandModel::staysAsked(const HandTiles& next) const {
    return current().isAsked && next.size() % 3 != 0 && next.size() / 3 == tiles().size() / 3;
}

void HandModel::setHand(const ExploredHand& hand, bool amend) {
    if (hand.options != options() || hand.tiles.in(hand.options.set) != tiles())
        push(hand, amend);
    else
        replace(hand);
}

void HandModel::add(Pile pile, int tile) {
    HandTiles next = tiles();
    (next.*pile).push_back(tile);
    setTiles(next);
}

void HandModel::remove(Pile pile, int tile) {
    HandTiles next = tiles();
    removeLatest(next.*pile, tile);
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
    if (options != this->options())
        push({current().tiles, options, current().isAsked});
}

} // namespace tablemate::ui
