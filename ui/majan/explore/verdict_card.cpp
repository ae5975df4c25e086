#include "ui/majan/explore/verdict_card.h"

#include "ui/majan/wording.h"
#include "ui/style/fitted_text.h"

namespace tablemate::ui {

using namespace majan;

namespace {

FitLabel* makeLine(const char* name, Qt::Alignment alignment = kAlignLeft) {
    auto* line = new FitLabel(name, 0.7, QFont::Normal, alignment);
    line->setLargest(TextRole::Emphasis);
    return line;
}

} // namespace

VerdictCard::VerdictCard(const HandModel& model)
    : model_(model), verdict_(new FitLabel("verdict", 0.8, QFont::Bold, kAlignLeft)),
      detail_(makeLine("verdictDetail", Qt::AlignLeft | Qt::AlignTop)), core_(makeLine("core")),
      warning_(makeLine("verdictWarning")), trial_(makeLine("trial", Qt::AlignLeft | Qt::AlignBottom)) {
    setObjectName("verdictCard"_L1);
    verdict_->setLargest(TextRole::Title);
    setTone(*warning_, Tone::Accent);
    setLayout(column({{verdict_, 36}, {detail_, 15}, {core_, 15}, {warning_, 15}, {trial_, 24}}, 1));
    layout()->setContentsMargins(16, 6, 16, 8);
}

void VerdictCard::showError(const QString& message) {
    say(tr("That cannot be read"), message);
    setTone(*detail_, Tone::Danger);
    trial_->clear();
}

void VerdictCard::showHand() {
    const Position position = model_.position();
    const int size = model_.tiles().size();
    if (!model_.fits() && model_.tiles().needFullSet())
        say(tr("This hand has real tiles"), tr("Your hand is kept as it is. Choose Full mahjong, or clear it."));
    else if (!model_.fits())
        say(tr("These tiles have no 0"), tr("Your hand is kept as it is. Take its 0s back, or choose Digits 0–9."));
    else if (size == 0)
        say(tr("Build a hand"), tr("A hand is 13 tiles, and a 14th wins."));
    else if (model_.isBuilding())
        say(fillIn(tr("%1 of 13 tiles"), size),
            fillIn(tr("So far: %1."), progressOf(GroupedHand::nearest(position.hand, position.options))));
    else if (position.hand.awaitsDraw())
        showWaiting();
    else if (model_.isFinished())
        showFinished();
    showTrial(std::nullopt);
}

QString VerdictCard::progressOf(const GroupedHand& hand) const {
    const auto groupsOf = [&hand](std::size_t size) {
        return std::ranges::count_if(hand.parts, [size](const GroupedHand::Part& part) {
            return part.kind == GroupedHand::Part::Kind::Finished && part.tiles.size() == size;
        });
    };
    return fillIn(groupsOf(2) > 0 ? tr("%1 of 4 sets, and the pair") : tr("%1 of 4 sets, and no pair"),
                  groupsOf(3) + std::ssize(model_.tiles().called));
}

void VerdictCard::showWaiting() {
    const Position position = model_.position();
    const Outlook ahead = outlook(position);
    const int helpful = position.wall().count(ahead.helpful);
    const int unseen = position.wall().size();
    if (ahead.isReady())
        say(position.options.isFull() ? tr("Ready: %n winning tile(s)", nullptr, ahead.helpful.size())
                                      : tr("Ready: %n winning digit(s)", nullptr, ahead.helpful.size()),
            fillIn(tr("%1 of the %2 unseen tiles would finish it."), helpful, unseen),
            coreText(position.hand, position.options), warning());
    else if (ahead.distance == 0)
        say(tr("No tile can win"), tr("Every tile that would finish it is held or seen."), {}, warning());
    else
        say(tr("Not ready: %n swap(s) away", nullptr, ahead.distance),
            helpful == unseen && unseen > 0
                ? tr("Any draw would bring it closer.")
                : fillIn(tr("%1 of the %2 unseen tiles would bring it closer."), helpful, unseen),
            {}, warning());
}

QString VerdictCard::warning() const {
    const Position position = model_.position();
    if (const TileKinds own = furiten(position, model_.discarded()); !own.empty() && outlook(position).isReady())
        return fillIn(tr("You discarded %1, which would finish it (furiten)."), tileChoice(own));
    const TileKinds exhausted = finishingTiles(arrangements(position.hand, position.options)) & position.gone();
    return exhausted.empty() ? QString() : fillIn(tr("%1 would fit, but none is left."), tileChoice(exhausted));
}

void VerdictCard::showFinished() {
    const auto ways = static_cast<int>(groupings(model_.position().hand, model_.options()).size());
    say(model_.tiles().size() == kMaxTiles ? tr("Finished. You win!") : tr("A finished short hand"),
        tr("Every tile is in a group. It can be grouped in %n way(s).", nullptr, ways));
}

void VerdictCard::showOdds(const std::optional<Odds>& odds) {
    if (!model_.position().hand.awaitsDiscard() || model_.isFinished())
        return;
    if (odds)
        say(fillIn(tr("Not finished: discard the %1"), tileName(odds->discards.front().discard)),
            standingText(odds->discards.front().outlook));
    else
        say(tr("Not finished: discard one"), tr("Working out the odds…"));
}

QString VerdictCard::outcomeOf(const GroupedHand& trial) const {
    const Position position = model_.position();
    const QString tile = tileName(trial.drawn);
    if (!model_.hasAnswer() || !position.hand.awaitsDraw())
        return fillIn(tr("Adding %1 gives %2."), tile, progressOf(trial));
    if (trial.leftOver().empty())
        return fillIn(tr("Drawing %1 wins: every tile is in a group."), tile);
    return fillIn(outlook(position).helpful.contains(trial.drawn)
                      ? tr("Drawing %1 brings it closer, but %2 would be left over.")
                      : tr("Drawing %1 does not win: %2 would be left over."),
                  tile, spokenTiles(trial.leftOver()));
}

void VerdictCard::showTrial(const std::optional<GroupedHand>& trial) {
    setTone(*trial_, trial ? Tone::Accent : Tone::Muted);
    if (trial) {
        trial_->setText(outcomeOf(*trial));
        if (window()->testAttribute(Qt::WA_KeyboardFocusChange))
            announce(*trial_, trial_->text());
    } else if (model_.hasAnswer() && model_.position().hand.awaitsDraw()) {
        trial_->setText(outlook(model_.position()).isReady() ? tr("The ringed tiles win. Point at one to see why.")
                                                             : tr("Point at a tile to see what it would do."));
    } else {
        trial_->clear();
    }
}

void VerdictCard::say(const QString& verdict, const QString& detail, const QString& core, const QString& warning) {
    verdict_->setText(verdict);
    detail_->setText(detail);
    setTone(*detail_, Tone::Normal);
    // The detail has the room of the lines that are not needed.
    int share = 15;
    for (const auto& [label, text] : {std::pair(core_, core), std::pair(warning_, warning)}) {
        label->setText(text);
        label->setVisible(!text.isEmpty());
        share += text.isEmpty() ? 15 : 0;
    }
    static_cast<QBoxLayout*>(layout())->setStretchFactor(detail_, share);
    setAccessibleName(QStringList{asSentence(verdict), detail, core, warning}.join(u' ').simplified());
    announce(*this, accessibleName());
}

} // namespace tablemate::ui
