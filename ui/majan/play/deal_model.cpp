#include "ui/majan/play/deal_model.h"

#include "engine/formats/majan/ma_jan_settings.h"
#include "engine/formats/majan/saved_play.h"

namespace tablemate::ui {

using namespace majan;

namespace {

DealStep firstStepOf(const Deal& deal) {
    Deal start = deal.restarted();
    start.allowDraws(deal.mostDraws());
    return {start, parOf(deal.start()), std::make_shared<DealHelp>()};
}

Deal newDeal(Options options) {
    std::mt19937 random(std::random_device{}());
    return Deal::numbered(dealWithChoices(options, random));
}

} // namespace

DealModel::DealModel(Settings& settings, Options options)
    : DealModel(settings, readDeal(settings.get(setting::kDeal)), options) {}

DealModel::DealModel(Settings& settings, const std::optional<Deal>& saved, Options options)
    : UndoStack(firstStepOf(saved ? *saved : newDeal(options))), settings_(settings) {
    // Played again step by step, so that each can be undone.
    for (int draws = 1; saved && draws <= saved->draws(); ++draws) {
        if (std::ranges::count(saved->calls(), draws) > 0)
            call();
        if (const std::optional<int> tile = saved->hand().turns().begin()[draws - 1].discard)
            discard(*tile);
    }
    if (saved)
        *current().help = {settings.get(setting::kDealUsedAdvice), settings.get(setting::kDealUsedUndo)};
    connect(this, &DealModel::changed, this, &DealModel::save);
    save();
}

void DealModel::save() {
    settings_.set(setting::kDeal, dealText(deal()));
    settings_.set(setting::kDealUsedAdvice, help().advice);
    settings_.set(setting::kDealUsedUndo, help().undo);
}

void DealModel::start(const Deal& deal) {
    push(firstStepOf(deal));
}

void DealModel::startRandom(Options options) {
    start(newDeal(options));
}

void DealModel::startFrom(const Position& position) {
    start(Deal(position, std::random_device()()));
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

void DealModel::takeBack() {
    if (!canUndo())
        return;
    const std::shared_ptr<DealHelp> before = current().help;
    undo();
    before->undo = before->undo || current().help == before;
    save();
}

void DealModel::noteAdvice() {
    current().help->advice = true;
    save();
}

} // namespace tablemate::ui
