#include "ui/majan/explore/hand_model.h"

#include "formats/text.h"

#include <algorithm>
#include <ranges>

namespace tablemate::ui {

using namespace majan;

namespace {

std::vector<int> withoutLatest(std::vector<int> tiles, int digit) {
    if (const auto latest = std::ranges::find(std::views::reverse(tiles), digit); latest != tiles.rend())
        tiles.erase(std::next(latest).base());
    return tiles;
}

} // namespace

QString HandModel::refusalToAdd(int digit) const {
    if (!options_.allows(digit))
        return tr("Tiles 1–9 have no 0.");
    if (hand().copiesLeft(digit) == 0)
        return fillIn(tr("All four %1s are in your hand. There is no fifth."), digit);
    if (hand().size() == kMaxTiles)
        return tr("14 tiles is a full hand. Take one back first.");
    return {};
}

void HandModel::setTiles(const std::vector<int>& tiles, bool amend) {
    if (tiles != this->tiles()) {
        cursor_ += amend && cursor_ > 0 ? 0 : 1;
        history_.resize(cursor_);
        history_.push_back(tiles);
    }
    Q_EMIT changed();
}

void HandModel::add(int digit) {
    std::vector<int> more = tiles();
    more.push_back(digit);
    setTiles(more);
}

void HandModel::remove(int digit) {
    setTiles(withoutLatest(tiles(), digit));
}

void HandModel::removeLast() {
    if (!tiles().empty())
        remove(tiles().back());
}

void HandModel::follow(const Advice& advice) {
    std::vector<int> swapped = withoutLatest(tiles(), advice.discard);
    if (advice.draw >= 0)
        swapped.push_back(advice.draw);
    setTiles(swapped);
}

void HandModel::setOptions(Options options) {
    options_ = options;
    Q_EMIT changed();
}

void HandModel::undo() {
    cursor_ -= canUndo() ? 1 : 0;
    Q_EMIT changed();
}

void HandModel::redo() {
    cursor_ += canRedo() ? 1 : 0;
    Q_EMIT changed();
}

} // namespace tablemate::ui
