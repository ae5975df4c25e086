#include "ui/majan/play/deal_model.h"

#include "engine/formats/majan/ma_jan_settings.h"
#include "engine/formats/majan/saved_deal.h"

namespace tablemate::ui {

using namespace majan;

namespace {

Deal savedOrNewDeal(const Settings& settings, Options options) {
    const std::optional<Deal> saved = readDeal(settings.get(setting::kDeal));
    std::mt19937 random(std::random_device{}());
    return saved ? *saved : Deal::numbered(Deal::randomNumber(options, random));
}

} // namespace

DealModel::DealModel(Settings& settings, Options options) : DealModel(settings, savedOrNewDeal(settings, options)) {}

DealModel::DealModel(Settings& settings, const Deal& resumed)
    : UndoStack(reviewed(resumed.restarted())), random_(std::random_device()()) {
    // Played again step by step, so that each can be undone.
    while (deal() != resumed) {
        if (deal().canDraw())
            draw();
        else
            discard(resumed.discards().at(deal().discards().size()));
    }
    const auto save = [this, &settings] { settings.set(setting::kDeal, dealText(deal())); };
    connect(this, &DealModel::changed, this, save);
    save();
}

// Every deal is graded over the usual draws, so that two friends' reviews of it compare.
ReviewedDeal DealModel::reviewed(const Deal& deal, Review earlier) {
    return {deal, reviewOf(deal, {kUsualDraws}, std::move(earlier))};
}

std::vector<int> DealModel::tiles() const {
    const Hand hand = deal().position().hand;
    if (hand.awaitsDraw())
        return hand.tiles();
    const int drawn = deal().drawAt(deal().draws() - 1);
    std::vector<int> tiles = hand.without(drawn).tiles();
    tiles.push_back(drawn);
    return tiles;
}

void DealModel::start(const Deal& deal) {
    push(reviewed(deal));
}

void DealModel::startRandom(Options options) {
    start(Deal::numbered(Deal::randomNumber(options, random_)));
}

void DealModel::startFrom(const Position& position) {
    Deal own(position, static_cast<unsigned>(random_()));
    own.draw();
    start(own);
}

void DealModel::draw() {
    Deal next = deal();
    next.draw();
    push(reviewed(next, review()));
}

void DealModel::discard(int tile) {
    Deal next = deal();
    next.discard(tile);
    push(reviewed(next, review()));
}

} // namespace tablemate::ui
