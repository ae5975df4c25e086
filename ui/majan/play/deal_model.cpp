#include "ui/majan/play/deal_model.h"

#include "engine/formats/majan/ma_jan_settings.h"
#include "engine/formats/majan/saved_deal.h"
#include "engine/majan/par.h"

namespace tablemate::ui {

using namespace majan;

namespace {

Deal savedOrNewDeal(const Settings& settings, Options options) {
    const std::optional<Deal> saved = readDeal(settings.get(setting::kDeal));
    std::mt19937 random(std::random_device{}());
    return saved ? *saved : Deal::numbered(dealWithChoices(options, random));
}

Deal unplayed(const Deal& deal) {
    Deal start = deal.restarted();
    start.allowDraws(deal.mostDraws());
    return start;
}

} // namespace

DealModel::DealModel(Settings& settings, Options options) : DealModel(settings, savedOrNewDeal(settings, options)) {}

DealModel::DealModel(Settings& settings, const Deal& resumed)
    : UndoStack({unplayed(resumed), parOf(resumed.start())}), random_(std::random_device()()) {
    // Played again step by step, so that each can be undone.
    while (deal() != resumed) {
        if (deal().canDraw())
            draw();
        else if (!deal().hasCalled() && std::ranges::count(resumed.calls(), deal().draws()) > 0)
            call();
        else
            discard(resumed.hand().discards().at(deal().hand().discards().size()));
    }
    const auto save = [this, &settings] { settings.set(setting::kDeal, dealText(deal())); };
    connect(this, &DealModel::changed, this, save);
    save();
}

void DealModel::start(const Deal& deal) {
    push({deal, parOf(deal.start())});
}

void DealModel::startRandom(Options options) {
    start(Deal::numbered(dealWithChoices(options, random_)));
}

void DealModel::startFrom(const Position& position) {
    Deal own(position, static_cast<unsigned>(random_()));
    own.draw();
    start(own);
}

void DealModel::draw() {
    Deal next = deal();
    next.draw();
    goOnTo(next);
}

void DealModel::discard(int tile) {
    Deal next = deal();
    next.discard(tile);
    goOnTo(next);
}

void DealModel::call() {
    Deal next = deal();
    next.call();
    goOnTo(next);
}

} // namespace tablemate::ui
